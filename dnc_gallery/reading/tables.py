"""A user's table, from a text file or a workbook, and the line that says how it was read."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dnc_gallery.errors import BadInput, notify
from dnc_gallery.reading.encodings import encoding_of
from dnc_gallery.reading.rows import Row, rows_of
from dnc_gallery.reading.text import check_is_text, decoded, name_of, read_bytes

_WORKBOOKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class TableFile(NamedTuple):
    """`form` is its encoding or its sheet. A sheet's `text` has tabs, and a line for each row."""

    name: str
    text: str
    form: str
    is_workbook: bool = False

    def rows(self, delimiter: str | None = None) -> Iterator[Row]:
        return rows_of(self.text, self.name, "\t" if self.is_workbook else delimiter)

    def report(self, what: str, *details: str) -> None:
        """Say on standard error what was read, so that the user can see a wrong guess."""
        report_reading(what, f"{self.name}, {self.form}", *details)


def report_reading(what: str, source: str, *details: str) -> None:
    """Not a Notice: a script that turns warnings into errors must still read a good file."""
    line = "; ".join([f"Read {what} from {source}", *filter(None, details)])
    if sys.stderr:
        with suppress(OSError):
            print("".join(c if c.isprintable() else "?" for c in f"{line}."), file=sys.stderr)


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
        raise BadInput(
            f"{name} is a web page or XML, whatever its name says; open it in a spreadsheet and "
            "save it as xlsx or CSV."
        )
    if sheet is not None:
        notify(f"--sheet has no effect on {name}, which is text and not a workbook.")
    guessed = " (a guess; --encoding sets another)" if found.is_guess else ""
    return TableFile(name, text, f"in {found.name}{guessed}")
