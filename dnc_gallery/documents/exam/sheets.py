"""A paper, a key or a lab's statement, as the few sorts of block that every format writes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from dnc_gallery.documents.exam.model import (
    FIGURE_ROOM,
    Blanked,
    Cells,
    Centred,
    Drawn,
    Equation,
    Item,
    Options,
    Part,
    Room,
)
from dnc_gallery.documents.sentences import formula_of, inlines_of
from dnc_gallery.reading.blocks import Code, Display, Grid, Heading, Inline, Inlines, Paragraph
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.words import Words


class Illustration(NamedTuple):
    picture: Picture
    description: str


class Lines(NamedTuple):
    """Labels in a row, each with a line to write on."""

    labels: Sequence[str]


Block = (Paragraph | Display | Code | Grid | Heading) | (
    Centred | Illustration | Cells | Options | Room | Lines
)


class Section(NamedTuple):
    """What stands under one heading, or under none. A question has a `number`."""

    title: Inlines
    blocks: Sequence[Block]
    number: int = 0
    preface: Sequence[Block] = ()  # stands over the heading, and stays with it


class Sheet(NamedTuple):
    """One variant's paper or key, or a lab's statement. Its pages are numbered from 1.

    Under the title stand the `facts`, the `labels` of the candidate's lines, and the `scores`.
    A template may place the `fields` itself. Under its own heading, the `tags` stand for a title
    that the lecturer did not choose.
    """

    title: str
    sections: Sequence[Section]
    facts: Mapping[str, str] = MappingProxyType({})
    labels: Sequence[str] = ()
    scores: Sequence[Cells] = ()
    fields: Mapping[str, str] = MappingProxyType({})
    tags: Mapping[str, str] | None = None
    theme: str = "print"
    font: Path | None = None

    @property
    def heading(self) -> Iterator[Block]:
        if self.facts:
            yield Centred([Inline("\u2003\u2003".join(self.facts.values()))])
        if self.labels:
            yield Lines(self.labels)
        yield from self.scores


def numeral(say: Words, number: int) -> str:
    """A question's number, which Chinese writes in words."""
    if say.lang != "zh":
        return str(number)
    tens, units = divmod(number, 10)
    digits = ["", *"一二三四五六七八九"]
    return (digits[tens] if tens > 1 else "") + ("十" if tens else "") + digits[units]


def numbered_title(say: Words, section: Section) -> Inlines:
    if not section.number:
        return section.title
    return [Inline(say("exam.paper.numbered", number=numeral(say, section.number))), *section.title]


def blocks_of(parts: Iterable[Part]) -> list[Block]:
    return [_block(part) for part in parts if part not in ("", Room(0))]


def _block(part: Part) -> Block:
    match part:
        case str():
            return Paragraph(0, inlines_of(part))
        case Item(number, text):
            return Paragraph(0, inlines_of(text), 1, f"({number})")
        case Equation(text):
            return Display(0, formula_of(text))
        case Drawn(figure, description):
            return Illustration(figure(*FIGURE_ROOM), description)
        case Blanked(lines):
            return Code(0, "\n".join("".join(map(_blank, line)) for line in lines), "")
    return part


def _blank(piece: str | int) -> str:
    return piece if isinstance(piece, str) else f"_____({piece})_____"
