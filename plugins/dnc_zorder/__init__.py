"""Morton order, with the column in the low bit.

$ dnc run zorder --size 2 --format tsv
0  1
2  3
"""

from pathlib import Path

from dnc_gallery import (
    Algorithm,
    CurveDrawing,
    Grid,
    Lecture,
    Phrasebook,
    PowerOfTwo,
    cell,
    hookimpl,
    quad,
    recurrence,
)

WORDS = Phrasebook(Path(__file__).with_name("words.toml"))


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


def solve(size: PowerOfTwo = 8) -> Grid:
    return morton(size)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "zorder",
            solve,
            words=WORDS,
            drawing=CurveDrawing,
            recurrence="T(n) = 4T(n/2) + Θ(1)",
            lecture=lambda stage: Lecture(smallest=[{"size": 1}, {"size": 2}]),
            topic="Patterns",
            place=62,
        )
    ]
