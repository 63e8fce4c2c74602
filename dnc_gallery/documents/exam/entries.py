"""Read an argument of dnc exam: a name, and after it any :SETTING=VALUE."""

import re
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any

from dnc_gallery.documents.entries import settings_in, split_entry
from dnc_gallery.documents.exam.marks import read_marks
from dnc_gallery.documents.exam.request import Entry
from dnc_gallery.documents.exam.types import TYPES
from dnc_gallery.errors import BadInput, either, unknown
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.options import Parameter
from dnc_gallery.words.phrases import phrase


def read_entry(host: Host, text: str) -> Entry:
    name, given = split_entry(text)
    algorithms = host.algorithm_names()
    if name in algorithms:
        algorithm = host.algorithm(name)
        own = settings.problem_parameters(algorithm)
        suitable = [key for key, row in TYPES.items() if row.of_algorithms]
    else:
        algorithm, own = None, {}
        suitable = [key for key, row in TYPES.items() if name in row.names]
    if not suitable:
        others = dict.fromkeys(other for row in TYPES.values() for other in row.names)
        raise unknown("algorithm", name, [*algorithms, *others])
    options = {key: _option(own[key], given.pop(key)) for key in list(given) if key in own}
    chosen = str(_take(given, "type") or suitable[0]).lower()
    if chosen not in TYPES:
        raise unknown(phrase("exam.errors.type"), chosen, TYPES)
    if chosen not in suitable:
        raise BadInput(
            phrase("exam.errors.other-type", name=name, type=chosen, types=either(suitable))
        )
    typed = _take(given, "marks")
    marks = None if typed is None else read_marks(typed)
    if strange := given.keys() - TYPES[chosen].settings:
        known = dict.fromkeys([*own, *TYPES[chosen].settings, "type", "marks"])
        raise unknown(phrase("exam.errors.option-of", name=name), min(strange), known)
    return Entry(text, name, chosen, marks, algorithm, options, given)


def read_file_entry(text: str) -> tuple[Path, Fraction | None] | None:
    """The Markdown file that an argument names, and any marks for each of its questions."""
    if not (found := re.fullmatch(r"(?is)(.*?\.(?:md|markdown))(?::(.*))?", text)):
        return None
    given = settings_in(found[2] or "")
    marks = given.pop("marks", None)
    if given:
        raise unknown(phrase("exam.errors.option-of", name=found[1]), min(given), ["marks"])
    return Path(found[1]), None if marks is None else read_marks(marks)


def without_marks(entry: Entry) -> str:
    """The entry as it decides which questions are set, which its marks must not change."""
    chosen: Mapping[str, Any] = {**entry.options, **entry.settings}
    return ":".join([entry.name, *(f"{name}={value}" for name, value in chosen.items())])


def _option(parameter: Parameter, value: Any) -> Any:
    if parameter.is_switch:
        return {"true": True, "false": False}.get(str(value).lower(), value)
    return value


def _take(given: dict[str, Any], name: str) -> Any:
    """Remove a setting of the paper's. Its long name serves where an algorithm has the short."""
    return given.pop(f"question_{name}", given.pop(name, None))
