"""The quadtree in an exam: the regions of each quadrant, and of the first two splits."""

from random import Random

from dnc_gallery import Stage, Visit
from dnc_gallery.toolkit import Choice, Exam, Worked

EVERY_DEPTH = 64


def _regions(visit: Visit, depth: int = EVERY_DEPTH) -> int:
    """How many regions a call has after so many rounds of splitting."""
    if not depth or not visit.children:
        return 1
    return sum(_regions(child, depth - 1) for child in visit.children)


def _split_quadrants(stage: Stage) -> int:
    return sum(bool(quadrant.children) for quadrant in stage.solved.root.children)


def is_fair(stage: Stage) -> bool:
    """Whether several quadrants are split again, and some part of one is split once more."""
    return _split_quadrants(stage) > 1 and stage.solved.root.call.height > 2


def worked(stage: Stage) -> Worked:
    say, steps, weights = stage.say, [], []
    for quadrant in stage.solved.root.children:
        window, count = quadrant.block.window, _regions(quadrant)
        steps.append(say("scheme.quadrant", size=window.shape, at=window.corner, n=count))
        weights.append(1 if count == 1 else 2)
    return Worked([*steps, say.sentence(stage.drawing.summary())], [*weights, 1])


def state(stage: Stage, chance: Random) -> Choice:
    root = stage.solved.root
    wrong = {
        "too-few": _regions(root, 1),
        "too-many": _regions(root, 3),
        "splits-all": 4 * len(root.children),
        "counts-split": _regions(root, 2) + _split_quadrants(stage),
    }
    setting = stage.lecture.task[: -len(stage.say.each("lesson.task"))]
    texts = {name: str(count) for name, count in wrong.items()}
    return Choice([*setting, stage.say("choice.state")], str(_regions(root, 2)), texts)


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
