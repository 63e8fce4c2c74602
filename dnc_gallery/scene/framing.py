"""From a view's frames to scenes: choose them, add margins, titles and legends, share a canvas."""

import math
from collections.abc import Sequence

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.progress import tracked
from dnc_gallery.scene.lettering import printable, text_width
from dnc_gallery.scene.marks import Box, Scene, Text
from dnc_gallery.scene.picture import Picture, boxed, fit, row, rows_of
from dnc_gallery.scene.view import Frame, Frames

MARGIN = 20
HEADING_SIZE = 56
SLIDE = 1920, 1080
SLIDE_BODY = Box(80, 170, 1760, 860)


def as_frames(drawn: Frame | Frames | Sequence[Frame]) -> Frames:
    if isinstance(drawn, Frames):
        return drawn
    listed = [drawn] if isinstance(drawn, Frame) else list(drawn)
    return Frames(len(listed), listed.__getitem__)


def chosen(frames: Frames, number: int | None, panels: bool) -> list[Frame]:
    """All the frames, or the one that `--frame` names."""
    total, most = frames.total, limits.PANELS if panels else limits.FRAMES
    if number is not None and panels:
        raise BadInput("--frame gives one frame and --panels gives all; choose one of them.")
    if number is not None and not 1 <= number <= total:
        raise BadInput(f"there is no frame {number}; this view has frames 1 to {total:,}.")
    if (number or 0) > limits.TRACE_CALLS or (number is None and total > most):
        kind = "side by side" if panels else "in one run"
        raise TooLarge(
            f"this view has {total:,} frames, and the limit is {most} {kind}; {frames.fewer}, or "
            f"take one of the first {min(total, limits.TRACE_CALLS):,} with --frame N."
        )
    if number is not None:
        return [frames.draw(number - 1)]
    return [frames.draw(index) for index in tracked(range(total), total)]


def scenes_of(
    frames: list[Frame],
    name: str,
    title: str | None = None,
    legend: Picture | None = None,
    panels: bool = False,
) -> list[Scene]:
    """`name` is for screen readers and title bars, and a `title` is drawn as well."""
    if all(frame.heading for frame in frames) and not panels:
        return [_slide(frames[0], title), *map(_slide, frames[1:])]
    pictures = [frame.panel if panels and frame.panel else frame.picture for frame in frames]
    width = max(picture.width for picture in pictures)
    height = max(picture.height for picture in pictures)
    pictures = [boxed(picture, width, height, (0.5, 0)) for picture in pictures]
    captions = [frame.caption for frame in frames]
    if panels:
        pictures = [
            rows_of(pictures, _across(len(frames), width / height), max(width, height) / 12)
        ]
        captions = [" ".join(captions)]
    if legend and legend.height:
        key = fit(legend, max(700, pictures[0].width / 2), max(500, height), max(1, height / 1000))
        pictures = [row([picture, key], 60) for picture in pictures]
    return [
        _figure(picture, title, name, caption)
        for picture, caption in zip(pictures, captions, strict=True)
    ]


def _across(count: int, aspect: float) -> int:
    """One row for a few frames; for more, as near to a slide's shape as whole rows allow."""
    if count * aspect <= 4.5:
        return count
    rows = max(1, round(math.sqrt(count * aspect * SLIDE[1] / SLIDE[0])))
    return math.ceil(count / rows)


def _figure(picture: Picture, title: str | None, default_title: str, caption: str) -> Scene:
    width, top, heading = picture.width, float(MARGIN), None
    if title := printable(title or "").strip():
        usual = max(40, min(width / 20, HEADING_SIZE * max(1, picture.height / 1000)))
        size = max(28, min(usual, width / max(1, text_width(title))))
        width = max(width, text_width(title) * size)
        heading = Text(title, MARGIN + width / 2, top + size * 0.7, size)
        top += size * 1.9
    body = Box(MARGIN + (width - picture.width) / 2, top, picture.width, picture.height)
    marks = [*filter(None, [heading]), *picture.marks(body.x, body.y)]
    canvas = math.ceil(width + 2 * MARGIN), math.ceil(body.bottom + MARGIN)
    name = title or printable(default_title)
    return Scene(*canvas, marks, name, printable(caption), body.inset(-4), heading)


def _slide(frame: Frame, title: str | None = None) -> Scene:
    body, title = SLIDE_BODY, printable(title or frame.heading)
    size = min(HEADING_SIZE, body.width / max(1, text_width(title)))
    heading = Text(title, body.x, 90, size, anchor="start")
    picture = boxed(fit(frame.picture, body.width, body.height, most=1.3), body.width, body.height)
    marks = [heading, *picture.marks(body.x, body.y)]
    return Scene(*SLIDE, marks, title, printable(frame.caption), body.inset(-4), heading)
