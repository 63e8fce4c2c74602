"""Recursion and the call stack, shown on the factorial.

$ dnc run recursion --number 5 --format csv
120
"""

import random
from pathlib import Path

from dnc_gallery import (
    Algorithm,
    Count,
    Page,
    Program,
    Solution,
    Stage,
    TooLarge,
    hookimpl,
    on_first_use,
)
from dnc_gallery.toolkit import DrawnSeed, only_one_of
from dnc_gallery_recursion.bounds import FACTORIAL_NUMBER
from dnc_gallery_recursion.figures import FIGURES, Product
from dnc_gallery_recursion.lecture import EXAMPLE, lecture
from dnc_gallery_recursion.rule import factorial
from dnc_gallery_recursion.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_recursion.exam import EXAM

CPP = Path(__file__).with_name("program.cpp")


def solve(
    number: Count | None = None, size: Count | None = None, seed: DrawnSeed = None
) -> Solution:
    only_one_of(number=number, size=size)
    n = size if number is None else number
    if n is None:
        n = EXAMPLE if seed is None else random.Random(seed).randint(5, 8)
    if n > FACTORIAL_NUMBER:
        raise TooLarge(WORDS("errors.too-large", limit=FACTORIAL_NUMBER))
    return Solution(factorial(n), n, implied={"number": n, "size": None})


def program(stage: Stage) -> Program:
    return Program(CPP, "factorial({n})")


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "recursion",
            solve,
            words=WORDS,
            drawing=Product,
            figures=FIGURES,
            exercise=lambda solved: {"number": 6 if solved.details == 5 else 5},
            examples=["--number 6 --view steps -o factorial.gif", "--view lesson --code cpp"],
            recurrence="T(n) = T(n - 1) + 1",
            checked_at=[{"number": FACTORIAL_NUMBER}],
            lecture=lecture,
            cpp=program,
            exam=EXAM,
            topic="Recursion",
            place=1,
            pages=[Page(hidden=["size"], random={"number": "", "size": ""})],
        )
    ]
