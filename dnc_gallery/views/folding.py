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
    """Folds a tree to fit a room. Every call is either drawn by `draw`, or counted in a note."""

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

    def whole(self) -> Layout[Visit]:
        root = self._closed(self._root)
        for branch in root.walk():
            self._open(branch)
        airy = Layout(root, 3 * ACROSS, DOWN)
        return airy if airy.width <= 0.8 * self._room[0] else Layout(root, ACROSS, DOWN)

    def fits(self, layout: Layout[Visit]) -> bool:
        return layout.width <= self._room[0] and layout.height <= self._room[1]

    def _fits(self, root: Branch[Visit]) -> bool:
        return self.fits(Layout(root, ACROSS, DOWN))

    def folded(self) -> Layout[Visit]:
        """The tree with its calls opened depth by depth from the left, while there is room."""
        root = self._with_path()
        waiting = deque(root.walk())
        while waiting and sum(1 for _ in root.walk()) < MOST_SHOWN:
            branch = waiting.popleft()
            is_closed = branch.key and not branch.children and self._count(branch.key) > 1
            if is_closed and self._open_within(root, branch):
                waiting += branch.children
        return Layout(root, ACROSS, DOWN)

    def _closed(self, visit: Visit) -> Branch[Visit]:
        picture, hidden = self._draw(visit), self._count(visit) - 1
        if hidden:
            picture = column([picture, self._more(hidden)], 2, 0.5)
        return Branch(picture, visit)

    def _count_note(self, calls: int) -> Picture:
        return centred(self._say("tree.folded-below", n=calls), SIZE, "muted")

    def _open(
        self, branch: Branch[Visit], most: int | None = None, kept: Call | None = None
    ) -> None:
        """Show at most so many of its children, with `kept` among them."""
        if branch.key is None or branch.key.depth >= self._deepest:
            return
        visits = list(branch.key.children)
        chosen = list(range(len(visits)))[:most]
        if kept and (place := [visit.call for visit in visits].index(kept)) not in chosen:
            chosen[-1] = place
        branch.picture = self._draw(branch.key)
        branch.children = [self._closed(visits[at]) for at in chosen]
        if others := sum(map(self._count, visits)) - sum(self._count(visits[at]) for at in chosen):
            at = len(chosen) - 1 if chosen[-1] == len(visits) - 1 else len(chosen)
            branch.children.insert(at, Branch(self._more(others)))

    def _open_within(self, root: Branch[Visit], branch: Branch[Visit]) -> bool:
        """Open a call if the tree then fits, and say whether it did.

        Only a call with many children, or the first, shows some of them without the rest.
        """
        assert branch.key
        closed, count = branch.picture, len(branch.key.call.children)
        least = 1 if branch is root else min(count, 3)
        for most in range(min(count, MOST_CHILDREN), least - 1, -1):
            self._open(branch, most)
            if self._fits(root):
                return True
        branch.picture, branch.children = closed, []
        return False

    def _path(self) -> list[Visit]:
        """The calls that must be shown: down to one that failed, or to the end of a long chain."""
        failed, path = self._digest.failed, [self._root]
        if not failed and self.total > 3 * (self._root.call.height + 1):
            return path
        while path[-1].call is not failed and path[-1].depth < self._deepest:
            if not (children := path[-1].children):
                break
            path.append(children[-1] if failed else max(children, key=lambda v: v.call.height))
        return path

    def _with_path(self) -> Branch[Visit]:
        """The tree opened along `_path`, whose middle is left out if it does not fit."""
        path = self._path()
        most, fewest = min(len(path), MOST_ROWS), min(len(path), KEPT_AT_THE_END + 1)
        for siblings in (3, 1):
            for rows in range(most, fewest - 1, -1):
                root = self._along(path, rows, siblings)
                if self._fits(root):
                    return root
        return root

    def _along(self, path: list[Visit], rows: int, siblings: int) -> Branch[Visit]:
        root = branch = self._closed(path[0])
        stops, resumes = rows - KEPT_AT_THE_END, len(path) - KEPT_AT_THE_END
        for at in [*range(1, stops + 1), *range(max(0, resumes) + 1, len(path))]:
            self._open(branch, siblings, path[at].call)
            place = next(
                n for n, b in enumerate(branch.children) if b.key and b.key.call is path[at].call
            )
            parent, branch = branch, branch.children[place]
            if at == stops and stops < resumes:
                skipped = self._count(path[at]) - self._count(path[resumes])
                note = centred(self._say("tree.folded-beside", n=skipped), SIZE, "muted")
                branch = self._closed(path[resumes])
                parent.children[place] = Branch(note, None, [branch])
        return root
