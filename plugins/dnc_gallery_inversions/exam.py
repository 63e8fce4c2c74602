"""Inversions in an exam: what each round of merges counts, and what the last merge does."""

from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked, cells_of, has_fair_merges, worked_merges
from dnc_gallery_inversions.figures import across


def worked(stage: Stage) -> Worked:
    return worked_merges(stage, across, stage.say("scheme.count"))


def state(stage: Stage, chance: Random) -> Choice:
    items = stage.solved.details
    left, right = items[: (len(items) + 1) // 2], items[(len(items) + 1) // 2 :]
    counted, overtaking = across(stage.run.root), sum(item < max(left) for item in right)
    wrong = {
        "adds-one": overtaking,
        "one-short": counted - overtaking,
        "in-order": len(left) * len(right) - counted,
        "whole": stage.solved.answer,
    }
    texts = {name: str(count) for name, count in wrong.items()}
    return Choice([stage.say("choice.state")], str(counted), texts, [cells_of([items])])


EXAM = Exam(is_fair=has_fair_merges, worked=worked, state=state)
