"""Tell the lines over a user's columns from the data. A line that could be either is refused."""

import re

from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.reading.entries import looks_like_number, may_be_slip, plain
from dnc_gallery.reading.rows import Row
from dnc_gallery.reading.vocabulary import is_among
from dnc_gallery.words.phrases import phrase

MOST_HEADING_LINES = 4


def is_number(cell: str) -> bool:
    """Whether a cell is meant as a number. Money counts, so that it is refused and not skipped."""
    return looks_like_number(re.sub("[$¥€£]", "", plain(cell)))


def is_known(cell: str) -> bool:
    return is_among("sure-headings", cell) or is_among("likely-headings", cell)


def unclear(name: str, row: Row) -> BadInput:
    text = quoted(",".join(row.cells).strip(","))
    return BadInput(phrase("reading.unclear-heading", name=name, line=row.line, text=text))


def check_lone_row(name: str, row: Row, has_header: bool | None) -> None:
    """Refuse a file whose only row is a heading, which would else be read as a list of words."""
    if has_header is False or any(map(is_number, row.cells)):
        return
    if has_header or any(map(is_known, row.cells)):
        raise BadInput(phrase("reading.only-heading", name=name))


def heading_lines(name: str, rows: list[Row], has_header: bool | None) -> int:
    """How many of the rows stand over the data. The last of those heads the columns."""
    if has_header is False or len(rows) < 2:
        return 0
    if _is_from_pandas(rows):
        return 1
    start = _first_with_numbers(rows)
    if not start:
        if has_header is None and _is_unclear(rows, has_numbers=start == 0):
            raise unclear(name, rows[0])
        return int(has_header or (start is None and _is_sure(rows[0])))
    if len(rows[start].filled) == 1:
        return _over_one_column(name, rows[:start], has_header)
    # Under the first line that heads every column, a line with no number is data with a slip.
    full = (at for at, row in enumerate(rows[:start]) if len(row.filled) >= len(rows[start].filled))
    last = next(full, start - 1)
    if has_header is None and _may_be_data(rows[last], rows[start]):
        raise unclear(name, rows[last])
    return last + 1


def _is_sure(row: Row) -> bool:
    has_sure_word = any(is_among("sure-headings", cell) for cell in row.cells)
    return has_sure_word or sum(map(is_known, row.cells)) > 1


def _is_from_pandas(rows: list[Row]) -> bool:
    """Whether the first row numbers the columns from 0 after an empty corner, as pandas does."""
    numbers = [str(number) for number in range(len(rows[0].cells) - 1)]
    return bool(numbers) and rows[0].cells == ["", *numbers] and bool(rows[1].cells[0])


def _first_with_numbers(rows: list[Row]) -> int | None:
    """The index of the first row of numbers. None for a table of words, though a few be numbers."""
    found = [any(map(is_number, row.cells)) for row in rows[: MOST_HEADING_LINES + 20]]
    if not any(found[: MOST_HEADING_LINES + 1]):
        return None
    start = found.index(True)
    is_under_a_word = start == 1 and len(rows[1].filled) == 1  # one number makes them all numbers
    return start if is_under_a_word or 2 * sum(found[start:]) > len(found[start:]) else None


def _is_unclear(rows: list[Row], has_numbers: bool) -> bool:
    """Whether the first line may be a heading or data, as `name,2024` over `Ash,5` may."""
    first, second = rows[0].cells, rows[1].cells
    stands_out = any(map(is_known, first)) and not any(map(is_known, second))
    if not has_numbers:
        return stands_out and not _is_sure(rows[0])
    if stands_out:
        return True
    words = (
        below
        for cell, below in zip(first, second, strict=False)
        if cell and not is_number(cell) and not may_be_slip(cell)
    )
    return any(map(is_number, words))


def _over_one_column(name: str, above: list[Row], has_header: bool | None) -> int:
    """How many lines are a title or a heading, over a single column.

    A title looks like a heading, and a heading like a slip, unless a blank line parts them.
    """
    if any(map(is_known, above[-1].cells)):
        return len(above)
    gaps = [at for at in range(1, len(above)) if above[at].line > above[at - 1].line + 1]
    top = max(gaps, default=0)
    if has_header is None and any(map(may_be_slip, above[top].cells)):
        raise unclear(name, above[top])
    for at in range(top + 1, len(above)):
        if any(map(may_be_slip, above[at].cells)) or any(map(is_known, above[at - 1].cells)):
            return at
    if has_header is None and top < len(above) - 1:
        raise unclear(name, above[-1])
    return len(above)


def _may_be_data(row: Row, below: Row) -> bool:
    """Whether a row may be data: it has only slips and empty cells over the numbers below."""
    if any(map(is_known, row.cells)):
        return False
    corner = below.places[0]
    over = [
        cell
        for at, (cell, under) in enumerate(zip(row.cells, below.cells, strict=False))
        if is_number(under) and (cell or at > corner)
    ]
    if not any(over) and below.line > row.line + 1:  # a title, as a spreadsheet saves it
        return False
    return bool(over) and all(not cell or may_be_slip(cell) for cell in over)
