"""The cost of a rule, for the lesson and for `dnc explain`: its counts, and its recurrence.

A recurrence is shown only if the plugin states it, or if exact counts at several sizes all agree.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from dnc_gallery.analysis.analysis import Analysis, analyse
from dnc_gallery.analysis.counted import (
    Counts,
    counts_of,
    derived,
    disagreements,
    merged,
    what_was_seen,
)
from dnc_gallery.analysis.growth import Growth
from dnc_gallery.analysis.phrases import Line
from dnc_gallery.analysis.reals import Real
from dnc_gallery.analysis.working import record_of, working
from dnc_gallery.errors import BadInput, RunFailed
from dnc_gallery.kinds.level_words import sizes_text
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.notation import plain
from dnc_gallery.record.calls import Call
from dnc_gallery.record.snapshots import ATOMS
from dnc_gallery.views.rule_source import source_of
from dnc_gallery.words.phrases import phrase

CASES = "n", "worst", "best", "k"  # the first that is stated is the main one
LABELS = {"worst": "cost.case.worst", "best": "cost.case.best", "k": "cost.case.power-of-two"}


class Case(NamedTuple):
    name: str
    found: Analysis

    @property
    def formulas(self) -> list[str]:
        """The recurrence and its solution; only one, if the recurrence makes no calls."""
        return list(dict.fromkeys([str(self.found.equation), self.found.conclusion]))


def _counts(stage: Stage) -> Counts:
    root, kind = stage.solved.root.call, stage.kind
    tops = root.children if stage.solved.digest.has_starter and stage.stated else [root]
    return merged(counts_of(top, kind.size, kind.work) for top in tops)


class Cost:
    """A solved problem's counts by depth, and the recurrences that they bear out."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.say = stage, stage.say
        self.unit, self._cells = stage.drawing.work_unit()
        self.calls = sum(level.calls for level in stage.kind.levels)
        is_counted = stage.kind.counts_work
        self.work = (
            [level.work // self._cells for level in stage.kind.levels] if is_counted else None
        )

    @cached_property
    def _stated(self) -> list[Case]:
        try:
            if unknown := self.stage.stated.keys() - CASES:
                case, cases = repr(min(unknown)), ", ".join(CASES)
                raise BadInput(phrase("cost.errors.no-such-case", case=case, cases=cases))
            return [Case(n, analyse(self.stage.stated[n])) for n in CASES if n in self.stage.stated]
        except BadInput as error:
            raise RunFailed(phrase("cost.errors.unsolvable", cause=error)) from error

    def faults(self) -> Iterator[str]:
        """Where the counts contradict what the plugin states, here or at a few larger sizes."""
        stages = [self.stage, *(self.stage.larger() if self._stated else ())]
        counts = merged(_counts(stage) for stage in stages if stage.stated == self.stage.stated)
        for name, found in self._stated:
            for fault in self.faults_of(name, found, counts):
                recurrence = plain(str(found.equation))
                yield phrase("cost.fault.stated", recurrence=recurrence, fault=fault)

    def faults_of(self, name: str, found: Analysis, counts: Counts) -> Iterator[str]:
        if name != "k":
            is_counted, is_exact = self.work is not None, self.stage.kind.work_is_exact
            yield from disagreements(name, found, counts, is_counted, is_exact)
            return
        in_n = self._stated[0].found.answer.growth
        if found.answer.growth != Growth(base=Real(2) ** in_n.power, power=in_n.log):
            yield phrase("cost.fault.powers-of-two")

    @cached_property
    def _derived(self) -> tuple[str, list[int]] | None:
        solved = self.stage.solved
        if self._stated or solved.traced or self.work is None:
            return None
        counts = [_counts(stage) for stage in (self.stage, *self.stage.larger())]
        root = solved.root
        values = [*root.arguments.values(), *root.call.keywords.values(), *root.call.outer.values()]
        has_data = not all(type(value) in ATOMS or hasattr(value, "_fields") for value in values)
        return derived(merged(counts), has_data) if all(counts) else None

    @cached_property
    def fault(self) -> str:
        return next(self.faults(), "")

    @cached_property
    def cases(self) -> list[Case]:
        """The recurrence of each case, solved; or none, where dnc cannot tell."""
        if self._derived:
            return [Case("n", analyse(self._derived[0]))]
        return [] if self.fault else self._stated

    def label(self, case: Case) -> str:
        return self.say(LABELS[case.name]) if case.name in LABELS else ""

    @property
    def equation(self) -> str:
        return plain(str(self.cases[0].found.equation)) if self.cases else self._first_split

    @property
    def solution(self) -> str | None:
        return plain(self.cases[0].found.conclusion) if self.cases else None

    @cached_property
    def steps(self) -> list[Line]:
        return working(self.say, self.cases[0].found) if self.cases else []

    @property
    def _first_split(self) -> str:
        """The first split as an equation in its own numbers, claiming nothing of other sizes."""
        size, root, written = self.stage.kind.size, self.stage.solved.root.call, self.say.value
        if self.work is None or not root.children:
            return ""
        while len(root.children) == 1 and size(root.children[0]) > size(root):
            root = root.children[0]  # it only pads the problem

        def term(call: Call) -> str:
            return f"T({'×'.join(map(written, size(call))) or '…'})"

        counted = Counter(map(term, root.children))
        terms = [f"{times if times > 1 else ''}{text}" for text, times in counted.items()]
        work = self.stage.kind.work(root) // self._cells
        return f"{term(root)} = {' + '.join([*terms, written(work)] if work else terms or ['0'])}"

    @property
    def source(self) -> list[str]:
        """The lines of every rule that takes part, with an empty line between two rules."""
        rules = self.stage.solved.digest.rules
        return [line for rule in rules for line in ("", *source_of(rule))][1:]

    @cached_property
    def note(self) -> str:
        say = self.say
        if self._derived:
            sizes = say("common.comma").join(map(say.value, self._derived[1][:6]))
            return say("cost.note.derived", sizes=sizes)
        if self.cases:
            unchecked = say("cost.note.only-calls-counted")
            meaning = say(
                "cost.note.meaning-of-n",
                size=self.stage.lecture.size or say("cost.note.usual-size"),
            )
            return say.sentences([meaning, unchecked]) if self.work is None else meaning
        if self.fault:
            return say("cost.note.does-not-fit", fault=self.fault)
        if not self.stage.solved.root.call.children:
            return say("cost.note.base-case")
        unknown = say("cost.note.unsettled")
        return say.sentences(
            filter(None, [what_was_seen(say, merged([_counts(self.stage)])), unknown])
        )

    @cached_property
    def totals(self) -> str:
        if not self.work:
            return self.say("tree.total", n=self.calls)
        if sum(self.work) == 1:  # a plugin names its unit only in the plural
            return self.say("cost.note.totals.one", calls=self.calls, unit=self.unit)
        return self.say("cost.note.totals", calls=self.calls, work=sum(self.work), unit=self.unit)

    @property
    def table(self) -> list[list[str]]:
        """A header, a row for each depth and the total, without any column that is empty."""
        say, levels = self.say, self.stage.kind.levels

        def counts(numbers: list[int]) -> list[str]:
            return [say.format_field(number, ",") for number in (*numbers, sum(numbers))]

        columns = [
            [
                say("figures.column.depth"),
                *(str(level.depth) for level in levels),
                say("cost.column.total"),
            ],
            [say("cost.column.sub-problems"), *counts([level.calls for level in levels])],
            [say("figures.column.size"), *(sizes_text(say, level) for level in levels), ""],
            [self.unit, *(counts(self.work) if self.work else ())],
        ]
        return [list(row) for row in zip(*(c for c in columns if any(c[1:])), strict=True)]

    @property
    def record(self) -> dict[str, Any]:
        return {
            "source": "\n".join(self.source),
            "recurrence": self.equation or None,
            "solution": self.solution,
            "note": self.note,
            "cases": {name: record_of(self.say, found) for name, found in self.cases},
            "calls": self.calls,
            "distinct_calls": self.stage.kind.count_distinct(),
            "work": self.work and sum(self.work),
            "work_unit": self.unit,
            "levels": [
                {"depth": level.depth, "calls": level.calls, "sizes": level.sizes, "work": work}
                for level, work in zip_longest(self.stage.kind.levels, self.work or ())
            ],
        }
