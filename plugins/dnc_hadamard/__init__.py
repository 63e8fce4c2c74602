"""Sylvester's Hadamard matrix.

$ dnc run hadamard --size 2 --format tsv
1  1
1  -1
"""

from typing import Annotated

from dnc_gallery import Algorithm, Drawing, Grid, PowerOfTwo, cell, hookimpl, quad, recurrence
from dnc_hadamard.chinese import CHINESE
from dnc_hadamard.lecture import lecture


@recurrence(pure=True)
def sylvester(size: int) -> Grid:
    if size == 1:
        return cell(1)
    h = sylvester(size // 2)
    return quad(tl=h, tr=h, bl=h, br=-h)


def solve(size: Annotated[PowerOfTwo, "The side: a power of two."] = 8) -> Grid:
    """Fill a square with 1 and -1, so that any two rows agree in exactly half their places."""
    return sylvester(size)


class Signs(Drawing):
    square_cells = True
    shades = ("accent-a", "block-a")
    value_range = (-1, 1)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "hadamard",
            solve,
            "Hadamard matrix",
            Signs,
            translations={"zh": CHINESE},
            recurrence="T(n) = T(n/2) + Θ(n^2)",
            lecture=lecture,
            topic="Patterns",
            place=63,
        )
    ]
