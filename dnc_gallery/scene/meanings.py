"""What a run of marks stands for, so that a slide format can write it as its own kind of thing."""

from collections.abc import Sequence
from typing import NamedTuple

from dnc_gallery.scene.marks import Anchor, Colour, Element, Scene

PARAGRAPH_GAP = 0.6  # in ems


class Prose(NamedTuple):
    """Paragraphs that may be wrapped again. The first few may be `numbered`.

    A `body` is a slide's main text, and not a label within its figure. With `formulas`, the text
    may hold ^{…} and _{…}.
    """

    paragraphs: Sequence[str]
    size: float
    colour: Colour = "ink"
    numbered: int = 0
    body: bool = False
    formulas: bool = False
    wraps: bool = True

    def indent(self, number: int) -> float:
        """Of the paragraph of that number from 1, in ems."""
        return (0.7 + 0.6 * len(str(self.numbered))) * (number <= self.numbered)


class Entry(NamedTuple):
    text: str
    colour: Colour = "ink"
    fill: Colour | None = None


class Tabular(NamedTuple):
    """`rules` are the rows that have a line under them. A table with none has filled cells."""

    rows: Sequence[Sequence[Entry]]
    widths: Sequence[float]
    heights: Sequence[float]
    size: float
    anchor: Anchor = "middle"
    rules: Sequence[int] = ()


class Code(NamedTuple):
    """Each line is pieces of text with their colours."""

    lines: Sequence[Sequence[tuple[str, Colour]]]
    size: float
    pitch: float


class Group(NamedTuple):
    """Shapes that belong together, and not to the figure."""

    name: str


Meaning = Prose | Tabular | Code | Group


def outermost(scene: Scene) -> list[Element]:
    """The texts and the tables that lie within no other."""
    found: list[Element] = []
    for element in scene.elements:  # inner ones come first
        if not isinstance(element.meaning, Group):
            while found and found[-1].span.start >= element.span.start:
                found.pop()
            found.append(element)
    return found
