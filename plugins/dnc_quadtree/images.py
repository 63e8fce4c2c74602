"""A picture's file as planes of levels from 0 to 255."""

from __future__ import annotations

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from dnc_gallery import Array, BadInput, TooLarge, limits, name_of, read_bytes, report_reading

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM"]
_DEPTHS = 8, 10, 12, 14, 16  # the bits that cameras and scanners use of a 16-bit sample
LIGHT = 224  # ink at least this light is lost on white


def read_planes(path: Path) -> Array:
    """[channel, row, col], with one channel or three."""
    name = name_of(path)
    image, has_more_frames = _opened(read_bytes(path, limits.IMAGE_BYTES, "picture"), name)
    details: list[str] = []
    fields: dict[str, float] = {}
    if image.mode.startswith(("I", "F")):  # more than 8 bits, which `convert` would clip
        levels, details, fields = _narrowed(np.asarray(image), name)
        if "transparency" in image.info:
            levels = np.where(np.asarray(image) == image.info["transparency"], 255, levels)
            details.append("what is transparent is read as white")
        planes = levels.astype(np.uint8)[None]
    else:
        if image.has_transparency_data:
            image, details = _flattened(image.convert("RGBA"))
        bands = image.convert("L" if image.mode in ("1", "L") else "RGB").split()
        planes = np.stack([np.asarray(band) for band in bands])
        if all(np.array_equal(planes[0], plane) for plane in planes[1:]):
            planes = planes[:1]
    if has_more_frames:
        details.append("only its first frame is used")
    kind = "grey" if len(planes) == 1 else "colour"
    what = f"a {kind} picture of {{height}} × {{width}} pixels"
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
        raise BadInput(
            f"{name} is not a picture that can be read; save it as PNG or JPEG."
        ) from None


def _narrowed(samples: Array, name: str) -> tuple[Array, list[str], dict[str, float]]:
    """Such a file does not say how much of its range it uses, so the values must tell."""
    known = np.isfinite(samples)
    if not known.any():
        raise BadInput(f"{name} has no pixel that is a number; check the file.")
    low, high = samples[known].min().item(), samples[known].max().item()
    if samples.dtype.kind != "f" and low >= 0 and 16 < high < 2**16:
        bits = next(bits for bits in _DEPTHS if high < 2**bits)
        return samples >> (bits - 8), ["its values are read as {bits}-bit levels"], {"bits": bits}
    if samples.dtype.kind == "f" and low >= 0 and (0.25 < high <= 1 or 16 < high <= 255):
        low, high = 0, 1 if high <= 1 else 255
    shares = (np.where(known, samples, low).astype(float) - low) / ((high - low) or 1)
    detail = "its values from {low:g} to {high:g} are read as black to white"
    details = [detail if known.all() else f"{detail}, and missing ones as black"]
    return np.rint(shares * 255), details, {"low": low, "high": high}


def _flattened(image: Image) -> tuple[Image, list[str]]:
    """On white, unless all that is drawn would vanish there."""
    from PIL import Image

    alpha = np.asarray(image.getchannel("A"))
    drawn = np.asarray(image.convert("L"))[alpha > 0]
    backdrop = "black" if drawn.size and drawn.min() >= LIGHT else "white"
    flat = Image.alpha_composite(Image.new("RGBA", image.size, backdrop), image)
    return flat, [f"what is transparent is read as {backdrop}"] if alpha.min() < 255 else []


def _too_large(name: str) -> TooLarge:
    return TooLarge(f"{name} is over the limit of {limits.IMAGE_PIXELS:,} pixels; scale it down.")


def check_area(width: int, height: int, name: str) -> None:
    if width * height > limits.IMAGE_PIXELS or max(width, height) > limits.TABLE_SIDE:
        raise _too_large(name)
