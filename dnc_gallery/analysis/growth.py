"""A rate of growth: (n!)^factorial · base^n · n^power · (log n)^log · (log log n)^loglog."""

from __future__ import annotations

import math
from typing import NamedTuple

from dnc_gallery.analysis.expressions import grouped
from dnc_gallery.analysis.reals import Real

ZERO, ONE = Real(0), Real(1)


class Growth(NamedTuple):
    """An order of growth. The fields are in order of strength, so a faster one is greater."""

    factorial: Real = ZERO
    base: Real = ONE
    power: Real = ZERO
    log: Real = ZERO
    loglog: Real = ZERO

    def times(self, other: Growth) -> Growth:
        sums = (one + two for one, two in zip(self[2:], other[2:], strict=True))
        return Growth(self.factorial + other.factorial, self.base * other.base, *sums)

    def raised(self, power: Real) -> Growth:
        return Growth(
            self.factorial * power, self.base**power, *(part * power for part in self[2:])
        )

    def over(self, other: Growth) -> Growth:
        """Divide by another growth, field by field, so that equal irrational rates cancel."""
        parts = [ZERO if one == two else one - two for one, two in zip(self, other, strict=True)]
        return Growth(*parts)._replace(
            base=ONE if self.base == other.base else self.base / other.base
        )

    @property
    def is_power(self) -> bool:
        """Whether it is a power of n, with no other factor."""
        return self == Growth(power=self.power)

    @property
    def speed(self) -> int:
        """1 if it is exponential or faster, -1 if it dies away so fast, and otherwise 0."""
        if self[:2] > CONSTANT[:2]:
            return 1
        return -1 if self[:2] < CONSTANT[:2] else 0

    def logarithm_at(self, n: int) -> float:
        """The natural logarithm of this growth's value at n, which must be 3 or more."""
        logs = (
            math.lgamma(n + 1),
            n,
            math.log(n),
            math.log(math.log2(n)),
            math.log(math.log2(math.log2(n))),
        )
        rates = float(self.factorial), math.log(float(self.base)), *map(float, self[2:])
        return math.fsum(rate * part for rate, part in zip(rates, logs, strict=True))

    def numbers(self) -> dict[str, int | float]:
        return {
            name: part.floor() if part.is_integer else float(part)
            for name, part in zip(self._fields, self, strict=True)
        }

    def formula(self, variable: str, rounded: bool = False) -> str:
        """The growth as a formula in `variable`. If `rounded`, irrationals have four digits."""

        def text(part: Real) -> str:
            return part.rounded() if rounded and part.exact is None else str(part)

        def raised(factor: str, power: Real) -> str:
            return factor if power == 1 else f"{grouped(factor)}^{{{text(power)}}}"

        name = grouped(variable)
        logged = f" {name}" if name == variable else name
        above, below = list[str](), list[str]()
        factors = (
            (self.power, variable),
            (self.log, f"log{logged}"),
            (self.loglog, f"log log{logged}"),
        )
        for power, factor in (*factors, (self.factorial, f"{name}!")):
            if power != 0:
                size = power if power > 0 else -power
                is_root = factor is variable and size.exact == 0.5
                written = f"√{name}" if is_root else raised(factor, size)
                if factor == f"log{logged}" and size != 1 and size.is_integer:
                    written = f"log^{{{size}}}{logged}"
                (above if power > 0 else below).append(written)
        if self.base != 1:
            above.insert(self.power > 0, f"{grouped(text(self.base))}^{{{variable}}}")
        if len(above) > 1 and above[0] == variable:
            above[0] = name
        top = " ".join(above).replace(f" {name}!", f" · {name}!") or "1"
        return f"\\frac{{{top}}}{{{' '.join(below)}}}" if below else top


CONSTANT, LINEAR = Growth(), Growth(power=ONE)
LOG, LOGLOG = Growth(log=ONE), Growth(loglog=ONE)
