"""Turn an answer that lists its tiles into a table of numbers."""

import math
import re

import numpy as np

from dnc_gallery import table_text

_TILE_LIST = r"\s*(?:[0-9]{1,5} +[0-9]{1,5} +[1-4] *(?:\n|\Z))++\s*"


def as_board(text: str) -> str:
    """A list of tiles, each an elbow from 1 and a missing corner, as its board.

    It cannot be mistaken for a board, since none of 3 by an odd number can be covered.
    """
    count = text.strip().count("\n") + 1
    side = math.isqrt(3 * count + 1)
    if side.bit_count() > 1 or side**2 != 3 * count + 1 or not re.fullmatch(_TILE_LIST, text):
        return text
    rows, cols, corners = np.array(text.split(), np.int32).reshape(-1, 3).T - 1
    board = np.zeros((side + 2, side + 2), np.int32)  # with a border for cells off the board
    for down, right in ((0, 0), (corners // 2 * 2 - 1, 0), (0, corners % 2 * 2 - 1)):
        at = (rows + down).clip(-1, side) + 1, (cols + right).clip(-1, side) + 1
        board[at] = np.arange(1, count + 1)
    return b"".join(table_text(board[1:-1, 1:-1])).decode()
