"""Trees of pictures. A `Layout` packs a whole tree, and `tiered` sets out a sample of one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from dnc_gallery.scene.marks import Box, Point
from dnc_gallery.scene.picture import Picture, boxed, line
from dnc_gallery.scene.view import Figure

Key = TypeVar("Key")
WIDEST_TIER, TIER_NOTES, TIER_GAP = 1440, 330, 62
SLOTS, MORE_SLOTS = 16, 4  # in a tier, and how many of those go to the note that there are more


@dataclass(eq=False)
class Branch(Generic[Key]):
    """A node of a tree. Its `key` is for the caller to know it by, and is never looked into."""

    picture: Picture
    key: Key | None = None
    children: list[Branch[Key]] = field(default_factory=list)

    def walk(self) -> Iterator[Branch[Key]]:
        pending = [self]
        while pending:
            yield (branch := pending.pop())
            pending += reversed(branch.children)


Outline = list[tuple[float, float]]  # how far a subtree reaches left and right, at each depth


class Layout(Generic[Key]):
    """A tree set out so that no two nodes touch, and each stands over its children.

    Many are made only to see whether they fit, so the boxes wait until they are asked for.
    """

    def __init__(self, root: Branch[Key], across: float, down: float) -> None:
        self.root, self._across = root, across
        self._offsets: dict[Branch[Key], float] = {}
        outline = self._outline(root)
        self._left = min(start for start, _ in outline)
        self.width = max(end for _, end in outline) - self._left
        self.rows: list[Box] = []
        self._depths: list[list[Branch[Key]]] = []
        row, top = [root], 0.0
        while row:
            height = max(branch.picture.height for branch in row)
            self.rows.append(Box(0, top, self.width, height))
            self._depths.append(row)
            row = [child for branch in row for child in branch.children]
            top += height + down
        self.height = top - down

    @cached_property
    def boxes(self) -> dict[Branch[Key], Box]:
        boxes, centres = {}, {self.root: -self._left}
        for row, branches in zip(self.rows, self._depths, strict=True):
            for branch in branches:
                centre, picture = centres[branch], branch.picture
                boxes[branch] = Box(
                    centre - picture.width / 2, row.y, picture.width, picture.height
                )
                centres |= {child: centre + self._offsets[child] for child in branch.children}
        return boxes

    def _outline(self, branch: Branch[Key]) -> Outline:
        """Place a branch's children, each as near to those before it as their outlines allow."""
        half = branch.picture.width / 2
        if not branch.children:
            return [(-half, half)]
        below: Outline = []
        places = []
        for child in branch.children:
            own = self._outline(child)
            gaps = (end - start for (_, end), (start, _) in zip(below, own, strict=False))
            places.append(x := max(gaps, default=-self._across) + self._across)
            for depth, (start, end) in enumerate(own):
                if depth < len(below):
                    below[depth] = below[depth][0], end + x
                else:
                    below.append((start + x, end + x))
        middle = (places[0] + places[-1]) / 2
        self._offsets |= {c: x - middle for c, x in zip(branch.children, places, strict=True)}
        return [(-half, half), *((start - middle, end - middle) for start, end in below)]

    def picture(
        self, shown: Callable[[Branch[Key]], Picture | None] = lambda b: b.picture
    ) -> Picture:
        """The tree, drawn. `shown` may give a branch another picture of its size, or none."""
        whole, pictures = Picture(self.width, self.height), {b: shown(b) for b in self.boxes}
        for branch, box in self.boxes.items():
            # A short picture's lines start below its tall neighbours, so that they cross none.
            foot = box.centre[0], next(row.bottom for row in self.rows if row.y == box.y)
            for child in filter(pictures.get, branch.children):
                top = self.boxes[child].centre[0], self.boxes[child].y
                whole.add([line([(foot[0], box.bottom), foot, top], "outline", 2)])
        for branch, box in self.boxes.items():
            if picture := pictures[branch]:
                whole.put(picture, box.x, box.y)
        return whole


class Tier(NamedTuple):
    """The nodes shown at one depth, each with its parent's place in the tier above."""

    nodes: Sequence[tuple[Figure, int]]
    note: Picture  # stands to the right
    more: Picture | None = None  # stands for the nodes that are left out of this tier
    skipped: Picture | None = None  # stands for the depths that are left out above it


def tiered(tiers: Sequence[Tier]) -> Picture:
    """A row for each tier, whose nodes are drawn to fill equal slots."""
    width = WIDEST_TIER
    if not any(tier.more for tier in tiers):
        width = min(width, max(420, 210 * max(len(tier.nodes) for tier in tiers)))
    whole, y = Picture(width + TIER_NOTES, 0), 0.0
    feet: list[Point] = []
    for depth, (nodes, note, more, skipped) in enumerate(tiers):
        slot = width / (SLOTS if more else len(nodes))
        tall = min(slot * 0.84, (230 if len(tiers) < 4 else 190) * 0.8**depth)
        pictures = [figure(min(slot * 0.86, 2.6 * tall), tall) for figure, _ in nodes]
        height = max(72, *(picture.height for picture in pictures))
        left = 0.0
        if skipped:
            whole.put(skipped, 0, y - TIER_GAP + 12)
        elif more:  # under their parent, as far as the row allows
            left = feet[nodes[0][1]][0] - slot * len(nodes) / 2
            left = max(0, min(left, width - slot * (len(nodes) + MORE_SLOTS)))
        above, feet = feet, []
        for place, ((_, parent), picture) in enumerate(zip(nodes, pictures, strict=True)):
            x, top = left + slot * (place + 0.5), y + (height - picture.height) / 2
            if above and not skipped:
                whole.add([line([above[parent], (x, top)], "outline", 2)])
            whole.put(picture, x - picture.width / 2, top)
            feet.append((x, top + picture.height))
        if more:
            x = left + slot * len(nodes) + 16
            whole.put(boxed(more, width - x, height, (0, 0.5)), x, y)
        whole.put(boxed(note, TIER_NOTES - 30, height, (0, 0.5)), width + 30, y)
        y += height + TIER_GAP
    whole.height = y - TIER_GAP
    return whole
