"""The Hilbert curve: each cell's place along it.

$ dnc run hilbert --size 2 --format tsv
0  3
1  2
"""

from typing import Annotated

from dnc_gallery import Algorithm, CurveDrawing, Grid, PowerOfTwo, cell, hookimpl, quad, recurrence
from dnc_hilbert.chinese import CHINESE
from dnc_hilbert.lecture import lecture


@recurrence(pure=True)
def curve(size: int) -> Grid:
    if size == 1:
        return cell(0)
    small = curve(size // 2)
    cells = (size // 2) ** 2
    return quad(
        tl=small.T,
        bl=small + cells,
        br=small + 2 * cells,
        tr=small.T.flipud.fliplr + 3 * cells,
    )


def solve(size: Annotated[PowerOfTwo, "The side: a power of two."] = 8) -> Grid:
    """Visit every cell once, stepping only to a neighbour, from the top left to the top right."""
    return curve(size)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "hilbert",
            solve,
            "Hilbert curve",
            CurveDrawing,
            translations={"zh": CHINESE},
            recurrence="T(n) = T(n/2) + Θ(n^2)",
            lecture=lecture,
            topic="Patterns",
            place=61,
        )
    ]
