"""With x = a·10^h + b and y = c·10^h + d, the middle term ad + bc is (a - b)(d - c) + ac + bd.

Differences, unlike sums, never need one more digit.
"""

from dnc_gallery import measured
from dnc_gallery.toolkit import counted


@counted(lambda x, y, n: n == 1)
@measured(size=lambda x, y, n: n, work=lambda x, y, n: n)
def multiply(x: int, y: int, n: int) -> int:
    if n == 1:
        return x * y  #: base
    h = n // 2
    unit: int = 10**h
    a, b = divmod(abs(x), unit)
    c, d = divmod(abs(y), unit)
    m1 = multiply(a, c, n - h)
    m2 = multiply(a - b, d - c, n - h)
    m3 = multiply(b, d, h)
    middle = m1 + m2 + m3
    z = (m1 * unit + middle) * unit + m3
    return z if (x < 0) == (y < 0) else -z  #: combine
