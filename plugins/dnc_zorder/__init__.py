"""Morton order, with the column in the low bit.

$ dnc run zorder --size 2 --format tsv
0  1
2  3
"""

from typing import Annotated

from dnc_gallery import Algorithm, CurveDrawing, Grid, PowerOfTwo, cell, hookimpl, quad, recurrence
from dnc_zorder.chinese import CHINESE
from dnc_zorder.lecture import lecture


@recurrence(pure=True)
def morton(size: int) -> Grid:
    if size == 1:
        return cell(0)
    half = size // 2
    cells = half * half
    return quad(
        tl=morton(half),
        tr=morton(half) + cells,
        bl=morton(half) + 2 * cells,
        br=morton(half) + 3 * cells,
    )


def solve(size: Annotated[PowerOfTwo, "The side: a power of two."] = 8) -> Grid:
    """Number the cells from 0, finishing each quadrant before the next, in the shape of a Z."""
    return morton(size)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "zorder",
            solve,
            "Z-order curve",
            CurveDrawing,
            translations={"zh": CHINESE},
            recurrence="T(n) = 4T(n/2) + Θ(1)",
            lecture=lecture,
            topic="Patterns",
            place=62,
        )
    ]
