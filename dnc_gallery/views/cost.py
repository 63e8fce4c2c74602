"""The cost of a rule, counted on its graph: for the lesson and for `dnc explain`."""

from itertools import zip_longest
from typing import Any, NamedTuple

from dnc_gallery.kinds.cost import first_split, recurrence_of
from dnc_gallery.kinds.level_words import sizes_text
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.recursion.source import source_of


class Cost(NamedTuple):
    """`solution` is None if the master theorem does not apply, and `work` if it is not known."""

    stage: Stage
    equation: str
    solution: str | None
    unit: str
    work: list[int] | None

    @classmethod
    def of(cls, stage: Stage) -> "Cost":
        kind, root = stage.kind, stage.solved.root.call
        unit, cells = stage.drawing.work_unit()
        if not kind.counts_work:
            return cls(stage, "", None, unit, None)
        work = [level.work // cells for level in kind.levels]
        if recurrence := recurrence_of(kind.levels):
            return cls(stage, recurrence.equation, recurrence.solution, unit, work)
        while len(root.children) == 1 and kind.size(root.children[0]) > kind.size(root):
            root = root.children[0]  # it only pads the problem
        own_work = stage.solved.work_of(root) // cells
        return cls(stage, first_split(root, kind.size, own_work, stage.say.value), None, unit, work)

    @property
    def calls(self) -> int:
        return sum(level.calls for level in self.stage.solved.levels)

    @property
    def source(self) -> list[str]:
        """Every rule that takes part, the first one first."""
        rules = dict.fromkeys(
            call.rule for level in self.stage.solved.levels for call in level.times
        )
        return [line for rule in rules for line in (*source_of(rule), "")][:-1]

    @property
    def note(self) -> str:
        say = self.stage.say
        if self.solution:
            return say("n is the length of the problem's side. The master theorem solves it.")
        if not self.stage.solved.root.call.children:
            return say("This problem is a base case, so there is nothing to solve.")
        if not self.work:
            return say("The rule does not state its work, so only its calls are counted.")
        return say("This is the first split. The master theorem does not fit the whole rule.")

    @property
    def totals(self) -> str:
        if not self.work:
            return self.stage.say("{n:,} {n:call|calls} in all", n=self.calls)
        return self.stage.say(
            "Counted from the rule: {calls:,} {calls:call|calls} and {work:,} {unit}.",
            calls=self.calls,
            work=sum(self.work),
            unit=self.unit,
        )

    @property
    def header(self) -> list[str]:
        say = self.stage.say
        return [say("depth"), say("sub-problems"), say("size"), *[self.unit] * bool(self.work)]

    @property
    def rows(self) -> list[list[str]]:
        """One for each depth, and one for the total."""
        say = self.stage.say

        def count(number: int) -> str:
            return say.format_field(number, ",")

        rows = [
            [str(level.depth), count(level.calls), sizes_text(say, level)]
            for level in self.stage.kind.levels
        ]
        rows.append([say("total"), count(self.calls), ""])
        if not self.work:
            return rows
        return [[*row, count(n)] for row, n in zip(rows, [*self.work, sum(self.work)], strict=True)]

    @property
    def record(self) -> dict[str, Any]:
        levels = self.stage.kind.levels
        return {
            "source": "\n".join(self.source),
            "recurrence": self.equation or None,
            "solution": self.solution,
            "calls": self.calls,
            "distinct_calls": self.stage.kind.count_distinct(),
            "work": self.work and sum(self.work),
            "work_unit": self.unit,
            "levels": [
                {"depth": level.depth, "calls": level.calls, "sizes": level.sizes, "work": work}
                for level, work in zip_longest(levels, self.work or ())
            ],
        }
