"""What the rule as written does at each depth, counted on its record."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from dnc_gallery.record.calls import Call, Extent


class Level(NamedTuple):
    """The distinct sub-problems at one depth, and how often each is met there."""

    depth: int
    times: Counter[Call]
    size_of: Callable[[Call], Extent]
    work_of: Callable[[Call], int]

    @property
    def calls(self) -> int:
        return self.times.total()

    @property
    def sizes(self) -> list[Extent]:
        return sorted(set(map(self.size_of, self.times)), key=lambda s: (math.prod(s), s))

    @property
    def work(self) -> int:
        return sum(self.work_of(call) * times for call, times in self.times.items())


def levels_of(
    root: Call, size_of: Callable[[Call], Extent], work_of: Callable[[Call], int]
) -> list[Level]:
    levels = [Level(0, Counter({root: 1}), size_of, work_of)]
    while True:
        below: Counter[Call] = Counter()
        for call, times in levels[-1].times.items():
            for child in call.children:
                below[child] += times
        if not below:
            return levels
        levels.append(Level(len(levels), below, size_of, work_of))


class Tally:
    """How many calls lie under a call, itself included, down to `deepest`."""

    def __init__(self, deepest: int) -> None:
        self._deepest = deepest
        self._known: dict[tuple[Call, int], int] = {}

    def of(self, call: Call, depth: int) -> int:
        key = call, min(call.height, self._deepest - depth)
        if key not in self._known:
            total = 1
            for child in call.children if key[1] > 0 else ():
                total += self.of(child, depth + 1)
            self._known[key] = total
        return self._known[key]
