"""Paints a table as a board of cells, as large as its room and its labels allow."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from dnc_gallery.errors import notify
from dnc_gallery.geometry import Window
from dnc_gallery.grid.grid import Grid
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.grid.patch import MOST_SAMPLED_CELLS, Patch
from dnc_gallery.kinds.grid.tabular import as_table
from dnc_gallery.parts.lattice import (
    HEADING_SIZE,
    LARGEST_CELL,
    MOST_SHAPES,
    READABLE_CELL,
    SMALLEST_TEXT,
    TEXT_SHARE,
    Cells,
)
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Box, Text
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import Picture, rectangle
from dnc_gallery.words.phrases import phrase


class Board(NamedTuple):
    picture: Picture
    patch: Patch


class Painter:
    """`window` is the part of the table that the user asked for, by default all of it."""

    def __init__(self, drawing: Drawing, window: Window | None, labels: bool | None) -> None:
        self.drawing = drawing
        self.solved = drawing.solved
        self.say = drawing.say
        self._window = window
        self.labels = labels
        self.smallest_shape = 0.0
        self.smallest_text: float = SMALLEST_TEXT  # a smaller label is left out
        self.prefers_labels = False  # where they fit, even if the drawing usually has none
        self._known_headings: dict[tuple[Window, Box, float], list[Text]] = {}

    @property
    def window(self) -> Window:
        return self._window or self.solved.grid.whole

    @property
    def windowed(self) -> bool:
        return self._window is not None and self._window != self.solved.grid.whole

    def patch(self, grid: Grid, window: Window, box: Box) -> Patch:
        patch = Patch(self.solved, grid, window, box)
        patch.detailed &= patch.cell_side >= self.smallest_shape
        patch.span = self._shaded_range(patch)
        return patch

    def _shaded_range(self, patch: Patch, alone: bool = False) -> tuple[int, int]:
        """The values that the lightest and the darkest shade stand for."""
        if self.drawing.value_range:
            return self.drawing.value_range
        if alone or (self.solved.fills_grid and not patch.in_place):
            return patch.grid.span or (0, 0)
        if self.windowed and patch.in_place and self.window.area <= MOST_SAMPLED_CELLS:
            return self._window_span
        return self.solved.grid.span or (0, 0)

    @cached_property
    def _window_span(self) -> tuple[int, int]:
        values = Patch(self.solved, self.solved.grid, self.window, Box(0, 0, 256, 256)).values
        return int(values.min()), int(values.max())

    def board(
        self,
        grid: Grid | None = None,
        window: Window | None = None,
        width: float = 900,
        height: float = 900,
        *,
        headings: bool = True,
        grow: bool = False,
        largest_cell: float = LARGEST_CELL,
    ) -> Board:
        """A table within `width` and `height`, not counting its headings.

        With `grow`, it is as large as its labels need.
        """
        grid, window = grid or self.solved.grid, window or self.window
        if self.labels and grow and window.area > MOST_SHAPES:
            notify(phrase("views.notices.no-labels", limit=MOST_SHAPES))
        needed = self.labels or (not self.drawing.square_cells and window.area <= MOST_SHAPES / 4)

        def cells(ems: float, brief: bool = False) -> Cells:
            aspect = self._aspect(window, ems, headings)
            side = min(largest_cell, height / window.height, width / (window.width * aspect))
            if grow and needed and ems:
                side = max(side, READABLE_CELL, SMALLEST_TEXT * ems / (0.85 * aspect))
            text = min(side * TEXT_SHARE, side * aspect * 0.86 / ems) if ems else 0
            legible = text >= (SMALLEST_TEXT / 3 if self.labels else self.smallest_text)
            # A very thin table is stretched, so that it can be seen.
            size = max(side * aspect, 12 / window.width), max(side, 12 / window.height)
            return Cells(*size, text if legible else 0, brief)

        plain = cells(0)
        roomy = self.labels or (grow and needed) or plain.height * TEXT_SHARE >= SMALLEST_TEXT
        labelled = (cells(self._label_ems(grid, window, b), b) for b in (False, True) if roomy)
        chosen = next((option for option in labelled if option.text_size), plain)
        return self.painted(grid, window, chosen, headings)

    def _label_ems(self, grid: Grid, window: Window, brief: bool) -> float:
        """The width of the widest label, or 0 if there will be none."""
        wanted = (
            self.drawing.labelled or self.prefers_labels if self.labels is None else self.labels
        )
        if not wanted or window.area > MOST_SHAPES:
            return 0
        # The answer's labels too, so that cells keep their width from frame to frame.
        in_place = self.solved.fills_grid and grid.shape == self.solved.grid.shape
        shown = {grid, self.solved.grid} if in_place else {grid}
        texts: set[str] = set()
        for table in shown:
            patch = Patch(self.solved, table, window, Box(0, 0, window.width, window.height))
            patch.brief = brief
            texts.update(*self.drawing.texts(patch))
        return max(0.6, *map(text_width, texts))

    def _aspect(self, window: Window, ems: float, headings: bool) -> float:
        if self.drawing.square_cells or not ems:
            return 1
        heading = headings and self.drawing.column_heading(window.col + window.width - 1)
        share = 0.42 if self.smallest_text >= HEADING_SIZE else 0.36
        return max(1, ems * TEXT_SHARE + 0.3, text_width(heading or "") * share + 0.2)

    def painted(self, grid: Grid, window: Window, cells: Cells, headings: bool = False) -> Board:
        """A table with cells of exactly this size."""
        size = cells.width * window.width, cells.height * window.height
        patch = self.patch(grid, window, Box(0, 0, *size))
        left = top = right = 0.0
        if headings and (texts := self._headings(patch)):
            widths = [(text, text_width(text.text) * text.size) for text in texts]
            left = max(width / (1 + (t.anchor == "middle")) - t.x for t, width in widths)
            right = max(t.x + width / 2 * (t.anchor == "middle") for t, width in widths) - size[0]
            left, top, right = max(0, left), HEADING_SIZE * 1.7, max(0, right)
            patch.box = Box(left, top, *size)
        patch.text_size, patch.brief = cells.text_size if patch.detailed else 0, cells.brief
        if not (self.solved.fills_grid or patch.text_size):  # shades alone must tell it all
            patch.span = self._shaded_range(patch, alone=True)
        picture = Picture(left + size[0] + right, top + size[1])
        if table := headings and as_table(self.drawing, patch):
            picture.put(table, left, top).add(patch.splits())
        else:
            picture.add(self.drawing.paint(patch))
        picture.add([rectangle(patch.box, None, "ink", max(1, min(3, max(size) / 200)))])
        if headings and patch.in_place:
            picture.with_handle(Handle("cells", window), patch.box)
        return Board(picture.add(self._headings(patch) if headings else ()), patch)

    def _headings(self, patch: Patch) -> list[Text]:
        """Every frame of a series has the same."""
        key = patch.window, patch.box, self.smallest_text
        if key not in self._known_headings:
            self._known_headings[key] = list(self.headings(patch))
        return self._known_headings[key]

    def headings(self, patch: Patch) -> Iterator[Text]:
        """Over the columns and beside the rows; only every few, where all would not fit."""
        if patch.vast:
            return
        window, box = patch.window, patch.box
        numbered = self.drawing.column_heading(window.col) is None

        def heading(place: int) -> str:
            return self.drawing.column_heading(place) or str(place + self.say.base)

        ends = {window.col, window.col + window.width - 1}
        ems = max(text_width(heading(col)) for col in ends) + 0.5
        size = min(HEADING_SIZE, patch.cell_width / ems)
        size = size if size >= SMALLEST_TEXT - 2 else HEADING_SIZE - 4
        size = HEADING_SIZE if self.smallest_text >= HEADING_SIZE else size
        for col in _every(window.cols, size * ems / patch.cell_width):
            x = patch.x(col) + patch.cell_width / 2
            yield Text(heading(col), x, box.y - HEADING_SIZE * 0.85, size, "muted")
        if numbered:
            pitch = max(size * 1.3, patch.cell_side < SMALLEST_TEXT and size * ems)
            for row in _every(window.rows, min(pitch, size * 4) / patch.cell_height):
                y = patch.y(row) + patch.cell_height / 2
                yield Text(heading(row), box.x - size / 2, y, size, "muted", "end")


def _every(places: range, at_least: float) -> range:
    step = 1
    while step < at_least - 1e-9:
        step *= 2
    return places[::step]
