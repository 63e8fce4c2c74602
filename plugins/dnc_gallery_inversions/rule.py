"""A merge sort that counts, for each item of the right half, the left items that it overtakes."""

from typing import Any


def sort_and_count(items: list[Any]) -> tuple[list[Any], int]:
    if len(items) <= 1:
        return items, 0  #: no-pairs
    mid = (len(items) + 1) // 2
    left, a = sort_and_count(items[:mid])
    right, b = sort_and_count(items[mid:])
    both, across = merge(left, right)
    return both, a + b + across  #: add-up


def merge(left: list[Any], right: list[Any]) -> tuple[list[Any], int]:
    merged, i, j, count = [], 0, 0, 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])  #: take-left
            i += 1
        else:
            count += len(left) - i
            merged.append(right[j])  #: take-right
            j += 1
    return merged + left[i:] + right[j:], count
