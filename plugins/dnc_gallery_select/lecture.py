"""The lesson's own slide: the two blocks that bound how many items a partition can keep."""

from functools import partial

from dnc_gallery import (
    Blend,
    Box,
    Lecture,
    On,
    Picture,
    Slide,
    Stage,
    Text,
    Words,
    lettering,
    picture,
)
from dnc_gallery.toolkit import Run, item_text, redrawn
from dnc_gallery_select.figures import MEDIAN_ROW, group_rows

OWN_SIZES, WIDEST_ITEM = range(16, 36), 2.1  # the examples that are drawn themselves; ems
PITCH, RADIUS, HEADING = 150, 46, 64
Rows = list[list[str | None]]  # the groups are its columns, and None is a place with no item


def _rows(run: Run) -> Rows:
    """The example's groups, or seven with no numbers if it has too few or too many to show."""
    texts = map(item_text, run.items)
    if run.size in OWN_SIZES and max(map(lettering.text_width, texts)) <= WIDEST_ITEM:
        strips = group_rows(run, run.root, is_settled=True)
        return [[None if x is None else item_text(x) for x in strip.items] for strip in strips]
    return [["m" if (down, at) == (MEDIAN_ROW, 3) else "" for at in range(7)] for down in range(5)]


def _counts(rows: Rows) -> tuple[int, int, int]:
    """How many items there are: in all, in the block before m, and in the block after it."""
    centre = (len(rows[0]) - 1) // 2
    before = [row[: centre + 1] for row in rows[: MEDIAN_ROW + 1]]
    after = [row[centre:] for row in rows[MEDIAN_ROW:]]
    every, low, high = (
        sum(text is not None for row in block for text in row) for block in (rows, before, after)
    )
    return every, low, high


def _centre(down: int, across: int) -> tuple[float, float]:
    return (across + 0.5) * PITCH, HEADING + (down + 0.5) * PITCH


def _items(rows: Rows, centre: int) -> Picture:
    """Each item, with an arrow to those beside it that are known to be no smaller."""
    whole = Picture(0, 0)
    places = {(d, a): t for d, row in enumerate(rows) for a, t in enumerate(row) if t is not None}
    for (down, across), text in places.items():
        x, y = _centre(down, across)
        for right, below in [(0, 1), (1, 0)] if down == MEDIAN_ROW else [(0, 1)]:
            if (down + below, across + right) in places:
                start, end = ((x + right * r, y + below * r) for r in (RADIUS, PITCH - RADIUS - 3))
                whole.add(picture.arrow(start, end, "ink", 4.5))
        fill = "depth1" if (down, across) == (MEDIAN_ROW, centre) else "background"
        whole.add([picture.disc((x, y), RADIUS, fill)._replace(stroke="ink", width=2.5)])
        if text:
            size = min(46, 1.75 * RADIUS / lettering.text_width(text))
            whole.add([Text(text, x, y, size, On(fill))])
    return whole


def blocks(say: Words, rows: Rows, width: float, height: float) -> Picture:
    columns, (_, low, high) = len(rows[0]), _counts(rows)
    centre, tall = (columns - 1) // 2, 3 * PITCH
    before = Box(0, HEADING, (centre + 1) * PITCH, tall).inset(8)
    after = Box(centre * PITCH, HEADING + 2 * PITCH, (columns - centre) * PITCH, tall).inset(8)
    whole = Picture(columns * PITCH, 5 * PITCH + 2 * HEADING)
    whole.add([picture.rectangle(before, "block-a")])
    whole.add([picture.rectangle(after, Blend("background", "block-b", 0.7), "accent-b", 4)])
    whole.add([picture.rectangle(before, None, "accent-a", 4)])
    at_most, at_least = say("figure.block", sign="≤", n=low), say("figure.block", sign="≥", n=high)
    whole.add([Text(at_most, before.x, 28, 46, "accent-a", "start")])
    whole.add([Text(at_least, after.right, after.bottom + 40, 46, "accent-b", "end")])
    if (pivot := rows[MEDIAN_ROW][centre]) != "m":
        whole.add([Text(f"m = {pivot}", before.x, after.bottom + 40, 46, "depth1", "start")])
    medians = picture.boxed(
        picture.label(say("figure.medians"), 36, "muted"), 160, whole.height, (1, 0.5)
    )
    return picture.fit(
        picture.row([medians, whole.put(_items(rows, centre), 0, 0)], 8), width, height
    )


def slides(run: Run) -> list[Slide]:
    rows = _rows(run)
    every, low, high = _counts(rows)
    fields = {"drawn": every, "most": every - min(low, high)}
    figure = partial(blocks, run.say, rows)
    return [Slide("cost", "blocks", figure, fields=fields, before="recurrence", numbered=3)]


def lecture(stage: Stage) -> Lecture:
    return Lecture(smallest=[{**redrawn(5), "rank": 2}], slides=partial(slides, stage.run))
