"""tsv and csv: the bare table, whole, written band by band."""

import codecs
import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextvars import copy_context
from functools import partial
from itertools import chain
from typing import Any, BinaryIO

from dnc_gallery.cores import cores
from dnc_gallery.formats.digits import band_text, padded_bytes
from dnc_gallery.formats.format import Document
from dnc_gallery.geometry import Array
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.words import number_text

LONG_CHUNK, CHUNKS_AHEAD = 2**18, 3
_FORMULA = re.compile(r"[=@]|[-+](?![0-9]+\Z)")


def _field(value: Any, separator: str) -> str:
    if not isinstance(value, str):
        return "" if value is None else number_text(value)
    # A spreadsheet runs text that looks like a formula, unless an apostrophe comes first.
    text = "'" + printable(value) if _FORMULA.match(value.lstrip()) else printable(value)
    needs_quotes = separator in text or '"' in text or ";" in text
    return '"' + text.replace('"', '""') + '"' if needs_quotes else text


def write_tsv(document: Document, stream: BinaryIO) -> None:
    write("\t", document, stream)


def write_csv(document: Document, stream: BinaryIO) -> None:
    write(",", document, stream)


def write(separator: str, document: Document, stream: BinaryIO) -> None:
    table = document.table().with_dates_as_text()

    def line(values: Iterable[Any]) -> bytes:
        return (separator.join(_field(value, separator) for value in values) + "\n").encode()

    texts = {at: [_field(v, separator) for v in labels] for at, labels in table.labels.items()}
    labels = {at: padded_bytes(column) for at, column in texts.items()}
    if table.shape is None and not table.header:  # an answer in words
        table = table._replace(bands=list(table.bands))
        texts[-1] = [value for band in table.bands for value in band.flat if isinstance(value, str)]
    translated = table.header and not labels and document.say.lang != "en"
    texts[-2] = list(table.header)  # which may hold names
    # Excel reads UTF-8 only after this mark, and other programs are better off without it.
    if separator == "," and (translated or not all(map(str.isascii, chain(*texts.values())))):
        stream.write(codecs.BOM_UTF8)
    if table.header:
        stream.write(line(table.header))

    def text_of(band: Array) -> Iterable[bytes]:
        if band.dtype == object:
            return map(line, table.rows_of(band))
        return band_text(band, separator, "\n", labels)

    chunks: Iterator[bytes] = chain.from_iterable(map(text_of, table.bands))
    for chunk in _made_ahead(chunks):
        stream.write(chunk)


def _made_ahead(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """The chunks, of which another core makes the next few while one is being written.

    The system takes about as long to store text as numpy takes to make it. Short chunks would
    not repay the handing over, so the thread starts only after a long one.
    """
    for chunk in chunks:
        yield chunk
        if len(chunk) >= LONG_CHUNK and cores() > 1:
            break
    else:
        return
    from concurrent.futures import ThreadPoolExecutor

    make = partial(copy_context().run, next, chunks, None)  # progress is reported in the context
    with ThreadPoolExecutor(1) as maker:
        coming = deque(maker.submit(make) for _ in range(CHUNKS_AHEAD))
        while (made := coming.popleft().result()) is not None:
            coming.append(maker.submit(make))
            yield made
