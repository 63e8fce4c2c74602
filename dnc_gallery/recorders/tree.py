"""From all that a recorder saw of one run, in any language, to the tree that is shown."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from dnc_gallery import limits
from dnc_gallery.depth import room_to_recurse
from dnc_gallery.errors import BadInput, RunawayRule, RunFailed, notify, unknown
from dnc_gallery.loading import on_first_use
from dnc_gallery.record.calls import Call, Traced, distinct_calls
from dnc_gallery.record.folding import (
    busiest,
    common_caller,
    fold,
    most_telling,
    outermost,
    printed_around,
    recursions_in,
    recursive_functions,
)
from dnc_gallery.record.functions import Function
from dnc_gallery.record.observed import Observed
from dnc_gallery.record.snapshots import snapshot
from dnc_gallery.recorders.diagnosis import SUSPICIOUS_DEPTH
from dnc_gallery.words.phrases import phrase

with on_first_use(globals()):
    from dnc_gallery.faults.inquiry import Inquiry
    from dnc_gallery.faults.unfinished import Ending
    from dnc_gallery.faults.verdict import SourceLine, Verdict
    from dnc_gallery.record.beginning import keep_beginning


class Tree(NamedTuple):
    """What is shown of a run. The root is the only child of `top`."""

    answer: Any
    top: Call
    traced: Traced
    verdict: Verdict | None = None


class ProgramFailed(RunFailed):
    """The program raised before there was any tree to show. The message is its traceback."""


def tree_of(
    observed: Observed, functions: Sequence[str], call: str | None, inquiry: Inquiry | None = None
) -> Tree:
    """The tree of `call`, or with none, of a script's most telling recursion.

    It has the calls of the named `functions`, or else of those that recursed. An `inquiry`
    judges every recursion, and the first that has a fault is shown.
    """
    with room_to_recurse():
        try:
            return _tree_of(observed, functions, call, inquiry)
        except (BadInput, ProgramFailed):
            if observed.stopped:  # before it had made any call that could be shown
                raise RunawayRule(observed.stopped) from None
            raise


def _tree_of(
    observed: Observed, functions: Sequence[str], call: str | None, inquiry: Inquiry | None
) -> Tree:
    top, error = observed.top, _error_of(observed)
    if not top.children and error:
        raise ProgramFailed(observed.traceback)
    verdict = None
    if inquiry:
        chosen = _chosen_for(inquiry, observed, functions, call is not None)
        roots = [fold(root, chosen) for root in outermost(top, chosen)]
        root, verdict = inquiry.judged(roots, _ending_of(observed))
    else:
        chosen = _chosen(observed, functions, call is not None)
        root = _root(observed, chosen, call)
    if names := [function.name for function in observed.omitted if function in chosen]:
        notify(phrase("trace.notices.omitted", names=", ".join(names)))
    before, after = _printed_around(top, root, observed.printed)
    holder = Call(top.rule, {})
    holder.add(fold(root, chosen), None)
    if observed.stopped:
        calls = len(distinct_calls(root))
        deepest = limits.STOPPED_DEPTH if root.height > SUSPICIOUS_DEPTH else root.height
        most = limits.STOPPED_CALLS
        if verdict and (fault := verdict.fault):  # which must not be cut off
            most = max(most, fault.calls_needed)
            deepest = max(deepest, fault.depth_needed)
        keep_beginning(root, most, deepest)
        after = after if root.outcome != "unfinished" else ""
        return Tree(None, holder, Traced(before, after, error, calls_when_stopped=calls), verdict)
    if (usual := observed.usual_depth) and root.height >= usual:
        notify(phrase("trace.notices.deeper-than-python", depth=root.height, usual=usual))
    is_typed_call = call and (not inquiry or len(roots) == 1)
    answer = observed.answer if is_typed_call else observed.results.get(root, root.returned)
    return Tree(answer, holder, Traced(before, after, error, observed.traceback), verdict)


def _error_of(observed: Observed) -> BaseException | None:
    if observed.stopped:
        return RunawayRule(observed.stopped)
    if observed.exception or not observed.error:
        return observed.exception
    # Figures name an error by its class.
    stand_in: type[ProgramFailed] = type(observed.error, (ProgramFailed,), {})
    return stand_in(observed.traceback)


def _ending_of(observed: Observed) -> Ending:
    last_line = None
    if place := observed.last_place:
        holders = [f for f in observed.ran if f.file == place.file and place.line in f.source]
        if holders:  # a nested function has fewer lines than the one round it
            last_line = SourceLine(min(holders, key=lambda f: len(f.source)), place.line)
    return Ending(observed.error, observed.stopped, last_line)


def _chosen(observed: Observed, names: Sequence[str], has_call: bool) -> set[Function]:
    ran, trouble = observed.ran, observed.stopped or observed.traceback
    for name in names:
        if not any(name in (function.name, full) for function, full in ran.items()):
            if trouble:
                raise ProgramFailed(trouble)
            raise unknown("--function", name, dict.fromkeys(function.name for function in ran))
    if names:
        return {f for f, full in ran.items() if f.name in names or full in names}
    if chosen := recursive_functions(observed.callees):
        return chosen
    # Nothing recursed: the input was a base case, or the first call failed.
    calls = observed.top.children[-1:] if has_call else [] if trouble else busiest(observed.top)
    first = {call.rule for call in calls}
    if not (observed.suspects or first):
        if trouble:
            raise ProgramFailed(trouble)
        raise BadInput(
            phrase("trace.call.ran-nothing" if has_call else "trace.program.no-recursion")
        )
    if not trouble:
        notify(phrase("trace.notices.no-recursion"))
    return set(observed.suspects) or first


def _chosen_for(
    inquiry: Inquiry, observed: Observed, names: Sequence[str], has_call: bool
) -> set[Function]:
    """The functions to judge. A program that is written in loops is judged as one call."""
    is_in_loops = not (names or recursive_functions(observed.callees))
    if is_in_loops and (call := inquiry.call_to_judge(observed.top)):
        return {call.rule}
    return _chosen(observed, names, has_call)


def _root(observed: Observed, chosen: set[Function], call: str | None) -> Call:
    top = observed.top
    if call is None:
        first = outermost(top, chosen)
        if observed.stopped and first[-1].outcome in ("unfinished", "raised"):
            return first[-1]
        is_failed = observed.error and first[-1].outcome == "raised"
        root = first[-1] if is_failed else most_telling(top, chosen)
        recursions, within = recursions_in(top, chosen), set(distinct_calls(root))
        if others := [c.rule.name for c in recursions if c not in within]:
            names = ", ".join(dict.fromkeys(others))
            if any(call.rule.name in others for call in within):  # --function would pick it again
                notify(phrase("trace.notices.one-of-its-calls", n=len(recursions), names=names))
            else:
                notify(phrase("trace.notices.one-of-several", n=len(recursions), names=names))
        return root
    root = common_caller(top, chosen)
    if root is top:  # as in `fib(3) + fib(4)`
        top.rule = Function(call.partition("(")[0] if call.count("(") == 1 else "program")
        top.outcome, top.returned = "returned", snapshot(observed.answer)
        if observed.stopped:
            top.outcome = "unfinished"
        elif observed.error:
            top.outcome, top.error = "raised", observed.error
    return root


def _printed_around(top: Call, root: Call, outside: Sequence[tuple[int, str]]) -> tuple[str, str]:
    """All that was printed before the root call began, and after it ended."""
    pieces = [""] * (len(top.children) + 1)
    for calls_made, text in outside:
        pieces[calls_made] += text
    top.printed, top.printed_at = "".join(pieces), list(accumulate(map(len, pieces[:-1])))
    return printed_around(top, root)
