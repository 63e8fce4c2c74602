"""A window of a table, at its place on the page. This is what a Drawing is asked to paint.

One drawing thus serves the answer, each step and each thumbnail.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from dnc_gallery.geometry import Array, Window
from dnc_gallery.grid import layers
from dnc_gallery.grid.blocks import overlay
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.walk import Block, called_blocks, finished_windows
from dnc_gallery.kinds.grid.splits import split_lines
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.parts.lattice import Lattice
from dnc_gallery.parts.squares import shades_of
from dnc_gallery.scene.marks import Box, Polygon

MOST_SAMPLED_CELLS = 2**30  # beyond this, samples share no work, and show only noise


class Patch(Lattice):
    """The cells of `window` in `grid`, which is the whole table at some moment, laid out in `box`.

    `values`, `filled` and `depths` have an entry for each of `rows` and `cols`.
    `brief` is set where there is room only for bare numbers.
    """

    def __init__(self, solved: Solved, grid: Grid, window: Window, box: Box) -> None:
        super().__init__(window, box)
        self.solved = solved
        self.grid = grid
        self.vast = window.area > MOST_SAMPLED_CELLS
        self.brief = False
        self.span = grid.span or (0, 0)  # that the shades cover; the painter may choose another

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
        return shades_of(self.values, self.span, steps)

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

    def blocks(self, smallest: float) -> Iterator[tuple[Block, int]]:
        """The calls in view, with their depths, down to those `smallest` long on the page."""
        return called_blocks(self.grid, lambda block, _: self.view.shows(block.window, smallest))

    def finished_boxes(self) -> Iterator[Box]:
        """The boxes of the larger blocks that are filled, found without reading a cell."""
        for window in finished_windows(self.grid, max(self.window.shape) // 16):
            if shown := window.overlap(self.window):
                yield self.box_of(shown)

    def splits(self, smallest_cells: int = 4) -> list[Polygon]:
        """The lines along which the rule divides the table, thicker for larger blocks."""
        return list(split_lines(self.view, Block.whole(self.grid), smallest_cells))
