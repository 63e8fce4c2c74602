"""The Tower of Hanoi.

$ dnc run hanoi --disks 2 --format csv
1,1,2
2,1,3
1,2,3
"""

import random
from pathlib import Path
from typing import Any

from dnc_gallery import (
    Algorithm,
    Count,
    Lecture,
    Page,
    Program,
    Solution,
    Solved,
    TooLarge,
    hookimpl,
    on_first_use,
)
from dnc_gallery.toolkit import DrawnSeed, only_one_of
from dnc_gallery_hanoi.bounds import DISKS
from dnc_gallery_hanoi.figures import FIGURES, Moves
from dnc_gallery_hanoi.rule import hanoi
from dnc_gallery_hanoi.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_hanoi.calls import check_calls
    from dnc_gallery_hanoi.checker import CHECKER
    from dnc_gallery_hanoi.exam import EXAM
    from dnc_gallery_hanoi.lab import TASK

CPP = Path(__file__).with_name("program.cpp")
EXAMPLE = 3


def solve(
    disks: Count | None = None, size: Count | None = None, seed: DrawnSeed = None
) -> Solution:
    only_one_of(disks=disks, size=size)
    n = size if disks is None else disks
    if n is None:
        n = EXAMPLE if seed is None else random.Random(seed).choice([2, 4, 5])
    if n > DISKS:
        raise TooLarge(WORDS("errors.too-many-disks", limit=DISKS))
    implied = {"disks": n, "size": None}
    if not n:
        return Solution([], n, implied=implied, no_recursion=WORDS("errors.no-disks"))
    return Solution(hanoi(n, 1, 3, 2), n, implied=implied)


def exercise(solved: Solved) -> dict[str, Any]:
    return {"disks": 3 if solved.details == 4 else 4}


def variant(chance: random.Random) -> dict[str, Any]:
    return {"disks": 5, "window": (chance.randint(3, 20), 0, 8, 3)}


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "hanoi",
            solve,
            words=WORDS,
            drawing=Moves,
            figures=FIGURES,
            exercise=exercise,
            examples=["--disks 4 --view steps -o hanoi.gif", '--disks 64 --window "10^18,0,8,3"'],
            recurrence="T(n) = 2T(n - 1) + 1",
            checked_at=[{"disks": 12}],
            checker=CHECKER,
            lecture=lambda stage: Lecture(has_tree=False, variant=variant),
            call_check=check_calls,
            cpp=lambda stage: Program(CPP, "hanoi({n}, {source}, {target}, {spare})"),
            task=TASK,
            exam=EXAM,
            topic="Recursion",
            place=13,
            pages=[Page(hidden=["size"], random={"disks": "", "size": ""})],
        )
    ]
