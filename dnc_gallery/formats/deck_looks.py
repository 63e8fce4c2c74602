"""What a layout's artwork means for a lesson: whether it is dark, and where it is in the way."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from math import fsum
from statistics import fmean
from typing import Any

from PIL import Image, ImageStat
from pptx.opc.constants import RELATIONSHIP_TYPE

from dnc_gallery.scene.marks import Box

DARK = 110  # a mean level, out of 255
MOST_TRIMMED = 0.2  # of the body, for any one piece of artwork


def theme_part(master: Any) -> Any:
    return master.part.part_related_by(RELATIONSHIP_TYPE.THEME)


def _pages(layout: Any) -> list[Any]:
    """The master, if it shows, and the layout: from the back to the front."""
    return [layout] if layout.element.get("showMasterSp") == "0" else [layout.slide_master, layout]


def _artwork(layout: Any) -> Iterator[tuple[Any, Any, Box]]:
    for page in _pages(layout):
        for shape in page.shapes:
            if not shape.is_placeholder and shape.width and shape.height and shape.top is not None:
                yield page, shape._element, Box(shape.left, shape.top, shape.width, shape.height)


def _share(box: Box, of: Box) -> float:
    across = min(box.right, of.right) - max(box.x, of.x)
    down = min(box.bottom, of.bottom) - max(box.y, of.y)
    return max(0, across) * max(0, down) / (of.width * of.height)


def clutter(layout: Any, body: Box) -> float:
    """How much of the body lies over artwork that is not simply its background."""
    shares = (_share(box, body) for *_, box in _artwork(layout))
    return round(fsum(share for share in shares if share < 0.95), 2)


def clear_of_artwork(layout: Any, body: Box, gap: float) -> Box:
    """The body, trimmed to avoid a logo or a band at whichever edge loses least."""
    for *_, box in _artwork(layout):
        if 0 < _share(box := box.inset(-gap), body) < MOST_TRIMMED:
            x, y, width, height = body
            trimmed = [
                Box(box.right, y, body.right - box.right, height),
                Box(x, y, box.x - x, height),
                Box(x, box.bottom, width, body.bottom - box.bottom),
                Box(x, y, width, box.y - y),
            ]
            best = max(trimmed, key=lambda one: one.width * one.height)
            body = best if _share(best, body) >= 1 - MOST_TRIMMED else body
    return body


def _level(page: Any, master: Any, holder: Any, path: str) -> float | None:
    """The mean lightness of a fill, whether it is a colour, a gradient or a picture."""
    scheme, levels = theme_part(master).blob.decode(errors="replace"), []
    for name in holder.xpath(f"{path}//a:srgbClr/@val | {path}//a:schemeClr/@val"):
        mapped = master.element.find("{*}clrMap").get(name, name)
        found = re.search(
            rf'<a:{re.escape(mapped)}>[^>]*(?:lastClr|srgbClr val)="(\w{{6}})"', scheme
        )
        with suppress(ValueError):
            levels.append(fmean(bytes.fromhex(found[1] if found else name)))
    for link in holder.xpath(f"{path}//a:blip/@r:embed"):
        with suppress(OSError, KeyError, ValueError, Image.DecompressionBombError):
            picture = Image.open(io.BytesIO(page.part.related_part(link).blob)).convert("RGBA")
            white = Image.new("RGBA", picture.size, "white")
            levels = [ImageStat.Stat(Image.alpha_composite(white, picture).convert("L")).mean[0]]
    return fmean(levels) if levels else None


def is_dark(layout: Any, body: Box) -> bool:
    """Whether the foremost fill that covers the body is dark."""
    master = layout.slide_master
    fills = [(page, page.element, "p:cSld/p:bg") for page in (master, layout)]
    own = "(p:spPr/a:solidFill | p:spPr/a:gradFill | p:spPr/a:blipFill | p:blipFill)"
    fills += [
        (page, shape, own) for page, shape, box in _artwork(layout) if _share(box, body) > 0.7
    ]
    levels = [_level(page, master, holder, path) for page, holder, path in fills]
    return next((level for level in reversed(levels) if level is not None), 255) < DARK
