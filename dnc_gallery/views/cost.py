"""The cost of a rule, counted on its graph: for the lesson and for `dnc explain`."""

from typing import Any, NamedTuple

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.recursion.cost import first_split, recurrence_of
from dnc_gallery.recursion.counts import size_of, work_of
from dnc_gallery.recursion.source import source_of
from dnc_gallery.views.levels import sizes_text


class Cost(NamedTuple):
    """`solution` is None if the master theorem does not apply."""

    stage: Stage
    equation: str
    solution: str | None
    unit: str
    work: list[int]

    @classmethod
    def of(cls, stage: Stage) -> "Cost":
        levels, root = stage.solved.levels, stage.solved.root.call
        unit, cells = stage.drawing.work_unit()
        work = [level.work // cells for level in levels]
        if recurrence := recurrence_of(levels):
            return cls(stage, recurrence.equation, recurrence.solution, unit, work)
        while len(root.children) == 1 and size_of(root.children[0]) > size_of(root):
            root = root.children[0]  # it only pads the problem
        return cls(
            stage, first_split(root, work_of(root) // cells, stage.say.value), None, unit, work
        )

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
        if not size_of(self.stage.solved.root.call):
            return say("The rule does not state its size, so only its calls are counted.")
        return say("This is the first split. The master theorem does not fit the whole rule.")

    @property
    def totals(self) -> str:
        return self.stage.say(
            "Counted from the rule: {calls:,} {calls:call|calls} and {work:,} {unit}.",
            calls=self.calls,
            work=sum(self.work),
            unit=self.unit,
        )

    @property
    def header(self) -> list[str]:
        say = self.stage.say
        return [say("depth"), say("sub-problems"), say("size"), self.unit]

    @property
    def rows(self) -> list[list[str]]:
        """One for each depth, and one for the total."""
        say = self.stage.say

        def count(number: int) -> str:
            return say.format_field(number, ",")

        rows = [
            [str(level.depth), count(level.calls), sizes_text(say, level), count(work)]
            for level, work in zip(self.stage.solved.levels, self.work, strict=True)
        ]
        return [*rows, [say("total"), count(self.calls), "", count(sum(self.work))]]

    @property
    def record(self) -> dict[str, Any]:
        levels = self.stage.solved.levels
        return {
            "source": "\n".join(self.source),
            "recurrence": self.equation,
            "solution": self.solution,
            "calls": self.calls,
            "distinct_calls": len({call for level in levels for call in level.times}),
            "work": sum(self.work),
            "work_unit": self.unit,
            "levels": [
                {"depth": level.depth, "calls": level.calls, "sizes": level.sizes, "work": work}
                for level, work in zip(levels, self.work, strict=True)
            ],
        }
