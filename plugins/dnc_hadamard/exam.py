"""Hadamard's matrix in an exam. Its aligned blocks differ only in sign, so it asks for two rows."""

from random import Random
from typing import Any

from dnc_gallery import Stage
from dnc_gallery.toolkit import Exam, Worked, listed

ORDER = 16


def variant(stage: Stage, chance: Random) -> dict[str, Any]:
    """Two rows of the bottom half, where the signs change."""
    size = max(ORDER, stage.solved.options["size"])
    return {"size": size, "window": (chance.randrange(size // 2 + 1, size - 1), 0, 2, ORDER)}


def worked(stage: Stage) -> Worked:
    """Each doubling of the rows. The matrix of a smaller order is a corner of the whole one."""
    say, grid, window, steps = stage.say, stage.solved.grid, stage.window, []
    for order in (2**k for k in range(1, grid.shape[0].bit_length())):
        places = dict.fromkeys(row % order for row in window.rows)
        rows = (grid.window(row, 0, 1, min(order, window.width)).tolist()[0] for row in places)
        steps.append(say("scheme.order", n=order, rows=say("; ").join(map(listed, rows))))
    return Worked(steps)


EXAM = Exam(worked=worked)
