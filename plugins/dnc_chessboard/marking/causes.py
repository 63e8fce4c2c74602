"""Where a wrong board first goes wrong, and the usual slips that would explain it."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from dnc_chessboard.marking.labels import Labelled, is_textbook
from dnc_gallery import Array, Cell, Fault, Words
from dnc_gallery.toolkit import is_blank

LARGEST_REPLAYED = 64  # the side of a board on which a faulty program is replayed
# The quadrants in reading order, by columns, and round either way.
ORDERS = (0, 1, 2, 3), (0, 2, 1, 3), (0, 1, 3, 2), (0, 2, 3, 1)


class SubBoard(NamedTuple):
    """A square part of the board. `gap` is its hole, or the cell that an earlier tile covers."""

    top: int
    left: int
    side: int
    gap: Cell

    @property
    def cells(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.side), slice(self.left, self.left + self.side)

    def quadrants(self) -> list["SubBoard"]:
        half, found = self.side // 2, []
        for down, right in product((0, 1), repeat=2):
            top, left = self.top + down * half, self.left + right * half
            has_gap = 0 <= self.gap.row - top < half and 0 <= self.gap.col - left < half
            centre = Cell(self.top + half - 1 + down, self.left + half - 1 + right)
            found.append(SubBoard(top, left, half, self.gap if has_gap else centre))
        return found


def explanations(board: Array, faults: Sequence[Fault], say: Words, due: Any) -> Iterator[str]:
    faulty = np.zeros(board.shape, bool)
    for fault in faults:
        for cell in fault.cells:
            faulty[cell] = True
    if not faulty.any():
        return
    shown = next(iter(Labelled(board).likely_holes()), None)
    hole = due if isinstance(due, Cell) else shown
    cause = None
    if shown and hole and list(faults[0].cells) == [shown]:
        cause = _misplaced(say, shown, hole)
    if hole and is_textbook(board) and max(hole) < len(board):
        faulty[hole] = False
        parent, part = _first_wrong(faulty, SubBoard(0, 0, len(board), hole))
        if part.side < len(board):
            at, size = Cell(part.top, part.left), (part.side, part.side)
            yield say("causes.in-sub-board", size=size, at=at)
        else:
            yield say("causes.at-centre")
        cause = cause or _unvisited(say, board, parent, part)
        if not cause and has_stale_counter(board, hole):
            cause = say("causes.stale-counter")
    if cause:
        yield say("causes.likely", cause=cause)


def _misplaced(say: Words, shown: Cell, due: Cell) -> str | None:
    if shown != due and shown == (due.col, due.row):
        return say("causes.swapped")
    if shown == (due.row - 1, due.col - 1):
        return say("causes.counts-from-one")
    if shown == (due.row + 1, due.col + 1):
        return say("causes.counts-from-zero")
    return None


def _first_wrong(faulty: Array, board: SubBoard) -> tuple[SubBoard | None, SubBoard]:
    """The first call in reading order whose own tile has a faulty cell, and its caller."""
    parent = None
    while board.side > 2:
        parts = board.quadrants()
        if any(faulty[part.gap] for part in parts if part.gap != board.gap):
            break
        if not (wrong := [part for part in parts if faulty[part.cells].any()]):
            break
        parent, board = board, wrong[0]
    return parent, board


def _unvisited(say: Words, board: Array, parent: SubBoard | None, part: SubBoard) -> str | None:
    written = sum(not is_blank(label) for label in board[part.cells].flat)
    if parent is None or written > 1:
        return None
    name = say.each("corners")[parent.quadrants().index(part)]
    return say("causes.unvisited", name=name)


def has_stale_counter(board: Array, hole: Cell) -> bool:
    """Whether it is just what the textbook's program prints when it uses the counter itself."""
    covered = np.ones(board.shape, bool)
    covered[hole] = False
    numbers = board[covered]
    if not is_textbook(board) or not 2 < len(board) <= LARGEST_REPLAYED:
        return False
    if board.dtype == object and not all(isinstance(number, int) for number in numbers):
        return False
    if len(set(numbers.tolist())) not in range(board.size // 4, board.size // 3 + 1):
        return False  # each 2 × 2 sub-board would have a number of its own
    slips = product(ORDERS, (False, True), ("before", "after", "last"))
    replays = (_replayed(len(board), hole, *slip)[covered] for slip in slips)
    return any(len(set((numbers - replay).tolist())) == 1 for replay in replays)


def _replayed(side: int, hole: Cell, order: Sequence[int], is_hole_first: bool, when: str) -> Array:
    """The board of the textbook's program, with its slip of writing the counter itself.

    A centre cell is written "before" or "after" its own quadrant's call, or "last" of all.
    """
    numbers, counter = np.zeros((side, side), int), 0

    def cover(board: SubBoard) -> None:
        nonlocal counter
        counter += 1
        quadrants = board.quadrants()
        parts = [quadrants[place] for place in order]
        if is_hole_first:
            parts.sort(key=lambda part: part.gap != board.gap)
        centre = [part.gap for part in parts if part.gap != board.gap]
        for part in parts:
            if when == "before" and part.gap in centre:
                numbers[part.gap] = counter
            if part.side > 1:
                cover(part)
            if when == "after" and part.gap in centre:
                numbers[part.gap] = counter
        if when == "last":
            for cell in centre:
                numbers[cell] = counter

    cover(SubBoard(0, 0, side, hole))
    return numbers
