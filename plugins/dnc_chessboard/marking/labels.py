"""What a board's labels mean: which is the hole's, and which stand for cells left uncovered."""

from functools import cached_property
from itertools import islice
from typing import Any, Literal

import numpy as np

from dnc_chessboard.marking.patches import cuts, facing, odd_patches
from dnc_gallery import Array, Cell
from dnc_gallery.toolkit import is_blank

Meaning = Literal["tile", "uncovered", "unsure"]
FACINGS = 4
MOST_TRIED = 50  # patches and cells, in looking for a hole that was not given
LARGEST_STUDIED = 2**16  # cells; the facings of a larger board's tiles are not looked into


def cells_in(mask: Array, most: int = 1000) -> list[Cell]:
    return [Cell(*divmod(place, mask.shape[1])) for place in np.flatnonzero(mask)[:most].tolist()]


def is_textbook(board: Array) -> bool:
    return len(board) == board.shape[1] and len(board).bit_count() == 1


class Labelled:
    """A board with `codes`, which are whole numbers, in place of its labels."""

    def __init__(self, board: Array) -> None:
        self.board, self.codes = board, board
        if board.dtype == object:
            numbers: dict[Any, int] = {}
            codes = [numbers.setdefault(label, len(numbers)) for label in board.flat]
            self.codes = np.reshape(codes, board.shape)

    @cached_property
    def labels(self) -> set[Any]:
        return set(
            self.board.flat if self.board.dtype == object else np.unique(self.board).tolist()
        )

    def where(self, label: Any) -> Array:
        found: Array = self.board == label
        return found

    @cached_property
    def blanks(self) -> list[Any]:
        """The labels that may stand for nothing, -1 before 0."""
        if self.board.dtype != object:
            return [label for label in (-1, 0) if self.where(label).any()]
        return sorted(filter(is_blank, self.labels), key=lambda label: (label == 0, str(label)))

    def likely_holes(self) -> list[Cell]:
        """The cells that may be the hole.

        Those are a blank that stands once; or else a cell whose label does, and then any blank.
        """
        blanks = [cells_in(self.where(label), 5) for label in self.blanks]
        if once := [cells[0] for cells in blanks if len(cells) == 1]:
            return once
        lone, among_others = [], []
        for patch in islice(odd_patches(self.codes, np.ones(self.board.shape, bool)), MOST_TRIED):
            label = self.board[patch[0]]
            if len(patch) == 1:
                lone.append((not is_blank(label), int(self.where(label).sum()), patch[0]))
            elif len(patch) % 3 == 1 and is_blank(label) and len(self.labels) <= FACINGS:
                among_others += patch[:MOST_TRIED]
        found = [cell for *_, cell in sorted(lone)[:1]] + among_others[:MOST_TRIED]
        return found + [cell for cells in blanks for cell in cells]

    def meaning(self, blank: Any, hole: Cell | None) -> Meaning:
        """What a blank label means, where it stands on other cells than the hole."""
        is_shared = hole is not None and self.board[hole] == blank
        if blank == 0:
            return _Zeros(self, hole, is_shared).meaning()
        if blank == -1:
            return "tile" if -2 in self.labels and not is_shared else "uncovered"
        signs = sum(not str(label).isalnum() for label in self.labels)
        is_among_signs = len(blank) == 1 and signs > 2 and 2 * signs > len(self.labels)
        return "tile" if is_among_signs and not is_shared else "uncovered"


class _Zeros:
    """Tells what 0 means on a board.

    0 is what an array starts with, but it is also where many programs start counting.
    """

    def __init__(self, labelled: Labelled, hole: Cell | None, is_shared: bool) -> None:
        self.board, self.codes, self.is_shared = labelled.board, labelled.codes, is_shared
        self.covered = np.ones(self.board.shape, bool)
        self.others = labelled.labels - {0}
        if hole:
            self.covered[hole] = False
            self.others -= {self.board[hole]}
        self.zeros = labelled.where(0) & self.covered
        self.count, self.tiles = int(self.zeros.sum()), self.board.size // 3

    def meaning(self) -> Meaning:
        if not self.others:
            return "tile" if self.tiles == 1 and not self.is_shared else "uncovered"
        is_numbered = len(self.others) >= self.tiles - self.count // 3
        if self.count % 3:
            is_colour = self.count > 3 and not is_numbered and len(self.others) < FACINGS
            return "tile" if is_colour else "uncovered"
        if self.tiles > FACINGS and self._labels_are_facings():
            return "tile"
        if is_numbered and self.count == 3:
            return self._as_a_number()
        if len(self.others) >= FACINGS and (is_numbered or self.is_shared):
            return "uncovered"
        if self.is_shared:
            return "uncovered" if is_numbered else "unsure"
        return "tile" if not is_numbered and (self.count > 3 or self.tiles <= 5) else "unsure"

    def _as_a_number(self) -> Meaning:
        if not all(isinstance(label, int) for label in self.others):
            return "uncovered"
        if min(self.others) >= 1 and max(self.others) == self.tiles:  # so one number is missing
            return "uncovered"
        if is_textbook(self.board):
            half = len(self.board) // 2
            centre = self.board[half - 1 : half + 1, half - 1 : half + 1].ravel().tolist()
            if centre.count(0) >= 3:
                return "tile"
            if centre.count(1) >= 3:  # so the count began at 1, unless the order is unusual
                return "uncovered" if self.is_shared else "unsure"
        return "unsure" if self.is_shared else "tile"

    def _labels_are_facings(self) -> bool:
        """Whether each label stands for one of the four ways that a tile can face."""
        if len(self.others) >= FACINGS or self.board.size > LARGEST_STUDIED:
            return False
        facings = {}
        for label in (0, *self.others):
            ways = cuts(cells_in((self.board == label) & self.covered, self.board.size))
            if not ways or len(ways) > 1:
                return False
            facings[label] = set(map(facing, ways[0]))
        every = [way for ways in facings.values() for way in ways]
        return len(every) == len(set(every)) == len(facings)
