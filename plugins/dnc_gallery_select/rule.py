"""Partition round the median of the medians of groups of five, and keep one side."""

import bisect
from typing import Any

from dnc_gallery import measured


def select(a: list[Any], k: int) -> Any:
    """The item of rank k, counted from 1. The list is left as it was."""
    return kth(list(a), 0, len(a) - 1, k)


@measured(size=lambda a, lo, hi, k: hi - lo + 1)
def kth(a: list[Any], lo: int, hi: int, k: int) -> Any:
    if hi - lo < 5:
        insertion_sort(a, lo, hi)
        return a[lo + k - 1]  #: base
    g = medians_to_front(a, lo, hi)  #: medians
    half = (g + 1) // 2
    m = kth(a, lo, lo + g - 1, half)  #: pivot
    i, j = partition(a, lo, hi, m)  #: partition
    less, at_most = i - lo, j - lo + 1
    if k <= less:
        return kth(a, lo, i - 1, k)  #: keep-smaller
    if k > at_most:
        return kth(a, j + 1, hi, k - at_most)  #: keep-larger
    return m  #: found


def insertion_sort(a: list[Any], lo: int, hi: int) -> None:
    done: list[Any] = []
    for x in a[lo : hi + 1]:
        bisect.insort(done, x)
    a[lo : hi + 1] = done


def medians_to_front(a: list[Any], lo: int, hi: int) -> int:
    """Move the median of each group of five to the front, and return how many there are."""
    g = 0
    for i in range(lo, hi + 1, 5):
        j = min(i + 4, hi)
        insertion_sort(a, i, j)
        mid = (i + j) // 2
        a[lo + g], a[mid] = a[mid], a[lo + g]
        g += 1
    return g


def partition(a: list[Any], lo: int, hi: int, m: Any) -> tuple[int, int]:
    """Leave the items that equal m from i to j, after the smaller and before the larger."""
    i, p, j = lo, lo, hi
    while p <= j:
        if a[p] < m:
            a[i], a[p] = a[p], a[i]
            i, p = i + 1, p + 1
        elif a[p] > m:
            a[p], a[j] = a[j], a[p]
            j -= 1
        else:
            p += 1
    return i, j
