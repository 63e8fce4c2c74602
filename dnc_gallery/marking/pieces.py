"""Part a printout's rows into pieces, and tell its tables from typed input and traces."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from dnc_gallery.geometry import Shape
from dnc_gallery.marking.cells import counts_up
from dnc_gallery.marking.rows import Row

LONGEST_ECHO = 3  # numbers on a line of input that a terminal repeats
Piece = list[Row]


def width_of(rows: Piece) -> int:
    """The width that most of the cells' rows have."""
    cells: Counter[int] = Counter()
    for row in reversed(rows):
        cells[row.width] += row.width
    return cells.most_common(1)[0][0]


def size_of(rows: Piece) -> int:
    return sum(row.width for row in rows)


def is_squarish(shape: Shape) -> bool:
    return 0 <= shape[1] - shape[0] <= 1


def tables_among(
    blocks: list[Piece], shapes: Sequence[Shape], is_followed: bool
) -> tuple[list[Piece], Row | None]:
    """The pieces that could be tables, and the first row that is in none and is not talk."""
    pieces = [
        (number, *_trimmed(piece, is_followed))
        for number, block in enumerate(blocks)
        for piece in _parted(block)
    ]

    def likelihood(rows: Piece) -> tuple[bool, bool, bool, int]:
        height, width = len(rows), width_of(rows)
        fits = any(0 <= height - high <= 1 and 0 <= width - wide <= 1 for high, wide in shapes)
        return height > 1, fits, not rows[-1].head, size_of(rows)

    block, main, _ = max(reversed(pieces), key=lambda piece: likelihood(piece[1]))
    tables, strays = [], []
    for number, rows, after in pieces:
        if rows is main or _is_another(rows, main):
            tables.append(rows)
            strays += after
        elif not all(row.is_loose for row in rows):
            comes_after = number == block and rows[0].line.number > main[0].line.number
            is_echo = len(rows) == 1 and rows[0].width <= (LONGEST_ECHO if is_followed else 1)
            is_weighty = comes_after or size_of(rows) > LONGEST_ECHO
            is_alike = width_of(rows) == width_of(main) and is_weighty
            is_above = rows[0].line.number < main[0].line.number
            # A rule or the rows' labels may have parted a heading from its table.
            is_heading = len(rows) == 1 and is_above and counts_up(rows[0].cells)
            if not is_heading and (is_alike or (comes_after and not is_echo)):
                strays += rows
    return tables, strays[0] if strays else None


def _is_another(rows: Piece, main: Piece) -> bool:
    shape, own = (len(rows), width_of(rows)), (len(main), width_of(main))
    if len(rows) == 1 or bool(rows[-1].head) != bool(main[-1].head):
        return False
    is_echo = len(rows) == 2 and rows[0].is_loose and shape[1] <= LONGEST_ECHO
    return shape == own or (is_squarish(shape) and not is_echo)


def _parted(block: Piece) -> list[Piece]:
    """Split a block of rows where its width changes, input follows a square, or a line is blank."""
    runs = [list(run) for _, run in groupby(block, lambda row: row.width)]
    if sum(len(run) > 1 for run in runs) > 1 and all(len(run) > 1 for run in runs[1:]):
        widths = [run[0].width for run in runs]
        if all(abs(one - other) > 1 for one, other in pairwise(widths)):
            return [piece for run in runs for piece in _parted(run)]
    pieces: list[Piece] = [[]]
    alike = 0  # rows in a row of one width
    for before, row in zip([block[0], *block], block, strict=False):
        changes = row.width != before.width
        is_input = changes and row.width <= LONGEST_ECHO and alike == before.width > 1
        if pieces[-1] and (row.after_gap or is_input):
            pieces.append([])
        pieces[-1].append(row)
        alike = 1 if changes or row.after_gap else alike + 1
    # Blank lines may only space out one table.
    tall = [rows for piece in pieces if len(rows := _trimmed(piece, False)[0]) > 1]
    widths = [width_of(rows) for rows in tall]
    has_stray_row = any(len(rows) == 1 and rows[0].width in widths for rows in pieces)
    are_whole = all(len(rows) >= width_of(rows) - 1 for rows in tall)
    return pieces if tall and are_whole and not has_stray_row else [block]


def _trimmed(rows: Piece, is_followed: bool) -> tuple[Piece, Piece]:
    """A table without the input, headings and totals round it; and a stray row after it."""
    width, start, stop = width_of(rows), 0, len(rows)
    while (row := rows[start]).width != width and _may_precede(row, width, rows[start + 1 :]):
        start += 1
    if (last := rows[-1]).width == width + 1 and last.is_loose and len(rows) > 1:
        rows = [*rows[:-1], last._replace(cells=last.cells[:-1])]  # with a word straight after it
    longest = LONGEST_ECHO if is_followed and len(rows) > width else 1
    while (row := rows[stop - 1]).width != width and (
        row.width <= longest or (row.is_loose and row.width != width - 1)
    ):
        stop -= 1
    kept = rows[start:stop]
    if start and width <= LONGEST_ECHO:  # the input may go on for a line more
        kept[0] = kept[0]._replace(is_loose=True)
    is_overlong = len(kept) > width and kept[-1].width != width
    return (kept[:-1], kept[-1:]) if is_overlong else (kept, [])


def _may_precede(row: Row, width: int, rest: Piece) -> bool:
    if row.width == width - 1 and counts_up(row.cells):
        return True
    lacks_a_cell = row.width == width - 1 and len(rest) == width - 1 and not row.head
    return (row.is_loose or row.width <= LONGEST_ECHO) and not lacks_a_cell
