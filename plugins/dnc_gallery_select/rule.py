"""Partition round the median of the medians of groups of five, and keep one side."""

import bisect
from typing import Any


def select(a: list[Any], k: int) -> Any:
    if len(a) <= 5:
        return insertion_sort(a)[k - 1]  #: base
    groups = groups_of_five(a)
    medians = [median(g) for g in groups]  #: medians
    m = select(medians, (len(groups) + 1) // 2)  #: pivot
    smaller = [x for x in a if x < m]
    larger = [x for x in a if x > m]  #: partition
    below = len(a) - len(larger)
    if k <= len(smaller):
        return select(smaller, k)  #: keep-smaller
    if k > below:
        return select(larger, k - below)  #: keep-larger
    return m  #: found


def groups_of_five(a: list[Any]) -> list[list[Any]]:
    return [insertion_sort(a[i : i + 5]) for i in range(0, len(a), 5)]


def insertion_sort(a: list[Any]) -> list[Any]:
    done: list[Any] = []
    for x in a:
        bisect.insort(done, x)
    return done


def median(group: list[Any]) -> Any:
    return group[(len(group) - 1) // 2]
