"""Choose the calls of a tree to draw, so that it fits a slide with its text still readable."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import cache

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.tree import Branch, Layout
from dnc_gallery.parts.values import SIZE
from dnc_gallery.record.calls import Call
from dnc_gallery.record.counts import Tally
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.picture import Picture, centred, column

ACROSS, DOWN = 20, 38
MOST_SHOWN, MOST_CHILDREN, MOST_ROWS = 160, 24, 14
KEPT_AT_THE_END = 2  # of a long chain, so that its base case is seen


class Folder:
    """`draw` gives a call's picture. Every call is either shown or counted in a note."""

    def __init__(
        self,
        stage: Stage,
        draw: Callable[[Visit], Picture],
        deepest: int,
        room: tuple[float, float],
    ) -> None:
        self._say, self._digest, self._root = stage.say, stage.solved.digest, stage.solved.root
        self._draw, self._deepest, self._room = draw, deepest, room
        self._tally = Tally(deepest)
        self._more = cache(self._count_note)
        self.total = self._count(self._root)

    def _count(self, visit: Visit) -> int:
        return self._tally.of(visit.call, visit.depth)

    def whole(self) -> Layout:
        root = self._closed(self._root)
        for branch in root.walk():
            self._open(branch)
        airy = Layout(root, 3 * ACROSS, DOWN)
        return airy if airy.width <= 0.8 * self._room[0] else Layout(root, ACROSS, DOWN)

    def fits(self, layout: Layout) -> bool:
        return layout.width <= self._room[0] and layout.height <= self._room[1]

    def _fits(self, root: Branch) -> bool:
        return self.fits(Layout(root, ACROSS, DOWN))

    def folded(self) -> Layout:
        """Depth by depth from the left, as long as there is room."""
        root = self._with_path()
        waiting = deque(root.walk())
        while waiting and sum(1 for _ in root.walk()) < MOST_SHOWN:
            branch = waiting.popleft()
            if branch.visit and branch.hidden and self._open_within(root, branch):
                waiting += branch.children
        return Layout(root, ACROSS, DOWN)

    def _closed(self, visit: Visit) -> Branch:
        picture, hidden = self._draw(visit), self._count(visit) - 1
        if hidden:
            picture = column([picture, self._more(hidden)], 2, 0.5)
        return Branch(picture, visit, hidden=hidden)

    def _count_note(self, calls: int) -> Picture:
        return centred(self._say("tree.folded-below", n=calls), SIZE, "muted")

    def _note(self, text: str, calls: int) -> Branch:
        return Branch(centred(text, SIZE, "muted"), hidden=calls)

    def _open(self, branch: Branch, most: int | None = None, kept: Call | None = None) -> None:
        """Show at most so many of its children, with `kept` among them."""
        if branch.visit is None or branch.visit.depth >= self._deepest:
            return
        visits = list(branch.visit.children)
        chosen = list(range(len(visits)))[:most]
        if kept and (place := [visit.call for visit in visits].index(kept)) not in chosen:
            chosen[-1] = place
        branch.picture, branch.hidden = self._draw(branch.visit), 0
        branch.children = [self._closed(visits[at]) for at in chosen]
        if others := sum(map(self._count, visits)) - sum(self._count(visits[at]) for at in chosen):
            note = Branch(self._more(others), hidden=others)
            branch.children.insert(len(chosen) - (chosen[-1] == len(visits) - 1), note)

    def _open_within(self, root: Branch, branch: Branch) -> bool:
        """Only a call with many children, or the first, shows some of them without the rest."""
        assert branch.visit
        closed, count = (branch.picture, branch.hidden), len(branch.visit.call.children)
        least = 1 if branch is root else min(count, 3)
        for most in range(min(count, MOST_CHILDREN), least - 1, -1):
            self._open(branch, most)
            if self._fits(root):
                return True
        (branch.picture, branch.hidden), branch.children = closed, []
        return False

    def _path(self) -> list[Visit]:
        """To the call that failed or, in a tree that is little more than a chain, to its end."""
        failed, path = self._digest.failed, [self._root]
        if not failed and self.total > 3 * (self._root.call.height + 1):
            return path
        while path[-1].call is not failed and path[-1].depth < self._deepest:
            if not (children := path[-1].children):
                break
            path.append(children[-1] if failed else max(children, key=lambda v: v.call.height))
        return path

    def _with_path(self) -> Branch:
        """As much of that path as fits, with its middle left out if need be."""
        path = self._path()
        for siblings in (3, 1):
            for rows in range(
                min(len(path), MOST_ROWS), min(len(path), KEPT_AT_THE_END + 1) - 1, -1
            ):
                root = self._along(path, rows, siblings)
                if self._fits(root):
                    return root
        return root

    def _along(self, path: list[Visit], rows: int, siblings: int) -> Branch:
        root = branch = self._closed(path[0])
        resumes = len(path) - KEPT_AT_THE_END
        stops = rows - KEPT_AT_THE_END if rows < len(path) else None
        for at in (
            [*range(1, len(path))]
            if stops is None
            else [*range(1, stops + 1), *range(resumes + 1, len(path))]
        ):
            self._open(branch, siblings, path[at].call)
            place = next(
                n
                for n, b in enumerate(branch.children)
                if b.visit and b.visit.call is path[at].call
            )
            parent, branch = branch, branch.children[place]
            if at == stops:
                skipped = self._count(path[at]) - self._count(path[resumes])
                gap = self._note(self._say("tree.folded-beside", n=skipped), skipped)
                parent.children[place], branch = gap, self._closed(path[resumes])
                gap.children = [branch]
        return root
