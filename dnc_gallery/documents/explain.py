"""`dnc explain`: a rule's source, its recurrence and its counts, as text or as a record."""

from collections.abc import Iterator, Mapping
from typing import Any

from dnc_gallery.formats.json import VERSION
from dnc_gallery.host import solving
from dnc_gallery.host.showing import Showing
from dnc_gallery.notation import plain
from dnc_gallery.options import flag_of
from dnc_gallery.scene.lettering import aligned
from dnc_gallery.views.cost import Cost
from dnc_gallery.views.recurrence import numbered


class Explanation:
    def __init__(self, showing: Showing) -> None:
        showing.require_recursion("dnc explain")
        self.showing = showing
        self.cost = Cost(showing.text_stage)
        algorithm, seconds = showing.algorithm, showing.settings.time_limit
        self.contrasts: list[tuple[Mapping[str, Any], Cost]] = []
        for options in algorithm.contrasts:
            other = solving.varied(algorithm, showing.solved, options, seconds)
            self.contrasts.append((options, Cost(showing.stage(True, other))))

    def lines(self) -> Iterator[str]:
        cost, say = self.cost, self.cost.stage.say
        yield from (cost.stage.title, "", say("cost.heading.rule"))
        yield from ("    " + line for line in cost.source)
        yield from ("", say("cost.heading.cost"))
        for case in cost.cases:
            label = cost.label(case)
            yield from [f"    {plain(label)}"] if label else []
            indent = " " * (8 if label else 4)
            yield from (indent + plain(text) for text in case.formulas)
        lines = [cost.note] if cost.cases else [cost.equation, cost.note]
        yield from ("    " + line for line in lines if line)
        if cost.steps:
            main = plain(cost.label(cost.cases[0])).lower()
            key = "cost.heading.working-of-case" if main else "cost.heading.working"
            yield from ("", say(key, case=main), *("    " + line for line in numbered(cost.steps)))
        yield ""
        yield from ("    " + line for line in aligned(cost.table))
        yield from ("", cost.totals)
        if self.contrasts:
            rows = [
                [
                    "",
                    say("cost.heading.recurrence"),
                    say("cost.heading.solution"),
                    say("figures.column.calls"),
                    cost.unit,
                ]
            ]
            for options, other in self.contrasts:
                flags = " ".join(f"{flag_of(name)} {value}" for name, value in options.items())
                counts = f"{other.calls:,}", f"{sum(other.work):,}" if other.work else ""
                rows.append([flags, other.equation, other.solution or "", *counts])
            yield from ("", say("cost.heading.compared"))
            yield from ("    " + line for line in aligned(rows, right=False))

    def record(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "algorithm": self.showing.algorithm.name,
            "options": self.showing.options,
            "summary": self.cost.stage.drawing.facts(),
            **self.cost.record,
            "compared": [{"options": dict(o), **cost.record} for o, cost in self.contrasts],
        }
