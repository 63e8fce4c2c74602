"""The lecturer's own questions, from a Markdown file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path

from dnc_gallery import limits
from dnc_gallery.analysis.working import working
from dnc_gallery.documents import embedded
from dnc_gallery.documents.exam.figures import as_tables, described
from dnc_gallery.documents.exam.marks import as_number, read_marks
from dnc_gallery.documents.exam.measures import FIGURE_POINTS, WIDTH
from dnc_gallery.documents.exam.model import (
    FIGURE_ROOM,
    LETTERS,
    Centred,
    Drawn,
    Item,
    Options,
    Part,
    Question,
    Room,
    Step,
)
from dnc_gallery.errors import BadInput, TooLarge, notify, quoted, unknown
from dnc_gallery.host.recurrences import SOLVE
from dnc_gallery.reading.blocks import (
    Block,
    Break,
    Code,
    Command,
    Division,
    Heading,
    Image,
    Inline,
    Markdown,
    Paragraph,
    at_line,
    place_of,
    text_of,
)
from dnc_gallery.reading.markdown import read_markdown
from dnc_gallery.scene.listing import text_of as line_text
from dnc_gallery.scene.marks import Box
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.view import Frame
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase

USUAL_MARKS, USUAL_LINES, MOST_LINES = 10, 8, 99
BLOCK_ROOM = 1500, 620  # the least for which a view is drawn
PICTURE_PIXELS, PIXEL_POINTS = 1600, 0.75
_ANSWER, _SCHEME, _NOTES = "answer", "scheme", "notes"
_LAYOUTS = "columns", "column", "incremental"  # which matter only to slides
FEWEST_OPTIONS = 3  # since two may be the initials of names
_OPTION = r"(?:^|\s+){}(?:\.\s+|\.(?![A-Za-z0-9])|[．、]\s*)"
_MARKS = r"(\d+(?:\.5)?)\s*(?:分|marks?|points?)"
_WORTH = rf"\s*[(（]\s*(?:本[大小]?题)?共?\s*{_MARKS}\s*[)）]\s*$"
_WORTH_IN_ALL = rf"[,，]\s*共计?\s*{_MARKS}\s*(?=[)）]\s*$)"  # as in （每空2分，共6分）
_NAMED_MARKS = rf"{_MARKS}(?: each)?\s*[,，)）\]]"
_NUMBER = r"^\s*(?:[一二三四五六七八九十]+[、．.]|\d+[、．]|\d+\.(?!\d))\s*"
_STEP_MARKS = r"\s*\{\s*marks\s*=\s*([^{}]*)\}\s*$"


def own_questions(path: Path, read: embedded.ReadCommand, say: Words) -> list[Question]:
    """One for each ##. Text that is under none is the preface of the next."""
    source = read_markdown(path)
    reader, questions = _Reader(source, read, say), []
    preface: list[Block] = []
    for heading, blocks in _under_headings(source.blocks):
        if heading and heading.level == 2:
            question = reader.question(heading, blocks)
            questions.append(question._replace(preface=list(reader.parts(preface))))
            preface = []
        else:
            preface += blocks
    if not questions:
        raise BadInput(phrase("exam.own.no-questions", path=path))
    for block in (block for block in preface if not isinstance(block, Break)):
        with at_line(path, block.line):
            raise BadInput(phrase("exam.own.after-the-last"))
    return questions


def _under_headings(blocks: Iterable[Block]) -> list[tuple[Heading | None, list[Block]]]:
    found: list[tuple[Heading | None, list[Block]]] = [(None, [])]
    for block in blocks:
        if isinstance(block, Heading) and block.level <= 2:
            found.append((block, []))
        else:
            found[-1][1].append(block)
    return found


def _taken(name: str, blocks: Iterable[Block]) -> tuple[list[Block], list[Block]]:
    """The contents of the divisions that have this name, and all the other blocks."""
    inside, others = list[Block](), list[Block]()
    for block in blocks:
        if isinstance(block, Division) and block.name.lower() == name:
            inside += block.blocks
        else:
            others.append(block)
    return inside, others


