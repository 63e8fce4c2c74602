"""A list of numbers or of words, as typed, as a Python value, or from a file."""

from __future__ import annotations

import math
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from numbers import Integral, Number
from typing import Any

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted
from dnc_gallery.reading import entries
from dnc_gallery.reading.columns import Column, columns_of, plain_numbers
from dnc_gallery.reading.headings import is_number
from dnc_gallery.reading.lists import inside_brackets, parse_list
from dnc_gallery.reading.reports import phrase
from dnc_gallery.reading.tables import TableFile

_MISSING = re.compile(r"(?i)[-+]?(nan|inf|infinity|∞|#?n/a|null)")
_NEARLY_A_NUMBER = re.compile(r"[-+$¥€£]?[0-9.][-+0-9.,/:%^eE ]*[$¥€£]?")
_SPACED = r"-?([0-9]{1,3}(,[0-9]{3})+|[0-9]+)(\.[0-9]+)?"


def parse_items(value: Any) -> list[Any]:
    """All numbers or all words. In quotation marks, or as Python's strings, digits are words."""
    if not isinstance(value, str):
        return _given_items(value)
    inner = (inside_brackets(value) or value).rstrip("。 ")
    text = value.rstrip("。 ")
    if not re.search(r"[^\W\d]", inner):
        text, inner = (unicodedata.normalize("NFKC", part) for part in (text, inner))
    if re.fullmatch(rf"{_SPACED}( +{_SPACED})+", inner.strip()) and "," in inner:
        raise BadInput(
            f"the commas in {quoted(text)} could mark thousands or part the items; write the "
            "numbers without them, or put a space after each comma."
        )
    if re.match(r"""\s*["']""", inner):
        return parse_list(str, text)
    with suppress(BadInput):
        texts = parse_list(_bare, text)
        if all(map(entries.looks_like_number, texts)):
            return items_of(texts, [f"item {n}" for n in range(1, len(texts) + 1)])
    texts = parse_list(str, value)
    return items_of(texts, [f"item {n}" for n in range(1, len(texts) + 1)])


def parse_numbers(value: Any) -> list[Any]:
    return only_numbers(parse_items(value))


def only_numbers(items: list[Any]) -> list[Any]:
    if items and isinstance(items[0], str):
        raise BadInput(f"{quoted(items[0])} is not a number; this problem needs numbers.")
    return items


def _bare(text: str) -> str:
    """Books tell a second 49 from the first by a star or a prime."""
    return re.sub(r"(?<=[0-9])[*'′]$", "", text.replace("−", "-"))


def _given_items(value: Any) -> list[Any]:
    if not isinstance(value, Iterable) or getattr(value, "ndim", 1) != 1:
        raise BadInput(f"{quoted(value)} is not a list; give one such as 5,2,4.")
    listed = value.tolist() if hasattr(value, "tolist") else value
    items = within_limit(list(islice(listed, limits.OPTION_ITEMS + 1)))
    kinds = set(map(type, items))
    if kinds <= {int} or kinds == {str} or (kinds == {float} and math.isfinite(sum(items))):
        return items
    return [given_number(item, f"item {place}") for place, item in enumerate(items, 1)]


def given_number(value: Any, place: str) -> int | float:
    """A Python value of any real type, as an int or a float."""
    if isinstance(value, bool | complex) or not isinstance(value, Number):
        raise BadInput(f"{place} is {quoted(value)}, which is not a number; give all as numbers.")
    number: Any = value
    if isinstance(value, Integral):
        return int(value)
    with suppress(OverflowError, ValueError):
        if math.isfinite(number := float(number)):
            return float(number)
    raise _not_finite(value, place)


def _not_finite(value: Any, place: str) -> BadInput:
    return BadInput(f"{place} is {quoted(value)}, which is not a finite number; remove it.")


def within_limit(items: list[Any]) -> list[Any]:
    if len(items) > limits.OPTION_ITEMS:
        raise TooLarge(
            f"there are over {limits.OPTION_ITEMS:,} items, which is the limit; give fewer."
        )
    return items


