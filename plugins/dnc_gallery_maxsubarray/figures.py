"""The three candidates: left, right and crossing."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from dnc_gallery import Picture, Step, Table, picture
from dnc_gallery.toolkit import Call, Counting, Part, Rows, Strip, Tone, at, item_text
from dnc_gallery_maxsubarray.rule import Run
from dnc_gallery_maxsubarray.sums import written_sum

NAMES = "left", "right", "cross"  # the rule's variables that hold the candidates
TONES: tuple[Tone, ...] = "left", "right", "done"


class Summary(Counting):
    counts = "additions"

    def amount(self, n: int) -> str:
        return self.say("additions.amount", n=n)

    def terms(self) -> dict[str, Any]:
        total, start, end = self.solved.answer.values()
        places = f"a[{start + self.say.base}..{end + self.say.base}]"
        return {**super().terms(), "sum": item_text(total), "places": places}


def _span(run: Run) -> range:
    return range(run[1], run[2] + 1)


class Figures(Rows):
    work_is_exact = True

    @cached_property
    def items(self) -> Sequence[Any]:
        """No item ever moves, so equal ones are told apart by their places."""
        return list(self.solved.details)

    def key(self) -> Mapping[Tone, str]:
        say = self.say
        return {
            "left": say("figure.left"),
            "right": say("figure.right"),
            "done": say("figure.crossing"),
            "key": say("figure.best"),
        }

    def _sum_text(self, run: Run) -> str:
        return item_text(written_sum(self.items[run[1] : run[2] + 1]))

    def _only(self, span: range, run: Run, tone: Tone, name: str = "") -> Strip:
        """One run within its span."""
        items = [item if place in span else None for place, item in enumerate(self.items)]
        parts = [Part(span, "out"), Part(_span(run), tone)]
        return Strip(items, parts, name, self.say("figure.sum", sum=self._sum_text(run)))

    def _candidates(self, call: Call) -> list[Strip]:
        """The halves, then the best of each sort."""
        spans, found = [*map(self.span, call.children), self.span(call)], self.variables(call)
        parts = [
            Part(range(len(self.items)), "out"),
            Part(spans[0], "left"),
            Part(spans[1], "right"),
        ]
        rows = [Strip(self.items, parts, numbered=True)]
        for span, name, tone in zip(spans, NAMES, TONES, strict=True):
            rows.append(self._only(span, found[name], tone, self.key()[tone]))
        return [*rows, self._only(spans[2], call.returned, "key", self.key()["key"])]

    def whole_rows(self) -> Sequence[Strip]:
        if not self.root.children:
            return self.outline_rows()
        first, *others = self._candidates(self.root)
        return [first._replace(bars=True), *others]

    def outline_rows(self) -> Sequence[Strip]:
        total, start, end = self.solved.answer.values()
        name = self.say("figure.sum", sum=item_text(total))
        return [Strip(self.items, [Part(range(start, end + 1), "key", name)], numbered=True)]

    def answer_lines(self) -> Iterable[str]:
        total, start, end = self.solved.answer.values()
        return [f"{total}  {self.places(range(start, end + 1))}"]

    def answer_table(self) -> Table:
        answer = self.solved.answer
        return Table.of_records(list(answer), [list(answer.values())])._replace(shape=(1, 3))

    def result_picture(self, call: Call) -> Picture:
        first, last = (place + self.say.base for place in call.returned[1:])
        return picture.centred(f"{self._sum_text(call.returned)} [{first}..{last}]")

    def split_rows(self) -> Sequence[Strip]:
        return self._candidates(self.root)

    def argument(self) -> list[str]:
        say, found = self.say, self.variables(self.root)
        sums = {name: self._sum_text(found[name]) for name in NAMES}
        return [
            say("split.sorts-of-run"),
            say("split.halves", **sums),
            say("split.crossing", **sums),
            say("split.best", sum=self._sum_text(self.root.returned)),
        ]

    def level_order(self, deepest: int) -> Sequence[int]:
        return range(deepest, -1, -1)

    def level_rows(self, depth: int) -> Sequence[Strip]:
        rows = []
        for own, calls in enumerate(self.by_depth):
            covered = {place for call in calls for place in self.span(call)}
            items = [item if place in covered else None for place, item in enumerate(self.items)]
            runs = [
                Part(_span(call.returned), TONES[number % 2], self._sum_text(call.returned))
                for number, call in enumerate(calls)
            ]
            name = self.say("figure.depth", n=own)
            rows.append(
                Strip(items, [Part(range(len(items)), "out"), *runs], name, hidden=own < depth)
            )
        return rows[::-1]

    def terms(self, step: Step) -> dict[str, Any]:
        call = step.stack[-1].call
        run = self.variables(call)["cross"] if step.tag == "crossing" else call.returned
        places = self.places(self.span(call))
        return {**super().terms(step), "places": places, "sum": self._sum_text(run)}

    def tell(self, step: Step) -> str:
        if step.kind == "call" and not step.stack[-1].call.children:
            return ""
        return self.worded(step)

    def step_rows(self, step: Step) -> Sequence[Strip]:
        call = step.stack[-1].call
        span, everything = self.span(call), Part(range(len(self.items)), "out")
        # Every frame has the same rows, so that nothing moves.
        rows = self._candidates(call if call.children else self.root) if self.root.children else []
        if step.kind in ("call", "base", "solve"):
            run = [Part(_span(call.returned), "key")] if step.kind != "call" else []
            first = Strip(self.items, [everything, Part(span, "plain"), *run], numbered=True)
            return self.revealed([first, *rows[1:]], 1)
        if step.tag != "crossing":
            return rows
        left, right = map(self.span, call.children)
        before = [written_sum(self.items[place : left.stop]) for place in left]
        after = [written_sum(self.items[right.start : place + 1]) for place in right]
        _, start, end = self.variables(call)["cross"]
        ends = [Part(at(place - span.start), "done") for place in (start, end)]
        return [
            *rows[:4],
            Strip([*before, *after], ends, self.say("figure.running-sums"), start=span.start),
        ]
