"""A(x) = E(x²) + x·O(x²), and the squares of the n-th roots of unity are only n/2 points."""

import cmath
from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from dnc_gallery import measured
from dnc_gallery.toolkit import counted


@counted(lambda a, sign: len(a) // 2)
@measured(size=lambda a, sign: len(a), work=lambda a, sign: len(a) // 2)
def fft(a: Sequence[complex], sign: int) -> Sequence[complex]:
    n = len(a)
    if n == 1:
        return a  #: base
    even = fft(a[0::2], sign)
    odd = fft(a[1::2], sign)
    y = [0j] * n
    for k, w in enumerate(roots(n, sign)):
        t = w * odd[k]
        y[k] = even[k] + t
        y[k + n // 2] = even[k] - t  #: butterfly
    return y  #: combine


def _points(a: Sequence[float], b: Sequence[float]) -> int:
    return power_of_two(len(a) + len(b) - 1)


@measured(size=_points, work=_points)
def multiply(a: Sequence[float], b: Sequence[float]) -> list[float]:
    terms = len(a) + len(b) - 1
    n = power_of_two(terms)
    ya = fft([*a] + [0] * (n - len(a)), 1)
    yb = fft([*b] + [0] * (n - len(b)), 1)
    c = fft(list(map(mul, ya, yb)), -1)
    return [x.real / n for x in c[:terms]]  #: combine


def power_of_two(at_least: int) -> int:
    return 1 << (at_least - 1).bit_length()


@lru_cache(maxsize=64)
def roots(n: int, sign: int) -> tuple[complex, ...]:
    """The first half of them. Each comes from its own angle, so no error builds up."""
    return tuple(cmath.rect(1, sign * cmath.tau * k / n) for k in range(n // 2))
