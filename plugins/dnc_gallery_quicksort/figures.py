"""The pivot, the pointers and the swaps."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from dnc_gallery import Step
from dnc_gallery.toolkit import Call, Counting, Item, Part, Rows, Strip, Tone, at, item_text
from dnc_gallery_quicksort.narration import State, states_of

SIGNS = {"lomuto": ">", "scans": "≥", "gap": "≥"}  # of the items on the right, to the pivot


class Words(Counting):
    def outcome(self) -> str:
        return self.say("Sorted {n:,} {n:item|items}", n=self.size)

    def problem(self) -> list[str]:
        return [
            self.say("Put these items in ascending order."),
            self.say("Move them within the list, and use no second list."),
        ]

    def base_case(self) -> list[str]:
        return [
            self.say("A span of one item, or of none, is sorted already."),
            self.say("Two items are sorted by one partition."),
        ]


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
        self.states = cache(lambda call: states_of(self.say, call, self.method))

    def key(self) -> Mapping[Tone, str]:
        return {
            "left": self.say("{sign} pivot", sign="≤"),
            "key": self.say("pivot"),
            "right": self.say("{sign} pivot", sign=SIGNS[self.method]),
            "done": self.say("in its final place"),
        }

    def whole_rows(self) -> Sequence[Strip]:
        """A row for each depth, with all its partitions done."""
        items, rows = list(self.items), [Strip(self.items, name=self.say("given"))]
        for depth, calls in enumerate(self.by_depth[:-1]):
            parts = [Part(range(len(items)), "done")]
            for call in (call for call in calls if call.children):
                span = self.span(call)
                items[span.start : span.stop] = partitioned(call)[span.start : span.stop]
                parts += sides(span, pivot_place(call))
            name, count = self.say("depth {n}", n=depth), sum(c.own_count for c in calls)
            rows.append(Strip(list(items), parts, name, self.amount(count)))
        return [*rows, Strip(items, [Part(range(len(items)), "done")], self.say("sorted"))]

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
            choice = say("Take an item at random as the pivot: {pivot}.", pivot=pivot)
        elif self.method == "lomuto":
            choice = say("Take the last item as the pivot: {pivot}.", pivot=pivot)
        else:
            choice = say("Take the first item as the pivot: {pivot}.", pivot=pivot)
        return [
            choice,
            say(
                "Partition: smaller items go left, and larger ones right. The pivot ends in its "
                "final place."
            ),
            say("Sort each side in the same way."),
            say("Nothing is left to combine."),
        ]

    def _state(self, step: Step) -> State | None:
        state: State | None = self.states(step.stack[-1].call).get(id(step.moment))
        return state

    def tell(self, step: Step) -> str:
        say, call = self.say, step.stack[-1].call
        span = self.span(call)
        if step.moment:
            return state.sentence if (state := self._state(step)) else ""
        if step.kind == "base" and len(span) == 1:
            return say("{place} is alone, so it is in its place.", place=self.places(span))
        if step.kind == "solve":
            return say("By recursion, {places} is sorted.", places=self.places(span))
        if step.kind == "combine" and call is self.root:
            return say("Now {places} is sorted.", places=self.places(span))
        if step.kind == "call" and call.children:
            return say("Sort {places}.", places=self.places(span))
        return say("An empty list is sorted already.") * (step.kind == "base" and call is self.root)

    def step_title(self, step: Step) -> str:
        if not self.is_small or not (span := self.span(step.stack[-1].call)):
            return ""
        if step.moment:
            return self.say("Partition {places}", places=self.places(span))
        return self.say("Sort {places}", places=self.places(span))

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
        lifted = [Strip([state.pivot], [Part(at(0), "key", names["key"])], start=span.start)]
        strip = strip._replace(
            items=state.items,
            pointers=state.pointers,
            marked=state.marked,
            level=state.pivot,
            move=state.move,
            is_swap=state.is_swap,
        )
        return [strip, *lifted * (None in state.items)]
