"""Turn a graph into numbers. One routine paints any window, part by part.

A large window that repeats itself is a mosaic instead, and that routine paints only its blocks.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery import limits
from dnc_gallery.depth import room_to_recurse
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.geometry import Array, Cell, Turn, Window
from dnc_gallery.grid.nodes import Node, Placement
from dnc_gallery.progress import tracked
from dnc_gallery.words.phrases import phrase

BLOCK_CELLS = 512 * 512  # a kept block and its target both fit in a processor's cache
KEPT_CELLS = 16 * 2**20
BAND_CELLS = 2**20
MOSAIC_CELLS = 2**22  # a smaller window is painted before a mosaic is laid out
THREADED_CELLS, STRIPE_ROWS, MOST_THREADS = 2**24, 512, 4
FEW_BLANKS = 8
INT32, INT64, OBJECT = np.dtype(np.int32), np.dtype(np.int64), np.dtype(object)

Painter = Callable[[int, Array], None]  # fills an array with a window's rows, from a given one on


def dtype_holding(*values: int) -> np.dtype[Any]:
    """The narrowest type for these values.

    It is at least int32, so that a user's `table @ table.T` does not overflow.
    """
    largest = max(map(abs, values), default=0)
    return INT32 if largest < 2**31 else INT64 if largest < 2**63 else OBJECT


def dtype_of(grid: Placement) -> np.dtype[Any]:
    return dtype_holding(*grid.span or ()) if grid.node.integral else OBJECT


def check_inside(grid: Placement, window: Window) -> None:
    if window.overlap(grid.whole) != window:
        rows, cols = grid.shape
        raise BadInput(
            phrase(
                "views.errors.window-outside",
                corner=window.corner,
                height=window.height,
                width=window.width,
                rows=rows,
                cols=cols,
                first=Cell(0, 0),
                good_height=min(rows, 16),
                good_width=min(cols, 16),
            )
        )


def check_size(window: Window) -> None:
    if window.area > limits.TABLE_CELLS or max(window.shape) > limits.TABLE_SIDE:
        raise TooLarge(
            phrase(
                "views.errors.table-too-large",
                height=window.height,
                width=window.width,
                cells=limits.TABLE_CELLS,
                side=limits.TABLE_SIDE,
                corner=window.corner,
                good_height=min(window.height, 16),
                good_width=min(window.width, 16),
            )
        )


class _Block(NamedTuple):
    values: Array
    blank: Array
    few_blanks: list[list[int]] | None


class Evaluator:
    """Paints grids, and keeps the small blocks that it meets more than once.

    Those fit a processor's cache; keeping larger ones would double the memory.
    For a grid that is known to repeat, `keeps_all` saves painting each block twice.
    """

    def __init__(self, keeps_all: bool = False) -> None:
        self._keeps_all = keeps_all
        self._blocks: dict[tuple[Node, Turn, int], _Block | None] = {}
        self._kept_cells = 0

    def window(self, grid: Placement, window: Window) -> Array:
        check_inside(grid, window)
        check_size(window)
        paint, out = self._painter(grid, window), np.empty(window.shape, dtype_of(grid))
        if window.area < THREADED_CELLS or out.dtype == OBJECT:
            paint(0, out)
        else:
            _paint_in_threads(paint, out)
        return out

    def bands(self, grid: Placement, window: Window) -> Iterator[Array]:
        """The window from top to bottom, a few rows at a time."""
        check_inside(grid, window)
        cells = BAND_CELLS // 16 if dtype_of(grid) == OBJECT else BAND_CELLS
        height = min(window.height, max(1, cells // window.width))
        check_size(window._replace(height=height))
        paint, tops = self._painter(grid, window), range(0, window.height, height)
        for top in tracked(tops, len(tops)):
            band = np.empty((min(height, window.height - top), window.width), dtype_of(grid))
            paint(top, band)
            yield band

    def _painter(self, grid: Placement, window: Window) -> Painter:
        if MOSAIC_CELLS <= window.area <= limits.TABLE_CELLS:
            from dnc_gallery.grid.mosaic import mosaic_of

            sample = Evaluator(keeps_all=True).sample
            with room_to_recurse():
                if mosaic := mosaic_of(grid, window, dtype_of(grid), sample):
                    return mosaic.paint

        def paint(top: int, out: Array) -> None:
            with room_to_recurse():
                self._paint(grid, window.rows[top : top + len(out)], window.cols, out, None)

        return paint

    def sample(self, grid: Placement, rows: range, cols: range) -> tuple[Array, Array]:
        """The values at the given rows and columns, and which of them are blank."""
        values = np.empty((len(rows), len(cols)), dtype_of(grid))
        blank = np.empty(values.shape, bool)
        self._paint(grid, rows, cols, values, blank)
        return values, blank

    def _paint(
        self, grid: Placement, rows: range, cols: range, out: Array, blank: Array | None
    ) -> None:
        node = grid.node
        if node.span is None or not (node.parts or node.formula):
            out[...] = 0 if node.span is None else node.span[0] * grid.mul + grid.add
            if blank is not None:
                blank[...] = node.span is None
        elif block := self._kept(grid):
            _paint_block(block, grid.add, rows, cols, out, blank)
        else:
            self._paint_afresh(grid, rows, cols, out, blank)

    def _kept(self, grid: Placement) -> _Block | None:
        rows, cols = grid.shape
        if rows * cols > BLOCK_CELLS:
            return None
        key = grid.node, grid.turn, grid.mul
        if key not in self._blocks and not self._keeps_all:
            self._blocks.setdefault(key)  # met once: most nodes of an unshared graph stop here
        elif self._blocks.get(key) is None and self._kept_cells < KEPT_CELLS:
            unshifted = Placement(*key)
            values = np.empty((rows, cols), dtype_of(unshifted))
            blank = np.empty((rows, cols), bool)
            self._paint_afresh(unshifted, range(rows), range(cols), values, blank)
            found = np.flatnonzero(blank)
            few = [list(divmod(at, cols)) for at in found[:FEW_BLANKS].tolist()]
            self._blocks[key] = _Block(values, blank, few if len(found) <= FEW_BLANKS else None)
            self._kept_cells += rows * cols
        return self._blocks.get(key)

    def _paint_afresh(
        self, grid: Placement, rows: range, cols: range, out: Array, blank: Array | None
    ) -> None:
        if not (grid.node.formula or grid.node.edit):
            self._paint_parts(grid, rows, cols, out, blank)
            return
        # A formula or an edit needs scratch arrays, so it works on a band at a time.
        height = max(1, BAND_CELLS // len(cols))
        for top in range(0, len(rows), height):
            band = slice(top, top + height)
            values, unfilled = self._computed(grid, rows[band], cols)
            if grid.mul != 1:
                wide = dtype_holding(grid.mul, *(end * grid.mul for end in grid.node.span or ()))
                values = values.astype(np.promote_types(values.dtype, wide)) * grid.mul
            _shift(values, grid.add, out[band])
            out[band][unfilled] = 0
            if blank is not None:
                blank[band] = unfilled

    def _computed(self, grid: Placement, rows: range, cols: range) -> tuple[Array, Array]:
        """Run a formula or an edit in the node's own orientation, then turn the outcome."""
        node, turn, upright = grid.node, grid.turn, Placement(grid.node)
        if turn.flip_rows:
            rows = _mirrored(rows, grid.shape[0])
        if turn.flip_cols:
            cols = _mirrored(cols, grid.shape[1])
        if turn.transposed:
            rows, cols = cols, rows
        values = np.empty((len(rows), len(cols)), dtype_of(upright))
        blank = np.zeros(values.shape, bool)
        # A formula may multiply two positions, which must not overflow.
        kind = INT64 if max(node.shape) < 2**31 else OBJECT
        row_numbers, col_numbers = np.array(rows, kind), np.array(cols, kind)
        if node.formula:
            values[...] = node.formula(row_numbers[:, None], col_numbers[None, :])
        if node.edit:
            self._paint_parts(upright, rows, cols, values, blank)
            node.edit.apply(values, blank, row_numbers, col_numbers)
        return turn.array(values), turn.array(blank)

    def _paint_parts(
        self, grid: Placement, rows: range, cols: range, out: Array, blank: Array | None
    ) -> None:
        node = grid.node
        for window, inner in node.parts:
            top, left, height, width = grid.turn.window(window, node.shape)
            if (down := _within(rows, top, height)) and (across := _within(cols, left, width)):
                target = down[0], across[0]
                self._paint(
                    grid.applied_to(inner),
                    down[1],
                    across[1],
                    out[target],
                    None if blank is None else blank[target],
                )
        if node.place:
            for (row, col), value in grid.placed.items():
                if row in rows and col in cols:
                    out[rows.index(row), cols.index(col)] = value
                    if blank is not None:
                        blank[rows.index(row), cols.index(col)] = False


