"""Which arguments of a student's function give its block and its hole."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import islice, permutations, product
from typing import NamedTuple

from dnc_gallery.toolkit import Attempt, size_readings

At = tuple[int, ...]  # a row and a column
Numbers = Mapping[str, int]
SAMPLE, MOST_NUMBERS, LARGEST_POWER = 40, 9, 12


class Block(NamedTuple):
    top: int
    left: int
    side: int

    @property
    def region(self) -> tuple[range, range]:
        return range(self.top, self.top + self.side), range(self.left, self.left + self.side)

    @property
    def is_board(self) -> bool:
        return self.side > 0 and self.side.bit_count() == 1

    def holds(self, cell: At) -> bool:
        return all(at in side for at, side in zip(cell, self.region, strict=True))

    def nearest(self, cell: At) -> At:
        pairs = zip(cell, self.region, strict=True)
        return tuple(max(side.start, min(at, side.stop - 1)) for at, side in pairs)

    @property
    def quadrants(self) -> list[Block]:
        half = self.side // 2
        corners = product((0, half), repeat=2) if half else ()
        return [Block(self.top + down, self.left + right, half) for down, right in corners]

    @property
    def centre(self) -> list[At]:
        """The four cells in the middle, in the order of their quadrants."""
        half = self.side // 2
        steps = product((half - 1, half), repeat=2) if half else ()
        return [(self.top + down, self.left + right) for down, right in steps]

    def holes(self, hole: At) -> dict[Block, At]:
        """The cell that each quadrant must leave free: the hole, or one of the centre tile's."""
        pairs = zip(self.quadrants, self.centre, strict=True)
        return {quadrant: hole if quadrant.holds(hole) else cell for quadrant, cell in pairs}

    def tile(self, hole: At) -> list[At]:
        """The three cells of its centre tile."""
        return [cell for cell in self.holes(hole).values() if cell != hole]


class Position(NamedTuple):
    """The arguments that name a cell. They may count from 1, though the array does not."""

    row: str
    col: str
    base: int

    def of(self, numbers: Numbers) -> At:
        return numbers[self.row] - self.base, numbers[self.col] - self.base


class Reading(NamedTuple):
    corner: Position
    side: Callable[[Numbers], int]
    hole: Position | None = None

    def block(self, attempt: Attempt) -> Block:
        top, left = self.corner.of(attempt.numbers)
        return Block(top, left, self.side(attempt.numbers))


def reading_of(root: Attempt, board: str) -> Reading | None:
    """The reading by which most calls get a quadrant of their caller's block, and write mid-block.

    There is none unless half of them get one, and half of the writes are by calls that divide.
    """
    every = [attempt for attempt in root.everything() if attempt.function == root.function]
    names = [name for name in root.numbers if all(name in attempt.numbers for attempt in every)]
    # No right call is deeper than this, and a recursion that runs away must not outvote the rest.
    deepest = len(root.before.get(board, ())).bit_length() - 1
    calls = [*islice((one for one in every if one.calls and one.depth < deepest), SAMPLE)]
    pairs = [(one, child) for one in calls for child in one.calls if child.function == one.function]
    writers = dict.fromkeys(attempt for pair in pairs for attempt in pair)
    writes = [(attempt, cell) for attempt in writers for cell in attempt.written(board)]
    if not (pairs and writes) or len(names) > MOST_NUMBERS:
        return None

    def nesting(reading: Reading) -> float:
        nested = {
            (caller, block)
            for caller, child in pairs
            if (block := reading.block(child)) in reading.block(caller).quadrants
        }
        return len(nested) / len(pairs)

    def centring(reading: Reading) -> float:
        placed = [(reading.block(attempt), cell) for attempt, cell in writes]
        central = sum(cell in block.centre for block, cell in placed)
        return (central + sum(block.holds(cell) for block, cell in placed)) / 2 / len(writes)

    sides = size_readings(names, LARGEST_POWER)
    halving = [side for side in sides if _mostly_halves(side, root, pairs)]
    readings = [Reading(corner, side) for corner in _positions(names) for side in halving]
    fits = {r: (nested, centring(r)) for r in readings if (nested := nesting(r)) >= 0.5}
    best = max(fits, key=lambda reading: sum(fits[reading]), default=None)
    if best is None or 2 * sum(best.block(one).side > 1 for one, _ in writes) < len(writes):
        return None
    return best._replace(hole=_hole(best, root, names, pairs))


def hole_off_board(root: Attempt, reading: Reading) -> At | None:
    """The hole as the first call got it, if that is off the board and every call hands it down."""
    every = [attempt for attempt in root.everything() if attempt.function == root.function]
    names = [name for name in root.numbers if all(name in attempt.numbers for attempt in every)]
    pairs = [(one, child) for one in every for child in one.calls if child.function == one.function]

    def is_handed_down(hole: Position, caller: Attempt, child: Attempt) -> bool:
        block, given = reading.block(caller), hole.of(caller.numbers)
        nearest = block.nearest(given)
        due = block.holes(nearest).get(reading.block(child))
        return hole.of(child.numbers) == (given if due == nearest else due)

    for row, col in permutations([name for name in names if name not in reading.corner[:2]], 2):
        hole = Position(row, col, reading.corner.base)
        is_off = not reading.block(root).holds(hole.of(root.numbers))
        if is_off and pairs and all(is_handed_down(hole, *pair) for pair in pairs):
            return root.numbers[row], root.numbers[col]
    return None


def _positions(names: Sequence[str]) -> list[Position]:
    return [Position(row, col, base) for base in (0, 1) for row, col in permutations(names, 2)]


def _mostly_halves(
    side: Callable[[Numbers], int], root: Attempt, pairs: Sequence[tuple[Attempt, Attempt]]
) -> bool:
    halved = sum(side(caller.numbers) == 2 * side(child.numbers) for caller, child in pairs)
    return Block(0, 0, side(root.numbers)).is_board and 2 * halved >= len(pairs)


def _hole(
    reading: Reading, root: Attempt, names: Sequence[str], pairs: Sequence[tuple[Attempt, Attempt]]
) -> Position | None:
    """The arguments by which most calls are given the hole that their caller's implies."""

    def handed_down(hole: Position) -> int:
        return sum(
            reading.block(caller).holes(hole.of(caller.numbers)).get(reading.block(child))
            == hole.of(child.numbers)
            for caller, child in pairs
        )

    others = [name for name in names if name not in reading.corner[:2]]
    inside = [at for at in _positions(others) if reading.block(root).holds(at.of(root.numbers))]
    best = max(inside, key=handed_down, default=None)
    if best is None or 5 * handed_down(best) < len(pairs):
        return None
    # Some programs count the hole from the corner of the call's own block.
    within = (
        Block(0, 0, reading.side(one.numbers)).holds(best.of(one.numbers)) for _, one in pairs
    )
    return None if sum(within) > handed_down(best) + len(pairs) / 2 else best
