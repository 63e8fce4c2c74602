"""What a view works with: the solved problem, its drawing, the language and the user's wishes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from dnc_gallery.geometry import Window
from dnc_gallery.kinds.choice import kind_of
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.kind import Kind
from dnc_gallery.loading import on_first_use
from dnc_gallery.scene.framing import ROOM

with on_first_use(globals()):
    from dnc_gallery.kinds.checked import checked
    from dnc_gallery.kinds.figured import FiguresKind
    from dnc_gallery.kinds.figures import Figures
    from dnc_gallery.kinds.lecture import Lecture, with_words
    from dnc_gallery.kinds.program import Program
    from dnc_gallery.kinds.run import Run


class Stage(Painter):
    """What a view is given. It asks `kind` about the calls.

    It inherits the painting of boards, since `stage.board()` was released.
    """

    def __init__(
        self,
        name: str,
        description: str,
        drawing: Drawing,
        exercise: Callable[[], Stage] | None = None,
        window: Window | None = None,
        labels: bool | None = None,
        kind: type[Kind] | None = None,
        stated: Mapping[str, str] | None = None,
        larger: Callable[[], Sequence[Stage]] = tuple,
        varied: Callable[[Mapping[str, Any]], Stage] | None = None,
        lecture: Callable[[Stage], Lecture] | None = None,
        cpp: Callable[[Stage], Program] | None = None,
        figures: Figures | None = None,
    ) -> None:
        super().__init__(drawing, window, labels)
        self.name = self.say(name)
        self.description = self.say(description)
        self.exercise = exercise or (lambda: self)
        self._kind, self._figures = kind, figures and checked(figures)
        self.stated = stated or {}  # the plugin's recurrences, by case
        self.larger = larger  # the same problem at larger sizes
        self.varied = varied or (lambda changes: self)  # and with other options
        self._lecture, self.cpp = lecture, cpp
        self.room = ROOM  # for the body of a slide
        self.marked_steps: Callable[[], Sequence[str]] = tuple  # of its exam question, if any

    @cached_property
    def lecture(self) -> Lecture:
        own = self._lecture(self) if self._lecture else Lecture()
        return with_words(own, self.say, self.drawing.terms(), self.run.given or ())

    @cached_property
    def run(self) -> Run:
        """The solved problem, as the functions of `Figures` are given it."""
        figures = self._figures or Figures()
        return Run(self, figures.is_small, figures.name)

    @cached_property
    def kind(self) -> Kind:
        if self._figures:
            return FiguresKind(self, self._figures, self.run)
        return (self._kind or kind_of(self.solved))(self)

    @property
    def title(self) -> str:
        if self.solved.traced:
            return self.drawing.subject()
        return self.say("common.named", name=self.name, subject=self.drawing.subject())

    @property
    def problem(self) -> list[str]:
        return self.drawing.problem() or [
            self.description or self.say("slides.exercise.find-answer")
        ]
