"""Bayer's matrix for ordered dithering.

$ dnc run bayer --size 2 --format tsv
0  2
3  1
"""

from pathlib import Path

from dnc_gallery import (
    Algorithm,
    Drawing,
    Grid,
    Lecture,
    Phrasebook,
    PowerOfTwo,
    cell,
    hookimpl,
    quad,
    ramp,
    recurrence,
)

WORDS = Phrasebook(Path(__file__).with_name("words.toml"))


@recurrence(pure=True)
def thresholds(size: int) -> Grid:
    if size == 1:
        return cell(0)
    m = 4 * thresholds(size // 2)
    return quad(tl=m, br=m + 1, tr=m + 2, bl=m + 3)


def solve(size: PowerOfTwo = 8) -> Grid:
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
            words=WORDS,
            drawing=Greys,
            recurrence="T(n) = T(n/2) + Θ(n^2)",
            lecture=lambda stage: Lecture(smallest=[{"size": 1}, {"size": 2}]),
            topic="Patterns",
            place=64,
        )
    ]
