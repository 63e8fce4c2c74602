"""Sylvester's Hadamard matrix.

$ dnc run hadamard --size 2 --format tsv
1  1
1  -1
"""

from functools import partial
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
    recurrence,
)
from dnc_hadamard.exam import EXAM, variant

WORDS = Phrasebook(Path(__file__).with_name("words.toml"))


@recurrence(pure=True)
def sylvester(size: int) -> Grid:
    if size == 1:
        return cell(1)
    h = sylvester(size // 2)
    return quad(tl=h, tr=h, bl=h, br=-h)


def solve(size: PowerOfTwo = 8) -> Grid:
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
            words=WORDS,
            drawing=Signs,
            recurrence="T(n) = T(n/2) + Θ(n^2)",
            lecture=lambda stage: Lecture(
                smallest=[{"size": 1}, {"size": 2}], variant=partial(variant, stage)
            ),
            exam=EXAM,
            topic="Patterns",
            place=63,
        )
    ]
