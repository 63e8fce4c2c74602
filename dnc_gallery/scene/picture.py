"""Lay marks out: rows, columns, paragraphs and tables, flattened once at the end."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence

from dnc_gallery.scene.lettering import packed, printable, text_width, wrapped
from dnc_gallery.scene.marks import Box, Colour, Element, Mark, On, Point, Polygon, Text, moved
from dnc_gallery.scene.meanings import Entry, Handle, Meaning, Prose, Tabular

A4 = 1190.55, 1683.78  # at two units to the point
LINE_HEIGHT = 1.4
TEXT_SIZE = 30
SENTENCE_SIZE, SMALLEST_SIZE = 40, 24  # on a slide, 20 points and 12 points
LARGE_FORMULA = 1.25  # times the smallest size

Moved = dict[tuple[float, float, float], dict[int, Mark]]  # by the move, then by the mark's id


class Picture:
    """A rectangle of marks and smaller pictures, drawn in the order they were added."""

    meaning: Meaning | None = None

    def __init__(self, width: float, height: float, marks: Iterable[Mark] = ()) -> None:
        self.width = width
        self.height = height
        self._items: list[Mark | _Placed] = list(marks)

    def add(self, marks: Iterable[Mark]) -> Picture:
        self._items += marks
        return self

    def put(self, picture: Picture, x: float, y: float, scale: float = 1) -> Picture:
        self._items.append(_Placed(picture, x, y, scale))
        return self

    def put_centred(self, picture: Picture, centre: Point) -> Picture:
        return self.put(picture, centre[0] - picture.width / 2, centre[1] - picture.height / 2)

    def marks(
        self, x: float = 0, y: float = 0, scale: float = 1, earlier: Moved | None = None
    ) -> Iterator[Mark]:
        """All its marks, moved and scaled. Frames that share `earlier` move each mark once."""
        known = {} if earlier is None else earlier.setdefault((x, y, scale), {})
        found: list[Mark] = []
        for item in self._items:
            if isinstance(item, _Placed):
                place = x + item.x * scale, y + item.y * scale, scale * item.scale
                found += item.picture.marks(*place, earlier)
            elif id(item) in known:
                found.append(known[id(item)])
            else:
                found.append(known.setdefault(id(item), moved(item, x, y, scale)))
        return iter(found)

    def meant(self, meaning: Meaning) -> Picture:
        """The same picture with a meaning, which does not cover marks that are added later."""
        inner = Picture(self.width, self.height).put(self, 0, 0)
        inner.meaning = meaning
        return Picture(self.width, self.height).put(inner, 0, 0)

    def with_handle(self, handle: Handle, box: Box | None = None) -> Picture:
        """Let the live page touch the picture, or the part of it in `box`."""
        place = Picture(*(box[2:] if box else (self.width, self.height)))
        place.meaning = handle
        return self.put(place, *(box[:2] if box else (0, 0)))

    def holding(self, left: float, top: float) -> Picture:
        """On a screen, hold so much of its left and its top in place while the rest scrolls."""
        return self.with_handle(Handle("names", ()), Box(0, 0, left, top))

    def elements(self, x: float, y: float, first: int) -> list[Element]:
        """Its parts that have a meaning, inner ones first. Marks are counted from `first`."""
        found: list[Element] = []

        def walk(picture: Picture, x: float, y: float, scale: float, start: int) -> int:
            end = start
            for item in picture._items:
                if isinstance(item, _Placed):
                    place = x + item.x * scale, y + item.y * scale
                    end = walk(item.picture, *place, scale * item.scale, end)
                else:
                    end += 1
            if picture.meaning and (end > start or isinstance(picture.meaning, Handle)):
                box = Box(x, y, picture.width * scale, picture.height * scale)
                found.append(Element(picture.meaning, box, scale, range(start, end)))
            return end

        walk(self, x, y, 1, first)
        return found

    def texts_under(self, size: float) -> int:
        return sum(isinstance(mark, Text) and mark.size < size - 1e-6 for mark in self.marks())

    def without_text_under(self, size: float) -> Picture:
        if not self.texts_under(size):
            return self
        if isinstance(self.meaning, Prose) and self.meaning.size >= LARGE_FORMULA * size:
            return self  # its small exponents are no reason to lose it
        kept = Picture(self.width, self.height)
        # A formula goes whole or not at all, since without its exponent it would be false.
        for item in () if isinstance(self.meaning, Prose) else self._items:
            if isinstance(item, _Placed):
                inner = item.picture.without_text_under(size / (item.scale or 1))
                kept.put(inner, item.x, item.y, item.scale)
            elif not isinstance(item, Text) or item.size >= size - 1e-6:
                kept.add([item])
        return kept


class _Placed:
    def __init__(self, picture: Picture, x: float, y: float, scale: float) -> None:
        self.picture, self.x, self.y, self.scale = picture, x, y, scale


def row(pictures: Sequence[Picture], gap: float = 30, align: float = 0.5) -> Picture:
    """Set pictures side by side. `align` is 0 for the top, 0.5 for the middle, 1 for the bottom."""
    whole = Picture(0, max((picture.height for picture in pictures), default=0))
    for index, picture in enumerate(pictures):
        x = whole.width + gap if index else 0
        whole.put(picture, x, (whole.height - picture.height) * align).width = x + picture.width
    return whole


def column(pictures: Sequence[Picture], gap: float = 20, align: float = 0) -> Picture:
    """Stack pictures. `align` is 0 for the left, 0.5 for the middle and 1 for the right."""
    whole = Picture(max((picture.width for picture in pictures), default=0), 0)
    for index, picture in enumerate(pictures):
        y = whole.height + gap if index else 0
        whole.put(picture, (whole.width - picture.width) * align, y).height = y + picture.height
    return whole


def rows_of(pictures: Sequence[Picture], across: int, gap: float = 30) -> Picture:
    """Set pictures in reading order, `across` to a row."""
    starts = range(0, len(pictures), across)
    return column([row(pictures[start : start + across], gap, 0) for start in starts], gap)


def wrapped_rows(
    pictures: Sequence[Picture], width: float, across: float, down: float, align: float = 0.5
) -> Picture:
    """Set pictures in rows, with as many to a row as `width` holds. `align` is as in `row`."""
    rows = packed(pictures, lambda line: row(line, across).width <= width)
    return column([row(pictures, across, align) for pictures in rows], down, align)


def fit(picture: Picture, width: float, height: float = math.inf, most: float = 1) -> Picture:
    """Scale a picture to lie within the size given, enlarging it by no more than `most`."""
    scale = min(most, width / (picture.width or 1), height / (picture.height or 1))
    return Picture(picture.width * scale, picture.height * scale).put(picture, 0, 0, scale)


def boxed(picture: Picture, width: float, height: float, align: Point = (0.5, 0.5)) -> Picture:
    """The picture in a box of exactly this size, shrunk if need be, so that frames do not jump."""
    inner = fit(picture, width, height)
    x, y = (width - inner.width) * align[0], (height - inner.height) * align[1]
    return Picture(width, height).put(inner, x, y)


def card(
    content: Picture, width: float, height: float, fill: Colour, stroke: Colour | None = None
) -> Picture:
    """A filled box with a picture in its middle, which is shrunk if need be."""
    whole = Picture(width, height, [rectangle(Box(0, 0, width, height), fill, stroke, 2)])
    return whole.put_centred(fit(content, width - 8, height), (width / 2, height / 2))


def label(
    text: str, size: float = TEXT_SIZE, colour: Colour = "ink", mono: bool = False
) -> Picture:
    """One line of text."""
    text, height = printable(text), size * LINE_HEIGHT
    shown = text.strip()
    # An indent becomes a position, since formats differ on leading spaces.
    indent = text_width(text[: len(text) - len(text.lstrip())], mono) * size
    marks = [Text(shown, indent, height / 2, size, colour, "start", mono)] if shown else []
    return Picture(indent + text_width(shown, mono) * size, height, marks)


def centred(text: str, size: float = TEXT_SIZE, colour: Colour = "ink") -> Picture:
    """One line that stays centred on its place, whatever font the reader has."""
    text, height = printable(text), size * LINE_HEIGHT
    width = text_width(text) * size
    return Picture(width, height, [Text(text, width / 2, height / 2, size, colour)] if text else [])


def paragraph(text: str, width: float, size: float = TEXT_SIZE, colour: Colour = "ink") -> Picture:
    lines = wrapped(printable(text), width / size)
    whole = column([label(line, size, colour) for line in lines], 0)
    return whole.meant(Prose([printable(text)], size, colour, wraps=len(lines) > 1))


def paragraphs(texts: Iterable[str], width: float, size: float = TEXT_SIZE) -> Picture:
    return column([paragraph(text, width, size) for text in texts], size * 0.7)


def code(lines: Sequence[str], size: float = 26) -> Picture:
    """Source code on a tinted panel."""
    text = column([label(line, size, mono=True) for line in lines], 0)
    width, height = text.width + 2 * size, text.height + 1.4 * size
    panel = Picture(width, height, [rectangle(Box(0, 0, width, height), "panel")])
    return panel.put(text, size, 0.7 * size)


def table(
    header: Sequence[str | Picture],
    rows: Sequence[Sequence[str | Picture]],
    size: float = TEXT_SIZE,
) -> Picture:
    """A ruled table. Text is set to the right of its column, and pictures to the left."""
    lines: list[Sequence[str | Picture]] = [header, *rows]
    widths = [
        max(
            text_width(entry) * size if isinstance(entry, str) else entry.width for entry in entries
        )
        for entries in zip(*lines, strict=True)
    ]
    pitch, gap = size * 1.8, size * 1.4
    whole = Picture(math.fsum(widths) + gap * (len(widths) - 1), pitch * len(lines))
    for index, entries in enumerate(lines):
        x, y = 0.0, pitch * (index + 0.5)
        for entry, width in zip(entries, widths, strict=True):
            if isinstance(entry, Picture):
                whole.put(entry, x, y - entry.height / 2)
            elif entry:
                colour = "ink" if index else "muted"
                whole.add([Text(printable(entry), x + width, y, size, colour, "end")])
            x += width + gap
    whole.add(line([(0, y), (whole.width, y)], "outline") for y in (pitch, whole.height))
    if not all(isinstance(entry, str) for entries in lines for entry in entries):
        return whole
    cells = [
        [Entry(printable(str(entry)), "ink" if index else "muted") for entry in entries]
        for index, entries in enumerate(lines)
    ]
    pitches = [widths[0] + gap / 4, *(width + gap for width in widths[1:])]
    return whole.meant(Tabular(cells, pitches, [pitch] * len(lines), size, "end", (0, len(rows))))


def rectangle(
    box: Box, fill: Colour | None = None, stroke: Colour | None = None, width: float = 1
) -> Polygon:
    return Polygon(box.corners, fill, stroke, width)


def ring(box: Box) -> Polygon:
    """The outline that marks the call which the user asked to have highlighted."""
    return rectangle(box.at_least(10), None, "highlight", 8)


def line(points: Sequence[Point], stroke: Colour = "ink", width: float = 1.5) -> Polygon:
    return Polygon(points, None, stroke, width, closed=False)


def dashed(start: Point, end: Point, stroke: Colour = "ink", width: float = 2.5) -> list[Mark]:
    """A dashed line, made of separate lines so that every format draws it alike."""
    count = max(1, round(math.dist(start, end) / 22))

    def along(share: float) -> Point:
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    return [line([along(n / count), along((n + 0.6) / count)], stroke, width) for n in range(count)]


def disc(centre: Point, radius: float, fill: Colour) -> Polygon:
    x, y = centre
    angles = [math.tau * step / 32 for step in range(32)]
    return Polygon([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles], fill)


def cross(box: Box, fill: Colour = "ink") -> list[Mark]:
    """A filled square with a cross on it."""
    a, b, c, d = box.inset(min(box.width, box.height) * 0.27).corners
    weight = min(box.width, box.height) * 0.07
    return [rectangle(box, fill), line([a, c], On(fill), weight), line([b, d], On(fill), weight)]


def arrow(start: Point, end: Point, colour: Colour = "muted", width: float = 6) -> list[Mark]:
    length = math.dist(start, end)
    dx, dy = ((to - fro) / length * width for fro, to in zip(start, end, strict=True))
    x, y = end[0] - 4 * dx, end[1] - 4 * dy
    head = [end, (x - 2 * dy, y + 2 * dx), (x + 2 * dy, y - 2 * dx)]
    return [line([start, (x + dx, y + dy)], colour, width), Polygon(head, colour)]


def pointer(length: float = 90) -> Picture:
    """An arrow to the right."""
    return Picture(length, 30, arrow((0, 15), (length, 15)))


def badge(number: int, fill: Colour = "ink", side: float = 42) -> Picture:
    """A number in a circle."""
    half = side / 2
    text = Text(str(number), half, half, side * (0.62 if number < 10 else 0.5), On(fill))
    return Picture(side, side, [disc((half, half), half, fill), text])


def swatch(fill: Colour, side: float = 40) -> Picture:
    return Picture(side, side, [rectangle(Box(0, 0, side, side), fill, "outline")])
