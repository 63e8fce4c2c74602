"""The four ways to colour a board's tiles."""

from typing import Literal

import numpy as np

from dnc_gallery import Array, Colour, Fills, Patch, ramp, tiles

ColourBy = Literal["depth", "shape", "order", "three"]
ORDER_FILLS = ramp("depth1", "depth2", "depth3", "deepest", steps=96)
THREE_FILLS: tuple[Colour, ...] = ("deepest", "depth3", "depth2")


def fills_by(way: ColourBy, patch: Patch, depths: int) -> Fills:
    """The colour of each cell. `depths` is how many of the recursion's depths place a tile."""
    if way == "order":
        return Fills(patch.shades(len(ORDER_FILLS)), ORDER_FILLS)
    if way == "shape":
        return Fills(_shapes(patch), tiles.SHAPE_FILLS)
    depth = patch.depths
    if way == "three":
        rows, cols = (
            np.array([at >> 1 & 1 for at in places]) for places in (patch.rows, patch.cols)
        )
        return Fills(np.where(depth == depths - 1, rows[:, None] ^ cols, 2), THREE_FILLS)
    return tiles.by_depth(depth, depths)


def _shapes(patch: Patch) -> Array:
    around = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    same = {by: patch.neighbours(*by) == patch.values for by in around}
    shapes = np.zeros(patch.values.shape, int)
    for shape, missing in enumerate(tiles.CORNERS):
        cells = [corner for corner in tiles.CORNERS if corner != missing]
        for own in cells:
            one, two, three = (same[row - own.row, col - own.col] for row, col in cells)
            shapes[one & two & three] = shape
    return shapes
