"""gif: the frames as an animation, on one palette so that no colour flickers."""

import io
from typing import Annotated, BinaryIO

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, notify
from dnc_gallery.formats.format import Document, Format
from dnc_gallery.formats.png import Width, checked_width, rendered
from dnc_gallery.formats.svg import outlining
from dnc_gallery.options import Option
from dnc_gallery.progress import tracked
from dnc_gallery.reading.numbers import parse_real

SLOWEST, FASTEST = 0.01, 50  # a GIF counts in hundredths of a second, and players need two


def _parse_fps(value: object) -> float:
    if not SLOWEST <= (fps := parse_real(value)) <= FASTEST:
        raise BadInput(f"{fps:g} is out of range; give {SLOWEST} to {FASTEST} frames a second.")
    return fps


Fps = Annotated[float, Option("Frames a second.", _parse_fps, "X")]


def write(document: Document, stream: BinaryIO, *, fps: Fps = 1, width: Width = None) -> None:
    from PIL import Image

    if document.transparent:
        notify("a gif has no soft edges, so it keeps its background; png honours --transparent.")
    scenes = list(document.scenes)
    pixels = checked_width(scenes, width, 1280, limits.ANIMATION_PIXELS)
    writer = outlining(document._replace(transparent=False))
    pngs = [rendered(writer, scene, pixels) for scene in tracked(scenes, len(scenes))]

    def frame(png: bytes) -> Image.Image:
        return Image.open(io.BytesIO(png)).convert("RGB")

    samples = [*pngs[:: max(1, len(pngs) // 5)], pngs[-1]]
    sheet = Image.new("RGB", (640, 640 * len(samples)))
    for index, png in enumerate(samples):
        sheet.paste(frame(png).resize((640, 640), Image.Resampling.NEAREST), (0, 640 * index))
    palette = sheet.quantize(255)
    frames = (
        frame(png).quantize(palette=palette, dither=Image.Dither.NONE)
        for png in tracked(pngs, len(pngs))
    )
    duration = 10 * round(100 / fps)
    next(frames).save(
        stream,
        "GIF",
        save_all=True,
        append_images=frames,
        duration=duration,
        loop=0,
        optimize=False,
    )


FORMAT = Format("gif", "The frames as an animation", write, figure=True, binary=True)