def number_of(text: str, place: str) -> int | float:
    """A decimal becomes the nearest float."""
    plain = _bare(unicodedata.normalize("NFKC", text))
    if _MISSING.fullmatch(plain):
        raise _not_finite(text, place)
    if "/" in plain and entries.looks_like_number(plain):
        raise BadInput(f"{place} is {quoted(text)}; write it as an integer or a decimal.")
    if plain and not entries.looks_like_number(plain.replace("'", "")):
        raise BadInput(f"{place}: {quoted(text)} is not a number; write one such as 3 or -0.5.")
    number = entries.number_of(plain, place)
    if "e" in plain.lower() and 2**53 < abs(int(number)) <= sys.float_info.max:
        return float(number)  # 1e23 is a measure, and would print as 24 digits
    return given_number(number, place)


def items_of(texts: Sequence[str], places: Sequence[str]) -> list[Any]:
    """A slip among numbers is refused, since sorting them as words would give another order."""
    plain = [_bare(unicodedata.normalize("NFKC", text)) for text in texts]
    if any(map(_NEARLY_A_NUMBER.fullmatch, plain)) or all(map(_MISSING.fullmatch, plain)):
        _check_points(plain, places)
        _check_slips(texts, places)
        return [number_of(text, place) for text, place in zip(texts, places, strict=True)]
    return list(texts)


def _check_slips(texts: Sequence[str], places: Sequence[str]) -> None:
    """A word over the numbers may be their heading, so a slip among them is named first."""
    if texts and not is_number(texts[0]):
        for text, place in zip(texts, places, strict=True):
            if entries.may_be_slip(text):
                number_of(text, place)


def _check_points(texts: Sequence[str], places: Sequence[str]) -> None:
    """Among decimal commas, a point may mark thousands."""
    if any(re.fullmatch(r"[-+]?[0-9.]+,([0-9]{1,2}|[0-9]{4,})", t) for t in texts if "," in t):
        for text, place in zip(texts, places, strict=True):
            if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", text):
                raise BadInput(
                    f"{place}: the point in {text} could mean thousands or decimals; write all "
                    "the numbers one way."
                )


def read_items(file: TableFile, column: str | None, has_header: bool | None) -> list[Any]:
    """A row, a column, one column of a table, or numbers with nothing but spaces between them."""
    if column is None and (found := plain_numbers(file, has_header)):
        items, details = within_limit(found.numbers), found.details
    elif column is None and _is_one_list(file):
        try:
            items, details = parse_items(file.text), []
        except BadInput as error:
            raise type(error)(f"{file.name}: {error}") from None
    else:
        chosen, details = _chosen(file, column, has_header)
        places = [f"{file.name}, line {line}" for line in chosen.lines]
        items = items_of(within_limit(chosen.cells), places)
        if has_header is None and isinstance(items[0], str) and not chosen.head:
            details.append(phrase("it has no heading (--header if the first line is one)"))
    first, last = (quoted(item).strip("'") for item in (items[0], items[-1]))
    file.report(
        _counted(items), phrase("first {first}, last {last}", first=first, last=last), *details
    )
    return items


def _is_one_list(file: TableFile) -> bool:
    """Whether the file is a list in brackets, and not lines that each have their own."""
    inner = None if file.is_workbook else inside_brackets(file.text)
    return bool(inner and not re.search(r"[\])}】）]", re.sub(r"\"[^\"]*\"|'[^']*'", "", inner)))


def _counted(items: list[Any]) -> str:
    if isinstance(items[0], str):
        return phrase("{n:,} words", n=len(items)) if len(items) > 1 else phrase("1 word")
    return phrase("{n:,} numbers", n=len(items)) if len(items) > 1 else phrase("1 number")


def _chosen(
    file: TableFile, wanted: str | None, has_header: bool | None
) -> tuple[Column, list[str]]:
    table = columns_of(file, has_header, wanted)
    columns = table.columns
    if wanted == "all" and "all" not in (column.head for column in columns):
        return table.row_by_row(), table.details
    if wanted is not None:
        columns = [table.named(wanted)]
    elif len(columns) > 1:
        if table.has_header:
            columns = [c for c in columns if not c.numbers_the_rows] or columns
        columns = [column for column in columns if column.has_numbers] or columns
    if len(columns) > 1:
        raise BadInput(
            f"{file.name} has several columns; choose one with --column: {table.choices}; "
            "or read them row by row with --column all."
        )
    (column,) = columns
    named = [phrase("column {title}", title=column.title)] if len(table.columns) > 1 else []
    return column.trimmed(), [*named, *table.details]
