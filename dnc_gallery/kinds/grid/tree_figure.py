"""A grid's tree: a thumbnail for each call, as many as fit, and the count at each depth."""

from typing import NamedTuple

from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.grid.text import call_line
from dnc_gallery.kinds.grid.thumbnails import thumbnail
from dnc_gallery.kinds.level_words import level_sentence, sizes_text
from dnc_gallery.record.counts import Level
from dnc_gallery.record.visits import Visit, first_at
from dnc_gallery.scene.marks import Point
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import Picture, boxed, centred, column, label, line
from dnc_gallery.scene.view import Frame

WIDTH, NOTES = 1440, 330
SLOTS, MOST_ROWS = 16, 5
GAP = 62


class _Row(NamedTuple):
    """The calls drawn at one depth, each with its parent's place in the row above."""

    level: Level
    visits: list[tuple[Visit, int]]
    follows: bool = True  # False after depths that are left out


def _rows(painter: Painter, deepest: int) -> list[_Row]:
    levels = painter.solved.levels
    rows = [_Row(levels[0], [(painter.solved.root, 0)])]
    for depth in range(1, deepest + 1):
        above = [visit for visit, _ in rows[-1].visits]
        if not above:
            break
        tallest = max(above, key=lambda visit: visit.call.height)
        if depth == MOST_ROWS - 1 and deepest >= MOST_ROWS:
            last = first_at(tallest, deepest, above=1).children[: SLOTS - 4]
            rows.append(_Row(levels[deepest], [(visit, 0) for visit in last], follows=False))
            break
        whole = len(above) == rows[-1].level.calls and levels[depth].calls <= SLOTS
        children = [
            (child, index)
            for index, visit in enumerate(above)
            if whole or visit is tallest
            for child in visit.children
        ]
        rows.append(_Row(levels[depth], children[: SLOTS - 4] if not whole else children))
    return [row for row in rows if row.visits]


def figure(painter: Painter, deepest: int) -> Frame:
    say, rows = painter.say, _rows(painter, deepest)
    elided = any(len(row.visits) < row.level.calls for row in rows)
    width = WIDTH if elided else min(WIDTH, max(420, 210 * max(len(row.visits) for row in rows)))
    picture, y = Picture(width + NOTES, 0), 0.0
    feet: list[Point] = []
    for index, (level, visits, follows) in enumerate(rows):
        more = level.calls - len(visits)
        slot = width / (SLOTS if more else len(visits))
        tall = min(slot * 0.84, (230 if len(rows) < 4 else 190) * 0.8**index)
        thumbs = [
            thumbnail(painter, visit, min(slot * 0.86, 2.6 * tall), tall) for visit, _ in visits
        ]
        height = max(72, *(thumb.height for thumb in thumbs))
        left = 0.0
        if more and follows:  # under their parent, as far as the row allows
            left = feet[visits[0][1]][0] - slot * len(visits) / 2
            left = max(0, min(left, width - slot * (len(visits) + 4)))
        if not follows:
            picture.put(label(say("tree.deeper-calls"), 28, "muted"), 0, y - GAP + 12)
        above, feet = feet, []
        for place, ((visit, parent), thumb) in enumerate(zip(visits, thumbs, strict=True)):
            x, top = left + slot * (place + 0.5), y + (height - thumb.height) / 2
            if above and follows:
                picture.add([line([above[parent], (x, top)], "outline", 2)])
            thumb.with_handle(Handle("call", visit.path, call_line(painter.drawing, visit)))
            picture.put(thumb, x - thumb.width / 2, top)
            feet.append((x, top + thumb.height))
        if more:
            x = left + slot * len(visits) + 16
            note = label(say("common.and-more", n=more), 30, "muted")
            picture.put(boxed(note, width - x, height, (0, 0.5)), x, y)
        picture.put(boxed(_note(painter, level), NOTES - 30, height, (0, 0.5)), width + 30, y)
        y += height + GAP
    picture.height = y - GAP
    calls = painter.solved.count_calls(rows[-1].level.depth)
    total = say("tree.total", n=calls)
    caption = say("common.semicolon").join(
        [*(level_sentence(say, row.level) for row in rows), total]
    )
    return Frame(column([picture, centred(total, 32)], 24, 0.5), caption)


def _note(painter: Painter, level: Level) -> Picture:
    count = painter.say("tree.level", depth=level.depth, n=level.calls)
    return column([label(count, 28), label(sizes_text(painter.say, level), 24, "muted")], 0)
