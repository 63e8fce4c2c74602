"""Marks, which are whole or end in a half, and their division into shares that add up."""

import re
from collections.abc import Sequence
from fractions import Fraction

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.words.phrases import phrase

HALF = Fraction(1, 2)


def read_marks(value: object) -> Fraction:
    text = str(value).strip()
    if re.fullmatch(r"\d{1,9}(\.[05]0?)?", text) and 0 < float(text) <= limits.EXAM_MARKS:
        return Fraction(float(text))
    typed = quoted("" if value is True else text)
    raise BadInput(phrase("exam.errors.marks", value=typed, most=limits.EXAM_MARKS))


def as_number(marks: Fraction) -> int | float:
    return int(marks) if marks.denominator == 1 else float(marks)


def shares(total: int, weights: Sequence[int | Fraction]) -> list[int]:
    """Whole numbers that add up to the total, are at least 1, and keep closest to the weights."""
    exact = [Fraction(total * weight, sum(weights)) for weight in weights]
    given = [max(1, int(share)) for share in exact]
    places = range(len(given))
    while sum(given) < total:
        given[max(places, key=lambda at: exact[at] - given[at])] += 1
    while sum(given) > total:
        given[max(places, key=lambda at: (given[at] > 1, given[at] - exact[at], at))] -= 1
    return given


def scaled(marks: Sequence[Fraction], total: int) -> list[Fraction]:
    read_marks(total)
    if total < len(marks):
        raise BadInput(phrase("exam.errors.total", total=total, n=len(marks)))
    return list(map(Fraction, shares(total, marks)))


def divided(marks: Fraction, weights: Sequence[int | Fraction]) -> list[tuple[range, Fraction]]:
    """A question's marks among its steps, as runs of steps that earn marks together.

    Halves are used where they keep the proportions exactly, or whole marks are too few. If even
    halves are too few, neighbouring steps share one.
    """
    is_exact = all((marks * weight / sum(weights)) % HALF == 0 for weight in weights)
    is_whole = marks.denominator == 1 and marks >= len(weights)
    unit = Fraction(1) if is_whole and not is_exact else HALF
    units = int(marks / unit)
    count = min(units, len(weights))
    runs = [
        range(at * len(weights) // count, (at + 1) * len(weights) // count) for at in range(count)
    ]
    together = [sum(weights[at] for at in run) for run in runs]
    return [(run, n * unit) for run, n in zip(runs, shares(units, together), strict=True)]
