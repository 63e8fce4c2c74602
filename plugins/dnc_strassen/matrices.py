"""A matrix from a CSV or TSV file, or from numbers with spaces between them. Nothing is rounded."""

import re
import unicodedata
from decimal import Decimal
from itertools import islice
from pathlib import Path

import numpy as np

from dnc_gallery import (
    Array,
    BadInput,
    Row,
    TooLarge,
    limits,
    name_of,
    notify,
    quoted,
    read_text,
    rows_of,
)

_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,4})?")
_GROUPED = re.compile(r"[-+]?[0-9]{1,3}(,[0-9]{3})+(\.[0-9]*)?")
_SPARE_ROWS = 20


def read_matrix(path: Path) -> Array:
    name, text = name_of(path), read_text(path, limits.LIST_BYTES, "matrix")
    rows = _rows(text, name)
    # Where semicolons part the numbers, a point is often a mark of thousands.
    if ";" in text and (
        found := re.search(r"(?<![0-9.,])[1-9][0-9]{0,2}\.[0-9]{3}(?![0-9.,eE])", text)
    ):
        line = text.count("\n", 0, found.start()) + 1
        raise BadInput(
            f"{name}, line {line}: the point in {found[0]} could mean thousands or decimals; "
            "write thousands without it, or decimals with one more 0."
        )
    start = next((at for at, row in enumerate(rows) if _is_data(row)), None)
    if start is None:
        raise BadInput(f"{name} has no numbers; give a row of the matrix on each line.")
    if start:
        notify(f"{name}: what stands above line {rows[start].line} is a heading, and is left out.")
    header, rows = rows[start - 1] if start else None, rows[start:]
    width = max(max(at for at, cell in enumerate(row.cells) if cell) for row in rows) + 1
    first = min(min(at for at, cell in enumerate(row.cells) if cell) for row in rows)
    unnamed_index = header and len(header.cells) == width and not header.cells[first]
    if width - first > 1 and (unnamed_index or all(_is_label(_cell(row, first)) for row in rows)):
        first += 1
    if max(len(rows), width - first) > limits.MATRIX_SIDE:
        raise TooLarge(f"{name} has over {limits.MATRIX_SIDE} rows or columns, which is the limit.")
    return np.array(
        [[_number(name, row, at) for at in range(first, width)] for row in rows], object
    )


def _rows(text: str, name: str) -> list[Row]:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("−", "-")
    rows = list(islice(rows_of(text, name), limits.MATRIX_SIDE + _SPARE_ROWS))
    if all(len(row.cells) == 1 for row in rows if _NUMBER.match(row.cells[0])):
        rows = [
            Row(row.line, " ".join(row.cells).split()) if len(row.cells) == 1 else row
            for row in rows
        ]
    # pandas numbers the columns from 0, over an empty corner.
    if (
        len(rows) > 1
        and rows[0].cells == ["", *map(str, range(len(rows[1].cells) - 1))]
        and rows[1].cells[0]
    ):
        rows[0] = Row(rows[0].line, ["", *["column"] * (len(rows[0].cells) - 1)])
    return rows


def _cell(row: Row, index: int) -> str:
    return row.cells[index] if index < len(row.cells) else ""


def _is_label(cell: str) -> bool:
    return cell[:1].isalpha()


def _is_data(row: Row) -> bool:
    """A row with one slip in it is data with a mistake, and is not passed over as a heading."""
    filled = [cell for cell in row.cells if cell]
    numbers = sum(
        bool(_NUMBER.fullmatch(cell.replace(",", "").replace(" ", ""))) for cell in filled
    )
    return 2 * numbers >= len(filled)


def _number(name: str, row: Row, index: int) -> int | Decimal:
    text, place = _cell(row, index), f"{name}, line {row.line}, column {index + 1}"
    if re.fullmatch(r"[-+]?[0-9]{1,3}([ '][0-9]{3})+([.,][0-9]+)?", text):
        text = re.sub("[ ']", "", text)
    if _GROUPED.fullmatch(text):
        if text.count(",") == 1 and "." not in text:
            raise BadInput(
                f"{place}: the comma in {text} could mean thousands or decimals; write it without."
            )
        text = text.replace(",", "")
    if not _NUMBER.fullmatch(text := text.replace(",", ".")):
        found = f"{quoted(_cell(row, index))} is not a number" if text else "the number is missing"
        raise BadInput(f"{place}: {found}; every row needs the same count of numbers.")
    if len(text) > limits.MATRIX_DIGITS:
        raise TooLarge(
            f"{place}: a number has over {limits.MATRIX_DIGITS:,} digits, which is the limit."
        )
    value = Decimal(text)  # `int` refuses more than 4,300 digits
    return int(value) if value == value.to_integral_value() else value
