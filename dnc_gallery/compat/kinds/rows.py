"""A kind whose figures are lists one under another. A plugin says which, and names their parts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from dnc_gallery.compat.kinds.illustrated import HEIGHT, WIDTH, Illustrated, item_lines
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.cells import widest_text
from dnc_gallery.parts.strips import Strip, strips
from dnc_gallery.record.calls import Call
from dnc_gallery.record.items import told_apart
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.view import Line

MOST_WIDENED, MARGINS = 40, 640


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
        if len(self.items) > MOST_WIDENED:
            return WIDTH, HEIGHT
        needed = len(self.items) * (widest_text(self.items) * 26 + 16) / 0.8 + MARGINS
        return max(WIDTH, min(2 * WIDTH, needed)), HEIGHT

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
        return [strip._replace(hidden=number >= count) for number, strip in enumerate(rows)]

    def small(self, strip: Strip) -> Picture:
        """For a node of a tree."""
        cell = max(56, widest_text(strip.items) * 30 + 16)
        return strips(self.say, [strip], cell * max(1, len(strip.items)), 54)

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


def half_at(size: int, path: Sequence[int]) -> range:
    """The places of the call that a path leads to, where a left half has the odd item."""
    span = range(size)
    for is_right in path:
        middle = (len(span) + 1) // 2
        span = span[middle:] if is_right else span[:middle]
    return span


def cpp_type(items: Sequence[Any]) -> str:
    types = set(map(type, items))
    return "string" if str in types else "double" if float in types else "long long"
