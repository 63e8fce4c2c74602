"""What a view hands to a format: a flat list of marks, y downwards, coloured by role."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from dnc_gallery.geometry import Array

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
BASELINE = 0.36  # below a line's centre, as a share of the font size
ANCHOR_SHARE = {"start": 0.0, "middle": 0.5, "end": 1.0}


class Blend(NamedTuple):
    """The colour `amount` of the way from `start` to `end`."""

    start: Colour
    end: Colour
    amount: float


class On(NamedTuple):
    """Whichever text colour is readable on `fill`."""

    fill: Colour


Colour = str | Blend | On  # a string is a theme's role, or "#rrggbb"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return [(x, y), (right, y), (right, bottom), (x, bottom)]

    def holds(self, point: Point) -> bool:
        """Whether the point is inside the box or on its edge."""
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def inset(self, by: float) -> Box:
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def at_least(self, side: float) -> Box:
        """The box grown about its centre to this side, so that a tiny block can still be seen."""
        (x, y), width, height = self.centre, max(self.width, side), max(self.height, side)
        return Box(x - width / 2, y - height / 2, width, height)


class Polygon(NamedTuple):
    """A filled or outlined shape; a line if it is not `closed`."""

    points: Sequence[Point]
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 1
    closed: bool = True


class Text(NamedTuple):
    """One line. `y` is its centre, and `anchor` says which of its points is at `x`."""

    text: str
    x: float
    y: float
    size: float
    colour: Colour = "ink"
    anchor: Anchor = "middle"
    mono: bool = False
    bold: bool = False
    italic: bool = False

    @property
    def baseline(self) -> float:
        return self.y + BASELINE * self.size


class Bitmap(NamedTuple):
    """An image. `pixels` index a `palette` of at most 256 colours, or else are 0xRRGGBB."""

    box: Box
    pixels: Array
    palette: Sequence[Colour] = ()


Mark = Polygon | Text | Bitmap


class Element(NamedTuple):
    """A `meaning` from meanings.py, at its place. `span` says which of a scene's marks draw it."""

    meaning: Any
    box: Box
    scale: float
    span: range


class Scene(NamedTuple):
    """One frame. `body` bounds all but the `heading` and the slide's `number`.

    Those two are among the marks, if they are drawn. `notes` are for the speaker.
    """

    width: float
    height: float
    marks: Sequence[Mark]
    title: str
    caption: str
    body: Box
    heading: Text | None = None
    number: Text | None = None
    notes: str = ""
    elements: Sequence[Element] = ()
    counter: str = ""  # its place in its series, where that is not its number from 1
    is_slide: bool = False
    parts: Any = None  # the `Parts.texts` of a slide that was laid out from parts
    section: str = ""  # of a deck
    role: Literal["", "cover", "section"] = (
        ""  # of a slide whose first text is its title, set large
    )


class _NamedPolygon(Polygon):
    name: str


class _NamedText(Text):
    name: str


def named(mark: Mark, name: str) -> Mark:
    """The same mark, with a name by which a player follows it from frame to frame."""
    if isinstance(mark, Bitmap) or not name:
        return mark
    own = _NamedPolygon(*mark) if isinstance(mark, Polygon) else _NamedText(*mark)
    own.name = name
    return own


def name_of(mark: Mark) -> str:
    return getattr(mark, "name", "")


def moved(mark: Mark, x: float, y: float, scale: float) -> Mark:
    """The mark scaled about the origin, then shifted."""
    if isinstance(mark, Bitmap):
        left, top, width, height = (length * scale for length in mark.box)
        return mark._replace(box=Box(x + left, y + top, width, height))
    shifted: Mark
    if isinstance(mark, Polygon):
        points = [(x + across * scale, y + down * scale) for across, down in mark.points]
        shifted = Polygon(points, mark.fill, mark.stroke, mark.width * scale, mark.closed)
    else:
        text, across, down, size = mark[:4]
        shifted = Text(text, x + across * scale, y + down * scale, size * scale, *mark[4:])
    return named(shifted, name) if (name := getattr(mark, "name", "")) else shifted
