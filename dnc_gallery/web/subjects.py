"""What a page can be about: an algorithm, a page that one offers, a recurrence or a program."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from dnc_gallery.errors import unknown
from dnc_gallery.formats.format import Format
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.host import Host
from dnc_gallery.host.pages import Page
from dnc_gallery.host.recurrences import SOLVE
from dnc_gallery.host.settings import Parameters
from dnc_gallery.host.traces import TRACE
from dnc_gallery.options import parameters_of
from dnc_gallery.scene.themes import BUILT_IN
from dnc_gallery.web.channel import RECURRENCE, TRACING
from dnc_gallery.words.phrases import phrase

OF_FILE = ("column", "sheet", "encoding", "header")  # the options that say how to read a file
THEME = settings.CHOOSING["theme"]._replace(
    help=phrase("option-help.theme"), words=BUILT_IN, parse=None
)
_LOOKS = {
    "theme": THEME,
    **{name: settings.FIGURES[name] for name in ("title", "legend", "labels", "transparent")},
    "one_based": settings.SOLVING["one_based"],
}


def _program(
    *,
    program: Path,
    stdin: Annotated[str | None, phrase("page.trace.stdin")] = None,
    call: Annotated[str | None, phrase("page.trace.call")] = None,
    as_: Annotated[Literal["none"] | None, phrase("page.trace.as")] = None,
) -> None:
    """Declares the inputs of "Trace my program"."""


class Subject:
    """`name` is the first part of its address, and `problem` has the options that set its input."""

    def __init__(self, name: str, algorithm: Algorithm, page: Page, problem: Parameters) -> None:
        self.name, self.algorithm, self.page, self.problem = name, algorithm, page, problem

    @cached_property
    def inputs(self) -> list[str]:
        """The main inputs."""
        typed = [
            name
            for name, parameter in self.problem.items()
            if not parameter.is_file and name not in (*OF_FILE, "seed", *self.page.hidden)
        ]
        needed = [name for name, parameter in self.problem.items() if parameter.required]
        own = [name for name in self.page.inputs if name in self.problem]
        return own or needed or typed[: 1 if typed[1:2] == ["size"] else 2]

    @property
    def random(self) -> dict[str, Any] | None:
        """What the Random button sets besides the seed, or None if there is no such button."""
        if "seed" not in self.problem or self.page.name:
            return None
        if self.page.random is not None:
            return dict(self.page.random)
        return {
            name: "random" if "random" in parameter.words else ""
            for name, parameter in self.problem.items()
            if parameter.is_file or name in OF_FILE or name in self.inputs
            if name != "size" and parameter.parse and not parameter.required
        }

    @property
    def looks(self) -> Parameters:
        """The host's options that a page may set, which name no path and lift no limit."""
        if self.page.name:
            return {"title": _LOOKS["title"]}
        is_plain = self.algorithm is SOLVE
        general = {n: p for n, p in _LOOKS.items() if not is_plain or n in ("theme", "title")}
        return settings.merged([settings.drawing_parameters(self.algorithm), general])

    def of_view(self, name: str) -> Parameters:
        views = settings.views_of(self.algorithm)
        if name not in views:
            raise unknown(phrase("nouns.view"), name, views)
        window = {"window": settings.CHOOSING["window"]} if views[name].windowed else {}
        return settings.merged([settings.view_parameters(views[name]), window])


def of_format(format: Format) -> Parameters:
    figures = ("frames", "panels", "font") if format.figure else ()
    return settings.merged([parameters_of(format.write), {n: settings.FIGURES[n] for n in figures}])


def subjects_of(algorithm: Algorithm) -> list[Subject]:
    """Its own page, and then any others that it offers."""
    own = next((page for page in algorithm.pages if not page.name), Page())
    problem = settings.problem_parameters(algorithm)
    return [
        Subject(f"{algorithm.name}~{page.name}".removesuffix("~"), algorithm, page, problem)
        for page in (own, *(page for page in algorithm.pages if page.name))
    ]


def subject_named(host: Host, name: str) -> Subject:
    if name == RECURRENCE:
        page = Page(inputs=["recurrence", "base"], example={"recurrence": "T(n) = 2T(n/2) + n"})
        return Subject(name, SOLVE, page, settings.problem_parameters(SOLVE))
    if name == TRACING:
        problem = dict(parameters_of(_program))
        checked = tuple(one.name for one in host.algorithms() if one.call_check)
        problem["as_"] = problem["as_"]._replace(words=checked)
        return Subject(name, TRACE, Page(inputs=list(problem), view="steps"), problem)
    found = {one.name: one for one in subjects_of(host.algorithm(name.partition("~")[0]))}
    if "~" in name and name not in found:
        raise unknown(phrase("page.page"), name, found)
    return found.get(name) or next(iter(found.values()))
