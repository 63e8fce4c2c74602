"""xlsx: a sheet with a frozen header and fitted columns, in which text stays text."""

import datetime
import io
import math
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain
from typing import Any, BinaryIO

from dnc_gallery import limits
from dnc_gallery.errors import TooLarge
from dnc_gallery.formats.format import Document
from dnc_gallery.progress import tracked
from dnc_gallery.scene.lettering import columns, printable
from dnc_gallery.scene.view import Table, date_text
from dnc_gallery.scene.words import number_text
from dnc_gallery.words.phrases import phrase

MOST_ROWS, MOST_COLUMNS, LONGEST_TEXT, DIGITS = 2**20, 2**14, 2**15 - 1, 15  # Excel's own
NARROWEST, WIDEST, MARGIN = 3, 200, 2  # characters
A4 = 9
UPRIGHT, LONGEST_FITTED = 85, 220  # characters across: on an upright page, and shrunk on its side
DATE_FORMS = {
    datetime.datetime: "yyyy-mm-dd hh:mm",
    datetime.date: "yyyy-mm-dd",
    datetime.time: "hh:mm",
}


def _rows(table: Table) -> Iterator[list[Any]]:
    cells = count = 0
    for band in table.bands:
        cells, count = cells + band.size, count + len(band)
        if cells > limits.XLSX_CELLS or count >= MOST_ROWS or band.shape[1] > MOST_COLUMNS:
            raise TooLarge(
                phrase(
                    "formats.xlsx.too-many-cells",
                    cells=limits.XLSX_CELLS,
                    rows=MOST_ROWS - 1,
                    columns=MOST_COLUMNS,
                )
            )
        yield from table.rows_of(band)


def _is_held_exactly(value: Any) -> bool:
    """Whether it is a number that a spreadsheet would not round. Any other is written as text."""
    if isinstance(value, float):
        return math.isfinite(value)
    is_number = isinstance(value, int | Decimal) and not isinstance(value, bool)
    return is_number and len(Decimal(value).as_tuple().digits) <= DIGITS


class _Sheet:
    def __init__(self, book: Any) -> None:
        self.sheet = book.add_worksheet()
        self.widths: dict[int, int] = {}
        self.heading = book.add_format({"bold": True, "bottom": 1, "num_format": "@"})
        self.text = book.add_format({"num_format": "@"})  # so that it stays text when it is edited
        # On the left, like the text, so that a number does not touch the name that follows it.
        self.whole = book.add_format({"num_format": "0", "align": "left"})
        self.number = book.add_format({"align": "left"})
        self.dates = {
            kind: book.add_format({"num_format": form, "align": "left"})
            for kind, form in DATE_FORMS.items()
        }

    def write(self, row: int, col: int, value: Any, is_heading: bool) -> None:
        shown = printable(number_text(date_text(value)))
        if type(value) in DATE_FORMS:
            self.sheet.write_datetime(row, col, value, self.dates[type(value)])
        elif _is_held_exactly(value):
            self.sheet.write_number(
                row, col, value, self.whole if type(value) is int else self.number
            )
        else:
            self._write_text(row, col, shown, self.heading if is_heading else self.text)
        width = min(columns(shown), WIDEST)
        self.widths[col] = max(self.widths.get(col, NARROWEST), width)

    def finish(self, has_header: bool) -> None:
        for col, width in self.widths.items():
            self.sheet.set_column(col, col, width + MARGIN)
        if has_header:
            self.sheet.freeze_panes(1, 0)
            self.sheet.repeat_rows(0)
        across = sum(width + MARGIN for width in self.widths.values())
        self.sheet.set_paper(A4)
        if across > UPRIGHT:
            self.sheet.set_landscape()
        if across <= LONGEST_FITTED:
            self.sheet.fit_to_pages(1, 0)
        self.sheet.hide_gridlines(0)  # which prints them too

    def _write_text(self, row: int, col: int, text: str, look: Any) -> None:
        if len(text) > LONGEST_TEXT:
            raise TooLarge(phrase("formats.xlsx.long-text", limit=LONGEST_TEXT))
        if text.startswith("<r>"):  # the library would take it for markup of its own
            self.sheet.write_rich_string(row, col, text[:1], self.text, text[1:], look)
        else:
            self.sheet.write_string(row, col, text, look)


def write(document: Document, stream: BinaryIO) -> None:
    import xlsxwriter

    table, packed = document.table(), io.BytesIO()
    table = table.for_people() if table.for_people else table
    rows = list(chain([table.header] if table.header else [], _rows(table)))
    with xlsxwriter.Workbook(packed, {"in_memory": True}) as book:
        # A fixed date, so that the same input gives the same bytes.
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})
        sheet = _Sheet(book)
        for row, values in enumerate(tracked(rows, len(rows))):
            for col, value in enumerate(values):
                if value is not None:
                    sheet.write(row, col, value, is_heading=row == 0 and bool(table.header))
        sheet.finish(bool(table.header))
    stream.write(packed.getvalue())
