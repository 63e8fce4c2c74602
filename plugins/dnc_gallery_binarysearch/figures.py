"""The span that shrinks round the target."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from dnc_gallery import Picture, Step, picture
from dnc_gallery.toolkit import Call, Counting, Part, Rows, Strip, Tone, at, item_text, strips
from dnc_gallery_binarysearch.decisions import decision_rows

WITH_DECISIONS = 15  # items, up to which the decision tree fits under the search


class Summary(Counting):
    def terms(self) -> dict[str, Any]:
        return {**super().terms(), "x": item_text(self.solved.options["target"])}

    def outcome(self) -> str:
        if (index := self.solved.answer) is None:
            return self.say("outcome.absent", **self.terms())
        return self.say("outcome.found", index=index + self.say.base, **self.terms())


class Figures(Rows):
    may_reorder = False

    @cached_property
    def calls(self) -> list[Call]:
        return [call for (call,) in self.by_depth]

    @property
    def target(self) -> str:
        return item_text(self.solved.options["target"])

    def middle(self, call: Call) -> int:
        return int(self.variables(call)["mid"])

    def _sign(self, call: Call) -> str:
        """How x compared with the middle item."""
        if not call.children:
            return "="
        return "<" if call.children[0].given["hi"] < self.middle(call) else ">"

    def test(self, call: Call) -> str:
        """The comparison that a call made, as it came out."""
        return f"{self.target} {self._sign(call)} {item_text(self.items[self.middle(call)])}"

    def key(self) -> Mapping[Tone, str]:
        return {"left": self.say("figure.span"), "key": self.say("figure.middle")}

    def _strip(self, call: Call, probed: bool = True) -> Strip:
        parts = [Part(range(len(self.items)), "out"), Part(self.span(call), "left")]
        if not self.span(call):
            return Strip(self.items, parts, note=self.say("figure.nothing-left"))
        middle = [Part(at(self.middle(call)), "key")] if probed else []
        return Strip(self.items, [*parts, *middle], note=self.test(call))

    def whole_rows(self) -> Sequence[Strip]:
        *rows, last = map(self._strip, self.calls)
        rows.append(last._replace(numbered=True))
        if 1 < len(self.items) <= WITH_DECISIONS:
            top, *lower = decision_rows(self.items, self.solved.options["target"])
            rows += [top._replace(note=self.say("figure.decision-tree")), *lower]
        return rows

    def outline_rows(self) -> Sequence[Strip]:
        """A row for each span. Its calls are few, however long the list."""
        everything, index = Part(range(len(self.items)), "out"), self.solved.answer
        rows = [
            Strip(self.items, [everything, Part(span, "left")], note=self.places(span))
            for span in filter(None, map(self.span, self.calls))
        ]
        found = [] if index is None else [Part(at(index), "key")]
        note = self.say("figure.not-found") if index is None else self.place(index)
        return [*rows, Strip(self.items, [everything, *found], note=note)]

    def _answer_text(self) -> str:
        index = self.solved.answer
        return self.say("figure.not-found") if index is None else str(index + self.say.base)

    def answer_lines(self) -> Iterable[Any]:
        return [self._answer_text()]

    def given(self, width: float, height: float) -> Picture:
        question = picture.centred(f"x = {self.target}", 48)
        return picture.column([question, super().given(width, height - 100)], 30, 0.5)

    def level_rows(self, depth: int) -> Sequence[Strip]:
        return self.revealed(list(map(self._strip, self.calls)), depth + 1)

    def _pointed(self, call: Call, probed: bool) -> Strip:
        pointers = {"lo": call.given["lo"], "hi": call.given["hi"]}
        pointers |= {"mid": self.middle(call)} if probed else {}
        return self._strip(call, probed)._replace(note="", numbered=True, pointers=pointers)

    def split(self, width: float, height: float) -> Picture:
        rows = [
            self._pointed(self.root, True)._replace(bars=True, level=self.solved.options["target"])
        ]
        return strips(self.say, [*rows, self._pointed(self.calls[1], False)], width, height)

    def argument(self) -> list[str]:
        say, mid, left = self.say, self.middle(self.root), self.span(self.calls[1])
        return [
            say("split.compare", place=self.place(mid), test=self.test(self.root)),
            say("split.rule-out"),
            say("split.recurse"),
            say("split.rest", n=len(left), size=len(self.items)),
        ]

    def tag(self, step: Step) -> str:
        call = step.stack[-1].call
        if step.tag == "compare":
            return "compare.less" if self._sign(call) == "<" else "compare.greater"
        if step.kind == "base":
            return "base.found" if self.span(call) else "base.absent"
        return super().tag(step)

    def terms(self, step: Step) -> dict[str, Any]:
        call = step.stack[-1].call
        terms = {**super().terms(step), "x": self.target, "answer": self._answer_text()}
        if span := self.span(call):
            middle = self.place(self.middle(call))
            terms.update(places=self.places(span), place=middle, test=self.test(call))
        return terms

    def tell(self, step: Step) -> str:
        if step.kind == "call" and not self.span(step.stack[-1].call):
            return ""
        return self.worded(step)

    def step_rows(self, step: Step) -> Sequence[Strip]:
        call = step.stack[-1].call
        strip = self._pointed(call, step.kind != "call" and bool(self.span(call)))
        return [strip._replace(bars=bool(self.items), level=self.solved.options["target"])]
