"""The host's own options, and which options an algorithm has in all."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, either
from dnc_gallery.formats.format import Format
from dnc_gallery.geometry import Window
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.loading import loaded
from dnc_gallery.options import Count, Option, Parameter, parameters_of
from dnc_gallery.reading.numbers import parse_real, parse_spans, parse_window
from dnc_gallery.scene.view import View
from dnc_gallery.views.general import GENERAL_BY_NAME
from dnc_gallery.words.phrases import ENGLISH, language_of, languages, phrase

Parameters = dict[str, Parameter]


def _parse_title(value: Any) -> str:
    if len(title := str(value)) > limits.TITLE_CHARACTERS:
        raise TooLarge(phrase("options.long-title", n=len(title), most=limits.TITLE_CHARACTERS))
    return title


def _parse_seconds(value: Any) -> float:
    if (seconds := parse_real(value)) < 0:
        raise BadInput(phrase("options.negative-time", seconds=seconds))
    return seconds


def _parse_name(value: Any) -> str:
    return str(value).strip().lower()


if TYPE_CHECKING:
    _Code = str
else:
    _Code = Literal[tuple(languages())]

Lang = Annotated[_Code | None, "The language of figures and text; also DNC_LANG."]
OneBased = Annotated[bool, phrase("option-help.one-based")]
TimeLimit = Annotated[
    float,
    Option("CPU seconds that one call of a rule may take; 0 is no limit.", _parse_seconds, "X"),
]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Settings:
    """The host's own options, once they are read. Each field also declares its option."""

    lang: Lang = None
    one_based: OneBased = False
    time_limit: TimeLimit = limits.RULE_SECONDS

    view: Annotated[str, Option("What to show: see the views below.", _parse_name, "NAME")] = (
        "result"
    )
    format: Annotated[str | None, Option("Write only this format.", _parse_name, "NAME")] = None
    output: Annotated[
        str | None,
        Option(
            "Write only this file; its suffix gives the format. - is standard output.", str, "PATH"
        ),
    ] = None
    window: Annotated[
        Window | None, Option(phrase("option-help.window"), parse_window, "ROW,COL,HEIGHT,WIDTH")
    ] = None
    theme: Annotated[str, Option("light, dark, print or FILE.toml.", str, "THEME")] = "light"

    title: Annotated[str | None, Option(phrase("option-help.title"), _parse_title, "TEXT")] = None
    legend: Annotated[bool, phrase("option-help.legend")] = False
    labels: Annotated[bool | None, phrase("option-help.labels")] = None
    transparent: Annotated[bool, phrase("option-help.transparent")] = False
    frame: Annotated[Count | None, "Only this frame, counted from 1."] = None
    panels: Annotated[bool, phrase("option-help.panels")] = False
    font: Annotated[Path | None, phrase("option-help.font")] = None

    @property
    def base(self) -> int:
        """The number from which the user counts positions."""
        return 1 if self.one_based else 0


def _picking(
    *,
    frames: Annotated[
        tuple[range, ...] | None, Option(phrase("option-help.frames"), parse_spans, "LIST")
    ] = None,
) -> None:
    """Declares --frames, which is kept out of Settings since an older plugin may have the name."""


GENERAL, PICKING = parameters_of(Settings), parameters_of(_picking)


def _group(*names: str) -> Parameters:
    return {name: (GENERAL | PICKING)[name] for name in names}


SOLVING = _group("lang", "one_based", "time_limit")
CHOOSING = _group("view", "format", "output", "window", "theme")
OUTPUT = CHOOSING | SOLVING  # no view or format can take these names
FIGURES = _group("title", "legend", "labels", "transparent", "frame", "frames", "panels", "font")


def language(lang: str | None) -> str:
    """The option, else DNC_LANG, which may be a locale such as zh_CN.UTF-8."""
    setting = os.environ.get("DNC_LANG", "").strip()
    if lang or not setting:
        return lang or ENGLISH
    if found := language_of(setting):
        return found
    known = either(languages())
    raise BadInput(phrase("options.unknown-language", setting=repr(setting), languages=known))


def views_of(algorithm: Algorithm) -> dict[str, View]:
    return {name: loaded(view) for name, view in _views_by_name(algorithm).items()}


def view_of(algorithm: Algorithm, name: str) -> View | None:
    """One view, without loading the others."""
    return loaded(_views_by_name(algorithm).get(name))


def _views_by_name(algorithm: Algorithm) -> dict[str, View]:
    general = GENERAL_BY_NAME if algorithm.has_general_views else {}
    return general | {view.name: view for view in algorithm.views}


def problem_parameters(algorithm: Algorithm) -> Parameters:
    return {
        name: parameter._replace(help=algorithm.entry(f"help.{name}") or parameter.help)
        for name, parameter in parameters_of(algorithm.solve, False).items()
    }


def drawing_parameters(algorithm: Algorithm) -> Parameters:
    return parameters_of(algorithm.drawing.__init__)


def view_parameters(view: View) -> Parameters:
    return merged(parameters_of(part) for part in (view.figure, view.text, view.table) if part)


def showing_parameters(algorithm: Algorithm, formats: Iterable[Format]) -> dict[str, Parameters]:
    """Every option that is not the problem's, under its heading in the help."""
    views = map(view_parameters, [*algorithm.views, *views_of(algorithm).values()])
    return {
        "Output": OUTPUT,
        "Figures": merged([drawing_parameters(algorithm), *views, FIGURES]),
        "Formats": merged(parameters_of(format.write) for format in formats),
    }


def all_showing_parameters(algorithm: Algorithm, formats: Iterable[Format]) -> Parameters:
    return merged(showing_parameters(algorithm, formats).values())


def merged(groups: Iterable[Mapping[str, Parameter]]) -> Parameters:
    """The first to declare a name keeps it."""
    parameters: Parameters = {}
    for group in groups:
        parameters |= {name: value for name, value in group.items() if name not in parameters}
    return parameters
