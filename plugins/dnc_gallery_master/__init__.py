"""The master theorem, shown on a recursion that makes a calls on n/b and does n^d work.

$ dnc run master --calls 3 --size 4 --format csv
19
"""

import random
from pathlib import Path
from typing import Any

from dnc_gallery import (
    Algorithm,
    BadInput,
    Count,
    Page,
    Program,
    Size,
    Solution,
    Solved,
    TooLarge,
    hookimpl,
    on_first_use,
)
from dnc_gallery.toolkit import DrawnSeed
from dnc_gallery_master.bounds import MASTER_CONSTANT, MASTER_SIZE
from dnc_gallery_master.figures import FIGURES, Total
from dnc_gallery_master.rule import cost
from dnc_gallery_master.shapes import EXAMPLE, Shape, exam_shapes
from dnc_gallery_master.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_master.exam import EXAM
    from dnc_gallery_master.lecture import lecture

CPP = Path(__file__).with_name("program.cpp")


def solve(
    calls: Size | None = None,
    divisor: Size | None = None,
    power: Count | None = None,
    size: Size | None = None,
    seed: DrawnSeed = None,
) -> Solution:
    usual = EXAMPLE if seed is None else random.Random(seed).choice(exam_shapes())
    shape = Shape(calls or usual.a, divisor or usual.b, usual.d if power is None else power)
    if shape.b == 1:
        raise BadInput(WORDS("errors.no-smaller"))
    if max(shape) > MASTER_CONSTANT:
        raise TooLarge(WORDS("errors.large-constant", limit=MASTER_CONSTANT))
    n = size or shape.b**3
    if n > MASTER_SIZE:
        raise TooLarge(WORDS("errors.large-size", limit=MASTER_SIZE))
    implied = {"calls": shape.a, "divisor": shape.b, "power": shape.d, "size": n}
    return Solution(cost(n, *shape), shape, implied=implied)


def exercise(solved: Solved) -> dict[str, Any]:
    shape = Shape(4, 2, 1)
    return (Shape(3, 3, 2) if solved.details == shape else shape).options()


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "master",
            solve,
            words=WORDS,
            drawing=Total,
            figures=FIGURES,
            exercise=exercise,
            examples=["--calls 7 --power 2 --size 1024", "--view lesson -o master.pptx"],
            recurrence=lambda solved: solved.details.recurrence,
            lecture=lecture,
            cpp=lambda stage: Program(CPP, "cost({n}, {a}, {b}, {d})"),
            exam=EXAM,
            topic="Recursion",
            place=3,
            pages=[Page(inputs=["calls", "divisor", "power"])],
        )
    ]
