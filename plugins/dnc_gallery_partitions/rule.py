"""q(n, m) counts the partitions of n that have no part larger than m."""

from dnc_gallery import measured, recurrence


@recurrence(pure=True)
@measured(size=lambda n, m: n + m, work=lambda n, m: n >= m > 1)
def q(n: int, m: int) -> int:
    if n <= 1 or m == 1:
        return 1  #: base
    if n < m:
        return q(n, n)  #: too-large
    if n == m:
        return 1 + q(n, n - 1)  #: equal
    return q(n, m - 1) + q(n - m, m)  #: two-cases
