"""A list that is split down to single items and merged up again, with a line after each item."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from dnc_gallery.parts.cells import INKS, LARGEST_TEXT, Cells, Tone, widest_text
from dnc_gallery.parts.strips import Link, Part, Strip, at
from dnc_gallery.record.items import Item
from dnc_gallery.scene.lettering import wrapped
from dnc_gallery.scene.marks import Box, Mark
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import Picture, label, line, paragraph, rectangle, ring
from dnc_gallery.scene.words import Words

PITCH, ROW, MOST_LINES = 126, 128, 24
NAMES, NOTES = 190, 440  # the widths of what stands to the left, and to the right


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
        """The tone of the half that an item came from."""
        if not self.halves:
            return "plain"
        return "left" if item.origin in self.halves[0].span else "right"


class MergeDiagram:
    """A merge sort's diagram.

    Row d has the calls at depth d, and the same row from the bottom has their results.
    """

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
        """Draw it. `progress` has the calls that have begun, and how many items each has merged.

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

    def ring_round(self, merge: Merge, depth: int) -> Mark:
        return ring(self._box(merge, depth).inset(-4))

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
        in_order = sorted(marked, key=lambda item: item.origin)  # a set's order varies
        boxes = [self._source(merge, self.rows - 1 - depth, item) for item in in_order]
        if not marked and merge.given:  # the call itself, as it was given
            boxes = [self._box(merge, depth)]
        weight = min(7, self._cells.width / 4)
        return [rectangle(box, None, "depth1", weight) for box in boxes]


def annotated(
    say: Words,
    root: Merge,
    depth: int,
    notes: Sequence[str],
    total: str,
    width: float,
    height: float,
    ringed: Merge | None = None,
) -> Picture:
    """The diagram with the merges at `depth` and below it done, and a note beside each depth."""
    deepest = root.height
    diagram = MergeDiagram(root, width - NAMES - NOTES, height - 50)
    levels = [[root]]
    while halves := [half for merge in levels[-1] for half in merge.halves]:
        levels.append(halves)
    progress = {
        merge.span: len(merge.given) if own >= depth else 0
        for own, level in enumerate(levels)
        for merge in level
    }
    whole = Picture(NAMES + diagram.width + NOTES, diagram.height + 50)
    rings = [diagram.ring_round(ringed, depth)] if ringed else []
    whole.put(diagram.picture(progress).add(rings), NAMES, 0)
    phases = [
        (say("merging.figure.split"), 0, deepest - 1, "outline"),
        (say("merging.figure.merge"), deepest + 1, 2 * deepest, "accent-a"),
    ]
    for text, first, last, colour in phases:
        top, bottom = diagram.middle(first - 0.31), diagram.middle(last + 0.31)
        name = label(text, 36)
        whole.add([line([(NAMES - 40, top), (NAMES - 40, bottom)], colour, 4)])
        whole.put(name, NAMES - 62 - name.width, (top + bottom - name.height) / 2)
    is_level = len(levels[-1]) == len(root.given)  # else some base cases lie higher up
    by_row = {deepest: say("merging.figure.base-cases") if is_level else ""}
    by_row |= {2 * deepest - own: notes[own] for own in range(depth, deepest)}
    x, lines = NAMES + diagram.width + 30, 2 if diagram.middle(1) - diagram.middle(0) > 86 else 1
    for row, text in by_row.items():
        note = paragraph(_first_words(text, lines), NOTES - 30, 30, "muted")
        whole.put(note, x, diagram.middle(row) - note.height / 2)
    return whole if depth else whole.put(label(total, 32), x, diagram.height + 4)


def _first_words(text: str, lines: int) -> str:
    """As much of a note as fits. It is cut between words, since half a number is another."""
    ems, words = (NOTES - 30) / 30, text.removesuffix(" …").split(" ")
    while len(wrapped(text, ems)) > lines and len(words) > 1:
        words.pop()
        text = " ".join([*words, "…"])
    return text


def split_rows(say: Words, merge: Merge) -> list[Strip]:
    """One call in three rows: its halves, the halves sorted, and where the merge puts each item."""
    left, right = merge.halves
    halves = [Part(left.span, "left"), Part(right.span, "right")]
    both = [*left.merged, *right.merged]
    tones = [merge.tone(item) for item in merge.merged]
    moves = [Link(both.index(item), to, tones[to]) for to, item in enumerate(merge.merged)]
    merged = [Part(at(place), tone) for place, tone in enumerate(tones)]
    return [
        Strip(merge.given, halves, say("merging.split.split")),
        Strip(both, halves, say("merging.split.sort")),
        Strip(merge.merged, merged, say("merging.split.merge"), links=moves),
    ]
