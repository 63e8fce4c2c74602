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
    Stage,
    cell,
    hookimpl,
    quad,
    recurrence,
)
from dnc_gallery.toolkit import Exam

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


def is_fair(stage: Stage) -> bool:
    """Whether a part that is asked for has been turned, and not only added to."""
    part = stage.solved.grid.window(*stage.window)
    return not stage.windowed or bool(part[0, 0] != part.min() or part[0, -1] != part.max())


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
            exam=Exam(is_fair=is_fair),
            topic="Patterns",
            place=61,
        )
    ]