def _paint_in_threads(paint: Painter, out: Array) -> None:
    """Paint stripes at once, since numpy frees the interpreter while it works.

    A formula gains most. A mosaic gains too, since each core clears its own fresh pages.
    """
    from concurrent.futures import ThreadPoolExecutor

    from dnc_gallery.cores import cores

    def stripe(top: int) -> None:
        paint(top, out[top : top + STRIPE_ROWS])

    if cores() == 1:
        paint(0, out)
        return
    stripe(0)  # alone, so that the blocks to keep are made once
    with ThreadPoolExecutor(min(MOST_THREADS, cores())) as pool:
        list(pool.map(stripe, range(STRIPE_ROWS, len(out), STRIPE_ROWS)))


def _within(wanted: range, start: int, length: int) -> tuple[slice, range] | None:
    """Which of the wanted positions fall in a part, and where they lie within it."""
    first = max(0, -((wanted.start - start) // wanted.step))
    stop = min(len(wanted), -((wanted.start - start - length) // wanted.step))
    if first >= stop:
        return None
    origin, step = wanted.start - start, wanted.step
    return slice(first, stop), range(origin + first * step, origin + stop * step, step)


def _mirrored(positions: range, side: int) -> range:
    return range(side - 1 - positions[-1], side - positions[0], positions.step)


def _shift(values: Array, offset: int, out: Array) -> None:
    if not offset:
        out[...] = values
        return
    if values.dtype == out.dtype and (out.dtype == OBJECT or abs(offset) < 2**31):
        np.add(values, offset, out=out)
        return
    wide = np.result_type(values.dtype, out.dtype, dtype_holding(offset))
    if wide == OBJECT:
        out[...] = values.astype(object) + offset
    else:
        np.add(values, offset, out=out, dtype=wide, casting="unsafe")


def _paint_block(
    block: _Block, offset: int, rows: range, cols: range, out: Array, blank: Array | None
) -> None:
    source = slice(rows.start, rows.stop, rows.step), slice(cols.start, cols.stop, cols.step)
    _shift(block.values[source], offset, out)
    if blank is not None:
        blank[...] = block.blank[source]
    if block.few_blanks is None:
        out[block.blank[source]] = 0
        return
    for row, col in block.few_blanks:
        if row in rows and col in cols:
            out[rows.index(row), cols.index(col)] = 0
