"""The lesson's smallest problems, and the working and variants of its exercise."""

from dnc_gallery import Lecture, Stage
from dnc_gallery.toolkit import redrawn


def lecture(stage: Stage) -> Lecture:
    def working() -> list[str]:
        steps = stage.kind.steps(stage.solved.root.call.height)
        return [stage.kind.sentence(step) for step in steps if step.kind != "call"]

    return Lecture(
        smallest=[
            {**redrawn(0), "size": None, "items": items, "target": 47}
            for items in ([], [21, 47, 83])
        ],
        working=working,
        variant=lambda chance: {"seed": chance.randrange(10**6), "target": None},
    )