class _Reader:
    def __init__(self, source: Markdown, read: embedded.ReadCommand, say: Words) -> None:
        self.path, self.read = source.path, read
        code = source.front_matter.get("code")
        self.usual = {"lang": say.lang, "one_based": bool(say.base), "code": code}

    def question(self, heading: Heading, blocks: Sequence[Block]) -> Question:
        answer, body = _taken(_ANSWER, blocks)
        beside, body = _taken(_SCHEME, body)
        within, answer = _taken(_SCHEME, answer)
        steps, stated = self.scheme([*within, *beside])
        asked = [new for part in self.parts(body) for new in _with_options(part)]
        is_choice = bool(asked) and isinstance(asked[-1], Options)
        with at_line(self.path, heading.line):
            heading = _without_worth(_without_number(heading))
            marks, lines = _settings(heading, 0 if is_choice else USUAL_LINES)
        asked, key = [*asked, Room(lines)], list(self.parts(answer))
        place = place_of(self.path, heading.line)
        if marks and stated and marks != stated:
            given = {"steps": as_number(stated), "marks": as_number(marks)}
            notify(phrase("exam.own.scheme-scaled", place=place, **given))
        if not (answer or steps):
            notify(phrase("exam.own.no-answer", place=place))
        title = heading.inlines if text_of(heading.inlines).strip() else ""
        worth = marks or stated
        texts = [heading.inlines, *(one.inlines for one in body if isinstance(one, Paragraph))]
        names_marks = any(re.search(_NAMED_MARKS, text_of(text)) for text in texts)
        assumes = worth if names_marks else None
        return Question(
            title, asked, key, steps, marks=worth or Fraction(USUAL_MARKS), assumes=assumes
        )

    def scheme(self, blocks: Sequence[Block]) -> tuple[list[Step], Fraction]:
        """Its steps, and the sum of their marks if they have any."""
        steps, has_marks = [], set()
        for block in blocks:
            with at_line(self.path, block.line):
                if not (isinstance(block, Paragraph) and block.marker and block.depth == 1):
                    raise BadInput(phrase("exam.own.not-a-step"))
                *inlines, last = block.inlines
                text = "" if last.formula or last.mono else last.text
                found = re.search(_STEP_MARKS, text) or re.search(_WORTH, text)
                has_marks.add(bool(found))
                if len(has_marks) > 1:
                    raise BadInput(phrase("exam.own.some-marks"))
                last = last._replace(text=last.text[: found.start()]) if found else last
                steps.append(Step([*inlines, last], read_marks(found[1]) if found else 1))
        return steps, Fraction(sum(step.weight for step in steps) if any(has_marks) else 0)

    def parts(self, blocks: Iterable[Block]) -> Iterator[Part]:
        for block in blocks:
            match block:
                case Division():
                    yield from self.division(block)
                case Command():
                    yield from self.figures(block)
                case Image():
                    yield from self.picture(block)
                case Heading(line, level) if level <= 2:
                    with at_line(self.path, line):
                        raise BadInput(phrase("exam.own.heading-within"))
                case Break():
                    pass
                case _:
                    yield block

    def division(self, block: Division) -> Iterator[Part]:
        """Any other name is refused, since a misspelt answer would be printed on the paper."""
        name = block.name.lower()
        if name in _LAYOUTS:
            yield from self.parts(block.blocks)
        elif name != _NOTES:
            with at_line(self.path, block.line):
                if name in (_ANSWER, _SCHEME):
                    raise BadInput(phrase("exam.own.misplaced", name=name))
                raise unknown(phrase("exam.own.part"), block.name, [_ANSWER, _SCHEME, _NOTES])

    def figures(self, command: Command) -> list[Part]:
        parts: list[Part] = []
        with embedded.shown(self.read, self.path, command, self.usual) as showing:
            if showing.algorithm is SOLVE and showing.view.name == "result":
                steps = working(showing.text_stage.say, showing.solved.details)
                return [Item(number, step.text) for number, step in enumerate(steps, 1)]
            showing.room = BLOCK_ROOM
            frames = showing.frames()
            if len(frames) > limits.EXAM_FRAMES:
                raise TooLarge(phrase("exam.own.frames", n=len(frames), most=limits.EXAM_FRAMES))
            for frame in frames:
                subject = frame.caption or frame.heading or showing.algorithm.name
                parts += _frame_parts(frame, subject)
        return parts

    def picture(self, block: Image) -> Iterator[Part]:
        with at_line(self.path, block.line):
            image = embedded.read_picture(block.path)
        points = (
            WIDTH * block.share if block.share else min(0.8 * WIDTH, image.width * PIXEL_POINTS)
        )
        box = Box(0, 0, *(side / image.width * points / FIGURE_POINTS for side in image.size))
        image.thumbnail((PICTURE_PIXELS, PICTURE_PIXELS))
        picture = Picture(box.width, box.height, [embedded.on_white(image, box)])
        yield _drawn(picture, text_of(block.caption) or block.path.name)
        if block.caption:
            yield Centred(block.caption)


