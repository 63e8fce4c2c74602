"""The kind of a plugin that has `Figures`. It answers the views from those functions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import Any

from dnc_gallery.kinds.counting import Counting
from dnc_gallery.kinds.drawn import Card, Drawn, Shown, Told, picture_of
from dnc_gallery.kinds.figures import Figures
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.lists import HEIGHT, WIDTH, item_lines, with_ring
from dnc_gallery.kinds.plain.answer import exact_text
from dnc_gallery.kinds.plain.nodes import Look, framed
from dnc_gallery.kinds.run import Run
from dnc_gallery.kinds.sequence import SequenceKind
from dnc_gallery.kinds.step import Step, call_steps
from dnc_gallery.notation import plain
from dnc_gallery.parts.cells import key_picture
from dnc_gallery.record.calls import Call
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.picture import Picture, centred, fit
from dnc_gallery.scene.view import Line, Parts, Table

UNDER_TREE = 200  # the height of a figure that stands under the tree


class FiguresKind(SequenceKind):
    def __init__(self, painter: Painter, figures: Figures, run: Run) -> None:
        super().__init__(painter)
        self._figures, self._text, self._run = figures, figures.text, run
        self.work_is_exact, self.may_reorder = figures.work_is_exact, figures.may_reorder
        self.marks_repeats = figures.marks_repeats
        self._card = cache(lambda call: figures.card(run, call) if figures.card else Card())

    def _picture(self, drawn: Drawn, width: float, height: float) -> Picture:
        return picture_of(self.say, drawn, width, height)

    # What is counted

    @cached_property
    def _is_metered(self) -> bool:
        return isinstance(self.drawing, Counting) and self._run.root.readings is not None

    @property
    def counts_work(self) -> bool:
        return self._is_metered or super().counts_work

    def work(self, call: Call) -> int:
        return call.own_count if self._is_metered and not call.stated else super().work(call)

    def count(self, call: Call) -> int:
        return call.own_count if self._is_metered else self.work(call)

    def step_count(self, step: Step) -> str:
        if self._figures.count:
            amount = self._figures.count(self._run, step)
        elif readings := step.call.readings:
            at_call = readings[0] if step.kind == "call" else readings[1]
            amount = self._run.amount(step.moment.reading if step.moment else at_call)
        else:
            amount = ""
        return amount and self.say("figures.count.so-far", amount=amount)

    # One call

    def _span_text(self, span: range) -> str:
        """As the sentences count, whatever the rule's own numbers are."""
        if not span:
            return self.say("figures.list.empty")
        return f"{span.start + self.say.base}..{span.stop - 1 + self.say.base}"

    def short_text(self, call: Call) -> str:
        return self._run.name(call).text or super().short_text(call)

    def label(self, call: Call) -> str:
        return self._run.name(call).label or super().label(call)

    def line(self, visit: Visit) -> str:
        text, _, result = self._run.name(visit.call)
        if result is None:
            return super().line(visit)
        return " → ".join(filter(None, [text or self.text(visit), result]))

    def record(self, visit: Visit) -> dict[str, Any]:
        """A call that fills some rows of the answer has their place and their number."""
        if not self.solved.fills_grid:
            return super().record(visit)
        rows, base = visit.block.window.rows, self.say.base
        place = {"row": rows.start + base, "col": visit.block.window.col + base}
        return {**super().record(visit), **place, "result": rows.stop - rows.start}

    def given_picture(self, call: Call, look: Look) -> Picture:
        return self._card(call).given or super().given_picture(call, look)

    def result_picture(self, call: Call) -> Picture | None:
        if (own := self._card(call).result) is not None:
            return own if own.height else None
        result = self._run.name(call).result
        return centred(result) if result else super().result_picture(call)

    def question(self, visit: Visit, side: float) -> Picture:
        """Without the rule's name, since the lesson's code may have another."""
        if own := self._card(visit.call).question:
            return self._picture(own, side, side)
        return framed(self.given_picture(visit.call, Look(titled=False)))

    def thumbnail(self, visit: Visit, side: float) -> Picture:
        if own := self._card(visit.call).solved:
            return self._picture(own, side, side)
        return fit(framed(self.picture(visit, Look(titled=False))), 1000, 700, most=1.5)

    def small_case(self, visit: Visit, side: float, is_whole: bool) -> Picture:
        return self.answer_figure(760, 400) if is_whole else self.thumbnail(visit, side)

    # The steps

    def tag(self, step: Step) -> str:
        return (self._figures.tag and self._figures.tag(self._run, step)) or super().tag(step)

    def _told(self, step: Step) -> Told | None:
        """None unless the plugin's `tell` has the step. It is not asked of a line with no tag."""
        if not (self._figures.tell and self._run.is_small) or (step.moment and not step.tag):
            return None
        return self._figures.tell(self._run, step)

    def _own_sentence(self, step: Step) -> str:
        if (told := self._told(step)) is None:
            return ""
        entry = told.entry or f"steps.{self.tag(step)}"
        if told.sentence or not (told.entry or self.say.has(entry)):
            # A call that is not opened must be told, or its result would come from nowhere.
            is_needed = step.kind == "solve" and not told.sentence
            return self._general_sentence(step) if is_needed else told.sentence
        fields = {**self.terms(step), **told.fields}
        return plain(
            self.say.sentences(self.say.each(entry, **fields) or [self.say(entry, **fields)])
        )

    def steps(self, max_depth: int) -> Iterator[Step]:
        root = self.solved.root
        if self._figures.walk:
            return self._figures.walk(root, max_depth)
        if not self._figures.tell:
            return super().steps(max_depth)
        if not self._run.is_small:
            return call_steps(root, max_depth)
        steps = call_steps(root, max_depth, root.call.timeline is not None)
        return (step for step in steps if self._own_sentence(step))

    def count_steps(self, max_depth: int) -> int:
        """Without going through them, where they may be too many for that."""
        if self._figures.walk:
            return self.solved.count_calls(max_depth)
        if not self._figures.tell:
            return super().count_steps(max_depth)
        if not self._run.is_small:
            return 2 * self.solved.count_calls(max_depth)
        return sum(1 for _ in self.steps(max_depth))

    def sentence(self, step: Step) -> str:
        if not self._figures.tell:
            return super().sentence(step)
        return self._own_sentence(step) or self._general_sentence(step)

    def step_title(self, step: Step) -> str:
        if self._figures.tell:
            return told.title if (told := self._told(step)) else ""
        span = self.solved.digest.span(step.call) if self._run.is_small else None
        return self._run.places(span) if span else ""

    def headline(self, step: Step) -> str:
        if not self._figures.tell:
            return super().headline(step)
        if (told := self._told(step)) is None:
            return self.general_headline(step)
        own = told.headline or self.worded_headline(step, {**self.terms(step), **told.fields})
        return own or self.general_headline(step)

    def step_figure(self, step: Step, width: float, height: float) -> Picture | None:
        figures = self._figures
        if not (figures.step and self._run.is_small) or figures.shows_tree:
            return None
        drawn = figures.step(self._run, step)
        return self._picture(drawn, width, height) if drawn else None

    def step_picture(self, step: Step, width: float) -> Picture:
        figures = self._figures
        if figures.shows_tree and figures.step and (drawn := figures.step(self._run, step)):
            return self._picture(drawn, width, UNDER_TREE)
        return super().step_picture(step, width)

    # The first split, and the levels

    @cached_property
    def _split(self) -> Shown | Parts | None:
        split = self._figures.split if self._run.is_small else self._figures.large_split
        return split(self._run) if split else None

    def rule_parts(self) -> Parts | None:
        if not isinstance(split := self._split, Shown):
            return split
        figure, sentences = partial(self._picture, split.figure), split.sentences
        numbered = 2 if len(sentences) == 2 else len(sentences) - 1  # no point is numbered alone
        return Parts(figure=figure, sentences=sentences, numbered=numbered)

    def level_parts(self, depth: int) -> Parts | None:
        run, level = self._run, self._figures.level
        if not (level and run.is_small and (shown := level(run, depth))):
            return None
        if not isinstance(shown, Shown):
            shown = Shown(shown, [run.level_sentence(depth)])
        figure, width = partial(self._picture, shown.figure), self._figures.room(run)[0]
        return Parts(figure=figure, sentences=shown.sentences, size=(width, HEIGHT))

    def highlighted_level(self, visit: Visit, depth: int) -> Parts | None:
        run, figures = self._run, self._figures
        if not (figures.level and (parts := self.level_parts(depth))):
            return None
        if figures.highlight:
            drawn = figures.highlight(run, visit.call, depth)
        else:
            shown = figures.level(run, depth)
            drawn = with_ring(run, shown.figure if isinstance(shown, Shown) else shown, visit.call)
        return parts._replace(figure=partial(self._picture, drawn)) if drawn else None

    def level_order(self, deepest: int) -> Sequence[int]:
        return self._figures.depths(deepest)

    # The problem and its answer

    def problem_picture(self, grow: bool = False) -> Picture:
        if self._figures.problem(self._run) is None:
            return super().problem_picture(grow)
        return self.problem_figure(WIDTH, HEIGHT)

    def problem_figure(self, width: float, height: float) -> Picture:
        if (drawn := self._figures.problem(self._run)) is None:
            return super().problem_figure(width, height)
        return fit(self._picture(drawn, width, height), width, height)

    def problem_lines(self) -> Iterable[Line]:
        own = self._text.problem(self._run)
        return super().problem_lines() if own is None else own

    @property
    def abridges_problem(self) -> bool:
        return self._text.is_abridged and not self._run.is_small

    @property
    def paints_answer(self) -> bool:
        """A table is drawn as a board if it has no figure, or if a window is cut from it."""
        if self._figures.answer is None:
            return self.solved.has_table
        return self.painter.windowed and not self.solved.fills_grid

    @cached_property
    def _answer(self) -> Drawn | None:
        run, figures = self._run, self._figures
        if self.paints_answer or figures.answer is None:
            return None
        has_calls = run.is_small and self.solved.recursive
        return (figures.whole(run) if figures.whole and has_calls else None) or figures.answer(run)

    def answer_picture(self, grow: bool = False) -> Picture:
        if self._answer is None:
            return super().answer_picture(grow)
        return self.answer_figure(*self._figures.room(self._run) if grow else (WIDTH, HEIGHT))

    def answer_figure(self, width: float, height: float) -> Picture:
        if self._answer is None:
            return super().answer_figure(width, height)
        return fit(self._picture(self._answer, width, height), width, height)

    def answer_lines(self) -> Iterable[Line]:
        if self._text.answer and (own := self._text.answer(self._run)) is not None:
            return own
        if self.paints_answer:
            return super().answer_lines()
        answer = self.solved.answer
        return item_lines(answer) if isinstance(answer, list) else [exact_text(answer)]

    def answer_table(self) -> Table:
        own = self._text.table(self._run) if self._text.table else None
        return super().answer_table() if own is None else own

    def answer_fields(self) -> dict[str, Any]:
        """JSON has the answer even where that is the rows of a grid."""
        if not self.solved.fills_grid:
            return super().answer_fields()
        return {"answer": [row for band in self.answer_table().bands for row in band.tolist()]}

    def legend(self) -> Picture:
        if self._figures.answer is None:
            return super().legend()
        return key_picture(self._figures.key(self._run) if self._figures.key else {})

    def working(self) -> list[str]:
        if self._text.working:
            return self._text.working(self._run)
        if not self._figures.tell:
            return super().working()
        has_split = self._run.is_small and self._run.root.children
        return list(self._split.sentences) if has_split and isinstance(self._split, Shown) else []

    def window_task(self) -> str:
        return self._text.task(self._run) if self._text.task else super().window_task()
