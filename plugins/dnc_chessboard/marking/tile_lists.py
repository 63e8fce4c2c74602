"""Answers that list their tiles or their cells, and print no board."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from dnc_chessboard.marking.patches import is_l
from dnc_gallery import Array, Cell, Fault, Reading, Shape, Words, limits
from dnc_gallery.toolkit import Printout

LINE_LENGTH, LONGEST_ECHO = 200, 3
NUMBERS_A_LINE = 2, 3, 4, 6, 7


def tile_lists(printout: Printout, say: Words, size: Shape | None, hole: Any) -> Iterator[Reading]:
    if any(len(line.text) > LINE_LENGTH for line in printout.lines):
        return
    lines = [(line, re.findall(r"-?[0-9]{1,9}", line.text)) for line in printout.filled]
    widths = Counter(len(numbers) for _, numbers in lines if len(numbers) in NUMBERS_A_LINE)
    if not widths:
        return
    width = max(widths, key=lambda width: width * widths[width])
    # A prompt may have as many numbers as a tile, but it has other words.
    forms = [(_form(line.text), line, numbers) for line, numbers in lines if len(numbers) == width]
    form = Counter(form for form, _, _ in reversed(forms)).most_common(1)[0][0]
    is_one_short = sum(words == form for words, _, _ in forms) == _count(size) - 1
    listed = [(line, numbers) for words, line, numbers in forms if words == form or is_one_short]
    if width == 3 and len(listed) > _count(size) and _is_input(listed[0][1], size, hole):
        del listed[0]
    first, last, used = listed[0][0].number, listed[-1][0].number, {id(line) for line, _ in listed}
    strays = (
        line.number
        for line, numbers in lines
        if id(line) not in used
        and (first < line.number < last or not _form(line.text))
        and len(numbers) > (LONGEST_ECHO if line.number < first else line.number > last)
    )
    left_over = "".join(say("left-over.stray-line", n=n) for n in islice(strays, 1))
    rows = np.array([numbers for _, numbers in listed], np.int64)
    for reading in _readings(rows, say, size):
        yield reading._replace(left_over=left_over)


def _form(text: str) -> str:
    return "".join(re.findall(r"[^\W\d]", text))


def _count(size: Shape | None) -> int:
    return size[0] * size[1] // 3 if size else 0


def _is_input(numbers: list[str], size: Shape | None, hole: Any) -> bool:
    if not size or not isinstance(hole, Cell):
        return False
    sides = size[0], size[0].bit_length() - 1
    inputs = [[side, hole.row + base, hole.col + base] for side in sides for base in (0, 1)]
    return list(map(int, numbers)) in inputs


def _readings(rows: Array, say: Words, size: Shape | None) -> Iterator[Reading]:
    count, width = rows.shape
    if width in (6, 7) or (width == 2 and count % 3 == 0):
        numbered = width == 7 and len(set(rows[:, 0].tolist())) < len(set(rows[:, -1].tolist()))
        tiles = (rows[:, :6] if numbered else rows[:, -6:]).reshape(-1, 3, 2)
        sample = [frozenset(map(Cell._make, tile)) for tile in tiles[:50].tolist()]
        if 2 * sum(map(is_l, sample)) >= len(sample):
            yield from _laid(tiles, say, size, (0, 1), say("read-as.three-cells"), True)
    if width in (3, 4) and 2 * np.isin(rows[:, -1], (1, 2, 3, 4)).sum() > count:
        elbows, corners = rows[:, -3:-1], rows[:, -1] - 1
        tiles = np.stack([elbows] * 3, axis=1)
        tiles[:, 1, 0] += corners // 2 * 2 - 1
        tiles[:, 2, 1] += np.where((corners >= 0) & (corners < 4), corners % 2 * 2 - 1, 0)
        # Other programs number the four shapes in other ways, so the judge's way must mostly fit.
        spread = len(np.unique(tiles.reshape(-1, 2), axis=0)) / (3 * count)
        is_due = abs(count - _count(size)) <= count // 3 if size else _side(count) is not None
        how = say("read-as.elbow-and-corner")
        if is_due and (not size or size[0] == size[1]):
            yield from _laid(tiles, say, size, (1,), how, width == 3 and spread > 0.85)
    if width == 3:
        yield from _cell_by_cell(rows, say, size)


def _side(tiles: int) -> int | None:
    side = math.isqrt(3 * tiles + 1)
    return side if side * side == 3 * tiles + 1 else None


def _laid(
    tiles: Array, say: Words, size: Shape | None, bases: tuple[int, ...], form: str, is_clear: bool
) -> Iterator[Reading]:
    """A reading for each way to count, the one that keeps most cells on the board first."""
    side = _side(len(tiles))
    shape = size or ((side, side) if side else tuple((np.ptp(tiles, axis=(0, 1)) + 1).tolist()))
    if math.prod(shape) > min(limits.JUDGE_CELLS, 100 + 6 * len(tiles) ** 2):
        return
    are_on: dict[int, Any] = {
        base: ((tiles >= base) & (tiles - base < shape)).all(axis=2) for base in bases
    }
    for base in sorted(bases, key=lambda base: -are_on[base].sum()):
        board, faults = np.zeros(shape, np.int64), []
        for number, tile in enumerate((tiles - base).tolist(), 1):
            for cell, is_on in zip(map(Cell._make, tile), are_on[base][number - 1], strict=True):
                if not is_on:
                    faults.append(Fault(say("faults.off-board", n=number, at=cell)))
                elif board[cell] not in (0, number):
                    both = {"one": int(board[cell]), "other": number, "at": cell}
                    faults.append(Fault(say("faults.overlap", **both), [cell]))
                else:
                    board[cell] = number
        if len(tiles) != board.size // 3:
            due = {"n": len(tiles), "due": board.size // 3}
            faults.append(Fault(say("faults.tile-count", **due)))
        how = say("read-as.tile-list", n=len(tiles), form=form, base=base)
        yield Reading([board], how, is_clear, faults=faults)


def _cell_by_cell(rows: Array, say: Words, size: Shape | None) -> Iterator[Reading]:
    """Read a board from lines that each give a row, a column and a label."""
    places = rows[:, :2] - rows[:, :2].min()
    shape = tuple((places.max(axis=0) + 1).tolist())
    are_distinct = len(np.unique(places, axis=0)) == len(rows)
    is_whole = are_distinct and 0 <= math.prod(shape) - len(rows) <= 1
    if is_whole and len(rows) > 2 and shape == (size or shape):
        board = np.zeros(shape, np.int64)
        board[tuple(places.T)] = rows[:, 2]
        yield Reading([board], say("read-as.cell-list"))
