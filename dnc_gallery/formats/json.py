"""json: the options, the summary and the table, a row to a line."""

import json
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any, BinaryIO

from dnc_gallery.formats.digits import band_text
from dnc_gallery.formats.format import Document, Format
from dnc_gallery.scene.view import Table

VERSION = 1
_ROW_END = "],\n    ["


def _plain(value: Any) -> Any:
    if isinstance(value, Fraction) and value.denominator == 1:
        return int(value)
    if isinstance(value, Decimal):
        return float(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)


dumps = json.JSONEncoder(ensure_ascii=False, default=_plain).encode


def _rows(table: Table) -> Iterator[bytes]:
    for band in table.bands:
        if table.header:
            records = (dict(zip(table.header, row, strict=True)) for row in table.rows_of(band))
            yield ",\n    ".join(map(dumps, records)).encode()
        elif band.dtype == object and any(isinstance(value, Fraction) for value in band.flat):
            yield ",\n    ".join(map(dumps, band.tolist())).encode()
        else:
            for text in band_text(band, ", ", _ROW_END):
                yield b"[" + text[: -len(_ROW_END)] + b"]"


def write(document: Document, stream: BinaryIO) -> None:
    table = document.table()
    head = {
        "version": VERSION,
        "algorithm": document.algorithm,
        "options": dict(document.options),
        "summary": dict(document.summary()),
    }
    entries = "".join(f'  "{key}": {dumps(value)},\n' for key, value in head.items())
    stream.write(f'{{\n{entries}  "table": ['.encode(errors="replace"))
    for index, rows in enumerate(_rows(table)):
        stream.write(b"," * bool(index) + b"\n    " + rows)
    stream.write(b"\n  ]\n}\n")


FORMAT = Format("json", "The options, the summary and the table", write)
