"""A board or a list as every format rules it: its cells' sizes in points, their lines and fills."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from dnc_gallery.documents.exam.model import Cells
from dnc_gallery.notation import plain
from dnc_gallery.scene.lettering import text_width

SIZE, SMALLEST, SIDE = 10.5, 8, 24  # of text, and of a cell that has room for handwriting
WRITTEN_IN = 38  # the width of a blank cell, whose answer may be long
ROW = 21  # the height of a cell that is not square
THIN, HEAVY = 0.5, 1.75
GREY, DARK, BLACK = "D9D9D9", "404040", "000000"
CROSS = "×"


class Square(NamedTuple):
    """One cell, or one label. Its `lines` are the widths of those above, left, below and right."""

    text: str
    lines: tuple[float, float, float, float] = (0, 0, 0, 0)
    fill: str = ""

    @property
    def is_dark(self) -> bool:
        return self.fill in (DARK, BLACK)


class Ruled(NamedTuple):
    rows: Sequence[Sequence[Square]]
    widths: Sequence[float]
    heights: Sequence[float]
    size: float


def ruled(cells: Cells, room: float) -> Iterator[Ruled]:
    """Tables no wider than the room. A long list is folded into several, and a board is shrunk."""
    across = max(map(len, cells.rows))
    texts = [*cells.above, *(text for row in cells.rows for text in row)]
    ems = max(text_width(plain(text)) for text in texts) + 0.6
    margin = max((text_width(plain(text)) + 1 for text in cells.left), default=0)
    most = across
    if len(cells.rows) < across / 2 and not (cells.tiles or cells.fills_width):
        most = max(1, int((room / SMALLEST - margin) / ems))
    each = ceil(across / ceil(across / most))
    size = min(SIZE, room / (margin + each * ems))
    width = (room - margin * size) / each
    if not cells.fills_width:
        is_large_board = len(cells.rows) == across > 4
        least = WRITTEN_IN if "" in texts and not is_large_board else SIDE
        width = min(width, max(least, (ems + 0.4) * size))
    is_square = (cells.tiles or len(cells.rows) == across) and not cells.fills_width
    heights = [min(SIDE, width) if is_square else ROW] * len(cells.rows)
    for start in range(0, across, each):
        columns = range(start, min(across, start + each))
        rows = [[_square(cells, down, at) for at in columns] for down in range(len(cells.rows))]
        widths = [width] * len(columns)
        if cells.left:
            rows = [[Square(text), *row] for text, row in zip(cells.left, rows, strict=True)]
            widths.insert(0, margin * size)
        if cells.above:
            labels = [Square(cells.above[at]) for at in columns]
            rows.insert(0, [Square(""), *labels] if cells.left else labels)
        yield Ruled(rows, widths, [size * 1.5, *heights] if cells.above else heights, size)


def _square(cells: Cells, row: int, col: int) -> Square:
    def exists(down: int, across: int) -> bool:
        return 0 <= down < len(cells.rows) and 0 <= across < len(cells.rows[down])

    def line(down: int, across: int) -> float:
        inside = exists(row, col), exists(down, across)
        if not cells.tiles or not any(inside):
            return THIN if any(inside) else 0
        is_within = all(inside) and cells.tiles[down][across] == cells.tiles[row][col]
        return 0 if is_within else HEAVY

    lines = line(row - 1, col), line(row, col - 1), line(row + 1, col), line(row, col + 1)
    if (row, col) in cells.crossed:
        return Square(CROSS, lines, BLACK)
    text = cells.rows[row][col] if exists(row, col) else ""
    if (row, col) in cells.dark:
        return Square(text, lines, DARK)
    return Square(text, lines, GREY if (row, col) in cells.shaded else "")
