"""Arrays as decimal text, without a Python call for each number.

Every field is laid out at a fixed width, padded with zero bytes, and the padding is then dropped.
Dropping it costs more than making the digits. So each run of columns has a width of its own,
which leaves most rows of a large table with no padding at all.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise, starmap

import numpy as np

from dnc_gallery.geometry import Array
from dnc_gallery.grid.evaluate import Evaluator
from dnc_gallery.grid.grid import Grid
from dnc_gallery.scene.words import number_text

WORD, GROUP = 4, 10_000  # digits are looked up four at a time, and written as one word
CHUNK_CELLS = 2**16  # its scratch arrays stay in a processor's cache
MOST_RUNS = 8  # each costs a dozen calls for every chunk
SAMPLE_BYTES = 4096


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
    if labels:
        chunks = (band[top : top + height] for top in range(0, len(band), height))
        laid_out: Iterator[Array] = (_labelled(chunk, separator, end, labels) for chunk in chunks)
    else:
        laid_out = _laid_out(band, height, separator, end)
    for lines in laid_out:
        padded = lines.tobytes()
        # `replace` skips quickly to the next zero, and `translate` is steadier among many.
        is_sparse = 40 * padded.count(0, 0, SAMPLE_BYTES) < SAMPLE_BYTES
        yield padded.replace(b"\0", b"") if is_sparse else padded.translate(None, b"\0")


def padded_bytes(texts: Sequence[str]) -> Array:
    encoded = np.array([text.encode(errors="replace") for text in texts], bytes)
    return encoded.view(np.uint8).reshape(len(texts), -1)


@cache
def _words(digits: int, is_last: bool) -> Array:
    """For each group, a word that starts with its last `digits` digits.

    The first GROUP words have padding for leading zeros, and the next GROUP have the zeros.
    Among the first, 0 is no digit at all, unless the group `is_last` in its number.
    """
    numbers, powers = np.arange(GROUP)[:, None], np.array([1000, 100, 10, 1])
    full = (numbers // powers % 10 + ord("0")).astype(np.uint8)
    table = np.concatenate([np.where(numbers >= powers, full, 0), full])
    if is_last:
        table[0, -1] = ord("0")
    return np.roll(table, digits, axis=1).view(np.uint32).ravel()


class _Run:
    """Neighbouring columns whose fields have one width: a sign, digits and the separator."""

    def __init__(self, cols: slice, low: int, high: int, separator: bytes) -> None:
        self.cols, self._low, self._separator = cols, low, separator
        self._sign, self._digits = int(low < 0), len(str(max(high, -low)))
        self.width = self._sign + self._digits + len(separator)
        self.length = self.width * (cols.stop - cols.start)

    def write_separators(self, fields: Array) -> None:
        for at, byte in enumerate(self._separator, self._sign + self._digits):
            fields[..., at] = byte

    def write(self, numbers: Array, fields: Array) -> None:
        """Write numbers into `fields`, whose last axis has the bytes of each."""
        if self._sign:
            fields[..., 0] = np.where(numbers < 0, ord("-"), 0)
            numbers = np.abs(numbers)
        # The first word may be partly empty, and the next then covers that part.
        for at, words in reversed(list(self._groups(numbers))):
            if at + WORD <= self.width:
                fields[..., at : at + WORD].view(np.uint32)[..., 0] = words
            else:  # a word would reach into the next field
                for byte in range(self._digits):
                    fields[..., at + byte] = words.view(np.uint8)[:, byte::WORD]
        if self._digits < WORD <= self.width - self._sign:
            self.write_separators(fields)  # which the only word has covered

    def _groups(self, rest: Array) -> Iterator[tuple[int, Array]]:
        """The numbers' words from the last to the first, each with its place in a field."""
        for place in range(0, self._digits, WORD):
            left = self._digits - place
            group, table = rest, _words(min(left, WORD), is_last=not place)
            if left > WORD:
                above = rest // GROUP
                if self._low >= GROUP * 10**place:  # every number has digits before these
                    group, table = rest - above * GROUP, table[GROUP:]
                else:
                    group = rest - (above - (above > 0)) * GROUP
                rest = above
            yield self._sign + max(0, left - WORD), table.take(group)


def _runs(band: Array, separator: bytes) -> list[_Run]:
    """The columns, parted where their largest numbers change in length, unless that is often."""
    if len(band) < MOST_RUNS or band.shape[1] < MOST_RUNS:  # numpy is slow along a short side
        return [_Run(slice(0, band.shape[1]), int(band.min()), int(band.max()), separator)]
    highs = band.max(axis=0)
    lengths = np.searchsorted(10 ** np.arange(1, 19), highs, "right")
    edges = (np.flatnonzero(np.diff(lengths)) + 1).tolist()
    ends = [0, *edges, len(highs)] if len(edges) < MOST_RUNS else [0, len(highs)]
    return [
        _Run(cols, int(band[:, cols].min()), int(highs[cols].max()), separator)
        for cols in starmap(slice, pairwise(ends))
    ]


def _laid_out(band: Array, height: int, separator: str, end: str) -> Iterator[Array]:
    """Rows of numbers as padded bytes, `height` at a time. Each overwrites the one before."""
    if not len(band):
        return
    between, after = separator.encode(), end.encode()
    runs = _runs(band, between)
    starts = [0, *accumulate(run.length for run in runs)]
    numbers_end = starts[-1] - len(between)
    ending = after.ljust(len(between), b"\0")  # in place of the last separator
    lines = np.empty((min(height, len(band)), numbers_end + len(ending)), np.uint8)
    fields = [
        lines[:, start : start + run.length].reshape(len(lines), -1, run.width)
        for run, start in zip(runs, starts, strict=False)
    ]
    for run, own in zip(runs, fields, strict=True):
        run.write_separators(own)
    for top in range(0, len(band), height):
        chunk = band[top : top + height]
        for run, own in zip(runs, fields, strict=True):
            run.write(chunk[:, run.cols], own[: len(chunk)])
        for at, byte in enumerate(ending, numbers_end):
            lines[:, at] = byte
        yield lines[: len(chunk)]


def _labelled(chunk: Array, separator: str, end: str, labels: Mapping[int, Array]) -> Array:
    fields = []
    for index, column in enumerate(chunk.T):
        after = end if index == chunk.shape[1] - 1 else separator
        if index in labels:
            fields.append(labels[index].take(column, axis=0))
            fields += [padded_bytes([after]).repeat(len(chunk), axis=0)] if after else []
        else:
            fields += _laid_out(column[:, None], len(chunk), "", after)
    return np.hstack(fields)
