"""Quicksort, and three ways to partition. Each returns the place where the pivot ends."""

from collections.abc import Callable
from typing import Any

Partition = Callable[[list[Any], int, int], int]


def quicksort(a: list[Any], lo: int, hi: int, partition: Partition) -> None:
    if lo < hi:
        p = partition(a, lo, hi)
        quicksort(a, lo, p - 1, partition)
        quicksort(a, p + 1, hi, partition)


def lomuto(a: list[Any], lo: int, hi: int) -> int:
    """The pivot is last. One scan moves what is no larger to the front."""
    pivot, i = a[hi], lo
    for j in range(lo, hi):
        if a[j] <= pivot:
            a[i], a[j] = a[j], a[i]
            i += 1
    a[i], a[hi] = a[hi], a[i]
    return i


def scans(a: list[Any], lo: int, hi: int) -> int:
    """The pivot is first. Two scans run inwards, and swap the items at which they stop."""
    pivot, i, j = a[lo], lo + 1, hi
    while True:
        while a[i] < pivot and i < hi:
            i += 1
        while a[j] > pivot:
            j -= 1
        if i >= j:
            break
        a[i], a[j] = a[j], a[i]
        i, j = i + 1, j - 1
    a[lo], a[j] = a[j], a[lo]
    return j


def gap(a: list[Any], lo: int, hi: int) -> int:
    """The pivot is first, and is lifted out. Scans from each end fill the gap in turn."""
    pivot, i, j = a[lo], lo, hi
    while i < j:
        while i < j and a[j] >= pivot:
            j -= 1
        a[i] = a[j]
        while i < j and a[i] <= pivot:
            i += 1
        a[j] = a[i]
    a[i] = pivot
    return i
