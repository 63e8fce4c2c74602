"""A block pulled apart into its parts, with arrows and numbers in the gutters between them."""

from collections.abc import Sequence

from dnc_gallery.geometry import Window
from dnc_gallery.grid.grid import Grid
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.grid.thumbnails import mark_given
from dnc_gallery.parts.headings import HEADING_ROOM
from dnc_gallery.parts.lattice import Cells
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Anchor, Box, Colour, Point, Text, moved
from dnc_gallery.scene.picture import Picture, arrow, badge

BADGE = 42


class Exploded:
    """A picture of some `windows` of a grid, set apart. `visits` has each one's call, if any."""

    def __init__(
        self,
        painter: Painter,
        grid: Grid,
        windows: Sequence[Window],
        visits: Sequence[Visit | None],
        side: float,
        gutter: Point,
    ) -> None:
        self.gutter = gutter
        tops, lefts = sorted({w.row for w in windows}), sorted({w.col for w in windows})
        height = max(w.row + w.height for w in windows) - tops[0]
        whole = Window(tops[0], lefts[0], height, max(w.col + w.width for w in windows) - lefts[0])
        headed = painter.drawing.column_heading(whole.col) is not None
        model = painter.board(
            grid, whole, side * 1.3, side, headings=headed, largest_cell=110
        ).patch
        cells = Cells(model.cell_width, model.cell_height, model.text_size, model.brief)
        self.has_labels = bool(model.text_size)
        margin = HEADING_ROOM if headed else 0
        self.boxes: list[Box] = []
        self.picture = Picture(0, 0)
        for window, visit in zip(windows, visits, strict=True):
            x, y, width, height_on_page = model.box_of(window)
            x += gutter[0] * lefts.index(window.col) - model.box.x + BADGE + 14
            y += gutter[1] * tops.index(window.row) - model.box.y + margin
            board = painter.painted(grid, window, cells)
            if visit:
                mark_given(painter, board, visit)
            self.picture.put(board.picture, x, y)
            if headed and window.row == whole.row and model.text_size:
                self.picture.add(moved(text, x, y, 1) for text in painter.headings(board.patch))
            self.boxes.append(Box(x, y, width, height_on_page))
        self._right = max(box.right for box in self.boxes)
        self.picture.width = self._right + BADGE + 14
        self.picture.height = max(BADGE, *(box.bottom for box in self.boxes)) + 4

    def number(self, index: int, number: int, fill: Colour) -> None:
        """A badge on the outer side of a part."""
        box = self.boxes[index]
        rightmost = box.right >= self._right - 1 and box.x > self.boxes[0].x + 1
        rightmost &= len({other.x for other in self.boxes}) == 2
        x = box.right + 12 if rightmost else box.x - BADGE - 12
        self.picture.put(badge(number, fill), x, max(0, box.centre[1] - BADGE / 2))

    def link(self, source: int, target: int, text: str, colour: Colour) -> None:
        """An arrow across the gutter between two parts, with its label beside it."""
        one, other = self.boxes[source], self.boxes[target]
        x1, x2 = _facing(one.x, one.right, other.x, other.right)
        y1, y2 = _facing(one.y, one.bottom, other.y, other.bottom)
        self.picture.add(arrow((x1, y1), (x2, y2), colour))
        anchor: Anchor
        if y1 == y2:
            x, y, anchor, room = (x1 + x2) / 2, y1 - 36, "middle", self.gutter[0] - 16
        elif x1 == x2:  # on the outer side, away from any diagonal
            outwards = 1 if x1 > self.picture.width / 2 else -1
            x, y, room = x1 + 22 * outwards, (y1 + y2) / 2, other.width / 2 + BADGE - 12
            anchor = "start" if outwards > 0 else "end"
        else:
            x, y = x2 + (18 if x2 > x1 else -18), y2 + (-14 if y2 > y1 else 14)
            anchor, room = "start" if x2 > x1 else "end", max(40, other.width / 2 - 30)
        lines = text.split(", ") if text_width(text) * 30 > room else [text]
        size = min(30, room / max(map(text_width, lines)))
        for index, words in enumerate(lines):
            shift = index - (len(lines) - 1) * (1 if y1 == y2 else 0.5)
            self.picture.add([Text(words, x, y + shift * size * 1.25, size, colour, anchor)])


def _facing(start: float, end: float, other_start: float, other_end: float) -> tuple[float, float]:
    """Along one axis, where an arrow leaves the first span and where it meets the other."""
    if other_start >= end:
        return end + 10, other_start - 10
    if other_end <= start:
        return start - 10, other_end + 10
    middle = (max(start, other_start) + min(end, other_end)) / 2
    return middle, middle
