"""Split text into rows, as a spreadsheet or a person wrote them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from dnc_gallery.errors import BadInput
from dnc_gallery.reading.text import check_lines
from dnc_gallery.words.phrases import phrase

DELIMITERS = "\t;,，；、|"
WIDEST = 2**14  # a spreadsheet's own width
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\u202a\u202c"))


class Row(NamedTuple):
    """The cells of one row, without stray spaces, and the line on which it begins."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def places(self) -> list[int]:
        """The indices of the cells that are not empty."""
        return [at for at, cell in enumerate(self.cells) if cell]

    def cell(self, index: int) -> str:
        """A cell by its index. Those past the row's end are empty."""
        return self.cells[index] if index < len(self.cells) else ""


def rows_of(text: str, name: str, delimiter: str | None = None) -> Iterator[Row]:
    """The rows that are not empty. The delimiter is the one that splits them most evenly."""
    check_lines(text, name)
    if declared := re.match(r'"?sep=(.)"?\n', text):  # Excel's way to say it
        text, delimiter = text[declared.end() - 1 :], declared[1]
    return _split(text, name, delimiter or delimiter_of(text))


def delimiter_of(text: str) -> str:
    sample = text.lstrip("\n")[: 2**18]

    def rows_split(delimiter: str) -> int:
        try:
            rows = list(islice(_split(sample, "", delimiter, strict=False), 200))
        except BadInput:
            return 0
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        return max(widths.values(), default=0)

    return max(DELIMITERS, key=rows_split)


def _requoted(text: str, delimiter: str) -> str:
    """Quote a cell such as `"Doc" Smith`, which no spreadsheet writes, to keep its marks."""
    if '"' not in text:
        return text
    mark = re.escape(delimiter)
    well_quoted = rf'"(?>(?:[^"]|"")*)"[^\S\n{mark}]*+(?={mark}|$)'
    starts_quoted = rf'"[^"\n]*+"[^\n{mark}]*+'

    def requoted(found: re.Match[str]) -> str:
        return '"' + found[1].replace('"', '""') + '"' if found[1] else found[0]

    return re.sub(rf"(?m)(?:^|(?<={mark})) *+(?:{well_quoted}|({starts_quoted}))", requoted, text)


def _split(text: str, name: str, delimiter: str, strict: bool = True) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(_requoted(text, delimiter) + "\n"), delimiter=delimiter, skipinitialspace=True
    )
    line = 1
    try:
        for cells in reader:
            if len(cells) > WIDEST:
                raise csv.Error(phrase("reading.too-wide", most=WIDEST))
            if strict and cells and cells[-1].endswith("\n") and reader.line_num > line:
                raise csv.Error(phrase("reading.open-quotation"))
            cleaned = [" ".join(cell.translate(_INVISIBLE).split()) for cell in cells]
            if any(cleaned):
                yield Row(line, cleaned)
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(phrase("reading.bad-line", name=name, line=line, error=error)) from None
