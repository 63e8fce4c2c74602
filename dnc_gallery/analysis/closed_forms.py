"""A closed form, by undetermined coefficients.

The theory of linear recurrences says which functions the answer is a sum of. Their coefficients are
solved from the first values, and the sum is shown only if it also gives the next ones.
"""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from dnc_gallery.analysis.expressions import Node, added_up, formula, number, of
from dnc_gallery.analysis.forms import Form
from dnc_gallery.analysis.growth import ONE, ZERO, Growth
from dnc_gallery.analysis.reals import E, Real, log, real
from dnc_gallery.analysis.symbolic import characteristic_roots, coefficients
from dnc_gallery.analysis.values import value_of, values_of
from dnc_gallery.errors import BadInput

MOST_FUNCTIONS, SPARE_POINTS = 9, 12


class Term(NamedTuple):
    """One term of a closed form: factor · n^power · rate^n."""

    factor: Real
    rate: Real
    power: int


class ClosedForm(NamedTuple):
    """An exact solution, valid from `first` on at every `stride`, as `condition` describes.

    It is a sum of multiples of the `functions`. Only a cancelling form has its `terms` listed.
    """

    right: Node
    condition: str
    checked: int
    first: int
    stride: int | None
    functions: list[Node]
    terms: list[Term]

    def __str__(self) -> str:
        return formula(self.right, stacked=True)


class _Plan(NamedTuple):
    functions: list[Node]
    sizes: list[int]
    condition: str
    stride: int | None = None
    rates: tuple[tuple[Real, int], ...] = ()  # each function's rate and power


def closed_form(form: Form, leaves: Growth, bases: Mapping[int, Real]) -> ClosedForm | None:
    """Find an exact solution, if there is one that dnc can fit.

    `leaves` is the growth with no work. A cancelling form has no need of it.
    """
    if not form.series.is_exact or form.shape == "direct":
        return None
    try:
        plans = {"dividing": _dividing, "roots": _roots, "history": _history}
        plan = plans.get(form.shape, _subtracting)(form, leaves, bases)
        if plan is None or len(plan.functions) > min(MOST_FUNCTIONS, len(plan.sizes) - 3):
            return None
        sizes = plan.sizes[: len(plan.functions) + SPARE_POINTS]
        values = values_of(form, bases)
        wanted = [values.at(size) for size in sizes]
        factors = coefficients(form, bases, plan.functions, sizes[: len(plan.functions)])
        if factors is None:
            return None
        right = _sum(factors, plan.functions)
        if all(
            _agree(value_of(right, Real(size)), value)
            for size, value in zip(sizes, wanted, strict=True)
        ):
            pairs = zip(factors, plan.rates, strict=False)
            terms = [Term(value_of(factor, ZERO), *rate) for factor, rate in pairs]
            return ClosedForm(
                right, plan.condition, len(sizes), sizes[0], plan.stride, plan.functions, terms
            )
    except BadInput:  # a base case is missing, or the numbers are too large
        pass
    return None


def _agree(one: Real, other: Real) -> bool:
    if one.exact is not None and other.exact is not None:
        return one == other
    return abs((one - other).decimal) * 10**35 <= 1 + abs(other.decimal)


def _product(*powers: tuple[Node, Real | int]) -> Node:
    """The product of each base raised to its exponent, as a person would write it."""
    factors = [_power(base, real(exponent)) for base, exponent in powers if exponent != 0]
    return reduce(lambda one, other: of("times", one, other), factors) if factors else number(1)


def _power(base: Node, exponent: Real) -> Node:
    if exponent.exact == Fraction(1, 2):
        return of("root", base, number(2))
    if exponent == 1:
        return base
    logarithm = exponent.logarithm and of("log", *map(number, exponent.logarithm))
    return of("power", base, logarithm or number(exponent))


def _ladder(pairs: list[tuple[Real, Real]], tied: list[Real]) -> list[tuple[Real, int]] | None:
    """Each rate with each power of the step count that it needs, the greatest first.

    `pairs` are the work's rates with their powers, and `tied` those of the recurrence itself.
    """
    if not all(power.is_integer and 0 <= power.floor() < MOST_FUNCTIONS for _, power in pairs):
        return None
    counts = {rate: 1 + max(p.floor() for r, p in pairs if r == rate) for rate, _ in pairs}
    for rate in tied:
        counts[rate] = counts.get(rate, 0) + 1
    return [
        (r, power) for r in sorted(counts, reverse=True) for power in reversed(range(counts[r]))
    ]


def _dividing(form: Form, leaves: Growth, bases: Mapping[int, Real]) -> _Plan | None:
    radix, terms = form.branches[0].step ** -1, form.series.terms
    if (
        len(form.branches) > 1
        or not radix.is_integer
        or any(g.speed or g.loglog != 0 for g in terms)
    ):
        return None
    ladder = _ladder([(g.power, g.log) for g in terms], [leaves.power])
    if ladder is None:
        return None
    n, first = form.equation.n, max(1, *bases)
    steps = of("log", n, number(radix))
    functions = [_product((n, rate), (steps, power)) for rate, power in ladder]
    condition = f"{n.text} = {radix}^{{{_counter(form)}}}"
    if not log(Real(first), radix).is_integer:
        condition = condition.replace("= ", f"= {first} · ")
    elif first > 1:
        condition += f" ≥ {first}"
    return _Plan(functions, [first * radix.floor() ** k for k in range(24)], condition)


