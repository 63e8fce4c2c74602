"""What is said of a run that fills no grid: its answer, its calls and their repeats."""

from typing import Any

from dnc_gallery.kinds.solved import Solved
from dnc_gallery.record.snapshots import snapshot
from dnc_gallery.record.text import text_of
from dnc_gallery.scene.words import Words

LONGEST_ANSWER = 60


def call_facts(solved: Solved) -> dict[str, Any]:
    """The counts of calls, for JSON. One is `repeated` if an earlier one was the same."""
    if not solved.has_record:
        return {}
    calls = solved.digest.total
    facts: dict[str, Any] = {
        "calls": calls,
        "repeated": calls - len(set(solved.digest.problems.values())),
        "depth": solved.root.call.height,
    }
    if traced := solved.traced:
        facts |= {"printed_before": traced.printed_before, "printed_after": traced.printed_after}
        facts["cached"] = solved.digest.cached
        facts["error"] = type(traced.error).__name__ if traced.error else None
        if traced.calls_when_stopped:
            facts["calls_when_stopped"] = traced.calls_when_stopped
    return facts


def counts_text(say: Words, solved: Solved) -> str:
    facts = call_facts(solved)
    counts = [say("figures.count.calls", n=facts["calls"])]
    if solved.traced and (made := solved.traced.calls_when_stopped) > facts["calls"]:
        counts = [say("trace.summary.first-calls", n=facts["calls"], made=made)]
    elif solved.traced and made:
        counts = [say("trace.summary.calls-so-far", n=made)]
    if facts["repeated"]:
        counts.append(say("figures.summary.repeated", n=facts["repeated"]))
    if facts.get("cached"):
        counts.append(say("figures.summary.cached", n=facts["cached"]))
    return say("common.comma").join([*counts, say("figures.summary.depth", n=facts["depth"])])


def _has_other_answers(solved: Solved) -> bool:
    """Python's None is an answer, if the same rule gave something else in another call."""
    rule = solved.root.call.rule
    calls = (call for call in solved.digest.calls if call.rule is rule)
    is_none = solved.root.call.returned is None and not rule.is_compiled
    return is_none and any(call.returned is not None for call in calls)


def call_summary(say: Words, solved: Solved, outcome: str = "") -> str:
    """The answer and the counts in one line. `outcome` is the plugin's words for the answer."""
    parts = []
    if solved.traced and solved.traced.calls_when_stopped:
        parts.append(say("trace.summary.stopped"))
    elif solved.traced and solved.traced.error:
        parts.append(say("figures.summary.stopped", error=type(solved.traced.error).__name__))
    elif outcome:
        parts.append(outcome)
    elif solved.answer is not None or not solved.has_record or _has_other_answers(solved):
        answer = text_of(snapshot(solved.answer), LONGEST_ANSWER)
        parts.append(say("figures.summary.answer", answer=answer))
    if solved.has_record:
        parts.append(counts_text(say, solved))
    text = say("common.semicolon").join(parts)
    return text if outcome else text[0].upper() + text[1:]
