"""@recurrence: run a rule once for each distinct sub-problem, and record who called whom."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np

from dnc_gallery import limits
from dnc_gallery.errors import RunawayRule
from dnc_gallery.recursion.calls import Call, Described, Site

P = ParamSpec("P")
R = TypeVar("R")
FRAMES_PER_CALL = 6


class Recording:
    """The memo and the call stack of one run. `top` stands for whoever calls the rule."""

    def __init__(self, caller: Callable[..., Any]) -> None:
        self.top = Call(caller, (), {})
        self.stack = [self.top]
        self.memo: dict[object, Call] = {}
        self.started = 0
        self._budget_ends = 0

    def call(
        self, rule: Callable[..., Any], args: tuple[Any, ...], keywords: dict[str, Any], site: Site
    ) -> Any:
        args = tuple([int(arg) if isinstance(arg, np.integer) else arg for arg in args])
        key: object = (rule, args, *keywords.items())
        try:
            call = self.memo.get(key)
        except TypeError:  # an array or a list: solved each time
            call = key = None
        if call is None:
            call = Call(rule, args if key else tuple(map(_snapshot, args)), keywords)
            self._enter(call)
            try:
                result = rule(*args, **keywords)
            finally:
                self.stack.pop()
            if isinstance(result, Described):
                result = result.returned_by(call)
            call.result = result
            if key and result is not None:  # a call that returns nothing is made for its effects
                self.memo[key] = call
        parent = self.stack[-1]
        parent.children.append(call)
        if call.height >= parent.height:
            parent.height = call.height + 1
        if isinstance(call.result, Described):
            return call.result.handed_out()
        parent.sites.append(site)
        return _snapshot(call.result)

    def _enter(self, call: Call) -> None:
        if len(self.stack) == 1:
            self._budget_ends = self.started + limits.RULE_CALLS
        self.started += 1
        if len(self.stack) > limits.RULE_DEPTH:
            raise RunawayRule(
                f"the rule {call.rule.__name__} is {limits.RULE_DEPTH} calls deep and has not "
                "ended; it needs a base case that every input reaches."
            )
        if self.started > self._budget_ends:
            raise RunawayRule(
                f"the rule {call.rule.__name__} has more than {limits.RULE_CALLS:,} distinct "
                "sub-problems. Try a smaller problem. A rule shares sub-problems only if its "
                "arguments are relative to its own block."
            )
        self.stack.append(call)


def _snapshot(value: Any) -> Any:
    """A rule may change a list or an array in place; the record keeps it as it was."""
    return value.copy() if isinstance(value, list | np.ndarray) else value


_current: ContextVar[Recording | None] = ContextVar("recording", default=None)


@contextmanager
def recording(caller: Callable[..., Any]) -> Iterator[Recording]:
    """A fresh memo, for as long as one problem is being solved."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 500 + limits.RULE_DEPTH * FRAMES_PER_CALL))
    record = Recording(caller)
    token = _current.set(record)
    try:
        yield record
    finally:
        _current.reset(token)


def measured(
    size: Callable[..., int], work: Callable[..., int] | None = None
) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Under `@recurrence`: a call's size and its own work, as functions of its arguments.

    Needed for the cost of a rule whose result does not show them. Work is 1 by default.
    """

    def mark(rule: Callable[P, R]) -> Callable[P, R]:
        vars(rule).update(dnc_size=size, dnc_work=work or (lambda *_, **__: 1))
        return rule

    return mark


def recurrence(rule: Callable[P, R]) -> Callable[P, R]:
    """Mark a recursive function as a rule. It may return a Grid, or any other value.

    Calling the rule again means "solve"; using its result again means "copy".
    """

    @functools.wraps(rule)
    def recorded(*args: P.args, **keywords: P.kwargs) -> R:
        caller = sys._getframe(1)
        site = caller.f_code, caller.f_lasti
        if record := _current.get():
            return cast(R, record.call(rule, args, keywords, site))
        with recording(rule) as record:
            return cast(R, record.call(rule, args, keywords, site))

    return recorded
