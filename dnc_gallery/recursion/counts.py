"""What the rule as written would do, counted on its graph without running it."""

import math
from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery.kinds.grid.grid import Grid
from dnc_gallery.kinds.grid.nodes import Node
from dnc_gallery.kinds.grid.walk import Seen, moves
from dnc_gallery.recursion.calls import Call

Extent = tuple[int, ...]


class Level(NamedTuple):
    """The distinct sub-problems at one depth, and how often each is met there."""

    depth: int
    times: Counter[Call]

    @property
    def calls(self) -> int:
        return self.times.total()

    @property
    def sizes(self) -> list[Extent]:
        return sorted({size_of(call) for call in self.times}, key=lambda s: (math.prod(s), s))

    @property
    def work(self) -> int:
        return sum(work_of(call) * times for call, times in self.times.items())


def levels_of(root: Call) -> list[Level]:
    levels = [Level(0, Counter({root: 1}))]
    while True:
        below: Counter[Call] = Counter()
        for call, times in levels[-1].times.items():
            for child in call.children:
                below[child] += times
        if not below:
            return levels
        levels.append(Level(len(levels), below))


def extent_of(value: Any) -> Extent:
    """The shape of a table or a list; () for anything else."""
    if isinstance(value, Grid | np.ndarray):
        return tuple(value.shape)
    if type(value) in (list, tuple):
        first = extent_of(value[0]) if value else ()
        # A shared result is measured once, or nesting would double the work at every depth.
        is_even = not value or value[-1] is value[0] or extent_of(value[-1]) == first
        return (len(value), *first) if is_even else (len(value),)
    return ()


def size_of(call: Call) -> Extent:
    """As declared, or else the shape of the result; () if that is not a table or a list."""
    if declared := getattr(call.rule, "dnc_size", None):
        return (declared(*call.args, **call.keywords),)
    return () if isinstance(call.result, tuple) else extent_of(call.result)


def work_of(call: Call) -> int:
    """As declared, or else the cells that a call writes itself, and not through its calls."""
    if declared := getattr(call.rule, "dnc_work", None):
        return int(declared(*call.args, **call.keywords))
    if isinstance(call.result, Grid):
        return _written(call.result.node, {})
    return math.prod(size_of(call))


def _written(node: Node, seen: Seen) -> int:
    if not node.parts:
        return node.shape[0] * node.shape[1] if node.span else 0
    total = len(node.place) + (node.shape[0] * node.shape[1] if node.edit else 0)
    for kind, (window, grid), _ in moves(node, seen):
        if kind in ("group", "fill"):
            total += _written(grid.node, seen)
        elif grid.node.span and (kind == "copy" or grid.mul != 1):
            total += window.area
    return total


def copies(call: Call) -> bool:
    """Whether the call uses one result more than once."""
    return isinstance(call.result, Grid) and any(
        move.kind == "copy" for move in moves(call.result.node, {})
    )
