"""How an expression behaves for large n: its terms by growth, and what is left unknown.

The remainder is carried along so that terms which cancel can never leave a wrong leading term.
"""

from __future__ import annotations

import math
from functools import reduce
from typing import NamedTuple

from dnc_gallery.analysis.expressions import Node, formula
from dnc_gallery.analysis.growth import CONSTANT, LINEAR, LOG, LOGLOG, ONE, ZERO, Growth
from dnc_gallery.analysis.reals import Real, log
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.notation import plain
from dnc_gallery.words.phrases import phrase

MOST_TERMS, MOST_EXPANDED, LARGEST_RATE = 12, 6, 10**6
TWO = Real(2)


class Factor(NamedTuple):
    """A term's coefficient. Of one that is not `known`, only the sign counts.

    One that is only `at_most` came from an O(…).
    """

    value: Real
    known: bool = True
    at_most: bool = False

    def times(self, other: Factor) -> Factor:
        return Factor(
            self.value * other.value, self.known and other.known, self.at_most or other.at_most
        )


class Remainder(NamedTuple):
    """What a series leaves unknown: O(growth) if it `may_reach` that growth, else o(growth)."""

    growth: Growth
    may_reach: bool


class Outside(BadInput):
    """A part that dnc has no method for. `why` is the key of a sentence about that {part}."""

    def __init__(
        self, node: Node, why: str = "solve-errors.outside.strange-work", **fields: str
    ) -> None:
        reason = phrase(why, part=plain(formula(node, stacked=False)), **fields)
        super().__init__(phrase("solve-errors.outside.because", reason=reason))


class Series(NamedTuple):
    terms: dict[Growth, Factor]
    remainder: Remainder | None = None

    @classmethod
    def of(cls, terms: list[tuple[Growth, Factor]], remainders: list[Remainder | None]) -> Series:
        merged: dict[Growth, Factor] = {}
        for growth, factor in terms:
            if max(abs(part.decimal) for part in growth) > LARGEST_RATE:
                raise TooLarge(phrase("solve-errors.limit.exponent", limit=LARGEST_RATE))
            old = merged.pop(growth, Factor(ZERO))
            total = Factor(
                old.value + factor.value, old.known and factor.known, old.at_most or factor.at_most
            )
            may_cancel = not total.known and old.value * factor.value < 0
            if may_cancel or (total.value == 0 and total.value.exact is None):
                remainders.append(Remainder(growth, True))
            elif total.value != 0:
                merged[growth] = total
        ranked = sorted(merged, reverse=True)
        remainders += [Remainder(growth, True) for growth in ranked[MOST_TERMS:][:1]]
        remainder = max(filter(None, remainders), default=None)
        kept = [g for g in ranked if remainder is None or Remainder(g, True) > remainder]
        return cls({growth: merged[growth] for growth in kept}, remainder)

    @property
    def leading(self) -> tuple[Growth, Factor] | None:
        return next(iter(self.terms.items()), None)

    @property
    def is_exact(self) -> bool:
        return self.remainder is None and all(factor.known for factor in self.terms.values())

    @property
    def constant(self) -> Real | None:
        """The value of the series, if it is a known number."""
        is_number = self.is_exact and self.terms.keys() <= {CONSTANT}
        return self.coefficient(CONSTANT) if is_number else None

    def coefficient(self, growth: Growth) -> Real:
        return self.terms.get(growth, Factor(ZERO)).value

    def plus(self, other: Series) -> Series:
        return Series.of(
            [*self.terms.items(), *other.terms.items()], [self.remainder, other.remainder]
        )

    def times(self, other: Series) -> Series:
        terms = [
            (g.times(h), a.times(b)) for g, a in self.terms.items() for h, b in other.terms.items()
        ]
        remainders: list[Remainder | None] = []
        for one, two in ((self, other), (other, self)):
            largest = next(iter(two.terms), two.remainder and two.remainder.growth)
            if one.remainder and largest:
                remainders.append(
                    one.remainder._replace(growth=one.remainder.growth.times(largest))
                )
        return Series.of(terms, remainders)


def term(growth: Growth = CONSTANT, value: Real = ONE) -> Series:
    return Series.of([(growth, Factor(value))], [])


def _roughly(growth: Growth, factor: Factor, is_whole: bool) -> Series:
    return Series.of([(growth, factor)], [None if is_whole else Remainder(growth, False)])


