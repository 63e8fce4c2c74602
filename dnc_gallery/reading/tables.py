"""A user's table, from a text file or a workbook, and the line that says how it was read."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from dnc_gallery.errors import BadInput, notify
from dnc_gallery.reading.encodings import encoding_of
from dnc_gallery.reading.reports import report_reading, worded
from dnc_gallery.reading.rows import Row, rows_of
from dnc_gallery.reading.text import check_is_text, decoded, name_of, read_bytes
from dnc_gallery.words.phrases import phrase

T = TypeVar("T")
_WORKBOOKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class TableFile(NamedTuple):
    """A table's file as text, with tabs if it was a sheet. `form` is its encoding or its sheet."""

    name: str
    text: str
    form: str
    is_workbook: bool = False
    is_guess: bool = False

    def rows(self, delimiter: str | None = None) -> Iterator[Row]:
        return rows_of(self.text, self.name, "\t" if self.is_workbook else delimiter)

    def parsed(self, parse: Callable[[str], T]) -> T:
        """Read the whole text as if it had been typed. An error then names the file."""
        try:
            return parse(self.text)
        except BadInput as error:
            raise type(error)(phrase("reading.in-file", name=self.name, error=error)) from None

    def phrase(self, key: str, /, **fields: Any) -> str:
        """A part for `report`, by its key or its English, translated and filled in."""
        return worded(key, **fields)

    def report(self, what: str, *details: str) -> None:
        """Say on standard error what was read, so that the user can see a wrong guess."""
        report_reading(what, phrase("reports.source", name=self.name, form=self.form), *details)


def read_table(
    path: Path,
    limit: int,
    what: str = "table",
    *,
    encoding: str | None = None,
    sheet: str | None = None,
) -> TableFile:
    """A text file or one sheet of a workbook, told apart by content. `-` is standard input."""
    return table_in(read_bytes(path, limit, what), name_of(path), encoding, sheet)


def table_in(
    data: bytes, name: str, encoding: str | None, sheet: str | None, keeps_colours: bool = False
) -> TableFile:
    if data.startswith(_WORKBOOKS):
        from dnc_gallery.reading.workbooks import read_sheet

        return TableFile(name, *read_sheet(data, name, sheet), is_workbook=True)
    check_is_text(data, name)
    found = encoding_of(data, encoding, name)
    text = decoded(data, name, found, keeps_colours)
    if re.match(r"(?i)\s*<(!doctype html|html|table|meta|\?xml[^>]*>\s*<(\?mso|Workbook))", text):
        raise BadInput(phrase("reading.web-page", name=name))
    if sheet is not None:
        notify(phrase("reading.workbook.is-text", name=name))
    if found.is_guess:
        form = phrase("reports.guessed-encoding", encoding=found.name)
    else:
        form = phrase("reports.encoding", encoding=found.name)
    return TableFile(name, text, form, is_guess=found.is_guess)
