"""Selection in linear time, by the median of medians.

$ dnc run select --items 9,1,8,2,7,3 --rank 4 --format csv
7
"""

from dnc_gallery import Algorithm, BadInput, Solution, hookimpl, on_first_use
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
from dnc_gallery_select.figures import FIGURES
from dnc_gallery_select.rule import kth
from dnc_gallery_select.rule import select as select
from dnc_gallery_select.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_select.calls import check_calls
    from dnc_gallery_select.checker import CHECKER
    from dnc_gallery_select.exam import EXAM
    from dnc_gallery_select.lab import TASK
    from dnc_gallery_select.lecture import lecture
    from dnc_gallery_select.program import program

EXAMPLE = [31, 60, 8, 33, 17, 4, 51, 57, 49, 35, 11, 43, 37, 3, 13, 52, 6, 19, 25, 32]
EXAMPLE += [54, 16, 5, 41, 23]
EXAMPLE_RANK = 18


@takes(item_source(EXAMPLE))
def solve(source: Source, rank: int | None = None) -> Solution:
    items = source.values
    if not items:
        raise BadInput(WORDS("errors.empty"))
    if rank is None:
        rank = EXAMPLE_RANK if source.is_example else (len(items) + 1) // 2
    if not 1 <= rank <= len(items):
        raise BadInput(WORDS("errors.rank", n=len(items)))
    run = Repeatable(lambda: kth(followed(items), 0, len(items) - 1, rank), len(items))
    return Solution(run, items, implied={"rank": rank})


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "select",
            solve,
            words=WORDS,
            drawing=Counting,
            figures=FIGURES,
            exercise=lambda solved: redrawn(15, next_seed(solved.options)) | {"rank": 4},
            examples=["--items 9,1,8,2,7,3 --rank 4", "--size 35 --view rule"],
            recurrence={"worst": "T(n) = T(n/5) + T(7n/10) + Θ(n)"},
            # Too many for each line to be followed, which could outlast the time limit.
            checked_at=[redrawn(1000, 0, "rank")],
            checker=CHECKER,
            lecture=lecture,
            call_check=check_calls,
            cpp=program,
            task=TASK,
            exam=EXAM,
            topic="Searching and sorting",
            place=25,
        )
    ]
