"""A picture's file, or one frame of a command, as a figure on a lecturer's own slide."""

import math

from dnc_gallery.documents.embedded import on_white, read_picture
from dnc_gallery.reading.blocks import Image
from dnc_gallery.scene import passages, prose
from dnc_gallery.scene.marks import Box
from dnc_gallery.scene.meanings import Item
from dnc_gallery.scene.picture import Picture, boxed, column, fit
from dnc_gallery.scene.view import Figure, Frame

CAPTION_SIZE, GAP = 32, 16
MOST_SCALE = 1.6  # beyond which a small figure's labels would outgrow the slide's title


def picture_figure(block: Image, slide_width: float) -> Figure:
    image = read_picture(block.path)
    bitmap = on_white(image, Box(0, 0, *image.size))
    caption = [Item(passages.runs_of(block.caption), anchor="middle")] if block.caption else []

    def draw(width: float, height: float) -> Picture:
        words = [passages.passage(caption, width, CAPTION_SIZE, "muted")] if caption else []
        left = max(height / 2, height - column(words).height - GAP) if words else height
        across = min(width, (block.share or 1) * slide_width)
        drawn = fit(Picture(*image.size, [bitmap]), across, left, most=math.inf)
        return fit(column([drawn, *words], GAP, 0.5), width, height)

    return draw


def frame_figure(frame: Frame) -> Figure:
    """A frame that is a whole slide is drawn again for its room, with its sentences under it."""
    parts = frame.parts
    if not (frame.heading and parts and parts.figure) or parts.listings or parts.conclusions:
        return lambda width, height: fit(frame.picture, width, height, MOST_SCALE)

    def draw(width: float, height: float) -> Picture:
        words = prose.sentences(parts.sentences, width, parts.numbered, parts.formulas)
        left = max(height / 2, height - words.height - GAP)
        drawn = fit(parts.drawn(width, left), width, left)
        return fit(column([boxed(drawn, width, drawn.height), words], GAP), width, height)

    return draw
