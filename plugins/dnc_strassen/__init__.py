"""Strassen's product of two matrices: seven half-size products in place of eight."""

import decimal
import random
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np

from dnc_gallery import (
    Algorithm,
    Array,
    BadInput,
    Encoding,
    Option,
    Seed,
    Size,
    Solution,
    Solved,
    TooLarge,
    hookimpl,
    limits,
    read_table,
)
from dnc_gallery.toolkit import Repeatable
from dnc_strassen.bounds import MATRIX_SIDE
from dnc_strassen.checker import CHECKER
from dnc_strassen.chinese import CHINESE
from dnc_strassen.drawing import ProductDrawing
from dnc_strassen.factors import Factors
from dnc_strassen.figures import Figures
from dnc_strassen.lecture import lecture
from dnc_strassen.matrices import read_factors
from dnc_strassen.program import program
from dnc_strassen.rule import RULES


def _parse_sheets(value: Any) -> tuple[str, ...]:
    sheets = tuple(map(str, value)) if isinstance(value, list | tuple) else (str(value),)
    if not 1 <= len(sheets) <= 2:
        raise BadInput("give it once for both matrices, or twice: the left's, then the right's.")
    return sheets


Sheets = Annotated[
    tuple[str, ...] | None,
    Option(
        "The workbook's sheet, by name or from 1. Repeat it for the right matrix.",
        _parse_sheets,
        "SHEET",
        repeats=True,
    ),
]
Header = Annotated[
    Literal["both", "left", "right", "none"] | None,
    "Whose first line of numbers is a header and not a row. Default: detected.",
]
Numbering = Annotated[
    Literal["wikipedia", "textbook"],
    Option("Whose numbering of the seven products. Alone, it means textbook.", bare="textbook"),
]


def solve(
    size: Annotated[Size | None, "The side of two random matrices. Default: 4."] = None,
    seed: Annotated[Seed, "Which random matrices. Default: 0."] = None,
    left: Annotated[Path | None, "The left matrix: CSV, a workbook or a printout."] = None,
    right: Annotated[Path | None, "The right matrix, likewise."] = None,
    header: Header = None,
    sheet: Sheets = None,
    encoding: Encoding = None,
    products: Numbering = "wikipedia",
) -> Solution:
    """Multiply two matrices with seven half-size products in place of eight."""
    implied = {}
    if left and right and size is None:
        a, b = _read_pair(left, right, header, sheet, encoding)
    elif left or right:
        raise BadInput("give both --left and --right, or else --size alone.")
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
        raise TooLarge(f"--size {size} is over the limit; give {MATRIX_SIDE} or less.")
    digits = random.Random(seed).choices(range(10), k=2 * size * size)
    a, b = np.array(digits, object).reshape(2, size, size)
    return a, b


def _fits_64_bits(a: Array, b: Array, levels: int) -> bool:
    """Each level at most doubles the entries going down, and adds four products coming up."""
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


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "strassen",
            solve,
            "Strassen multiplication",
            ProductDrawing,
            translations={"zh": CHINESE},
            kind=Figures,
            checked_at=[{"size": 8, "left": None, "right": None}],
            exercise=exercise,
            recurrence=stated_cost,
            examples=["--size 4 --view rule", "--left a.csv --right b.csv --format csv"],
            checker=CHECKER,
            lecture=lecture,
            cpp=program,
            topic="Multiplying",
            place=32,
        )
    ]
