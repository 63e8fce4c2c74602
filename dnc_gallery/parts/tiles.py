"""Find the tiles in a table of numbers, and give them their outlines."""

from collections.abc import Iterator

import numpy as np

from dnc_gallery.geometry import Array
from dnc_gallery.grid.blocks import QUADRANTS
from dnc_gallery.scene.marks import Box, Colour, Polygon

# A tile's shape is named by the corner of its 2 × 2 square that it leaves out.
CORNERS = tuple(QUADRANTS.values())
SHAPE_FILLS: tuple[Colour, ...] = ("depth3", "depth2", "depth1", "deepest")
INSET = 0.06


def elbows(table: Array) -> Iterator[tuple[int, Array, Array]]:
    """For each shape, the rows and the columns of its tiles' elbows."""
    rows, cols = table.shape
    square = [table[down : rows - 1 + down, right : cols - 1 + right] for down, right in CORNERS]
    for shape, (down, right) in enumerate(CORNERS):
        one, two, three = (square[corner] for corner in range(4) if corner != shape)
        top, left = np.nonzero((one == two) & (two == three) & (one > 0))
        yield shape, top + 1 - down, left + 1 - right


def outline(square: Box, shape: int) -> list[tuple[float, float]]:
    """The L in a 2 × 2 square, drawn a little inside its cells."""
    down, right = CORNERS[shape]
    near, inner, far = INSET / 2, (1 - INSET) / 2, 1 - INSET / 2
    points = [(near, near), (far, near), (far, inner), (inner, inner), (inner, far), (near, far)]
    return [
        (
            square.x + square.width * (x if right else 1 - x),
            square.y + square.height * (y if down else 1 - y),
        )
        for x, y in points
    ]


def tile(square: Box, shape: int, fill: Colour, within: Box | None = None) -> Polygon:
    points = outline(square, shape)
    if within:
        left, top, right, bottom = within.x, within.y, within.right, within.bottom
        points = [(min(max(x, left), right), min(max(y, top), bottom)) for x, y in points]
    return Polygon(points, fill, "outline", min(1.4, square.width / 44))
