"""A small table of texts in filled cells."""

from collections.abc import Sequence
from typing import Any

from dnc_gallery.parts.cells import FILLS, Tone, item_text
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Box, Colour, On, Text
from dnc_gallery.scene.picture import Picture, rectangle


def table(
    texts: Sequence[Sequence[str]], fills: Sequence[Sequence[Colour]], size: float
) -> Picture:
    """Rows of equal cells, as wide as the widest text at this size needs."""
    height = size * 1.45
    width = max(height, *(text_width(text) * size + size / 2 for line in texts for text in line))
    whole = Picture(width * len(texts[0]), height * len(texts))
    for down, line in enumerate(texts):
        for across, (text, fill) in enumerate(zip(line, fills[down], strict=True)):
            box = Box(across * width, down * height, width, height)
            whole.add(
                [rectangle(box, fill, "outline", 1.5), Text(text, *box.centre, size, On(fill))]
            )
    return whole


def parted(
    rows: Sequence[Sequence[Any]], cut: tuple[int, int], size: float, tone: Tone | None = None
) -> Picture:
    """A table of values. With no `tone`, the parts that the `cut` makes take turns in colour."""
    texts = [[item_text(value) for value in values] for values in rows]

    def fill(down: int, across: int) -> Colour:
        return FILLS[tone or ("left" if (down < cut[0]) == (across < cut[1]) else "right")]

    fills = [[fill(down, at) for at in range(len(line))] for down, line in enumerate(texts)]
    return table(texts, fills, size)
