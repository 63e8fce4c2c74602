"""Karatsuba's product of two long integers.

$ dnc run karatsuba --left 1234 --right 5678 --format csv
7006652
"""

import random
from decimal import Decimal
from typing import Annotated

from dnc_gallery import Algorithm, BadInput, Size, Solution, TooLarge, hookimpl, limits
from dnc_gallery.toolkit import DrawnSeed, Repeatable, next_seed, one_number, only_one_of, redrawn
from dnc_gallery_karatsuba.chinese import CHINESE
from dnc_gallery_karatsuba.figures import Figures, Words
from dnc_gallery_karatsuba.lecture import lecture
from dnc_gallery_karatsuba.program import program
from dnc_gallery_karatsuba.rule import multiply

EXAMPLE = 7352, 1468


def solve(
    left: Annotated[int | None, "The first integer."] = None,
    right: Annotated[int | None, "The second integer."] = None,
    size: Annotated[Size | None, "Draw two integers of so many digits."] = None,
    seed: DrawnSeed = None,
) -> Solution:
    """Multiply two long integers with three half-length products in place of four."""
    only_one_of(left=left, size=size)
    if (left is None) != (right is None):
        raise BadInput("give both --left and --right, or else --size alone.")
    if left is not None and right is not None:
        x, y = left, right
    else:
        x, y = EXAMPLE if size is None and seed is None else _drawn(size or 4, seed or 0)
    digits = Decimal(max(abs(x), abs(y))).adjusted() + 1  # `str` refuses thousands of digits
    return Solution(Repeatable(lambda: multiply(x, y, digits), digits), (x, y))


def _drawn(digits: int, seed: int) -> tuple[int, int]:
    if digits > limits.INTEGER_DIGITS:
        raise TooLarge(f"--size is over the limit; give {limits.INTEGER_DIGITS:,} or less.")
    chance, least = random.Random(seed), 10 ** (digits - 1)
    return chance.randrange(least, 10 * least), chance.randrange(least, 10 * least)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "karatsuba",
            solve,
            "Karatsuba multiplication",
            Words,
            kind=Figures,
            translations={"zh": CHINESE},
            exercise=lambda solved: redrawn(4, next_seed(solved.options), "left", "right"),
            examples=["--left 1234 --right 5678", "--size 8 --view rule"],
            recurrence="T(n) = 3T(n/2) + Θ(n)",
            checked_at=[redrawn(32, 0, "left", "right")],
            checker=one_number("product|result|=|积|结果", lambda solved: solved.details),
            lecture=lecture,
            cpp=program,
            topic="Multiplying",
            place=31,
        )
    ]
