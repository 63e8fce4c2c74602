"""A picture's file as planes of levels from 0 to 255."""

from __future__ import annotations

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from dnc_gallery import Array, BadInput, TooLarge, limits, name_of, read_bytes, report_reading
from dnc_quadtree.words import WORDS

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM"]
_DEPTHS = 8, 10, 12, 14, 16  # the bits that cameras and scanners use of a 16-bit sample
LIGHT = 224  # ink at least this light is lost on white


def read_planes(path: Path) -> Array:
    """A picture's levels as [channel, row, col], with one channel or three."""
    name = name_of(path)
    image, has_more_frames = _opened(read_bytes(path, limits.IMAGE_BYTES, "picture"), name)
    details: list[str] = []
    fields: dict[str, float] = {}
    if image.mode.startswith(("I", "F")):  # more than 8 bits, which `convert` would clip
        levels, details, fields = _narrowed(np.asarray(image), name)
        if "transparency" in image.info:
            levels = np.where(np.asarray(image) == image.info["transparency"], 255, levels)
            details.append("read.on-white")
        planes = levels.astype(np.uint8)[None]
    else:
        if image.has_transparency_data:
            image, details = _flattened(image.convert("RGBA"))
        bands = image.convert("L" if image.mode in ("1", "L") else "RGB").split()
        planes = np.stack([np.asarray(band) for band in bands])
        if all(np.array_equal(planes[0], plane) for plane in planes[1:]):
            planes = planes[:1]
    if has_more_frames:
        details.append("read.first-frame")
    what = "read.grey" if len(planes) == 1 else "read.colour"
    report_reading(what, name, *details, height=image.height, width=image.width, **fields)
    return planes


def _opened(data: bytes, name: str) -> tuple[Image, bool]:
    """The first frame, upright, and whether there are more."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            check_area(image.width, image.height, name)
            return ImageOps.exif_transpose(image), getattr(image, "is_animated", False)
    except TooLarge:
        raise
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except Exception:  # Pillow has no one error for a damaged file
        raise BadInput(WORDS("errors.unreadable", file=name)) from None


def _narrowed(samples: Array, name: str) -> tuple[Array, list[str], dict[str, float]]:
    """Scale samples of more than 8 bits to 0 … 255, with notes on how.

    Such a file does not say how much of its range it uses, so the values must tell.
    """
    known = np.isfinite(samples)
    if not known.any():
        raise BadInput(WORDS("errors.no-numbers", file=name))
    low, high = samples[known].min().item(), samples[known].max().item()
    if samples.dtype.kind != "f" and low >= 0 and 16 < high < 2**16:
        bits = next(bits for bits in _DEPTHS if high < 2**bits)
        return samples >> (bits - 8), ["read.bits"], {"bits": bits}
    if samples.dtype.kind == "f" and low >= 0 and (0.25 < high <= 1 or 16 < high <= 255):
        low, high = 0, 1 if high <= 1 else 255
    shares = (np.where(known, samples, low).astype(float) - low) / ((high - low) or 1)
    details = ["read.range" if known.all() else "read.range-with-gaps"]
    return np.rint(shares * 255), details, {"low": low, "high": high}


def _flattened(image: Image) -> tuple[Image, list[str]]:
    """Lay a transparent picture on white, or on black if all of it would vanish on white."""
    from PIL import Image

    alpha = np.asarray(image.getchannel("A"))
    drawn = np.asarray(image.convert("L"))[alpha > 0]
    backdrop = "black" if drawn.size and drawn.min() >= LIGHT else "white"
    flat = Image.alpha_composite(Image.new("RGBA", image.size, backdrop), image)
    detail = "read.on-black" if backdrop == "black" else "read.on-white"
    return flat, [detail] if alpha.min() < 255 else []


def _too_large(name: str) -> TooLarge:
    return TooLarge(WORDS("errors.too-large", file=name, limit=limits.IMAGE_PIXELS))


def check_area(width: int, height: int, name: str) -> None:
    if width * height > limits.IMAGE_PIXELS or max(width, height) > limits.TABLE_SIDE:
        raise _too_large(name)
