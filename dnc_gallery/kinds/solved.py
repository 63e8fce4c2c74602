"""A solved problem: all that views and formats know of it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery import limits
from dnc_gallery.errors import BadInput
from dnc_gallery.grid import layers
from dnc_gallery.grid.blocks import cells
from dnc_gallery.grid.evaluate import Evaluator
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.walk import Block, BlockVisit, calls_within
from dnc_gallery.kinds.answers import count_items, plain
from dnc_gallery.kinds.step import Step, call_steps
from dnc_gallery.loading import on_first_use
from dnc_gallery.record.calls import Call, Extent, Traced
from dnc_gallery.record.snapshots import snapshot
from dnc_gallery.record.visits import Visit
from dnc_gallery.recorders.python.repeatable import Repeatable, count_of
from dnc_gallery.words.phrases import phrase

with on_first_use(globals()):
    from dnc_gallery.faults.verdict import Fault, Verdict
    from dnc_gallery.grid.work import cells_written
    from dnc_gallery.kinds.grid.steps import count_grid_steps, grid_steps
    from dnc_gallery.record.counts import Level, levels_of
    from dnc_gallery.record.digest import Digest
    from dnc_gallery.record.left import SharedArrays


class Solution(NamedTuple):
    """What `solve` may return in place of the bare answer.

    The answer may be a Repeatable. `details` is for the plugin's own drawing and views. `chosen`
    holds options that `solve` picked itself, such as a random seed, and the user is told; `implied`
    holds those that follow from others. `no_recursion` says what to do instead, if the answer came
    from no rule. The options that are `unrecorded` are left out of a saved result.
    """

    answer: Any
    details: Any = None
    chosen: Mapping[str, Any] = MappingProxyType({})
    implied: Mapping[str, Any] = MappingProxyType({})
    no_recursion: str = ""
    unrecorded: Collection[str] = ()


class Solved:
    """An answer, the tree of calls that made it, and their counts.

    The children of `top` are the calls that `solve` made. Where a run was too large to observe,
    it is a function that runs it again, and is called only if a view asks for the calls.
    """

    def __init__(
        self,
        solution: Solution,
        top: Call | Callable[[], Call],
        options: Mapping[str, Any],
        traced: Traced | None = None,
        repeatable: Repeatable | None = None,
        verdict: Verdict | None = None,
    ) -> None:
        self.verdict = verdict  # of a traced program whose calls were checked
        self.repeatable = repeatable
        self._counted: dict[bool, int | None] = {}
        self.solution = solution
        self.details = solution.details
        self.options = {**options, **solution.implied, **solution.chosen}
        self.traced = traced
        self.evaluator = Evaluator()
        self._top = top
        answer = solution.answer
        if not repeatable:  # the rule may still hold its answer, and change it in a later run
            answer = answer.copy() if isinstance(answer, np.ndarray) else plain(answer)
        self.answer = answer
        self._root = self._find_root(top) if isinstance(top, Call) else None

    def _find_root(self, top: Call) -> Visit | None:
        if isinstance(self.answer, Grid):
            node = self.answer.node
            if node.call or node.holds_calls:
                return self._root_of_blocks(top, self.answer)
        if isinstance(self.answer, Grid) or self.solution.no_recursion:
            # A plain function that only helps to build a grid is not its rule.
            top.children = [call for call in top.children if self._is_rule(call)]
        if len(top.children) < 2:
            return Visit(top.children[0], 0) if top.children else None
        # `solve` made several calls itself, so it is the root.
        top.outcome, top.returned = "returned", snapshot(self.answer)
        return Visit(top, 0)

    def _is_rule(self, call: Call) -> bool:
        builds_grid = isinstance(call.returned, Grid) and not self.solution.no_recursion
        return call.rule.is_marked or builds_grid

    def _root_of_blocks(self, top: Call, grid: Grid) -> Visit:
        if grid.node.call:
            return BlockVisit(grid.node.call, 0, Block.whole(grid))
        visits = list(calls_within(Block.whole(grid), 0, {}))
        if len(visits) == 1:
            return visits[0]
        top.returned = self.answer = grid.returned_by(top)
        return BlockVisit(top, 0, Block.whole(self.answer))

    @cached_property
    def _table(self) -> Grid | None:
        if isinstance(self.answer, Grid):
            return self.answer
        if isinstance(self.answer, dict) or count_items(self.answer) > limits.ANSWER_ITEMS:
            return None  # such as a list that holds itself
        try:
            return cells(self.answer)
        except (TypeError, ValueError, ArithmeticError):
            return None

    @property
    def has_table(self) -> bool:
        """Whether the answer is real numbers: one, a list, or rows of equal length."""
        first = (
            self.answer[0] if isinstance(self.answer, list | tuple) and self.answer else self.answer
        )
        return not isinstance(first, bool | range) and self._table is not None

    @property
    def grid(self) -> Grid:
        if self._table is None:
            raise BadInput(phrase("views.errors.not-a-table"))
        return self._table

    def first_part(self) -> Solved:
        """The first sub-problem as a problem of its own; a base case has only itself."""
        root = self.root.call
        if not root.children:
            return self
        top, part = Call(root.rule, {}), root.children[0]
        top.add(part, None)
        answer = part.result if part.result is not None else next(iter(part.changed.values()), None)
        return Solved(Solution(answer, self.details), top, self.options, self.traced and Traced())

    @property
    def has_record(self) -> bool:
        """Whether there are calls to read without running the rule again."""
        return self._root is not None

    @property
    def recursive(self) -> bool:
        return self.has_record or not isinstance(self._top, Call)

    def observe(self) -> None:
        """Get the calls of a run that was too large to observe at once."""
        if not isinstance(self._top, Call):
            self._top = self._top()
            self._root = self._find_root(self._top)

    @property
    def root(self) -> Visit:
        self.observe()
        if self._root is None:
            raise BadInput(phrase("views.errors.no-recursion"))
        return self._root

    @property
    def fills_grid(self) -> bool:
        """Whether the calls are blocks of the table, rather than problems with values."""
        if self._root:
            return self._root.block is not None
        return not self.recursive and self.has_table

    def counted(self, at_any_size: bool = False) -> int | None:
        """What the meter counts in a Repeatable run. None if the run is too large for that."""
        if self.repeatable and at_any_size not in self._counted:
            self._counted[at_any_size] = count_of(self.repeatable, at_any_size)
        return self._counted.get(at_any_size)

    @cached_property
    def digest(self) -> Digest:
        table = self.arrays.main_table if self.traced else None
        has_blocks = table is not None and table.differs_between_calls  # in place of spans
        digest = Digest(self.root.call, has_spans=not has_blocks)
        if self.fault:
            digest.failed = self.fault.attempt.call
        return digest

    @property
    def fault(self) -> Fault | None:
        """The first wrong call, if the calls were checked and one was found."""
        return self.verdict.fault if self.verdict else None

    @cached_property
    def arrays(self) -> SharedArrays:
        return SharedArrays(self.root.call)

    def size_of(self, call: Call) -> Extent:
        if isinstance(call.returned, Grid) and not call.stated:
            return call.returned.shape
        return self.digest.size(call)

    def work_of(self, call: Call) -> int:
        """A call's own work: as stated, or else the cells that it writes, or 0 if not known."""
        if call.stated:
            return call.stated[1]
        if self.fills_grid and isinstance(call.returned, Grid):
            return cells_written(call.returned)
        return 0

    @cached_property
    def levels(self) -> list[Level]:
        return levels_of(self.root.call, self.size_of, self.work_of)

    @cached_property
    def depths(self) -> Grid:
        return layers.depths(self.grid)

    def count_calls(self, max_depth: int) -> int:
        return sum(level.calls for level in self.levels[: max_depth + 1])

    def steps(self, max_depth: int) -> Iterator[Step]:
        if self.fills_grid:
            return grid_steps(self.grid, max_depth)
        return call_steps(self.root, max_depth)

    def count_steps(self, max_depth: int) -> int:
        if self.fills_grid:
            return count_grid_steps(self.grid, max_depth)
        return self.count_calls(max_depth)
