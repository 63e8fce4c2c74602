"""Choose the calls of a tree to draw, so that it fits a slide with its text still readable."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import cache, cached_property

from dnc_gallery import limits
from dnc_gallery.kinds.plain.nodes import Look
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.tree import Branch, Layout
from dnc_gallery.parts.values import SIZE
from dnc_gallery.record.calls import Call
from dnc_gallery.record.counts import Tally
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.meanings import Face, Sprite, Unfolded
from dnc_gallery.scene.picture import Picture, centred, column

ACROSS, DOWN, DOWN_WHEN_SHRUNK = 20, 38, 24
MOST_SHOWN, MOST_CHILDREN, MOST_ROWS = 160, 24, 14
KEPT_AT_THE_END = 2  # of a long chain, so that its base case is seen


class Folder:
    """Folds a tree to fit a room. Every call is either drawn by `draw`, or counted in a note.

    It always keeps one path to a leaf, and the root's own calls unless they are very many. A
    plugin's boxes are its own figures, so two of those calls will do sooner than bare labels.
    """

    def __init__(
        self,
        stage: Stage,
        look: Look,
        draw: Callable[[Visit], Picture],
        deepest: int,
        room: tuple[float, float],
        tally: Tally,
        wanted: Visit | None = None,
    ) -> None:
        self._say, self._digest, self._root = stage.say, stage.solved.digest, stage.solved.root
        self._draw, self._deepest, self._room = draw, deepest, room
        self.look, self._is_traced = look, stage.solved.traced is not None
        self._down = DOWN_WHEN_SHRUNK if look.miniature or look.bare else DOWN
        self._skipped: dict[Branch[Visit], Visit] = {}  # the first call that a path's note counts
        self._tally, self._wanted = tally, wanted
        self._more = cache(self._count_note)
        self.total = self._count(self._root)

    def _count(self, visit: Visit) -> int:
        return self._tally.of(visit.call, visit.depth)

    def whole(self) -> Layout[Visit]:
        root = self._closed(self._root)
        for branch in root.walk():
            self._open(branch)
        airy = Layout(root, 3 * ACROSS, self._down)
        return airy if airy.width <= 0.8 * self._room[0] else self._layout(root)

    def _layout(self, root: Branch[Visit]) -> Layout[Visit]:
        return Layout(root, ACROSS, self._down)

    def fits(self, layout: Layout[Visit]) -> bool:
        return layout.width <= self._room[0] and layout.height <= self._room[1]

    def _fits(self, root: Branch[Visit]) -> bool:
        return self.fits(self._layout(root))

    @cached_property
    def skeleton(self) -> Layout[Visit]:
        """The least that is shown: the root's calls, and a path to a leaf."""
        return self._layout(self._with_path())

    @property
    def has_whole_path(self) -> bool:
        return not any(branch in self._skipped for branch in self.skeleton.root.walk())

    def folded(self) -> Layout[Visit]:
        """The skeleton with more calls opened, depth by depth from the left, while they fit."""
        root = self._with_path()
        waiting = deque([root])
        while waiting and sum(1 for _ in root.walk()) < MOST_SHOWN:
            branch = waiting.popleft()
            if branch.key and self._count(branch.key) > 1:
                self._open_within(root, branch)
            waiting += branch.children
        return self._layout(root)

    def unfolded(self, root: Branch[Visit], above: Picture, below: Picture) -> Unfolded:
        """A folded tree for a player, with the calls that clicks open, the nearest first."""
        branches = list(root.walk())
        numbers = {branch: number for number, branch in enumerate(branches)}
        sprites = {above: 0, below: 1}
        nodes: list[list[Face]] = []

        def face(branch: Branch[Visit]) -> Face:
            for child in branch.children:
                if child not in numbers:
                    numbers[child] = len(branches)
                    branches.append(child)
            sprite = sprites.setdefault(branch.picture, len(sprites))
            return sprite, [numbers[child] for child in branch.children]

        for branch in branches:  # which grows
            other = self._turned(branch, limits.PLAYER_CALLS - len(branches))
            nodes.append([face(branch), face(other)] if other else [face(branch)])
        drawn = [Sprite(one.width, one.height, list(one.marks())) for one in sprites]
        notes = [numbers[branch] for branch in branches if not self._visit_of(branch)]
        return Unfolded(drawn, nodes, notes, 0, 1, ACROSS, DOWN)

    def _turned(self, branch: Branch[Visit], room: int) -> Branch[Visit] | None:
        """A branch after a click: closed if it is wholly open, and else open if there is room."""
        visit = self._visit_of(branch)
        if visit is None or self._count(visit) == 1:
            return None
        other = Branch(branch.picture, visit, branch.children if branch.key else [])
        hidden = len(visit.call.children) - len(self._shown_under(other))
        if not hidden:
            return self._closed(visit)
        if hidden > room:
            return None
        self._open(other)
        return other

    def _closed(self, visit: Visit) -> Branch[Visit]:
        picture, hidden = self._draw(visit), self._count(visit) - 1
        if hidden:
            picture = column([picture, self._more(hidden)], 2, 0.5)
        return Branch(picture, visit)

    def _count_note(self, calls: int) -> Picture:
        return centred(self._say("tree.folded-below", n=calls), SIZE, "muted")

    def _visit_of(self, branch: Branch[Visit]) -> Visit | None:
        """The call in whose place a branch stands. A note that counts siblings has none."""
        return branch.key or self._skipped.get(branch)

    def _shown_under(self, branch: Branch[Visit]) -> dict[int, Branch[Visit]]:
        """A call's children that are shown, by their places."""
        return {visit.place: b for b in branch.children if (visit := self._visit_of(b))}

    def _open(self, branch: Branch[Visit], most: int | None = None) -> None:
        """Show at most so many of its children, among them those that are shown already."""
        if branch.key is None or branch.key.depth >= self._deepest:
            return
        visits, shown = branch.key.children, self._shown_under(branch)
        for visit in visits:
            if visit.place not in shown and (most is None or len(shown) < most):
                shown[visit.place] = self._closed(visit)
        branch.picture = self._draw(branch.key)
        branch.children = [shown[place] for place in sorted(shown)]
        if hidden := [visit for visit in visits if visit.place not in shown]:
            note: Branch[Visit] = Branch(self._more(sum(map(self._count, hidden))))
            branch.children.insert(hidden[0].place, note)

    def _open_within(self, root: Branch[Visit], branch: Branch[Visit]) -> None:
        """Show as many of a call's children as fit. Only one with many shows some of them."""
        assert branch.key
        picture, children = branch.picture, branch.children
        count = len(branch.key.call.children)
        least = max(min(count, 3), len(self._shown_under(branch)) + 1)
        for most in range(min(count, MOST_CHILDREN), least - 1, -1):
            self._open(branch, most)
            if self._fits(root):
                return
            branch.picture, branch.children = picture, children

    @cached_property
    def _path(self) -> list[Visit]:
        """The calls down to the one that is wanted or that failed, or else to a deepest leaf."""
        failed, path = self._digest.failed, [self._root]
        if self._wanted:
            for place in self._wanted.path:
                path.append(path[-1].children[place])
            return path
        calls = self._digest.calls if failed else ()
        callers = {child: call for call in calls for child in call.children}
        way, call = set[Call](), failed
        while call:
            way.add(call)
            call = callers.get(call)
        while path[-1].call is not failed and path[-1].depth < self._deepest:
            if not (children := path[-1].children):
                break
            if failed:
                path.append(next(v for v in children if v.call in way))
            else:
                path.append(max(children, key=lambda v: v.call.height))
        return path

    def _with_path(self) -> Branch[Visit]:
        """The tree opened along `_path`, whose middle is left out if it does not fit."""
        length = len(self._path)
        most, fewest = min(length, MOST_ROWS), min(length, KEPT_AT_THE_END + 2)
        first = len(self._root.call.children)
        if first > MOST_CHILDREN or (first > 2 and not self._is_traced):
            counts = range(min(first, MOST_CHILDREN), 2, -1)
            first = next((n for n in counts if self._fits(self._along(fewest, n, 1))), 2)
        if length == most and self._fits(root := self._along(length, first, 1)):
            return root
        for siblings in (3, 1):
            for rows in range(most, fewest - 1, -1):
                root = self._along(rows, first, siblings)
                if self._fits(root):
                    return root
        return root

    def _along(self, rows: int, first: int, siblings: int) -> Branch[Visit]:
        """So many rows of the path, with `first` of the root's calls and `siblings` of others'."""
        path = self._path
        root = branch = self._closed(path[0])
        stops, resumes = rows - KEPT_AT_THE_END, len(path) - KEPT_AT_THE_END
        for at in [*range(1, stops + 1), *range(max(0, resumes) + 1, len(path))]:
            parent = branch
            child = branch = self._closed(path[at])
            if at == stops and stops < resumes:
                skipped = self._count(path[at]) - self._count(path[resumes])
                note = centred(self._say("tree.folded-beside", n=skipped), SIZE, "muted")
                branch = self._closed(path[resumes])
                child = Branch(note, None, [branch])
                self._skipped[child] = path[at]
            parent.children = [child]
            self._open(parent, first if parent is root else siblings)
        if not root.children:  # the root itself failed
            self._open(root, first)
        return root
