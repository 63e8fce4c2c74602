"""gif: the frames as an animation, on one palette so that no colour flickers."""

from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from dnc_gallery import limits
from dnc_gallery.errors import notify
from dnc_gallery.formats.format import Document
from dnc_gallery.formats.png import Width, checked_width, pixels_of
from dnc_gallery.formats.speed import Fps
from dnc_gallery.formats.svg import outlining
from dnc_gallery.geometry import Array
from dnc_gallery.progress import tracked
from dnc_gallery.words.phrases import phrase

if TYPE_CHECKING:
    from PIL.Image import Image

SAMPLED_PIXELS = 300_000  # from which the palette is chosen
UNCHANGED, KEEP = 255, 1  # the transparent colour, and the code for drawing over the last frame
FLAT_FILLS = 24  # the commonest colours, which are kept exactly


def _palette(samples: Array) -> tuple["Image", bytes]:
    """The colours to match against, and those to show.

    Pillow matches by a colour's top six bits, so a flat fill is listed with just those.
    """
    from PIL import Image

    sheet = Image.fromarray(samples[None])
    commonest = sorted(sheet.getcolors(len(samples)) or (), reverse=True)[:FLAT_FILLS]
    flats = np.array([colour for _, colour in commonest], np.uint8).ravel()
    palette = sheet.quantize(UNCHANGED - FLAT_FILLS)
    others = bytes(palette.getpalette() or ())
    palette.putpalette((flats & 0b11111100).tobytes() + others)
    return palette, flats.tobytes() + others


def write(document: Document, stream: BinaryIO, *, fps: Fps = 1, width: Width = None) -> None:
    from PIL import GifImagePlugin, Image

    from dnc_gallery.formats.repainting import repaints

    if document.transparent:
        notify(phrase("formats.picture.gif-background"))
    scenes = list(document.scenes)
    pixels = checked_width(scenes, width, 1280, limits.ANIMATION_PIXELS)
    writer = outlining(document._replace(transparent=False))
    changes = list(tracked(repaints(scenes, writer, pixels), len(scenes)))

    every = [repaint for frame in changes for repaint in frame]
    area = sum((right - left) * (bottom - top) for (left, top, right, bottom), _ in every)
    step = area // SAMPLED_PIXELS | 1
    samples = [np.asarray(one.picture()).reshape(-1, 3)[::step].copy() for one in every]
    palette, colours = _palette(np.concatenate(samples))
    canvas = palette.resize(pixels_of(scenes[0], pixels))
    canvas.putpalette(colours.ljust(3 * 256, b"\0"))
    stream.writelines(GifImagePlugin.getheader(canvas, info={"loop": 0, "optimize": False})[0])
    for frame in tracked(changes, len(changes)):
        # One picture holds all of a frame's changes, and is transparent between them.
        areas = [area for area, _ in frame] or [(0, 0, 1, 1)]
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        left, top = min(lefts), min(tops)
        picture = Image.new("P", (max(rights) - left, max(bottoms) - top), UNCHANGED)
        for repaint in frame:
            part = repaint.picture().quantize(palette=palette, dither=Image.Dither.NONE)
            picture.paste(part, (repaint.area[0] - left, repaint.area[1] - top))
        timing = {"duration": 10 * round(100 / fps), "disposal": KEEP}
        see_through = {} if frame is changes[0] else {"transparency": UNCHANGED}
        stream.writelines(GifImagePlugin.getdata(picture, (left, top), **timing, **see_through))
    stream.write(b";")
