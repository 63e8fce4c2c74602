"""A run that can be made again: once at full speed for its answer, and again to be watched.

The rule then stays as the textbook has it, with no counter in it.
"""

from __future__ import annotations

import inspect
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from types import FrameType, FunctionType
from typing import Any, NamedTuple

from dnc_gallery import limits
from dnc_gallery.depth import PLAIN_FRAMES_PER_CALL, room_to_recurse
from dnc_gallery.loading import on_first_use
from dnc_gallery.recorders.python.meter import Meter, OverBudget

with on_first_use(globals()):
    from dnc_gallery.recorders.python.running import Run, run_rule, too_many_calls
    from dnc_gallery.recorders.python.shared import too_deep


class Repeatable(NamedTuple):
    """The answer of a Solution, not yet worked out. `work` must do the same each time.

    `size` is that of the problem, such as its number of items. It decides how closely a run is
    watched. If `work` runs a @recurrence, which is always recorded, `unrecorded` gives its answer.
    """

    work: Callable[[], Any]
    size: int
    unrecorded: Callable[[], Any] | None = None


def memoised(rule: Callable[..., Any]) -> Callable[..., Any]:
    """A copy of a @recurrence that calls itself by name, with a plain memo and no record."""
    plain = inspect.unwrap(rule)
    names = dict(plain.__globals__)
    copy = FunctionType(plain.__code__, names, None, plain.__defaults__, plain.__closure__)
    copy.__kwdefaults__ = plain.__kwdefaults__
    names[plain.__name__] = remembering = cache(copy)
    return remembering


def answer_of(run: Repeatable) -> Any:
    try:
        with room_to_recurse(PLAIN_FRAMES_PER_CALL):
            return (run.unrecorded or run.work)()
    except RecursionError:
        raise too_deep() from None


def observed(run: Repeatable, seconds: float) -> Run:
    is_followed = run.size <= limits.FOLLOWED_SIZE
    with Meter().running() if is_followed else nullcontext():
        return run_rule(run.work, {}, seconds, whole=True)


def count_of(run: Repeatable, at_any_size: bool = False) -> int | None:
    """Count a run's comparisons or marked calls. None where counting would make the user wait."""
    if run.size > limits.COUNTED_SIZE and not at_any_size:
        return None
    meter = Meter(math.inf if at_any_size else limits.COUNTED_MOST)
    try:
        with meter.running(), _on_each_call(meter.add_call):
            answer_of(run)
    except OverBudget:
        return None
    return meter.total


def check_observable(run: Repeatable) -> None:
    """Refuse a run with too many calls. Counting them is far quicker than recording them."""
    calls = Meter(limits.TRACE_CALLS)

    def count(frame: FrameType) -> None:
        if not frame.f_code.co_name.startswith("<"):
            calls.add(1)

    try:
        with _on_each_call(count):
            answer_of(run)
    except OverBudget:
        raise too_many_calls() from None


@contextmanager
def _on_each_call(note: Callable[[FrameType], None]) -> Iterator[None]:
    former = sys.gettrace()
    sys.settrace(lambda frame, event, argument: note(frame))
    try:
        yield
    finally:
        sys.settrace(former)
