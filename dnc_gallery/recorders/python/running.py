"""Run a plugin's `solve` once, for its answer and for the record of its calls.

A small run is observed as it goes, so that its figures show the very run that gave the answer. A
large one soon goes on unobserved, and is run again only if a view asks for its calls.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from dnc_gallery import limits
from dnc_gallery.errors import TooLarge
from dnc_gallery.record.calls import Call
from dnc_gallery.record.folding import fold, recursive_functions
from dnc_gallery.record.functions import Function
from dnc_gallery.recorders.python.candidates import function_behind, package_of
from dnc_gallery.recorders.python.listings import described
from dnc_gallery.recorders.python.observer import Observer
from dnc_gallery.recorders.python.shared import Recording, recording, too_deep
from dnc_gallery.recorders.python.supervisor import each_call_limited
from dnc_gallery.words.phrases import phrase

SMALL_RUN = 3000  # calls, helpers' included


class Run(NamedTuple):
    """An answer, and under `top` the calls of `solve`. `top` is None if they were too many."""

    answer: Any
    top: Call | None


def run_rule(
    solve: Callable[..., Any], options: Mapping[str, Any], seconds: float, whole: bool = False
) -> Run:
    """Run `solve` and record its calls. With `whole`, a run too large to observe is refused."""

    def on_overflow() -> None:
        if len(observer.stack) > limits.RULE_DEPTH:
            raise too_deep(observer.stack[-1].call.rule.name)
        if whole:
            raise too_many_calls()
        observer.give_up()

    def progress() -> object:
        depths = len(record.stack) - 1, len(observer.stack)
        return (record.started, observer.calls, depths) if any(depths) else None

    function = function_behind(solve)
    home = package_of(function.__globals__) if function else ""
    home = "" if home == package_of(globals()) else home  # dnc's own code is nobody's rule
    most_calls = limits.TRACE_CALLS if whole else SMALL_RUN
    caller = described(function or solve, getattr(solve, "__name__", "solve"))
    observer = Observer(Call(caller, {}), home, most_calls, on_overflow, thorough=False)
    seconds = 0 if sys.gettrace() else seconds  # a debugger stops for as long as it likes
    # A rule may sort its list in place, and the options must still say what was asked.
    own = {name: value.copy() if type(value) is list else value for name, value in options.items()}
    try:
        with (
            recording(caller, observer.give_up) as record,
            each_call_limited(seconds, progress, lambda: record.thread),
            observer.watching(),
        ):
            answer = solve(**own)
            answer = list(answer) if isinstance(answer, Iterator) else answer
    except RecursionError:
        raise too_deep() from None
    return Run(answer, _top(record, observer))


def too_many_calls() -> TooLarge:
    return TooLarge(phrase("rules.limit.calls-to-show", limit=limits.TRACE_CALLS))


def _top(record: Recording, observer: Observer) -> Call | None:
    if not observer.is_complete:
        return record.top if record.rules else None
    if not record.rules:
        measured = {f.described for f in observer.seen if f.measures}
        rules = recursive_functions(observer.callees) or _base_cases(observer)
        return fold(observer.top, rules | measured)
    marked = {rule.__code__ for rule in record.rules}
    chosen = {f.described for f in observer.seen if f.code in marked}
    seen = fold(observer.top, chosen)
    return seen if _adopt(seen, record.top) else record.top


def _base_cases(observer: Observer) -> set[Function]:
    """Where nothing recursed, the functions that call themselves by name on other input."""
    naming_themselves = {
        f.described
        for f in observer.seen
        if f.code.co_qualname.split("<locals>.")[-1] in (*f.code.co_names, *f.code.co_freevars)
    }
    return naming_themselves & {call.rule for call in observer.top.children}


def _adopt(seen: Call, recorded: Call) -> bool:
    """Give the observed calls what only @recurrence knows of them, if the two trees agree.

    They differ for a generator, whose calls are made after it has returned.
    """
    pairs, pending = [], [(seen, recorded)]
    while pending:
        one, other = pending.pop()
        if len(one.children) != len(other.children):
            return any(child.outcome == "yielded" for child in seen.children)
        pairs.append((one, other))
        pending += zip(one.children, other.children, strict=True)
    for one, other in pairs[1:]:
        one.rule, one.keywords, one.stated = other.rule, other.keywords, other.stated
        one.given, one.returned = other.given, other.returned
        one.changed = {n: v for n, v in one.changed.items() if n in one.given or n in one.outer}
    return True
