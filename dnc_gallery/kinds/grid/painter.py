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
from dnc_gallery.parts.headings import HEADING_SIZE, headings_of, make_room
from dnc_gallery.parts.lattice import (
    LARGEST_CELL,
    MOST_SHAPES,
    SMALLEST_TEXT,
    TEXT_SHARE,
    Cells,
    aspect_for,
    cells_for,
    widest_label,
)
from dnc_gallery.parts.squares import as_table, fits_a_table
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Box, Text
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import Picture
from dnc_gallery.words.phrases import phrase


class Board(NamedTuple):
    """A painted table, and the patch that tells where its cells lie in the picture."""

    picture: Picture
    patch: Patch


class Painter:
    """Paints a solved problem's tables with its drawing, within the `window` that was asked for."""

    def __init__(self, drawing: Drawing, window: Window | None, labels: bool | None) -> None:
        self.drawing = drawing
        self.solved = drawing.solved
        self.say = drawing.say.unborrowed  # a borrowed drawing brings no lesson or steps with it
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
        """Paint a table within `width` and `height`, not counting its headings.

        With `grow`, it is as large as its labels need.
        """
        grid, window = grid or self.solved.grid, window or self.window
        if self.labels and grow and window.area > MOST_SHAPES:
            notify(phrase("views.notices.no-labels", limit=MOST_SHAPES))
        needed = self.labels or (not self.drawing.square_cells and window.area <= MOST_SHAPES / 4)

        def cells(ems: float, brief: bool = False) -> Cells:
            return cells_for(
                window,
                width,
                height,
                ems,
                self._aspect(window, ems, headings),
                largest=largest_cell,
                smallest_text=SMALLEST_TEXT / 3 if self.labels else self.smallest_text,
                grow=grow and needed,
            )._replace(brief=brief)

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
        return widest_label(texts)

    def _aspect(self, window: Window, ems: float, headings: bool) -> float:
        if self.drawing.square_cells or not ems:
            return 1
        heading = headings and self.drawing.column_heading(window.col + window.width - 1)
        share = 0.42 if self.smallest_text >= HEADING_SIZE else 0.36
        return max(aspect_for(ems), text_width(heading or "") * share + 0.2)

    def painted(self, grid: Grid, window: Window, cells: Cells, headings: bool = False) -> Board:
        """Paint a table with cells of exactly this size."""
        size = cells.width * window.width, cells.height * window.height
        patch = self.patch(grid, window, Box(0, 0, *size))
        picture = make_room(patch, self._headings(patch) if headings else ())
        patch.text_size, patch.brief = cells.text_size if patch.detailed else 0, cells.brief
        if not (self.solved.fills_grid or patch.text_size):  # shades alone must tell it all
            patch.span = self._shaded_range(patch, alone=True)
        if headings and self._is_plain_table(patch):
            table = as_table(patch, self.drawing.fills(patch), self.drawing.texts(patch))
            picture.put(table, patch.box.x, patch.box.y).add(patch.splits())
        else:
            picture.add(self.drawing.paint(patch))
        picture.add([patch.border()])
        if headings and patch.in_place:
            picture.with_handle(Handle("cells", window), patch.box)
            names = max(0, self.drawing.name_columns - window.col)
            picture.holding(patch.box.x + names * cells.width, patch.box.y)
        return Board(picture.add(self._headings(patch) if headings else ()), patch)

    def _is_plain_table(self, patch: Patch) -> bool:
        """Whether it is small and finished, and the plugin paints nothing of its own."""
        own, hooks = type(self.drawing), ("paint", "paint_cells", "paint_labels")
        is_plain = all(getattr(own, name) is getattr(Drawing, name) for name in hooks)
        return is_plain and patch.finished and fits_a_table(patch)

    def _headings(self, patch: Patch) -> list[Text]:
        """The headings, which are kept since every frame of a series has the same."""
        key = patch.window, patch.box, self.smallest_text
        if key not in self._known_headings:
            self._known_headings[key] = list(self.headings(patch))
        return self._known_headings[key]

    def headings(self, patch: Patch) -> Iterator[Text]:
        """The drawing's headings of the columns, or else the numbers of the columns and rows."""
        if patch.vast:
            return

        def name(place: int) -> str:
            return self.drawing.column_heading(place) or str(place + self.say.base)

        is_numbered = self.drawing.column_heading(patch.window.col) is None
        yield from headings_of(patch, name, is_numbered, self.smallest_text < HEADING_SIZE)
