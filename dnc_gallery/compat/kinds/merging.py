"""A kind for rules that halve a list, and merge the two sorted halves."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any

from dnc_gallery.compat.kinds.rows import Rows, cpp_type, half_at
from dnc_gallery.compat.merging import tail_text, taken_by_name
from dnc_gallery.kinds.program import Program
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.cells import Tone, item_text, items_text
from dnc_gallery.parts.merge_diagram import Merge, MergeDiagram
from dnc_gallery.parts.strips import Link, Part, Strip, at
from dnc_gallery.record.calls import Call, Moment, distinct_calls
from dnc_gallery.record.items import Item
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.lettering import wrapped
from dnc_gallery.scene.picture import Picture, label, line, paragraph

NAMES, NOTES = 190, 440
TAKES = "take-left", "take-right"


class Merging(Rows):
    """The rule's first argument is its list.

    The two lines of its merge that take an item have the tags `take-left` and `take-right`.
    """

    def sorted_by(self, call: Call) -> Sequence[Item]:
        """The sorted list within a call's result."""
        return list(call.returned)

    def level_note(self, calls: Sequence[Call]) -> str:
        """What stands beside the merges of one depth."""
        return self.amount(sum(call.own_count for call in calls))

    def total_note(self) -> str:
        return self.say("merging.figure.total", n=sum(level.work for level in self.levels))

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

    @cached_property
    def _taken_so_far(self) -> dict[int, int]:
        """By the id of each moment that takes an item, how many its merge has then taken."""
        counts = {}
        for call in self.merges:
            moments = (entry for entry in call.timeline or () if isinstance(entry, Moment))
            takes = (moment for moment in moments if moment.place.tag in TAKES)
            counts.update({id(moment): count for count, moment in enumerate(takes, 1)})
        return counts

    def taken(self, step: Step) -> list[Item]:
        """What has been merged, if this step is the line that added the last of it."""
        if step.moment is None:
            return []
        if not step.moment.code.tags:
            return taken_by_name(step.moment)
        count = self._taken_so_far.get(id(step.moment), 0)
        return list(self.merges[step.stack[-1].call].merged[:count])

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
        """For C++ with `name(a, lo, hi)` and `merge(a, lo, mid, hi)`.

        The lines that copy the rest of a half have the tags `combine.left` and `combine.right`.
        """

        def call(visit: Visit, path: Sequence[int]) -> str:
            span = half_at(self.problem_size, path)
            return f"{name}(a, {span.start}, {span.stop - 1})"

        def helpers(step: Step) -> list[str]:
            span, left = (half_at(self.problem_size, [*step.path, *more]) for more in ([], [0]))
            text = f"merge(a, {span.start}, {left.stop - 1}, {span.stop - 1})"
            return [text] if step.moment or self._side_left_over(step) else []

        return Program(
            source,
            call,
            lambda step: tail_text(self._side_left_over(step)),
            helpers,
            {"item": cpp_type(self.solved.details)},
        )

    def _side_left_over(self, step: Step) -> str:
        """At the end of a merge that is drawn, the half that was not used up."""
        if step.kind != "combine" or not self.is_small:
            return ""
        merge = self.merges[step.stack[-1].call]
        return merge.tone(merge.merged[-1])

    def fronts(self, step: Step) -> list[Item]:
        return [half[0] for half in self.waiting(step)] if self.taken(step) else []

    def key(self) -> Mapping[Tone, str]:
        return {
            "left": self.say("merging.figure.from-left"),
            "right": self.say("merging.figure.from-right"),
        }

    @property
    def natural_size(self) -> tuple[float, float]:
        width, height = super().natural_size
        rows = 2 * (self.problem_size - 1).bit_length() + 1
        return width, max(height, 96 * rows) if self.is_small else height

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
            return self.say("merging.levels.deepest")
        merges = self.say("merging.levels.merges", depth=depth, n=len(calls))
        return self.say("common.comma").join([merges, self.level_note(calls)])

    def working(self) -> list[str]:
        if not self.is_small:
            return []
        say, told = self.say, []
        for calls in self.by_depth[-2::-1]:
            merging = [call for call in calls if call.children]
            parts = " ".join(f"[{items_text(self.merges[call].merged, 16)}]" for call in merging)
            told.append(say("common.named", name=parts, subject=self.level_note(merging)))
        return told

    def _annotated(self, depth: int, width: float, height: float) -> Picture:
        """With the merges at this depth and below it done."""
        say, deepest = self.say, self.root.height
        diagram = MergeDiagram(self.merges[self.root], width - NAMES - NOTES, height - 50)
        progress = {
            self.merges[call].span: len(self.merges[call].given) if own >= depth else 0
            for own, calls in enumerate(self.by_depth)
            for call in calls
        }
        whole = Picture(NAMES + diagram.width + NOTES, diagram.height + 50)
        whole.put(diagram.picture(progress), NAMES, 0)
        phases = [
            (say("merging.figure.split"), 0, deepest - 1, "outline"),
            (say("merging.figure.merge"), deepest + 1, 2 * deepest, "accent-a"),
        ]
        for text, first, last, colour in phases:
            top, bottom = diagram.middle(first - 0.31), diagram.middle(last + 0.31)
            name = label(text, 36)
            whole.add([line([(NAMES - 40, top), (NAMES - 40, bottom)], colour, 4)])
            whole.put(name, NAMES - 62 - name.width, (top + bottom - name.height) / 2)
        is_level = len(self.by_depth[-1]) == len(self.items)  # else some lie higher up
        notes = {deepest: say("merging.figure.base-cases") if is_level else ""}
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
            Strip(merge.given, halves, say("merging.split.split")),
            Strip(both, halves, say("merging.split.sort")),
            Strip(
                merge.merged,
                [Part(at(place), tone) for place, tone in enumerate(tones)],
                say("merging.split.merge"),
                links=moves,
            ),
        ]

    def tag(self, step: Step) -> str:
        if side := self._side_left_over(step):
            return f"combine.{side}"
        if taken := self.taken(step):
            return f"take-{self.merges[step.stack[-1].call].tone(taken[-1])}"
        if step.kind == "base" and self.is_small and not self.merges[step.stack[-1].call].given:
            return "base.empty"
        return super().tag(step)

    def terms(self, step: Step) -> dict[str, Any]:
        """With the call's `items`, the front items `left` and `right`, and the `rest` of a half."""
        call, terms = step.stack[-1].call, super().terms(step)
        merge = self.merges[call]
        if step.kind == "base":
            terms["item"] = items_text(merge.given)
        elif step.kind == "call":
            terms["items"] = items_text(merge.given)
        elif step.kind in ("combine", "solve"):
            terms["items"], terms["rest"] = items_text(merge.merged), items_text(self.rest(call))
        elif fronts := self.fronts(step):
            terms["left"], terms["right"] = map(item_text, fronts)
        return terms

    def tell(self, step: Step) -> str:
        """In the plugin's words if they have the step, and otherwise in the host's."""
        if step.moment and not self.taken(step):
            return ""
        if step.kind == "call" and not step.stack[-1].call.children:
            return ""
        key = "steps.combine" if step.kind == "combine" else f"steps.{self.tag(step)}"
        return self.say(key if self.say.has(key) else f"merging.{key}", **self.terms(step))

    def step_title(self, step: Step) -> str:
        if not self.is_small or not (span := self.merges[step.stack[-1].call].span):
            return ""
        if step.kind in ("line", "combine"):
            return self.say("merging.heading.merge", places=self.places(span))
        return self.say("merging.heading.sort", places=self.places(span))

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
