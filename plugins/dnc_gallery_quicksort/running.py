"""Run the rule with the partition that the options ask for."""

import random
from collections.abc import Callable
from typing import Any

from dnc_gallery import TooLarge
from dnc_gallery_quicksort.bounds import LOPSIDED_ITEMS
from dnc_gallery_quicksort.rule import Partition, gap, lomuto, quicksort, scans
from dnc_gallery_quicksort.words import WORDS

PARTITIONS = {"lomuto": lomuto, "scans": scans, "gap": gap}
LOPSIDED = 1000  # a partition is lopsided if its smaller side has under one item in so many


def sort(
    items: list[Any],
    method: str,
    seed: int | None,
    watched: Callable[[Partition], Partition] = lambda partition: partition,
) -> list[Any]:
    """Sort the items in place. With a `seed`, the pivots are chosen at random."""
    partition: Partition = PARTITIONS[method]
    if seed is not None:
        partition = _randomised(partition, method == "lomuto", random.Random(seed))
    if len(items) ** 2 > 2 * LOPSIDED_ITEMS:
        partition = _limited(partition)
    quicksort(items, 0, len(items) - 1, watched(partition))
    return items


def _randomised(partition: Partition, is_last: bool, chance: random.Random) -> Partition:
    def random_pivot(a: list[Any], lo: int, hi: int) -> int:
        r, end = chance.randint(lo, hi), hi if is_last else lo
        a[r], a[end] = a[end], a[r]  #: random-pivot
        return partition(a, lo, hi)

    return random_pivot


def _limited(partition: Partition) -> Partition:
    """The same partition, which gives up on a worst case that would run for hours."""
    wasted = 0

    def limited(a: list[Any], lo: int, hi: int) -> int:
        nonlocal wasted
        place = partition(a, lo, hi)
        if hi - lo > LOPSIDED and min(place - lo, hi - place) * LOPSIDED < hi - lo:
            wasted += hi - lo
            if wasted > LOPSIDED_ITEMS:
                raise TooLarge(WORDS("errors.worst-case", most=LOPSIDED_ITEMS))
        return place

    return limited
