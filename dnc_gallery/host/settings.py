"""The host's own options. Each function is only a signature that declares some."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.formats.format import Format
from dnc_gallery.geometry import Window
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.options import Count, Option, Parameter, parameters_of
from dnc_gallery.reading.numbers import parse_real, parse_spans, parse_window
from dnc_gallery.scene.view import View
from dnc_gallery.views.general import GENERAL_VIEWS

Parameters = dict[str, Parameter]


def _parse_title(value: Any) -> str:
    if len(title := str(value)) > limits.TITLE_CHARACTERS:
        raise TooLarge(f"it has {len(title):,} characters; use {limits.TITLE_CHARACTERS} or fewer.")
    return title


def _parse_seconds(value: Any) -> float:
    if (seconds := parse_real(value)) < 0:
        raise BadInput(f"{seconds:g} is negative; give 0 for no limit.")
    return seconds


def _parse_name(value: Any) -> str:
    return str(value).strip().lower()


Lang = Annotated[Literal["en", "zh"] | None, "The language of figures and text; also DNC_LANG."]
OneBased = Annotated[bool, "Count rows and columns from 1, in what is read and shown."]
TimeLimit = Annotated[
    float,
    Option("CPU seconds that one call of a rule may take; 0 is no limit.", _parse_seconds, "X"),
]


def _solving(
    *, lang: Lang = None, one_based: OneBased = False, time_limit: TimeLimit = limits.RULE_SECONDS
) -> None: ...


def _choosing(
    *,
    view: Annotated[
        str, Option("What to show: see the views below.", _parse_name, "NAME")
    ] = "result",
    format: Annotated[str | None, Option("Write only this format.", _parse_name, "NAME")] = None,
    output: Annotated[
        str | None,
        Option(
            "Write only this file; its suffix gives the format. - is standard output.", str, "PATH"
        ),
    ] = None,
    window: Annotated[
        Window | None, Option("Only this part of the table.", parse_window, "ROW,COL,HEIGHT,WIDTH")
    ] = None,
    theme: Annotated[str, Option("light, dark, print or FILE.toml.", str, "THEME")] = "light",
) -> None: ...


def _figures(
    *,
    title: Annotated[str | None, Option("A title above the figure.", _parse_title, "TEXT")] = None,
    legend: Annotated[bool, "Add a key to the colours."] = False,
    labels: Annotated[bool | None, "The numbers in the cells; by default, if they fit."] = None,
    transparent: Annotated[bool, "Leave out the background."] = False,
    frame: Annotated[Count | None, "Only this frame, counted from 1."] = None,
    frames: Annotated[
        tuple[range, ...] | None, Option("Only these frames, such as 2-7,10.", parse_spans, "LIST")
    ] = None,
    panels: Annotated[bool, "All the frames side by side in one figure."] = False,
    font: Annotated[Path | None, "Your own font: .ttf, .otf or .ttc."] = None,
) -> None: ...


SOLVING, CHOOSING, FIGURES = map(parameters_of, (_solving, _choosing, _figures))


def language(lang: str | None) -> str:
    """The option, else DNC_LANG, which may be a locale such as zh_CN.UTF-8."""
    setting = os.environ.get("DNC_LANG", "").strip()
    if not lang and setting and setting[:2].lower() not in SOLVING["lang"].words:
        raise BadInput(f"DNC_LANG is {setting!r}; set it to en or zh.")
    return lang or setting[:2].lower() or "en"


def views_of(algorithm: Algorithm) -> dict[str, View]:
    general = GENERAL_VIEWS if algorithm.has_general_views else ()
    return {view.name: view for view in (*general, *algorithm.views)}


def problem_parameters(algorithm: Algorithm) -> Parameters:
    return {
        name: parameter._replace(help=algorithm.phrase(f"help.{name}") or parameter.help)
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
        "Output": {**CHOOSING, **SOLVING},
        "Figures": merged([drawing_parameters(algorithm), *views, FIGURES]),
        "Formats": merged(parameters_of(format.write) for format in formats),
    }


def merged(groups: Iterable[Mapping[str, Parameter]]) -> Parameters:
    """The first to declare a name keeps it."""
    parameters: Parameters = {}
    for group in groups:
        parameters |= {name: value for name, value in group.items() if name not in parameters}
    return parameters
