"""A quadtree: a picture split until each region is even.

Each cell holds its region's mean: a grey level from 0 to 255, or 0xRRGGBB for a colour picture.
"""

from pathlib import Path
from typing import Any

from dnc_gallery import (
    Algorithm,
    Count,
    Grid,
    Lecture,
    Page,
    RunawayRule,
    Size,
    Solution,
    Solved,
    Stage,
    cell,
    hookimpl,
    join,
    limits,
    notify,
    on_first_use,
    recurrence,
)
from dnc_quadtree.drawing import RegionDrawing
from dnc_quadtree.images import read_planes
from dnc_quadtree.pictures import GROUND, SKY, SUN, Source, generated, halves
from dnc_quadtree.words import WORDS

with on_first_use(globals()):
    from dnc_quadtree.exam import EXAM


@recurrence(pure=True)
def split(top: int, left: int, height: int, width: int, *, source: Source) -> Grid:
    region = source.pixels[:, top : top + height, left : left + width]
    if source.is_even(region):
        return cell(source.mean(region), (height, width))  #: base
    return join(
        {
            (down, right): split(top + down, left + right, rows, cols, source=source)
            for down, rows in halves(height)
            for right, cols in halves(width)
        }
    )


def solve(
    image: Path | None = None, tolerance: Count = 16, smallest: Size = 1, sample: Size = 32
) -> Solution:
    source = Source(read_planes(image) if image else generated(sample), tolerance, smallest)
    try:
        return Solution(split(0, 0, *source.shape, source=source), source)
    except RunawayRule:
        source = Source(source.pixels, tolerance, source.smallest_for(limits.RULE_CALLS))
    notify(WORDS("errors.too-many-regions", limit=limits.RULE_CALLS, smallest=source.smallest))
    answer = split(0, 0, *source.shape, source=source)
    return Solution(answer, source, implied={"smallest": source.smallest})


def exercise(solved: Solved) -> dict[str, Any]:
    """The options of another picture, judged alike and large enough to split three times."""
    side = min(8 * solved.options["smallest"], 256)
    return {"image": None, "sample": side if solved.grid.shape != (side, side) else side * 3 // 2}


def lecture(stage: Stage) -> Lecture:
    say, task = stage.say, [*stage.problem]
    if not stage.solved.options["image"]:
        task.append(say("lesson.task.levels", levels=say.listed([GROUND, SUN, SKY])))
    task += say.each("lesson.task", **stage.drawing.terms())
    return Lecture(task=task, variant=lambda chance: {"sample": chance.randint(5, 10)})


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "quadtree",
            solve,
            words=WORDS,
            drawing=RegionDrawing,
            exercise=exercise,
            # Each call looks at every pixel of its region, to see whether it is even.
            recurrence={"worst": "T(n) = 4T(n/2) + Θ(n^2)", "best": "T(n) = Θ(n^2)"},
            examples=["--view levels --panels", "--image photo.jpg --tolerance 40"],
            lecture=lecture,
            exam=EXAM,
            topic="Points and pictures",
            place=52,
            pages=[Page(inputs=["image", "tolerance"])],
        )
    ]
