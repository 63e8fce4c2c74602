"""The textbook rule, for a board whose side is a power of two."""

from dnc_gallery import BLANK, QUADRANTS, Cell, Grid, quad, recurrence

READING, HOLE_FIRST = "reading", "hole-first"


@recurrence
def cover(size: int, hole: Cell, *, order: str) -> Grid:
    if size == 1:
        return BLANK
    half = size // 2
    tile, quadrants, last = {}, {}, 1
    for name, (down, right) in in_order(order, hole, half):
        gap = hole
        if (hole.row // half, hole.col // half) != (down, right):
            gap = Cell(half - 1 + down, half - 1 + right)
            tile[gap] = 1
        inner = Cell(gap.row % half, gap.col % half)
        quadrants[name] = cover(half, inner, order=order) + last
        last += half * half // 3
    return quad(**quadrants, place=tile)


def in_order(order: str, hole: Cell, half: int) -> list[tuple[str, Cell]]:
    """Courses differ only in this: which quadrant comes first."""
    if order == HOLE_FIRST:
        holed = hole.row // half, hole.col // half
        return sorted(QUADRANTS.items(), key=lambda quadrant: quadrant[1] != holed)
    return [
        (name, QUADRANTS[name]) for name in (QUADRANTS if order == READING else order.split(","))
    ]
