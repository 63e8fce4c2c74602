"""What a run of marks stands for, so that a slide format can write it as its own kind of thing.

A scene stays a flat list of marks. pptx and Beamer write real paragraphs and tables, the live page
knows what can be touched without knowing any algorithm, and no other format needs to know.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from dnc_gallery.notation import plain
from dnc_gallery.scene.marks import Anchor, Colour, Element, Mark, Scene

SENTENCE = 40  # any smaller text is a label
PARAGRAPH_GAP = 0.6  # in ems


class Run(NamedTuple):
    """Text in one style. A `formula` may hold ^{…} and _{…}, and "\\n" breaks the line."""

    text: str
    bold: bool = False
    italic: bool = False
    mono: bool = False
    formula: bool = False
    link: str = ""


def plain_text(runs: Sequence[Run]) -> str:
    return "".join(plain(run.text) if run.formula else run.text for run in runs)


class Item(NamedTuple):
    """A paragraph within `depth` lists, after its `marker` if it has one. `indent` is in ems."""

    runs: Sequence[Run]
    marker: str = ""
    depth: int = 0
    indent: float = 0
    anchor: Anchor = "start"


class Passage(NamedTuple):
    """Like `Prose`, with styles and lists. A marker `hangs` so many ems before its text."""

    items: Sequence[Item]
    size: float
    colour: Colour = "ink"
    body: bool = False
    wraps: bool = True
    hangs: float = 0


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
        """The indent of a paragraph, which is counted from 1, in ems."""
        return 0.7 + 0.6 * len(str(self.numbered)) if number <= self.numbered else 0.0


def as_passage(text: Prose | Passage) -> Passage:
    if isinstance(text, Passage):
        return text
    items = []
    for number, paragraph in enumerate(text.paragraphs, 1):
        item = Item([Run(paragraph, formula=text.formulas)])
        if number <= text.numbered:
            item = Item(item.runs, f"{number}.", 1, text.indent(number))
        items.append(item)
    return Passage(items, text.size, text.colour, text.body, text.wraps, text.indent(1))


class Entry(NamedTuple):
    """A cell of a table. If it is `styled`, that takes the place of its plain text."""

    text: str
    colour: Colour = "ink"
    fill: Colour | None = None
    styled: Item | None = None


class Tabular(NamedTuple):
    """A table. `rules` are the rows with a line under them; with none, its cells are filled."""

    rows: Sequence[Sequence[Entry]]
    widths: Sequence[float]
    heights: Sequence[float]
    size: float
    anchor: Anchor = "middle"
    rules: Sequence[int] = ()
    padding: float = 0  # at each side of a cell


class Code(NamedTuple):
    """A listing, each line of which is pieces of text with their colours."""

    lines: Sequence[Sequence[tuple[str, Colour]]]
    size: float
    pitch: float


class Group(NamedTuple):
    """Shapes that belong together, and not to the figure."""

    name: str


class Handle(NamedTuple):
    """A part of a figure that the live page lets one touch. It draws nothing.

    The `value` of "cells" is their window; of "items", their values; of a "plane", its least x,
    its greatest y, its greatest x and its least y; and of a "call", its path.
    The far corner of "names" tells how much of a table stays in place while the rest scrolls.
    """

    kind: Literal["cells", "items", "plane", "call", "names"]
    value: Sequence[Any]
    name: str = ""


class Sprite(NamedTuple):
    """Marks that a player may put anywhere."""

    width: float
    height: float
    marks: Sequence[Mark]


Face = tuple[int, list[int]]  # the number of a node's sprite, and those of the nodes under it


class Unfolded(NamedTuple):
    """A tree whose nodes can be opened. The first node is the root.

    A node has the face that the figure shows, and perhaps another to which a click turns it.
    `notes` are the nodes that count their siblings. The sprites `above` and `below` frame the tree,
    and `across` and `down` are its gaps.
    """

    sprites: Sequence[Sprite]
    nodes: Sequence[Sequence[Face]]
    notes: Sequence[int]
    above: int
    below: int
    across: float
    down: float


@dataclass(frozen=True)
class FoldedTree:
    """A tree with calls left out, which are drawn only if a player asks for them."""

    unfolded: Callable[[], Unfolded] = field(repr=False, compare=False)


Meaning = Prose | Passage | Tabular | Code | Group | Handle | FoldedTree


def outermost(scene: Scene) -> list[Element]:
    """The texts and the tables that lie within no other."""
    found: list[Element] = []
    for element in scene.elements:  # inner ones come first
        if not isinstance(element.meaning, Group | Handle | FoldedTree):
            while found and found[-1].span.start >= element.span.start:
                found.pop()
            found.append(element)
    return found


def words_of(
    scene: Scene, written: Callable[[Sequence[Run]], str] = plain_text
) -> tuple[list[str], list[str]]:
    """The sentences and the listings that a scene shows, by default as plain text."""
    meanings = [element.meaning for element in outermost(scene)]
    listings = [
        "\n".join("".join(text for text, _ in line) for line in meaning.lines)
        for meaning in meanings
        if isinstance(meaning, Code) and scene.is_slide
    ]
    texts = [as_passage(one) for one in meanings if isinstance(one, Prose | Passage)]
    proses = [text for text in texts if text.body or text.size >= SENTENCE]
    sentences = [
        f"{item.marker} {written(item.runs)}" if item.marker else written(item.runs)
        for prose in proses
        for item in prose.items
    ]
    if not any(prose.body for prose in proses) or scene.counter:  # a step's may be cut short
        sentences = [] if scene.is_slide and scene.caption == scene.title else [scene.caption]
    return sentences, listings
