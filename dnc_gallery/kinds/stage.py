"""What a view works with: the solved problem, its drawing, the language and the user's wishes."""

from __future__ import annotations

from collections.abc import Callable

from dnc_gallery.geometry import Window
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.grid.painter import Painter


class Stage(Painter):
    def __init__(
        self,
        name: str,
        description: str,
        drawing: Drawing,
        exercise: Callable[[], Stage] | None = None,
        window: Window | None = None,
        labels: bool | None = None,
    ) -> None:
        super().__init__(drawing, window, labels)
        self.name = self.say(name)
        self.description = self.say(description)
        self.exercise = exercise or (lambda: self)

    @property
    def title(self) -> str:
        return self.say("{name}: {subject}", name=self.name, subject=self.drawing.subject())

    @property
    def problem(self) -> list[str]:
        return self.drawing.problem() or [self.description or self.say("Find the answer.")]
