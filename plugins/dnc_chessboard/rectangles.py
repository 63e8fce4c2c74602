"""Any rectangle: which can be covered (Chu and Johnsonbaugh; Ash and Golomb), and how."""

from collections.abc import Iterator
from typing import NamedTuple

from dnc_gallery import Cell, Grid, Shape, blank, join, recurrence

REACH = 6  # a cut is sought this far from the middle
TILES_FROM_FIRST_CELL = (
    ((0, 0), (0, 1), (1, 0)),
    ((0, 0), (0, 1), (1, 1)),
    ((0, 0), (1, 0), (1, 1)),
    ((0, 0), (1, 0), (1, -1)),
)


class Board(NamedTuple):
    size: Shape
    hole: Cell | None

    @property
    def tiles(self) -> int:
        return self.size[0] * self.size[1] // 3

    @property
    def transposed(self) -> "Board":
        return Board(self.size[::-1], self.hole and Cell(self.hole.col, self.hole.row))


@recurrence(pure=True)
def cover_rectangle(size: Shape, hole: Cell | None) -> Grid:
    for first, corner, second in cuts(Board(size, hole)):
        if not obstacle(first) and not obstacle(second):
            one = cover_rectangle(*first)
            other = cover_rectangle(*second) + first.tiles
            return join({(0, 0): one, corner: other})
    # No cut works, so the board is at most 11 × 11.
    return join({(0, 0): blank(size)}, place=search(Board(size, hole)))


def obstacle(board: Board) -> str | None:
    """Why the board cannot be covered, or None if it can."""
    (short, long), hole = board if board.size[0] <= board.size[1] else board.transposed
    if (short * long - (hole is not None)) % 3:
        return "count"
    if short == 1:
        return "thin" if long > 1 else None
    if hole is None:
        return "three by odd" if 3 in (short, long) and short * long % 2 else None
    if short == 2:
        return "hole" if hole.col % 3 == 2 else None
    if short == long == 5:
        return "hole" if hole.row % 2 or hole.col % 2 else None
    return "hole" if short == 5 and hole in ((2, 1), (2, long - 2)) else None


def cuts(board: Board) -> Iterator[tuple[Board, tuple[int, int], Board]]:
    """Straight cuts near the middle, across the longer side first: two boards, and a corner."""
    rows, cols = board.size
    for upright in (True, False) if cols >= rows else (False, True):
        (height, width), hole = board if upright else board.transposed
        for shift in sorted(range(-REACH, REACH + 1), key=abs):
            if 0 < (at := width // 2 + shift) < width:
                left = Board((height, at), hole if hole and hole.col < at else None)
                moved = Cell(hole.row, hole.col - at) if hole and hole.col >= at else None
                right = Board((height, width - at), moved)
                yield (
                    (left, (0, at), right)
                    if upright
                    else (left.transposed, (at, 0), right.transposed)
                )


def search(board: Board) -> dict[Cell, int]:
    """Cover the first free cell in every way, remembering the dead ends."""
    rows, cols = board.size
    if cols > rows:  # short rows leave few ragged edges to remember
        return {Cell(col, row): n for (row, col), n in search(board.transposed).items()}
    dead_ends: set[frozenset[Cell]] = set()

    def extend(free: frozenset[Cell], number: int) -> dict[Cell, int] | None:
        if not free:
            return {}
        if free not in dead_ends:
            row, col = min(free)
            for offsets in TILES_FROM_FIRST_CELL:
                tile = [Cell(row + down, col + right) for down, right in offsets]
                rest = extend(free.difference(tile), number + 1) if free.issuperset(tile) else None
                if rest is not None:
                    return dict.fromkeys(tile, number) | rest
            dead_ends.add(free)
        return None

    every = (Cell(row, col) for row in range(rows) for col in range(cols))
    found = extend(frozenset(cell for cell in every if cell != board.hole), 1)
    if found is None:
        raise LookupError(f"no covering of {board}, though the theorems promise one")
    return found
