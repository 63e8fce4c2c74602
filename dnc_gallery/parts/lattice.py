"""The geometry of a board: how large its cells are, and where each lies on the page."""

from typing import NamedTuple

from dnc_gallery.geometry import Window
from dnc_gallery.scene.marks import Box

SMALLEST_SHAPE = 6.5  # a smaller cell is a pixel of a bitmap
MOST_SHAPES = 128 * 128
MOST_SAMPLES = 1024
SMALLEST_TEXT = 15
LARGEST_CELL = 150
READABLE_CELL = 40
TEXT_SHARE = 0.46  # of a cell's height
HEADING_SIZE = 24


class Cells(NamedTuple):
    width: float
    height: float
    text_size: float
    brief: bool


class Viewport(NamedTuple):
    """A window of a table, and the box on the page that it fills."""

    window: Window
    box: Box

    def box_of(self, part: Window) -> Box:
        window, box = self
        across, down = box.width / window.width, box.height / window.height
        x, y = box.x + (part.col - window.col) * across, box.y + (part.row - window.row) * down
        return Box(x, y, part.width * across, part.height * down)

    def shows(self, part: Window, smallest: float) -> bool:
        box = self.box_of(part)
        # A thin window is stretched, so a block can be long and still too thin to see.
        can_be_seen = max(box[2:]) >= smallest and min(box[2:]) >= 2
        return can_be_seen and self.window.overlap(part) is not None
