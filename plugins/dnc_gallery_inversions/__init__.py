"""Counting inversions while merging.

$ dnc run inversions --items 2,4,1,3,5 --format csv
3
"""

from pathlib import Path

from dnc_gallery import Algorithm, Solution, hookimpl, on_first_use
from dnc_gallery.toolkit import (
    Repeatable,
    Source,
    followed,
    item_source,
    merge_program,
    next_seed,
    one_number,
    redrawn,
    takes,
)
from dnc_gallery_inversions.figures import FIGURES, Summary
from dnc_gallery_inversions.rule import sort_and_count
from dnc_gallery_inversions.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_inversions.calls import check_calls
    from dnc_gallery_inversions.designs import DESIGNS
    from dnc_gallery_inversions.exam import EXAM
    from dnc_gallery_inversions.lab import TASK

CPP = Path(__file__).with_name("program.cpp")
EXAMPLE = 4, 1, 2, 7, 3, 8, 6, 5


@takes(item_source(EXAMPLE))
def solve(source: Source) -> Solution:
    items = source.values
    return Solution(Repeatable(lambda: sort_and_count(followed(items))[1], len(items)), items)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "inversions",
            solve,
            words=WORDS,
            drawing=Summary,
            figures=FIGURES,
            exercise=lambda solved: redrawn(8, next_seed(solved.options)),
            examples=["--items 2,4,1,3,5", "--view levels -o levels.html"],
            recurrence="T(n) = 2T(n/2) + Θ(n)",
            checked_at=[redrawn(64)],
            checker=one_number("inversion|逆序", lambda solved: [len(solved.details)]),
            designs=DESIGNS,
            call_check=check_calls,
            cpp=lambda stage: merge_program(stage.run, CPP, "count"),
            task=TASK,
            exam=EXAM,
            topic="Searching and sorting",
            place=23,
        )
    ]
