"""Paint only the parts of each frame that differ from the frame before."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from dnc_gallery.formats.differences import Series, change
from dnc_gallery.formats.png import painted, pixels_of
from dnc_gallery.formats.svg import Drawn, SvgWriter
from dnc_gallery.geometry import Array
from dnc_gallery.scene.marks import Bitmap, Box, Mark, Point, Scene, Text

Area = tuple[int, int, int, int]  # left, top, right and bottom, in pixels
MOST_CHANGES = 1000  # pieces; after more, the whole frame is painted
CALL_COST = 15_000  # pixels that take as long to paint as starting on another area does
MARGIN = 2  # pixels, since resvg draws a thin line that is just outside a picture on its edge


class Repaint(NamedTuple):
    """An area to paste over the last frame. Its png has a margin, which is to be cut off."""

    area: Area
    png: bytes


class _Piece(NamedTuple):
    """A shape or a glyph. `bounds` holds it all, and `inked` are the boxes that it marks."""

    drawn: Drawn
    bounds: Box
    inked: Sequence[Box]


def _around(points: Sequence[Point], width: float) -> Box:
    xs, ys = zip(*points, strict=True) if points else ((0,), (0,))
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-width / 2)


def _pieces(mark: Mark, writer: SvgWriter) -> list[_Piece]:
    """A mark as pieces. Text goes glyph by glyph, since few change between sentences."""
    if isinstance(mark, Text):
        group = f'<g fill="{writer.theme[mark.colour]}">'
        return [_Piece(Drawn(group, glyph), box, [box]) for glyph, box in writer.glyphs(mark)]
    if isinstance(mark, Bitmap):
        return [_Piece(writer.drawn(mark), mark.box, [mark.box])]
    inked = [bounds := _around(mark.points, mark.width)]
    if not mark.fill and len(mark.points) == 4:  # an outline leaves what is inside it as it was
        inked = [_around(ends, mark.width) for ends in pairwise([*mark.points, mark.points[0]])]
    return [_Piece(writer.drawn(mark), bounds, inked)]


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
        self.bounds = self._areas(piece.bounds for piece in self.pieces)

    def _areas(self, boxes: Iterable[Box]) -> Array:
        ends = np.array([(box.x, box.y, box.right, box.bottom) for box in boxes]).reshape(-1, 4)
        areas: Array = (ends * (self.scale * 2) + np.array([-1, -1, 2, 2])).clip(0, self.size * 2)
        return areas.astype(int)

    def dirty(self, old: list[int], new: list[int]) -> list[Area]:
        removed, added = change(old, new)
        changed = [old[place] for place in removed] + [number for _, number in added]
        whole = [(0, 0, *self.size)]
        if not old or len(changed) > MOST_CHANGES:
            return whole
        inked = self._areas(box for number in changed for box in self.pieces[number].inked)
        parts = _merged([area for area in map(tuple, inked.tolist()) if _size(area)])
        return min(whole, parts, key=lambda areas: sum(map(_size, areas)))

    def repaint(self, frame: Array, area: Area) -> Repaint:
        left, top = area[0] - MARGIN, area[1] - MARGIN
        right, bottom = area[2] + MARGIN, area[3] + MARGIN
        (across, down), own = self.scale, self.bounds[frame]
        touches = (own[:, :2] <= (right, bottom)) & (own[:, 2:] >= (left, top))
        drawn = (self.pieces[number].drawn for number in frame[touches.all(axis=1)].tolist())
        pixels = right - left, bottom - top
        part = Box(left / across, top / down, pixels[0] / across, pixels[1] / down)
        return Repaint(area, painted(self.writer.framed(self.scene, drawn, pixels, part)))


def repaints(scenes: Sequence[Scene], writer: SvgWriter, width: int) -> Iterator[list[Repaint]]:
    """For each frame, what to paste over the last. The first is pasted whole."""
    painter = _Painter(scenes, writer, width)
    for old, new in pairwise([[], *painter.frames]):
        frame = np.array(new, int)
        yield [painter.repaint(frame, area) for area in painter.dirty(old, new)]
