"""Karatsuba's product of two long integers.

$ dnc run karatsuba --left 1234 --right 5678 --format csv
7006652
"""

import random
from decimal import Decimal
from functools import partial
from pathlib import Path

from dnc_gallery import (
    Algorithm,
    BadInput,
    Lecture,
    Page,
    Phrasebook,
    Size,
    Slide,
    Solution,
    Stage,
    TooLarge,
    hookimpl,
    limits,
    on_first_use,
)
from dnc_gallery.toolkit import DrawnSeed, Repeatable, next_seed, one_number, only_one_of, redrawn
from dnc_gallery_karatsuba.figures import FIGURES, Multiplications, four_products
from dnc_gallery_karatsuba.rule import multiply

with on_first_use(globals()):
    from dnc_gallery_karatsuba.designs import DESIGNS
    from dnc_gallery_karatsuba.exam import EXAM
    from dnc_gallery_karatsuba.lab import TASK
    from dnc_gallery_karatsuba.program import program

WORDS = Phrasebook(Path(__file__).with_name("words.toml"))
EXAMPLE = 7352, 1468


def solve(
    left: int | None = None,
    right: int | None = None,
    size: Size | None = None,
    seed: DrawnSeed = None,
) -> Solution:
    only_one_of(left=left, size=size)
    if (left is None) != (right is None):
        raise BadInput(WORDS("errors.one-factor"))
    if left is not None and right is not None:
        x, y = left, right
    else:
        x, y = EXAMPLE if size is None and seed is None else _drawn(size or 4, seed or 0)
    digits = Decimal(max(abs(x), abs(y))).adjusted() + 1  # `str` refuses thousands of digits
    return Solution(Repeatable(lambda: multiply(x, y, digits), digits), (x, y))


def _drawn(digits: int, seed: int) -> tuple[int, int]:
    if digits > limits.INTEGER_DIGITS:
        raise TooLarge(WORDS("errors.size", limit=limits.INTEGER_DIGITS))
    chance, least = random.Random(seed), 10 ** (digits - 1)
    return chance.randrange(least, 10 * least), chance.randrange(least, 10 * least)


def lecture(stage: Stage) -> Lecture:
    least, digits = min(stage.solved.details), stage.solved.root.arguments["n"]
    task = stage.say.each("lesson.task", **stage.drawing.terms())
    if least < 0 or (digits > 1 and least < 10 ** (digits - 1)):
        task.append(stage.say("lesson.task.uneven"))
    attempt = Slide("idea", "four-products", partial(four_products, stage.run), before="split")
    return Lecture(task=task, slides=lambda: [attempt] if digits > 1 else [])


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "karatsuba",
            solve,
            words=WORDS,
            drawing=Multiplications,
            figures=FIGURES,
            exercise=lambda solved: redrawn(4, next_seed(solved.options), "left", "right"),
            examples=["--left 1234 --right 5678", "--size 8 --view rule"],
            recurrence="T(n) = 3T(n/2) + Θ(n)",
            checked_at=[redrawn(32, 0, "left", "right")],
            checker=one_number("product|result|=|积|结果", lambda solved: solved.details),
            lecture=lecture,
            cpp=program,
            designs=DESIGNS,
            task=TASK,
            exam=EXAM,
            topic="Multiplying",
            place=31,
            pages=[Page(values=lambda run: {"left": run.details[0], "right": run.details[1]})],
        )
    ]
