"""A matrix from a file, however it was saved. Nothing is rounded."""

import re
import shlex
from functools import partial
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from dnc_gallery import (
    Array,
    BadInput,
    Row,
    TableFile,
    TooLarge,
    entries,
    quoted,
)
from dnc_strassen.bounds import MATRIX_SIDE
from dnc_strassen.notations import rows_in_notation
from dnc_strassen.words import WORDS

_SPARE_ROWS = 20


class Reading(NamedTuple):
    """One way to read a file. `doubt` is its first line, if that could be a header or a row."""

    matrix: Array
    details: list[str]
    doubt: int | None = None
    has_header: bool = False


def read_factors(files: list[TableFile], header: str | None) -> tuple[Array, Array]:
    """The likeliest readings of two files that can be multiplied. `header` says which have one."""
    sides = "left", "right"
    choices = [
        readings_of(file, None if header is None else header in (side, "both"))
        for file, side in zip(files, sides, strict=True)
    ]
    pair = next((p for p in product(*choices) if p[0].matrix.shape[1] == len(p[1].matrix)), None)
    if pair is None:
        sizes: dict[str, object] = {}
        for side, file, (likeliest, *_) in zip(sides, files, choices, strict=True):
            rows, cols = likeliest.matrix.shape
            sizes |= {side: file.name, f"{side}_rows": rows, f"{side}_cols": cols}
        raise BadInput(WORDS("errors.mismatch", **sizes))
    for at, (file, reading) in enumerate(zip(files, pair, strict=True)):
        headed = [side for n, side in enumerate(sides) if pair[n].has_header != (n == at)]
        _report(file, reading, "both" if len(headed) == 2 else "".join(headed) or "none")
    return pair[0].matrix, pair[1].matrix


def _report(file: TableFile, reading: Reading, other_way: str) -> None:
    matrix, details, doubt, has_header = reading
    first, last = (quoted(value).strip("'") for value in (matrix[0, 0], matrix[-1, -1]))
    if doubt:
        how = "read.taken-for-header" if has_header else "read.taken-for-row"
        details = [*details, file.phrase(how, n=doubt, other=other_way)]
    rows, cols = matrix.shape
    file.report(
        file.phrase("read.matrix", rows=rows, cols=cols),
        file.phrase("read.corners", first=first, last=last),
        *details,
    )


def readings_of(file: TableFile, has_header: bool | None = None) -> list[Reading]:
    """The ways to read a file, the likelier first, where its first line may or may not be a row."""
    if not file.text.isascii():
        file = file._replace(text=entries.plain(file.text).replace("–", "-"))
    if not file.is_workbook and (found := rows_in_notation(file.text, file.name)):
        notation = file.phrase("read.notation", notation=file.phrase(found[1]))
        return [_reading(file, None, found[0], [notation])]
    _refuse_unclear_points(file)
    rows = _rows(file)
    start = _first_data(file.name, rows, has_header)
    if start or not rows:
        details = [file.phrase("read.heading", n=row.line) for row in rows[start:][:1]]
        if start == len(rows) or not _states_size(rows[start:]) or _is_as_wide(rows[start:]):
            return [_reading(file, rows[start - 1] if start else None, rows[start:], details)]
    rows = rows[start:]
    states_size = _states_size(rows)
    if has_header is None and _has_empty_corner(rows):
        if not _are_clearly_labelled(rows):
            raise _unclear(file.name, rows[0])
        has_header = True
    if has_header or (states_size and not _is_as_wide(rows)):
        return [_reading(file, rows[0], rows[1:], [file.phrase("read.header", n=rows[0].line)])]
    whole = _reading(file, None, rows, [])
    if has_header is False or not (states_size or _numbers_columns(rows)):
        return [whole]
    shorter = _reading(file, None, rows[1:], [])._replace(has_header=True)
    height, width = shorter.matrix.shape
    both = [shorter, whole] if height == width else [whole, shorter]
    return [reading._replace(doubt=rows[0].line) for reading in both]


def _unclear(name: str, row: Row) -> BadInput:
    return BadInput(
        WORDS("errors.unclear-header", file=name, line=row.line, row=quoted(",".join(row.cells)))
    )


def _first_data(name: str, rows: list[Row], has_header: bool | None) -> int:
    """How many rows stand over the data. One such as `$1,$2` is a header only if the user says."""
    start = next((at for at, row in enumerate(rows) if _is_data(row)), len(rows))
    width = len(rows[min(start, len(rows) - 1)].filled) if rows else 0
    for at, row in enumerate(rows[:start]):
        if len(row.filled) < width or not _is_mostly_slips(row):
            continue
        is_under_header = at > 0 and len(rows[at - 1].filled) >= width - 1 > 0
        if has_header is False or is_under_header or start == len(rows):
            return at
        if has_header is None:
            raise _unclear(name, row)
    return start


def _is_mostly_slips(row: Row) -> bool:
    meant = [c for c in row.filled if entries.may_be_slip(c) or entries.looks_like_number(c)]
    return 2 * len(meant) > len(row.filled)


def _has_empty_corner(rows: list[Row]) -> bool:
    """Whether the first line lacks just the cell that stands over the first column."""
    return len(rows) > 1 and rows[0].places == rows[1].places[1:]


