"""The maximum subarray.

$ dnc run maxsubarray --items 2,-5,3,-1,4,-2 --format csv
sum,start,end
6,2,4
"""

import random
from pathlib import Path
from typing import Any

from dnc_gallery import (
    Algorithm,
    BadInput,
    Program,
    Solution,
    Stage,
    TooLarge,
    hookimpl,
    on_first_use,
)
from dnc_gallery.toolkit import Repeatable, Source, cpp_type, item_source, next_seed, redrawn, takes
from dnc_gallery_maxsubarray.figures import FIGURES, Summary
from dnc_gallery_maxsubarray.rule import best
from dnc_gallery_maxsubarray.sums import written_sum
from dnc_gallery_maxsubarray.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_maxsubarray.calls import check_calls
    from dnc_gallery_maxsubarray.checker import CHECKER
    from dnc_gallery_maxsubarray.designs import DESIGNS
    from dnc_gallery_maxsubarray.exam import EXAM
    from dnc_gallery_maxsubarray.lab import TASK

CPP = Path(__file__).with_name("program.cpp")
EXAMPLE = 4, -7, 5, -2, 6, -1, 3, -8
LARGEST_DECIMAL = 1e300  # so that a million of them still add up


def _gains_and_losses(chance: random.Random, size: int) -> list[int]:
    return chance.choices([*range(-9, 0), *range(1, 10)], k=size)


@takes(item_source(EXAMPLE, _gains_and_losses, words=False))
def solve(source: Source) -> Solution:
    items = source.values
    if not items:
        raise BadInput(WORDS("errors.empty"))
    has_decimals = float in set(map(type, items))
    if has_decimals and max(max(items), -min(items)) > LARGEST_DECIMAL:
        raise TooLarge(WORDS("errors.too-large", most=LARGEST_DECIMAL))

    def work() -> dict[str, Any]:
        total, start, end = best(items, 0, len(items) - 1)
        if has_decimals:
            total = float(written_sum(items[start : end + 1]))
        return {"sum": total, "start": start, "end": end}

    return Solution(Repeatable(work, len(items)), items)


def program(stage: Stage) -> Program:
    return Program(CPP, "maxSum(a, {lo}, {hi})", choices={"item": cpp_type(stage.solved.details)})


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "maxsubarray",
            solve,
            words=WORDS,
            drawing=Summary,
            figures=FIGURES,
            exercise=lambda solved: redrawn(8, next_seed(solved.options)),
            examples=["--items 2,-5,3,-1,4,-2", "--size 16 --view rule"],
            recurrence="T(n) = 2T(n/2) + Θ(n)",
            checked_at=[redrawn(64)],
            checker=CHECKER,
            designs=DESIGNS,
            call_check=check_calls,
            cpp=program,
            task=TASK,
            exam=EXAM,
            topic="Searching and sorting",
            place=26,
        )
    ]
