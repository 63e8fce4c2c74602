"""The largest item of a list is the larger of the largest items of its two parts."""

from collections.abc import Callable, Sequence

from dnc_gallery.toolkit import counted

Cut = Callable[[int, int], int]  # from the ends of a span to the last place of its left part


def largest(a: Sequence[float], lo: int, hi: int, cut: Cut) -> float:
    if lo == hi:
        return a[lo]  #: base
    mid = cut(lo, hi)  #: divide
    left = largest(a, lo, mid, cut)
    right = largest(a, mid + 1, hi, cut)
    return larger(left, right)  #: combine


@counted(lambda x, y: 1)
def larger(x: float, y: float) -> float:
    return x if x >= y else y


def half(lo: int, hi: int) -> int:
    return (lo + hi) // 2


def quarter(lo: int, hi: int) -> int:
    return lo + (hi - lo) // 4


def one(lo: int, hi: int) -> int:
    return lo


CUTS: dict[str, Cut] = {"half": half, "quarter": quarter, "one": one}