def _roots(form: Form, leaves: Growth, bases: Mapping[int, Real]) -> _Plan | None:
    terms, first = form.series.terms, max(2, *bases)
    if len(form.branches) > 1 or form.branches[0].step.exact != Fraction(1, 2) or first > 256:
        return None
    ladder = _ladder([(g.log, g.loglog) for g in terms], [leaves.log])
    if ladder is None or any(g.speed or g.power != form.extra for g in terms):
        return None
    n = form.equation.n
    once = of("log", n, number(2))
    twice = of("log", once, number(2))
    functions = [_product((n, form.extra), (once, rate), (twice, power)) for rate, power in ladder]
    condition = f"{n.text} = {first}^{{2^{{{_counter(form)}}}}}"
    return _Plan(functions, [first**2**k for k in range(9)], condition)


def _subtracting(form: Form, leaves: Growth, bases: Mapping[int, Real]) -> _Plan | None:
    n, terms, order = form.equation.n, form.series.terms, form.order
    if any(g.log != 0 or g.loglog != 0 for g in terms) or order > MOST_FUNCTIONS:
        return None
    first, stride = max(bases) - order + 1, 1
    has_gaps = not all(first + k in bases for k in range(order))
    own: dict[Real, Node] = {}
    factorials: list[Node] = []
    if form.shape == "factorial":
        most = max((g.power.floor() + 1 for g in terms if g.factorial == 1), default=0)
        if leaves != Growth(ONE) or most > MOST_FUNCTIONS:
            return None
        factorials = [_product((n, k), (of("factorial", n), 1)) for k in range(most, -1, -1)]
        terms, tied = {g: factor for g, factor in terms.items() if g.factorial == 0}, []
    elif form.shape == "subtracting" and len(form.branches) == 1 and has_gaps:
        first, stride, tied = max(bases), order, [leaves.base]  # only some sizes have a value
    elif (roots := characteristic_roots(form)) is None:
        return None
    else:
        tied = [value_of(root, ZERO) for root in roots]
        own = dict(zip(tied, roots, strict=True))
    ladder = _ladder([(g.base, g.power) for g in terms], tied)
    if ladder is None or first < 0 or any(g.factorial != 0 for g in terms):
        return None
    functions = [_term(n, rate, power, own.get(rate)) for rate, power in ladder]
    condition = f"{n.text} ≥ {first}"
    if stride > 1:
        condition = f"{n.text} = {stride}{_counter(form)}"
        if first:
            condition += f" + {first}"
    sizes = [first + stride * k for k in range(24)]
    rates = tuple(ladder) if form.shape == "cancelling" else ()
    return _Plan([*factorials, *functions], sizes, condition, stride, rates)


def _history(form: Form, leaves: Growth, bases: Mapping[int, Real]) -> _Plan | None:
    """Plan the closed form of a recurrence that sums over all smaller sizes.

    Taking the equation for n − 1 from that for n leaves a recurrence with one call.
    """
    assert form.history
    n, terms = form.equation.n, form.series.terms
    first = max(*bases, form.history.lowest) + 1
    if any(g != Growth(base=g.base, power=g.power) for g in terms):
        return None
    pairs = [(g.base, g.power) for g in terms]
    sizes, condition = [*range(first, first + 24)], f"{n.text} ≥ {first}"
    if not form.history.is_mean:
        ladder = _ladder(pairs, [leaves.base])
        return _Plan([_term(n, *rung) for rung in ladder], sizes, condition, 1) if ladder else None
    # A polynomial, and another times the harmonic number, which has no short way to a far value.
    ladder = _ladder([*pairs, (ONE, leaves.power)], [])
    if ladder is None or any(g.base != 1 for g in terms):
        return None
    powers = reversed(range(leaves.power.floor() + 1))
    harmonic = [_product((n, k), (of("harmonic", n), 1)) for k in powers]
    functions = [_term(n, *rung) for rung in ladder]
    faster = len(functions) - len(harmonic)
    functions[faster:faster] = harmonic
    return _Plan(functions, sizes, condition)


def _term(n: Node, rate: Real, power: int, written: Node | None = None) -> Node:
    """The function n^power · rate^n. A characteristic root comes with how it is `written`."""
    if rate == 1:
        return _product((n, power))
    return _product((n, power), (of("power", written or _constant(rate), n), 1))


def _constant(value: Real) -> Node:
    if value.exact is None and value.radical and value is not E:
        return of("root", number(Real(value.radical[0])), number(value.radical[1]))
    return number(value)


def _counter(form: Form) -> str:
    return "j" if form.equation.variable == "k" else "k"


def _sum(factors: list[Node], functions: list[Node]) -> Node:
    terms = []
    for factor, function in zip(factors, functions, strict=True):
        is_negative = factor.operation == "minus"
        size = factor.parts[0] if is_negative else factor
        if size != number(0):
            whole = _product(*((part, 1) for part in (size, function) if part != number(1)))
            terms.append(of("minus", whole) if is_negative else whole)
    return added_up(terms or [number(0)])
