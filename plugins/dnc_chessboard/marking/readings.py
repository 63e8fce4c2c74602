"""The plausible readings of a printed covering, and which of them are clear."""

import re
from collections.abc import Iterator

import numpy as np

from dnc_chessboard.marking.faults import IMPOSSIBLE, Hole
from dnc_chessboard.marking.labels import Labelled
from dnc_chessboard.marking.patches import joins
from dnc_chessboard.marking.tile_lists import tile_lists
from dnc_gallery import Array, Reading, Shape, Words
from dnc_gallery.toolkit import Layout, Printout, is_blank, layouts, lists_in, not_offered


def readings(printout: Printout, say: Words, size: Shape | None, hole: Hole) -> Iterator[Reading]:
    for reading in _readings(printout, say, size, hole):
        if reading.tables and reading.tables[-1].shape == (2, 2) and not reading.left_over:
            reading = reading._replace(left_over=_if_by_chance(reading.tables[-1], printout, say))
        yield reading


def _if_by_chance(board: Array, printout: Printout, say: Words) -> str:
    """Why the smallest board may be no answer: a sentence can hold four such numbers or words."""
    if board.dtype != object:
        return not_offered(say, lists_in(printout, ()))
    has_words = any(re.search(r"[a-z]{2}|[\u4e00-\u9fff]", str(cell)) for cell in board.flat)
    if has_words and len(printout.filled) == 1 and not re.search(r"[0-9\[]", printout.text):
        return say("left-over.not-offered", n=printout.filled[0].number)
    return ""


def _readings(printout: Printout, say: Words, size: Shape | None, hole: Hole) -> Iterator[Reading]:
    lines = printout.filled
    if [line.text.strip().upper() for line in lines] == [IMPOSSIBLE]:
        yield _refusal(printout, say, size)
        return
    is_after_yes = bool(lines) and lines[0].text.strip().upper() == "YES"  # so any shape is due
    lists = list(tile_lists(printout, say, size, hole))
    yield from (reading for reading in lists if reading.is_clear)
    for layout in layouts(printout, say, [size] if size else []):
        if not layout.tables:
            yield layout.reading(layout.is_plain)
        elif (board := layout.tables[-1]).size > 1:
            layout = layout._replace(fits=layout.fits or (is_after_yes and not size))
            yield layout.reading(_is_clear(layout), _labelling(say, board))
            yield from _within_zeros(layout, say)
        elif printout.is_one_word and (size == (1, 1) or is_blank(board[0, 0])):
            yield layout.reading(size in (None, (1, 1)))
    yield from (reading for reading in lists if not reading.is_clear)


def _refusal(printout: Printout, say: Words, size: Shape | None) -> Reading:
    if size:
        return Reading([np.array([[IMPOSSIBLE]], object)], IMPOSSIBLE)
    how = say("read-as.unchecked-no")
    return Reading([], how, left_over="" if printout.case else say("left-over.no-board"))


def _is_clear(layout: Layout) -> bool:
    """Whether a layout is plainly a board.

    Numbers in rows of the right shape are a board. Anything else must look like one.
    """
    board = layout.tables[-1]
    if len({table.shape for table in layout.tables}) > 1:  # one of them may be a trace
        return False
    are_numbers = (
        board.dtype != object or 4 * sum(isinstance(c, str) for c in board.flat) <= board.size
    )
    if layout.fits and layout.is_plain and are_numbers:
        return True
    if min(board.shape) < 2 or not (layout.fits or layout.is_plain):
        return False
    up, down, left, right = joins(Labelled(board).codes, np.ones(board.shape, bool))
    return bool(3 * (up | down).mean() >= 1 and 3 * (left | right).mean() >= 1)


def _labelling(say: Words, board: Array) -> str:
    are_used_again = len(Labelled(board).labels) < board.size // 3
    return say(", ") + say("read-as.labels-used-again") if are_used_again else ""


def _within_zeros(layout: Layout, say: Words) -> Iterator[Reading]:
    """Read the board inside a border of zeros, since a program may print its whole array."""
    board = layout.tables[-1]
    inner = board[np.ix_((board != 0).any(axis=1), (board != 0).any(axis=0))]
    if len(layout.tables) == 1 and 1 < inner.size < board.size and len(inner) == inner.shape[1]:
        why = say("left-over.zeros")
        yield Reading([inner], say("read-as.table", size=inner.shape), False, why)
