"""Strassen's product of two matrices: seven half-size products in place of eight."""

import decimal
import random
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np

from dnc_gallery import (
    Algorithm,
    Array,
    BadInput,
    Encoding,
    Lecture,
    Option,
    Seed,
    Size,
    Slide,
    Solution,
    Solved,
    Stage,
    TooLarge,
    hookimpl,
    limits,
    on_first_use,
    read_table,
)
from dnc_gallery.toolkit import Repeatable, Run
from dnc_strassen.bounds import MATRIX_SIDE
from dnc_strassen.drawing import ProductDrawing
from dnc_strassen.factors import Factors
from dnc_strassen.figures import FIGURES, joining_formulas, product_formulas
from dnc_strassen.identities import eight_products, multiplied_out
from dnc_strassen.matrices import read_factors
from dnc_strassen.rule import RULES
from dnc_strassen.words import WORDS

with on_first_use(globals()):
    from dnc_strassen.checker import CHECKER
    from dnc_strassen.designs import DESIGNS
    from dnc_strassen.exam import EXAM
    from dnc_strassen.lab import TASK
    from dnc_strassen.program import program


def _parse_sheets(value: Any) -> tuple[str, ...]:
    sheets = tuple(map(str, value)) if isinstance(value, list | tuple) else (str(value),)
    if not 1 <= len(sheets) <= 2:
        raise BadInput(WORDS("errors.sheets"))
    return sheets


Sheets = Annotated[
    tuple[str, ...] | None, Option(parse=_parse_sheets, metavar="SHEET", repeats=True)
]
Header = Literal["both", "left", "right", "none"] | None
Numbering = Annotated[Literal["wikipedia", "textbook"], Option(bare="textbook")]


def solve(
    size: Size | None = None,
    seed: Seed = None,
    left: Path | None = None,
    right: Path | None = None,
    header: Header = None,
    sheet: Sheets = None,
    encoding: Encoding = None,
    products: Numbering = "wikipedia",
) -> Solution:
    implied = {}
    if left and right and size is None:
        a, b = _read_pair(left, right, header, sheet, encoding)
    elif left or right:
        raise BadInput(WORDS("errors.one-factor"))
    else:
        implied = {"size": size or 4, "seed": seed or 0}
        a, b = _random_pair(**implied)
    factors = Factors(a, b)
    (rows, _, cols), levels, padded = factors.sides, factors.levels, factors.padded
    kind = np.int64 if _fits_64_bits(a, b, levels) else object
    x, y = _padded(a, padded[:2], kind), _padded(b, padded[1:], kind)

    def work() -> Array:
        with decimal.localcontext(prec=decimal.MAX_PREC):
            return RULES[products](x, y, cutoff=min(*x.shape, *y.shape) >> levels)[:rows, :cols]

    return Solution(Repeatable(work, max(padded)), factors, implied=implied)


def _read_pair(
    left: Path,
    right: Path,
    header: str | None,
    sheets: tuple[str, ...] | None,
    encoding: str | None,
) -> tuple[Array, Array]:
    files = [
        read_table(
            path,
            limits.LIST_BYTES,
            "matrix",
            encoding=encoding,
            sheet=sheets[at] if sheets else None,
        )
        for path, at in ((left, 0), (right, -1))
    ]
    a, b = read_factors(files, header)
    if any(isinstance(value, Fraction) for value in (*a.flat, *b.flat)):  # Decimal will not mix
        exact = np.frompyfunc(Fraction, 1, 1)
        return np.asarray(exact(a)), np.asarray(exact(b))
    return a, b


def _random_pair(size: int, seed: int) -> tuple[Array, Array]:
    if size > MATRIX_SIDE:
        raise TooLarge(WORDS("errors.size", size=size, limit=MATRIX_SIDE))
    digits = random.Random(seed).choices(range(10), k=2 * size * size)
    a, b = np.array(digits, object).reshape(2, size, size)
    return a, b


def _fits_64_bits(a: Array, b: Array, levels: int) -> bool:
    """Whether 64 bits hold every entry.

    Each level at most doubles the entries going down, and adds four products coming up.
    """
    if not all(isinstance(value, int) for matrix in (a, b) for value in matrix.flat):
        return False
    return bool((abs(a).max() + 1) * (abs(b).max() + 1) * len(b) * 16**levels < 2**62)


def _padded(matrix: Array, shape: tuple[int, ...], kind: type) -> Array:
    padded: Array = np.zeros(shape, kind)
    padded[: matrix.shape[0], : matrix.shape[1]] = matrix
    return padded


def exercise(solved: Solved) -> dict[str, Any]:
    return {"size": 2, "seed": (solved.options["seed"] or 0) + 1, "left": None, "right": None}


def stated_cost(solved: Solved) -> str | None:
    sides = {side for matrix in solved.details for side in matrix.shape}
    return "T(n) = 7T(n/2) + Θ(n^2)" if len(sides) == 1 else None


def slides(run: Run) -> list[Slide]:
    if not run.root.children:
        return []
    join = joining_formulas(run, run.root)[0]
    identity = partial(multiplied_out, product_formulas(run.root), join)
    return [
        Slide("idea", "eight-products", eight_products, before="split"),
        Slide("proof", "identity", identity, fields={"join": join}, before="induction"),
    ]


def lecture(stage: Stage) -> Lecture:
    say, factors = stage.say, stage.solved.details
    task = say.each("lesson.task", **stage.drawing.terms())
    if factors.padded != factors.sides:
        rows, inner, cols = factors.padded
        task.append(say("lesson.task.padding", rows=rows, inner=inner, cols=cols))
    return Lecture(
        task=[*task, *product_formulas(stage.run.root)], slides=partial(slides, stage.run)
    )


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "strassen",
            solve,
            words=WORDS,
            drawing=ProductDrawing,
            figures=FIGURES,
            checked_at=[{"size": 8, "left": None, "right": None}],
            exercise=exercise,
            recurrence=stated_cost,
            examples=["--size 4 --view rule", "--left a.csv --right b.csv --format csv"],
            checker=CHECKER,
            lecture=lecture,
            cpp=program,
            designs=DESIGNS,
            task=TASK,
            exam=EXAM,
            topic="Multiplying",
            place=32,
        )
    ]