def _frame_parts(frame: Frame, subject: str) -> Iterator[Part]:
    """A slide's sentences and code become the paper's own text, unless it shows a step."""
    own = frame.parts if frame.parts and not frame.parts.is_step else None
    picture = own.drawn(*FIGURE_ROOM) if own else frame.picture
    if picture.height:
        yield from as_tables(picture) or [_drawn(picture, described(subject, picture))]
    if own:
        for listing in own.listings:
            yield Code(0, "\n".join(map(line_text, listing.lines)), "")
        for number, text in enumerate([*own.sentences, *own.conclusions], 1):
            yield Item(number, text) if number <= own.numbered else text


def _drawn(picture: Picture, description: str) -> Drawn:
    return Drawn(lambda width, height: picture, description)


def _with_options(part: Part) -> list[Part]:
    """A paragraph, with any A. B. C. in it as options, since Markdown runs their lines together."""
    if not isinstance(part, Paragraph):
        return [part]
    pieces = [list[Inline]()]
    for inline in part.inlines:
        rest = inline.text
        while not (inline.formula or inline.mono) and (
            found := re.search(_OPTION.format(LETTERS[min(len(pieces), len(LETTERS)) - 1]), rest)
        ):
            pieces[-1].append(inline._replace(text=rest[: found.start()]))
            pieces.append([])
            rest = rest[found.end() :]
        pieces[-1].append(inline._replace(text=rest))
    stem, *options = map(_stripped, pieces)
    is_prose = text_of(stem)[-1:].isalnum() or not all(options)  # as in "from peg A. Then"
    if is_prose or len(options) < FEWEST_OPTIONS:
        return [part]
    return [*([part._replace(inlines=stem)] if stem or part.marker else []), Options(options)]


def _stripped(inlines: list[Inline]) -> list[Inline]:
    """Without the blank runs at its ends."""
    kept = [at for at, inline in enumerate(inlines) if inline.text.strip()]
    return [one for one in inlines[kept[0] : kept[-1] + 1] if one.text] if kept else []


def _without_number(heading: Heading) -> Heading:
    """The paper numbers its questions itself."""
    first, *inlines = heading.inlines or [Inline("")]
    text = first.text if first.formula else re.sub(_NUMBER, "", first.text)
    return heading._replace(inlines=[first._replace(text=text), *inlines])


def _without_worth(heading: Heading) -> Heading:
    """Marks that end its title, as in (8 marks), become a setting, as the paper adds its own."""
    *inlines, last = heading.inlines or [Inline("")]
    found = re.search(_WORTH, last.text) or re.search(_WORTH_IN_ALL, last.text)
    if last.formula or not found:
        return heading
    return heading._replace(
        inlines=[*inlines, last._replace(text=found.re.sub("", last.text))],
        attributes={"marks": found[1], **dict(heading.attributes)},
    )


def _settings(heading: Heading, usual_lines: int) -> tuple[Fraction | None, int]:
    """The marks and the lines of room that a question's heading asks for."""
    given = dict(heading.attributes)
    marks, lines = given.pop("marks", None), given.pop("lines", str(usual_lines))
    if given:
        raise unknown(phrase("exam.own.setting"), min(given), ["marks", "lines"])
    if not re.fullmatch("[0-9]{1,2}", lines):
        raise BadInput(phrase("exam.own.lines", value=quoted(lines), most=MOST_LINES))
    return None if marks is None else read_marks(marks), int(lines)
