"""A user's file as columns under their headings, or as bare numbers in the order they stand."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.reading.entries import may_be_slip
from dnc_gallery.reading.headings import check_lone_row, heading_lines, is_number, unclear
from dnc_gallery.reading.lists import inside_brackets
from dnc_gallery.reading.rows import Row
from dnc_gallery.reading.tables import TableFile
from dnc_gallery.reading.vocabulary import is_among
from dnc_gallery.words.phrases import phrase


class Column(NamedTuple):
    number: int
    head: str
    cells: list[str]
    lines: list[int]

    @property
    def title(self) -> str:
        return quoted(self.head) if self.head else str(self.number)

    @property
    def has_numbers(self) -> bool:
        sample = [cell for cell in self.cells[:100] if cell]
        return 2 * sum(map(is_number, sample)) >= len(sample) > 0

    @property
    def numbers_the_rows(self) -> bool:
        """Whether its heading says that it only numbers the rows. pandas' index has none."""
        return is_among("counting-headings", self.head) or (self.number == 1 and not self.head)

    def trimmed(self) -> Column:
        """The column without the empty cells beside the end of a longer one."""
        end = max((at + 1 for at, cell in enumerate(self.cells) if cell), default=1)
        return self._replace(cells=self.cells[:end], lines=self.lines[:end])


class Columns(NamedTuple):
    name: str
    columns: list[Column]
    has_header: bool
    details: list[str]

    @property
    def choices(self) -> str:
        return ", ".join(column.title for column in self.columns[:12])

    def row_by_row(self) -> Column:
        rows = zip(self.columns[0].lines, *(column.cells for column in self.columns), strict=True)
        found = [(cell, line) for line, *cells in rows for cell in cells if cell]
        return Column(0, "", [cell for cell, _ in found], [line for _, line in found])

    def named(self, wanted: str) -> Column:
        """Find a column by its heading, or by its number from 1."""
        for key in (lambda c: c.head.casefold(), lambda c: str(c.number)):
            for column in self.columns:
                if key(column) == wanted.strip().casefold():
                    return column
        raise BadInput(
            phrase("reading.no-column", name=self.name, column=quoted(wanted), choices=self.choices)
        )


class PlainNumbers(NamedTuple):
    numbers: list[int | float]
    details: list[str]


def plain_numbers(file: TableFile, has_header: bool | None) -> PlainNumbers | None:
    """Read a file of bare numbers: a row, a column, a bracketed list, or rows under a count.

    It is also the quick way through a long file. None leaves the file to `columns_of`.
    """
    text = file.text.strip()
    inner = inside_brackets(text)
    first, _, rest = text.partition("\n")
    details: list[str] = []
    count = None
    is_column = not re.search(r"[^\s,;][ \t,;]+[^\s,;]", text)
    if inner:
        text = inner
    elif rest and not is_column:
        if has_header is False or not re.fullmatch("[0-9]{1,9}", first.strip(" \t,")):
            is_table = has_header or re.search(r"[,;\t]", text) or _is_table(text)
            return None if is_table else _numbers(text, [])
        text, count, details = rest, int(first.strip(" \t,")), [phrase("reports.count")]
    elif has_header or (has_header is None and not is_number(first.strip(" \t,;"))):
        if rest:
            heading = Row(file.text.count("\n", 0, file.text.index(first)) + 1, [first.strip()])
            if has_header is None and may_be_slip(first.strip(' \t,;"')):
                return None
            text, details = rest, _about_heading([heading], has_header)
        elif has_header:
            return None
    if re.search(r", *,|\t\t", text.rstrip(", \t")) or (";" in text and "," in text):
        return None  # an empty cell, or decimal commas
    found = _numbers(text, details)
    return found if found and count in (None, len(found.numbers)) else None


def _is_table(text: str) -> bool:
    """Whether the lines are a table: a few numbers each. Longer ones are a wrapped list."""
    widths = {len(line.split()) for line in text.split("\n", 200)[:200] if line.strip()}
    return len(widths) == 1 and min(widths) < 5


def _numbers(text: str, details: list[str]) -> PlainNumbers | None:
    if "_" in text or not text.isascii():
        return None
    words = text.replace(",", " ").replace(";", " ").split(None, limits.OPTION_ITEMS + 1)
    del words[limits.OPTION_ITEMS + 1 :]
    with suppress(ValueError, OverflowError):
        numbers = [int(word) if word.lstrip("+-").isdigit() else float(word) for word in words]
        if numbers and math.isfinite(sum(numbers)):
            return PlainNumbers(numbers, details)
    return None


