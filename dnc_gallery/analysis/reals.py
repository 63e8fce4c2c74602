"""Real numbers that stay exact where a tie could depend on it: fractions, roots and logarithms."""

from __future__ import annotations

import math
from decimal import Context, Decimal
from fractions import Fraction
from functools import cached_property, total_ordering

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.words.phrases import phrase

PRECISE = Context(prec=60, Emax=10**9, Emin=-(10**9))
_KEY = Context(prec=45, Emax=10**9, Emin=-(10**9))
MOST_BITS = int(limits.INTEGER_DIGITS * math.log2(10))
HIGHEST_ROOT = 1000


class Undefined(BadInput):
    pass


@total_ordering
class Real:
    """A real number, kept exact where that is possible.

    `radical` is (q, m) for the m-th root of q > 0, and `logarithm` is (a, b) for log_b a.

    Two that agree to 45 digits compare equal. Where a tie matters, ask `exact`.
    """

    def __init__(
        self,
        value: Fraction | int | Decimal,
        radical: tuple[Fraction, int] | None = None,
        logarithm: tuple[Real, Real] | None = None,
        name: str = "",
    ) -> None:
        value = Fraction(value) if isinstance(value, int) else value
        self.exact = None if isinstance(value, Decimal) else value
        self._value, self.logarithm, self.name = value, logarithm, name
        self.radical = radical
        if self.exact is not None:
            if _bits(self.exact) > MOST_BITS:
                raise _too_large()
            self.radical = (self.exact, 1) if self.exact.numerator > 0 else None

    @cached_property
    def decimal(self) -> Decimal:
        if self.exact is None:
            return Decimal(self._value)  # type: ignore[arg-type]
        return PRECISE.divide(Decimal(self.exact.numerator), Decimal(self.exact.denominator))

    @cached_property
    def natural_log(self) -> Decimal:
        return PRECISE.ln(self.decimal)

    @property
    def is_integer(self) -> bool:
        return self.exact is not None and self.exact.denominator == 1

    def __float__(self) -> float:
        return float(self.decimal)

    def __eq__(self, other: object) -> bool:
        other = Real(other) if isinstance(other, int) else other
        if not isinstance(other, Real):
            return NotImplemented
        if self.exact is not None and other.exact is not None:
            return self.exact == other.exact
        return _KEY.plus(self.decimal) == _KEY.plus(other.decimal)

    def __hash__(self) -> int:
        return hash(_KEY.plus(self.decimal))

    def __lt__(self, other: Real | int) -> bool:
        other = real(other)
        if self.exact is not None and other.exact is not None:
            return self.exact < other.exact
        return self != other and self.decimal < other.decimal

    def __neg__(self) -> Real:
        return self * -1 if self.exact is None else Real(-self.exact)

    def __add__(self, other: Real | int) -> Real:
        other = real(other)
        if self.exact is not None and other.exact is not None:
            return Real(self.exact + other.exact)
        one, two = (other, self) if self.exact is not None else (self, other)
        if two.exact == 0:
            return one
        if one.logarithm and two.exact is not None and abs(two.exact) < 100:
            return log(one.logarithm[0] * one.logarithm[1] ** two, one.logarithm[1])
        total = PRECISE.add(self.decimal, other.decimal)
        return Real(Decimal(0) if self == -other else total)

    def __sub__(self, other: Real | int) -> Real:
        return self + -real(other)

    def __mul__(self, other: Real | int) -> Real:
        other = real(other)
        if self.exact is not None and other.exact is not None:
            return Real(self.exact * other.exact)
        for one, two in ((self, other), (other, self)):
            if two.exact in (0, 1):
                return one if two.exact else two
            if one.logarithm and two.logarithm and one.logarithm[0] == two.logarithm[1]:
                return log(two.logarithm[0], one.logarithm[1])
            if one.logarithm and two.exact is not None and 0 < two.exact < 20:
                return log(one.logarithm[0] ** two, one.logarithm[1])
        product = PRECISE.multiply(self.decimal, other.decimal)
        if self.radical and other.radical:
            (p, m), (q, n) = self.radical, other.radical
            degree = math.lcm(m, n)
            if (_bits(p) + _bits(q)) * degree < MOST_BITS:
                return _root(p ** (degree // m) * q ** (degree // n), degree, product)
        return Real(product)

    def __truediv__(self, other: Real | int) -> Real:
        other = real(other)
        if self.exact is not None and other.exact:
            return Real(self.exact / other.exact)
        if self.logarithm and other.logarithm and self.logarithm[1] == other.logarithm[1]:
            return log(self.logarithm[0], other.logarithm[0])
        return self * other**-1

    def __pow__(self, other: Real | int) -> Real:
        power = real(other)
        if power.exact in (0, 1) or self.exact == 1:
            return self if power.exact == 1 else Real(1)
        if self == 0:
            if power < 0:
                raise Undefined(phrase("solve-errors.undefined.division"))
            return self
        if abs(power.decimal * self._log2()) > MOST_BITS:
            raise _too_large()
        if self.exact is not None and power.exact is not None and power.is_integer:
            if self.exact != -1 and _bits(self.exact) * abs(power.exact) > 4 * MOST_BITS:
                raise _too_large()
            return Real(self.exact ** int(power.exact))
        if self < 0 and not power.is_integer:
            raise Undefined(phrase("solve-errors.undefined.root"))
        if self.logarithm and power.exact == -1:
            return log(*self.logarithm[::-1])
        if power.logarithm and (times := log(self, power.logarithm[1])).exact is not None:
            return power.logarithm[0] ** times
        value = PRECISE.power(self.decimal, power.decimal)
        if self.radical and power.exact is not None:
            share = power.exact / self.radical[1]
            if _bits(self.radical[0]) * abs(share.numerator) < MOST_BITS:
                return _root(self.radical[0] ** share.numerator, share.denominator, value)
        return Real(value)

    def _log2(self) -> Decimal:
        """A quick estimate of the logarithm to base 2 of the number's size."""
        if self.exact is not None:
            return Decimal(math.log2(abs(self.exact.numerator)) - math.log2(self.exact.denominator))
        if abs(self.decimal.adjusted()) > 99:
            return Decimal(self.decimal.adjusted() * 3.3)
        return Decimal(math.log2(abs(float(self))))

    def floor(self) -> int:
        return math.floor(_KEY.plus(self.decimal) if self.exact is None else self.exact)

    def ceil(self) -> int:
        return -(-self).floor()

    def as_plain(self) -> int | float | str:
        """An integer where it is one, else a float, or its digits if it is too large for that."""
        if self.is_integer:
            return self.floor()
        return float(self) if math.isfinite(float(self)) else f"{self.decimal:.15g}"

    def rounded(self) -> str:
        return f"{float(self):.4g}" if abs(self.decimal) < 1000 else f"{self.decimal:.4g}"

    def __str__(self) -> str:
        """The number as a formula, exact if it has a short exact form."""
        if self.name:
            return self.name
        if self.exact is not None:
            top, bottom = (format(Decimal(part), "f") for part in self.exact.as_integer_ratio())
            text = top if bottom == "1" else f"{top}/{bottom}"
            if self.exact.denominator > 20 and 10**12 % self.exact.denominator == 0:
                text = format(self.decimal, "f")
            return text.replace("-", "−")
        if self.logarithm:
            number, base = map(str, self.logarithm)
            if len(number + base) < 13 and "…" not in number + base:
                return f"log_{{{base}}}({number})" if "/" in number else f"log_{{{base}}} {number}"
        if self.radical and _bits(self.radical[0]) < 12:
            radicand, degree = self.radical
            inner = f"({radicand})" if radicand.denominator > 1 else str(radicand)
            return f"√{inner}" if degree == 2 else f"{inner}^{{1/{degree}}}"
        return self.rounded().replace("-", "−") + "…"


def real(value: Real | int) -> Real:
    return value if isinstance(value, Real) else Real(value)


E = Real(PRECISE.exp(1), name="e")


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _too_large() -> TooLarge:
    return TooLarge(phrase("solve-errors.limit.digits", limit=limits.INTEGER_DIGITS))


def _integer_root(number: int, degree: int) -> int:
    """The root of a whole number, rounded down, by Newton's method."""
    root = 1 << -(-number.bit_length() // degree)
    while (better := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = better
    return root


def _root(inner: Fraction, degree: int, value: Decimal) -> Real:
    if degree > HIGHEST_ROOT:
        return Real(value)
    for factor in (f for f in range(degree, 1, -1) if degree % f == 0):
        root = Fraction(*(_integer_root(part, factor) for part in inner.as_integer_ratio()))
        if root**factor == inner:
            inner, degree = root, degree // factor
            break
    return Real(inner) if degree == 1 else Real(value, (inner, degree))


def nearby_fraction(value: float) -> Real | None:
    """A simple fraction that the value may be. The caller must prove that it is."""
    guess = Fraction(value).limit_denominator(200)
    return Real(guess) if abs(guess - Fraction(value)) < 1e-9 * max(1, abs(value)) else None


def log(number: Real, base: Real) -> Real:
    if not (number > 0 and base > 0) or base == 1:
        raise Undefined(
            phrase("solve-errors.undefined.logarithm", number=str(number), base=str(base))
        )
    if number is base:
        return Real(1)
    guess = nearby_fraction(float(number._log2()) / (float(base._log2()) or 1e-99))
    if guess is not None:
        power = base**guess
        if power.radical and power.radical == number.radical:
            return guess
    value = PRECISE.divide(PRECISE.ln(number.decimal), base.natural_log)
    return Real(value, logarithm=(number, base))


def against_one(terms: list[Real]) -> int:
    """Compare a sum with 1: -1 if it is less, 0 if it is exactly 1, and 1 if it is more."""
    total = sum(terms, Real(0))
    if total.exact is None and total == 1:
        raise BadInput(phrase("solve-errors.limit.rates-too-close"))
    if total > 1:
        return 1
    return -1 if total < 1 else 0
