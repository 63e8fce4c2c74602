"""A traced program's table as a picture: as tiles where the calls lay them, and else as cells."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from dnc_gallery.geometry import Array, Cell, Window
from dnc_gallery.parts.board import board
from dnc_gallery.parts.lattice import MOST_SHAPES, SMALLEST_TEXT, widest_label
from dnc_gallery.parts.miniatures import FILLED, is_empty
from dnc_gallery.parts.squares import Fills
from dnc_gallery.parts.tiles import by_depth
from dnc_gallery.parts.values import AT_FAULT, CHANGED, SIZE, cell_text
from dnc_gallery.record.arrays import Index, Region
from dnc_gallery.record.tables import Entries, TracedTable, tiles_of
from dnc_gallery.scene.marks import Blend, Box
from dnc_gallery.scene.picture import Picture, centred, column, fit, rectangle, row

# A cell that no call has filled is empty, or else holds something given, such as a wall or a clue.
# In a table that is only read, and is no map of a few kinds of cell, all cells are plain.
EMPTY, GIVEN, PLAIN, JUST_CHANGED, FIRST_SHADE = range(5)
MOST_KINDS_IN_A_MAP = 4
PALETTE = ["background", Blend("background", "outline", 0.4), "deepest", CHANGED, *FILLED]
GAP = 30
SMALLEST_SPLIT = 4  # of a larger board, only blocks of a quarter of its side or more are ruled


def window_of(region: Region) -> Window:
    rows, cols = region
    return Window(rows.start, cols.start, len(rows), len(cols))


class TablePictures:
    """Draws one table. A value has the same colour and a cell the same shape in every picture."""

    def __init__(self, table: TracedTable) -> None:
        self.table = table

    def at(
        self,
        time: int,
        width: float,
        height: float,
        *,
        block: Region | None = None,
        marked: Collection[Index] = (),
        changed: Collection[Index] = (),
        region: Region | None = None,
    ) -> Picture:
        """The part in use or a `region` at some time, with its indices, in the room given.

        The `block` is outlined, the cells that are `marked` are red, and those that have just
        `changed` are amber unless they are tiles.
        """
        table, region = self.table, region or self.table.region
        return self._drawn(
            region,
            table.cells(time, region),
            table.entries(time, region),
            changed,
            (width, height),
            block=block and window_of(block),
            marked=[Cell(*cell) for cell in marked],
            splits=[window for begun, window in self._splits if begun <= time],
        )

    def thumbnail(
        self,
        time: int,
        region: Region,
        side: float,
        smallest_text: float,
        changed: Collection[Index] = (),
    ) -> Picture:
        """A region with no indices, as high as `side` at most, on a ground of its own."""
        picture = self._drawn(
            region,
            self.table.cells(time, region),
            self.table.entries(time, region),
            changed,
            (side * max(1, min(2, len(region[1]) / len(region[0]))), side),
            headings=False,
            smallest_text=smallest_text,
        )
        ground = rectangle(Box(0, 0, picture.width, picture.height), "background")
        return Picture(picture.width, picture.height, [ground]).put(picture, 0, 0)

    def with_only(
        self,
        entries: Entries,
        changed: Collection[Index],
        blocks: Collection[Region],
        room: tuple[float, float],
        ringed: Region | None = None,
    ) -> Picture:
        """The table as it began, with only these entries put in, and lines round some blocks."""
        cells = self.table.first | {cell: entry.value for cell, entry in entries.items()}
        splits = list(map(window_of, blocks))
        region, block = self.table.region, ringed and window_of(ringed)
        return self._drawn(region, cells, entries, changed, room, splits=splits, block=block)

    def _drawn(
        self,
        region: Region,
        cells: Mapping[Index, Any],
        entries: Entries,
        changed: Collection[Index],
        room: tuple[float, float],
        smallest_text: float = SMALLEST_TEXT,
        **marks: Any,
    ) -> Picture:
        window = window_of(region)
        if self.table.lays_tiles:
            cells = self._without_waiting_cells(cells, entries)
            depths = {cell: entry.depth - self._depths.start for cell, entry in entries.items()}
            marks |= {
                "fills": by_depth(_as_array(depths, region), len(self._depths)),
                "tiles": _as_array(dict(_tile_numbers(entries)), region),
                "holes": [Cell(*self.table.hole)] if self.table.hole else [],
            }
        else:
            colours = {cell: self._colour(value, cell in entries) for cell, value in cells.items()}
            colours |= dict.fromkeys(changed, JUST_CHANGED)
            marks["fills"] = Fills(_as_array(colours, region), PALETTE)
        if marks.get("marked"):
            marks |= _reddened(marks, region)
        return board(
            _as_array(cells, region, object),
            *room,
            origin=window.corner,
            ems=self._ems,
            smallest_text=smallest_text,
            **marks,
        )

    def _without_waiting_cells(
        self, cells: Mapping[Index, Any], entries: Entries
    ) -> dict[Index, Any]:
        """A board's cells, less the hole and those that a tile has yet to cover."""
        table = self.table
        return {
            cell: value
            if cell in entries or (cell not in table.history and cell != table.hole)
            else None
            for cell, value in cells.items()
        }

    def _colour(self, value: Any, is_filled: bool) -> int:
        if is_filled:
            return self._shades.get(cell_text(value), FIRST_SHADE)
        if self._is_plain:
            return PLAIN
        return EMPTY if is_empty(value) else GIVEN

    @cached_property
    def _is_plain(self) -> bool:
        table = self.table
        return (
            not table.history and len({*map(cell_text, table.first.values())}) > MOST_KINDS_IN_A_MAP
        )

    @cached_property
    def _shades(self) -> dict[str, int]:
        """A shade for each value that the calls write, darker for the greater."""
        entries = (e for own in self.table.history.values() for e in own if not e.undoes)
        values = {cell_text(entry.value): entry.value for entry in entries}

        def order(text: str) -> tuple[float, str]:
            value = values[text]
            return value if type(value) in (int, float) else 0, text

        darkest, steps = len(PALETTE) - 1, max(1, len(values) - 1)
        return {
            text: darkest - rank * (len(FILLED) - 1) // steps
            for rank, text in enumerate(sorted(values, key=order, reverse=True))
        }

    @cached_property
    def _ems(self) -> float:
        """The width of the widest label that it ever has."""
        table = self.table
        if len(table.first) > MOST_SHAPES:
            return 0
        given = [value for value in table.first.values() if value is not None]
        if table.lays_tiles:
            given = []
        written = [entry.value for own in table.history.values() for entry in own]
        return widest_label({"", *map(cell_text, [*given, *written])})

    @cached_property
    def _depths(self) -> range:
        """The depths at which tiles are laid. A call that only starts the others is not counted."""
        root, entries = self.table.root, self.table.last.values()
        is_starter = all(entry.call.rule is not root.rule for entry in entries)
        return range(1 if is_starter else 0, max(entry.depth for entry in entries) + 1)

    @cached_property
    def _splits(self) -> list[tuple[int, Window]]:
        """The larger blocks of a table that is divided, each with the time when it was cut off."""
        table = self.table
        if not table.is_divided:
            return []
        least = max(SMALLEST_SPLIT, max(map(len, table.region)) // SMALLEST_SPLIT)
        return [
            (call.times[0], window_of(block))
            for call in table.blocks
            for child in call.children
            if (block := table.blocks[child]) and max(map(len, block)) >= least
        ]


def _reddened(marks: Mapping[str, Any], region: Region) -> dict[str, Any]:
    """The fills with the marked cells in red. Each is then a tile of its own."""
    numbers = _as_array({cell: n for n, cell in enumerate(marks["marked"], 1)}, region)
    indices, palette = marks["fills"]
    fills = Fills(np.where(numbers, len(palette), indices), [*palette, AT_FAULT])
    if "tiles" not in marks:
        return {"fills": fills}
    return {"fills": fills, "tiles": np.where(numbers, numbers + numbers.size, marks["tiles"])}


def _tile_numbers(entries: Entries) -> Iterator[tuple[Index, int]]:
    for number, tile in enumerate(tiles_of(entries), 1):
        yield from ((cell, number) for cell in tile)


def _as_array(values: Mapping[Index, Any], region: Region, dtype: type = int) -> Array:
    """The values of a region's cells. One that has none gets 0."""
    flat: Array = np.fromiter((values.get(cell, 0) for cell in product(*region)), dtype)
    return flat.reshape(window_of(region).shape)


def side_by_side(
    tables: Mapping[str, TablePictures],
    draw: Callable[[TablePictures, float, float], Picture],
    width: float,
    height: float,
) -> Picture:
    """Tables in a row, each drawn for its share of the room. Several have their names."""
    if len(tables) == 1:
        return draw(next(iter(tables.values())), width, height)
    columns = {name: len(one.table.region[1]) + 1 for name, one in tables.items()}
    pitch = (width - GAP * (len(tables) - 1)) / sum(columns.values())
    parts = []
    for name, one in tables.items():
        heading = fit(centred(name, SIZE), pitch * columns[name])
        picture = draw(one, pitch * columns[name], height - heading.height)
        parts.append(column([heading, picture], 0, 0.5))
    return row(parts, GAP, 0)
