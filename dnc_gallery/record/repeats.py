"""Which calls repeat each other: in their arguments, their outside state and their effect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from dnc_gallery.record.calls import Call
from dnc_gallery.record.snapshots import ATOMS, Excerpt, Shown, same
from dnc_gallery.record.text import text_of


def problems_of(
    calls: Sequence[Call], varying: Callable[[Call], Mapping[str, Any]]
) -> dict[Call, object]:
    """For each call, a key that is the same for those that repeat each other.

    A call that is like no other, or of which too little was kept to tell, is its own key.
    """
    problems = {call: _outline(call, varying(call)) for call in calls}
    counts = Counter(problems.values())
    firsts: dict[object, Call] = {}
    for call in sorted(calls, key=lambda call: call.height):
        details = _key(list(_details(call))) if counts[problems[call]] > 1 else None
        if details is None:
            problems[call] = call
        else:
            below = tuple(problems[child] for child in call.children)
            problems[call] = firsts.setdefault((problems[call], details, below), call)
    return problems


def _outline(call: Call, arguments: Mapping[str, Any]) -> object:
    """A key for the arguments and the result, which are quick to compare."""
    if call.is_cached or call.is_partly_seen:
        return call
    values = [*arguments.values(), call.returned]
    if ATOMS.issuperset(map(type, values)):
        return call.rule, call.outcome, call.printed, *values, *map(type, values)
    key = _key(values)
    return call if key is None else (call.rule, call.outcome, call.printed, key)


def _details(call: Call) -> Iterator[Any]:
    """What a call and its helpers found outside them, and what they changed."""
    read = {name for one in (call, *call.helpers) for name in one.rule.reads}
    for one in (call, *call.helpers):
        if one.is_partly_seen:
            yield Excerpt((), 0, [])
        handed = {name: one.given[name] for name in one.changed if name in one.given}
        for name, before in {**handed, **one.outer}.items():
            after = one.changed.get(name, before)
            is_log = name not in read and type(before) is type(after) is list
            if is_log and same(before, after[: len(before)]):  # only what it added matters
                yield name, after[len(before) :]
            else:
                yield name, before, after


def _key(value: Any) -> object:
    """A key by which to compare a snapshot, or None if too little of the value was kept."""
    if isinstance(value, Excerpt):
        return None
    if isinstance(value, Shown):
        return value
    if type(value) is str:
        return str, value
    if isinstance(value, list | tuple):
        keys = tuple(map(_key, value))
        return None if None in keys else (type(value), keys)
    text = text_of(value)
    return None if "…" in text else text
