"""Counting inversions while merging.

$ dnc run inversions --items 2,4,1,3,5 --format csv
3
"""

from dnc_gallery import Algorithm, Solution, hookimpl
from dnc_gallery.toolkit import (
    Repeatable,
    Source,
    followed,
    item_source,
    next_seed,
    one_number,
    redrawn,
    takes,
)
from dnc_gallery_inversions.chinese import CHINESE
from dnc_gallery_inversions.figures import Figures, Words
from dnc_gallery_inversions.lecture import lecture
from dnc_gallery_inversions.program import program
from dnc_gallery_inversions.rule import sort_and_count

EXAMPLE = 4, 1, 2, 7, 3, 8, 6, 5


@takes(item_source(EXAMPLE))
def solve(source: Source) -> Solution:
    """Count the pairs of items that stand in the wrong order."""
    items = source.values
    return Solution(Repeatable(lambda: sort_and_count(followed(items))[1], len(items)), items)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "inversions",
            solve,
            "Counting inversions",
            Words,
            kind=Figures,
            translations={"zh": CHINESE},
            exercise=lambda solved: redrawn(8, next_seed(solved.options)),
            examples=["--items 2,4,1,3,5", "--view levels -o levels.html"],
            recurrence="T(n) = 2T(n/2) + Θ(n)",
            checked_at=[redrawn(64)],
            checker=one_number("inversion|逆序", lambda solved: [len(solved.details)]),
            lecture=lecture,
            cpp=program,
            topic="Searching and sorting",
            place=23,
        )
    ]
