"""Calls as lines of text and as records, with positions on the whole table."""

import math
from collections.abc import Iterable
from typing import Annotated, Any

import numpy as np

from dnc_gallery import limits
from dnc_gallery.errors import TooLarge
from dnc_gallery.geometry import Cell
from dnc_gallery.kinds.grid.walk import Visit
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.options import Count
from dnc_gallery.recursion.counts import extent_of, size_of
from dnc_gallery.scene.view import Table
from dnc_gallery.scene.words import Words

Depth = Annotated[
    Count | None, "Stop at this depth, the first call being 0. A deeper call is one step."
]
LONGEST_LIST, LONGEST_EXACT = 16, 64
CALL_COLUMNS = ("depth", "rule", "row", "col", "size", "arguments")


def last_depth(stage: Stage, depth: int | None) -> int:
    deepest = stage.solved.root.call.height
    return deepest if depth is None else min(depth, deepest)


def check_trace(stage: Stage, depth: int) -> None:
    solved = stage.solved
    if (calls := solved.count_calls(depth)) > limits.TRACE_CALLS:
        fits = max(d for d in range(depth) if solved.count_calls(d) <= limits.TRACE_CALLS)
        raise TooLarge(
            f"this trace has {calls:,} calls, and the limit is {limits.TRACE_CALLS:,}; try "
            f"--depth {fits}, or a smaller problem."
        )


def value_text(say: Words, value: Any) -> str:
    if isinstance(value, Cell) or not (extent := extent_of(value)):
        return say.value(value)
    longest = LONGEST_EXACT if say.exact else LONGEST_LIST // len(extent) ** 2
    if math.prod(extent) > longest or not isinstance(value, Iterable):
        return f"<{say.value(extent)}>"
    items = value.tolist() if isinstance(value, np.ndarray) else value
    return f"[{', '.join(value_text(say, item) for item in items)}]"


def arguments_text(say: Words, visit: Visit) -> str:
    shape = visit.block and visit.block.window.shape

    def text(value: Any) -> str:
        is_shape = type(value) is tuple and value == shape
        return say.value(value) if is_shape else value_text(say, value)

    return ", ".join(f"{name}={text(value)}" for name, value in visit.arguments.items())


def call_line(say: Words, visit: Visit) -> str:
    call = f"{visit.call.rule.__name__}({arguments_text(say, visit)})"
    return say("{call} at {at}", call=call, at=visit.block.window.corner) if visit.block else call


def call_record(say: Words, visit: Visit) -> list[Any]:
    corner = [place + say.base for place in visit.block.window.corner] if visit.block else []
    row, col = corner or (None, None)
    size = "x".join(map(str, size_of(visit.call)))
    return [visit.depth, visit.call.rule.__name__, row, col, size, arguments_text(say, visit)]


def calls_table(say: Words, visits: Iterable[Visit]) -> Table:
    return Table.of_records(CALL_COLUMNS, (call_record(say, visit) for visit in visits))
