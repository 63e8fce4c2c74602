"""Bayer's matrix for ordered dithering.

$ dnc run bayer --size 2 --format tsv
0  2
3  1
"""

from typing import Annotated

from dnc_bayer.chinese import CHINESE
from dnc_bayer.lecture import lecture
from dnc_gallery import Algorithm, Drawing, Grid, PowerOfTwo, cell, hookimpl, quad, ramp, recurrence


@recurrence(pure=True)
def thresholds(size: int) -> Grid:
    if size == 1:
        return cell(0)
    m = 4 * thresholds(size // 2)
    return quad(tl=m, br=m + 1, tr=m + 2, bl=m + 3)


def solve(size: Annotated[PowerOfTwo, "The side: a power of two."] = 8) -> Grid:
    """Number the cells so that, for any threshold, those below it are spread evenly."""
    return thresholds(size)


class Greys(Drawing):
    square_cells = True
    shades = ramp("panel", "ink", steps=64)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "bayer",
            solve,
            "Bayer dither matrix",
            Greys,
            translations={"zh": CHINESE},
            recurrence="T(n) = T(n/2) + Θ(n^2)",
            lecture=lecture,
            topic="Patterns",
            place=64,
        )
    ]
