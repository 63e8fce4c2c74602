"""What a plugin hands to the host. Later versions only add fields that have defaults."""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.kind import Kind
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.loading import LoadsFields, on_first_use
from dnc_gallery.scene.view import View
from dnc_gallery.words.phrases import Phrasebook, Translations

with on_first_use(globals()):
    from dnc_gallery.faults.standard import CallCheck
    from dnc_gallery.host.pages import Page
    from dnc_gallery.kinds.design import Design
    from dnc_gallery.kinds.exam import PLAIN_EXAM, Exam
    from dnc_gallery.kinds.figures import Figures
    from dnc_gallery.kinds.lecture import Lecture
    from dnc_gallery.kinds.program import Program
    from dnc_gallery.marking.checker import Checker, Dialect
    from dnc_gallery.marking.tasks import Task

Stated = str | Mapping[str, str] | None


@dataclass(frozen=True, eq=False)
class Algorithm(LoadsFields):
    """A name and a `solve` function, whose signature declares the options. The rest is optional.

    `exercise` gives the options that make another instance. Each of `contrasts` is a set of
    options that `dnc explain` compares. `examples` are arguments for the help, and `showcase`
    the options for the gallery. With no `figures`, the calls tell how they look. Lists
    group algorithms by `topic`, and order them by `place`.

    `recurrence` states the cost, as in "T(n) = 2T(n/2) + n". It may be a mapping with the keys
    "best" and "worst", or "n" and "k" for one recurrence in both n = 2^k and k; or a function that
    gives either for a solved problem. Each of `checked_at` is a set of options at which it is held
    against the counts; with none, the problem is doubled a few times.

    `words` has the title, the help, the steps and the lesson, in each language. `lecture` gives
    what a lesson needs besides, such as a sentence that depends on the options, and `cpp` the rule
    in C++. `call_check` judges the calls of a student's program, for `dnc trace --as`. `task`
    is the algorithm as a programming task, for `dnc lab` and `dnc mark`. It needs a `checker`.
    `designs` are new problems that build on its idea, for `dnc exam`.
    `exam` tells `dnc exam` which problems are fair, how they are marked, and the usual mistakes.
    `pages` say how `dnc serve` offers it.
    """

    name: str
    solve: Callable[..., Any]
    title: str = ""
    drawing: type[Drawing] = Drawing
    views: Sequence[View] = ()
    translations: Translations = field(default_factory=dict)
    exercise: Callable[[Solved], Mapping[str, Any]] | None = None
    contrasts: Sequence[Mapping[str, Any]] = ()
    examples: Sequence[str] = ()
    showcase: Mapping[str, Any] = field(default_factory=dict)
    dialects: Sequence[Dialect] = ()
    checker: Checker | None = None
    kind: type[Kind] | None = None
    recurrence: Stated | Callable[[Solved], Stated] = None
    has_general_views: bool = True
    topic: str = ""
    place: float = math.inf
    checked_at: Sequence[Mapping[str, Any]] = ()
    lecture: Callable[[Stage], Lecture] | None = None
    cpp: Callable[[Stage], Program] | None = None
    words: Phrasebook | None = None
    figures: Figures | None = None
    call_check: CallCheck | None = None
    task: Task | None = None
    designs: Sequence[Design] = ()
    exam: Exam = PLAIN_EXAM
    pages: Sequence[Page] = ()

    def __post_init__(self) -> None:
        if self.words is None:
            return
        translations = {lang: dict(table) for lang, table in self.words.translations.items()}
        for lang, table in self.translations.items():
            translations.setdefault(lang, {}).update(table)
        object.__setattr__(self, "translations", translations)
        object.__setattr__(self, "title", self.title or self.entry("title"))

    def entry(self, key: str) -> str:
        """An entry of its words, or nothing if they have none with that key."""
        return self.words(key) if self.words and key in self.words else ""

    def stated_for(self, solved: Solved) -> Mapping[str, str]:
        stated = self.recurrence(solved) if callable(self.recurrence) else self.recurrence
        return {"n": stated} if isinstance(stated, str) else stated or {}

    @property
    def description(self) -> str:
        """From its words, or else the first paragraph of `solve`'s docstring."""
        paragraph = (inspect.getdoc(self.solve) or "").split("\n\n")[0]
        return self.entry("description") or " ".join(paragraph.split())
