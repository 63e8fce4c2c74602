"""The base of kinds that draw a small run as a textbook would, and a large one in outline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from dnc_gallery.kinds.counting import Counting
from dnc_gallery.kinds.level_words import level_sentence
from dnc_gallery.kinds.lists import HEIGHT, WIDTH, item_lines
from dnc_gallery.kinds.plain.answer import exact_text
from dnc_gallery.kinds.plain.nodes import Look, framed
from dnc_gallery.kinds.run import Run
from dnc_gallery.kinds.sequence import SequenceKind
from dnc_gallery.kinds.step import Step, call_steps
from dnc_gallery.parts.cells import Tone, key_picture
from dnc_gallery.record.calls import Call
from dnc_gallery.record.snapshots import MOST_ITEMS
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene import slides
from dnc_gallery.scene.framing import ROOM
from dnc_gallery.scene.picture import Picture, boxed, fit
from dnc_gallery.scene.view import Figure, Frame, Frames, Line, Parts


class Illustrated(SequenceKind):
    """A subclass gives the figures, each for a width and a height, and the words for its steps.

    Past a size of `largest` only `given` and `outline` are asked for, and the other views are
    the general ones.
    """

    largest = MOST_ITEMS
    work_is_exact = False

    def given(self, width: float, height: float) -> Picture:
        """The problem without its answer."""
        raise NotImplementedError

    def whole(self, width: float, height: float) -> Picture:
        """The run and its answer in one figure."""
        return self.outline(width, height)

    def outline(self, width: float, height: float) -> Picture:
        """The answer alone, drawn without the calls."""
        raise NotImplementedError

    def split(self, width: float, height: float) -> Picture:
        """The first call's division."""
        raise NotImplementedError

    def argument(self) -> list[str]:
        """What `split` shows, point by point, and last the conclusion."""
        raise NotImplementedError

    def large_split(self) -> tuple[Figure, list[str]] | None:
        """Both of those, for a large problem. None leaves its rule to the general view."""
        return None

    def level(self, depth: int, width: float, height: float) -> Picture | None:
        """The run as far as this depth. None leaves the levels to the general view."""
        return None

    def level_caption(self, depth: int) -> str:
        return level_sentence(self.say, self.levels[depth])

    def level_order(self, deepest: int) -> Sequence[int]:
        return range(deepest + 1)

    def tell(self, step: Step) -> str:
        """What a step did. One that is not told gets no frame."""
        return self.worded(step)

    def scene(self, step: Step, width: float, height: float) -> Picture | None:
        """The state that a step leaves."""
        return None

    def key(self) -> Mapping[Tone, str]:
        """What the colours mean, for --legend."""
        return {}

    # What follows answers the views from the above.

    @cached_property
    def _as_run(self) -> Run:
        return Run(self.painter, lambda run: self.is_small)

    @property
    def problem_size(self) -> int:
        return self.solved.repeatable.size if self.solved.repeatable else 0

    @property
    def is_small(self) -> bool:
        return self.problem_size <= self.largest

    @property
    def root(self) -> Call:
        return self.solved.root.call

    @cached_property
    def by_depth(self) -> list[list[Call]]:
        """The calls at each depth, in the order in which they were made."""
        return self._as_run.by_depth

    def variables(self, call: Call) -> Mapping[str, Any]:
        """Its own, as it ended. None are known of a run that was too long to keep its lines."""
        return self._as_run.variables(call)

    @property
    def counts_work(self) -> bool:
        return self.root.readings is not None

    def work(self, call: Call) -> int:
        return call.stated[1] if call.stated else call.own_count

    def count(self, call: Call) -> int:
        return call.own_count

    def amount(self, n: int) -> str:
        return self.drawing.amount(n) if isinstance(self.drawing, Counting) else ""

    @property
    def paints_answer(self) -> bool:
        return self.painter.windowed

    def answer_picture(self, grow: bool = False) -> Picture:
        if self.paints_answer:
            return super().answer_picture(grow)
        return self.answer_figure(*self.natural_size if grow else (WIDTH, HEIGHT))

    @property
    def natural_size(self) -> tuple[float, float]:
        """For a figure that need not fit a slide."""
        return WIDTH, HEIGHT

    def answer_figure(self, width: float, height: float) -> Picture:
        if self.paints_answer:
            return super().answer_figure(width, height)
        return fit((self.whole if self.is_small else self.outline)(width, height), width, height)

    def question(self, visit: Visit, side: float) -> Picture:
        """Without the rule's name, since the lesson's code may have another."""
        return framed(self.given_picture(visit.call, Look(titled=False)))

    def thumbnail(self, visit: Visit, side: float) -> Picture:
        return fit(framed(self.picture(visit, Look(titled=False))), 1000, 700, most=1.5)

    def small_case(self, visit: Visit, side: float, is_whole: bool) -> Picture:
        return self.answer_figure(760, 400) if is_whole else self.thumbnail(visit, side)

    def working(self) -> list[str]:
        return self.argument() if self.is_small and self.root.children else []

    def answer_lines(self) -> Iterable[Line]:
        answer = self.solved.answer
        if self.paints_answer or not isinstance(answer, list):
            return super().answer_lines() if self.paints_answer else [exact_text(answer)]
        return item_lines(answer)

    def problem_picture(self, grow: bool = False) -> Picture:
        return self.problem_figure(WIDTH, HEIGHT)

    def problem_figure(self, width: float, height: float) -> Picture:
        return fit(self.given(width, height), width, height)

    def legend(self) -> Picture:
        return key_picture(self.key())

    def rule_figure(self) -> Frame | None:
        if not (found := (self.split, self.argument()) if self.is_small else self.large_split()):
            return None
        figure, sentences = found
        parts = Parts(figure=figure, sentences=sentences, numbered=len(sentences) - 1)
        return self._laid_out(parts, slides.rule)

    def _laid_out(self, parts: Parts, layout: slides.Layout) -> Frame:
        return slides.laid_out(parts, layout, self.say, ROOM)[0]

    def levels_figure(self, max_depth: int) -> Frames | None:
        if not self.is_small or self.level(0, WIDTH, HEIGHT) is None:
            return None
        depths, width = self.level_order(max_depth), self.natural_size[0]

        def draw(index: int) -> Frame:
            figure = self.level(depths[index], width, HEIGHT) or Picture(0, 0)
            sentences, whole = [self.level_caption(depths[index])], boxed(figure, width, HEIGHT)
            parts = Parts(figure=slides.as_figure(whole), sentences=sentences, size=(width, HEIGHT))
            return self._laid_out(parts, slides.level)

        return Frames(len(depths), draw)

    def steps(self, max_depth: int) -> Iterator[Step]:
        if not self.is_small:
            return call_steps(self.solved.root, max_depth)
        steps = call_steps(self.solved.root, max_depth, self.root.timeline is not None)
        return (step for step in steps if self.tell(step))

    def count_steps(self, max_depth: int) -> int:
        if not self.is_small:
            return 2 * self.solved.count_calls(max_depth)
        return sum(1 for _ in self.steps(max_depth))

    def sentence(self, step: Step) -> str:
        return self.tell(step) if self.is_small else self._general_sentence(step)

    def step_figure(self, step: Step, width: float, height: float) -> Picture | None:
        return self.scene(step, width, height) if self.is_small else None

    def step_count(self, step: Step) -> str:
        if not (readings := step.stack[-1].call.readings):
            return ""
        total = step.moment.reading if step.moment else readings[step.kind != "call"]
        return self.say("figures.count.so-far", amount=self.amount(total))
