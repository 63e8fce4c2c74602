"""Quicksort, with the three partitions that textbooks teach.

$ dnc run quicksort --items 3,1,4,2 --view passes --format csv
1,2,4,3
1,2,3,4
"""

from typing import Any, Literal

from dnc_gallery import Algorithm, Count, Solution, Solved, choose_seed, hookimpl, on_first_use
from dnc_gallery.toolkit import (
    Counting,
    Repeatable,
    Source,
    followed,
    item_source,
    next_seed,
    redrawn,
    takes,
)
from dnc_gallery_quicksort.figures import FIGURES
from dnc_gallery_quicksort.passes import PASSES
from dnc_gallery_quicksort.running import sort
from dnc_gallery_quicksort.words import WORDS

with on_first_use(globals()):
    from dnc_gallery.toolkit import check_sort
    from dnc_gallery_quicksort.checker import CHECKER
    from dnc_gallery_quicksort.designs import DESIGNS
    from dnc_gallery_quicksort.exam import EXAM
    from dnc_gallery_quicksort.lab import TASK
    from dnc_gallery_quicksort.lecture import lecture
    from dnc_gallery_quicksort.program import program

EXAMPLE = 49, 38, 65, 97, 76, 13, 27, 49
Method = Literal["lomuto", "scans", "gap"]


@takes(item_source(EXAMPLE))
def solve(
    source: Source,
    partition: Method = "lomuto",
    random_pivot: bool = False,
    size: Count | None = None,
) -> Solution:
    items, seed = source.values, None
    if random_pivot:
        seed = choose_seed(source.seed) if size is None else source.seed or 0
        # Without --size the seed is for the pivots alone, so that it repeats the same run.
        items = list(EXAMPLE) if source.chance and size is None else items
    run = Repeatable(lambda: sort(followed(items), partition, seed), len(items))
    return Solution(run, items, chosen={"seed": seed} if random_pivot else {})


def exercise(solved: Solved) -> dict[str, Any]:
    return redrawn(8, next_seed(solved.options), "random_pivot")


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "quicksort",
            solve,
            words=WORDS,
            drawing=Counting,
            views=[PASSES],
            figures=FIGURES,
            exercise=exercise,
            contrasts=[{"partition": name} for name in ("lomuto", "scans", "gap")],
            examples=["--partition gap --view passes", "--size 100 --random-pivot --seed 1"],
            recurrence={"worst": "T(n) = T(n - 1) + Θ(n)", "best": "T(n) = 2T(n/2) + Θ(n)"},
            checked_at=[redrawn(64)],
            checker=CHECKER,
            lecture=lecture,
            designs=DESIGNS,
            call_check=check_sort,
            cpp=program,
            task=TASK,
            exam=EXAM,
            topic="Searching and sorting",
            place=24,
        )
    ]
