"""One step of any rule: the tree so far, the values, the code with its line lit, and the stack."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from dnc_gallery.kinds.plain.nodes import call_text
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.kinds.values import brief
from dnc_gallery.recursion.calls import Call, Moment
from dnc_gallery.recursion.counts import Tally
from dnc_gallery.recursion.visits import Visit
from dnc_gallery.scene.lettering import text_width, within, wrapped
from dnc_gallery.scene.marks import Box, Colour, On, Text
from dnc_gallery.scene.picture import (
    SENTENCE_SIZE,
    Picture,
    boxed,
    centred,
    column,
    fit,
    label,
    rectangle,
    row,
)
from dnc_gallery.scene.view import Frame
from dnc_gallery.views.branches import Branch, Layout
from dnc_gallery.views.listing import function_lines, listing

LEFT, RIGHT, GAP, HEIGHT = 900, 830, 30, 860
SENTENCE, VALUES, SMALL = 160, 380, 24
CODE_ROWS, STACK_ROWS = 14, 4
MOST_NODES, MOST_SAMPLES = 600, 60


class StepFrames:
    """The frames of one run, which share a layout so that nothing jumps."""

    def __init__(self, stage: Stage, deepest: int, steps: list[Step]) -> None:
        self._stage, self._kind, self._deepest = stage, stage.kind, deepest
        self._samples = steps[:: max(1, len(steps) // MOST_SAMPLES)]

    @cached_property
    def _values_size(self) -> tuple[float, float]:
        """The scale and the height of the values, which are as large as every frame allows."""
        pictures = [self._kind.step_picture(step, LEFT) for step in self._samples]
        width = max((picture.width for picture in pictures), default=LEFT)
        height = max((picture.height for picture in pictures), default=VALUES)
        scale = max(1, min(1.5, LEFT / (width or 1), VALUES / (height or 1)))
        return scale, min(VALUES + 60, scale * height)

    @property
    def _tree_height(self) -> float:
        return HEIGHT - SENTENCE - self._values_size[1] - 40

    def draw(self, step: Step | None, heading: str, sentence: str) -> Frame:
        say, root = self._stage.say, self._stage.solved.root
        if step and (title := self._kind.step_title(step)):
            heading = say("{name}: {subject}", name=heading, subject=title)
        figure, words = self._figure(step), self._words(step, sentence)
        side = column([self._code(step), self._stack(step or Step("call", (root,)))], 12)
        body = row([column([figure, words], 0), boxed(side, RIGHT, HEIGHT, (0, 0))], GAP, 0)
        title_line = boxed(label(heading, 46), body.width, 70, (0, 0))
        panel = column([fit(centred(heading, 44), LEFT), figure, words], 10, 0.5)
        return Frame(column([title_line, body], 16), sentence, panel=panel)

    def _figure(self, step: Step | None) -> Picture:
        room = LEFT, HEIGHT - SENTENCE - 16
        if step is None:
            figure = boxed(self._kind.problem_figure(*room), *room)
        elif own := self._kind.step_figure(step, *room):
            figure = boxed(own, *room, (0.5, 0))
        else:
            scale, height = self._values_size
            values = fit(self._kind.step_picture(step, LEFT), LEFT, most=scale)
            height = min(VALUES + 60, max(values.height, height))
            tree = boxed(self._tree(step), LEFT, room[1] - height - 24, (0.5, 0.3))
            figure = column([tree, boxed(values, LEFT, height, (0, 0))], 24)
        return boxed(figure, LEFT, HEIGHT - SENTENCE, (0.5, 0))

    def _words(self, step: Step | None, sentence: str) -> Picture:
        count = self._kind.step_count(step) if step else ""
        ems, most = LEFT / SENTENCE_SIZE, 2 if count else 3
        lines = wrapped(sentence, ems)
        lines[most - 1 :] = [within(" ".join(lines[most - 1 :]), ems)] * (len(lines) >= most)
        words = Picture(LEFT, SENTENCE)
        for number, text in enumerate(lines):
            words.put(label(text, SENTENCE_SIZE), 0, 52 * number)
        return words.put(label(count, 32, "muted"), 0, SENTENCE - 46)

    @cached_property
    def _layout(self) -> Layout | None:
        """With a label for each call if there is room, and as bare boxes if there is not."""
        root = self._stage.solved.root
        if Tally(self._deepest).of(root.call, 0) > MOST_NODES:
            return None
        for text_of in (self._full_text, self._short_text, self._label, lambda *_: ""):
            self._text_of: Callable[[Call, bool], str] = text_of
            top = Branch(self._node(root, "panel", True), root)
            for branch in top.walk():
                if branch.visit and branch.visit.depth < self._deepest:
                    visits = branch.visit.children
                    branch.children = [Branch(self._node(v, "panel", True), v) for v in visits]
            for down in (40, 28, 16):
                layout = Layout(top, 10, down)
                if layout.width <= LEFT and layout.height <= self._tree_height:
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
        box = Box(0, 0, max(26, text_width(widest) * SMALL + 14), 36 if widest else 26)
        outline = rectangle(box, fill, *(("highlight", 4) if is_active else ("outline", 1.5)))
        words = Text(self._text_of(visit.call, has_ended), *box.centre, SMALL, On(fill))
        return Picture(box.width, box.height, [outline, *[words] * bool(widest)])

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

        def shown(branch: Branch) -> Picture | None:
            assert branch.visit
            if branch is path[-1]:
                return self._node(
                    branch.visit, "block-b", step.kind not in ("call", "line"), is_active=True
                )
            if branch in path:
                return self._node(branch.visit, "background", False)
            return self._node(branch.visit, "block-a", True) if branch in done else None

        return fit(layout.picture(shown), LEFT, self._tree_height, most=1.4)

    def _code(self, step: Step | None) -> Picture:
        call = step.stack[-1].call if step else self._stage.solved.root.call
        code, lit = getattr(call.rule, "__code__", None), None
        if step and step.moment:
            code, lit = step.moment.code, step.moment.line
        lines = function_lines(code) if code else {}
        if step and (part := self._kind.running_line(step)):
            lit = next((n for n, text in lines.items() if part in text), None)
        elif step and step.kind == "call":
            lit = next((n for n, text in lines.items() if not text.startswith("@")), None)
        elif (
            step
            and not step.moment
            and call.timeline
            and isinstance(last := call.timeline[-1], Moment)
        ):
            lit = last.line
        missing = {0: self._stage.say("The rule's source is not available.")}
        return listing(lines or missing, lit, RIGHT, CODE_ROWS)

    def _stack(self, step: Step) -> Picture:
        helpers = step.moment.helpers if step.moment else ()
        texts = [self._kind.short_text(visit.call) for visit in step.stack[-STACK_ROWS:]]
        texts += [call_text(h.rule.__name__, h.given, by_name=h.identities) for h in helpers]
        if (more := len(step.stack) + len(helpers) - STACK_ROWS + 1) > 1:
            texts = [self._stage.say("… {n:,} {n:call|calls} …", n=more), *texts[1 - STACK_ROWS :]]
        entries = [label(self._stage.say("Call stack"), SMALL, "muted")]
        for place, text in enumerate(texts):
            is_top, box = place == len(texts) - 1, Box(16 * place, 0, RIGHT - 16 * place, 40)
            frame = (
                rectangle(box, "background", "highlight", 3) if is_top else rectangle(box, "panel")
            )
            words = Text(
                within(text, (box.width - 28) / 26),
                box.x + 14,
                20,
                26,
                "ink" if is_top else "muted",
                "start",
            )
            entries.append(Picture(RIGHT, box.height, [frame, words]))
        return column(entries, 4)
