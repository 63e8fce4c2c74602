"""A user's file as columns under their headings, or as bare numbers in the order they stand."""

from __future__ import annotations

import math
import re
import unicodedata
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.reading import entries
from dnc_gallery.reading.reports import phrase
from dnc_gallery.reading.rows import Row
from dnc_gallery.reading.tables import TableFile

_HEADS = re.compile(r"(?i)|id|(score|mark|grade|number)s?|序号|学号|成绩|分数|数值|数据")
_NO_VALUE = re.compile(r"(?i)[-–—?/]+|#.*[!?]|abs(ent)?|missing|none|缺考|缺|无|缓考|免考")
_TOTAL = re.compile(r"(?i)(total|sum|mean|average|合计|总计|总和|平均分?值?):?")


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
        return 2 * sum(map(is_number, sample)) > len(sample)

    def trimmed(self) -> Column:
        """Without the empty cells beside the end of a longer column."""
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
        """By its heading, or by its number from 1."""
        for key in (lambda c: c.head.casefold(), lambda c: str(c.number)):
            for column in self.columns:
                if key(column) == wanted.strip().casefold():
                    return column
        raise BadInput(f"{self.name} has no column {quoted(wanted)}; choose from {self.choices}.")


class PlainNumbers(NamedTuple):
    numbers: list[int | float]
    details: list[str]


def is_number(cell: str) -> bool:
    return entries.looks_like_number(unicodedata.normalize("NFKC", cell).replace("−", "-"))


def plain_numbers(file: TableFile) -> PlainNumbers | None:
    """One row, one column, a bracketed list, or rows that a judge's count stands over.

    It is also the quick way through a long file. None leaves the file to `columns_of`.
    """
    text = file.text.strip()
    inner = re.fullmatch(r"(?:[\w. ]+= *)?(?:(?:np\.)?array\()?[\[{](.*)[\]}]\)?;?", text, re.S)
    first, _, rest = text.partition("\n")
    details, count = [], None
    is_column = not re.search(r"[^\s,;][ \t,;]+[^\s,;]", text)
    if inner:
        text = inner[1]
    elif rest and not is_column:
        if not re.fullmatch("[0-9]{1,9}", first.strip(" \t,")):
            return None if re.search(r"[,;\t]", text) or _is_table(text) else _numbers(text, [])
        text, count, details = rest, int(first.strip(" \t,")), [phrase("line 1 is their count")]
    elif rest and not is_number(first) and not re.search("[0-9]", first[:1]):
        if _NO_VALUE.fullmatch(first.strip()):
            return None
        text, details = rest, [phrase("line 1, {text}, is its heading", text=quoted(first.strip()))]
    if re.search(r", *,|\t\t", text.rstrip(", \t")) or (";" in text and "," in text):
        return None  # an empty cell, or decimal commas
    found = _numbers(text, details)
    return found if found and count in (None, len(found.numbers)) else None


def _is_table(text: str) -> bool:
    """Lines of one length, a few numbers each. Longer ones are a list that was wrapped."""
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


def columns_of(file: TableFile, heads: re.Pattern[str], is_by_rows: bool = True) -> Columns:
    """`heads` are the headings of a column of words. Unless `is_by_rows`, a lone row is one."""
    rows, details = _rows(file), list[str]()
    if not rows:
        raise BadInput(f"{file.name} is empty; give one entry on each line, or a table.")
    if len(rows) == 1 and all(heads.fullmatch(c) or _HEADS.fullmatch(c) for c in rows[0].cells):
        raise BadInput(f"{file.name} has only a heading; put the entries under it.")
    if len(rows) == 1 and not is_by_rows:
        rows = [Row(rows[0].line, [cell]) for cell in _filled_row(rows[0])]
        if len(rows) > 1 and not is_number(rows[0].cells[0]) and is_number(rows[1].cells[0]):
            details = [phrase("{text} is its heading", text=quoted(rows.pop(0).cells[0]))]
        return Columns(file.name, _columns(None, rows), False, details)
    header = None
    for _ in range(_headings(rows, heads)):
        header = rows.pop(0)
        details = [phrase("line {n} is its heading", n=header.line)]
    if header and not file.is_workbook and not re.search(r"[;\t]|[0-9] +[0-9]", file.text):
        rows = _with_decimal_commas(header, rows)
    if (
        len(rows) > 1
        and _TOTAL.fullmatch(next(filter(None, rows[-1].cells)))
        and any(rows[-1].cells[1:])
    ):
        details.append(phrase("line {n}, a total, is left out", n=rows.pop().line))
    return Columns(file.name, _columns(header, rows), header is not None, details)


def _filled_row(row: Row) -> list[str]:
    places = [at for at, cell in enumerate(row.cells) if cell]
    return row.cells[places[0] : places[-1] + 1]


def _rows(file: TableFile) -> list[Row]:
    uncommented = (row for row in file.rows() if not re.match(r"(#|%|//) ", row.cells[0]))
    rows = list(islice(uncommented, limits.OPTION_ITEMS + 20))
    if file.is_workbook or any(len(row.cells) > 1 for row in rows):
        return rows
    # Spaces part numbers, or the words of a lone line. On many lines they may lie within names.
    words = rows[-1].cells[0].split() if rows else []
    if len(rows) == 1 or (len(words) > 1 and is_number(words[-1]) and is_number(words[-2])):
        return [Row(row.line, row.cells[0].split()) for row in rows]
    return rows


def _headings(rows: list[Row], heads: re.Pattern[str]) -> int:
    """How many lines stand over the data: those with no number, if numbers follow."""
    start = next((at for at, row in enumerate(rows[:5]) if any(map(is_number, row.cells))), None)
    if start is None:
        return int(len(rows) > 1 and any(map(heads.fullmatch, rows[0].cells)))
    is_from_pandas = rows[0].cells[:2] == ["", "0"] and len(rows) > 1
    below = [any(map(is_number, row.cells)) for row in rows[start:][:20]]
    if is_from_pandas or 2 * sum(below) <= len(below):
        return int(is_from_pandas)
    # Under the first line that heads every column, a line with no number is data with a slip.
    width = sum(map(bool, rows[start].cells))
    for at, row in enumerate(rows[:start]):
        if any(map(_NO_VALUE.fullmatch, row.cells)):
            return at
        if sum(map(bool, row.cells)) >= width > 1:
            return at + 1
    return start


def _with_decimal_commas(header: Row, rows: list[Row]) -> list[Row]:
    """Under a lone heading, a second field is the fraction of a number, unless it names the row."""
    firsts = [row.cells[0] for row in rows]
    are_names = firsts == [str(n) for n in range(1, len(rows) + 1)] or not all(
        map(is_number, firsts)
    )
    if len(header.cells) > 1 or are_names or all(len(row.cells) == 1 for row in rows):
        return rows
    if all(re.fullmatch("[0-9]*", ",".join(row.cells[1:])) for row in rows):
        return [Row(row.line, [",".join(filter(None, row.cells))]) for row in rows]
    return rows


def _columns(header: Row | None, rows: list[Row]) -> list[Column]:
    heads, lines = header.cells if header else [], [row.line for row in rows]
    columns = [
        Column(
            at + 1,
            heads[at] if at < len(heads) else "",
            [row.cells[at] if at < len(row.cells) else "" for row in rows],
            lines,
        )
        for at in range(max(len(row.cells) for row in rows))
    ]
    return [column for column in columns if any(column.cells)]
