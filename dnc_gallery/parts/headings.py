"""The names or numbers over a board's columns and beside its rows."""

from collections.abc import Callable, Iterator, Sequence

from dnc_gallery.parts.lattice import SMALLEST_TEXT, Lattice
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import ANCHOR_SHARE, Box, Text
from dnc_gallery.scene.picture import Picture

HEADING_SIZE = 24
HEADING_ROOM = HEADING_SIZE * 1.7  # above the board


def headings_of(
    lattice: Lattice, name: Callable[[int], str] = str, has_rows: bool = True, shrinks: bool = True
) -> Iterator[Text]:
    """The heading of each column and row, or of every few where all would not fit."""
    window, box = lattice.window, lattice.box
    ends = {window.col, window.col + window.width - 1}
    ems = max(text_width(name(col)) for col in ends) + 0.5
    size = min(HEADING_SIZE, lattice.cell_width / ems) if shrinks else HEADING_SIZE
    if size < SMALLEST_TEXT - 2:
        size = HEADING_SIZE - 4
    for col in _every(window.cols, size * ems / lattice.cell_width):
        x = lattice.x(col) + lattice.cell_width / 2
        yield Text(name(col), x, box.y - HEADING_SIZE * 0.85, size, "muted")
    if has_rows:
        pitch = size * max(1.3, ems) if lattice.cell_side < SMALLEST_TEXT else size * 1.3
        for row in _every(window.rows, min(pitch, size * 4) / lattice.cell_height):
            y = lattice.y(row) + lattice.cell_height / 2
            yield Text(name(row), box.x - size / 2, y, size, "muted", "end")


def make_room(lattice: Lattice, headings: Sequence[Text]) -> Picture:
    """Move a lattice from the origin to clear its headings. Gives an empty picture for both."""
    width, height = lattice.box[2:]
    left = top = right = 0.0
    if headings:
        starts, ends = zip(*map(_extent, headings), strict=True)
        left, top, right = max(0, -min(starts)), HEADING_ROOM, max(0, max(ends) - width)
        lattice.box = Box(left, top, width, height)
    return Picture(left + width + right, top + height)


def _extent(text: Text) -> tuple[float, float]:
    width, share = text_width(text.text) * text.size, ANCHOR_SHARE[text.anchor]
    return text.x - width * share, text.x + width * (1 - share)


def _every(places: range, at_least: float) -> range:
    step = 1
    while step < at_least - 1e-9:
        step *= 2
    return places[::step]
