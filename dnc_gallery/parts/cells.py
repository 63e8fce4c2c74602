"""Items side by side: as cells while their text fits, and as bars when it does not."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal

from dnc_gallery.parts.values import cell_text
from dnc_gallery.record.items import Item
from dnc_gallery.record.text import text_of
from dnc_gallery.scene.lettering import isolated, text_width, within
from dnc_gallery.scene.marks import Box, Colour, Mark, On, Text, named
from dnc_gallery.scene.picture import SMALLEST_SIZE, Picture, column, label, rectangle, row, swatch

# The first part and the second; the one item that matters; settled; and out of play.
Tone = Literal["plain", "left", "right", "key", "done", "out"]
FILLS: dict[Tone, Colour] = {
    "plain": "background",
    "left": "block-a",
    "right": "block-b",
    "key": "depth1",
    "done": "grid",
    "out": "background",
}
INKS: dict[Tone, Colour] = {
    "plain": "outline",
    "left": "accent-a",
    "right": "accent-b",
    "key": "depth1",
    "done": "muted",
    "out": "grid",
}
LARGEST_TEXT = 42
SHORTEST_WORD = 3  # ems
TYPED_DIGITS, ROUNDED_DIGITS = 14, 10
NARROW = 12  # a bar this thin has no room for an outline


def value_of(item: Any) -> Any:
    return item.value if isinstance(item, Item) else item


def item_text(item: Any) -> str:
    """An item as a cell or a sentence shows it, without the noise that a sum of decimals has."""
    value = value_of(item)
    text = _decimal_text(value) if isinstance(value, float) else cell_text(value)
    signed = isolated(text) if isinstance(value, str) else text.replace("-", "−")
    return signed + (item.subscript if isinstance(item, Item) else "")


def _decimal_text(value: float) -> str:
    """A decimal as text. One that is short enough to have been typed keeps all its digits."""
    is_typed = float(f"{value:.{TYPED_DIGITS}g}") == value
    return text_of(value, digits=TYPED_DIGITS if is_typed else ROUNDED_DIGITS)


def items_text(items: Sequence[Any], most: int = 8, between: str = " ") -> str:
    texts = list(map(item_text, items[:most]))
    return between.join([*texts, "…"] if len(items) > most else texts)


def key_picture(meanings: Mapping[Tone, str]) -> Picture:
    """A legend of what each tone means."""
    return column([row([swatch(FILLS[t]), label(text)], 16) for t, text in meanings.items()], 14)


def widest_text(items: Iterable[Any]) -> float:
    """The width of the widest item's text, in ems."""
    return max((text_width(item_text(item)) for item in items), default=1)


class Cells:
    """Draws any of `items`, all at one size and on one scale."""

    def __init__(self, items: Sequence[Any], width: float, height: float) -> None:
        self._items, self.width = items, width
        room = width - min(14, width / 5.5)
        size = min(LARGEST_TEXT, max(SMALLEST_SIZE, height * 0.56), height)
        self._ems = room / SMALLEST_SIZE
        # A word can be known by how it begins, and a number cannot.
        may_shorten = self._ems >= SHORTEST_WORD and any(
            isinstance(value_of(item), str) for item in items[:1]
        )
        size = min(size, max(room / widest_text(items), SMALLEST_SIZE if may_shorten else 0))
        self.text_size = size if size >= SMALLEST_SIZE else 0

    @cached_property
    def _ordered(self) -> list[Any]:
        return sorted(set(map(value_of, self._items)))

    def reach(self, item: Any) -> tuple[float, float]:
        """Where its bar starts and ends, from 0 to 1. Words go by their place in the order.

        A value that is not among the items may end beyond those bounds.
        """
        value, ordered = value_of(item), self._ordered
        if isinstance(value, str):
            return 0, self._by_order(value)
        low, high = min(0, ordered[0]), max(0, ordered[-1])
        try:
            if 0 < high - ordered[0] < high / 2:  # from 0, all would look alike
                return 0, 0.15 + 0.85 * ((value - ordered[0]) / (high - ordered[0]))
            return -low / (high - low), (value - low) / (high - low)
        except ArithmeticError:  # all are 0, or beyond any float
            return 0, self._by_order(value)

    def _by_order(self, value: Any) -> float:
        """A value's height by its rank. One that is no item lies between its neighbours."""
        ordered = self._ordered
        return (bisect_left(ordered, value) + bisect_right(ordered, value) + 1) / 2 / len(ordered)

    def marks(self, items: Sequence[Any], tones: Sequence[Tone], box: Box) -> list[Mark]:
        """The cells of a row of items, or their bars. None leaves its place empty."""
        if not self.text_size:
            return self.bars(items, tones, box)
        marks: list[Mark] = []
        # Faint outlines go first, so that they cover no strong one.
        for place in sorted(range(len(items)), key=lambda place: tones[place] != "out"):
            if (item := items[place]) is not None:
                cell, tone = self.box(box, place), tones[place]
                fill, is_out, name = FILLS[tone], tone == "out", item_text(item)
                marks.append(named(rectangle(cell, fill, "grid" if is_out else "ink", 2), name))
                colour = "muted" if is_out else On(fill)
                marks.append(
                    named(Text(self._text(item), *cell.centre, self.text_size, colour), name)
                )
        return marks

    def _text(self, item: Any) -> str:
        text, subscript = item_text(item), item.subscript if isinstance(item, Item) else ""
        room = self._ems - text_width(subscript) + 1e-6
        return within(text.removesuffix(subscript), room) + subscript

    def bars(self, items: Sequence[Any], tones: Sequence[Tone], box: Box) -> list[Mark]:
        marks: list[Mark] = []
        for place, (item, tone) in enumerate(zip(items, tones, strict=True)):
            if item is not None:
                low, high = sorted(self.reach(item))
                gap, height = self.width * 0.14, max(2, (high - low) * box.height)
                top = min(box.bottom - high * box.height, box.bottom - height)
                bar = Box(self.box(box, place).x + gap, top, self.width - 2 * gap, height)
                look = (INKS[tone],) if self.width < NARROW else (FILLS[tone], INKS[tone], 1.5)
                marks.append(named(rectangle(bar, *look), item_text(item)))
        return marks

    def box(self, row: Box, place: float) -> Box:
        return Box(row.x + place * self.width, row.y, self.width, row.height)