def _are_clearly_labelled(rows: list[Row]) -> bool:
    """Whether the labels under an empty corner are words, or count as the columns' do."""
    heads, labels = rows[0].filled, [row.filled[0] for row in rows[1:]]
    return all(map(_is_word, labels)) or any(
        _counts_from(base, heads) and _counts_from(base, labels) for base in (0, 1)
    )


def _counts_from(base: int, cells: list[str]) -> bool:
    return cells == [str(base + n) for n in range(len(cells))]


def _is_word(cell: str) -> bool:
    return cell[:1].isalpha() and not entries.looks_like_number(cell)


def _reading(file: TableFile, header: Row | None, rows: list[Row], details: list[str]) -> Reading:
    name = file.name
    if not rows or not rows[0].cells:
        raise BadInput(WORDS("errors.no-numbers", file=name))
    used = [row.places or [0] for row in rows]
    first, width = min(places[0] for places in used), max(places[-1] for places in used) + 1
    if width - first > 1 and _has_row_labels(header, rows, first, width):
        first += 1
        details = [*details, file.phrase("read.labels", n=first)]
    if max(len(rows), width - first) > MATRIX_SIDE:
        raise TooLarge(WORDS("errors.too-large", file=name, limit=MATRIX_SIDE))
    numbers = [[_number(name, row, at) for at in range(first, width)] for row in rows]
    return Reading(np.array(numbers, object), details)


def _number(name: str, row: Row, at: int) -> object:
    """Read one entry. Its place is worded only if it is refused, since wording is slow."""
    place = partial(WORDS, "read.place", file=name, line=row.line, column=at + 1)
    return entries.number_of(row.cell(at), place)


def _has_row_labels(header: Row | None, rows: list[Row], first: int, width: int) -> bool:
    """Whether the first column labels the rows: it has words, or no heading, as in pandas and R."""
    labels = [row.cell(first) for row in rows]
    if all(map(_is_word, labels)):
        return True
    if header is None:
        return False
    if len(header.cells) == width:
        return not header.cells[first]
    counts = _counts_from(0, labels) or _counts_from(1, labels)
    return counts and len(header.cells) == width - 1 > 1 and _are_column_names(header.cells)


def _are_column_names(cells: list[str]) -> bool:
    """Whether the cells name columns, as V1, V2 or a, b do, and are not the words of a title."""
    stems = {cell.rstrip("0123456789") for cell in cells}
    return len(stems) == 1 or all(len(cell) == 1 for cell in cells)


def _refuse_unclear_points(file: TableFile) -> None:
    """Refuse 1.234 where semicolons part the numbers, since its point may mark thousands."""
    pattern = rf"(?<![0-9.,]){entries.POINT_OR_THOUSANDS}(?![0-9.,eE])"
    if ";" in file.text and not file.is_workbook and (found := re.search(pattern, file.text)):
        line = file.text.count("\n", 0, found.start()) + 1
        raise BadInput(WORDS("errors.unclear-point", file=file.name, line=line, number=found[0]))


def _rows(file: TableFile) -> list[Row]:
    uncommented = (
        row for row in file.rows() if not re.match(r"(#|%)(?![A-Z]{3}|N/A)", row.cells[0])
    )
    rows = list(islice(uncommented, MATRIX_SIDE + _SPARE_ROWS))
    numeric = (row for row in rows if entries.starts_as_number(row.cells[0]))
    if not file.is_workbook and all(len(row.cells) == 1 for row in numeric):
        rows = [Row(row.line, _words(row.cells[0])) if len(row.cells) == 1 else row for row in rows]
    # pandas numbers the columns from 0, over a corner that is empty or, in a printout, absent.
    if len(rows) > 1 and rows[1].cells[0] == "0":
        numbers = [str(number) for number in range(len(rows[1].cells) - 1)]
        is_printout = len(numbers) > 1 and rows[0].cells == numbers
        if rows[0].cells == ["", *numbers] or is_printout:
            rows[0] = Row(rows[0].line, ["", *["column"] * len(numbers)])
    return rows


def _words(line: str) -> list[str]:
    """Split a line into words, without the quotation marks that R puts round its labels."""
    is_quoted = re.fullmatch(r'(?:"[^"\\]*" ?)+[^"\'\\]*', line)
    return shlex.split(line) if is_quoted else line.split()


def _is_data(row: Row) -> bool:
    """Whether a row is data. One with a slip in it is, so that it is not skipped as a heading."""
    return 2 * sum(map(entries.looks_like_number, row.filled)) >= len(row.filled)


def _is_as_wide(rows: list[Row]) -> bool:
    return len(rows[0].filled) == len(rows[1].filled)


def _states_size(rows: list[Row]) -> bool:
    """Whether the first line gives the rows and columns of the rest, or its side."""
    if len(rows) < 2 or (rows[1].cells[0] and not rows[0].cells[0]):
        return False
    height, width = str(len(rows) - 1), str(len(rows[1].filled))
    if _is_as_wide(rows) and len(rows) < 3:  # 1 2 over 3 4 is far more often a square
        return False
    return rows[0].filled in ([height, width], [height] if height == width else None)


def _numbers_columns(rows: list[Row]) -> bool:
    """Whether the first row heads the columns with years, or with 0, 1, 2 as pandas does."""
    first = rows[0].cells
    if len(rows) > 1 and all(re.fullmatch("(19|20)[0-9][0-9]", cell) for cell in first[1:] or [""]):
        return first[0][:1].isalpha() or not first[0]
    return len(rows) > 2 and len(first) > 1 and _counts_from(0, first)
