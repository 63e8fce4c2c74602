"""What the exam questions on a rule that halves and merges have in common."""

from collections.abc import Callable, Sequence

from dnc_gallery.kinds.exam import Worked, is_well_mixed, listed
from dnc_gallery.kinds.merging import merges
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.cells import value_of
from dnc_gallery.parts.worksheet import cells_of
from dnc_gallery.record.calls import Call


def has_fair_merges(stage: Stage) -> bool:
    """Whether the list is well mixed, and the last merge has to compare almost to the end."""
    run = stage.run
    return is_well_mixed(run.details) and len(merges(run).rest(run.root)) <= 2


def worked_merges(stage: Stage, note: Callable[[Sequence[Call]], str], total: str) -> Worked:
    """The list after the merges of each depth, with a `note` on those calls, and then a `total`."""
    run, say = stage.run, stage.say
    rows, tiles = [list(run.details)], [list(range(run.size))]
    names, steps = [say("figures.list.given")], []
    for number, calls in enumerate(run.by_depth[-2::-1], 1):
        merging = [call for call in calls if call.children]
        row, parts = list(rows[-1]), [tile + run.size for tile in tiles[-1]]
        for merge in (merges(run).of[call] for call in merging):
            for place, item in zip(merge.span, merge.merged, strict=True):
                row[place], parts[place] = value_of(item), parts[merge.span.start]
        rows.append(row)
        tiles.append(parts)
        names.append(say("questions.trace.round", n=number))
        merged = " ".join(f"[{listed(merges(run).of[call].merged)}]" for call in merging)
        steps.append(say("questions.trace.merged", n=number, parts=merged, note=note(merging)))
    table = cells_of(rows, left=names)._replace(tiles=tiles)
    return Worked([*steps, total], [3] * len(steps) + [1], [table.blank(1)], [table])
