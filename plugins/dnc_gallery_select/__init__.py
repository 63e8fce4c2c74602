"""Selection in linear time, by the median of medians.

$ dnc run select --items 9,1,8,2,7,3 --rank 4 --format csv
7
"""

from typing import Annotated

from dnc_gallery import Algorithm, BadInput, Solution, hookimpl
from dnc_gallery.toolkit import (
    Repeatable,
    Source,
    followed,
    item_source,
    next_seed,
    redrawn,
    takes,
)
from dnc_gallery_select.checker import CHECKER
from dnc_gallery_select.chinese import CHINESE
from dnc_gallery_select.figures import Figures, Words
from dnc_gallery_select.lecture import lecture
from dnc_gallery_select.program import program
from dnc_gallery_select.rule import select

EXAMPLE = [31, 60, 8, 33, 17, 4, 51, 57, 49, 35, 11, 43, 37, 3, 13, 52, 6, 19, 25, 32]
EXAMPLE += [54, 16, 5, 41, 23]
EXAMPLE_RANK = 18


@takes(item_source(EXAMPLE))
def solve(
    source: Source,
    rank: Annotated[
        int | None, "Which item in ascending order, from 1. Default: the median."
    ] = None,
) -> Solution:
    """Find the item of a given rank without sorting the list."""
    items = source.values
    if not items:
        raise BadInput("an empty list has no item of any rank; give at least one item.")
    if rank is None:
        rank = EXAMPLE_RANK if source.is_example else (len(items) + 1) // 2
    if not 1 <= rank <= len(items):
        raise BadInput(
            f"--rank is out of range; give one from 1 to {len(items):,}, the number of items."
        )
    run = Repeatable(lambda: select(followed(items), rank), len(items))
    return Solution(run, items, implied={"rank": rank})


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "select",
            solve,
            "Linear-time selection",
            Words,
            kind=Figures,
            translations={"zh": CHINESE},
            exercise=lambda solved: redrawn(15, next_seed(solved.options)) | {"rank": 4},
            examples=["--items 9,1,8,2,7,3 --rank 4", "--size 35 --view rule"],
            recurrence={"worst": "T(n) = T(n/5) + T(7n/10) + Θ(n)"},
            checked_at=[redrawn(500, 0, "rank")],
            checker=CHECKER,
            lecture=lecture,
            cpp=program,
            topic="Searching and sorting",
            place=25,
        )
    ]
