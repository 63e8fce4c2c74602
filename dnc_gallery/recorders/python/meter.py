"""Count what a textbook counts: comparisons of items, or calls of a function under @counted.

Both cost nothing in the run that gives the answer. They count only while a meter is running.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from types import CodeType, FrameType
from typing import Any, ParamSpec, TypeVar

from dnc_gallery.record.items import Compared, Item, StandIn, told_apart

P = ParamSpec("P")
R = TypeVar("R")


class OverBudget(BaseException):
    """Ends a run that counts too much. It is no Exception, so that a rule does not catch it."""


class Meter:
    """A running count. `compared` collects the comparisons themselves, unless it is None."""

    def __init__(self, most: float = math.inf) -> None:
        self.total, self.most = 0, most
        self.compared: list[Compared] | None = None

    def add(self, amount: int) -> None:
        self.total += amount
        if self.total > self.most:
            raise OverBudget

    def add_call(self, frame: FrameType) -> None:
        if marked := _COUNTED.get(id(frame.f_code)):
            code, times = marked
            variables, names, count = frame.f_locals, code.co_varnames, code.co_argcount
            settings = {n: variables[n] for n in names[count : count + code.co_kwonlyargcount]}
            self.add(int(times(*[variables[name] for name in names[:count]], **settings)))

    @contextmanager
    def running(self) -> Iterator[Meter]:
        token = _current.set(self)
        try:
            yield self
        finally:
            _current.reset(token)


_current: ContextVar[Meter | None] = ContextVar("meter", default=None)
_COUNTED: dict[int, tuple[CodeType, Callable[..., int]]] = {}  # the code is kept, to hold its id


def running_meter() -> Meter | None:
    return _current.get()


def counted(times: Callable[..., int]) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Each call of the function adds `times(*arguments)` to the count of a Repeatable run."""

    def mark(function: Callable[P, R]) -> Callable[P, R]:
        _COUNTED[id(function.__code__)] = function.__code__, times
        return function

    return mark


def _comparison(sign: str, test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def compare(self: Followed, other: Any) -> bool:
        right = other.item if type(other) is Followed else Item(other, -1)
        holds = test(self.item.value, right.value)
        self.meter.add(1)
        if self.meter.compared is not None:
            self.meter.compared.append(Compared(self.item, sign, right, holds))
        return holds

    return compare


class Followed(StandIn):
    """Stands in for an item while a rule runs. It compares as its value does, and counts."""

    __slots__ = ("meter",)

    def __init__(self, item: Item, meter: Meter) -> None:
        self.item, self.meter = item, meter

    __lt__, __le__ = _comparison("<", operator.lt), _comparison("≤", operator.le)
    __gt__, __ge__ = _comparison(">", operator.gt), _comparison("≥", operator.ge)
    __eq__, __ne__ = _comparison("=", operator.eq), _comparison("≠", operator.ne)

    def __hash__(self) -> int:
        return hash(self.item.value)


def followed(values: Sequence[Any]) -> list[Any]:
    """A new list for a rule that only compares and moves its items, within a Repeatable run."""
    meter = running_meter()
    return [Followed(item, meter) for item in told_apart(values)] if meter else list(values)
