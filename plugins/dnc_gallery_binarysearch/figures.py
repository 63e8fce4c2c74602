"""The span that shrinks round the target."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from dnc_gallery import Picture, Step, picture
from dnc_gallery.toolkit import Call, Counting, Part, Rows, Strip, Tone, at, item_text, strips
from dnc_gallery_binarysearch.decisions import decision_rows

WITH_DECISIONS = 15  # items, up to which the decision tree fits under the search


class Words(Counting):
    @property
    def target(self) -> str:
        return item_text(self.solved.options["target"])

    def outcome(self) -> str:
        if (index := self.solved.answer) is None:
            return self.say("{x} is not in the list", x=self.target)
        return self.say("{x} is at index {index}", x=self.target, index=index + self.say.base)

    def problem(self) -> list[str]:
        return [
            self.say(
                "This list is sorted. Find x = {x} in it, or show that it is not there.",
                x=self.target,
            ),
            self.say("Use as few comparisons as you can."),
        ]

    def base_case(self) -> list[str]:
        return [
            self.say("An empty span does not hold x."),
            self.say("If the middle item is x, the search is over."),
        ]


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

    def test(self, call: Call) -> str:
        """The comparison that a call made, as it came out."""
        mid = self.middle(call)
        sign = "=" if not call.children else "<" if call.children[0].given["hi"] < mid else ">"
        return f"{self.target} {sign} {item_text(self.items[mid])}"

    def key(self) -> Mapping[Tone, str]:
        return {"left": self.say("the span"), "key": self.say("its middle item")}

    def _strip(self, call: Call, probed: bool = True) -> Strip:
        parts = [Part(range(len(self.items)), "out"), Part(self.span(call), "left")]
        if not self.span(call):
            return Strip(self.items, parts, note=self.say("nothing is left"))
        middle = [Part(at(self.middle(call)), "key")] * probed
        return Strip(self.items, [*parts, *middle], note=self.test(call))

    def whole_rows(self) -> Sequence[Strip]:
        *rows, last = map(self._strip, self.calls)
        rows.append(last._replace(numbered=True))
        if 1 < len(self.items) <= WITH_DECISIONS:
            top, *lower = decision_rows(self.items, self.solved.options["target"])
            rows += [top._replace(note=self.say("decision tree")), *lower]
        return rows

    def outline_rows(self) -> Sequence[Strip]:
        """A row for each span. Its calls are few, however long the list."""
        everything, index = Part(range(len(self.items)), "out"), self.solved.answer
        rows = [
            Strip(self.items, [everything, Part(span, "left")], note=self.places(span))
            for span in filter(None, map(self.span, self.calls))
        ]
        found = [] if index is None else [Part(at(index), "key")]
        note = self.say("not found") if index is None else self.place(index)
        return [*rows, Strip(self.items, [everything, *found], note=note)]

    def _answer_text(self) -> str:
        index = self.solved.answer
        return self.say("not found") if index is None else str(index + self.say.base)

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
            say(
                "Compare x with the middle item, {place}: {test}.",
                place=self.place(mid),
                test=self.test(self.root),
            ),
            say("The list is sorted, so x cannot be in the other half."),
            say("Search what is left in the same way."),
            say("One comparison leaves {n} of {size} items.", n=len(left), size=len(self.items)),
        ]

    def tell(self, step: Step) -> str:
        say, call = self.say, step.stack[-1].call
        if not (span := self.span(call)):
            return say("Nothing is left, so {x} is not in the list.", x=self.target) * (
                step.kind == "base"
            )
        if step.kind == "call":
            return say("Look for {x} in {places}.", x=self.target, places=self.places(span))
        if step.kind == "solve":
            return say("By recursion, the answer is: {answer}.", answer=self._answer_text())
        if step.kind == "base":
            return say(
                "{test}: it is found at {place}.",
                test=self.test(call),
                place=self.place(self.middle(call)),
            )
        if not (step.moment and call.children and step.moment is self._last_test(call)):
            return ""
        if call.children[0].given["hi"] < self.middle(call):
            return say("{test}, so only the left half can hold it.", test=self.test(call))
        return say("{test}, so only the right half can hold it.", test=self.test(call))

    def _last_test(self, call: Call) -> object:
        timeline = call.timeline or ()
        return timeline[timeline.index(call.children[0]) - 1]

    def step_rows(self, step: Step) -> Sequence[Strip]:
        call = step.stack[-1].call
        strip = self._pointed(call, step.kind != "call" and bool(self.span(call)))
        return [strip._replace(bars=bool(self.items), level=self.solved.options["target"])]
