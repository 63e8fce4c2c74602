"""Selection in an exam: the medians, their median, and the part that is kept."""

from collections.abc import Sequence
from random import Random
from typing import Any

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked, cells_of, item_text, listed


def _middle(items: Sequence[Any]) -> Any:
    return items[(len(items) - 1) // 2]


def _groups(items: list[Any]) -> list[list[Any]]:
    return [items[start : start + 5] for start in range(0, len(items), 5)]


def _medians(items: list[Any]) -> list[Any]:
    return [_middle(sorted(group)) for group in _groups(items)]


def _pivot(items: list[Any]) -> Any:
    return _middle(sorted(_medians(items)))


def _side(items: Sequence[Any], pivot: Any, is_smaller: bool) -> list[Any]:
    return [item for item in items if (item < pivot if is_smaller else item > pivot)]


def is_fair(stage: Stage) -> bool:
    """Whether m is neither the answer, nor the true median, nor simply the middle group's."""
    items = stage.solved.details
    return _pivot(items) not in (
        stage.solved.answer,
        _middle(sorted(items)),
        _middle(_medians(items)),
    )


def worked(stage: Stage) -> Worked:
    say, items, answer = stage.say, stage.solved.details, stage.solved.answer
    medians, pivot, rank = _medians(items), _pivot(items), stage.solved.options["rank"]
    kept = _side(items, pivot, answer < pivot)
    if answer == pivot:
        part = say("scheme.found")
    elif answer < pivot:
        part = say("scheme.smaller", items=listed(kept), k=rank)
    else:
        part = say("scheme.larger", items=listed(kept), k=rank - len(items) + len(kept))
    steps = [
        say("scheme.medians", items=listed(medians)),
        say("scheme.pivot", m=item_text(pivot)),
        part,
        say("scheme.answer", k=rank, item=item_text(answer)),
    ]
    given = cells_of([items])
    groups = [say("scheme.group", n=n) for n in range(1, len(medians) + 1)]
    table = cells_of([medians], groups, [say("scheme.median")])
    grouped = given._replace(tiles=[[place // 5 for place in range(len(items))]])
    return Worked(steps, [3, 2, 3, 2], [given], [grouped, table])


def state(stage: Stage, chance: Random) -> Choice | None:
    items, answer = stage.solved.details, stage.solved.answer

    def option(pivot: Any, is_wrong_side: bool = False) -> str:
        if pivot == answer:
            return ""
        kept = _side(items, pivot, (answer < pivot) != is_wrong_side)
        return stage.say("choice.option", m=item_text(pivot), n=len(kept))

    middles = list(map(_middle, _groups(items)))
    wrong = {
        "true-median": option(_middle(sorted(items))),
        "middle-group": option(_middle(_medians(items))),
        "unsorted-groups": option(_middle(sorted(middles))),
        "wrong-side": option(_pivot(items), is_wrong_side=True),
    }
    question = [stage.say("choice.state", k=stage.solved.options["rank"])]
    right = option(_pivot(items))
    return Choice(question, right, wrong, [cells_of([items])]) if right else None


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
