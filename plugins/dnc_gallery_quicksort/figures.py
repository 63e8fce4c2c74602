"""The pivot, the pointers and the swaps."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from dnc_gallery import Step
from dnc_gallery.toolkit import Call, Item, Part, Rows, Strip, Tone, at, item_text
from dnc_gallery_quicksort.narration import State, states_of

SIGNS = {"lomuto": ">", "scans": "≥", "gap": "≥"}  # of the items on the right, to the pivot


def pivot_place(call: Call) -> int:
    return int(call.children[0].given["hi"]) + 1


def partitioned(call: Call) -> list[Item]:
    """The whole list as the call's partition left it."""
    return list(call.children[0].given["a"])


def sides(span: range, pivot: int) -> list[Part]:
    return [
        Part(range(span.start, pivot), "left"),
        Part(at(pivot), "key"),
        Part(range(pivot + 1, span.stop), "right"),
    ]


class Figures(Rows):
    def __init__(self, painter: Any) -> None:
        super().__init__(painter)
        self.method = self.solved.options["partition"]
        self.states = cache(lambda call: states_of(call, self.method, self.say.base))

    def key(self) -> Mapping[Tone, str]:
        return {
            "left": self.say("figure.side", sign="≤"),
            "key": self.say("figure.pivot"),
            "right": self.say("figure.side", sign=SIGNS[self.method]),
            "done": self.say("figure.placed"),
        }

    def whole_rows(self) -> Sequence[Strip]:
        """A row for each depth, with all its partitions done."""
        items, rows = list(self.items), [Strip(self.items, name=self.say("figure.given"))]
        for depth, calls in enumerate(self.by_depth[:-1]):
            parts = [Part(range(len(items)), "done")]
            for call in (call for call in calls if call.children):
                span = self.span(call)
                items[span.start : span.stop] = partitioned(call)[span.start : span.stop]
                parts += sides(span, pivot_place(call))
            name, count = self.say("figure.depth", n=depth), sum(c.own_count for c in calls)
            rows.append(Strip(list(items), parts, name, self.amount(count)))
        return [*rows, Strip(items, [Part(range(len(items)), "done")], self.say("figure.sorted"))]

    def level_rows(self, depth: int) -> Sequence[Strip]:
        return self.revealed(self.whole_rows(), depth + 2)

    def split_rows(self) -> Sequence[Strip]:
        root, names = self.root, self.key()
        span, place = self.span(root), pivot_place(root)
        pivot = partitioned(root)[place]
        first = Part(at(self.items.index(pivot)), "key")
        named = [part._replace(name=names[part.tone]) for part in sides(span, place)]
        return [
            Strip(self.items, [first], "1", bars=True, level=pivot),
            Strip(partitioned(root), named, "2"),
            Strip(root.changed.get("a", self.items), sides(span, place), "3"),
        ]

    def argument(self) -> list[str]:
        say, place = self.say, pivot_place(self.root)
        pivot = item_text(partitioned(self.root)[place])
        if self.solved.options["random_pivot"]:
            choice = say("split.random-pivot", pivot=pivot)
        elif self.method == "lomuto":
            choice = say("split.last-pivot", pivot=pivot)
        else:
            choice = say("split.first-pivot", pivot=pivot)
        return [
            choice,
            say("split.partition"),
            say("split.recurse"),
            say("split.combine"),
        ]

    def _state(self, step: Step) -> State | None:
        state: State | None = self.states(step.stack[-1].call).get(id(step.moment))
        return state

    def tag(self, step: Step) -> str:
        if step.moment and (state := self._state(step)):
            return state.event.name
        if step.kind == "base" and not self.span(step.stack[-1].call):
            return "base.empty"
        return super().tag(step)

    def terms(self, step: Step) -> dict[str, Any]:
        terms = {**super().terms(step), "places": self.places(self.span(step.stack[-1].call))}
        if state := self._state(step):
            terms.update(state.event.fields)
        return terms

    def tell(self, step: Step) -> str:
        call = step.stack[-1].call
        if step.moment and not self._state(step):
            return ""
        if step.kind == "call" and not call.children:
            return ""
        if self.tag(step) in ("combine", "base.empty") and call is not self.root:
            return ""
        return self.worded(step)

    def step_title(self, step: Step) -> str:
        if not self.is_small or not (span := self.span(step.stack[-1].call)):
            return ""
        if step.moment:
            return self.say("heading.partition", places=self.places(span))
        return self.say("heading.sort", places=self.places(span))

    def step_rows(self, step: Step) -> Sequence[Strip]:
        call = step.stack[-1].call
        span, has_ended = self.span(call), step.kind not in ("call", "line")
        items = call.changed.get("a", call.given["a"]) if has_ended else call.given["a"]
        parts = [
            Part(range(len(items)), "out"),
            Part(range(max(0, span.start)), "done"),
            *(Part(at(pivot_place(visit.call)), "done") for visit in step.stack[:-1]),
            Part(span, "done" if has_ended else "plain"),
        ]
        strip = Strip(items, parts, numbered=True, bars=True)
        if not (state := self._state(step)):
            return [strip]
        names, unnamed = self.key(), dict(self.key())
        for tone, run in groupby(span, state.tones.get):
            places = list(run)
            if tone:  # of several runs of one side, only the first is named
                parts.append(Part(range(places[0], places[-1] + 1), tone, unnamed.pop(tone, "")))
        strip = strip._replace(
            items=state.items,
            pointers=state.pointers,
            marked=state.event.marked,
            level=state.pivot,
            move=state.event.move,
            is_swap=state.event.is_swap,
        )
        if None not in state.items:
            return [strip]
        return [strip, Strip([state.pivot], [Part(at(0), "key", names["key"])], start=span.start)]
