"""Which pairs each merge counts. In the figure, each is one crossing of two lines."""

from collections.abc import Collection, Sequence
from typing import Any

from dnc_gallery import Step
from dnc_gallery.toolkit import Call, Counting, Item, Merging, Strip, item_text, items_text

MOST_PAIRS = 6


class Words(Counting):
    def outcome(self) -> str:
        return self.say("{n:,} {n:inversion|inversions}", n=self.solved.answer)

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "inversions": self.solved.answer}

    def problem(self) -> list[str]:
        return [
            self.say("An inversion is a pair of items of which the larger comes first."),
            self.say("How many inversions has this list?"),
        ]

    def base_case(self) -> list[str]:
        return [
            self.say("One item makes no pair, so its count is 0."),
            self.say("Two items are one inversion or none."),
        ]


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
        return " ".join([*found[:MOST_PAIRS], *["…"] * (len(found) > MOST_PAIRS)])

    def level_note(self, calls: Sequence[Call]) -> str:
        if not (count := sum(map(across, calls))):
            return self.say("no pairs")
        return self.say("{n:,} {n:pair|pairs}: {pairs}", n=count, pairs=self.pairs(calls))

    def total_note(self) -> str:
        return self.say("{n:,} {n:inversion|inversions}", n=self.solved.answer)

    def outline_rows(self) -> Sequence[Strip]:
        return [Strip(self.items, note=self.total_note())]

    def argument(self) -> list[str]:
        say, (left, right) = self.say, (child.returned[1] for child in self.root.children)
        counts = {"left": left, "right": right, "across": across(self.root)}
        return [
            say("A pair lies within a half, or across the middle."),
            say("Sort each half, and count within it: {left} and {right}.", **counts),
            say("Merge. Each crossing of two lines is a pair across: {across}.", **counts),
            say(
                "In all, {left} + {right} + {across} = {total}.", total=self.solved.answer, **counts
            ),
        ]

    def _overtaken(self, step: Step) -> list[Item]:
        merge, taken = self.merges[step.stack[-1].call], self.taken(step)
        return self.waiting(step)[0] if taken and merge.tone(taken[-1]) == "right" else []

    def marked(self, step: Step) -> Collection[Item]:
        return {*self.fronts(step), *self._overtaken(step)}

    def tell(self, step: Step) -> str:
        say, call = self.say, step.stack[-1].call
        if overtaken := self._overtaken(step):
            return say(
                "{right} overtakes {left}: {n:,} {n:inversion|inversions}.",
                right=item_text(self.taken(step)[-1]),
                left=items_text(overtaken, between=", "),
                n=len(overtaken),
            )
        if step.kind == "solve":
            return say("By recursion, it is sorted, and its count is {n:,}.", n=call.returned[1])
        if step.kind == "combine":
            parts = [*(child.returned[1] for child in call.children), across(call)]
            total = f"{' + '.join(map(str, parts))} = {call.returned[1]}"
            return say("The rest follows. Left, right and across: {total}.", total=total)
        return super().tell(step)
