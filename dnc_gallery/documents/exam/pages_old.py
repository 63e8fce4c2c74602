"""Questions and their keys, set on pages of A4."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dnc_gallery.scene.formulas import formula_paragraph
from dnc_gallery.scene.lettering import wrapped
from dnc_gallery.scene.marks import Box, Scene
from dnc_gallery.scene.picture import (
    A4,
    Picture,
    boxed,
    centred,
    column,
    fit,
    label,
    line,
    paragraph,
    rectangle,
    row,
)
from dnc_gallery.scene.view import Apart
from dnc_gallery.scene.words import Words

BODY = Box(100, 90, 990, 1490)
TEXT, GAP = 22, 36
FIGURE_SCALE = 0.72  # the least text of a slide's figure is then over 8 points
QUESTION_HEIGHT, ANSWER_HEIGHT = 410, 440
FIGURE_ROOM = BODY.width / FIGURE_SCALE, QUESTION_HEIGHT / FIGURE_SCALE
LEAST_ROOM, MOST_SPARE = 280, 400  # to answer in, and what a page may add to that


class Question(NamedTuple):
    """A question with its key. One `answered_in_place`, on its figure, needs less room."""

    title: str
    asked: Apart
    answer: Apart
    answered_in_place: bool = False


def _sentences(texts: Sequence[str], numbered: int = 0) -> list[Picture]:
    return [
        (formula_paragraph if "{" in text else paragraph)(
            f"({number}) {text}" if number <= numbered else text, BODY.width, TEXT
        )
        for number, text in enumerate(filter(None, texts), 1)
    ]


def _figure(part: Apart, height: float) -> Picture:
    drawn = part.figure(BODY.width / FIGURE_SCALE, height / FIGURE_SCALE)
    shown = fit(drawn, BODY.width, height, FIGURE_SCALE)
    return boxed(shown, BODY.width, shown.height)


def _asked(number: int, question: Question, spare: float = 0) -> Picture:
    heading, asked = label(f"{number}. {question.title}", TEXT + 4), question.asked
    parts = [heading, *_sentences(asked.sentences), _figure(asked, QUESTION_HEIGHT)]
    box = Box(0, 0, BODY.width, spare if question.answered_in_place else LEAST_ROOM + spare)
    room = Picture(*box[2:], [rectangle(box, None, "grid")] if box.height > 60 else [])
    return column([*parts, room], 12)


def _answered(number: int, question: Question) -> Picture:
    heading, answer = label(f"{number}. {question.title}", TEXT + 4), question.answer
    working = _sentences(answer.sentences, answer.numbered)
    return column([heading, _figure(answer, ANSWER_HEIGHT), *working], 12)


def head(say: Words, title: str, has_blanks: bool) -> Picture:
    def blank(name: str, length: float) -> Picture:
        rule = Picture(length, 30, [line([(0, 28), (length, 28)], "ink", 1)])
        return row([label(name, TEXT), rule], 10)

    parts = [column([centred(text, 34) for text in wrapped(title, BODY.width / 34)], 0, 0.5)]
    if has_blanks:
        blanks = (
            (say("exam.paper.name"), 260),
            (say("exam.paper.student-number"), 220),
            (say("exam.paper.mark"), 90),
        )
        parts.append(row([blank(*pair) for pair in blanks], 30))
    rule = Picture(BODY.width, 2, [line([(0, 1), (BODY.width, 1)], "ink", 1.5)])
    return column([*parts, rule], 26, 0.5)


def pages(say: Words, title: str, questions: Sequence[Question], is_key: bool) -> Iterator[Scene]:
    """The pages of one variant, or of its key. No question is cut by the end of a page."""
    draw = _answered if is_key else _asked
    top, filled = head(say, title, has_blanks=not is_key), [list[tuple[int, Question]]()]
    used = [top.height]
    for number, question in enumerate(questions, 1):
        height = draw(number, question).height + GAP
        if number > 1 and used[-1] + height > BODY.height:
            filled.append([])
            used.append(-GAP)
        filled[-1].append((number, question))
        used[-1] += height
    for number, (entries, taken) in enumerate(zip(filled, used, strict=True), 1):
        spare = max(0, min(MOST_SPARE, (BODY.height - taken) / len(entries)))
        blocks = [_answered(*entry) if is_key else _asked(*entry, spare) for entry in entries]
        if number == 1:
            blocks.insert(0, top)
        yield page(say, title, column(blocks, GAP), number, len(filled))


def page(say: Words, title: str, body: Picture, number: int, total: int) -> Scene:
    foot = say("exam.paper.page", title=title, n=number, total=total)
    whole = Picture(*A4).put(fit(body, BODY.width, BODY.height), BODY.x, BODY.y)
    whole.put(boxed(centred(foot, 18, "muted"), BODY.width, 30), BODY.x, BODY.bottom + 24)
    return Scene(*A4, list(whole.marks()), title, title, BODY)
