"""What a lab's statement says, before it is set in any format."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dnc_gallery.documents.exam.model import FIGURE_ROOM
from dnc_gallery.documents.exam.papers import writer_for
from dnc_gallery.documents.exam.sheets import Block, Illustration, Section, Sheet
from dnc_gallery.errors import RunFailed
from dnc_gallery.labs.forms import Slot
from dnc_gallery.labs.lab import Lab
from dnc_gallery.notation import raised
from dnc_gallery.reading.blocks import BULLET, Code, Inline, Paragraph
from dnc_gallery.scene.picture import fit
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase

MEGABYTES = 256
FIGURE, FIGURE_WIDTH = "figure.png", 1000


class Statement(NamedTuple):
    """Its sections. A judge shows the sample and the limits by itself."""

    title: str
    task: Section
    input: Section
    output: Section
    sample: list[Section]
    worked: Section
    limits: Section
    png: bytes

    @property
    def whole(self) -> list[Section]:
        return [self.task, self.input, self.output, *self.sample, self.worked, self.limits]

    def written(self, name: str, say: Words) -> bytes:
        """As the Word file or the PDF of this name."""
        sheet = Sheet(self.title, self.whole, theme="light")
        writer_for(Path(name))([sheet], say, stream := io.BytesIO())
        return stream.getvalue()


def statement_of(lab: Lab, has_points: bool) -> Statement:
    """With `has_points`, it tells how `dnc mark` will score a program."""
    say, sample = lab.say, lab.sample

    def section(heading: str, *blocks: Block) -> Section:
        return Section([Inline(say(heading))], blocks)

    with lab.result(sample.case, view=lab.task.view) as result, result.showing({}) as showing:
        picture, png = showing.frames()[-1].picture, result.render("png", width=FIGURE_WIDTH)
    figure = Illustration(fit(picture, *FIGURE_ROOM), say("labs.statement.figure"))
    bounds = say("labs.statement.bounds", seconds=lab.task.seconds, megabytes=MEGABYTES)
    return Statement(
        say(lab.algorithm.title or lab.algorithm.name),
        Section([], _own(lab, "lab.task")),
        section("labs.statement.input", *_input(lab)),
        section("labs.statement.output", *_own(lab, "lab.output")),
        [
            section("labs.statement.sample-input", _code(sample.input)),
            section("labs.statement.sample-output", _code(sample.answer)),
        ],
        section("labs.statement.worked", *_own(lab, "lab.sample"), figure),
        section("labs.statement.limits", _text(bounds), *_points(lab) if has_points else ()),
        png,
    )


def _text(text: str) -> Paragraph:
    return Paragraph(0, [Inline(text)])


def _item(text: str) -> Paragraph:
    return Paragraph(0, [Inline(text)], 1, BULLET)


def _code(lines: str) -> Code:
    return Code(0, lines.removesuffix("\n"), "text")


def _own(lab: Lab, key: str) -> list[Paragraph]:
    if not (sentences := lab.say.each(key)):
        raise RunFailed(phrase("labs.errors.no-words", name=lab.algorithm.name, key=key))
    return [_text(sentence) for sentence in sentences]


def _input(lab: Lab) -> Iterator[Block]:
    slots = lab.form.slots
    yield _text(lab.say("labs.statement.layout"))
    yield _code("".join(_outline(slot) + slot.after for slot in slots))
    given = {slot.field.name for slot in slots if slot.field}
    unwritten = [Slot(f.name, "", f) for f in lab.task.fields if f.name not in given]
    for slot in [*slots, *unwritten]:
        if field := slot.field:
            ends = slot.spelt(field.least), slot.spelt(field.most)
            least, most = map(_bound, ends)
            meaning = _own(lab, f"lab.fields.{slot.word}")[0].inlines[0].text
            key = "labs.statement.list" if field.shape else "labs.statement.number"
            yield _item(lab.say(key, name=slot.word, meaning=meaning, least=least, most=most))


def _outline(slot: Slot) -> str:
    """A field as the layout shows it, such as `items[1] … items[n]`."""

    def run(name: str, length: str | int) -> str:
        return f"{name}[1] {'' if length == 2 else '... '}{name}[{length}]"

    shape = slot.field.shape if slot.field else ()
    if len(shape) < 2:
        return run(slot.word, shape[0]) if shape else slot.word
    return "\n...\n".join(run(f"{slot.word}[{row}]", shape[1]) for row in (1, shape[0]))


def _bound(number: int) -> str:
    """A number as a statement gives it, such as 10⁹ or 2³¹ − 1."""
    sign, size = "−" if number < 0 else "", abs(number)
    if re.fullmatch("10{5,}", str(size)):
        return f"{sign}10{raised(len(str(size)) - 1)}"
    if size > 10**6 and size.bit_count() == 1:
        return f"{sign}2{raised(size.bit_length() - 1)}"
    if number > 10**6 and (size + 1).bit_count() == 1:
        return f"2{raised(size.bit_length())} − 1"
    return f"{sign}{size}"


def _points(lab: Lab) -> Iterator[Block]:
    yield _text(lab.say("labs.statement.scoring"))
    for group, points in lab.points.items():
        name, about = lab.say(f"labs.groups.{group}"), lab.say(f"labs.about.{group}")
        yield _item(lab.say("labs.statement.group", name=name, n=points, about=about))
