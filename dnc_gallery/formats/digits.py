"""Arrays as decimal text, without a Python call for each number.

Every field is laid out at a fixed width, padded with zero bytes, and the padding is then dropped.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

import numpy as np

from dnc_gallery.figures.words import number_text
from dnc_gallery.recursion.evaluate import Evaluator
from dnc_gallery.recursion.geometry import Array
from dnc_gallery.recursion.grid import Grid

GROUP = 10_000
CHUNK_CELLS = 2**16  # its scratch arrays stay in a processor's cache


def table_text(table: Grid | Array, separator: str = " ", end: str = "\n") -> Iterator[bytes]:
    """A table of numbers as text, a few rows at a time. `end` follows each row."""
    for band in Evaluator().bands(table, table.whole) if isinstance(table, Grid) else [table]:
        yield from band_text(band, separator, end)


def band_text(
    band: Array, separator: str, end: str, labels: Mapping[int, Array] | None = None
) -> Iterator[bytes]:
    """`labels` has, for some columns, the `padded_bytes` of the texts that numbers stand for."""
    if band.dtype == object:
        rows = (separator.join(map(number_text, row)) + end for row in band.tolist())
        yield "".join(rows).encode()
        return
    height = max(1, CHUNK_CELLS // band.shape[1])
    for top in range(0, len(band), height):
        chunk = band[top : top + height]
        laid_out = (
            _labelled(chunk, separator, end, labels) if labels else _numbers(chunk, separator, end)
        )
        yield laid_out.tobytes().translate(None, b"\0")


def padded_bytes(texts: Sequence[str]) -> Array:
    encoded = np.array([text.encode() for text in texts], bytes)
    return encoded.view(np.uint8).reshape(len(texts), -1)


@cache
def _groups() -> tuple[Array, Array]:
    """Four digits as one word: without leading zeros, then with. In the second, 0 is nothing."""
    numbers, powers = np.arange(GROUP)[:, None], np.array([1000, 100, 10, 1])
    full = (numbers // powers % 10 + ord("0")).astype(np.uint8)
    upper = np.concatenate([full * (numbers >= powers), full]).view(np.uint32).ravel()
    lowest = upper.copy()
    lowest[:1].view(np.uint8)[3] = ord("0")
    return lowest, upper


def _numbers(chunk: Array, separator: str, end: str) -> Array:
    low, high = int(chunk.min()), int(chunk.max())
    groups = (len(str(max(high, -low))) + 3) // 4
    layout = [("sign", "u1")] * (low < 0) + [(f"g{place}", "u4") for place in range(groups)]
    out = np.empty(chunk.shape, [*layout, ("after", f"S{max(len(separator), len(end))}")])
    out["after"] = separator.encode()
    out["after"][:, -1] = end.encode()
    rest = chunk
    if low < 0:
        out["sign"], rest = (chunk < 0) * ord("-"), np.abs(chunk)
    for place in reversed(range(groups)):
        digits = rest
        if place:
            above = rest // GROUP
            digits, rest = rest - (above - (above > 0)) * GROUP, above
        out[f"g{place}"] = _groups()[place < groups - 1].take(digits)
    return out


def _labelled(chunk: Array, separator: str, end: str, labels: Mapping[int, Array]) -> Array:
    fields = []
    for index, column in enumerate(chunk.T):
        after = end if index == chunk.shape[1] - 1 else separator
        if index in labels:
            fields.append(labels[index].take(column, axis=0))
            fields.append(padded_bytes([after]).repeat(len(chunk), axis=0))
        else:
            fields.append(_numbers(column[:, None], after, after).view(np.uint8))
    return np.hstack(fields)
