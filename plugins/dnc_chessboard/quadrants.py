"""The four quadrants of a board, with the arithmetic that the rule needs of them."""

from typing import NamedTuple

from dnc_gallery import QUADRANTS, Cell

READING, HOLE_FIRST = "reading", "hole-first"


class Quadrant(NamedTuple):
    """A quarter of a board.

    `down` and `right` are 0 or 1. `tiles_before` is how many are laid before its own.
    """

    name: str
    side: int
    down: int
    right: int
    tiles_before: int

    def holds(self, cell: Cell) -> bool:
        return (cell.row // self.side, cell.col // self.side) == (self.down, self.right)

    @property
    def centre_cell(self) -> Cell:
        """The quadrant's cell that touches the centre of the board."""
        return Cell(self.side - 1 + self.down, self.side - 1 + self.right)

    def local(self, cell: Cell) -> Cell:
        """A cell of the board, counted from the quadrant's own top left."""
        return Cell(cell.row % self.side, cell.col % self.side)


def quadrants(size: int, hole: Cell, order: str) -> list[Quadrant]:
    half = size // 2
    tiles_in_each = half * half // 3
    return [
        Quadrant(name, half, down, right, 1 + place * tiles_in_each)
        for place, (name, (down, right)) in enumerate(in_order(order, hole, half))
    ]


def in_order(order: str, hole: Cell, half: int) -> list[tuple[str, Cell]]:
    """The quadrants in the order to cover them, which is all that differs between courses."""
    if order == HOLE_FIRST:
        holed = hole.row // half, hole.col // half
        return sorted(QUADRANTS.items(), key=lambda quadrant: quadrant[1] != holed)
    return [
        (name, QUADRANTS[name]) for name in (QUADRANTS if order == READING else order.split(","))
    ]
