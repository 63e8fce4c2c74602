"""Why a program had to be stopped, read from the calls that were open at the time."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Literal

from dnc_gallery import limits
from dnc_gallery.record.calls import Call
from dnc_gallery.record.snapshots import Excerpt, same, shape_of
from dnc_gallery.record.text import text_of
from dnc_gallery.stopwatch import Overrun, waiting_bound

SUSPICIOUS_DEPTH, LONGEST_CYCLE = 200, 50
Reason = Overrun | Literal["memory", "depth", "calls"]


def diagnosis(reason: Reason, stack: Sequence[Call], calls: int, place: str, seconds: float) -> str:
    """`place` is the line that was running."""
    if len(stack) > SUSPICIOUS_DEPTH and (cause := _repeat(stack) or _missed_base(stack)):
        return f"the recursion does not end: {cause}"
    inside = f", in {_text(stack[-1])}" if stack else ""
    if reason == "depth":
        return (
            f"the recursion goes over {limits.RULE_DEPTH:,} calls deep, which is the limit"
            f"{_course(stack)}. Either the problem is too large, or it needs a base case."
        )
    if reason == "calls":
        return (
            f"the program made over {limits.TRACE_CALLS:,} calls, which is the limit, and was at "
            f"{place}{inside}. If that is no endless loop, try a smaller problem."
        )
    if reason == "memory":
        return (
            f"the program took over {limits.TRACE_BYTES >> 20} MB, which is the limit, at "
            f"{place}{inside}. Look there for a loop that never ends, or try a smaller problem."
        )
    if reason == "waiting":
        return (
            f"the program was stopped at {place}{inside}, since it slept or waited for most of "
            f"{waiting_bound(seconds):g} seconds. If it is meant to, lift the limit with "
            "--time-limit 0."
        )
    return (
        f"the program was stopped at {place}{inside}, after {calls:,} call{'s' * (calls != 1)}, "
        f"since it may run for {seconds:g} seconds. If it is slow and not endless, allow more "
        "with --time-limit 60."
    )


def _brief(value: Any) -> str:
    return text_of(value, longest=30, digits=5)


def _text(call: Call) -> str:
    return f"{call.rule.name}({', '.join(map(_brief, call.given.values()))})"


def _repeat(stack: Sequence[Call]) -> str | None:
    last = stack[-1]
    if any(isinstance(value, Excerpt) for value in last.given.values()):
        known = [name for name, value in last.given.items() if isinstance(value, Excerpt)]
        if any(shape_of(stack[-2].given.get(n)) != shape_of(last.given[n]) for n in known):
            return None
    for distance, call in enumerate(reversed(stack[-LONGEST_CYCLE:-1]), 1):
        if call.rule is last.rule and all(same(v, call.given[n]) for n, v in last.given.items()):
            through = f", through {_text(stack[-2])}," * (distance > 1)
            return (
                f"{_text(last)} calls itself{through} again with the same arguments. Each call "
                "must be given a smaller problem."
            )
    return None


def _numbers(stack: Sequence[Call]) -> dict[str, list[Any]]:
    """For each numeric argument of the deepest function that keeps moving, its values in turn."""
    calls = [call for call in stack if call.rule is stack[-1].rule]
    series = {name: [call.given[name] for call in calls] for name in calls[-1].given}
    return {
        name: values
        for name, values in series.items()
        if all(type(value) in (int, float) for value in values) and len(set(values[-9:])) > 2
    }


def _missed_base(stack: Sequence[Call]) -> str | None:
    """An argument that the function compares with a number, and that moves away from it."""
    for name, values in _numbers(stack).items():
        for test, base in stack[-1].rule.thresholds.get(name, ()):
            if abs(values[-1] - base) <= abs(values[-2] - base):
                continue
            crossings = [
                at for at, (a, b) in enumerate(pairwise(values)) if (a - base) * (b - base) <= 0
            ]
            shown = ", ".join(
                map(_brief, values[max(0, crossings[0] - 1) if crossings else 0 :][:4])
            )
            how = "has passed" if crossings else "moves away from"
            return (
                f"in {stack[-1].rule.name}, {name} {how} its base case, {test}: it goes "
                f"{shown}, …. Mend the test or the call."
            )
    return None


def _course(stack: Sequence[Call]) -> str:
    for name, values in _numbers(stack).items():
        first = ", ".join(map(_brief, values[:3]))
        return f": in {stack[-1].rule.name}, {name} goes {first}, …, {_brief(values[-1])}"
    return f", at {_text(stack[-1])}"
