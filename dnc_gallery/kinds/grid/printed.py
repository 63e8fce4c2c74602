"""A table as aligned text: all of it, or a corner when it is too large to read."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import numpy as np

from dnc_gallery.geometry import Array, Cell, Window
from dnc_gallery.grid.grid import Grid
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.scene.lettering import columns, padded, printable
from dnc_gallery.scene.marks import Box
from dnc_gallery.scene.view import Line, Span, Table

READABLE_SIDE, READABLE_WINDOW, CORNER = 40, 256, 16


def printed(
    painter: Painter, grid: Grid, window: Window, given: Iterable[Cell] = ()
) -> Iterator[Line]:
    """A window of a table as lines. A cell that is `given`, such as a hole, is an X."""
    drawing, say = painter.drawing, painter.say
    shown = window
    if max(window.shape) > (READABLE_WINDOW if painter.windowed else READABLE_SIDE):
        shown = Window(*window.corner, min(window.height, CORNER), min(window.width, CORNER))
    patch = painter.patch(grid, shown, Box(0, 0, shown.width, shown.height))
    patch.text_size = 1
    rows = [[printable(text) or "." for text in row] for row in drawing.texts(patch)]
    for cell in filter(shown.holds, given):
        rows[cell.row - shown.row][cell.col - shown.col] = "X"
    headings = [drawing.column_heading(col) or "" for col in shown.cols]
    numbered = not any(headings) and shown != grid.whole
    if numbered:
        headings = [str(col + say.base) for col in shown.cols]
    widths = [max(map(columns, column)) for column in zip(headings, *rows, strict=True)]
    if not any(headings) or numbered:
        widths = [max(widths)] * len(widths)
    margin = len(str(shown.rows[-1] + say.base))

    if any(headings):
        cells = (f" {padded(text, width)} " for text, width in zip(headings, widths, strict=True))
        yield ((" " * (margin + 2) if numbered else "") + "".join(cells)).rstrip()
    fills = drawing.fills(patch)
    for down, texts in enumerate(rows):
        spans = [Span(f"{shown.row + down + say.base:>{margin}} |")] if numbered else []
        for across, text in enumerate(texts):
            coloured = patch.finished or patch.filled[down, across]
            fill = fills.at(down, across) if coloured else None
            spans.append(Span(f" {padded(text, widths[across])} ", fill))
        yield spans
    if shown != window:
        yield say(
            "grid.only-a-corner",
            shown=shown.shape,
            size=window.shape,
        )


def with_headings(drawing: Drawing, bands: Iterable[Array], window: Window) -> Table:
    """A table to export. Each cell is its label, or its number where the two are the same."""

    @cache
    def shown(value: Any) -> Any:
        text = drawing.cell_text(value) if value else drawing.unfilled_text()
        return value if text == str(value) else text

    header = [drawing.column_heading(col) or "" for col in window.cols[: 2**15]]
    return Table(map(np.frompyfunc(shown, 1, 1), bands), header)
