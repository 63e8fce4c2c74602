"""A list that is split down to single items and merged up again, with a line after each item."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from dnc_gallery.parts.cells import INKS, LARGEST_TEXT, Cells, Tone, widest_text
from dnc_gallery.record.items import Item
from dnc_gallery.scene.marks import Box, Mark
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import Picture, line, rectangle

PITCH, ROW, MOST_LINES = 126, 128, 24


class Merge(NamedTuple):
    """One call: its items before and after, and its two halves, unless it is a base case."""

    given: Sequence[Item]
    merged: Sequence[Item]
    halves: Sequence[Merge] = ()

    @property
    def span(self) -> range:
        start = self.given[0].origin if self.given else 0
        return range(start, start + len(self.given))

    @property
    def height(self) -> int:
        return max((half.height + 1 for half in self.halves), default=0)

    def tone(self, item: Item) -> Tone:
        """By the half that it came from."""
        if not self.halves:
            return "plain"
        return "left" if item.origin in self.halves[0].span else "right"


class MergeDiagram:
    """Row d has the calls at depth d, and the same row from the bottom has their results."""

    def __init__(self, root: Merge, width: float, height: float) -> None:
        self.root, self.rows = root, 2 * root.height + 1
        wanted = max(PITCH, (widest_text(root.given) * LARGEST_TEXT + 16) / 0.8)
        self._pitch = min(wanted, width / max(1, len(root.given)))
        self._down = min(ROW, height / (self.rows - 0.38))
        self._cells = Cells(root.given, self._pitch * 0.8, self._down * 0.62)
        self.width, self.height = self._pitch * len(root.given), self._down * (self.rows - 0.38)

    def middle(self, row: float) -> float:
        return self._down * (row + 0.31)

    def picture(
        self,
        progress: Mapping[range, int] | None = None,
        marked: Collection[Item] = (),
        running: range | None = None,
    ) -> Picture:
        """`progress` has the calls that have begun, and how many items each has merged.

        `marked` items are ringed in the halves of the call that is `running`.
        """
        marks: list[Mark] = []
        pending = [(self.root, 0)]
        while pending:
            merge, depth = pending.pop()
            done = len(merge.given) if progress is None else progress.get(merge.span)
            if done is not None:
                begun = [h for h in merge.halves if progress is None or h.span in progress]
                marks += self._split(merge, depth, begun) + self._merged(merge, depth, done)
                pending += [(half, depth + 1) for half in merge.halves]
        picture = Picture(self.width, self.height, marks)
        given = Handle("items", [item.value for item in self.root.given])
        picture.with_handle(given, self._box(self.root, 0))
        return picture.add(self._rings(self.root, 0, marked, running))

    def _box(self, merge: Merge, row: int) -> Box:
        width = self._cells.width * len(merge.given)
        centre = (merge.span.start + len(merge.given) / 2) * self._pitch
        return Box(centre - width / 2, row * self._down, width, self._down * 0.62)

    def _split(self, merge: Merge, depth: int, begun: Sequence[Merge]) -> list[Mark]:
        box = self._box(merge, depth)
        marks = self._cells.marks(merge.given, ["plain"] * len(merge.given), box)
        for half in begun:
            centre = half.span.start - merge.span.start + (len(half.given) - 1) / 2
            below = self._box(half, depth + 1)
            ends = (self._cells.box(box, centre).centre[0], box.bottom), (below.centre[0], below.y)
            marks.append(line(ends, "outline", 2))
        return marks

    def _merged(self, merge: Merge, depth: int, done: int) -> list[Mark]:
        if not (row := self.rows - 1 - depth) > depth or not done:
            return []
        box, items = self._box(merge, row), merge.merged[:done]
        tones = [merge.tone(item) for item in items]
        marks = self._cells.marks(items, tones, box)
        if not merge.halves:  # it stopped above the lowest row, and waits for its merge
            x, top = box.centre[0], self._box(merge, depth).bottom
            return [line([(x, top), (x, box.y)], "outline", 2), *marks]
        for place, item in enumerate(items if len(self.root.given) <= MOST_LINES else ()):
            above = self._source(merge, row, item)
            ends = (above.centre[0], above.bottom), (self._cells.box(box, place).centre[0], box.y)
            marks.append(line(ends, INKS[tones[place]], 2.5))
        return marks

    def _source(self, merge: Merge, row: int, item: Any) -> Box:
        half = next(half for half in merge.halves if item.origin in half.span)
        return self._cells.box(self._box(half, row - 1), half.merged.index(item))

    def _rings(
        self, merge: Merge, depth: int, marked: Collection[Item], running: range | None
    ) -> list[Mark]:
        if merge.span != running:
            inner = (self._rings(half, depth + 1, marked, running) for half in merge.halves)
            return [mark for marks in inner for mark in marks]
        boxes = [self._source(merge, self.rows - 1 - depth, item) for item in marked]
        if not marked and merge.given:  # the call itself, as it was given
            boxes = [self._box(merge, depth)]
        weight = min(7, self._cells.width / 4)
        return [rectangle(box, None, "depth1", weight) for box in boxes]
