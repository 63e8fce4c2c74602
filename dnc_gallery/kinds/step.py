"""One step of a run, and the steps of a rule that returns no Grid."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.walk import Block, Move
from dnc_gallery.record.calls import Call, Moment
from dnc_gallery.record.visits import Visit

StepKind = Literal[
    "call", "place", "base", "solve", "fill", "copy", "scale", "edit", "combine", "line"
]


class Step(NamedTuple):
    """One thing that the innermost call on `stack` does to `block`.

    "call" only enters a call, "solve" is a whole call that `--depth` does not open, and
    "combine" ends a call of a rule that returns no Grid. "line" is one line of such a rule.
    """

    kind: StepKind
    stack: tuple[Visit, ...]
    block: Block | None = None
    move: Move | None = None
    table: Callable[[], Grid] | None = None
    source: Block | None = None  # what a "copy" copies
    moment: Moment | None = None  # the line of a "line"
    path: tuple[int, ...] = ()  # which child of its caller each call on the stack is
    begun: int = 0  # how many calls the innermost has made so far


def call_steps(root: Visit, max_depth: int, with_lines: bool = False) -> Iterator[Step]:
    """Each call begins with one step and ends with one. A loop, since calls may lie deep."""

    def contents(visit: Visit) -> Iterator[Visit | Moment]:
        children, timeline = iter(visit.children), visit.call.timeline
        if visit.depth >= max_depth and visit.call.children:
            return iter(())
        if not with_lines or timeline is None:
            return children
        return (next(children) if isinstance(entry, Call) else entry for entry in timeline)

    stack: tuple[Visit, ...] = (root,)
    path: tuple[int, ...] = ()
    pending, begun = [contents(root)], 0
    yield Step("call", stack)
    while pending:
        entry = next(pending[-1], None)
        if isinstance(entry, Moment):
            yield Step("line", stack, moment=entry, path=path, begun=begun)
        elif entry:
            stack, path, begun = (*stack, entry), (*path, begun), 0
            pending.append(contents(entry))
            yield Step("call", stack, path=path)
        else:
            visit = stack[-1]
            ending: StepKind = "combine" if visit.depth < max_depth else "solve"
            yield Step(ending if visit.call.children else "base", stack, path=path, begun=begun)
            stack, path, begun = stack[:-1], path[:-1], path[-1] + 1 if path else 0
            pending.pop()
