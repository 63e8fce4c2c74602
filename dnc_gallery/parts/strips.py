"""Lists one under another, with their parts, pointers and swaps. A plugin only names these."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from dnc_gallery.parts.cells import INKS, LARGEST_TEXT, Cells, Tone, value_of, widest_text
from dnc_gallery.parts.labels import placed
from dnc_gallery.scene.lettering import text_width, within
from dnc_gallery.scene.marks import Box, Colour, Mark, Polygon, Text
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import (
    SMALLEST_SIZE,
    Picture,
    arrow,
    centred,
    column,
    dashed,
    fit,
    line,
    paragraph,
    rectangle,
    ring,
)
from dnc_gallery.scene.words import Words

CELL_WIDTH, CELL_HEIGHT, LOWEST, TALLEST_BARS = 108, 78, 36, 240
SIDE_TEXT, NUMBERS, POINTERS, NAMES, ARC, GAP = 32, 36, 58, 54, 50, 26
POINTERS_APART, NAMES_APART = 0.5, 1.4  # ems; names that are any nearer read as one phrase
LINKS, MOST_BARS = 96, 256
POINTED_WIDTH = 180  # of the shortest strip under which three pointers can still be named
PAST_BARS = 8  # how far over or under the bars a level that is off their scale is drawn


class Part(NamedTuple):
    """Some places of a strip. A later part covers an earlier one, and `name` stands under it."""

    span: range
    tone: Tone
    name: str = ""


class Link(NamedTuple):
    """A line from a place in the strip above to a place in this one."""

    above: float
    below: float
    tone: Tone = "plain"


class Strip(NamedTuple):
    """A list, with a `name` to its left and a `note` to its right. It begins at place `start`.

    `marked` places are ringed. With `bars` each item has one over it, and a line at the height of
    `level`; an arrow over them shows a `move` from one place to another, which may be a swap.
    A strip that is `joined` touches the one above, and one that is `hidden` only keeps its room.
    """

    items: Sequence[Any]
    parts: Sequence[Part] = ()
    name: str = ""
    note: str = ""
    start: float = 0
    numbered: bool = False
    pointers: Mapping[str, int] = MappingProxyType({})
    marked: Collection[int] = ()
    bars: bool = False
    level: Any = None
    move: tuple[int, int] | None = None
    is_swap: bool = True
    joined: bool = False
    hidden: bool = False
    links: Sequence[Link] = ()
    first_index: int = 0  # of its first item, if it is `numbered`
    ringed: range = range(0)  # the places of the call that the user asked to have highlighted

    @property
    def tones(self) -> list[Tone]:
        tones: list[Tone] = ["plain"] * len(self.items)
        for part in self.parts:
            for place in part.span:
                tones[place] = part.tone
        return tones

    @property
    def under(self) -> float:
        """The height of what stands under its cells."""
        height = NUMBERS if self.numbered else 0
        if self.pointers:
            height += POINTERS
        if any(part.name and part.span for part in self.parts):
            height += NAMES
        return height


def at(place: int) -> range:
    """The span of one item."""
    return range(place, place + 1)


def revealed(rows: Sequence[Strip], count: int) -> list[Strip]:
    """The first rows, with room kept for the others, so that nothing moves."""
    return [strip._replace(hidden=number >= count) for number, strip in enumerate(rows)]


def small_strip(say: Words, strip: Strip) -> Picture:
    """One strip, at the size of a node of a tree."""
    cell = max(56, widest_text(strip.items) * 30 + 16)
    return strips(say, [strip], cell * max(1, len(strip.items)), 54)


def headed_strip(say: Words, heading: str, strip: Strip, width: float, height: float) -> Picture:
    """One strip under a line of large text, such as the value that is sought."""
    return column([centred(heading, 48), strips(say, [strip], width, height - 100)], 30, 0.5)


def strips(say: Words, rows: Sequence[Strip], width: float, height: float) -> Picture:
    """Draw strips on one scale, with their places in line. Rows that do not fit are left out."""
    length = max(strip.start + len(strip.items) for strip in rows)
    if (every := math.ceil(length / MOST_BARS)) > 1:
        rows = [_sampled(strip, every) for strip in rows]
        note = say("figures.list.thinned", n=every)
        figure = strips(say, rows, width, height - NAMES)
        middle, figure.height = (figure.width / 2, figure.height + NAMES / 2), figure.height + NAMES
        return figure.add([Text(note, *middle, SIDE_TEXT, "muted")])
    return _Sheet(say, _fitting(say, rows, height), length, width, height).picture()


def _sampled(strip: Strip, every: int) -> Strip:
    def span(places: range) -> range:
        return range(places.start // every, math.ceil(places.stop / every)) if places else places

    parts = [part._replace(span=span(part.span)) for part in strip.parts]
    return Strip(strip.items[::every], parts, strip.name, strip.note, strip.start // every)


def _fitting(say: Words, rows: Sequence[Strip], height: float) -> Sequence[Strip]:
    most = max(
        4, int((height - sum(strip.under for strip in rows[:: len(rows) - 1 or 1])) / (LOWEST + 8))
    )
    if len(rows) <= most:
        return rows
    more = say("common.and-more", n=len(rows) - most + 1)
    return [*rows[: most - 2], Strip([None], name="…", note=more), rows[-1]]


class _Sheet:
    def __init__(
        self, say: Words, rows: Sequence[Strip], length: float, width: float, height: float
    ) -> None:
        self.say, self.rows = say, rows
        self.left = _margin([strip.name for strip in rows], width * 0.24)
        self.right = _margin([strip.note for strip in rows], width * 0.34)
        items = [item for strip in rows for item in strip.items if item is not None]
        wanted = max(CELL_WIDTH, widest_text(items) * LARGEST_TEXT + 16)
        if any(strip.pointers for strip in rows):
            wanted = max(wanted, POINTED_WIDTH / max(1, length))
        cell_width = min(wanted, (width - self.left - self.right) / max(1, length))
        self.span = cell_width * max(1, length)
        self.width = self.left + self.span + self.right
        has_text = bool(Cells(items, cell_width, CELL_HEIGHT).text_size)

        gaps = sum(not strip.joined for strip in rows[1:])
        with_bars = sum(strip.bars for strip in rows)
        room = height - sum(strip.under for strip in rows) - ARC * with_bars
        tallest = min(CELL_HEIGHT, max(54, cell_width)) if has_text else TALLEST_BARS
        self.bars = min(TALLEST_BARS, room * 0.45 / with_bars) if with_bars and has_text else 0
        room -= self.bars * with_bars
        widest, share = (LINKS, 0.42) if any(strip.links for strip in rows) else (GAP, 0.25)
        self.gap = max(8, min(widest, room / len(rows) * share))
        self.height = max(LOWEST, min(tallest, (room - self.gap * gaps) / len(rows)))
        self.cells = Cells(items, cell_width, self.height)

    def picture(self) -> Picture:
        whole = Picture(self.width, 0)
        for number, strip in enumerate(self.rows):
            top = whole.height + self.gap if number and not strip.joined else whole.height
            if strip.bars:
                top += ARC + self.bars
            x, count = self.left + strip.start * self.cells.width, len(strip.items)
            box = Box(x, top, count * self.cells.width, self.height)
            above, whole.height = whole.height, box.bottom + strip.under
            if strip.hidden:
                continue
            whole.add(self._link(link, above, box.y) for link in strip.links)
            whole.add(self._over(strip, box) if strip.bars else ())
            whole.add(self.cells.marks(strip.items, strip.tones, box))
            if not number:
                whole.with_handle(Handle("items", [*map(value_of, strip.items)]), box)
            if not count:
                whole.add([Text("[ ]", x + self.span / 2, box.centre[1], LARGEST_TEXT, "muted")])
            whole.add(
                rectangle(self.cells.box(box, p), None, "depth1", self._ring) for p in strip.marked
            )
            if span := strip.ringed:
                left, width = self.cells.box(box, span.start).x, len(span) * self.cells.width
                whole.add([ring(Box(left, box.y, width, box.height))])
            whole.add(self._under(strip, box))
            room = self.height + self.gap + strip.under / 2
            if strip.name:
                name = _beside(strip.name, self.left, room)
                whole.put(name, self.left - 18 - name.width, box.centre[1] - name.height / 2)
            if strip.note:
                note = _beside(strip.note, self.right, room)
                whole.put(note, self.left + self.span + 18, box.centre[1] - note.height / 2)
        return whole

    @property
    def _ring(self) -> float:
        return min(7, self.cells.width / 4)

    def _link(self, link: Link, top: float, bottom: float) -> Mark:
        start, end = (self.left + (place + 0.5) * self.cells.width for place in link[:2])
        return line(
            [(start, top), (end, bottom)], INKS[link.tone], 5 if link.tone == "key" else 2.5
        )

    def _over(self, strip: Strip, box: Box) -> list[Mark]:
        """What stands over a strip: its bars, unless its cells are bars, its line and its arrow."""
        bars = Box(box.x, box.y - self.bars, box.width, self.bars - 12) if self.bars else box
        marks = self.cells.bars(strip.items, strip.tones, bars) if self.bars else []
        if strip.level is not None:
            y = bars.bottom - self.cells.reach(strip.level)[1] * bars.height
            y = max(bars.y - PAST_BARS, min(bars.bottom + PAST_BARS, y))
            marks += dashed((bars.x, y), (bars.right, y), "depth1")
        if strip.move and strip.move[0] != strip.move[1]:
            start, end = (self.cells.box(box, place).centre[0] for place in strip.move)
            top, foot = bars.y - ARC + 6, bars.y - 6
            tail, heads = (foot - 20, [end, start]) if strip.is_swap else (foot, [end])
            marks.append(line([(start, tail), (start, top), (end, top)], "depth1", 4))
            for x in heads:
                marks += arrow((x, top), (x, foot), "depth1", 4)
        return marks

    def _under(self, strip: Strip, box: Box) -> list[Mark]:
        marks: list[Mark] = []
        y, count = box.bottom, len(strip.items)

        def middle(place: float) -> float:
            return self.cells.box(box, place).centre[0]

        if strip.numbered:
            widest = text_width(str(strip.first_index + count))
            needed = (widest * SMALLEST_SIZE + 4) / self.cells.width
            every = next((n for n in (1, 2, 5, 10, 20) if n >= needed), 50)
            for place in range(0, count, every):
                number = str(strip.first_index + place + self.say.base)
                marks.append(Text(number, middle(place), y + 20, SMALLEST_SIZE, "muted"))
            y += NUMBERS
        marks += self._pointers(strip, box, y)
        return marks + self._names(strip, box, y + POINTERS if strip.pointers else y)

    def _pointers(self, strip: Strip, box: Box, y: float) -> list[Mark]:
        pointing: dict[int, list[str]] = defaultdict(list)
        for name, place in strip.pointers.items():
            if 0 <= place < len(strip.items):
                pointing[place].append(name)
        wanted = sorted(
            (self.cells.box(box, place).centre[0], ", ".join(names))
            for place, names in pointing.items()
        )
        marks: list[Mark] = [
            Polygon([(x, y + 2), (x - 11, y + 20), (x + 11, y + 20)], "ink") for x, _ in wanted
        ]
        labels = placed(wanted, self.width, POINTERS_APART)
        return marks + [Text(text, x, y + 40, size) for text, x, size in labels]

    def _names(self, strip: Strip, box: Box, y: float) -> list[Mark]:
        """The names of the parts. A bracket leads to each, since it may have had to move aside."""
        parts = [part for part in strip.parts if part.name and part.span]
        parts.sort(key=lambda part: part.span.start + part.span.stop)
        ends = [[self.cells.box(box, at).x for at in (p.span.start, p.span.stop)] for p in parts]
        wanted = [(sum(own) / 2, part.name) for part, own in zip(parts, ends, strict=True)]
        labels = placed(wanted, self.width, NAMES_APART)
        marks: list[Mark] = []
        for part, (left, right), (text, x, size) in zip(parts, ends, labels, strict=True):
            inset, colour = min(5, (right - left) / 4), _ink(part.tone)
            left, right = left + inset, right - inset
            bracket = [(left, y + 4), (left, y + 10), (right, y + 10), (right, y + 4)]
            leader = [(max(left, min(right, x)), y + 10), (x, y + 19)]
            marks += [line(bracket, colour, 2), line(leader, colour, 2)]
            marks.append(Text(text, x, y + 37, size, colour))
        return marks


def _ink(tone: Tone) -> Colour:
    return "muted" if tone in ("plain", "out") else INKS[tone]


def _margin(texts: Sequence[str], most: float) -> float:
    widest = max(map(text_width, texts)) * SIDE_TEXT
    return min(most, widest + 20) if widest else 0


def _beside(text: str, width: float, height: float) -> Picture:
    """A strip's name or note: on one line if it fits, else on two, and only then cut short."""
    for size in (SIDE_TEXT, 28, SMALLEST_SIZE):
        if (words := paragraph(text, width - 18, size, "muted")).height <= max(height, size * 1.4):
            return fit(words, width - 18)
    return paragraph(within(text, (width - 18) / size), width, size, "muted")
