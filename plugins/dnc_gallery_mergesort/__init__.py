"""Merge sort.

$ dnc run mergesort --items 5,2,4,2 --format csv
2,2,4,5
"""

from pathlib import Path

from dnc_gallery import Algorithm, Phrasebook, Solution, hookimpl, on_first_use
from dnc_gallery.toolkit import (
    Counting,
    Repeatable,
    Source,
    followed,
    item_source,
    merge_program,
    next_seed,
    redrawn,
    takes,
)
from dnc_gallery_mergesort.figures import FIGURES
from dnc_gallery_mergesort.rule import merge_sort

with on_first_use(globals()):
    from dnc_gallery.toolkit import SORTED_LIST, check_sort
    from dnc_gallery_mergesort.designs import DESIGNS
    from dnc_gallery_mergesort.exam import EXAM
    from dnc_gallery_mergesort.lab import TASK

WORDS = Phrasebook(Path(__file__).with_name("words.toml"))
CPP = Path(__file__).with_name("program.cpp")
EXAMPLE = 49, 38, 65, 97, 76, 13, 27, 49


@takes(item_source(EXAMPLE))
def solve(source: Source) -> Solution:
    items = source.values
    return Solution(Repeatable(lambda: merge_sort(followed(items)), len(items)), items)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "mergesort",
            solve,
            words=WORDS,
            drawing=Counting,
            figures=FIGURES,
            exercise=lambda solved: redrawn(8, next_seed(solved.options)),
            examples=["--items 5,2,4,7,1,3", "--size 64 --seed 1", "--view steps -o steps.html"],
            recurrence="T(n) = 2T(n/2) + Θ(n)",
            checked_at=[redrawn(64)],
            checker=SORTED_LIST,
            designs=DESIGNS,
            call_check=check_sort,
            cpp=lambda stage: merge_program(stage.run, CPP, "mergeSort"),
            task=TASK,
            exam=EXAM,
            topic="Searching and sorting",
            place=22,
        )
    ]
