"""Compare with the middle item, and go on in one half."""

from collections.abc import Sequence
from typing import Any

from dnc_gallery.toolkit import counted


# Textbooks count one three-way comparison for each middle item.
@counted(lambda a, x, lo, hi: lo <= hi)
def search(a: Sequence[Any], x: Any, lo: int, hi: int) -> int | None:
    if lo > hi:
        return None  #: absent
    mid = (lo + hi) // 2
    if x == a[mid]:
        return mid  #: found
    if x < a[mid]:  #: compare
        return search(a, x, lo, mid - 1)  #: go-left
    return search(a, x, mid + 1, hi)  #: go-right
