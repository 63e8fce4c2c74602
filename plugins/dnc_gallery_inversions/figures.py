"""Which pairs each merge counts. In the figure, each is one crossing of two lines."""

from collections.abc import Collection, Sequence
from typing import Any

from dnc_gallery import Step
from dnc_gallery.toolkit import Call, Counting, Item, Merging, Strip, item_text, items_text

MOST_PAIRS = 6


class Summary(Counting):
    def terms(self) -> dict[str, Any]:
        return {**super().terms(), "total": self.solved.answer}

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "inversions": self.solved.answer}


def across(call: Call) -> int:
    return int(call.returned[1] - sum(child.returned[1] for child in call.children))


class Figures(Merging):
    def sorted_by(self, call: Call) -> Sequence[Item]:
        return list(call.returned[0])

    def pairs(self, calls: Sequence[Call]) -> str:
        """Each item of a right half, with the left ones that were still waiting."""
        found = [
            f"({item_text(left)},{item_text(right)})"
            for merge in map(self.merges.__getitem__, calls)
            for place, right in enumerate(merge.merged)
            if merge.tone(right) == "right"
            for left in merge.merged[place:]
            if merge.tone(left) == "left"
        ]
        return " ".join(found if len(found) <= MOST_PAIRS else [*found[:MOST_PAIRS], "…"])

    def level_note(self, calls: Sequence[Call]) -> str:
        if not (count := sum(map(across, calls))):
            return self.say("figure.no-pairs")
        return self.say("figure.pairs", n=count, pairs=self.pairs(calls))

    def total_note(self) -> str:
        return self.say("outcome", total=self.solved.answer)

    def outline_rows(self) -> Sequence[Strip]:
        return [Strip(self.items, note=self.total_note())]

    def argument(self) -> list[str]:
        say, (left, right) = self.say, (child.returned[1] for child in self.root.children)
        counts = {"left": left, "right": right, "across": across(self.root)}
        return [
            say("split.sorts-of-pair"),
            say("split.within", **counts),
            say("split.across", **counts),
            say("split.total", total=self.solved.answer, **counts),
        ]

    def _overtaken(self, step: Step) -> list[Item]:
        return self.waiting(step)[0] if step.tag == "take-right" else []

    def marked(self, step: Step) -> Collection[Item]:
        return {*self.fronts(step), *self._overtaken(step)}

    def terms(self, step: Step) -> dict[str, Any]:
        call, terms = step.stack[-1].call, super().terms(step)
        if overtaken := self._overtaken(step):
            terms.update(overtaken=items_text(overtaken, between=", "), n=len(overtaken))
        if step.kind == "combine":
            parts = [*(child.returned[1] for child in call.children), across(call)]
            terms["sum"] = f"{' + '.join(map(str, parts))} = {call.returned[1]}"
        return terms
