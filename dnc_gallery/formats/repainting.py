"""Paint only the parts of each frame that differ from the frame before."""

import io
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from dnc_gallery.formats.differences import Series, change
from dnc_gallery.formats.png import painted, pixels_of
from dnc_gallery.formats.stamps import Area, Stamps
from dnc_gallery.formats.svg import Drawn, SvgWriter
from dnc_gallery.geometry import Array
from dnc_gallery.scene.marks import Bitmap, Box, Mark, Point, Scene, Text

MOST_CHANGES = 1000  # pieces; after more, the whole frame is painted
CALL_COST = 15_000  # pixels that take as long to paint as starting on another area does
PIECE_COST = 2000  # pixels that take as long to paint as a shape or a glyph does
MOST_STAMP_PIXELS = 2**23  # they are all kept in memory
STAMPS_GAIN = 1.5  # how much less painting there must be, to pay for the pasting
KEPT_PIXELS = 2**25  # up to which each patch's picture is made only once
MARGIN = 2  # pixels, since resvg draws a thin line that is just outside a picture on its edge


class Repaint(NamedTuple):
    """An area to paste over the last frame. Its picture is made on demand, to save memory."""

    area: Area
    picture: Callable[[], Image.Image]


class _Piece(NamedTuple):
    """A shape or a glyph, and a box that holds it all."""

    drawn: Drawn
    bounds: Box


class _Patch(NamedTuple):
    """An area of a frame, and the numbers of the pieces that may show in it."""

    area: Area
    numbers: Array


def _around(points: Sequence[Point], width: float) -> Box:
    xs, ys = zip(*points, strict=True) if points else ((0,), (0,))
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-width / 2)


def _pieces(mark: Mark, writer: SvgWriter) -> list[_Piece]:
    """A mark as pieces. Text goes glyph by glyph, since few change between sentences.

    A large outline goes side by side, since it leaves what is inside it as it was.
    """
    if isinstance(mark, Text):
        group = f'<g fill="{writer.theme[mark.colour]}">'
        return [_Piece(Drawn(group, glyph), box) for glyph, box in writer.glyphs(mark)]
    if isinstance(mark, Bitmap):
        return [_Piece(writer.drawn(mark), mark.box)]
    bounds, lines = _around(mark.points, mark.width), [mark]
    is_outline = mark.closed and not mark.fill and len(mark.points) == 4
    if is_outline and bounds.width * bounds.height > CALL_COST:
        sides = pairwise([*mark.points, mark.points[0]])
        lines = [mark._replace(points=ends, closed=False) for ends in sides]
    return [_Piece(writer.drawn(line), _around(line.points, line.width)) for line in lines]


def _size(area: Area) -> int:
    return (area[2] - area[0]) * (area[3] - area[1])


def _merged(areas: list[Area]) -> list[Area]:
    """The areas, with two joined wherever it costs no more to paint them as one."""
    merged: list[Area] = []
    while areas:
        left, top, right, bottom = own = areas.pop()
        allowance = _size(own) + CALL_COST
        for other in reversed(merged):  # the latest is the likeliest to be near
            both = (
                min(left, other[0]),
                min(top, other[1]),
                max(right, other[2]),
                max(bottom, other[3]),
            )
            if _size(both) <= _size(other) + allowance:
                merged.remove(other)
                areas.append(both)
                break
        else:
            merged.append(own)
    return merged


class _Painter:
    """Paints any area of any frame. `frames` lists each frame's pieces by their numbers."""

    def __init__(self, scenes: Sequence[Scene], writer: SvgWriter, width: int) -> None:
        self.scene, self.writer, self.size = scenes[0], writer, pixels_of(scenes[0], width)
        self.scale = self.size[0] / self.scene.width, self.size[1] / self.scene.height
        series = Series(scenes)
        of_marks = [_pieces(mark, writer) for mark in series.marks]
        distinct = {piece.drawn: piece for pieces in of_marks for piece in pieces}
        number_of = {drawn: number for number, drawn in enumerate(distinct)}
        numbers = [[number_of[piece.drawn] for piece in pieces] for pieces in of_marks]
        self.pieces = list(distinct.values())
        self.frames = [list(chain(*map(numbers.__getitem__, frame))) for frame in series.frames]
        boxes = (piece.bounds for piece in self.pieces)
        ends = np.array([(box.x, box.y, box.right, box.bottom) for box in boxes]).reshape(-1, 4)
        self.bounds = np.floor(ends * (self.scale * 2) + np.array([-1, -1, 2, 2])).astype(int)

    def dirty(self, old: list[int], new: list[int]) -> list[Area]:
        removed, added = change(old, new)
        changed = [old[place] for place in removed] + [number for _, number in added]
        whole = [(0, 0, *self.size)]
        if not old or len(changed) > MOST_CHANGES:
            return whole
        shown = self.bounds[changed].clip(0, self.size * 2).tolist()
        parts = _merged([area for area in map(tuple, shown) if _size(area)])
        return min(whole, parts, key=lambda areas: sum(map(_size, areas)))

    def patches(self, old: list[int], new: list[int]) -> list[_Patch]:
        """What must be painted over one frame to get the next."""
        frame = np.array(new, int)
        starts, ends = self.bounds[frame, :2] - MARGIN, self.bounds[frame, 2:] + MARGIN
        return [
            _Patch(area, frame[((starts <= area[2:]) & (ends >= area[:2])).all(axis=1)])
            for area in self.dirty(old, new)
        ]

    def stamps(self, patches: Sequence[_Patch]) -> Stamps | None:
        """Stamps of the pieces, unless painting those once is more work than the patches are.

        It is so when pieces are seldom shown twice, or are long lines across an empty area.
        """
        areas: list[Area] = list(map(tuple, self.bounds.tolist()))
        pixels = sum(map(_size, areas))
        afresh = sum(_size(area) + PIECE_COST * len(numbers) for area, numbers in patches)
        if pixels > MOST_STAMP_PIXELS or STAMPS_GAIN * (pixels + PIECE_COST * len(areas)) > afresh:
            return None
        return Stamps([piece.drawn for piece in self.pieces], areas, self.scale)

    def png(self, patch: _Patch) -> bytes:
        """A patch painted afresh, with a margin."""
        left, top = patch.area[0] - MARGIN, patch.area[1] - MARGIN
        pixels = patch.area[2] + MARGIN - left, patch.area[3] + MARGIN - top
        across, down = self.scale
        part = Box(left / across, top / down, pixels[0] / across, pixels[1] / down)
        drawn = (self.pieces[number].drawn for number in patch.numbers.tolist())
        return painted(self.writer.framed(self.scene, drawn, pixels, part))


def _unpacked(png: bytes) -> Image.Image:
    return ImageOps.crop(Image.open(io.BytesIO(png)), MARGIN).convert("RGB")


def repaints(scenes: Sequence[Scene], writer: SvgWriter, width: int) -> Iterator[list[Repaint]]:
    """For each frame, what to paste over the last. The first is pasted whole."""
    painter = _Painter(scenes, writer, width)
    changes = [painter.patches(old, new) for old, new in pairwise([[], *painter.frames])]
    every = list(chain(*changes))
    stamps = painter.stamps(every)
    keeps_pictures = sum(_size(area) for area, _ in every) < KEPT_PIXELS

    def repaint(patch: _Patch) -> Repaint:
        if stamps:
            picture = partial(stamps.picture, *patch, writer.theme["background"])
        else:
            picture = partial(_unpacked, painter.png(patch))
        return Repaint(patch.area, cache(picture) if keeps_pictures else picture)

    for patches in changes:
        yield list(map(repaint, patches))
