"""The quadtree in an exam: the regions of each quadrant, and of the first two splits."""

from random import Random

import numpy as np

from dnc_gallery import Stage, Visit
from dnc_gallery.toolkit import Cells, Choice, Exam, Worked, cells_of

EVERY_DEPTH, LARGEST_TABLE = 64, 16


def _levels(stage: Stage) -> list[Cells] | None:
    """A small grey picture as a table of its levels, on which cuts can be drawn and seen."""
    source = stage.solved.details
    if source.is_colour or max(source.shape) > LARGEST_TABLE:
        return None
    levels, base = source.pixels[0], stage.say.base
    left, above = (range(base, base + side) for side in source.shape)
    darker = [(row, col) for row, col in np.argwhere(levels < levels.max()).tolist()]
    return [cells_of(levels.tolist(), above, left)._replace(shaded=darker)]


def _tiles(stage: Stage) -> list[list[int]]:
    """Each pixel's region. A call's number is written over by those of its own calls."""
    tiles, visits = np.zeros(stage.solved.details.shape, int), [stage.solved.root]
    for number, visit in enumerate(visits):
        top, left, height, width = visit.block.window
        tiles[top : top + height, left : left + width] = number
        visits += visit.children
    return list(tiles.tolist())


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
    asked = _levels(stage)
    answer = asked and [asked[0]._replace(tiles=_tiles(stage))]
    return Worked([*steps, say.sentence(stage.drawing.summary())], [*weights, 1], asked, answer)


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
    question = [*setting, stage.say("choice.state")]
    return Choice(question, str(_regions(root, 2)), texts, _levels(stage))


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
