"""The words that a rule is written in: cell, cells, formula, BLANK, quad and join."""

import math
from collections.abc import Mapping
from numbers import Number
from typing import Any

import numpy as np

from dnc_gallery.geometry import Cell, Shape, Window
from dnc_gallery.grid.grid import Grid, integer
from dnc_gallery.grid.nodes import NOTHING_PLACED, Formula, Node, Part
from dnc_gallery.words.phrases import phrase

Placed = Mapping[tuple[int, int], int] | Mapping[Cell, int]
QUADRANTS = {"tl": Cell(0, 0), "tr": Cell(0, 1), "bl": Cell(1, 0), "br": Cell(1, 1)}


def _checked(shape: Shape) -> Shape:
    rows, cols = integer(shape[0]), integer(shape[1])
    if rows < 1 or cols < 1:
        raise ValueError(phrase("rules.block.empty", shape=shape))
    return rows, cols


def cell(value: int, shape: Shape = (1, 1)) -> Grid:
    """A block with one value in every cell."""
    value = integer(value)
    return Grid(Node(_checked(shape), (value, value)))


def blank(shape: Shape = (1, 1)) -> Grid:
    """A block for an ancestor to fill. A cell that nobody fills is 0, whatever was added."""
    return Grid(Node(_checked(shape)))


BLANK = blank()


def cells(table: Any) -> Grid:
    """A block given cell by cell. A flat list is one row."""
    # Through Python objects, since numpy reads [1, 2**63] as floats.
    array = np.array(table, dtype=None if isinstance(table, np.ndarray) else object, ndmin=2)
    if array.ndim != 2 or not array.size:
        raise ValueError(phrase("rules.block.not-rows", shape=array.shape))
    integral = array.dtype.kind in "iu"
    if not integral:
        values = [value.item() if isinstance(value, np.generic) else value for value in array.flat]
        kinds = set(map(type, values))
        if not all(issubclass(kind, Number) and not issubclass(kind, complex) for kind in kinds):
            raise TypeError(phrase("rules.block.not-numbers"))
        integral = all(issubclass(kind, int) for kind in kinds)
        array = np.array([value + 0 if integral else value for value in values], object).reshape(
            array.shape
        )
    low, high = (int(end) if integral else math.floor(end) for end in (array.min(), array.max()))

    def lookup(rows: Any, cols: Any) -> Any:
        return array[rows, cols]

    span = low, high if integral else high + 1
    return Grid(Node((array.shape[0], array.shape[1]), span, lookup, integral=integral))


def formula(function: Formula, shape: Shape, *, largest: int, smallest: int = 0) -> Grid:
    """A block whose cells are `function(row, col)`, computed on arrays and only where asked."""
    return Grid(Node(_checked(shape), (integer(smallest), integer(largest)), function))


def quad(*, place: Placed | None = None, **quadrants: Grid) -> Grid:
    """Four quadrants tl, tr, bl and br, in the order to teach them. `place` fills their blanks."""
    if quadrants.keys() != QUADRANTS.keys():
        raise TypeError(
            phrase(
                "rules.block.quadrant-names",
                given=", ".join(quadrants) or phrase("rules.block.nothing"),
            )
        )
    top, left = _grid(quadrants["tl"]).shape
    bottom, right = _grid(quadrants["br"]).shape
    windows = {
        "tl": Window(0, 0, top, left),
        "tr": Window(0, left, top, right),
        "bl": Window(top, 0, bottom, left),
        "br": Window(top, left, bottom, right),
    }
    parts = []
    for name, grid in quadrants.items():
        window = windows[name]
        if _grid(grid).shape != window[2:]:
            raise ValueError(
                phrase("rules.block.quadrant-shape", name=name, shape=grid.shape, room=window.shape)
            )
        parts.append(Part(window, grid))
    return _joined((top + bottom, left + right), parts, place)


def join(
    blocks: Mapping[tuple[int, int], Grid] | Mapping[Cell, Grid], place: Placed | None = None
) -> Grid:
    """Blocks, keyed by their top left corners, that tile a rectangle."""
    parts = [
        Part(Window(integer(row), integer(col), *_grid(grid).shape), grid)
        for (row, col), grid in blocks.items()
    ]
    windows = sorted(part.window for part in parts)
    if not windows or any(window.row < 0 or window.col < 0 for window in windows):
        raise ValueError(phrase("rules.block.nothing-to-join"))
    for index, window in enumerate(windows):
        for other in windows[index + 1 :]:
            if other.row >= window.row + window.height:
                break
            if window.overlap(other):
                raise ValueError(phrase("rules.block.overlap", one=window[:2], other=other[:2]))
    rows = max(window.row + window.height for window in windows)
    cols = max(window.col + window.width for window in windows)
    if gap := rows * cols - sum(window.area for window in windows):
        raise ValueError(phrase("rules.block.gap", gap=gap, rows=rows, cols=cols))
    return _joined((rows, cols), parts, place)


def overlay(shape: Shape, window: Window, grid: Grid) -> Grid:
    """`grid` at `window`, on an otherwise blank table."""
    return Grid(
        Node.of_parts(shape, [Part(Window(0, 0, *shape), blank(shape)), Part(window, grid)])
    )


def _grid(value: object) -> Grid:
    if not isinstance(value, Grid):
        raise TypeError(phrase("rules.block.not-a-grid", value=repr(value)))
    return value


def _joined(shape: Shape, parts: list[Part], place: Placed | None) -> Grid:
    if not place:
        return Grid(Node.of_parts(shape, parts, NOTHING_PLACED))
    placed = {Cell(integer(at[0]), integer(at[1])): integer(value) for at, value in place.items()}
    for row, col in placed:
        if not (0 <= row < shape[0] and 0 <= col < shape[1]):
            raise ValueError(phrase("rules.block.place-outside", row=row, col=col, shape=shape))
    return Grid(Node.of_parts(shape, parts, placed))
