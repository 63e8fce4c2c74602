"""Divide, conquer and combine, shown on the largest item of a list.

$ dnc run method --items 3,9,4,7 --format csv
9
"""

from pathlib import Path
from typing import Literal

from dnc_gallery import (
    Algorithm,
    BadInput,
    Program,
    Solution,
    Solved,
    Stage,
    hookimpl,
    on_first_use,
)
from dnc_gallery.toolkit import (
    Repeatable,
    Source,
    cpp_type,
    item_source,
    next_seed,
    redrawn,
    takes,
)
from dnc_gallery_method.figures import FIGURES, Comparing
from dnc_gallery_method.lecture import EXAMPLE, lecture
from dnc_gallery_method.rule import CUTS, largest
from dnc_gallery_method.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_method.exam import EXAM

CPP = Path(__file__).with_name("program.cpp")
RECURRENCES: dict[str, str | dict[str, str]] = {
    "half": "T(n) = 2T(n/2) + 1",
    "quarter": "T(n) = T(n/4) + T(3n/4) + 1",
    "one": {"worst": "T(n) = T(n - 1) + 1"},
}


@takes(item_source(EXAMPLE, words=False))
def solve(source: Source, split: Literal["half", "quarter", "one"] = "half") -> Solution:
    items = source.values
    if not items:
        raise BadInput(WORDS("errors.empty"))
    run = Repeatable(lambda: largest(items, 0, len(items) - 1, CUTS[split]), len(items))
    return Solution(run, items)


def stated(solved: Solved) -> str | dict[str, str]:
    return RECURRENCES[solved.options["split"]]


def program(stage: Stage) -> Program:
    items = stage.solved.details
    are_small = all(type(item) is int and abs(item) < 2**31 for item in items)
    choices = {
        "item": "int" if are_small else cpp_type(items),
        "split": stage.solved.options["split"],
    }
    return Program(CPP, "largest(a, {lo}, {hi})", choices=choices)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "method",
            solve,
            words=WORDS,
            drawing=Comparing,
            figures=FIGURES,
            exercise=lambda solved: redrawn(7, next_seed(solved.options)),
            examples=["--items 3,9,4,7", "--split one --view tree", "--view lesson --code cpp"],
            recurrence=stated,
            checked_at=[redrawn(64)],
            lecture=lecture,
            cpp=program,
            exam=EXAM,
            topic="Recursion",
            place=2,
        )
    ]
