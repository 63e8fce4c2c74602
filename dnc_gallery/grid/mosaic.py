"""A large window as copies of a few small blocks, each with an offset added.

The system clears a fresh page of memory when it is first written, which leaves it in the cache.
Painting block by block walks down many pages and loses that, so a mosaic fills a few whole rows
at a time. Where the copies lie is worked out once for each shared node, and not for each copy.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery.geometry import Array, Turn, Window
from dnc_gallery.grid.nodes import Node, Placement

# The most cells in a block that has parts. A lattice is quickest when its blocks stay in the
# nearest caches. A patchwork makes a call for each piece.
LATTICE_CELLS, PATCHWORK_CELLS = 128 * 128, 256 * 256
FILLED_CELLS = 2**19  # in the rows that are filled at once: as int32, one huge page
# A mosaic pays only if its blocks are few beside the window, and so are its pieces and odd cells.
LEAST_REUSE, MOST_BLOCK_CELLS, MOST_NODES, CELLS_PER_ENTRY = 8, 2**21, 1000, 256

# The columns of a table of pieces. A piece shows its block from (ROW, COL) on, plus VALUE.
# A table of single cells has only the first three.
TOP, LEFT, VALUE, HEIGHT, WIDTH, BLOCK, ROW, COL = range(8)
Sampler = Callable[[Placement, range, range], tuple[Array, Array]]


class _DoesNotPay(Exception):
    """The window is better painted part by part."""


class _Layout(NamedTuple):
    """A table of pieces, and one of the cells placed over them, in the order of placing."""

    pieces: Array
    placed: Array


def _lowest(grid: Placement) -> int:
    return (grid.span or (0, 0))[0]


class _Planner:
    """Lays out windows. Values count from a grid's lowest, so that its copies share a layout."""

    def __init__(self, window: Window, block_cells: int) -> None:
        self.blocks: list[Placement] = []
        self._block_cells = block_cells
        self._numbers: dict[tuple[Node, Turn, int], int] = {}
        self._layouts: dict[tuple[Node, Turn, int, Window], _Layout] = {}
        self._cells_left = min(MOST_BLOCK_CELLS, window.area // LEAST_REUSE)
        self._most_entries = window.area // CELLS_PER_ENTRY

    def layout(self, grid: Placement, window: Window) -> _Layout:
        key = grid.node, grid.turn, grid.mul, window
        if key not in self._layouts:
            if len(self._layouts) > MOST_NODES:
                raise _DoesNotPay
            node = grid.node
            is_whole = grid.whole.area <= self._block_cells or node.edit or not node.parts
            self._layouts[key] = (self._of_block if is_whole else self._of_parts)(grid, window)
        return self._layouts[key]

    def _of_block(self, grid: Placement, window: Window) -> _Layout:
        key = grid.node, grid.turn, grid.mul
        if key not in self._numbers:
            self._cells_left -= grid.whole.area
            if self._cells_left < 0:
                raise _DoesNotPay
            self._numbers[key] = len(self.blocks)
            self.blocks.append(Placement(*key, grid.add - _lowest(grid)))
        piece = 0, 0, 0, *window.shape, self._numbers[key], *window.corner
        return _Layout(np.array([piece], np.int64), np.empty((0, 3), np.int64))

    def _of_parts(self, grid: Placement, window: Window) -> _Layout:
        pieces, placed, lowest = [], [], _lowest(grid)
        covered = entries = 0
        for room, inner in grid.node.parts:
            room = grid.turn.window(room, grid.node.shape)
            if seen := room.overlap(window):
                part = grid.applied_to(inner)
                layout = self.layout(part, seen.moved(-room.row, -room.col))
                covered += seen.area
                entries += len(layout.pieces) + len(layout.placed)
                if entries > self._most_entries:
                    raise _DoesNotPay
                shift = seen.row - window.row, seen.col - window.col, _lowest(part) - lowest
                move = np.array([*shift, 0, 0, 0, 0, 0], np.int64)
                pieces.append(layout.pieces + move)
                placed.append(layout.placed + move[:3])
        if covered != window.area:  # one part lies over another
            raise _DoesNotPay
        own = [
            (row - window.row, col - window.col, value - lowest)
            for (row, col), value in grid.placed.items()
            if window.holds((row, col))
        ]
        placed.append(np.array(own, np.int64).reshape(-1, 3))
        return _Layout(np.concatenate(pieces), np.concatenate(placed))


class _Lattice:
    """Pieces in rows and columns, with blocks of one shape, as when a rule halves evenly.

    One call gathers some rows of every piece across the window, and one more adds the offsets.
    """

    def __init__(self, pieces: Array, blocks: list[Array]) -> None:
        pieces = pieces.take(np.argsort((pieces[:, TOP] << 32) + pieces[:, LEFT]), axis=0)
        self._height, self._width = blocks[0].shape
        self._first_row, self._first_col = pieces[0, [ROW, COL]].tolist()
        across = np.count_nonzero(pieces[:, TOP] == 0)
        self._is_uncut = bool(np.all(pieces[:across, WIDTH] == self._width))
        self._block_rows = np.concatenate(blocks)
        self._starts = pieces[:, BLOCK].reshape(-1, across) * self._height
        self._offsets = pieces[:, VALUE].reshape(-1, across).astype(blocks[0].dtype)

    @staticmethod
    def fits(pieces: Array, blocks: list[Placement], window: Window) -> bool:
        """Whether blocks of one shape lie edge to edge, cut only by the window."""
        if len({block.shape for block in blocks}) > 1:
            return False
        axes = (TOP, ROW, HEIGHT), (LEFT, COL, WIDTH)
        for axis, side, end in zip(axes, blocks[0].shape, window.shape, strict=True):
            starts, skipped, lengths = (pieces[:, column] for column in axis)
            edges = starts - skipped
            uncut = np.minimum(edges + side, end) - np.maximum(edges, 0)
            if np.any((edges - edges[0]) % side) or np.any(lengths != uncut):
                return False
        return True

    def paint(self, top: int, out: Array) -> None:
        across, width = self._starts.shape[1], out.shape[1]
        most = max(1, FILLED_CELLS // width)
        cols = slice(self._first_col, self._first_col + width)
        while len(out):
            line, first = divmod(self._first_row + top, self._height)
            lined, out = out[: self._height - first], out[self._height - first :]
            sources = self._starts[line] + np.arange(first, first + len(lined))[:, None]
            offsets = self._offsets[line].repeat(self._width)[cols]
            for row in range(0, len(lined), most):
                band = lined[row : row + most]
                # Rows of whole blocks go straight into place. Others must be trimmed first.
                place = band.reshape(-1, across, self._width) if self._is_uncut else None
                # In its usual mode, `take` would make a second copy in case an index is wrong.
                rows = self._block_rows.take(sources[row : row + most], 0, place, "clip")
                np.add(rows.reshape(len(band), -1)[:, cols], offsets, out=band)
            top += len(lined)


class _Patchwork:
    """Pieces of any shapes. Each that crosses some rows is pasted by a call of its own."""

    def __init__(self, pieces: Array, blocks: list[Array]) -> None:
        self._pieces, self._blocks = pieces, blocks

    def paint(self, top: int, out: Array) -> None:
        most = max(1, FILLED_CELLS // out.shape[1])
        for start in range(0, len(out), most):
            band = out[start : start + most]
            pieces = _within(self._pieces, top + start, len(band))
            for at, left, offset, height, width, block, row, col in pieces.tolist():
                source = self._blocks[block][row : row + height, col : col + width]
                np.add(source, offset, out=band[at : at + height, left : left + width])


def _within(pieces: Array, top: int, height: int) -> Array:
    """The pieces as they show in some rows, counted from the first of those."""
    tops = pieces[:, TOP] - top
    cut, shown = pieces.copy(), tops.clip(0, height)
    cut[:, TOP] = shown
    cut[:, HEIGHT] = (tops + pieces[:, HEIGHT]).clip(0, height) - shown
    cut[:, ROW] += shown - tops
    return cut.compress(cut[:, HEIGHT] > 0, axis=0)


class Mosaic:
    """Paints any rows of one window: first its pieces, and then the single cells that differ."""

    def __init__(self, pieces: _Lattice | _Patchwork, cells: Array) -> None:
        self._pieces, self._cells = pieces, cells

    def paint(self, top: int, out: Array) -> None:
        """Fill `out` with the rows from `top` on, which counts from the top of the window."""
        self._pieces.paint(top, out)
        rows, cols, values = self._cells.T
        here = (top <= rows) & (rows < top + len(out))
        out[rows[here] - top, cols[here]] = values[here]  # of two at one place, the later stays


def _blank_cells(pieces: Array, blanks: list[Array], most: int) -> Array:
    """A table of the cells that their blocks leave blank. They are 0, whatever was added."""
    found = []
    for number, blank in enumerate(blanks):
        own = pieces.compress(pieces[:, BLOCK] == number, axis=0).T
        rows, cols = np.divmod(np.flatnonzero(blank)[:, None], blank.shape[1])
        most -= own.shape[1] * len(rows)
        if most < 0:
            raise _DoesNotPay
        down, across = rows - own[ROW], cols - own[COL]
        shown = (down >= 0) & (down < own[HEIGHT]) & (across >= 0) & (across < own[WIDTH])
        tops, lefts = (own[TOP] + down)[shown], (own[LEFT] + across)[shown]
        found.append(np.column_stack([tops, lefts, np.zeros_like(tops)]))
    return np.concatenate(found)


def mosaic_of(
    grid: Placement, window: Window, dtype: np.dtype[Any], sample: Sampler
) -> Mosaic | None:
    """The window as a mosaic, or None if it repeats too little. `sample` paints the blocks."""
    if dtype.kind != "i" or max(map(abs, grid.span or (0,))) >= 2**62:
        return None  # the difference of two values must fit the tables
    try:
        planner = _Planner(window, LATTICE_CELLS)
        pieces, placed = planner.layout(grid, window)
        is_lattice = _Lattice.fits(pieces, planner.blocks, window)
        if not is_lattice:
            planner = _Planner(window, PATCHWORK_CELLS)
            pieces, placed = planner.layout(grid, window)
        blocks, blanks = [], []
        for block in planner.blocks:
            values, blank = sample(block, block.whole.rows, block.whole.cols)
            # A value that wraps round here wraps back when its offset is added.
            blocks.append(values.astype(dtype, copy=False))
            blanks.append(blank)
        zeros = _blank_cells(pieces, blanks, window.area // CELLS_PER_ENTRY)
    except _DoesNotPay:
        return None
    pieces[:, VALUE] += _lowest(grid)
    placed[:, VALUE] += _lowest(grid)
    pieces[:, VALUE] = pieces[:, VALUE].astype(dtype)  # that of a blank piece may be anything
    arrangement = _Lattice if is_lattice else _Patchwork
    return Mosaic(arrangement(pieces, blocks), np.concatenate([zeros, placed]))
