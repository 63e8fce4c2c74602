"""A list of numbers or of words, as typed, as a Python value, or from a file."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from numbers import Integral, Number
from typing import Any

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted
from dnc_gallery.reading import entries
from dnc_gallery.reading.columns import Column, columns_of, plain_numbers
from dnc_gallery.reading.headings import is_number
from dnc_gallery.reading.lists import inside_brackets, parse_list
from dnc_gallery.reading.places import Place, PlaceAt, item_at, on_lines, refusal
from dnc_gallery.reading.tables import TableFile
from dnc_gallery.words.phrases import phrase

_MISSING = re.compile(r"(?i)[-+]?(nan|inf|infinity|∞|#?n/a|null)")
_NEARLY_A_NUMBER = re.compile(r"[-+$¥€£]?[0-9.][-+0-9.,/:%^eE ]*[$¥€£]?")
_SPACED = rf"-?({entries.THOUSANDS}|[0-9]+)(\.[0-9]+)?"


def parse_items(value: Any) -> list[Any]:
    """Read a list of numbers or of words. Digits in quotation marks, or in a str, are words."""
    if not isinstance(value, str):
        return _given_items(value)
    inner = (inside_brackets(value) or value).rstrip("。 ")
    text = value.rstrip("。 ")
    if not re.search(r"[^\W\d]", inner):
        text, inner = entries.folded(text), entries.folded(inner)
    if re.fullmatch(rf"{_SPACED}( +{_SPACED})+", inner.strip()) and "," in inner:
        raise BadInput(phrase("values.list.unclear-commas", value=quoted(text)))
    if re.match(r"""\s*["']""", inner):
        return parse_list(str, text)
    with suppress(BadInput):
        texts = parse_list(_bare, text)
        if all(map(entries.looks_like_number, texts)):
            return items_of(texts, item_at)
    return items_of(parse_list(str, value), item_at)


def parse_numbers(value: Any) -> list[Any]:
    return only_numbers(parse_items(value))


def only_numbers(items: list[Any]) -> list[Any]:
    if items and isinstance(items[0], str):
        raise BadInput(phrase("values.list.needs-numbers", value=quoted(items[0])))
    return items


def _bare(text: str) -> str:
    """A number without the star or prime by which books tell a second 49 from the first."""
    return re.sub(r"(?<=[0-9])[*'′]$", "", text.replace("−", "-"))


def _given_items(value: Any) -> list[Any]:
    if not isinstance(value, Iterable) or getattr(value, "ndim", 1) != 1:
        raise BadInput(phrase("values.list.not-a-list", value=quoted(value)))
    listed = value.tolist() if hasattr(value, "tolist") else value
    items = within_limit(list(islice(listed, limits.OPTION_ITEMS + 1)))
    kinds = set(map(type, items))
    if kinds <= {int} or kinds == {str} or (kinds == {float} and math.isfinite(sum(items))):
        return items
    return [given_number(item, partial(item_at, at)) for at, item in enumerate(items)]


def given_number(value: Any, place: Place) -> int | float:
    """A Python value of any real type, as an int or a float."""
    if isinstance(value, bool | complex) or not isinstance(value, Number):
        raise refusal("values.entry.wrong-type", place, value)
    number: Any = value
    if isinstance(value, Integral):
        return int(value)
    with suppress(OverflowError, ValueError):
        if math.isfinite(number := float(number)):
            return float(number)
    raise refusal("values.entry.not-finite", place, value)


def within_limit(items: list[Any]) -> list[Any]:
    if len(items) > limits.OPTION_ITEMS:
        raise TooLarge(phrase("values.list.too-many", most=limits.OPTION_ITEMS))
    return items


def number_of(text: str, place: Place) -> int | float:
    """Read one item as a number. A decimal becomes the nearest float."""
    entries.check_digits(text, place)
    plain = _bare(entries.plain(text))
    if _MISSING.fullmatch(plain):
        raise refusal("values.entry.not-finite", place, text)
    if "/" in plain and entries.looks_like_number(plain):
        raise refusal("values.entry.is-a-fraction", place, text)
    if plain and not entries.looks_like_number(plain.replace("'", "")):
        raise refusal("values.entry.not-a-number", place, text)
    number = entries.number_of(plain, place)
    if "e" in plain.lower() and 2**53 < abs(int(number)) <= sys.float_info.max:
        return float(number)  # 1e23 is a measure, and would print as 24 digits
    return given_number(number, place)


def items_of(texts: Sequence[str], place_at: PlaceAt) -> list[Any]:
    """Read texts as numbers or as words. A slip among numbers is refused, and not made a word."""
    plain = [_bare(entries.outline(entries.plain(text))) for text in texts]
    if any(map(_NEARLY_A_NUMBER.fullmatch, plain)) or all(map(_MISSING.fullmatch, plain)):
        _check_points(plain, place_at)
        _check_slips(texts, place_at)
        return [number_of(text, partial(place_at, at)) for at, text in enumerate(texts)]
    return list(texts)


def _check_slips(texts: Sequence[str], place_at: PlaceAt) -> None:
    """Refuse a mistyped number before a first word, since that word may be only a heading."""
    if texts and not is_number(texts[0]):
        for at, text in enumerate(texts):
            if entries.may_be_slip(text):
                number_of(text, place_at(at))


def _check_points(texts: Sequence[str], place_at: PlaceAt) -> None:
    """Refuse a number such as 1.234 among decimal commas, where its point may mark thousands."""
    if any(re.fullmatch(r"[-+]?[0-9.]+,([0-9]{1,2}|[0-9]{4,})", t) for t in texts if "," in t):
        for at, text in enumerate(texts):
            if re.fullmatch(rf"[-+]?{entries.POINT_OR_THOUSANDS}", text):
                raise BadInput(phrase("values.entry.unclear-point", place=place_at(at), value=text))


def read_items(file: TableFile, column: str | None, has_header: bool | None) -> list[Any]:
    """Read a list from a file: a row, a column, one column of a table, or spaced numbers."""
    if column is None and (found := plain_numbers(file, has_header)):
        items, details = within_limit(found.numbers), found.details
    elif column is None and _is_one_list(file):
        items, details = file.parsed(parse_items), []
    else:
        chosen, details = _chosen(file, column, has_header)
        place_at = on_lines(file.name, chosen.lines)
        items = items_of(within_limit(chosen.cells), place_at)
        if has_header is None and isinstance(items[0], str) and not chosen.head:
            details.append(phrase("reports.no-heading"))
    first, last = (quoted(item).strip("'") for item in (items[0], items[-1]))
    if isinstance(items[0], str):
        what = phrase("reports.words" if len(items) > 1 else "reports.one-word", n=len(items))
    else:
        what = phrase("reports.numbers" if len(items) > 1 else "reports.one-number", n=len(items))
    file.report(what, phrase("reports.ends", first=first, last=last), *details)
    return items


def _is_one_list(file: TableFile) -> bool:
    """Whether the file is a list in brackets, and not lines that each have their own."""
    inner = None if file.is_workbook else inside_brackets(file.text)
    return bool(inner and not re.search(r"[\])}】）]", re.sub(r"\"[^\"]*\"|'[^']*'", "", inner)))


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
        raise BadInput(phrase("reading.several-columns", name=file.name, choices=table.choices))
    (column,) = columns
    which = [phrase("reports.column", title=column.title)] if len(table.columns) > 1 else []
    return column.trimmed(), [*which, *table.details]
