"""The figure of one step: the kind's own, or else the tree so far over the values."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.tree import Branch, Layout
from dnc_gallery.parts.values import brief
from dnc_gallery.record.calls import Call
from dnc_gallery.record.counts import Tally
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Box, Colour, On, Text
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import SMALLEST_SIZE, Picture, boxed, column, fit, rectangle
from dnc_gallery.scene.prose import MOST_GROWTH, filling, growth
from dnc_gallery.scene.view import Figure, Room

VALUES, GAP = 380, 24
MOST_NODES, MOST_SAMPLES = 600, 60


class StepFigures:
    """The figures of some steps of a run. If they `fill` their room, small ones are enlarged."""

    def __init__(self, stage: Stage, deepest: int, steps: Sequence[Step], fill: bool) -> None:
        self._within = cache(partial(_InRoom, stage, deepest, steps, fill))

    def of(self, step: Step | None) -> Figure:
        """The figure of one of the steps; or of none, for the problem."""
        return lambda width, height: self._within((width, height)).draw(step)

    def extent(self, room: Room) -> Room:
        return self._within(room).extent


class _InRoom:
    """The figures of one run at one size, which share a layout so that nothing jumps."""

    def __init__(
        self, stage: Stage, deepest: int, steps: Sequence[Step], fill: bool, room: Room
    ) -> None:
        self._stage, self._kind, self._deepest, self._fill = stage, stage.kind, deepest, fill
        self._samples = steps[:: max(1, len(steps) // MOST_SAMPLES)]
        self._width, self._height = room

    def draw(self, step: Step | None) -> Picture:
        room = self._width, self._height
        if step is None:
            problem = self._kind.problem_figure
            return boxed(filling(problem, *room) if self._fill else problem(*room), *room)
        if own := self._kind.step_figure(step, *room):
            scale, (_, tallest) = self._own_size
            own = fit(own, *room, scale)
            top = min(max(0, self._height - tallest) / 3, self._height - own.height)
            return Picture(*room).put(own, (self._width - own.width) / 2, top)
        scale, height = self._values_size
        values = fit(self._kind.step_picture(step, self._width), self._width, most=scale)
        height = min(VALUES + 60, max(values.height, height))
        tree = boxed(self._tree(step), self._width, self._height - height - GAP, (0.5, 0.3))
        across = 0.5 if self._fill else 0
        return column([tree, boxed(values, self._width, height, (across, 0))], GAP)

    @cached_property
    def extent(self) -> Room:
        """The width and the height that the figures take."""
        if all(own := self._own_size[1]):
            return own
        tree = self._fitted(self._layout.picture()) if self._layout else Picture(0, 0)
        return tree.width, tree.height + self._values_size[1]

    @cached_property
    def _own_size(self) -> tuple[float, Room]:
        """The one scale of the kind's figures, and the size of the largest of a few of them."""
        steps = self._samples[:: max(1, len(self._samples) // 6)]
        drawn = (self._kind.step_figure(step, self._width, self._height) for step in steps)
        if not (pictures := list(filter(None, drawn))):
            return 1, (0, 0)
        width, height = max(p.width for p in pictures), max(p.height for p in pictures)
        most = min(self._width / (width or 1), self._height / (height or 1))
        scale = max(1, min(most, growth(pictures[-1]))) if self._fill else 1
        return scale, (width * scale, height * scale)

    @cached_property
    def _values_size(self) -> tuple[float, float]:
        """The scale and the height of the values, which are as large as every frame allows."""
        pictures = [self._kind.step_picture(step, self._width) for step in self._samples]
        width = max((picture.width for picture in pictures), default=self._width)
        height = max((picture.height for picture in pictures), default=VALUES)
        scale = max(1, min(1.5, self._width / (width or 1), VALUES / (height or 1)))
        return scale, min(VALUES + 60, scale * height)

    @property
    def _tree_height(self) -> float:
        return self._height - self._values_size[1] - GAP

    @cached_property
    def _layout(self) -> Layout[Visit] | None:
        """The whole tree, with a label for each call if there is room, or else as bare boxes."""
        root = self._stage.solved.root
        if Tally(self._deepest).of(root.call, 0) > MOST_NODES:
            return None
        for text_of in (self._full_text, self._short_text, self._label, lambda *_: ""):
            self._text_of: Callable[[Call, bool], str] = text_of
            top = Branch(self._node(root, "panel", True), root)
            for branch in top.walk():
                if branch.key and branch.key.depth < self._deepest:
                    visits = branch.key.children
                    branch.children = [Branch(self._node(v, "panel", True), v) for v in visits]
            for down in (40, 28, 16):
                layout = Layout(top, 10, down)
                if layout.width <= self._width and layout.height <= self._tree_height:
                    return layout
        return layout

    def _result(self, call: Call, has_ended: bool) -> str:
        is_silent = call.outcome == "raised" or self._kind.returns_nothing(call)
        return f" → {brief(call.returned, 24)}" if has_ended and not is_silent else ""

    def _full_text(self, call: Call, has_ended: bool) -> str:
        return self._kind.short_text(call) + self._result(call, has_ended)

    def _short_text(self, call: Call, has_ended: bool) -> str:
        return self._kind.label(call) + self._result(call, has_ended)

    def _label(self, call: Call, has_ended: bool) -> str:
        return self._kind.label(call)

    def _node(
        self, visit: Visit, fill: Colour, has_ended: bool, is_active: bool = False
    ) -> Picture:
        widest = self._text_of(visit.call, True)
        box = Box(0, 0, max(26, text_width(widest) * SMALLEST_SIZE + 14), 36 if widest else 26)
        outline = rectangle(box, fill, *(("highlight", 4) if is_active else ("outline", 1.5)))
        words = Text(self._text_of(visit.call, has_ended), *box.centre, SMALLEST_SIZE, On(fill))
        node = Picture(box.width, box.height, [outline, words] if widest else [outline])
        return node.with_handle(Handle("call", visit.path, self._kind.short_text(visit.call)))

    def _tree(self, step: Step) -> Picture:
        """The calls that have ended, those that are waiting, and the one that is running."""
        if (layout := self._layout) is None:
            return Picture(0, 0)
        path = [layout.root]
        for place in step.path:
            path.append(path[-1].children[place])
        made = zip(path, [*step.path, step.begun], strict=True)
        done = {
            b for caller, count in made for child in caller.children[:count] for b in child.walk()
        }

        def shown(branch: Branch[Visit]) -> Picture | None:
            assert branch.key
            if branch is path[-1]:
                return self._node(
                    branch.key, "block-b", step.kind not in ("call", "line"), is_active=True
                )
            if branch in path:
                return self._node(branch.key, "background", False)
            return self._node(branch.key, "block-a", True) if branch in done else None

        return self._fitted(layout.picture(shown))

    def _fitted(self, tree: Picture) -> Picture:
        return fit(tree, self._width, self._tree_height, MOST_GROWTH if self._fill else 1.4)
