"""Points on one scale, with the cuts, strips and pairs that a plugin names."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from dnc_gallery.parts.cells import INKS, Tone, item_text
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Blend, Box, Colour, Mark, Point, Polygon, Text
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import (
    SMALLEST_SIZE,
    Picture,
    centred,
    column,
    dashed,
    disc,
    line,
    rectangle,
)
from dnc_gallery.scene.words import Words

MOST_DOTS, MOST_NAMED = 2000, 12
MARGIN, FOOT, TEXT = 50, 62, 34
STRIP = Blend("background", "block-b", 0.4)
# From a point to its label, the best first.
DIRECTIONS = (0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)


def length_text(length: float) -> str:
    return f"{length:.3g}" if length < 999.5 else f"{length:,.0f}"


def point_text(point: Sequence[float]) -> str:
    return f"({item_text(point[0])}, {item_text(point[1])})"


class Dots(NamedTuple):
    """Some of the points. If there are few in all, those that are `named` show their places."""

    points: Collection[Point]
    tone: Tone
    named: bool = False


class Cut(NamedTuple):
    x: float
    is_main: bool = True


class Band(NamedTuple):
    """An upright band that reaches so far on each side of x. A `name` marks that distance."""

    x: float
    reach: float
    name: str = ""


class Join(NamedTuple):
    one: Point
    other: Point
    tone: Tone
    text: str = ""


Layer = Dots | Cut | Band | Join


def plane(
    say: Words, points: Sequence[Point], layers: Sequence[Layer], width: float, height: float
) -> Picture:
    """The layers from the back to the front, on a scale that holds all the `points`."""
    sheet = Plane(points, width, height)
    for layer in layers:
        match layer:
            case Dots():
                sheet.dots(*layer)
            case Cut():
                sheet.cut(*layer)
            case Band():
                sheet.strip(*layer)
            case Join():
                sheet.pair(*layer)
    if sheet.every == 1:
        return sheet.picture()
    note = say("figures.points.thinned", n=sheet.every)
    return column([sheet.picture(), centred(note, 32, "muted")], 0, 0.5)


class Plane:
    """A sheet of points, drawn from the back to the front. y goes upwards."""

    def __init__(self, points: Sequence[Point], width: float, height: float) -> None:
        self.points = points
        xs, ys = [x for x, _ in points], [y for _, y in points]
        self._middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        spreads = max(xs) - min(xs), max(ys) - min(ys)
        margin = min(MARGIN * 1.5 if len(points) <= MOST_NAMED else MARGIN, height / 8)
        self._foot = FOOT if height > 5 * FOOT else 0
        rooms = width - 2 * margin, height - self._foot - 2 * margin
        scales = [room / spread for room, spread in zip(rooms, spreads, strict=True) if spread]
        self._scale = min([*scales, 1e300]) if scales else 1
        sides = (max(spread * self._scale, min(rooms) / 2) + 2 * margin for spread in spreads)
        self.frame = Box(0, 0, *sides)
        self._radius = max(2, min(11, height / 24, height / 7 / math.sqrt(len(points))))
        self._marks: list[Mark] = []
        self._words: list[tuple[str, Point, float, Colour]] = []
        self._lines: list[tuple[Point, Point]] = []

    def place(self, point: Point) -> Point:
        (x, y), (across, up) = self.frame.centre, self._middle
        return x + (point[0] - across) * self._scale, y - (point[1] - up) * self._scale

    def _x(self, x: float) -> float:
        return max(0, min(self.frame.width, self.place((x, 0))[0]))

    def band(self, left: float, right: float, fill: Colour) -> None:
        start, end = self._x(left), self._x(right)
        self._marks.append(rectangle(Box(start, 0, end - start, self.frame.height), fill))

    def cut(self, x: float, is_main: bool = True) -> None:
        ends = (self._x(x), 0), (self._x(x), self.frame.height)
        if is_main:
            self._marks += dashed(*ends)
            self._lines.append(ends)
        else:
            self._marks.append(line(ends, "grid", 2))

    def strip(self, x: float, reach: float, name: str = "") -> None:
        self.band(x - reach, x + reach, STRIP)
        ticks, y = [self._x(x + side * reach) for side in (-1, 0, 1)], self.frame.height + 16
        if name and reach:
            self._marks.append(line([(ticks[0], y), (ticks[2], y)], "accent-b", 2.5))
            self._marks += [line([(at, y - 9), (at, y + 9)], "accent-b", 2.5) for at in ticks]
            for side, end in zip((-1, 1), ticks[::2], strict=True):
                if abs(end - ticks[1]) >= reach * self._scale - 1:  # not cut short by the frame
                    middle = ticks[1] + side * max(14, abs(end - ticks[1]) / 2)
                    self._marks.append(Text(name, middle, y + 26, TEXT, "accent-b"))

    def pair(self, one: Point, other: Point, tone: Tone, text: str = "") -> None:
        ends = self.place(one), self.place(other)
        self._marks.append(line(ends, INKS[tone], 8 if tone == "key" else 4))
        self._lines.append(ends)
        middle = (ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2
        if tone == "key" and math.dist(*ends) < 24:  # too close to be seen
            ring = disc(middle, 24, "depth1").points
            self._marks.append(Polygon(ring, None, "depth1", 4))
        if text:
            self._words.insert(0, (text, middle, TEXT, INKS[tone]))

    def dots(self, points: Collection[Point], tone: Tone, named: bool = False) -> None:
        """Draw points. If there are very many, an even sample stands for them."""
        colour = "ink" if tone == "plain" else INKS[tone]
        for point in list(points)[:: self.every]:
            centre, radius = self.place(point), self._radius
            is_tiny = radius < 4
            box = Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
            self._marks.append(rectangle(box, colour) if is_tiny else disc(centre, radius, colour))
        for point in dict.fromkeys(points) if named and len(self.points) <= MOST_NAMED else ():
            self._words.append((point_text(point), self.place(point), SMALLEST_SIZE + 2, "muted"))

    @property
    def every(self) -> int:
        return math.ceil(len(self.points) / MOST_DOTS)

    def picture(self) -> Picture:
        whole = Picture(self.frame.width, self.frame.height + self._foot, self._marks)
        whole.add([rectangle(self.frame, None, "outline", 2)])
        (x, y), across, up = self._middle, *(side / 2 / self._scale for side in self.frame[2:])
        whole.with_handle(Handle("plane", (x - across, y + up, x + across, y - up)), self.frame)
        taken: list[Box] = []
        for text, anchor, size, colour in self._words:
            if box := self._free_box(anchor, text_width(text) * size + 8, size + 6, taken):
                taken.append(box)
                whole.add([Text(text, *box.centre, size, colour)])
        return whole

    def _free_box(self, anchor: Point, width: float, height: float, taken: list[Box]) -> Box | None:
        """The nearest place that covers no other text, and the fewest dots and lines."""
        dots = list(map(self.place, self.points[:200]))
        on_lines = [
            (a[0] + (b[0] - a[0]) * step / 24, a[1] + (b[1] - a[1]) * step / 24)
            for a, b in self._lines[:40]
            for step in range(25)
        ]
        boxes = [
            Box(
                anchor[0] + across * (width / 2 + gap) - width / 2,
                anchor[1] + down * (height / 2 + gap) - height / 2,
                width,
                height,
            )
            for gap in (12, 30, 54)
            for across, down in DIRECTIONS
        ]

        def is_free(box: Box) -> bool:
            is_inside = all(map(self.frame.holds, box.corners))
            return is_inside and not any(
                box.x < o.right and o.x < box.right and box.y < o.bottom and o.y < box.bottom
                for o in taken
            )

        @cache
        def covered(box: Box) -> tuple[int, int]:
            wider = box.inset(-self._radius + 1)
            return sum(map(wider.holds, dots)), sum(map(box.holds, on_lines))

        clear = next((box for box in boxes if is_free(box) and covered(box) == (0, 0)), None)
        return clear or min(filter(is_free, boxes), key=covered, default=None)
