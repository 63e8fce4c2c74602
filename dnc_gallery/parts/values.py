"""Pictures of single values: a list is a row of cells, a table a block of them, the rest text."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from dnc_gallery.grid.grid import Grid
from dnc_gallery.loading import on_first_use
from dnc_gallery.record.snapshots import Excerpt, Shown, is_row, linked, same, shape_of
from dnc_gallery.record.text import shortened, text_of
from dnc_gallery.scene.lettering import printable, text_width
from dnc_gallery.scene.marks import Blend, Box, Colour, On, Text
from dnc_gallery.scene.picture import Picture, centred, column, rectangle, row

with on_first_use(globals()):
    from dnc_gallery.parts.linked import structure_picture

SIZE, CELL = 30, 46
MOST_CELLS, WIDEST_ROW, LARGEST_TABLE = 20, 1300, 8
LONGEST_CELL, LONGEST_TEXT, DIGITS = 14, 36, 5
NO_CHARACTER = "\0"  # what an array of characters holds until it is written
GIVEN: Colour = "background"
RESULT: Colour = "block-a"
CHANGED: Colour = "block-b"
AT_FAULT: Colour = Blend("background", "highlight", 0.16)


def brief(kept: Any, longest: int = LONGEST_TEXT) -> str:
    """A value as text that is short enough for a figure."""
    return printable(text_of(kept, longest, DIGITS))


def _is_cut_in_its_names(item: Shown) -> bool:
    """Whether a cell would end as `Point(x=2, y=…` does, before it has shown the values."""
    is_long = len(item.text) > LONGEST_CELL and not linked(item)
    return is_long and re.match(r"\w+\(\w+=", item.text) is not None


def cell_text(item: Any) -> str:
    if isinstance(item, Shown) and item.fields and _is_cut_in_its_names(item):
        return brief(item.fields, LONGEST_CELL).replace(",)", ")")
    if type(item) is str and item == NO_CHARACTER:
        return ""
    is_word = isinstance(item, str) and item.strip()
    return shortened(printable(item), LONGEST_CELL) if is_word else brief(item, LONGEST_CELL)


def items_of(kept: Any) -> list[Any] | None:
    """The items of a list or an array that were kept, or None if it is neither."""
    if isinstance(kept, Grid) and kept.whole.area <= LARGEST_TABLE**2:
        kept = np.asarray(kept)
    if not is_row(kept) or (
        isinstance(kept, tuple) and (len(kept) < 4 or hasattr(kept, "_fields"))
    ):
        return None
    items = kept.items if isinstance(kept, Excerpt) else kept
    return list(items.tolist() if isinstance(items, np.ndarray) else items)


def is_drawn(kept: Any) -> bool:
    """Whether a value, or a part of it, is shown as cells or nodes, and not as text."""
    if type(kept) is tuple and len(kept) < 4:
        return any(type(part) is not tuple and is_drawn(part) for part in kept)
    return items_of(kept) is not None or linked(kept) is not None


def cell_width(texts: Sequence[str]) -> float:
    return max([CELL, *(text_width(text) * SIZE + 14 for text in texts)])


def cells(texts: Sequence[str], fills: Sequence[Colour], width: float | None = None) -> Picture:
    """One row of equal cells."""
    width = width or cell_width(texts)
    picture = Picture(width * len(texts), CELL)
    for place, fill in enumerate(fills):
        picture.add([rectangle(Box(place * width, 0, width, CELL), fill, "outline", 1.5)])
    return picture.add(
        Text(text, (place + 0.5) * width, CELL / 2, SIZE, On(fill))
        for place, (text, fill) in enumerate(zip(texts, fills, strict=True))
    )


def row_picture(
    items: Sequence[Any], fill: Colour, changed: Collection[int] = (), length: int | None = None
) -> Picture:
    """A list as a row of cells, less its middle if it is long.

    `length` is the whole row's, if `items` only begin it.
    """
    length = len(items) if length is None else length
    if not length:
        return centred("[ ]", SIZE, "ink")
    texts = [cell_text(item) for item in items]
    fills = [CHANGED if place in changed else fill for place in range(len(items))]
    room = min(MOST_CELLS, int(WIDEST_ROW / cell_width(texts)))
    if length == len(items) <= room:
        return cells(texts, fills)
    head, tail = min(3, room - 1), min(2, room - 4) if length == len(items) else 0
    kept = [*range(min(head, len(items))), None, *range(len(items) - max(0, tail), len(items))]
    shown = cells(
        ["…" if at is None else texts[at] for at in kept],
        [fill if at is None else fills[at] for at in kept],
    )
    return row([shown, centred(f"({length:,})", SIZE)], 10)


def table_picture(rows: list[list[Any]], fill: Colour, before: list[Any] | None = None) -> Picture:
    texts = [[cell_text(item) for item in items] for items in rows]
    width = cell_width([text for line in texts for text in line])
    earlier = before if before and shape_of(before) == shape_of(rows) else rows
    fills = [
        [fill if same(old, new) else CHANGED for old, new in zip(*pair, strict=True)]
        for pair in zip(earlier, rows, strict=True)
    ]
    return column([cells(*line, width) for line in zip(texts, fills, strict=True)], 0)


def changed_places(before: Sequence[Any], after: Sequence[Any]) -> set[int]:
    return {at for at, item in enumerate(after) if at >= len(before) or not same(before[at], item)}


def _forest_picture(items: Sequence[Any], fill: Colour) -> Picture | None:
    """A short list of chains or trees, side by side in brackets. None for any other list."""
    are_nodes = any(map(linked, items)) and all(item is None or linked(item) for item in items)
    if not are_nodes or len(items) > MOST_CELLS:
        return None
    pictures = row([value_picture(item, fill) for item in items], 30, 0)
    whole = row([centred("[", SIZE), pictures, centred("]", SIZE)], 6, 0)
    return whole if whole.width <= WIDEST_ROW else None


def value_picture(kept: Any, fill: Colour = GIVEN, before: Any = None) -> Picture:
    """Any value as a picture. The cells in which it differs from `before` stand out."""
    if structure := linked(kept):
        return structure_picture(structure, fill, CHANGED, linked(before))
    items = items_of(kept)
    if items is None:
        if is_drawn(kept):  # such as a sorted list with a count
            return row([value_picture(part, fill) for part in kept], 18)
        return centred(brief(kept), SIZE)
    if not isinstance(kept, Excerpt) and (forest := _forest_picture(items, fill)):
        return forest
    shape = shape_of(kept if isinstance(kept, Excerpt) else items)
    if len(shape) > 1 and (isinstance(kept, Excerpt) or min(shape) > 0):
        fits = len(shape) == 2 and max(shape) <= LARGEST_TABLE and not isinstance(kept, Excerpt)
        if fits and (drawn := table_picture(items, fill, items_of(before))).width <= WIDEST_ROW:
            return drawn
        return cells([" × ".join(f"{side:,}" for side in shape)], [fill])
    if isinstance(kept, Excerpt) and kept.start:
        return row_picture([], fill, length=shape[0])
    earlier = items_of(before)
    return row_picture(
        items, fill, () if earlier is None else changed_places(earlier, items), shape[0]
    )
