"""From a view's frames to scenes: choose them, add margins, titles and legends, share a canvas."""

import math
from collections.abc import Sequence

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.progress import tracked
from dnc_gallery.scene.lettering import printable, text_width, within
from dnc_gallery.scene.marks import Box, Scene, Text
from dnc_gallery.scene.picture import (
    SMALLEST_SIZE,
    Moved,
    Picture,
    boxed,
    column,
    fit,
    label,
    row,
    rows_of,
)
from dnc_gallery.scene.view import Frame, Frames, Room
from dnc_gallery.words.phrases import phrase

MARGIN = 20
HEADING_SIZE = 56
SLIDE = 1920, 1080
SLIDE_BODY = Box(80, 170, 1760, 860)
ROOM: Room = SLIDE_BODY.width, SLIDE_BODY.height
LEAST_HEADING = 40


def as_frames(drawn: Frame | Frames | Sequence[Frame]) -> Frames:
    if isinstance(drawn, Frames):
        return drawn
    listed = [drawn] if isinstance(drawn, Frame) else list(drawn)
    return Frames(len(listed), listed.__getitem__)


def picked(frames: Frames, spans: Sequence[range]) -> Frames:
    """The frames that `--frames` names, counted from 1, in the order given."""
    if (last := max(span[-1] for span in spans)) > frames.total:
        raise BadInput(phrase("views.frames.no-such", number=last, total=frames.total))
    if last > limits.TRACE_CALLS or sum(map(len, spans)) > limits.FRAMES:
        raise TooLarge(
            phrase("views.frames.too-many-picked", limit=limits.FRAMES, first=limits.TRACE_CALLS)
        )
    numbers = [number for span in spans for number in span]
    return Frames(
        len(numbers), lambda index: frames.draw(numbers[index] - 1), phrase("views.fewer.pick")
    )


def chosen(frames: Frames, number: int | None, panels: bool) -> list[Frame]:
    """All the frames, or the one that `--frame` names."""
    total, most = frames.total, limits.PANELS if panels else limits.FRAMES
    if number is not None and panels:
        raise BadInput(phrase("views.frames.one-or-all"))
    if number is not None and not 1 <= number <= total:
        raise BadInput(phrase("views.frames.no-such", number=number, total=total))
    if (number or 0) > limits.TRACE_CALLS or (number is None and total > most):
        key = "views.frames.too-many-panels" if panels else "views.frames.too-many"
        first = min(total, limits.TRACE_CALLS)
        raise TooLarge(phrase(key, total=total, limit=most, remedy=frames.fewer, first=first))
    if number is not None:
        return [frames.draw(number - 1)]
    return [frames.draw(index) for index in tracked(range(total), total)]


def scenes_of(
    frames: list[Frame],
    name: str,
    title: str | None = None,
    legend: Picture | None = None,
    panels: bool = False,
    room: Room = ROOM,
) -> list[Scene]:
    """The frames as scenes of one size. A `title` is drawn; `name` is only for screen readers."""
    if are_slides(frames, bool(title or legend), panels):
        slides = [slide_of(frame, room, None if at else title) for at, frame in enumerate(frames)]
        return slides if len(slides) == 1 else [numbered(s, n) for n, s in enumerate(slides, 1)]
    earlier: Moved = {}
    return [
        _figure(frame.picture, title, name, frame.caption, earlier)._replace(counter=frame.counter)
        for frame in on_one_canvas(frames, legend, panels)
    ]


def are_slides(frames: list[Frame], has_title_or_legend: bool, panels: bool) -> bool:
    """Whether each frame is shown as a slide of its own, and not as a figure."""
    # Steps take a title or a legend as any figure does; a lesson's title is its first slide's.
    are_figures = panels or (has_title_or_legend and all(frame.panel for frame in frames))
    return all(frame.heading for frame in frames) and not are_figures


def on_one_canvas(frames: list[Frame], legend: Picture | None, panels: bool) -> list[Frame]:
    """The frames as figures of one size, each with the legend; or as the panels of one figure."""
    pictures = [frame.panel if panels and frame.panel else _headed(frame) for frame in frames]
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
        Frame(picture, caption, counter="" if panels else frame.counter)
        for picture, caption, frame in zip(pictures, captions, frames, strict=False)
    ]


def page(frame: Frame, title: str) -> Scene:
    """The scene of a frame that is a whole sheet of paper, with its own margins."""
    sheet = Box(0, 0, frame.picture.width, frame.picture.height)
    marks = list(frame.picture.marks())
    return Scene(*sheet[2:], marks, printable(title), printable(frame.caption), sheet)


def _headed(frame: Frame) -> Picture:
    if not frame.heading:
        return frame.picture
    return column([fit(label(frame.heading, 46), max(600, frame.picture.width)), frame.picture])


def _across(count: int, aspect: float) -> int:
    """How many panels go in a row: all of a few, or as many as give about a slide's shape."""
    if count * aspect <= 4.5:
        return count
    rows = max(1, round(math.sqrt(count * aspect * SLIDE[1] / SLIDE[0])))
    return math.ceil(count / rows)


def _figure(
    picture: Picture, title: str | None, default_title: str, caption: str, earlier: Moved
) -> Scene:
    width, top, heading = picture.width, float(MARGIN), None
    if title := printable(title or "").strip():
        usual = max(40, min(width / 20, HEADING_SIZE * max(1, picture.height / 1000)))
        size = max(28, min(usual, width / max(1, text_width(title))))
        width = max(width, text_width(title) * size)
        heading = Text(title, MARGIN + width / 2, top + size * 0.7, size)
        top += size * 1.9
    body = Box(MARGIN + (width - picture.width) / 2, top, picture.width, picture.height)
    marks = [*filter(None, [heading]), *picture.marks(body.x, body.y, 1, earlier)]
    canvas = math.ceil(width + 2 * MARGIN), math.ceil(body.bottom + MARGIN)
    name = title or printable(default_title)
    elements = picture.elements(body.x, body.y, int(heading is not None))
    return Scene(
        *canvas, marks, name, printable(caption), body.inset(-4), heading, elements=elements
    )


def numbered(slide: Scene, number: int) -> Scene:
    """The slide with its number in the corner. A step has its own, and a cover needs none."""
    if slide.counter or slide.role == "cover":
        return slide
    folio = Text(str(number), slide.width - 24, slide.height - 26, SMALLEST_SIZE, "muted", "end")
    return slide._replace(marks=[*slide.marks, folio], number=folio)


def slide_of(frame: Frame, room: Room, title: str | None = None) -> Scene:
    body, title = Box(SLIDE_BODY.x, SLIDE_BODY.y, *room), printable(title or frame.heading)
    width, height = (side + own - usual for side, own, usual in zip(SLIDE, room, ROOM, strict=True))
    size = max(LEAST_HEADING, min(HEADING_SIZE, body.width / max(1, text_width(title))))
    heading = Text(within(title, body.width / size + 1e-6), body.x, 90, size, anchor="start")
    picture = boxed(fit(frame.picture, *room, most=1.3), *room)
    return Scene(
        width,
        height,
        [heading, *picture.marks(body.x, body.y)],
        title,
        printable(frame.caption),
        body.inset(-4),
        heading,
        None,
        frame.notes,
        picture.elements(body.x, body.y, 1),
        frame.counter,
        is_slide=True,
        parts=frame.parts.texts() if frame.parts else None,
    )
