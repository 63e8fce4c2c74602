"""Each algorithm's form, derived from its options as its command line is."""

from typing import Any

from dnc_gallery.compat.messages import Messages
from dnc_gallery.formats.format import Format
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.catalogue import NO_TOPIC
from dnc_gallery.host.host import Host
from dnc_gallery.host.recurrences import SOLVE
from dnc_gallery.host.settings import Parameters
from dnc_gallery.options import Parameter, as_typed, parameters_of
from dnc_gallery.scene.themes import BUILT_IN
from dnc_gallery.scene.words import Words
from dnc_gallery.web.touch import OF_FILE, cell_option
from dnc_gallery.words.phrases import phrase

RECURRENCE = "~solve"  # which no algorithm can be named
_THEME = settings.CHOOSING["theme"]._replace(
    help=phrase("option-help.theme"), words=BUILT_IN, parse=None
)
_LOOKS = {
    "theme": _THEME,
    **{name: settings.FIGURES[name] for name in ("title", "legend", "labels", "transparent")},
    "one_based": settings.SOLVING["one_based"],
}


def looks(algorithm: Algorithm) -> Parameters:
    """The host's options that a page may set. Those that name a path or lift a limit are not."""
    general = {n: p for n, p in _LOOKS.items() if algorithm is not SOLVE or n in ("theme", "title")}
    return settings.merged([settings.drawing_parameters(algorithm), general])


def of_view(algorithm: Algorithm, name: str) -> Parameters:
    view = settings.views_of(algorithm)[name]
    window = {"window": settings.CHOOSING["window"]} if view.windowed else {}
    return settings.merged([settings.view_parameters(view), window])


def of_format(format: Format) -> Parameters:
    figures = ("frames", "panels", "font") if format.figure else ()
    return settings.merged([parameters_of(format.write), {n: settings.FIGURES[n] for n in figures}])


def _control(parameter: Parameter) -> str:
    if parameter.is_file:
        return "file"
    if parameter.is_switch:
        return "switch"
    if parameter.parse is None:
        return "choice"
    return (
        "lines"
        if parameter.repeats or "…" in parameter.metavar or "A,B" in parameter.metavar
        else "text"
    )


def _fields(parameters: Parameters, words: Messages) -> list[dict[str, Any]]:
    def default(parameter: Parameter) -> str | None:
        if parameter.required or parameter.default is None or parameter.is_file:
            return None
        return (
            str(parameter.default).lower() if parameter.is_switch else as_typed(parameter.default)
        )

    has_file = any(parameter.is_file for parameter in parameters.values())
    return [
        {
            "name": name,
            "flag": parameter.flag,
            "help": words(parameter.help).replace("; - is standard input", ""),
            "control": _control(parameter),
            "words": list(map(str, parameter.words)),
            "default": default(parameter),
            "of_file": has_file and name in OF_FILE,
        }
        for name, parameter in parameters.items()
    ]


def _form(name: str, algorithm: Algorithm, topic: str, lang: str) -> dict[str, Any]:
    say, words = Words(lang, algorithm.translations), Messages(lang, [algorithm.translations])
    own = settings.problem_parameters(algorithm)

    def others(parameters: Parameters) -> list[dict[str, Any]]:
        return _fields({n: p for n, p in parameters.items() if n not in own}, words)

    return {
        "name": name,
        "title": say(algorithm.title or algorithm.name),
        "topic": say(topic),
        "description": words(say(algorithm.description)),
        "problem": _fields(own, words),
        "looks": others(looks(algorithm)),
        "views": [
            {"name": name, "help": words(view.help), "fields": others(of_view(algorithm, name))}
            for name, view in settings.views_of(algorithm).items()
        ],
    }


def catalogue(host: Host, lang: str) -> dict[str, Any]:
    words = Messages(lang)
    listings = [(topic, one) for topic, group in host.topics().items() for one in group]
    forms = [
        _form(one.name, one.algorithm, topic, lang) for topic, one in listings if one.algorithm
    ]
    of_files = [one.name for _, one in listings if one.algorithm and one.plugin in host.files]
    grids = [one.name for _, one in listings if one.algorithm and cell_option(one.algorithm)]
    return {
        "algorithms": [*forms, _form(RECURRENCE, SOLVE, NO_TOPIC, lang)],
        # The user's own comes first, and else one whose cells can be clicked.
        "first": [*of_files, *grids, RECURRENCE][0],
        "faults": [
            words(phrase("common.named", name=one.name, subject=one.fault))
            for _, one in listings
            if one.fault
        ],
        "formats": [
            {"name": name, "help": words(format.help), "fields": _fields(of_format(format), words)}
            for name, format in host.formats(host.format_names()).items()
        ],
    }
