"""A small table of texts in filled cells."""

from collections.abc import Sequence
from typing import Any

from dnc_gallery.parts.cells import FILLS, Tone, item_text
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Box, On, Text
from dnc_gallery.scene.picture import Picture, rectangle


def parted(
    rows: Sequence[Sequence[Any]], cut: tuple[int, int], size: float, tone: Tone | None = None
) -> Picture:
    """A table. With no `tone`, its parts on each side of the `cut` take turns in colour."""
    texts = [[item_text(value) for value in values] for values in rows]
    height = size * 1.45
    width = max(height, *(text_width(text) * size + size / 2 for line in texts for text in line))
    whole = Picture(width * len(rows[0]), height * len(rows))
    for down, line in enumerate(texts):
        for across, text in enumerate(line):
            fill = FILLS[tone or ("left" if (down < cut[0]) == (across < cut[1]) else "right")]
            box = Box(across * width, down * height, width, height)
            whole.add(
                [rectangle(box, fill, "outline", 1.5), Text(text, *box.centre, size, On(fill))]
            )
    return whole
