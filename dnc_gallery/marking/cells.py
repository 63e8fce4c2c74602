"""The cells of a printed table: whole numbers as integers, and anything else as it is."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from dnc_gallery.geometry import Array
from dnc_gallery.reading import entries

# A run of more than 60 digits is no label, but labels that have run together.
_is_number = re.compile(r"(?!.*[0-9]{61})" + entries.pattern(2, may_end_in_point=True)).fullmatch
# What programs print for a cell that was never set, and for one that is left out on purpose.
_UNSET = {"", "none", "null", "nil", "undefined", "nan", "na", "empty", "空"}
_DOTS = {".", "_", "__", "-", "--", "–", "—", "?", "·"}
_LEFT_OUT = {"hole", "special", "missing", "特殊", "洞", "缺", "rest", "bye", "轮空", "休息", "休"}


def cell_of(word: str) -> Any:
    """A printed word as a label, so that 7, 07, 7.0 and 7.0e+00 are all the same one."""
    return entries.simplest(word) if _is_number(word) else word


def cells_of(words: Sequence[str]) -> Array:
    try:
        return np.array(words, np.int64)
    except (ValueError, OverflowError):
        return np.array([cell_of(word) for word in words], object)


def is_blank(cell: Any) -> bool:
    """Whether it may stand for a cell in which nothing was written."""
    return cell.lower() in _UNSET or cell in _DOTS if isinstance(cell, str) else cell in (0, -1)


def is_mark(word: str) -> bool:
    """Whether a word is a sign or a word that is no label, but may stand among labels."""
    return word.lower() in _UNSET or word.lower() in _LEFT_OUT or not re.search(r"[^\W_]", word)


def looks_like_cell(word: str) -> bool:
    is_letter = word.isascii() and len(word) == 1
    is_fraction = "/" in word and re.fullmatch(r"-?[0-9]+/[0-9]+", word)
    return bool(is_letter or _is_number(word) or is_fraction or is_mark(word))


def counts_up(cells: Array | Sequence[Any]) -> bool:
    """Whether the cells count up from 0, 1, a or A, as headings do."""
    if not len(cells) or cells[0] not in (0, 1, "a", "A"):
        return False
    places = [ord(c) if isinstance(c, str) and len(c) == 1 else c for c in cells]
    return all(not isinstance(b, str) and b == a + 1 for a, b in pairwise(places))
