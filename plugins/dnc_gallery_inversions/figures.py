"""The figures of counting inversions, in which each pair is one crossing of two lines."""

from collections.abc import Collection, Sequence
from typing import Any

from dnc_gallery import Step
from dnc_gallery.toolkit import (
    Call,
    Counting,
    Item,
    Run,
    Strip,
    item_text,
    items_text,
    merge_figures,
    merges,
)

MOST_PAIRS = 6


class Summary(Counting):
    def terms(self) -> dict[str, Any]:
        return {**super().terms(), "total": self.solved.answer}

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "inversions": self.solved.answer}


def across(call: Call) -> int:
    """The inversions that a call's own merge counts."""
    return int(call.returned[1] - sum(child.returned[1] for child in call.children))


def _pairs_text(run: Run, calls: Sequence[Call]) -> str:
    """The inversions that these merges count: a right item, with each left one still waiting."""
    found = [
        f"({item_text(left)},{item_text(right)})"
        for merge in (merges(run).of[call] for call in calls)
        for place, right in enumerate(merge.merged)
        if merge.tone(right) == "right"
        for left in merge.merged[place:]
        if merge.tone(left) == "left"
    ]
    return " ".join(found if len(found) <= MOST_PAIRS else [*found[:MOST_PAIRS], "…"])


def level_note(run: Run, calls: Sequence[Call]) -> str:
    if not (count := sum(map(across, calls))):
        return run.say("figure.no-pairs")
    return run.say("figure.pairs", n=count, pairs=_pairs_text(run, calls))


def total_note(run: Run) -> str:
    return run.say("outcome", total=run.answer)


def answer(run: Run) -> Strip:
    return Strip(run.items, note=total_note(run))


def argument(run: Run) -> list[str]:
    say, (left, right) = run.say, (child.returned[1] for child in run.root.children)
    counts = {"left": left, "right": right, "across": across(run.root)}
    return [
        say("split.sorts-of-pair"),
        say("split.within", **counts),
        say("split.across", **counts),
        say("split.total", total=run.answer, **counts),
    ]


def _overtaken(run: Run, step: Step) -> list[Item]:
    return merges(run).waiting(step)[0] if step.tag == "take-right" else []


def marked(run: Run, step: Step) -> Collection[Item]:
    return {*merges(run).fronts(step), *_overtaken(run, step)}


def fields(run: Run, step: Step) -> dict[str, Any]:
    if overtaken := _overtaken(run, step):
        return {"overtaken": items_text(overtaken, between=", "), "n": len(overtaken)}
    if step.kind == "combine":
        parts = [*(child.returned[1] for child in step.call.children), across(step.call)]
        return {"sum": f"{' + '.join(map(str, parts))} = {step.call.returned[1]}"}
    return {}


FIGURES = merge_figures(argument, answer, level_note, total_note, marked, fields)
