"""The product of two polynomials, by the fast Fourier transform.

$ dnc run fft --left 1,2 --right 3,4 --format csv
3,10,8
"""

import random
from typing import Annotated, Any

from dnc_gallery import (
    Algorithm,
    BadInput,
    Option,
    Page,
    Size,
    Solution,
    TooLarge,
    hookimpl,
    on_first_use,
)
from dnc_gallery.toolkit import (
    DrawnSeed,
    Repeatable,
    next_seed,
    only_one_of,
    parse_numbers,
    redrawn,
)
from dnc_gallery_fft.bounds import TRANSFORM_LENGTH
from dnc_gallery_fft.exact import Product
from dnc_gallery_fft.figures import FIGURES
from dnc_gallery_fft.wording import Butterflies
from dnc_gallery_fft.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_fft.checker import CHECKER
    from dnc_gallery_fft.exam import EXAM
    from dnc_gallery_fft.lab import TASK
    from dnc_gallery_fft.lecture import lecture
    from dnc_gallery_fft.program import program

EXAMPLE = [1, 2, 3, 4], [2, 0, 1, 3]
Coefficients = Annotated[list[Any] | None, Option(parse=parse_numbers, metavar="N,N,…")]


def solve(
    left: Coefficients = None,
    right: Coefficients = None,
    size: Size | None = None,
    seed: DrawnSeed = None,
) -> Solution:
    only_one_of(left=left, size=size)
    if (left is None) != (right is None):
        raise BadInput(WORDS("errors.one-factor"))
    if left is None or right is None:
        left, right = EXAMPLE if size is None and seed is None else _drawn(size or 4, seed or 0)
    if not left or not right:
        raise BadInput(WORDS("errors.no-coefficients"))
    product = Product(left, right)
    return Solution(Repeatable(product.coefficients, product.length), product)


def _drawn(size: int, seed: int) -> tuple[list[int], list[int]]:
    if 2 * size > TRANSFORM_LENGTH:
        raise TooLarge(WORDS("errors.size", limit=TRANSFORM_LENGTH // 2))
    chance = random.Random(seed)
    return chance.choices(range(1, 10), k=size), chance.choices(range(1, 10), k=size)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "fft",
            solve,
            words=WORDS,
            drawing=Butterflies,
            figures=FIGURES,
            exercise=lambda solved: redrawn(2, next_seed(solved.options), "left", "right"),
            examples=["--left 1,2,3 --right 4,5", "--view levels -o butterflies.html"],
            recurrence="T(n) = 2T(n/2) + Θ(n)",
            checked_at=[redrawn(32, 0, "left", "right")],
            checker=CHECKER,
            lecture=lecture,
            cpp=program,
            task=TASK,
            exam=EXAM,
            topic="Multiplying",
            place=33,
            pages=[Page(values=lambda run: {"left": run.details.left, "right": run.details.right})],
        )
    ]
