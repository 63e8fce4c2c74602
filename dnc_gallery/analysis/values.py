"""The values of a recurrence, worked out from its base cases by the recurrence itself."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import cast

from dnc_gallery.analysis.equations import Equation
from dnc_gallery.analysis.expressions import ARITHMETIC, Node
from dnc_gallery.analysis.forms import Form, fixed_sizes
from dnc_gallery.analysis.growth import ZERO
from dnc_gallery.analysis.history import History
from dnc_gallery.analysis.reals import Real, Undefined, log
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.words.phrases import phrase

# Effort is counted and not timed, so that the same input is always refused or never.
MOST_EFFORT, INEXACT_EFFORT, BITS_FOR_EFFORT = 220_000, 12, 400
LARGEST_FACTORIAL = 5000


class MissingBase(BadInput):
    pass


def value_of(
    node: Node,
    n: Real,
    call: Callable[[Node], Real] | None = None,
    spend: Callable[[Real], None] | None = None,
) -> Real:
    """The value of an expression at n. `call` gives the recurrence's own value for a call."""
    if node.operation in ("number", "variable"):
        return node.value if node.operation == "number" else n
    if call and node.operation == "call":
        return call(node.parts[0])
    value = _applied(node, [value_of(part, n, call, spend) for part in node.parts])
    if spend:
        spend(value)
    return value


def _applied(node: Node, parts: list[Real]) -> Real:
    if arithmetic := ARITHMETIC.get(node.operation):
        return cast(Real, arithmetic(*parts))
    match node.operation:
        case "log":
            return log(*parts)
        case "floor":
            return Real(parts[0].floor())
        case "ceil":
            return Real(parts[0].ceil())
        case "factorial" if parts[0].is_integer and parts[0] >= 0:
            if parts[0] > LARGEST_FACTORIAL:
                raise TooLarge(phrase("solve-errors.limit.factorial", limit=LARGEST_FACTORIAL))
            return Real(math.factorial(parts[0].floor()))
        case "harmonic":
            return Real(sum((Fraction(1, k + 1) for k in range(parts[0].floor())), Fraction(0)))
    raise Undefined(phrase("solve-errors.undefined.part"))


