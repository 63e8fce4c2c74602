"""The partitions of an integer.

$ dnc run partitions --number 6 --largest 3 --format csv
7
"""

import random
from pathlib import Path

from dnc_gallery import (
    Algorithm,
    Count,
    Lecture,
    Page,
    Program,
    Size,
    Solution,
    TooLarge,
    hookimpl,
    on_first_use,
)
from dnc_gallery.toolkit import DrawnSeed, Repeatable, memoised, next_seed, one_number, only_one_of
from dnc_gallery_partitions.bounds import PARTITIONED_NUMBER
from dnc_gallery_partitions.figures import FIGURES, Total
from dnc_gallery_partitions.listing import LIST
from dnc_gallery_partitions.rule import q
from dnc_gallery_partitions.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_partitions.exam import EXAM
    from dnc_gallery_partitions.lab import TASK

CPP = Path(__file__).with_name("program.cpp")
EXAMPLE = 6


def solve(
    number: Count | None = None,
    largest: Size | None = None,
    size: Count | None = None,
    seed: DrawnSeed = None,
) -> Solution:
    only_one_of(number=number, size=size)
    n, m = size if number is None else number, largest
    if seed is not None and number is None:
        chance = random.Random(seed)
        n = chance.randint(7, 9) if n is None else n
        m = m or chance.randint(3, max(4, n // 2))
    n = EXAMPLE if n is None else n
    m = m or max(1, n)
    if n > PARTITIONED_NUMBER:
        raise TooLarge(WORDS("errors.too-large", limit=PARTITIONED_NUMBER))
    run = Repeatable(lambda: q(n, m), n + m, lambda: memoised(q)(n, m))
    return Solution(run, (n, m), implied={"number": n, "largest": m, "size": None})


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "partitions",
            solve,
            words=WORDS,
            drawing=Total,
            views=[LIST],
            figures=FIGURES,
            exercise=lambda solved: {
                "number": None,
                "largest": None,
                "seed": next_seed(solved.options),
            },
            examples=["--number 300", "--number 7 --largest 4 --view tree"],
            # The size is n + m, which one call lowers by at least 1, and the other by at least 2.
            recurrence={"worst": "T(n) <= T(n - 1) + T(n - 2) + 1"},
            checked_at=[{"number": 12, "largest": None}],
            checker=one_number(
                r"partition|ways|total|q\(|划分|分法|方案|共", lambda solved: solved.details
            ),
            lecture=lambda stage: Lecture(has_tree=False),
            cpp=lambda stage: Program(CPP, "q({n}, {m})"),
            task=TASK,
            exam=EXAM,
            topic="Recursion",
            place=12,
            pages=[Page(hidden=["size"], random={"number": "", "largest": "", "size": ""})],
        )
    ]
