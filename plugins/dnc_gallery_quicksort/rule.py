"""Quicksort, and three ways to partition. Each returns the place where the pivot ends."""

from collections.abc import Callable
from typing import Any

Partition = Callable[[list[Any], int, int], int]


def quicksort(a: list[Any], lo: int, hi: int, partition: Partition) -> None:
    if lo < hi:  #: check-size
        p = partition(a, lo, hi)  #: partitioned
        quicksort(a, lo, p - 1, partition)
        quicksort(a, p + 1, hi, partition)  #: sort-right


def lomuto(a: list[Any], lo: int, hi: int) -> int:
    """The pivot is last. One scan moves what is no larger to the front."""
    pivot, i = a[hi], lo  #: pivot-last
    for j in range(lo, hi):
        if a[j] <= pivot:  #: compare
            a[i], a[j] = a[j], a[i]  #: swap
            i += 1
    a[i], a[hi] = a[hi], a[i]  #: swap-pivot
    return i


def scans(a: list[Any], lo: int, hi: int) -> int:
    """The pivot is first. Two scans run inwards, and swap the items at which they stop."""
    pivot, i, j = a[lo], lo + 1, hi  #: pivot-first
    while True:
        while a[i] < pivot and i < hi:  #: scan-from-left
            i += 1
        while a[j] > pivot:  #: scan-from-right
            j -= 1
        if i >= j:
            break
        a[i], a[j] = a[j], a[i]  #: swap
        i, j = i + 1, j - 1
    a[lo], a[j] = a[j], a[lo]  #: swap-pivot
    return j


def gap(a: list[Any], lo: int, hi: int) -> int:
    """The pivot is first, and is lifted out. Scans from each end fill the gap in turn."""
    pivot, i, j = a[lo], lo, hi  #: lift-pivot
    while i < j:
        while i < j and a[j] >= pivot:  #: scan-from-right
            j -= 1
        a[i] = a[j]  #: fill-left
        while i < j and a[i] <= pivot:  #: scan-from-left
            i += 1
        a[j] = a[i]  #: fill-right
    a[i] = pivot  #: drop-pivot
    return i
