"""Frames for a browser, which lays their parts out itself.

A loose scene's marks are only the frame's figure. Its words stay text, in its `parts`.
"""

from collections.abc import Sequence
from typing import Literal

from dnc_gallery.scene import framing
from dnc_gallery.scene.lettering import printable, text_width
from dnc_gallery.scene.marks import ANCHOR_SHARE, Box, Mark, Point, Polygon, Scene, Text
from dnc_gallery.scene.picture import Picture, boxed
from dnc_gallery.scene.view import Frame, Parts, Room

Arrangement = Literal["with-code", "with-text", "with-line", "only-words"]
LONGEST_LINE = 200  # characters that stand under a figure, and not beside it
# A file is drawn once for every screen. Its steps fit a phone, and a larger screen enlarges them.
STEP_IN_A_FILE: Room = 740, 720
FIGURE_IN_A_FILE: Room = 1500, 720
# As player.css has them: the figure's share of the width and the height, on each shape of screen.
_ON_ITS_SIDE = {"with-code": (0.48, 1), "with-text": (0.58, 1), "with-line": (1, 0.86)}
_UPRIGHT = {"with-code": (1, 0.56), "with-text": (1, 0.62), "with-line": (1, 0.8)}
LEAST_SCALE = 0.5  # pixels to the unit, at which a slide's smallest text has 12 pixels
USUAL_SIDE = 800  # units in the shorter side of a larger screen


def parts_of(frame: Frame) -> Parts:
    """A frame's parts. One that was drawn whole is a figure over its caption."""
    if frame.parts:
        return opened(frame.parts)
    if frame.apart:
        return Parts(frame.heading, *frame.apart, caption=frame.caption, counter=frame.counter)
    sentences = [frame.caption] if frame.caption not in ("", frame.heading) else []
    return Parts(
        frame.heading,
        lambda width, height: frame.picture,
        sentences,
        caption=frame.caption,
        counter=frame.counter,
    )


def opened(parts: Parts) -> Parts:
    """The parts, or those of the finished frame that they stand for."""
    return parts_of(parts.finished)._replace(counter=parts.counter) if parts.finished else parts


def arrangement_of(parts: Parts, has_figure: bool) -> Arrangement:
    if not has_figure:
        return "only-words"
    if parts.listings or parts.stack is not None:
        return "with-code"
    is_long = sum(map(len, [*parts.sentences, *parts.conclusions])) > LONGEST_LINE
    return "with-text" if is_long or parts.numbered or parts.colours else "with-line"


def room_on(screen: Room | None, parts: Parts) -> Room:
    """The room for a frame's figure: on a screen of so many pixels, or else in a file."""
    if screen is None:
        return STEP_IN_A_FILE if parts.is_step else FIGURE_IN_A_FILE
    width, height = screen
    shares = _ON_ITS_SIDE if width > height else _UPRIGHT
    across, down = shares[arrangement_of(parts, has_figure=True)]
    scale, margins = max(LEAST_SCALE, min(screen) / USUAL_SIDE), 2 * framing.MARGIN + 2
    return int(width * across / scale - margins), int(height * down / scale - margins)


def frame(parts: Parts, screen: Room | None) -> Frame:
    """The figure, drawn for its room. In a series of steps or levels it keeps its place."""
    room = room_on(screen, parts)
    picture = parts.drawn(*room)
    if parts.is_step and parts.figure:
        picture = boxed(picture, *room, (0.5, 0.3))
    elif not parts.size:
        picture = cropped(picture)
    return Frame(picture, parts.caption, counter=parts.counter, parts=parts.texts())


def cropped(picture: Picture) -> Picture:
    """The picture without the blank that pads it to a slide's room."""
    box = bounds(list(picture.marks()))
    if box.width > 0.9 * picture.width and box.height > 0.9 * picture.height:
        return picture
    return Picture(box.width, box.height).put(picture, -box.x, -box.y)


def bounds(marks: Sequence[Mark]) -> Box:
    corners = [corner for mark in marks for corner in _corners(mark)]
    xs, ys = zip(*corners or [(0, 0)], strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _corners(mark: Mark) -> Sequence[Point]:
    if isinstance(mark, Polygon):
        return mark.points
    if not isinstance(mark, Text):
        return mark.box.corners
    width = text_width(mark.text, mark.mono) * mark.size
    left = mark.x - width * ANCHOR_SHARE[mark.anchor]
    return Box(left, mark.y - 0.7 * mark.size, width, 1.4 * mark.size).corners


def scenes_of(
    frames: list[Frame], name: str, title: str | None, legend: Picture | None
) -> list[Scene]:
    """The scenes of loose frames. Steps and levels share one canvas, so that nothing jumps."""
    all_parts = [one.parts or Parts() for one in frames]
    if all(parts.is_step or parts.size for parts in all_parts):
        scenes = framing.scenes_of(frames, name, title, legend)
    else:
        scenes = [framing.scenes_of([one], name, title, legend)[0] for one in frames]
    return [
        scene._replace(parts=parts, caption=scene.caption or printable(parts.title))
        for scene, parts in zip(scenes, all_parts, strict=True)
    ]
