"""What the exam questions on a rule that halves and merges have in common."""

from collections.abc import Callable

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


def worked_merges(stage: Stage, count: Callable[[Call], int], name: str) -> Worked:
    """The list after each round of merges, and what they `count`, which has that `name`."""
    run, say = stage.run, stage.say
    rows, tiles = [list(run.details)], [list(range(run.size))]
    rounds, sums, steps = [], [], []
    for number, calls in enumerate(run.by_depth[-2::-1], 1):
        merging = [call for call in calls if call.children]
        row, parts = list(rows[-1]), [tile + run.size for tile in tiles[-1]]
        for merge in (merges(run).of[call] for call in merging):
            for place, item in zip(merge.span, merge.merged, strict=True):
                row[place], parts[place] = value_of(item), parts[merge.span.start]
        rows.append(row)
        tiles.append(parts)
        rounds.append(say("questions.trace.round", n=number))
        sums.append(sum(counts := list(map(count, merging))))
        merged = " ".join(f"[{listed(merges(run).of[call].merged)}]" for call in merging)
        terms = f"{listed(counts, ' + ')} = {sums[-1]}" if len(counts) > 1 else sums[-1]
        steps.append(say("questions.trace.merged", n=number, parts=merged, name=name, count=terms))
    steps.append(say("questions.trace.in-all", name=name, n=sum(sums)))
    lists = cells_of(rows, left=[say("figures.list.given"), *rounds])._replace(tiles=tiles)
    counted = cells_of([[*sums, sum(sums)]], [*rounds, say("questions.trace.total")], [name])
    return Worked(
        steps, [3] * len(rounds) + [1], [lists.blank(1), counted.blank()], [lists, counted]
    )
