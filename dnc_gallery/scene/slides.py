"""Frames made of a figure and its words."""

from dnc_gallery.scene.framing import ROOM
from dnc_gallery.scene.picture import (
    Picture,
    column,
    fit,
)
from dnc_gallery.scene.view import Apart, Figure, Frame


def as_figure(picture: Picture) -> Figure:
    return lambda width, height: fit(picture, width, height)


def captioned(figure: Picture, caption: Picture, sentence: str) -> Frame:
    return Frame(column([figure, caption], 16, 0.5), sentence, apart=Apart(as_figure(figure)))


def without_words(frame: Frame) -> Frame:
    """For --no-caption."""
    return Frame(frame.apart.figure(*ROOM), frame.caption) if frame.apart else frame
