"""A kind whose figures are lists one under another. A plugin says which, and names their parts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from dnc_gallery.compat.kinds.illustrated import Illustrated
from dnc_gallery.kinds.lists import item_lines, room_for
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.strips import Strip, revealed, small_strip, strips
from dnc_gallery.record.calls import Call
from dnc_gallery.record.items import told_apart
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.view import Line


class Rows(Illustrated):
    """The `details` of its Solution are the items that were given."""

    def whole_rows(self) -> Sequence[Strip]:
        return self.outline_rows()

    def outline_rows(self) -> Sequence[Strip]:
        """By default the list as it was given, and the answer, if that is a list too."""
        given, answer = Strip(self.items, name=self.say("figures.list.given")), self.solved.answer
        sorted_rows = (
            [Strip(answer, name=self.say("figures.list.sorted"))]
            if isinstance(answer, list)
            else []
        )
        return [given, *sorted_rows]

    def split_rows(self) -> Sequence[Strip]:
        raise NotImplementedError

    def level_rows(self, depth: int) -> Sequence[Strip]:
        return ()

    def step_rows(self, step: Step) -> Sequence[Strip]:
        return ()

    @cached_property
    def items(self) -> Sequence[Any]:
        """Those that were given, with equal ones told apart."""
        return told_apart(self.solved.details) if self.is_small else self.solved.details

    @property
    def natural_size(self) -> tuple[float, float]:
        """Wider, where a short list has wide items."""
        return room_for(self.items)

    def span(self, call: Call) -> range:
        """The places from its `lo` to its `hi`."""
        return range(call.given["lo"], call.given["hi"] + 1)

    def place(self, index: int) -> str:
        return f"a[{index + self.say.base}]"

    def places(self, span: range) -> str:
        if len(span) == 1:
            return self.place(span.start)
        return f"a[{span.start + self.say.base}..{span.stop - 1 + self.say.base}]"

    def _span_text(self, span: range) -> str:
        """As the sentences count."""
        base = self.say.base
        return (
            f"{span.start + base}..{span.stop - 1 + base}"
            if span
            else self.say("figures.list.empty")
        )

    def revealed(self, rows: Sequence[Strip], count: int) -> list[Strip]:
        """The first rows, with room kept for the others, so that nothing moves."""
        return revealed(rows, count)

    def small(self, strip: Strip) -> Picture:
        """For a node of a tree."""
        return small_strip(self.say, strip)

    def given(self, width: float, height: float) -> Picture:
        return strips(self.say, [Strip(self.items, numbered=True)], width, height)

    def problem_lines(self) -> Iterable[Line]:
        return item_lines(self.solved.details)

    def whole(self, width: float, height: float) -> Picture:
        return strips(self.say, self.whole_rows(), width, height)

    def outline(self, width: float, height: float) -> Picture:
        return strips(self.say, self.outline_rows(), width, height)

    def split(self, width: float, height: float) -> Picture:
        return strips(self.say, self.split_rows(), width, height)

    def level(self, depth: int, width: float, height: float) -> Picture | None:
        rows = self.level_rows(depth)
        return strips(self.say, rows, width, height) if rows else None

    def scene(self, step: Step, width: float, height: float) -> Picture | None:
        rows = self.step_rows(step)
        return strips(self.say, rows, width, height) if rows else None
