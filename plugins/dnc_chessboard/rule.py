"""The textbook rule, for a board whose side is a power of two."""

from dnc_chessboard.quadrants import HOLE_FIRST, READING, in_order, quadrants
from dnc_gallery import BLANK, Cell, Grid, quad, recurrence

__all__ = ["HOLE_FIRST", "READING", "cover", "in_order"]


@recurrence(pure=True)
def cover(size: int, hole: Cell, *, order: str) -> Grid:
    if size == 1:
        return BLANK
    tile, covered = [], {}
    for quadrant in quadrants(size, hole, order):
        if quadrant.holds(hole):
            gap = hole
        else:
            gap = quadrant.centre_cell
            tile.append(gap)  #: place
        part = cover(size // 2, quadrant.local(gap), order=order)
        covered[quadrant.name] = part + quadrant.tiles_before
    return quad(**covered, place=dict.fromkeys(tile, 1))
