"""What a lecturer's Markdown holds, as plain data. Each block knows its line, for errors."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from dnc_gallery.errors import BadInput, RunFailed
from dnc_gallery.reading.tex_formulas import Formula
from dnc_gallery.words.phrases import phrase

BULLET = "•"


class Inline(NamedTuple):
    """A run of text in one style. A formula's text is its TeX, and "\\n" breaks the line."""

    text: str
    bold: bool = False
    italic: bool = False
    mono: bool = False
    formula: Formula | None = None
    link: str = ""


Inlines = Sequence[Inline]


class Heading(NamedTuple):
    """Its `attributes` are those in braces at its end, as in {marks=10}."""

    line: int
    level: int
    inlines: Inlines
    attributes: Mapping[str, str]


class Paragraph(NamedTuple):
    """A paragraph within `depth` lists. The first of an item has its `marker`, such as • or 2."""

    line: int
    inlines: Inlines
    depth: int = 0
    marker: str = ""


class Display(NamedTuple):
    """A formula on a line of its own."""

    line: int
    formula: Formula


class Code(NamedTuple):
    line: int
    text: str
    language: str


class Command(NamedTuple):
    """A block marked dnc, split into words."""

    line: int
    words: Sequence[str]


class Image(NamedTuple):
    """A picture. Its `share` of the width is what {width=50%} asks for."""

    line: int
    path: Path
    caption: Inlines
    share: float | None = None


class Grid(NamedTuple):
    """A table, whose first row is its heading. Each column is set "left", "center" or "right"."""

    line: int
    rows: Sequence[Sequence[Inlines]]
    alignments: Sequence[str]


class Break(NamedTuple):
    """A rule, which starts a new slide or page."""

    line: int


class Division(NamedTuple):
    """What stands between ::: NAME and the closing :::."""

    line: int
    name: str
    blocks: Sequence[Block]
    share: float | None = None


Block = Heading | Paragraph | Display | Code | Command | Image | Grid | Break | Division


class Markdown(NamedTuple):
    """A whole file. The paths in it are relative to its folder."""

    path: Path
    front_matter: Mapping[str, str]
    blocks: Sequence[Block]
    front_lines: Mapping[str, int] = MappingProxyType({})  # where each entry stands


def place_of(path: Path, line: int) -> str:
    return phrase("values.line", name=str(path), n=line)


def text_of(inlines: Iterable[Inline]) -> str:
    return "".join(inline.text for inline in inlines)


@contextmanager
def at_line(path: Path, line: int) -> Iterator[None]:
    """Put the file and the line before any error that is raised meanwhile."""
    try:
        yield
    except (BadInput, RunFailed) as error:
        place = place_of(path, line)
        raise type(error)(phrase("markdown.at-line", place=place, error=error)) from error