def columns_of(
    file: TableFile, has_header: bool | None, wanted: str | None = None, *, is_wide: bool = False
) -> Columns:
    """Split a file into columns. A lone row is read as one column, unless one is `wanted`.

    A table that `is_wide` needs several columns, so spaces part them if nothing else does.
    """
    rows = _rows(file, is_wide)
    if not rows:
        raise BadInput(phrase("reading.empty", name=file.name))
    if len(rows) == 1:
        check_lone_row(file.name, rows[0], has_header)
        if wanted is None:
            return _lone_row(file.name, rows[0], has_header)
    if has_header is None and wanted and _names_a_column(wanted, rows):
        has_header = True
    count = heading_lines(file.name, rows, has_header)
    header, details = rows[count - 1] if count else None, _about_heading(rows[:count], has_header)
    rows = rows[count:]
    if header and not file.is_workbook and not re.search(r"[;\t]|[0-9] +[0-9]", file.text):
        rows = _with_decimal_commas(header, rows)
    if header and wanted is None and _heads_a_row(header, rows):
        column = Column(1, header.cells[0], rows[0].cells, [rows[0].line] * len(rows[0].cells))
        return Columns(file.name, [column], True, details)
    end = _end_of_data(rows)
    if summaries := rows[end:]:
        first, last = summaries[0].line, summaries[-1].line
        key = "reports.total" if first == last else "reports.totals"
        details.append(phrase(key, n=first, last=last))
    return Columns(file.name, _columns(header, rows[:end]), header is not None, details)


def _heads_a_row(header: Row, rows: list[Row]) -> bool:
    """Whether a lone heading stands over a lone line of numbers, which are then one list."""
    is_lone = bool(header.cells[0]) and not any(header.cells[1:])
    cells = rows[0].cells if len(rows) == 1 else []
    return is_lone and len(cells) > 2 and all(map(is_number, cells))  # 1,5 may be one number


def _end_of_data(rows: list[Row]) -> int:
    """Where the totals and statistics under a table begin."""
    end = len(rows)
    for at in reversed(range(1, len(rows))):
        label = re.sub(" ?[:：]$", "", rows[at].filled[0])
        if not any(rows[at].cells[1:]):
            break
        if is_among("summaries", label):
            end = at
        elif not is_among("maybe-summaries", label):
            break
    return end


def _names_a_column(wanted: str, rows: list[Row]) -> bool:
    heads = [cell.casefold() for cell in rows[0].cells]
    return not wanted.strip().isdecimal() and wanted != "all" and wanted.strip().casefold() in heads


def _about_heading(above: list[Row], has_header: bool | None) -> list[str]:
    if not above:
        return []
    text = quoted(",".join(above[-1].cells).strip(","))
    about = phrase("reports.heading-line", n=above[-1].line, text=text)
    if has_header is None:
        about = phrase("reports.guessed-heading", heading=about)
    return [about, phrase("reports.title")] if len(above) > 1 else [about]


def _lone_row(name: str, row: Row, has_header: bool | None) -> Columns:
    """Read a file's only row as a column. Its first cell may be the heading."""
    cells, details = row.cells[row.places[0] : row.places[-1] + 1], list[str]()
    if has_header is None and len(cells) > 1 and not is_number(cells[0]) and is_number(cells[1]):
        if may_be_slip(cells[0]):
            raise unclear(name, Row(row.line, cells[:1]))
        has_header = True
    if has_header and len(cells) > 1:
        details = [phrase("reports.heading-cell", text=quoted(cells.pop(0)))]
    return Columns(name, [Column(1, "", cells, [row.line] * len(cells))], False, details)


def _rows(file: TableFile, is_wide: bool) -> list[Row]:
    uncommented = (row for row in file.rows() if not re.match(r"(#|%|//) ", row.cells[0]))
    rows = list(islice(uncommented, limits.OPTION_ITEMS + 20))
    if file.is_workbook or any(len(row.cells) > 1 for row in rows):
        return rows
    # Spaces part numbers, or the words of a lone line. On many lines they may lie within names.
    words = rows[-1].cells[0].split() if rows else []
    ends_in_numbers = len(words) > 1 and is_number(words[-1]) and is_number(words[-2])
    if is_wide or len(rows) == 1 or ends_in_numbers:
        return [Row(row.line, row.cells[0].split()) for row in rows]
    return rows


def _with_decimal_commas(header: Row, rows: list[Row]) -> list[Row]:
    """Rejoin numbers that a decimal comma split under a lone heading, unless rows are named."""
    firsts = [row.cells[0] for row in rows]
    counts = [str(n) for n in range(1, len(rows) + 1)]
    are_names = firsts == counts or not all(map(is_number, firsts))
    if len(header.cells) > 1 or are_names or all(len(row.cells) == 1 for row in rows):
        return rows
    if all(re.fullmatch("[0-9]*", ",".join(row.cells[1:])) for row in rows):
        return [Row(row.line, [",".join(row.filled)]) for row in rows]
    return rows


def _columns(header: Row | None, rows: list[Row]) -> list[Column]:
    heads, lines = header or Row(0, []), [row.line for row in rows]
    columns = [
        Column(at + 1, heads.cell(at), [row.cell(at) for row in rows], lines)
        for at in range(max(len(row.cells) for row in rows))
    ]
    return [column for column in columns if any(column.cells)]
