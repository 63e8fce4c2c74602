"""The tree of calls as thumbnails: a sample of each depth, beside the count of its calls."""

from functools import partial
from typing import NamedTuple

from dnc_gallery.kinds.kind import Thumbnails
from dnc_gallery.kinds.level_words import level_sentence, sizes_text
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.tree import MORE_SLOTS, SLOTS, Tier, tiered
from dnc_gallery.record.counts import Level
from dnc_gallery.record.visits import Visit, first_at
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import Picture, centred, column, label
from dnc_gallery.scene.view import Frame

MOST_ROWS, SAMPLE = 5, SLOTS - MORE_SLOTS


class _Row(NamedTuple):
    """The calls drawn at one depth, each with its parent's place in the row above."""

    level: Level
    visits: list[tuple[Visit, int]]
    follows: bool = True  # False after depths that are left out


def _rows(stage: Stage, deepest: int, wanted: Visit | None) -> list[_Row]:
    """A sample of each depth, along the way to the call that is `wanted` or to a deepest one."""
    levels, way = stage.solved.levels, wanted.path if wanted else ()
    rows = [_Row(levels[0], [(stage.solved.root, 0)])]
    for depth in range(1, deepest + 1):
        above = [visit for visit, _ in rows[-1].visits]
        if not above:
            break
        on_the_way = [v for v in above if len(way) >= depth and v.path == way[: depth - 1]]
        tallest = max(on_the_way or above, key=lambda visit: visit.call.height)
        if depth == MOST_ROWS - 1 and deepest >= MOST_ROWS:
            caller = wanted.parent if wanted and on_the_way else None
            last = (caller or first_at(tallest, deepest, above=1)).children[:SAMPLE]
            level = levels[caller.depth + 1 if caller else deepest]
            follows = level.depth == depth
            rows.append(_Row(level, [(v, above.index(tallest)) for v in last], follows))
            break
        whole = len(above) == rows[-1].level.calls and levels[depth].calls <= SLOTS
        children = [
            (child, index)
            for index, visit in enumerate(above)
            if whole or visit is tallest
            for child in visit.children
        ]
        rows.append(_Row(levels[depth], children if whole else children[:SAMPLE]))
    return [row for row in rows if row.visits]


def _tier(stage: Stage, draw: Thumbnails, row: _Row) -> Tier:
    say, kind, level = stage.say, stage.kind, row.level

    def node(visit: Visit, width: float, height: float) -> Picture:
        picture = draw(visit, width, height)
        return picture.with_handle(Handle("call", visit.path, kind.text(visit)))

    count, more = say("tree.level", depth=level.depth, n=level.calls), level.calls - len(row.visits)
    return Tier(
        [(partial(node, visit), parent) for visit, parent in row.visits],
        column([label(count, 28), label(sizes_text(say, level), 24, "muted")], 0),
        label(say("common.and-more", n=more), 30, "muted") if more else None,
        None if row.follows else label(say("tree.deeper-calls"), 28, "muted"),
    )


def figure(stage: Stage, draw: Thumbnails, deepest: int, wanted: Visit | None) -> Frame:
    say, rows = stage.say, _rows(stage, deepest, wanted)
    tree = tiered([_tier(stage, draw, row) for row in rows])
    total = say("tree.total", n=stage.solved.count_calls(rows[-1].level.depth))
    told = [*(level_sentence(say, row.level) for row in rows), total]
    return Frame(column([tree, centred(total, 32)], 24, 0.5), say("common.semicolon").join(told))
