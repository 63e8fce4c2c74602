"""Merge sort in an exam: the list after each round of merges, or after the first few."""

from collections.abc import Sequence
from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import (
    Call,
    Choice,
    Exam,
    Worked,
    cells_of,
    has_fair_merges,
    listed,
    merges,
    postorder,
    worked_merges,
)


def worked(stage: Stage) -> Worked:
    return worked_merges(stage, lambda call: call.own_count, stage.say("scheme.count"))


def _merging(call: Call, direction: int = 1) -> list[Call]:
    """The calls that merge, in the order in which they do. With -1, right halves go first."""
    return [one for one in postorder(call, direction) if one.children]


def state(stage: Stage, chance: Random) -> Choice:
    run = stage.run
    in_order = _merging(run.root)
    count = len(_merging(run.root.children[0])) + 1  # one merge into the right half

    def after(calls: Sequence[Call]) -> str:
        items = list(run.details)
        for span in (merges(run).of[call].span for call in calls):
            items[span.start : span.stop] = sorted(items[span.start : span.stop])
        return listed(items)

    by_level = [call for calls in run.by_depth[::-1] for call in calls if call.children]
    wrong = {
        "by-level": after(by_level[:count]),
        "right-first": after(_merging(run.root, -1)[:count]),
        "too-few": after(in_order[: count - 1]),
        "too-many": after(in_order[: count + 1]),
    }
    question = [stage.say("choice.state", n=count)]
    return Choice(question, after(in_order[:count]), wrong, [cells_of([run.details])])


EXAM = Exam(is_fair=has_fair_merges, worked=worked, state=state)
