"""@recurrence: record a rule's calls, and solve a sub-problem once where that changes nothing.

A rule runs just as plain Python would until `Sharing` says that an earlier result will do. The
memo lasts one run, since a global one would leak.
"""

from __future__ import annotations

import functools
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from typing import Any, ParamSpec, TypeVar, cast, overload

import numpy as np

from dnc_gallery import limits
from dnc_gallery.depth import (
    PLAIN_FRAMES_PER_CALL,
    DeepThread,
    interrupt,
    room_to_recurse,
)
from dnc_gallery.errors import RunawayRule
from dnc_gallery.record.calls import Call, Described
from dnc_gallery.record.functions import Function, Site
from dnc_gallery.record.snapshots import MOST_ITEMS, snapshot
from dnc_gallery.recorders.python.arguments import as_snapshots, begun, ended
from dnc_gallery.recorders.python.effects import is_immutable
from dnc_gallery.recorders.python.listings import Sites, described
from dnc_gallery.recorders.python.sharing import Sharing
from dnc_gallery.words.phrases import phrase

P = ParamSpec("P")
R = TypeVar("R")
SHALLOW = 300  # calls that fit on any thread's stack
_JUST_INT = frozenset({int})


class Recording:
    """The memo and the call stack of one run. `top` stands for whoever calls the rule.

    `on_sharing` is called once the run may differ from what an observer would see.
    """

    def __init__(self, caller: Function, on_sharing: Callable[[], None]) -> None:
        self.top = Call(caller, {})
        self.stack = [self.top]
        self.rules: dict[Callable[..., Any], Sharing] = {}
        self.sites = Sites()
        self.started = 0
        self.thread = threading.get_ident()
        self._on_sharing = on_sharing
        self._described: dict[Callable[..., Any], Function] = {}
        self._memo: dict[object, Call] = {}
        self._results: dict[Call, Any] = {}  # private copies, for handing out
        self._distinct = self._total = 0

    def call(
        self,
        rule: Callable[..., Any],
        is_pure: bool,
        args: tuple[Any, ...],
        keywords: dict[str, Any],
        site: Site | None,
    ) -> Any:
        typed: object = args
        if not _JUST_INT.issuperset(map(type, args)):
            args = tuple([int(arg) if isinstance(arg, np.integer) else arg for arg in args])
            typed = tuple(map(_typed, args))
        sharing = self.rules.get(rule)
        if sharing is None or (not sharing.open_calls and sharing.is_outdated()):
            sharing = self._meet(rule, is_pure)
        if sharing.has_tables:
            sharing.check_tables()
        key: object = (sharing, typed)
        if keywords:
            key = (key, *keywords, _typed(tuple(keywords.values())))
        try:
            earlier = self._memo.get(key)
        except TypeError:  # an array or a long list: solved each time
            earlier = key = None
        if earlier:
            sharing.consider(earlier, (*args, *keywords.values()))
        if sharing.is_on and earlier in self._results and earlier:
            self._on_sharing()
            call, result = earlier, sharing.copy(self._results[earlier])
        else:
            call, result = self._solved(sharing, args, keywords, is_new=earlier is None)
            if sharing.has_tables:
                sharing.check_tables()
            if earlier:
                sharing.compare(earlier.returned, call.returned)
            # A call on a list is shared only if the list came back as it went, and apart.
            is_apart = not (call.changed or (list in map(type, args) and not is_immutable(result)))
            if key and is_apart and isinstance(result, Described):
                self._memo[key], self._results[call] = call, result
            elif key and is_apart and not isinstance(result, Iterator):
                self._memo[key] = call
                if sharing.is_on:
                    self._results[call] = sharing.copy(result)
        self.stack[-1].add(call, site)
        return result.handed_out() if isinstance(result, Described) else result

    def _meet(self, rule: Callable[..., Any], is_pure: bool) -> Sharing:
        returns = getattr(rule, "__annotations__", {}).get("return")
        if isinstance(returns, type) and issubclass(returns, Described):
            self._on_sharing()  # its first result would do so; this spares observing the way down
        if rule not in self._described:
            self._described[rule] = described(rule, rule.__name__)
            self._described[rule].is_marked = True
        self.rules[rule] = Sharing(rule, is_pure, _WRAPPER)
        return self.rules[rule]

    def _solved(
        self, sharing: Sharing, args: tuple[Any, ...], keywords: dict[str, Any], is_new: bool
    ) -> tuple[Call, Any]:
        rule = sharing.rule
        self._count(rule, is_new)
        names = rule.__code__.co_varnames[: rule.__code__.co_argcount]
        live = dict(zip(names, args, strict=False))
        if keywords:
            live |= {name: keywords[name] for name in names if name in keywords}
        call = begun(self._described[rule], as_snapshots, live)
        call.keywords = keywords
        if sharing.measures:
            call.stated = sharing.measures.of(args, keywords)
        self.stack.append(call)
        sharing.open_calls += 1
        try:
            if len(self.stack) == SHALLOW + 2:
                result = self._on_a_deep_stack(functools.partial(rule, *args, **keywords))
            else:
                result = rule(*args, **keywords)
        finally:
            self.stack.pop()
            sharing.open_calls -= 1
        if isinstance(result, Described):
            self._on_sharing()
            result = result.returned_by(call)
        ended(call, as_snapshots, live, snapshot(result, keep=True))
        return call, result

    def _on_a_deep_stack(self, work: Callable[[], Any]) -> Any:
        shallow, tracer = self.thread, sys.gettrace()

        def carry_on() -> Any:
            self.thread = threading.get_ident()
            sys.settrace(tracer)
            return work()

        deep = DeepThread(carry_on)
        with room_to_recurse():
            try:
                deep.start()
                return deep.outcome()
            finally:
                if deep.is_alive():
                    interrupt(self.thread, KeyboardInterrupt)
                    deep.join(1)
                self.thread = shallow

    def _count(self, rule: Callable[..., Any], is_new: bool) -> None:
        if len(self.stack) == 1:
            self._distinct = self._total = 0
        self.started += 1
        if is_new:
            self._distinct += 1
        self._total += 1
        if len(self.stack) > limits.RULE_DEPTH:
            raise too_deep(rule.__name__)
        if self._distinct > limits.RULE_CALLS:
            raise RunawayRule(
                phrase("rules.limit.sub-problems", rule=rule.__name__, limit=limits.RULE_CALLS)
            )
        if self._total > limits.TRACE_CALLS:
            raise RunawayRule(
                phrase("rules.limit.calls", rule=rule.__name__, limit=limits.TRACE_CALLS)
            )


