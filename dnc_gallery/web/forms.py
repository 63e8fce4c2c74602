"""Each page's form, derived from its options as its command line is."""

from typing import Any

from dnc_gallery.compat.messages import Messages
from dnc_gallery.documents import cards
from dnc_gallery.formats import html
from dnc_gallery.host import settings
from dnc_gallery.host.catalogue import NO_TOPIC
from dnc_gallery.host.host import Host
from dnc_gallery.host.pages import in_tab_order, label
from dnc_gallery.host.settings import Parameters
from dnc_gallery.options import Parameter, as_typed
from dnc_gallery.reading.numbers import parse_cell
from dnc_gallery.scene.words import Words
from dnc_gallery.web.channel import RECURRENCE, TRACING
from dnc_gallery.web.subjects import OF_FILE, Subject, of_format, subject_named, subjects_of
from dnc_gallery.web.wording import Wording
from dnc_gallery.words.phrases import Phrase, phrase


def typed(value: Any) -> str:
    """An option's value as the page holds it."""
    return str(value).lower() if isinstance(value, bool) else as_typed(value)


def _control(parameter: Parameter) -> str:
    if parameter.is_file:
        return "file"
    if parameter.is_switch:
        return "switch"
    if parameter.parse is None:
        return "choice"
    if parameter.repeats or parameter.name == "stdin":
        return "lines"
    return "list" if "…" in parameter.metavar or "A,B" in parameter.metavar else "text"


def _fields(parameters: Parameters, wording: Wording) -> list[dict[str, Any]]:
    def default(parameter: Parameter) -> str | None:
        has_none = parameter.required or parameter.default is None or parameter.is_file
        return None if has_none else typed(parameter.default)

    has_file = any(parameter.is_file for parameter in parameters.values())
    return [
        {
            "name": name,
            "label": wording.label(name),
            "help": wording(parameter.help),
            "control": _control(parameter),
            "words": [(word, wording.choice(name, word)) for word in map(str, parameter.words)],
            "default": default(parameter),
            "of_file": has_file and name in OF_FILE,
            "is_place": parameter.parse is parse_cell or parameter is settings.CHOOSING["window"],
        }
        for name, parameter in parameters.items()
    ]


def _form(host: Host, subject: Subject, lang: str) -> dict[str, Any]:
    algorithm, page, wording = subject.algorithm, subject.page, Wording(host, subject, lang)
    say, views = wording.say, settings.views_of(algorithm)

    def others(parameters: Parameters) -> list[dict[str, Any]]:
        return _fields({n: p for n, p in parameters.items() if n not in subject.problem}, wording)

    def worded(value: Any) -> str:
        return say(value) if isinstance(value, Phrase) else typed(value)

    title, description = say(algorithm.title or algorithm.name), wording(say(algorithm.description))
    if "~" in subject.name:
        own = subject.name.partition("~")[2]
        title = label(say, f"pages.{own}.title", own.capitalize())
        description = label(say, f"pages.{own}.description", description or " ")
    return {
        "name": subject.name,
        "title": title,
        "description": description,
        "inputs": subject.inputs,
        "hidden": list(page.hidden),
        "random": subject.random and {n: typed(v) for n, v in subject.random.items()},
        "example": {name: worded(value) for name, value in page.example.items()},
        "formats": list(page.formats) if page.name else [],
        "view": page.view,
        "problem": _fields(subject.problem, wording),
        "looks": others(subject.looks),
        "views": [
            {
                "name": name,
                "label": label(say, f"tabs.{name}"),
                "help": wording(views[name].help),
                "fields": others(subject.of_view(name)),
            }
            for name in ([page.view] if page.name else in_tab_order(list(views)))
        ],
    }


def catalogue(host: Host, lang: str) -> dict[str, Any]:
    say, listings = Words(lang), [one for group in host.topics().values() for one in group]
    # The user's own come first.
    listings.sort(key=lambda one: one.plugin not in host.files)
    algorithms = [one.algorithm for one in listings if one.algorithm]
    subjects = [subject_named(host, RECURRENCE), subject_named(host, TRACING)]
    subjects += [subject for algorithm in algorithms for subject in subjects_of(algorithm)]
    forms = {subject.name: _form(host, subject, lang) for subject in subjects}
    checked = next(one for one in forms[TRACING]["problem"] if one["name"] == "as_")
    checked["words"] = [(name, forms[name]["title"]) for name, _ in checked["words"]]
    shown = []
    for one in algorithms:
        topic = Words(lang, one.translations)(one.topic or NO_TOPIC)
        shown.append(cards.Card(one.name, forms[one.name]["title"], topic, f"#{one.name}"))
    general = Wording(host, subjects[0], lang)
    return {
        "algorithms": list(forms.values()),
        "home": cards.home(say, shown, say("gallery.invitation")),
        "controls": html.controls(say),
        "faults": [
            Messages(lang)(phrase("common.named", name=one.name, subject=one.fault))
            for one in listings
            if one.fault
        ],
        "formats": [
            {"name": name, "help": general(one.help), "fields": _fields(of_format(one), general)}
            for name, one in host.formats(host.format_names()).items()
        ],
    }
