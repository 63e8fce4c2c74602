"""A question as plain data, from which every format writes it.

Its parts are those of a lecturer's Markdown, and the few here that a paper needs besides. A bare
string is a paragraph in dnc's notation, so it may hold ^{…}, _{…} and \\frac{…}{…}.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from dnc_gallery.parts.worksheet import Cells as Cells
from dnc_gallery.reading.blocks import Code, Display, Grid, Heading, Inlines, Paragraph
from dnc_gallery.scene.view import Figure

FIGURE_ROOM = 1375, 570  # what a figure is drawn for; a page shows it at 0.36 points to the unit
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Item(NamedTuple):
    """A paragraph in dnc's notation that has a number, shown as (1). Each list starts at 1."""

    number: int
    text: str


class Equation(NamedTuple):
    """A formula in dnc's notation, on a line of its own."""

    text: str


class Centred(NamedTuple):
    """A line in the middle of the page, such as a caption."""

    inlines: Inlines


class Drawn(NamedTuple):
    """A figure, and what it shows in words, for a reader who cannot see it."""

    figure: Figure
    description: str


class Blanked(NamedTuple):
    """A listing. Each line is pieces of code, and a number among them is the blank so numbered."""

    lines: Sequence[Sequence[str | int]]


class Options(NamedTuple):
    """What there is to choose from. The paper letters them from A."""

    options: Sequence[str | Inlines | Cells]


class Room(NamedTuple):
    """Space to answer in, for so many lines of handwriting."""

    lines: int


Part = (str | Item | Equation | Drawn | Cells | Blanked | Options | Room) | (
    Paragraph | Display | Code | Grid | Heading | Centred
)


class Step(NamedTuple):
    """What earns marks. The steps share their question's marks in proportion to their weights."""

    text: str | Inlines
    weight: int | Fraction = 1


class Question(NamedTuple):
    """A question, with its key and its marking scheme. The body ends with any `Room` it needs.

    Its `topic` is what its type chose, such as a recurrence's case, so that a later question can
    choose otherwise. It has `marks` only if they differ from its type's usual ones. If its text
    names marks, as for its parts, it `assumes` that it is worth so many, or 0 if it does not say.
    """

    title: str | Inlines
    body: Sequence[Part]
    key: Sequence[Part]
    scheme: Sequence[Step]
    topic: str = ""
    marks: Fraction | None = None
    preface: Sequence[Part] = ()  # stands on the paper before its heading
    assumes: Fraction | None = None
