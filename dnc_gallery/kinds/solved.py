"""A solved problem: all that views and formats know of it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

from dnc_gallery.kinds.grid import layers
from dnc_gallery.kinds.grid.blocks import cells
from dnc_gallery.kinds.grid.evaluate import Evaluator
from dnc_gallery.kinds.grid.grid import Grid
from dnc_gallery.kinds.grid.steps import Step, count_grid_steps, grid_steps, value_steps
from dnc_gallery.kinds.grid.walk import Block, Visit, calls_within
from dnc_gallery.recursion.calls import Call
from dnc_gallery.recursion.counts import Level, levels_of


class Solution(NamedTuple):
    """What `solve` may return in place of the bare answer.

    `details` is for the plugin's own drawing and views. `chosen` holds options that `solve`
    picked itself, such as a random seed, and the user is told; `implied` holds those that follow
    from others. `no_recursion` says what to do instead, if the answer came from no rule.
    """

    answer: Any
    details: Any = None
    chosen: Mapping[str, Any] = MappingProxyType({})
    implied: Mapping[str, Any] = MappingProxyType({})
    no_recursion: str = ""


class Solved:
    """A table, the tree of calls that made it, and their counts."""

    def __init__(self, solution: Solution, top: Call, options: Mapping[str, Any]) -> None:
        self.solution = solution
        self.details = solution.details
        self.options = {**options, **solution.implied, **solution.chosen}
        self.evaluator = Evaluator()
        answer = solution.answer
        self.grid: Grid = answer if isinstance(answer, Grid) else cells(answer)
        self._root = self._find_root(top)

    def _find_root(self, top: Call) -> Visit | None:
        block, node = Block.whole(self.grid), self.grid.node
        if node.call:
            return Visit(node.call, 0, block)
        if not node.holds_calls:
            return Visit(top.children[-1], 0) if top.children else None
        visits = list(calls_within(block, 0, {}))
        if len(visits) == 1:
            return visits[0]
        # `solve` joined several calls itself, so it is the root.
        top.result = self.grid = Grid(self.grid.as_node())
        self.grid.node.call = top
        return Visit(top, 0, Block.whole(self.grid))

    def first_part(self) -> "Solved":
        """The first sub-problem as a problem of its own; a base case has only itself."""
        if not self.root.call.children:
            return self
        top = Call(self.root.call.rule, (), {})
        top.children = self.root.call.children[:1]
        try:
            return Solved(Solution(top.children[0].result, self.details), top, self.options)
        except (TypeError, ValueError):  # its result is not a table
            return self

    @property
    def recursive(self) -> bool:
        return self._root is not None

    @property
    def root(self) -> Visit:
        if self._root is None:
            raise LookupError("this answer came from no @recurrence rule")
        return self._root

    @property
    def fills_grid(self) -> bool:
        """Whether the calls are blocks of the table, rather than problems with values."""
        return self._root is None or self._root.block is not None

    @cached_property
    def levels(self) -> list[Level]:
        return levels_of(self.root.call)

    @cached_property
    def depths(self) -> Grid:
        return layers.depths(self.grid)

    def count_calls(self, max_depth: int) -> int:
        return sum(level.calls for level in self.levels[: max_depth + 1])

    def steps(self, max_depth: int) -> Iterator[Step]:
        if self.fills_grid:
            return grid_steps(self.grid, max_depth)
        return value_steps(self.root, max_depth)

    def count_steps(self, max_depth: int) -> int:
        if self.fills_grid:
            return count_grid_steps(self.grid, max_depth)
        return self.count_calls(max_depth)
