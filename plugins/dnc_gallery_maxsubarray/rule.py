"""The best run lies in the left half, in the right half, or across the middle."""

from collections.abc import Sequence
from operator import itemgetter

from dnc_gallery.toolkit import counted

Run = tuple[float, int, int]  # its sum, and its first and last places
sum_of = itemgetter(0)


def best(a: Sequence[float], lo: int, hi: int) -> Run:
    if lo == hi:
        return a[lo], lo, hi  #: one-number
    mid = (lo + hi) // 2
    left = best(a, lo, mid)
    right = best(a, mid + 1, hi)
    cross = crossing(a, lo, mid, hi)  #: crossing
    return max(left, right, cross, key=sum_of)  #: choose


def crossing(a: Sequence[float], lo: int, mid: int, hi: int) -> Run:
    s1, start = reach(a, range(mid, lo - 1, -1))
    s2, end = reach(a, range(mid + 1, hi + 1))
    return s1 + s2, start, end


@counted(lambda a, places: len(places))
def reach(a: Sequence[float], places: range) -> tuple[float, int]:
    """The largest sum of the first few of these places, and the last place in it."""
    total: float = 0
    most, last = a[places[0]], places[0]
    for i in places:
        total += a[i]
        if total > most:
            most, last = total, i
    return most, last
