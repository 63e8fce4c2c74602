"""Numbers, sizes, cells and windows, as people type them or as Python values."""

import math
import operator
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted
from dnc_gallery.geometry import Cell, Shape, Window

_INTEGER = re.compile(r"([-+]?)([0-9]+)(?:\^([0-9]+))?([-+][0-9]+)?")
_SUPERSCRIPT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_LONGEST = 200


def _plain(text: str) -> str:
    """Full-width forms as ASCII, and every way to write a power as `2^k`."""
    text = unicodedata.normalize("NFKC", _SUPERSCRIPT.sub(r"^\g<0>", text))
    return re.sub(r" ?(\^|\*\*) ?", "^", " ".join(text.replace("−", "-").split()))


def _too_large(value: Any) -> TooLarge:
    most = f"2^{limits.SIDE.bit_length() - 1}"
    return TooLarge(f"{quoted(value)} is over the limit of {most}; try a smaller number.")


def parse_integer(value: Any) -> int:
    """12, 2^60, 10^18 or 2^60-1."""
    if not isinstance(value, str):
        if (
            isinstance(value, bool)
            or not hasattr(value, "__index__")
            or getattr(value, "shape", None)
        ):
            raise BadInput(f"{quoted(value)} is not a whole number; give one such as 8.")
        number = operator.index(value)
    elif found := _INTEGER.fullmatch(_plain(value)):
        if len(found[0]) > _LONGEST or (found[3] and int(found[3]) > _LONGEST):
            raise _too_large(value)
        number = int(found[2]) ** int(found[3] or 1) * (-1 if found[1] == "-" else 1)
        number += int(found[4] or 0)
    else:
        raise BadInput(f'{quoted(value)} is not a whole number; write one such as 8 or "2^10".')
    if abs(number) > limits.SIDE:
        raise _too_large(value)
    return number


def parse_real(value: Any) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise BadInput(f"{quoted(value)} is not a number; write one such as 1.5.")
    return number


def _at_least(least: int, value: Any) -> int:
    if (number := parse_integer(value)) < least:
        raise BadInput(f"{number} is too small; give {least} or more.")
    return number


def parse_count(value: Any) -> int:
    return _at_least(0, value)


def parse_size(value: Any) -> int:
    return _at_least(1, value)


def parse_power_of_two(value: Any) -> int:
    if (size := parse_size(value)).bit_count() > 1:
        below = 1 << (size.bit_length() - 1)
        raise BadInput(f"{size} is not a power of two; try {below} or {2 * below}.")
    return size


def _items(value: Any, count: int, separators: str, form: str) -> list[Any]:
    if isinstance(value, str):
        items: list[Any] = re.split(separators, _plain(value).strip("()[] "))
    else:
        items = (
            list(value)
            if isinstance(value, Iterable) and getattr(value, "shape", None) != ()
            else []
        )
    if len(items) != count:
        raise BadInput(f"{quoted(value)} is not {form}.")
    return items


def parse_shape(value: Any) -> Shape:
    """A side, or rows and columns such as 10x13."""
    times = r" ?[xX×*✕] ?"
    if not (
        re.search(times, _plain(value)) if isinstance(value, str) else hasattr(value, "__len__")
    ):
        return parse_size(value), parse_size(value)
    rows, cols = map(parse_size, _items(value, 2, times, "a size; write one such as 8 or 10x13"))
    return rows, cols


_BETWEEN = r" ?[,;、] ?| "


def parse_cell(value: Any) -> Cell:
    return Cell(*map(parse_integer, _items(value, 2, _BETWEEN, "ROW,COL; write one such as 3,5")))


def parse_window(value: Any) -> Window:
    form = "ROW,COL,HEIGHT,WIDTH; write one such as 0,0,16,16"
    window = Window(*map(parse_integer, _items(value, 4, _BETWEEN, form)))
    if min(window.shape) < 1:
        raise BadInput(f"{quoted(value)} has no cells; give a height and a width of 1 or more.")
    return window
