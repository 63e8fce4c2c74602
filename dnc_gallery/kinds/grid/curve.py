"""A drawing for any table that numbers its cells along a path."""

from itertools import groupby

import numpy as np

from dnc_gallery.geometry import Cell, Window
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.grid.patch import Patch
from dnc_gallery.scene.marks import Mark
from dnc_gallery.scene.picture import SMALLEST_SIZE, disc, line
from dnc_gallery.scene.themes import ramp


class CurveDrawing(Drawing):
    """Draws a line from each number to the next, changing colour as it goes."""

    square_cells = True
    labelled = False
    grows_in_place = False
    shades = ramp("depth2", "between1", "depth3", "depth1", steps=48)

    def summary(self) -> str:
        rows, cols = self.solved.grid.shape
        return self.say("grid.path", n=rows * cols)

    def paint(self, patch: Patch) -> list[Mark]:
        if not patch.detailed:
            return self.paint_cells(patch) + self._course(patch)
        fills, side = self.fills(patch), patch.cell_side
        marks: list[Mark] = [*patch.grid_lines()] if side > 20 else []
        places = np.argwhere(patch.filled)[np.argsort(patch.values[patch.filled])].tolist()
        numbers = [patch.values[row, col] for row, col in places]
        colours = [fills.at(*place) for place in places]
        points = [patch.cell_box(Cell(patch.rows[r], patch.cols[c])).centre for r, c in places]
        weight = min(14, side / 5)
        links = range(1, len(places))
        # A window or an unfinished table breaks the path.
        for colour, run in groupby(
            links, lambda at: colours[at] if numbers[at] == numbers[at - 1] + 1 else None
        ):
            if colour and (steps := list(run)):
                marks.append(line(points[steps[0] - 1 : steps[-1] + 1], colour, weight))
        dotted = range(len(places)) if patch.text_size else sorted({0, len(places) - 1})
        radius = side * 0.4 if patch.text_size else weight * 1.3
        marks += [disc(points[at], radius, colours[at]) for at in dotted if places]
        patch.text_size = max(0.8 * patch.text_size, min(patch.text_size, SMALLEST_SIZE))
        return marks + self.paint_labels(patch)

    def _course(self, patch: Patch) -> list[Mark]:
        """A line to lay over a bitmap, through the visible blocks in the path's order."""
        row, col, side, width = patch.window
        if side != width or side.bit_count() > 1 or row % side or col % side:
            return []
        blocks = min(4 if patch.vast else 32, 1 << int(patch.box.width / 32).bit_length())
        step = max(1, side // blocks)
        rows, cols = patch.window.rows[::step], patch.window.cols[::step]
        values, blank = self.solved.evaluator.sample(patch.grid, rows, cols)
        order = np.argwhere(~blank)[np.argsort(values[~blank])].tolist()
        points = [patch.box_of(Window(rows[r], cols[c], step, step)).centre for r, c in order]
        colour = "depth2" if patch.vast else "background"
        return (
            [line(points, colour, min(5, patch.box.width / blocks / 6))] if len(points) > 1 else []
        )
