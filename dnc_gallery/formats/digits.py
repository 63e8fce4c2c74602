"""Arrays as decimal text, without a Python call for each number.

Every field is laid out at a fixed width, padded with zero bytes, and the padding is then dropped.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

import numpy as np

from dnc_gallery.geometry import Array
from dnc_gallery.grid.evaluate import Evaluator
from dnc_gallery.grid.grid import Grid
from dnc_gallery.scene.words import number_text

GROUP = 10_000
SPILL, SAMPLE_BYTES = 3, 4096
CHUNK_CELLS = 2**16  # its scratch arrays stay in a processor's cache


def table_text(table: Grid | Array, separator: str = " ", end: str = "\n") -> Iterator[bytes]:
    """A table of numbers as text, a few rows at a time. `end` follows each row."""
    for band in Evaluator().bands(table, table.whole) if isinstance(table, Grid) else [table]:
        yield from band_text(band, separator, end)


def band_text(
    band: Array, separator: str, end: str, labels: Mapping[int, Array] | None = None
) -> Iterator[bytes]:
    """Some rows of numbers as text.

    `labels` has, for some columns, the `padded_bytes` of the texts that numbers stand for.
    """
    if band.dtype == object:
        rows = (separator.join(map(number_text, row)) + end for row in band.tolist())
        yield "".join(rows).encode()
        return
    height = max(1, CHUNK_CELLS // band.shape[1])
    for top in range(0, len(band), height):
        chunk = band[top : top + height]
        if labels:
            laid_out = _labelled(chunk, separator, end, labels)
        else:
            laid_out = _numbers(chunk, separator, end)
        padded = laid_out.tobytes()
        # `replace` skips quickly to the next zero, and `translate` is steadier among many.
        is_sparse = 40 * padded.count(0, 0, SAMPLE_BYTES) < SAMPLE_BYTES
        yield padded.replace(b"\0", b"") if is_sparse else padded.translate(None, b"\0")


def padded_bytes(texts: Sequence[str]) -> Array:
    encoded = np.array([text.encode(errors="replace") for text in texts], bytes)
    return encoded.view(np.uint8).reshape(len(texts), -1)


@cache
def _groups() -> tuple[Array, Array]:
    """Two tables that give any four digits as one word of four bytes.

    Each has them without leading zeros, and then with. In the second, 0 is no digit at all.
    """
    numbers, powers = np.arange(GROUP)[:, None], np.array([1000, 100, 10, 1])
    full = (numbers // powers % 10 + ord("0")).astype(np.uint8)
    upper = np.concatenate([np.where(numbers >= powers, full, 0), full]).view(np.uint32).ravel()
    lowest = upper.copy()
    lowest[:1].view(np.uint8)[3] = ord("0")
    return lowest, upper


def _numbers(chunk: Array, separator: str, end: str) -> Array:
    """Rows of numbers as padded bytes: each one's sign, its digits, and what follows it."""
    low, high = int(chunk.min()), int(chunk.max())
    digits, after = len(str(max(high, -low))), max(len(separator), len(end))
    width = (low < 0) + digits + after
    # A group is written as one word, which may reach back into the field before; so groups go
    # from the first to the last, and what follows each number goes in afterwards.
    buffer = np.zeros(SPILL + chunk.size * width, np.uint8)

    def field(offset: int, kind: str) -> Array:
        strides = chunk.shape[1] * width, width
        return np.ndarray(chunk.shape, kind, buffer, SPILL + offset, strides)

    rest, words = np.abs(chunk) if low < 0 else chunk, []
    for place in range(0, digits, 4):
        group = rest
        if place + 4 < digits:
            above = rest // GROUP
            group, rest = rest - (above - (above > 0)) * GROUP, above
        words.append((width - after - place - 4, _groups()[place > 0].take(group)))
    for offset, word in reversed(words):
        if width < 4:  # the words themselves would overlap
            for byte in range(4 - digits, 4):
                field(offset + byte, "u1")[...] = word.view(np.uint8)[:, byte::4]
        else:
            field(offset, "u4")[...] = word
    if low < 0:
        field(0, "u1")[...] = np.where(chunk < 0, ord("-"), 0)
    follows = field(width - after, f"S{after}")
    follows[...], follows[:, -1] = separator.encode(), end.encode()
    return buffer[SPILL:].reshape(len(chunk), -1)


def _labelled(chunk: Array, separator: str, end: str, labels: Mapping[int, Array]) -> Array:
    fields = []
    for index, column in enumerate(chunk.T):
        after = end if index == chunk.shape[1] - 1 else separator
        if index in labels:
            fields.append(labels[index].take(column, axis=0))
            fields += [padded_bytes([after]).repeat(len(chunk), axis=0)] if after else []
        else:
            fields.append(_numbers(column[:, None], after, after))
    return np.hstack(fields)
