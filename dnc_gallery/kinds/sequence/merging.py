"""A kind for rules that halve a list, and merge the two sorted halves."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from dnc_gallery.kinds.program import Program
from dnc_gallery.kinds.sequence.cells import Tone, item_text, items_text
from dnc_gallery.kinds.sequence.merge_diagram import Merge, MergeDiagram
from dnc_gallery.kinds.sequence.rows import Rows, cpp_type, half_at
from dnc_gallery.kinds.sequence.strips import Link, Part, Strip, at
from dnc_gallery.kinds.step import Step
from dnc_gallery.record.calls import Call, distinct_calls
from dnc_gallery.record.items import Item
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.lettering import wrapped
from dnc_gallery.scene.picture import Picture, label, line, paragraph

NAMES, NOTES = 190, 440


class Merging(Rows):
    """The rule's first argument is its list, and it appends each item to the list `merged`."""

    def sorted_by(self, call: Call) -> Sequence[Item]:
        """The sorted list within a call's result."""
        return list(call.returned)

    def level_note(self, calls: Sequence[Call]) -> str:
        """What stands beside the merges of one depth."""
        return self.amount(sum(call.own_count for call in calls))

    def total_note(self) -> str:
        return self.say("{n:,} in all", n=sum(level.work for level in self.levels))

    def marked(self, step: Step) -> Collection[Item]:
        """The items that decided this step."""
        return self.fronts(step)

    @cached_property
    def merges(self) -> dict[Call, Merge]:
        found: dict[Call, Merge] = {}
        for call in reversed(distinct_calls(self.root)):
            halves = [found[child] for child in call.children]
            found[call] = Merge(next(iter(call.given.values())), self.sorted_by(call), halves)
        return found

    def taken(self, step: Step) -> list[Item]:
        """What has been merged, if this step is the line that added the last of it."""
        if step.moment is None:
            return []
        before, after = (state.get("merged", []) for state in step.moment[2:4])
        return after if len(after) == len(before) + 1 else []

    def waiting(self, step: Step) -> list[list[Item]]:
        """What was left of each half before this step took its item."""
        gone, halves = self.taken(step)[:-1], self.merges[step.stack[-1].call].halves
        return [[item for item in half.merged if item not in gone] for half in halves]

    def rest(self, call: Call) -> list[Item]:
        """What is left of one half when the other is used up."""
        merge = self.merges[call]
        last = merge.tone(merge.merged[-1])
        return list(takewhile(lambda item: merge.tone(item) == last, merge.merged[::-1]))[::-1]

    def program(self, source: Path, name: str) -> Program:
        """For C++ with `name(a, lo, hi)` and `merge(a, lo, mid, hi)`, whose tails have tags."""

        def call(visit: Visit, path: Sequence[int]) -> str:
            span = half_at(self.problem_size, path)
            return f"{name}(a, {span.start}, {span.stop - 1})"

        def tail(step: Step) -> str:
            if step.kind != "combine" or not self.is_small:
                return ""
            merge = self.merges[step.stack[-1].call]
            return f"{merge.tone(merge.merged[-1])} tail"

        def helpers(step: Step) -> list[str]:
            span, left = (half_at(self.problem_size, [*step.path, *more]) for more in ([], [0]))
            text = f"merge(a, {span.start}, {left.stop - 1}, {span.stop - 1})"
            return [text] if step.moment or tail(step) else []

        return Program(source, call, tail, helpers, {"item": cpp_type(self.solved.details)})

    def fronts(self, step: Step) -> list[Item]:
        return [half[0] for half in self.waiting(step)] if self.taken(step) else []

    def key(self) -> Mapping[Tone, str]:
        return {
            "left": self.say("from the left half"),
            "right": self.say("from the right half"),
        }

    @property
    def natural_size(self) -> tuple[float, float]:
        width, height = super().natural_size
        rows = 2 * (self.problem_size - 1).bit_length() + 1
        return width, max(height, 96 * rows * self.is_small)

    def whole(self, width: float, height: float) -> Picture:
        if not self.root.children:
            return self.outline(width, height)
        return self._annotated(0, width, height)

    def level_order(self, deepest: int) -> Sequence[int]:
        return range(deepest, -1, -1)

    def level(self, depth: int, width: float, height: float) -> Picture | None:
        return self._annotated(depth, width, height) if self.root.children else None

    def level_caption(self, depth: int) -> str:
        if not (calls := [call for call in self.by_depth[depth] if call.children]):
            return self.say("Split until each part has one item, and so is sorted.")
        merges = self.say("Depth {depth}: {n:,} {n:merge|merges}", depth=depth, n=len(calls))
        return self.say(", ").join([merges, self.level_note(calls)])

    def working(self) -> list[str]:
        if not self.is_small:
            return []
        say, told = self.say, []
        for calls in self.by_depth[-2::-1]:
            merging = [call for call in calls if call.children]
            parts = " ".join(f"[{items_text(self.merges[call].merged, 16)}]" for call in merging)
            told.append(say("{name}: {subject}", name=parts, subject=self.level_note(merging)))
        return told

    def _annotated(self, depth: int, width: float, height: float) -> Picture:
        """With the merges at this depth and below it done."""
        say, deepest = self.say, self.root.height
        diagram = MergeDiagram(self.merges[self.root], width - NAMES - NOTES, height - 50)
        progress = {
            self.merges[call].span: len(self.merges[call].given) * (own >= depth)
            for own, calls in enumerate(self.by_depth)
            for call in calls
        }
        whole = Picture(NAMES + diagram.width + NOTES, diagram.height + 50)
        whole.put(diagram.picture(progress), NAMES, 0)
        phases = [
            (say("Split"), 0, deepest - 1, "outline"),
            (say("Merge"), deepest + 1, 2 * deepest, "accent-a"),
        ]
        for text, first, last, colour in phases:
            top, bottom = diagram.middle(first - 0.31), diagram.middle(last + 0.31)
            name = label(text, 36)
            whole.add([line([(NAMES - 40, top), (NAMES - 40, bottom)], colour, 4)])
            whole.put(name, NAMES - 62 - name.width, (top + bottom - name.height) / 2)
        is_level = len(self.by_depth[-1]) == len(self.items)  # else some lie higher up
        notes = {deepest: say("base cases") * is_level}
        for own in range(depth, deepest):
            notes[2 * deepest - own] = self.level_note(
                [c for c in self.by_depth[own] if c.children]
            )
        x, lines = NAMES + diagram.width + 30, 1 + (diagram.middle(1) - diagram.middle(0) > 86)
        for row, text in notes.items():
            note = paragraph(_first_words(text, lines), NOTES - 30, 30, "muted")
            whole.put(note, x, diagram.middle(row) - note.height / 2)
        return whole if depth else whole.put(label(self.total_note(), 32), x, diagram.height + 4)

    def split_rows(self) -> Sequence[Strip]:
        say, merge = self.say, self.merges[self.root]
        left, right = merge.halves
        halves = [Part(left.span, "left"), Part(right.span, "right")]
        both = [*left.merged, *right.merged]
        tones = [merge.tone(item) for item in merge.merged]
        moves = [Link(both.index(item), to, tones[to]) for to, item in enumerate(merge.merged)]
        return [
            Strip(merge.given, halves, say("1. split")),
            Strip(both, halves, say("2. sort")),
            Strip(
                merge.merged,
                [Part(at(place), tone) for place, tone in enumerate(tones)],
                say("3. merge"),
                links=moves,
            ),
        ]

    def tell(self, step: Step) -> str:
        say, merge = self.say, self.merges[step.stack[-1].call]
        given, merged = items_text(merge.given), items_text(merge.merged)
        if step.kind == "base":
            if not merge.given:
                return say("An empty list is sorted already.")
            return say("{item} alone is sorted already.", item=given)
        if step.kind == "call":
            return say("Split {items} into halves.", items=given) if merge.halves else ""
        if step.kind == "solve":
            return say("By recursion, it is sorted: {items}.", items=merged)
        if step.kind == "combine":
            rest = items_text(self.rest(step.stack[-1].call))
            return say(
                "One half is used up, so {rest} follows. That gives {items}.",
                rest=rest,
                items=merged,
            )
        if not (taken := self.taken(step)):
            return ""
        left, right = map(item_text, self.fronts(step))
        if merge.tone(taken[-1]) == "left":
            return say(
                "{left} ≤ {right}, so take {left} from the left half.", left=left, right=right
            )
        return say("{left} > {right}, so take {right} from the right half.", left=left, right=right)

    def step_title(self, step: Step) -> str:
        if not self.is_small or not (span := self.merges[step.stack[-1].call].span):
            return ""
        if step.kind in ("line", "combine"):
            return self.say("Merge {places}", places=self.places(span))
        return self.say("Sort {places}", places=self.places(span))

    def scene(self, step: Step, width: float, height: float) -> Picture | None:
        if not self.root.children:
            return self.given(width, height)
        merges, running = self.merges, self.merges[step.stack[-1].call]
        progress = {merges[visit.call].span: 0 for visit in step.stack}
        for visit, made in zip(step.stack, [*step.path, step.begun], strict=True):
            progress |= {merges[child].span: 0 for child in visit.call.children}
            for call in (c for child in visit.call.children[:made] for c in distinct_calls(child)):
                progress[merges[call].span] = len(merges[call].given)
        if step.kind == "line":
            progress[running.span] = len(self.taken(step))
        elif step.kind != "call":
            progress |= {
                merges[c].span: len(merges[c].given) for c in distinct_calls(step.stack[-1].call)
            }
        diagram = MergeDiagram(merges[self.root], width, height)
        return diagram.picture(progress, self.marked(step), running.span)


def _first_words(text: str, lines: int) -> str:
    """Cut between words, since half a number is another number."""
    ems, words = (NOTES - 30) / 30, text.removesuffix(" …").split(" ")
    while len(wrapped(text, ems)) > lines and len(words) > 1:
        words.pop()
        text = " ".join([*words, "…"])
    return text
