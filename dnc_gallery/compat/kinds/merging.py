"""A kind for rules that halve a list, and merge the two sorted halves."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from dnc_gallery.compat.kinds.rows import Rows
from dnc_gallery.kinds import merging
from dnc_gallery.kinds.program import Program
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.cells import Tone
from dnc_gallery.parts.merge_diagram import Merge, annotated, split_rows
from dnc_gallery.parts.strips import Strip
from dnc_gallery.record.calls import Call
from dnc_gallery.record.items import Item
from dnc_gallery.scene.picture import Picture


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
    def _found(self) -> merging.Merges:
        return merging.Merges(self.root, self.sorted_by)

    @cached_property
    def merges(self) -> dict[Call, Merge]:
        return self._found.of

    def taken(self, step: Step) -> list[Item]:
        """What has been merged, if this step is the line that added the last of it."""
        if step.moment is None or step.moment.code.tags:
            return self._found.taken(step)
        # A merge without tags is followed by the name of its list, which must be `merged`.
        before, after = step.moment.before.get("merged", []), step.moment.after.get("merged", [])
        return after if len(after) == len(before) + 1 else []

    def waiting(self, step: Step) -> list[list[Item]]:
        """What was left of each half before this step took its item."""
        gone, halves = self.taken(step)[:-1], self.merges[step.stack[-1].call].halves
        return [[item for item in half.merged if item not in gone] for half in halves]

    def rest(self, call: Call) -> list[Item]:
        """What is left of one half when the other is used up."""
        return self._found.rest(call)

    def program(self, source: Path, name: str) -> Program:
        """For C++ with `name(a, lo, hi)` and `merge(a, lo, mid, hi)`.

        The lines that copy the rest of a half have the tags `combine.left` and `combine.right`.
        """

        def place(step: Step) -> str:
            """What marks those lines in a listing that has no tags."""
            return f"{side} tail" if (side := self._side_left_over(step)) else ""

        return merging.merge_program(self._as_run, source, name)._replace(place=place)

    def _side_left_over(self, step: Step) -> str:
        """At the end of a merge that is drawn, the half that was not used up."""
        if step.kind != "combine" or not self.is_small:
            return ""
        merge = self.merges[step.stack[-1].call]
        return merge.tone(merge.merged[-1])

    def fronts(self, step: Step) -> list[Item]:
        return [half[0] for half in self.waiting(step)] if self.taken(step) else []

    def key(self) -> Mapping[Tone, str]:
        return merging.key(self._as_run)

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
        return merging.level_caption(self._as_run, depth, self._note)

    def _note(self, run: object, calls: Sequence[Call]) -> str:
        return self.level_note(calls)

    def working(self) -> list[str]:
        return merging.working(self._as_run, self._found, self._note) if self.is_small else []

    def _annotated(self, depth: int, width: float, height: float) -> Picture:
        notes = [self.level_note([c for c in calls if c.children]) for calls in self.by_depth[:-1]]
        root = self.merges[self.root]
        return annotated(self.say, root, depth, notes, self.total_note(), width, height)

    def split_rows(self) -> Sequence[Strip]:
        return split_rows(self.say, self.merges[self.root])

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
        return {**super().terms(step), **merging.step_fields(self._found, step, self.fronts(step))}

    def tell(self, step: Step) -> str:
        """In the plugin's words if they have the step, and otherwise in the host's."""
        if step.moment and not self.taken(step):
            return ""
        if step.kind == "call" and not step.stack[-1].call.children:
            return ""
        key = "steps.combine" if step.kind == "combine" else f"steps.{self.tag(step)}"
        return self.say(key if self.say.has(key) else f"merging.{key}", **self.terms(step))

    def step_title(self, step: Step) -> str:
        if not self.is_small:
            return ""
        return merging.step_title(self._as_run, step, self.merges[step.call].span)

    def scene(self, step: Step, width: float, height: float) -> Picture | None:
        if not self.root.children:
            return self.given(width, height)
        return self._found.after(step, len(self.taken(step)), self.marked(step), width, height)
