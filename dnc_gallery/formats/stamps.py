"""Shapes and glyphs that are painted once, and then stamped wherever a frame shows them.

resvg takes about ten times as long over a glyph as Pillow takes to paste it, and the frames of a
series show the same few again and again.
"""

import io
from collections.abc import Iterator, Sequence

from PIL import Image

from dnc_gallery.formats.png import painted
from dnc_gallery.formats.svg import Drawn
from dnc_gallery.geometry import Array

Area = tuple[int, int, int, int]  # left, top, right and bottom, in pixels
SHEET_SIDE = 1024  # many stamps are painted on one sheet, since each call has a cost
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def _sheets(areas: Sequence[Area]) -> Iterator[dict[int, Area]]:
    """Room on some sheets for each area, by its number. They stand in rows, tallest first."""
    sizes = [(right - left, bottom - top) for left, top, right, bottom in areas]
    sheet: dict[int, Area] = {}
    x = y = next_y = 0
    for number in sorted(range(len(sizes)), key=lambda number: -sizes[number][1]):
        width, height = sizes[number]
        if x + width > SHEET_SIDE:
            x, y = 0, next_y
        if sheet and x == 0 and y + height > SHEET_SIDE:
            yield sheet
            sheet, y, next_y = {}, 0, 0
        sheet[number] = x, y, x + width, y + height
        x, next_y = x + width, max(next_y, y + height)
    if sheet:
        yield sheet


class Stamps:
    """A picture of each piece on a clear ground. Its area must hold all of its ink."""

    def __init__(
        self, pieces: Sequence[Drawn], areas: Sequence[Area], scale: tuple[float, float]
    ) -> None:
        self._areas = areas
        self._pictures: dict[int, Image.Image] = {}
        for rooms in _sheets(areas):
            # A piece moves by whole pixels, so its edges are smoothed as in its own place.
            moved = (
                f'<g transform="translate({room[0] - areas[number][0]} '
                f'{room[1] - areas[number][1]}) scale({scale[0]} {scale[1]})">'
                f"{pieces[number].group}{pieces[number].element}</g></g>"
                for number, room in rooms.items()
            )
            _, _, width, height = map(max, zip(*rooms.values(), strict=True))
            markup = f'<svg {_NAMESPACES} width="{width}" height="{height}">{"".join(moved)}</svg>'
            sheet = Image.open(io.BytesIO(painted(markup)))
            self._pictures |= {number: sheet.crop(room) for number, room in rooms.items()}

    def picture(self, area: Area, numbers: Array, background: str) -> Image.Image:
        """An area of a frame that has the pieces with these numbers, from the lowest up."""
        left, top, right, bottom = area
        picture = Image.new("RGB", (right - left, bottom - top), background)
        for number in numbers.tolist():
            stamp, (x, y, _, _) = self._pictures[number], self._areas[number]
            picture.paste(stamp, (x - left, y - top), stamp)
        return picture
