"""Sort each half, and merge the two."""

from typing import Any


def merge_sort(items: list[Any]) -> list[Any]:
    if len(items) <= 1:
        return items  #: sorted-already
    mid = (len(items) + 1) // 2
    left = merge_sort(items[:mid])
    right = merge_sort(items[mid:])
    return merge(left, right)  #: merge


def merge(left: list[Any], right: list[Any]) -> list[Any]:
    merged, i, j = [], 0, 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])  #: take-left
            i += 1
        else:
            merged.append(right[j])  #: take-right
            j += 1
    return merged + left[i:] + right[j:]
