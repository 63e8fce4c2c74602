"""A tree of pictures, set out so that no two touch and each stands over its children."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.marks import Box
from dnc_gallery.scene.picture import Picture, line


@dataclass(eq=False)
class Branch:
    """A call with those under it, or with no `visit`, a note of calls that are left out.

    `hidden` counts the calls that it stands for without showing them.
    """

    picture: Picture
    visit: Visit | None = None
    children: list[Branch] = field(default_factory=list)
    hidden: int = 0

    def walk(self) -> Iterator[Branch]:
        pending = [self]
        while pending:
            yield (branch := pending.pop())
            pending += reversed(branch.children)


Outline = list[tuple[float, float]]  # how far a subtree reaches left and right, at each depth


class Layout:
    """Many are made only to see whether they fit, so the boxes wait until they are asked for."""

    def __init__(self, root: Branch, across: float, down: float) -> None:
        self.root, self._across = root, across
        self._offsets: dict[Branch, float] = {}
        outline = self._outline(root)
        self._left = min(start for start, _ in outline)
        self.width = max(end for _, end in outline) - self._left
        self.rows: list[Box] = []
        self._depths: list[list[Branch]] = []
        row, top = [root], 0.0
        while row:
            height = max(branch.picture.height for branch in row)
            self.rows.append(Box(0, top, self.width, height))
            self._depths.append(row)
            row = [child for branch in row for child in branch.children]
            top += height + down
        self.height = top - down

    @cached_property
    def boxes(self) -> dict[Branch, Box]:
        boxes, centres = {}, {self.root: -self._left}
        for row, branches in zip(self.rows, self._depths, strict=True):
            for branch in branches:
                centre, picture = centres[branch], branch.picture
                boxes[branch] = Box(
                    centre - picture.width / 2, row.y, picture.width, picture.height
                )
                centres |= {child: centre + self._offsets[child] for child in branch.children}
        return boxes

    def _outline(self, branch: Branch) -> Outline:
        """Each subtree is pushed up against those before it, as near as their outlines allow."""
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

    def picture(self, shown: Callable[[Branch], Picture | None] = lambda b: b.picture) -> Picture:
        """`shown` may give a branch another picture of the same size, or leave it out."""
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
