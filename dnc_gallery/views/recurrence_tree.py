"""A recurrence's tree: three depths, then the leaves, with a bar for the work at each."""

from dnc_gallery.analysis.analysis import Analysis
from dnc_gallery.analysis.reals import Real
from dnc_gallery.analysis.tree import (
    DEPTHS,
    Depth,
    children_of,
    depths_of,
    size_after,
    verdict,
    work_heading,
)
from dnc_gallery.analysis.working import method_of
from dnc_gallery.scene.formulas import formula, formula_paragraph
from dnc_gallery.scene.marks import Box, Colour, Point
from dnc_gallery.scene.picture import (
    Picture,
    boxed,
    centred,
    column,
    disc,
    fit,
    label,
    line,
    rectangle,
    row,
)
from dnc_gallery.scene.words import Words

WIDTH, SIZE, HEAD, PITCH, NODE = 1760, 34, 50, 120, 60
TREE_LEFT, TREE_WIDTH, CALLS, BARS, LONGEST_BAR = 190, 830, 1130, 1230, 170
LEAVES, LEAF_ROW = 28, 3.3


def tree_picture(say: Words, found: Analysis) -> Picture:
    return column([calls_picture(say, found), _conclusion(say, found)], 10)


def calls_picture(say: Words, found: Analysis, width: float = WIDTH) -> Picture:
    """The tree beside its columns of calls and work. In less width only the tree is narrower."""
    narrower = max(0, min(260, WIDTH - width))
    across = TREE_WIDTH - narrower
    depths = depths_of(found)
    picture, counts = Picture(WIDTH - narrower, _middle(LEAF_ROW) + NODE), Picture(WIDTH, 0)
    picture.put_centred(centred(say("figures.column.depth"), 28, "muted"), (85, HEAD / 2))
    counts.put_centred(centred(say("figures.column.calls"), 28, "muted"), (CALLS, HEAD / 2))
    counts.put(label(work_heading(say, found), 28, "muted"), BARS, 5)
    _draw_calls(picture, found, across)
    dominant = {"root": [0], "levels": range(DEPTHS + 1), "leaves": [DEPTHS]}[found.answer.dominant]
    heaviest = max(depth.weight for depth in depths)
    for place, depth in enumerate(depths):
        y = _middle(LEAF_ROW if place == DEPTHS else place)
        picture.put_centred(fit(formula(depth.label, SIZE, "muted"), 176), (88, y))
        _draw_depth(counts, depth, y, depth.weight / heaviest, place in dominant)
    for centre in (85, TREE_LEFT + across / 2, CALLS - narrower, BARS + 20 - narrower):
        picture.add(
            disc((centre, _middle(LEAF_ROW - 0.53) + 13 * dot), 3, "muted") for dot in (-1, 0, 1)
        )
    return picture.put(counts, -narrower, 0)


def _middle(depth: float) -> float:
    return HEAD + 50 + PITCH * depth


def _draw_depth(picture: Picture, depth: Depth, y: float, share: float, counts: bool) -> None:
    picture.put_centred(fit(formula(depth.calls, SIZE), 190), (CALLS, y))
    fill, edge = _colours(counts)
    length = max(4, LONGEST_BAR * share) if share else 0
    picture.add([rectangle(Box(BARS, y - 24, length, 48), fill, edge, 1.5)] if length else [])
    work = fit(formula(depth.work, SIZE), WIDTH - BARS - length - 14)
    picture.put(work, BARS + length + 14, y - work.height / 2)


def _draw_calls(picture: Picture, found: Analysis, across: float) -> None:
    """Draw a box with each call's size. In a crowded row, only the first call is opened."""
    steps = children_of(found)
    calls: list[tuple[list[Real], float]] = [([], TREE_LEFT + across / 2)]
    _draw_call(picture, size_after(found, []), (calls[0][1], _middle(0)), across)
    for depth in range(1, DEPTHS):
        widest = max(formula(size_after(found, [s] * depth), 28).width for s in steps if s)
        opened = calls if len(calls) * len(steps) * (widest + 14) <= across else calls[:1]
        slots = len(opened) * len(steps) + (0 if opened is calls else 1)
        slot, below = across / slots, []
        for place, ((path, above), step) in enumerate((call, s) for call in opened for s in steps):
            x, y = TREE_LEFT + slot * (place + 0.5), _middle(depth)
            picture.add([line([(above, y - PITCH + NODE / 2), (x, y - NODE / 2)], "outline", 2)])
            _draw_call(picture, size_after(found, [*path, step]) if step else "", (x, y), slot)
            below += [([*path, step], x)] if step else []
        if opened is not calls:
            _draw_call(picture, "", (TREE_LEFT + across - slot / 2, _middle(depth)), slot)
        calls = below
    for _, x in calls:
        top, fan = _middle(DEPTHS - 1) + NODE / 2, min(3, len(steps))
        picture.add(
            line([(x, top), (x + 18 * (k - (fan - 1) / 2), top + 36)], "grid", 2)
            for k in range(fan)
        )
    count = LEAVES if len(steps) > 1 else 1
    fill, edge = _colours(is_dominant=found.answer.dominant != "root")
    for place in range(count):
        x = TREE_LEFT + across / 2 + (place - count / 2) * across / LEAVES
        leaf = Box(x + 4, _middle(LEAF_ROW) - 20, across / LEAVES - 7, 40)
        picture.add([rectangle(leaf, fill, edge, 1.5)])


def _colours(is_dominant: bool) -> tuple[Colour, Colour]:
    return ("block-b", "accent-b") if is_dominant else ("block-a", "accent-a")


def _draw_call(picture: Picture, size: str, centre: Point, room: float) -> None:
    text = fit(formula(size or "…", SIZE - 2), room - 14, NODE + 8)
    width = min(room - 6, max(110, text.width + 24))
    box = Box(centre[0] - width / 2, centre[1] - NODE / 2, width, NODE)
    picture.add([rectangle(box, "block-a", "accent-a", 1.5)] if size else [])
    picture.put_centred(text, centre)


def _conclusion(say: Words, found: Analysis) -> Picture:
    method = label(method_of(say, found), 28, "muted")
    answer = fit(formula(found.conclusion, 50, "depth1"), WIDTH - 100 - method.width)
    last = row([boxed(answer, WIDTH - 60 - method.width, answer.height, (0, 0.5)), method], 0)
    words = column([formula_paragraph(verdict(say, found)[1], WIDTH - 60, 40), last], 4)
    box = Box(0, 0, WIDTH, words.height + 30)
    return Picture(WIDTH, box.height, [rectangle(box, "panel")]).put(words, 30, 15)
