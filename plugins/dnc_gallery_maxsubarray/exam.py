"""The maximum subarray in an exam: the three sums of the first split."""

from collections.abc import Sequence
from itertools import accumulate, takewhile
from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked, cells_of, item_text, numbered_list


def _outwards(stage: Stage) -> tuple[list[float], list[float]]:
    """The two halves, each from the middle to its end."""
    items = stage.solved.details
    middle = (len(items) + 1) // 2
    return items[:middle][::-1], items[middle:]


def _reach(items: Sequence[float]) -> float:
    return max(accumulate(items))


def _in_halves(stage: Stage) -> list[float]:
    return [child.returned[0] for child in stage.run.root.children]


def is_fair(stage: Stage) -> bool:
    """Whether the best run crosses the middle and takes in a loss, but is not the whole list."""
    items, answer = stage.solved.details, stage.solved.answer
    best = items[answer["start"] : answer["end"] + 1]
    is_hidden = (
        min(best) < 0 and best != items and answer["sum"] == sum(map(_reach, _outwards(stage)))
    )
    return bool(is_hidden and answer["sum"] > max(_in_halves(stage)))


def worked(stage: Stage) -> Worked:
    say, root = stage.say, stage.run.root
    left, right = map(_reach, _outwards(stage))

    def fields(run: tuple[float, int, int]) -> dict[str, str]:
        return {"sum": item_text(run[0]), "places": stage.run.places(range(run[1], run[2] + 1))}

    sums = {"left": item_text(left), "right": item_text(right), "sum": item_text(left + right)}
    steps = [
        say("scheme.left", **fields(root.children[0].returned)),
        say("scheme.right", **fields(root.children[1].returned)),
        say("scheme.across", **sums),
        say("scheme.answer", **fields(root.returned)),
    ]
    row = [*_in_halves(stage), left + right, stage.solved.answer["sum"]]
    table = cells_of([row], say.each("scheme.columns"), [say("scheme.largest")])
    given = numbered_list(stage.run)
    return Worked(steps, [1, 1, 2, 1], [given, table.blank()], [given, table])


def state(stage: Stage, chance: Random) -> Choice:
    halves, run = _outwards(stage), stage.run

    def until_a_loss(half: Sequence[float]) -> float:
        return half[0] + sum(takewhile(lambda item: item >= 0, half[1:]))

    wrong = {
        "joins-best": sum(_in_halves(stage)),
        "stops-early": sum(map(until_a_loss, halves)),
        "to-the-ends": sum(run.details),
        "from-the-ends": sum(_reach(half[::-1]) for half in halves),
        "one-half": max(_in_halves(stage)),
    }
    middle = len(halves[0])
    left, right = run.places(range(middle)), run.places(range(middle, run.size))
    return Choice(
        [stage.say("choice.state", left=left, right=right)],
        item_text(sum(map(_reach, halves))),
        {name: item_text(total) for name, total in wrong.items()},
        [numbered_list(run)],
    )


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