def _ratio(node: Node, n: int) -> tuple[int, int] | None:
    """A usual argument, such as 2n/3 + 1, as a top and a bottom. Far faster than `value_of`."""
    if node.operation == "variable":
        return n, 1
    if node.operation == "number":
        return None if node.value.exact is None else node.value.exact.as_integer_ratio()
    match node.operation, [_ratio(part, n) for part in node.parts]:
        case "sum", [(a, b), (c, d)]:
            return a * d + c * b, b * d
        case "times", [(a, b), (c, d)]:
            return a * c, b * d
        case "over", [(a, b), (c, d)] if c > 0:
            return a * d, b * c
        case "minus", [(a, b)]:
            return -a, b
        case "floor", [(a, b)]:
            return a // b, 1
        case "ceil", [(a, b)]:
            return -(-a // b), 1
    return None


class Values:
    """Works out a recurrence's exact values from its base cases.

    `has_rounded` is set once an argument that is not whole has been rounded down.
    """

    def __init__(self, equation: Equation, bases: Mapping[int, Real]) -> None:
        self._equation, self._known = equation, dict(bases)
        self._lowest = min(bases)
        self._arguments = [
            node.parts[0] for node in equation.right.walk() if node.operation == "call"
        ]
        self._effort = 0
        self.has_rounded = False

    def at(self, size: int) -> Real:
        """The value at a size. It keeps its own stack, since the sizes may run a long way down."""
        pending = [size]
        parts: dict[int, list[int]] = {}
        while pending:
            if (n := pending[-1]) in self._known:
                pending.pop()
                continue
            try:
                if n in parts:
                    self._known[n] = self._from_parts(n, parts.pop(n))
                else:
                    parts[n] = self._parts(n)
                    pending += parts[n]
            except Undefined as error:
                raise self._missing(n, "solve-errors.missing.undefined", cause=error) from None
        return self._known[size]

    def _from_parts(self, n: int, parts: list[int]) -> Real:
        sizes = dict(zip(map(id, self._arguments), parts, strict=True))
        return value_of(
            self._equation.right, Real(n), lambda node: self._known[sizes[id(node)]], self._spend
        )

    def _parts(self, n: int) -> list[int]:
        if n < self._lowest and self._arguments:
            raise self._missing(n, "solve-errors.missing.below-base-cases")
        parts = [self._size(argument, n) for argument in self._arguments]
        if any(part >= n for part in parts):
            raise self._missing(n, "solve-errors.missing.does-not-go-down")
        if any(part < 0 for part in parts):
            raise self._missing(n, "solve-errors.missing.below-zero")
        return parts

    def _size(self, argument: Node, n: int) -> int:
        if ratio := _ratio(argument, n):
            self._charge(3)
            size, rest = divmod(ratio[0], ratio[1])
            self.has_rounded |= rest != 0
            return size
        value = value_of(argument, Real(n), None, self._spend)
        self.has_rounded |= not value.is_integer
        return value.floor()

    def _missing(self, n: int, why: str, **fields: Undefined) -> MissingBase:
        """The error for a missing base case. `why` is the key of a sentence about the {call}."""
        call = f"{self._equation.rule}({n})"
        reason = phrase(why, call=call, **fields)
        return MissingBase(phrase("solve-errors.missing.give-it", reason=reason, call=call))

    def _spend(self, value: Real) -> None:
        exact = value.exact
        bits = exact.numerator.bit_length() + 8 * exact.denominator.bit_length() if exact else 0
        self._charge((INEXACT_EFFORT if exact is None else 2) + bits // BITS_FOR_EFFORT)

    def _charge(self, effort: int) -> None:
        self._effort += effort
        if self._effort > MOST_EFFORT:
            raise too_many_steps()


class _RunningTotal(Values):
    """The values of a recurrence that sums over all smaller sizes, with the sum kept as it goes."""

    def __init__(self, equation: Equation, bases: Mapping[int, Real], history: History) -> None:
        super().__init__(equation, bases)
        self._history, self._next, self._total = history, history.lowest, ZERO

    def at(self, size: int) -> Real:
        while size not in self._known:
            n = min(size, self._next)
            if n not in self._known:
                self._known[n] = self._from_total(n)
            if n == self._next:
                self._total, self._next = self._total + self._known[n], n + 1
                self._spend(self._total)
        return self._known[size]

    def _from_total(self, n: int) -> Real:
        if n < max(self._lowest, self._history.lowest):
            raise self._missing(n, "solve-errors.missing.not-given")
        for size in fixed_sizes(self._equation.right):
            if size not in self._known:
                raise self._missing(size, "solve-errors.missing.not-given")
        weight, work = self._history.weight, self._history.work
        try:
            value = value_of(weight, Real(n), None, self._spend) * self._total
            return value + value_of(work, Real(n), None, self._spend) if work else value
        except Undefined as error:
            raise self._missing(n, "solve-errors.missing.undefined", cause=error) from None


def values_of(form: Form, bases: Mapping[int, Real]) -> Values:
    if form.history:
        return _RunningTotal(form.equation, bases, form.history)
    return Values(form.equation, bases)


def too_many_steps() -> TooLarge:
    return TooLarge(phrase("solve-errors.limit.steps"))


def base_values(bases: Mapping[int, Node]) -> dict[int, Real] | None:
    """The base cases as numbers, or None if one of them is not a number."""
    if any(node.has("constant", "bound") for node in bases.values()):
        return None
    try:
        return {size: value_of(node, ZERO) for size, node in bases.items()}
    except Undefined as error:
        raise BadInput(phrase("solve-errors.undefined.base-case", cause=error)) from None
