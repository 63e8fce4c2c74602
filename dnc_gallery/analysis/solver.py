"""The growth of a recurrence. Every tie between rates is decided exactly, or not at all."""

from __future__ import annotations

import math
from collections.abc import Callable
from decimal import Decimal
from typing import Literal, NamedTuple

from dnc_gallery.analysis.forms import Branch, Form
from dnc_gallery.analysis.growth import CONSTANT, ONE, ZERO, Growth
from dnc_gallery.analysis.history import History
from dnc_gallery.analysis.reals import Real, against_one, log, nearby_fraction
from dnc_gallery.errors import BadInput
from dnc_gallery.words.phrases import phrase

Dominant = Literal["root", "levels", "leaves"]


class Answer(NamedTuple):
    """The growth of a recurrence, and which part of its tree decides it.

    `leaves` is the growth with no work at all, and `ratio` that of a depth's work to the last's.

    `sum` is what adding up the depths multiplies the leaves by, where the two rates tie. `inner`
    is the answer for S, after a change of variable.
    """

    growth: Growth
    dominant: Dominant
    leaves: Growth
    ratio: Real | None = None
    sum: Growth | None = None
    inner: Answer | None = None


def solve_form(form: Form) -> Answer:
    if form.shape == "dividing":
        return _dividing(form.branches, form.work)
    if form.shape == "subtracting":
        return _subtracting(form.branches, form.work)
    if form.shape == "roots":
        return _roots(form)
    if form.history:
        return _history(form.history, form.work)
    if form.shape == "factorial":
        leaves = Growth(ONE, form.branches[0].times, form.extra)
        if form.work is None:
            return Answer(leaves, "leaves", leaves)
        share = form.work.over(leaves)
        return _decided(leaves, form.work, share.speed, share)
    assert form.work
    return Answer(form.work, "root", form.work)


def _decided(
    leaves: Growth, work: Growth, side: int, term: Growth, ratio: Real | None = None
) -> Answer:
    """The answer, given `side`: 1 if the work outgrows the leaves, -1 if they win, 0 for a tie.

    In a tie the leaves are multiplied by the sum of `term` from 1 to n.
    """
    if side > 0:
        return Answer(work, "root", leaves, ratio)
    if side < 0:
        return Answer(leaves, "leaves", leaves, ratio)
    total = _summed(term)
    return Answer(
        leaves.times(total), "leaves" if total == CONSTANT else "levels", leaves, ratio, total
    )


def _one_sided(leaves: Growth, work: Growth | None) -> Answer:
    """The answer when there is no work, or it grows or dies away too fast to tie."""
    if work and work.speed > 0:
        return Answer(work, "root", leaves)
    return Answer(leaves, "leaves", leaves)


def _summed(term: Growth) -> Growth:
    """The sum of a term from 1 to n. The first exponent that is not -1 decides it."""
    exponents = list(term[2:])
    for place, exponent in enumerate(exponents):
        if side := against_one([-exponent]):
            if side > 0:
                return CONSTANT
            return Growth._make([ZERO, ONE, *[ZERO] * place, exponent + 1, *exponents[place + 1 :]])
    raise _too_slow()


def _too_slow() -> BadInput:
    return BadInput(phrase("solve-errors.limit.triple-log"))


def _root_of(total: Callable[[float], float]) -> float:
    """Where a falling function crosses 1, by halving."""
    low, high = -1.0, 1.0
    while total(low) < 1 and low > -1e15:
        low *= 2
    while total(high) > 1 and high < 1e15:
        high *= 2
    for _ in range(200):
        middle = (low + high) / 2
        low, high = (middle, high) if total(middle) > 1 else (low, middle)
    return low


def _exponent(terms: list[tuple[Real, float]]) -> float:
    """The x at which the sum of times · e^(−x · cost) is 1."""
    logs = [(float(times.decimal.ln()), cost) for times, cost in terms]
    return _root_of(lambda x: math.fsum(math.exp(min(700, size - x * cost)) for size, cost in logs))


def _critical_power(branches: list[Branch]) -> Real:
    if len(branches) == 1:
        return log(branches[0].times, branches[0].step ** -1)
    power = _exponent([(times, -float(step.decimal.ln())) for times, step in branches])
    guess = nearby_fraction(power)
    if guess is not None and sum((a * b**guess for a, b in branches), ZERO).exact == 1:
        return guess
    return Real(Decimal(power))


def _dividing(branches: list[Branch], work: Growth | None) -> Answer:
    leaves = Growth(power=_critical_power(branches))
    if work is None or work.speed:
        return _one_sided(leaves, work)
    shares = [times * step**work.power for times, step in branches]
    if not (side := -against_one(shares)):
        leaves = Growth(power=work.power)
    # Each depth adds the work's logs once: the sum of that over n is the sum over the depths.
    per_depth = work._replace(power=-ONE)
    return _decided(leaves, work, side, per_depth, sum(shares, ZERO))


def _critical_base(branches: list[Branch]) -> Real:
    if len(branches) == 1:
        return branches[0].times ** branches[0].step ** -1
    base = Decimal(_exponent([(times, float(step)) for times, step in branches])).exp()
    guess = nearby_fraction(float(base)) if base < 10**9 else None
    if guess and guess > 0 and sum((a * guess**-c for a, c in branches), ZERO).exact == 1:
        return guess
    return Real(base)


def _subtracting(branches: list[Branch], work: Growth | None) -> Answer:
    leaves = Growth(base=_critical_base(branches))
    if work is None or work.factorial != 0:
        return _one_sided(leaves, work)
    shares = [times * work.base**-step for times, step in branches]
    if not (side := -against_one(shares)):
        leaves = Growth(base=work.base)
    return _decided(leaves, work, side, work, sum(shares, ZERO))


def _history(history: History, work: Growth | None) -> Answer:
    """The sum S of the smaller sizes has S(n + 1) = (1 + weight) S(n) + work."""
    if not history.is_mean:
        return _subtracting([Branch(history.times + 1, ONE)], work)
    # The factors 1 + c/n multiply to the order of n^c, and T(n) is S(n) times c/n.
    leaves = Growth(power=history.times - 1)
    if work is None or work.speed:
        return _one_sided(leaves, work)
    side = against_one([work.power, -leaves.power, ONE])
    return _decided(leaves, work, side, work._replace(power=-ONE))


def in_logs(form: Form) -> Growth | None:
    """The work, divided by n^extra, as a function of m = log n."""
    if form.work is None:
        return None
    work = form.work.over(Growth(power=form.extra))
    if work.speed:  # anything as fast or as slow as this will do, since only that counts
        return Growth(Real(work.speed))
    return Growth(ZERO, Real(2) ** work.power, work.log, work.loglog)


def _roots(form: Form) -> Answer:
    inner = _dividing(form.branches, in_logs(form))

    def in_n(growth: Growth) -> Growth:
        if growth.loglog != 0:
            raise _too_slow()
        return Growth(power=form.extra, log=growth.power, loglog=growth.log)

    growth = form.work if inner.dominant == "root" and form.work else in_n(inner.growth)
    return Answer(growth, inner.dominant, in_n(inner.leaves), inner.ratio, inner=inner)
