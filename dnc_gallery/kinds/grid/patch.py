"""A window of a table, at its place on the page. This is what a Drawing is asked to paint."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np

from dnc_gallery.geometry import Array, Cell, Window
from dnc_gallery.grid import layers
from dnc_gallery.grid.blocks import overlay
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.walk import Block, called_blocks, finished_windows
from dnc_gallery.kinds.grid.splits import split_lines
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.parts.lattice import MOST_SAMPLES, MOST_SHAPES, SMALLEST_SHAPE, Viewport
from dnc_gallery.scene.marks import Box, Polygon
from dnc_gallery.scene.picture import line

MOST_SAMPLED_CELLS = 2**30  # beyond this, samples share no work, and show only noise


class Patch:
    """`grid` is the whole table at some moment, and `window` the part of it that fills `box`.

    `values`, `filled` and `depths` have an entry for each of `rows` and `cols`, which skip
    cells where there are more cells than pixels. `text_size` is 0 if labels are left out, and
    `brief` is set where there is room only for bare numbers.
    """

    def __init__(self, solved: Solved, grid: Grid, window: Window, box: Box) -> None:
        self.solved = solved
        self.grid = grid
        self.window = window
        self.box = box
        self.cell_width = box.width / window.width
        self.cell_height = box.height / window.height
        self.cell_side = min(self.cell_width, self.cell_height)
        self.detailed = self.cell_side >= SMALLEST_SHAPE and window.area <= MOST_SHAPES
        self.vast = window.area > MOST_SAMPLED_CELLS
        self.text_size = 0.0
        self.brief = False
        self.rows = _sampled(window.row, window.height, box.height)
        self.cols = _sampled(window.col, window.width, box.width)
        self.span = grid.span or (0, 0)  # that the shades cover; the painter may choose another

    @property
    def _view(self) -> Viewport:
        return Viewport(self.window, self.box)  # not kept, since the painter moves the box

    @property
    def in_place(self) -> bool:
        """Whether positions are those of the answer, and not of a sub-problem shown alone."""
        return self.grid.shape == self.solved.grid.shape

    @property
    def finished(self) -> bool:
        return self.grid is self.solved.grid

    @cached_property
    def _sample(self) -> tuple[Array, Array]:
        return self.solved.evaluator.sample(self.grid, self.rows, self.cols)

    @property
    def values(self) -> Array:
        return self._sample[0]

    @cached_property
    def filled(self) -> Array:
        return ~self._sample[1]

    @cached_property
    def depths(self) -> Array:
        """The depth of the call that wrote each cell."""
        depths = self.solved.depths if self.in_place else layers.depths(self.grid)
        return self.solved.evaluator.sample(depths, self.rows, self.cols)[0]

    def shades(self, steps: int) -> Array:
        """Each value as one of `steps` even steps from the least to the greatest."""
        low, high = self.span
        if self.values.dtype == object or max(abs(low), abs(high)) >= 2**40:
            scaled = (self.values.astype(object) - low) * (steps - 1) // max(1, high - low)
        else:
            scaled = (self.values.astype(np.int64) - low) * (steps - 1) // max(1, high - low)
        return np.asarray(scaled.clip(0, steps - 1), int)

    @cached_property
    def _bordered(self) -> Grid:
        rows, cols = self.grid.shape
        return overlay((rows + 2, cols + 2), Window(1, 1, rows, cols), self.grid)

    @cached_property
    def surrounded(self) -> Array:
        """Every value of the window, and one more cell on each side; 0 beyond the table."""
        row, col, height, width = self.window
        return self.solved.evaluator.window(self._bordered, Window(row, col, height + 2, width + 2))

    def neighbours(self, down: int, right: int) -> Array:
        """For each of `values`, the value one cell away; 0 beyond the table."""
        if self.rows.step == self.cols.step == 1:
            return self.surrounded[1 + down :, 1 + right :][: len(self.rows), : len(self.cols)]
        rows, cols = (
            range(places.start + 1 + by, places.stop + 1 + by, places.step)
            for places, by in ((self.rows, down), (self.cols, right))
        )
        return self.solved.evaluator.sample(self._bordered, rows, cols)[0]

    def x(self, col: int) -> float:
        """The left edge of a column."""
        return self.box.x + (col - self.window.col) * self.cell_width

    def y(self, row: int) -> float:
        """The top edge of a row."""
        return self.box.y + (row - self.window.row) * self.cell_height

    def box_of(self, window: Window) -> Box:
        return self._view.box_of(window)

    def cell_box(self, cell: Cell, at_least: float = 0) -> Box:
        """A cell's box. One that is too small to see can be enlarged, within the patch."""
        x, y, width, height = self.box_of(Window(*cell, 1, 1)).at_least(at_least)
        x = max(self.box.x, min(x, self.box.right - width))
        return Box(x, max(self.box.y, min(y, self.box.bottom - height)), width, height)

    def marker_box(self, cell: Cell) -> Box:
        """True to size among shapes, so that it hides no neighbour; enlarged on a bitmap."""
        return self.cell_box(cell, 0 if self.detailed else 1.2 * min(self.box[2:]) ** 0.5)

    def blocks(self, smallest: float) -> Iterator[tuple[Block, int]]:
        """The calls in view, with their depths, down to those `smallest` long on the page."""
        return called_blocks(self.grid, lambda block, _: self._view.shows(block.window, smallest))

    def finished_boxes(self) -> Iterator[Box]:
        """Roughly what is filled, found without reading a cell."""
        for window in finished_windows(self.grid, max(self.window.shape) // 16):
            if shown := window.overlap(self.window):
                yield self.box_of(shown)

    def splits(self, smallest_cells: int = 4) -> list[Polygon]:
        """The lines along which the rule divides the table, thicker for larger blocks."""
        return list(split_lines(self._view, Block.whole(self.grid), smallest_cells))

    def grid_lines(self) -> list[Polygon]:
        """A faint line between all cells."""
        ys, xs = tuple(map(self.y, self.rows[1:])), tuple(map(self.x, self.cols[1:]))
        return list(_ruled(self.box, xs, ys, min(1.5, self.cell_side / 14)))


@lru_cache(maxsize=4)  # every frame of a series has the same
def _ruled(box: Box, xs: tuple[float, ...], ys: tuple[float, ...], weight: float) -> list[Polygon]:
    across = [[(box.x, y), (box.right, y)] for y in ys]
    down = [[(x, box.y), (x, box.bottom)] for x in xs]
    return [line(ends, "grid", weight) for ends in across + down]


def _sampled(start: int, length: int, pixels: float) -> range:
    most = max(1, min(MOST_SAMPLES, int(2 * pixels)))
    # An odd step, since an even one would meet the same cell of every block.
    step = -(-length // most) | 1
    return range(start + (length - 1) % step // 2, start + length, step)
