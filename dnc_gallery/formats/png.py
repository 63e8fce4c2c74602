"""png: the scene with its text as outlines, so that no font of the machine's is needed.

A missing character can then be taken from another font, glyph by glyph.
"""

from typing import Annotated, BinaryIO

from dnc_gallery import limits
from dnc_gallery.errors import TooLarge
from dnc_gallery.formats.format import Document
from dnc_gallery.formats.svg import SvgWriter, outlining
from dnc_gallery.options import Size
from dnc_gallery.scene.marks import Scene
from dnc_gallery.words.phrases import phrase

Width = Annotated[Size | None, phrase("formats.option.width")]


def checked_width(scenes: list[Scene], width: int | None, usual: int, pixels: int) -> int:
    """The width in pixels: `width` if one was asked for, or else `usual` within the limits."""
    aspect = scenes[0].height / scenes[0].width
    allowed = min(limits.IMAGE_PIXELS, pixels / len(scenes))
    widest = max(1, min(limits.IMAGE_WIDTH, int((allowed / aspect) ** 0.5)))
    if width and width > widest:
        raise TooLarge(phrase("formats.picture.too-wide", width=width, widest=widest))
    return width or min(usual, widest)


def pixels_of(scene: Scene, width: int) -> tuple[int, int]:
    """The picture's size in whole pixels, so that resvg does not round the width."""
    return width, max(1, round(width * scene.height / scene.width))


def painted(markup: str) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=markup, skip_system_fonts=True))


def rendered(writer: SvgWriter, scene: Scene, width: int) -> bytes:
    return painted(writer.markup(scene, pixels_of(scene, width)))


def write(document: Document, stream: BinaryIO, *, width: Width = None) -> None:
    scene = document.scenes[0]
    width = checked_width([scene], width, max(1920, round(scene.width)), limits.IMAGE_PIXELS)
    stream.write(rendered(outlining(document), scene, width))
