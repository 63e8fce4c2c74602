"""The Tower of Hanoi.

$ dnc run hanoi --disks 2 --format csv
1,1,2
2,1,3
1,2,3
"""

import random
from typing import Annotated, Any

from dnc_gallery import Algorithm, Count, Solution, Solved, TooLarge, hookimpl
from dnc_gallery.toolkit import DrawnSeed, only_one_of
from dnc_gallery_hanoi.bounds import DISKS
from dnc_gallery_hanoi.checker import CHECKER
from dnc_gallery_hanoi.chinese import CHINESE
from dnc_gallery_hanoi.figures import Figures, Words
from dnc_gallery_hanoi.lecture import lecture
from dnc_gallery_hanoi.program import program
from dnc_gallery_hanoi.rule import hanoi

EXAMPLE = 3


def solve(
    disks: Annotated[Count | None, "How many disks. Default: 3."] = None,
    size: Annotated[Count | None, "The same as --disks."] = None,
    seed: DrawnSeed = None,
) -> Solution:
    """Move a tower of disks from peg 1 to peg 3, one at a time and never onto a smaller one."""
    only_one_of(disks=disks, size=size)
    n = size if disks is None else disks
    if n is None:
        n = EXAMPLE if seed is None else random.Random(seed).choice([2, 4, 5])
    if n > DISKS:
        raise TooLarge(f"so many disks are over the limit; give {DISKS} or fewer.")
    implied = {"disks": n, "size": None}
    if not n:
        return Solution(
            [], n, implied=implied, no_recursion="no disks need no moves; give 1 or more."
        )
    return Solution(hanoi(n, 1, 3, 2), n, implied=implied)


def exercise(solved: Solved) -> dict[str, Any]:
    return {"disks": 3 if solved.details == 4 else 4}


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "hanoi",
            solve,
            "Tower of Hanoi",
            Words,
            kind=Figures,
            translations={"zh": CHINESE},
            exercise=exercise,
            examples=["--disks 4 --view steps -o hanoi.gif", '--disks 64 --window "10^18,0,8,3"'],
            recurrence="T(n) = 2T(n - 1) + 1",
            checked_at=[{"disks": 12}],
            checker=CHECKER,
            lecture=lecture,
            cpp=program,
            topic="Recursion",
            place=13,
        )
    ]
