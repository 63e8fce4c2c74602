"""Inversions in an exam: what each round of merges counts, and what the last merge does."""

from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Call, Choice, Exam, Worked, cells_of, has_fair_merges, worked_merges


def _across(call: Call) -> int:
    """The inversions that a call's own merge counts."""
    return int(call.returned[1] - sum(child.returned[1] for child in call.children))


def worked(stage: Stage) -> Worked:
    return worked_merges(stage, _across, stage.say("scheme.count"))


def state(stage: Stage, chance: Random) -> Choice:
    items = stage.solved.details
    left, right = items[: (len(items) + 1) // 2], items[(len(items) + 1) // 2 :]
    across, overtaking = _across(stage.run.root), sum(item < max(left) for item in right)
    wrong = {
        "adds-one": overtaking,
        "one-short": across - overtaking,
        "in-order": len(left) * len(right) - across,
        "whole": stage.solved.answer,
    }
    texts = {name: str(count) for name, count in wrong.items()}
    return Choice([stage.say("choice.state")], str(across), texts, [cells_of([items])])


EXAM = Exam(is_fair=has_fair_merges, worked=worked, state=state)
