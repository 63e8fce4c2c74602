"""The Hilbert curve: each cell's place along it.

$ dnc run hilbert --size 2 --format tsv
0  3
1  2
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


def solve(size: PowerOfTwo = 8) -> Grid:
    return curve(size)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "hilbert",
            solve,
            words=WORDS,
            drawing=CurveDrawing,
            recurrence="T(n) = T(n/2) + Θ(n^2)",
            lecture=lambda stage: Lecture(smallest=[{"size": 1}, {"size": 2}]),
            topic="Patterns",
            place=61,
        )
    ]
