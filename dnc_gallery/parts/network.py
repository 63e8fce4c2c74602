"""Columns of values, each made from some of those in the column before; and points on a circle."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from dnc_gallery.parts.cells import FILLS, INKS, Tone
from dnc_gallery.scene.formulas import formula
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Box, On, Polygon, Text
from dnc_gallery.scene.picture import SMALLEST_SIZE, Picture, disc, line, rectangle

HEADING, ROW, TEXT, LEAST_GAP, WIDEST_GAP = 50, 92, 34, 44, 220


class Node(NamedTuple):
    """A box, joined to the rows `sources` of the column before. If not `shown`, it is empty."""

    text: str
    tone: Tone = "plain"
    sources: Sequence[int] = ()
    shown: bool = True


def network(
    columns: Sequence[Sequence[Node]], headings: Sequence[str], width: float, height: float
) -> Picture:
    """Draw columns of nodes. A line has its source's colour, or is bold if it leads to the key."""
    ems = [max(1.5, *(text_width(node.text) + 0.5 for node in nodes)) for nodes in columns]
    pitch = min(ROW, (height - HEADING) / len(columns[0]))
    size = min(TEXT, pitch * 0.7, (width - LEAST_GAP * (len(columns) - 1)) / math.fsum(ems))
    widths = [
        max(em * size, text_width(heading) * min(size, SMALLEST_SIZE + 2))
        for em, heading in zip(ems, headings, strict=True)
    ]
    gap = max(12, min(WIDEST_GAP, (width - math.fsum(widths)) / max(1, len(columns) - 1)))
    whole = Picture(math.fsum(widths) + gap * (len(columns) - 1), HEADING + pitch * len(columns[0]))
    x, bold = 0.0, []
    for number, (nodes, heading, across) in enumerate(zip(columns, headings, widths, strict=True)):
        heading_size = min(size, across / max(1, text_width(heading)))
        whole.add([Text(heading, x + across / 2, HEADING / 2 - 4, heading_size, "muted")])
        for row, node in enumerate(nodes):
            box = Box(x, HEADING + pitch * (row + 0.12), across, pitch * 0.76)
            fill = FILLS[node.tone] if node.shown else "background"
            whole.add([rectangle(box, fill, "ink" if node.shown else "grid", 1.5)])
            if node.shown:
                whole.add([Text(node.text, *box.centre, size, On(fill))])
            for source in node.sources:
                ends = (x - gap, HEADING + pitch * (source + 0.5)), (x, box.centre[1])
                colour = INKS[columns[number - 1][source].tone] if node.shown else "grid"
                if node.tone == "key":
                    bold.append(line(ends, "depth1", 5))
                else:
                    whole.add([line(ends, colour, 2)])
        x += across + gap
    return whole.add(bold)


def on_a_circle(names: Sequence[str], tones: Sequence[Tone], side: float) -> Picture:
    """Draw names round a circle, anticlockwise from the right. The names are formulas."""
    middle, radius = side / 2, side / 2 - 62
    whole = Picture(
        side, side, [Polygon(disc((middle, middle), radius, "ink").points, None, "outline", 2)]
    )
    for number, (name, tone) in enumerate(zip(names, tones, strict=True)):
        angle = math.tau * number / len(names)
        across, down = math.cos(angle), -math.sin(angle)
        point = middle + radius * across, middle + radius * down
        whole.add([line([(middle, middle), point], "grid", 2), disc(point, 9, INKS[tone])])
        if len(names) <= 8 or number % (len(names) // 8) == 0:
            text = formula(name, 30, INKS[tone])
            x, y = middle + (radius + 36) * across, middle + (radius + 36) * down
            whole.put(text, x - text.width / 2, y - text.height / 2)
    return whole
