"""A scene's bitmap as a picture file."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

import numpy as np

from dnc_gallery.scene.marks import Bitmap
from dnc_gallery.scene.themes import Theme, channels

if TYPE_CHECKING:
    from PIL.Image import Image


def image_of(bitmap: Bitmap, theme: Theme) -> Image:
    """The bitmap as an image, pixel for pixel."""
    from PIL import Image

    if not bitmap.palette:
        planes = [bitmap.pixels >> shift & 255 for shift in (16, 8, 0)]
        image = Image.fromarray(np.dstack(planes).astype(np.uint8))
        return image.convert("L") if theme.grey else image
    image = Image.fromarray(bitmap.pixels.astype(np.uint8))
    image.putpalette([value for colour in bitmap.palette for value in channels(theme[colour])])
    return image


def png_of(bitmap: Bitmap, theme: Theme, transparent: bool, effort: int = 6) -> bytes:
    """The bitmap as a png, enlarged since most programs blur a small one as they stretch it."""
    from PIL.Image import Resampling

    image = image_of(bitmap, theme)
    across, down = (
        max(1, min(2048, int(2 * length)) // pixels) * pixels
        for length, pixels in zip(bitmap.box[2:], image.size, strict=True)
    )
    if transparent and "background" in bitmap.palette:
        image.info["transparency"] = list(bitmap.palette).index("background")
    buffer = io.BytesIO()
    image.resize((across, down), Resampling.NEAREST).save(buffer, "PNG", compress_level=effort)
    return buffer.getvalue()
