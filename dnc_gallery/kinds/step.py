"""One step of a run, and the steps of a rule that returns no Grid."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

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
    tag: str = ""  # of the line of a "line"

    @property
    def call(self) -> Call:
        """The call that is running."""
        return self.stack[-1].call

    @property
    def variables(self) -> Mapping[str, Any]:
        """The running function's variables, as the step leaves them."""
        if self.moment:
            return self.moment.after
        given = {**self.call.given, **self.call.outer}
        if self.kind == "call":
            return given
        last = self.call.last_line
        own = last.after if last and not last.helpers else {}
        return {**own, **given, **self.call.changed}

    @property
    def ended(self) -> list[Call]:
        """The calls that those on the stack have made, and that had returned before this step."""
        made = zip(self.stack, [*self.path, self.begun], strict=True)
        return [child for visit, count in made for child in visit.call.children[:count]]

    @property
    def begins_base_case(self) -> bool:
        """Whether it only enters a call that makes no others, which is seldom worth a frame."""
        return self.kind == "call" and not self.call.children


class _Line(NamedTuple):
    moment: Moment
    tag: str


def _as_told(call: Call) -> list[Call | _Line]:
    """A call's lines and calls in the order of telling.

    A line is told when it has run, but a tagged `return` is told before the calls in it.
    """
    timeline = call.timeline or ()
    told = [e if isinstance(e, Call) else _Line(e, e.place.tag) for e in timeline]
    last = call.last_line
    if not (last and last.place.tag and last.code.returns_at(last.line)):
        return told
    own = [(at, e) for at, e in enumerate(timeline[:-1]) if isinstance(e, Moment) and not e.helpers]
    start, state, reading = 0, call.given, call.readings[0] if call.readings else 0
    if own:
        start, state, reading = own[-1][0] + 1, own[-1][1].after, own[-1][1].reading
    if not any(isinstance(entry, Call) for entry in timeline[start:]):
        return told
    beginning = Moment(last.code, last.line, state, state, frozenset(), "", reading=reading)
    return [*told[:start], _Line(beginning, last.place.tag), *told[start:-1], _Line(last, "")]


def call_steps(root: Visit, max_depth: int, with_lines: bool = False) -> Iterator[Step]:
    """The steps under a call: one as each call begins, one as it ends, and perhaps its lines."""

    def contents(visit: Visit) -> Iterator[Visit | _Line]:
        children = iter(visit.children)
        if visit.depth >= max_depth and visit.call.children:
            return iter(())
        if not with_lines or visit.call.timeline is None:
            return children
        return (next(children) if isinstance(e, Call) else e for e in _as_told(visit.call))

    stack: tuple[Visit, ...] = (root,)
    path: tuple[int, ...] = ()
    pending, begun = [contents(root)], 0
    yield Step("call", stack)
    while pending:
        entry = next(pending[-1], None)
        if isinstance(entry, _Line):
            yield Step("line", stack, moment=entry.moment, path=path, begun=begun, tag=entry.tag)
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
