"""The faults of a board, whatever its labels."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, Literal

import numpy as np

from dnc_chessboard.marking.causes import has_stale_counter
from dnc_chessboard.marking.labels import Labelled, cells_in
from dnc_chessboard.marking.patches import SIDES, cuts, is_flooded, odd_patches
from dnc_gallery import Array, Cell, Doubt, Fault, Shape, Window, Words
from dnc_gallery.toolkit import is_blank

Hole = Cell | Literal["none"] | None
CELLS_NAMED = 6
IMPOSSIBLE = "NO"  # a judge's answer for a board that has no covering


def faults_of(board: Array, say: Words, size: Shape | None, hole: Hole) -> Iterator[Fault]:
    if size and board.shape == (1, 1) and board[0, 0] == IMPOSSIBLE:
        yield from _of_a_refusal(say, size, hole)
    elif size and board.shape != size:
        yield Fault(say("faults.wrong-size", found=board.shape, size=size))
    else:
        yield from _of_a_board(Labelled(board), say, hole)


def _of_a_refusal(say: Words, size: Shape, hole: Hole) -> Iterator[Fault]:
    (short, long), cells = sorted(size), size[0] * size[1]
    is_holed = isinstance(hole, Cell) or (hole is None and cells % 3 == 1)
    if (cells - is_holed) % 3 or (short == 1 and long > 1) or (short == 3 and long % 2):
        return
    if is_holed and short in (2, 5) and size != (2, 2):
        yield Doubt(say("faults.unchecked-no"))
    else:
        yield Fault(say("faults.wrong-no", size=size))


def _of_a_board(labelled: Labelled, say: Words, due: Hole) -> Iterator[Fault]:
    board = labelled.board
    if isinstance(due, Cell) and Window(0, 0, *board.shape).holds(due):
        is_marked = is_blank(board[due]) or labelled.where(board[due]).sum() == 1
        if is_marked or _is_sound(labelled, say, due, in_doubt=True):
            yield from _given(labelled, say, due)
            return
    has_one = board.size % 3 == 1 or any(labelled.where(b).sum() == 1 for b in labelled.blanks)
    holes = labelled.likely_holes() if has_one else []
    sound = (cell for cell in holes if _is_sound(labelled, say, cell))
    hole = next(chain(sound, holes), None)
    if due is not None and (hole or "none") != due:
        found = say("faults.wrong-hole.found" if hole else "faults.wrong-hole.none-found", at=hole)
        wanted = say("faults.wrong-hole.none-set") if due == "none" else due
        message = say("faults.wrong-hole", found=found, hole=wanted)
        yield Fault(message, [hole] if hole else [])
    yield from _given(labelled, say, hole)


def _is_sound(labelled: Labelled, say: Words, hole: Cell, in_doubt: bool = False) -> bool:
    faults = islice(_given(labelled, say, hole), 3)
    return all(in_doubt and isinstance(fault, Doubt) for fault in faults)


def _given(labelled: Labelled, say: Words, hole: Cell | None) -> Iterator[Fault]:
    """The board's faults, if the hole is this cell."""
    board, covered = labelled.board, np.ones(labelled.board.shape, bool)
    if hole:
        covered[hole] = False
        yield from _of_the_mark(labelled, say, hole)
    for blank in labelled.blanks:
        if (mask := labelled.where(blank) & covered).any():
            meaning, cells = labelled.meaning(blank, hole), cells_in(mask)
            if meaning == "uncovered":
                covered &= ~mask
                yield Fault(say("faults.uncovered", cells=_named(say, cells), n=len(cells)), cells)
            elif meaning == "unsure":
                yield Doubt(say("faults.unclear-zeros", cells=_named(say, cells)), cells)
    told, has_large_patch = set(), False
    for patch in odd_patches(labelled.codes, covered):
        label, has_large_patch = board[patch[0]], True
        if label not in told and (fault := _of_a_patch(labelled, covered, say, patch)):
            told.add(label)
            yield fault
    if has_large_patch and not told and hole and len(board) > 4 and has_stale_counter(board, hole):
        same = next(odd_patches(labelled.codes, covered))
        message = say("faults.shared-number", cells=_named(say, same), n=str(board[same[0]]))
        yield Fault(message, same)


def _of_the_mark(labelled: Labelled, say: Words, hole: Cell) -> Iterator[Fault]:
    mark = labelled.board[hole]
    if is_blank(mark) or labelled.where(mark).sum() == 1:
        return
    alike = set(cells_in(labelled.where(mark), labelled.board.size))
    if any((hole.row + down, hole.col + right) in alike for down, right in SIDES):
        yield Fault(say("faults.hole-covered", n=str(mark), at=hole), [hole])
    elif not (mark in ("X", "x") and chr(ord(mark) - 1) in labelled.labels):  # a run of letters
        yield Doubt(say("faults.hole-marked-as-tile", n=str(mark), at=hole), [hole])


def _of_a_patch(labelled: Labelled, covered: Array, say: Words, patch: list[Cell]) -> Fault | None:
    label: Any = labelled.board[patch[0]]
    name, cells = str(label), _named(say, patch)
    if is_flooded(patch) or (len(patch) > 3 and len(patch) + 1 >= labelled.board.size):
        # Blocks of colour that have lost their colours look like this.
        kind = Fault if name.lstrip("-").isalnum() else Doubt
        return kind(say("faults.no-tiles", cells=cells, n=name), patch)
    ways = cuts(patch)
    if ways is None or len(ways) > 1:
        return Doubt(say("faults.unclear-patch", n=name, cells=cells), patch)
    if ways:
        return None
    every = cells_in(labelled.where(label) & covered, CELLS_NAMED)
    if len(every) == CELLS_NAMED:
        return Fault(say("faults.bad-patch", n=name, cells=cells), patch)
    cells = _named(say, every)
    if len(every) < 3:
        return Fault(say("faults.small-tile", n=name, cells=cells), every)
    marked = patch if len(patch) + 3 == len(every) else every  # the other three may be an L
    return Fault(say("faults.not-an-l", n=name, cells=cells), marked)


def _named(say: Words, cells: list[Cell]) -> str:
    if len(cells) <= CELLS_NAMED:
        return say.listed(cells)
    return say("faults.more-cells", cells=say(", ").join(map(say.value, cells[:CELLS_NAMED])))
