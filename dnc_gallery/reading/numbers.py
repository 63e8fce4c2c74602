"""Numbers, sizes, cells and windows, as people type them or as Python values."""

import math
import operator
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted
from dnc_gallery.geometry import Cell, Shape, Window
from dnc_gallery.reading import entries
from dnc_gallery.words.phrases import phrase

_INTEGER = re.compile(r"([-+]?)([0-9]+)(?:\^([0-9]+))?([-+][0-9]+)?")
_SUPERSCRIPT = re.compile(r"[⁰¹²³⁴⁵⁶⁷⁸⁹]++(?!\d)")


def _plain(text: str) -> str:
    """The text in ASCII, with every way to write a power turned into `2^k`."""
    text = _SUPERSCRIPT.sub(lambda power: "^" + unicodedata.normalize("NFKC", power[0]), text)
    entries.check_digits(text)
    return re.sub(r" ?(\^|\*\*) ?", "^", " ".join(entries.plain(text).split()))


def _too_large(value: Any, most: str) -> TooLarge:
    return TooLarge(phrase("values.too-large", value=quoted(value), most=most))


def _too_long(value: Any) -> TooLarge:
    return _too_large(value, phrase("values.digits", n=limits.INTEGER_DIGITS))


def parse_integer(value: Any) -> int:
    """Read a whole number, which may be typed as 12, 2^60, 10^18 or 2^60-1."""
    if not isinstance(value, str):
        is_whole = hasattr(value, "__index__") and not isinstance(value, bool)
        if not is_whole or getattr(value, "shape", None):
            raise BadInput(phrase("values.not-whole", value=quoted(value)))
        number = operator.index(value)
    elif found := _INTEGER.fullmatch(_plain(value)):
        if len(found[0]) > limits.INTEGER_DIGITS + 1 or len(found[3] or "") > 9:
            raise _too_long(value)
        base, power, added = (
            int(entries.simplest(part)) for part in (found[2], found[3] or "1", found[4] or "0")
        )
        if power * math.log10(base or 1) > limits.INTEGER_DIGITS:
            raise _too_long(value)
        number = base**power * (-1 if found[1] == "-" else 1) + added
    else:
        raise BadInput(phrase("values.not-whole-typed", value=quoted(value)))
    if number.bit_length() > limits.INTEGER_DIGITS * math.log2(10) + 1:
        raise _too_long(value)
    return number


def parse_length(value: Any) -> int:
    """Read a side of a table, or a position on one."""
    with suppress(TooLarge):
        if abs(number := parse_integer(value)) <= limits.SIDE:
            return number
    raise _too_large(value, f"2^{limits.SIDE.bit_length() - 1}")


def parse_real(value: Any) -> float:
    """Read a finite float, in ordinary or full-width digits."""
    if isinstance(value, str):
        entries.check_digits(value)
    is_typed = isinstance(value, str) and "No" not in map(unicodedata.category, value)
    try:
        number = float(entries.plain(value) if is_typed else value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise BadInput(phrase("values.not-real", value=quoted(value)))
    return number


def _at_least(least: int, number: int) -> int:
    if number < least:
        shown = number if number > -limits.SIDE else quoted(number)
        raise BadInput(phrase("values.too-small", value=shown, least=least))
    return number


def parse_count(value: Any) -> int:
    return _at_least(0, parse_integer(value))


def parse_size(value: Any) -> int:
    return _at_least(1, parse_length(value))


def parse_power_of_two(value: Any) -> int:
    if (size := parse_size(value)).bit_count() > 1:
        below = 1 << (size.bit_length() - 1)
        raise BadInput(phrase("values.not-a-power", size=size, below=below, above=2 * below))
    return size


def _items(value: Any, count: int, separators: str, error_key: str) -> list[Any]:
    if isinstance(value, str):
        items: list[Any] = re.split(separators, _plain(value).strip("()[] "))
    elif isinstance(value, Iterable) and getattr(value, "shape", None) != ():
        items = list(value)
    else:
        items = []
    if len(items) != count:
        raise BadInput(phrase(error_key, value=quoted(value)))
    return items


def parse_shape(value: Any) -> Shape:
    """Read a side, or rows and columns such as 10x13."""
    times = r"(?<=\d) ?[xX×*✕] ?(?=\S)"
    is_typed = isinstance(value, str)
    if not (re.search(times, _plain(value)) if is_typed else hasattr(value, "__len__")):
        return parse_size(value), parse_size(value)
    rows, cols = map(parse_size, _items(value, 2, times, "values.not-a-size"))
    return rows, cols


_BETWEEN = r" ?[,;、] ?| "


def parse_cell(value: Any) -> Cell:
    return Cell(*map(parse_length, _items(value, 2, _BETWEEN, "values.not-a-cell")))


def parse_window(value: Any) -> Window:
    window = Window(*map(parse_length, _items(value, 4, _BETWEEN, "values.not-a-window")))
    if min(window.shape) < 1:
        raise BadInput(phrase("values.empty-window", value=quoted(value)))
    return window


def parse_spans(value: Any) -> tuple[range, ...]:
    """Read ranges of numbers that count from 1, as in 2-7,10."""
    parts = value if isinstance(value, list | tuple | range) else [value]
    text = entries.folded(",".join(map(str, islice(parts, 10_000))))
    entries.check_digits(text)
    spans = []
    for part in re.findall(r"[^\s,;、]+", re.sub(r"\s*(?:[-–—~]|\.\.)\s*", "-", text)) or [""]:
        found = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
            raise BadInput(phrase("values.not-a-range", value=quoted(part)))
        spans.append(range(int(found[1]), int(found[2] or found[1]) + 1))
    return tuple(spans)