def series_of(node: Node) -> Series:
    if node.operation == "sigma":
        raise Outside(node, "solve-errors.outside.sum-without-call")
    if node.operation == "index":
        raise Outside(node, "solve-errors.outside.stray-index")
    if node.operation == "function":
        raise BadInput(phrase("solve-errors.typing.unknown-work", name=node.text))
    parts = [series_of(part) for part in node.parts]
    match node.operation:
        case "number":
            return term(value=node.value)
        case "variable":
            return term(LINEAR)
        case "constant":
            return Series({CONSTANT: Factor(ONE, known=False)})
        case "sum":
            return reduce(Series.plus, parts)
        case "minus":
            return parts[0].times(term(value=-ONE))
        case "times":
            return parts[0].times(parts[1])
        case "over":
            return parts[0].times(_raised(node.parts[1], parts[1], -ONE))
        case "root" if (degree := parts[1].constant) is not None:
            return _raised(node, parts[0], degree**-1)
        case "power" if (power := parts[1].constant) is not None:
            return _raised(node, parts[0], power)
        case "power":
            return _exponential(node, *parts)
        case "log":
            return _logarithm(node, *parts)
        case "factorial":
            return _factorial(node, parts[0])
        case "floor" | "ceil" if (value := parts[0].constant) is not None:
            return term(value=Real(value.floor() if node.operation == "floor" else value.ceil()))
        case "floor" | "ceil":
            return parts[0].plus(Series({}, Remainder(CONSTANT, True)))
        case "bound":
            growth, factor = _positive(node, parts[0])
            return Series({growth: Factor(ONE, False, node.text == "O" or factor.at_most)})
    raise Outside(node)


def _positive(node: Node, series: Series) -> tuple[Growth, Factor]:
    if series.leading is None or series.leading[1].value < 0:
        raise Outside(node, "solve-errors.outside.not-positive")
    return series.leading


def _is_one_term(series: Series) -> bool:
    return len(series.terms) == 1 and series.remainder is None


def _raised(node: Node, series: Series, power: Real) -> Series:
    if (value := series.constant) is not None:
        return term(value=value**power)
    if power.is_integer and 0 <= power.floor() <= MOST_EXPANDED:
        return reduce(Series.times, [series] * power.floor(), term())
    growth, factor = _positive(node, series)
    if factor.at_most and power < 0:
        raise Outside(node, "solve-errors.outside.unbounded")
    return _roughly(
        growth.raised(power), factor._replace(value=factor.value**power), _is_one_term(series)
    )


def _exponential(node: Node, base: Series, exponent: Series) -> Series:
    """A number to the power of a multiple of n, of log n or of log log n."""
    value = base.constant
    if value is None or value <= 0 or not exponent.is_exact:
        raise Outside(node)
    if not exponent.terms.keys() <= {LINEAR, LOG, LOGLOG, CONSTANT}:
        raise Outside(node)
    bits, times = log(value, TWO), exponent.coefficient
    growth = Growth(ZERO, value ** times(LINEAR), bits * times(LOG), bits * times(LOGLOG))
    return term(growth, value ** times(CONSTANT))


def _logarithm(node: Node, argument: Series, base: Series) -> Series:
    growth, factor = _positive(node, argument)
    if (radix := base.constant) is None or radix <= 1 or factor.at_most:
        raise Outside(node, "solve-errors.outside.bad-logarithm")
    if (value := argument.constant) is not None:
        return term(value=log(value, radix))
    parts = {
        LINEAR.times(LOG): growth.factorial,
        LINEAR: log(growth.base, TWO),
        LOG: growth.power,
        LOGLOG: growth.log,
        CONSTANT: log(factor.value, TWO),
    }
    remainders: list[Remainder | None] = [
        Remainder(LINEAR, True) if growth.factorial != 0 else None,
        Remainder(LOGLOG, False) if growth.loglog != 0 else None,
        None if _is_one_term(argument) and factor.known else Remainder(CONSTANT, not factor.known),
    ]
    found = Series.of([(key, Factor(part)) for key, part in parts.items()], remainders)
    if not found.terms:
        raise Outside(node)
    return found.times(term(value=log(TWO, radix)))


def _factorial(node: Node, argument: Series) -> Series:
    shift = argument.coefficient(CONSTANT)
    if argument.constant is not None and shift.is_integer and 0 <= shift.floor() <= 1000:
        return term(value=Real(math.factorial(shift.floor())))
    is_linear = argument.terms.keys() <= {LINEAR, CONSTANT} and argument.coefficient(LINEAR) == 1
    if not (argument.is_exact and is_linear and shift.is_integer):
        raise Outside(node)
    return _roughly(Growth(ONE, power=shift), Factor(ONE), shift == 0)