def too_deep(name: str | None = None) -> RunawayRule:
    """The error for a recursion that is too deep. `name` is the rule's, where that is known."""
    if name is None:
        return RunawayRule(phrase("rules.limit.depth-unnamed", limit=limits.RULE_DEPTH))
    return RunawayRule(phrase("rules.limit.depth", rule=name, limit=limits.RULE_DEPTH))


def _typed(value: Any) -> object:
    """A key for the memo that tells apart what a rule can: 1, 1.0 and True, or 0.0 and -0.0."""
    if type(value) is int or type(value) is str:
        return value
    if type(value) is list and len(value) <= MOST_ITEMS:
        return list, tuple(map(_typed, value))
    if isinstance(value, tuple):
        is_plain = _JUST_INT.issuperset(map(type, value))
        return type(value), value if is_plain else tuple(map(_typed, value))
    if isinstance(value, frozenset):
        return type(value), frozenset(map(_typed, value))
    return type(value), repr(value) if isinstance(value, float | complex | Decimal) else value


_current: ContextVar[Recording | None] = ContextVar("recording", default=None)


@contextmanager
def recording(
    caller: Function, on_sharing: Callable[[], None] = lambda: None
) -> Iterator[Recording]:
    """A fresh memo, for as long as one problem is being solved."""
    record = Recording(caller, on_sharing)
    token = _current.set(record)
    try:
        with room_to_recurse(PLAIN_FRAMES_PER_CALL):
            yield record
    finally:
        _current.reset(token)


@overload
def recurrence(rule: Callable[P, R], *, pure: bool = False) -> Callable[P, R]: ...
@overload
def recurrence(*, pure: bool = False) -> Callable[[Callable[P, R]], Callable[P, R]]: ...
def recurrence(rule: Callable[P, R] | None = None, *, pure: bool = False) -> Any:
    """Mark a recursive function whose sub-problems repeat, so that it works at any size.

    For a rule that returns a Grid, calling it again means "solve", and using its result again
    means "copy". Any other rule gives the answer that it would give without this.

    `@recurrence(pure=True)` is your word that the rule's result depends only on its arguments, and
    that it changes nothing else. It is then shared even where dnc could not tell.
    """
    if rule is None:
        return functools.partial(recurrence, pure=pure)

    @functools.wraps(rule)
    def recorded(*args: P.args, **keywords: P.kwargs) -> R:
        caller = sys._getframe(1)
        if record := _current.get():
            site = record.sites.at(caller.f_code, caller.f_lasti)
            return cast(R, record.call(rule, pure, args, keywords, site))
        with recording(Function("program")) as record:
            return cast(R, record.call(rule, pure, args, keywords, None))

    vars(recorded)["dnc_is_pure"] = pure
    return recorded


_WRAPPER = recurrence(lambda: None).__code__
