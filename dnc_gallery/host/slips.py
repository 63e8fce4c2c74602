"""Find the entries of a plugin's words that would never be shown, as after a slip of the pen."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import get_args

from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.kinds.lecture import LISTS, SENTENCES
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.kinds.step import StepKind
from dnc_gallery.options import parameters_of
from dnc_gallery.reading.listings import tags_in
from dnc_gallery.record.calls import Moment
from dnc_gallery.record.visits import preorder
from dnc_gallery.words.phrases import ENGLISH, Phrase, Phrasebook, host_texts, languages, phrase

STEP_KINDS = {*get_args(StepKind)} - {"line"}
LESSON_NAMES = {*SENTENCES, *LISTS, "problem", "base-case", "idea", "slides"}
CHOICE_NAMES = "cost", "idea", "mistake"
PAGE_SECTIONS = "inputs", "choices", "tabs", "pages"
FIRST_CALLS = 100
OWN_KEYS = (
    "title",
    "description",
    "card",
    "outcome",
    "outcome.none",
    "subject",
    "count.name",
    "count.amount",
)


def tags_of(words: Phrasebook, rule_files: Collection[str]) -> set[str]:
    """The tags of the plugin's Python. The neighbours of a lone file may be other plugins."""
    folder = words.path.parent
    package = folder.rglob("*.py") if (folder / "__init__.py").exists() else ()
    return tags_in(_text_of({*package, *map(Path, rule_files)}))


def _sources_of(words: Phrasebook, rule_files: Collection[str]) -> str:
    """The text of all the Python and C++ that may use the plugin's words."""
    folder = words.path.parent
    within = folder.rglob if (folder / "__init__.py").exists() else folder.glob
    return _text_of({*within("*.py"), *within("*.cpp"), *map(Path, rule_files)})


def _text_of(files: Collection[Path]) -> str:
    return "\n".join(file.read_text("utf-8", "replace") for file in files if file.is_file())


def files_that_ran(solved: Solved) -> frozenset[str]:
    """The files of the rules that were seen to run, and of the helpers that their lines lie in."""
    calls = [
        visit.call for visit in islice(preorder(solved.root, solved.root.call.height), FIRST_CALLS)
    ]
    lines = (line for call in calls for line in call.timeline or () if isinstance(line, Moment))
    return frozenset({call.rule.file for call in calls} | {line.code.file for line in lines})


@lru_cache(maxsize=32)
def slips_in(algorithm: Algorithm, rule_files: frozenset[str]) -> list[Phrase]:
    """A complaint for each entry that is never shown. The rule was seen to run in `rule_files`."""
    if algorithm.words is None:
        return []
    return list(_slips(algorithm, algorithm.words, rule_files))


def _slips(
    algorithm: Algorithm, words: Phrasebook, rule_files: Collection[str]
) -> Iterator[Phrase]:
    sources = _sources_of(words, rule_files)
    steps = STEP_KINDS | tags_of(words, rule_files)
    known = {"steps": steps, "titles": steps, "lesson": LESSON_NAMES}
    helps = [f"help.{name}" for name in parameters_of(algorithm.solve, False)]
    for key, texts in words.entries.items():
        section, name, *_ = *key.split("."), ""
        where = {"file": words.path.name, "key": key}
        for lang in sorted(texts.keys() - languages().keys()):
            yield phrase("slips.language", lang=lang, choices=", ".join(languages()), **where)
        if section in known:
            if name not in known[section]:
                choices = ", ".join(sorted(known[section]))
                yield phrase(
                    "slips.lesson" if section == "lesson" else "slips.steps",
                    name=name,
                    choices=choices,
                    **where,
                )
        elif section == "choice" and name in CHOICE_NAMES:
            continue  # `dnc exam` names any part of an idea that it lacks
        elif section == "lab" and algorithm.task:
            continue  # `dnc lab` names any entry that it lacks
        elif section in PAGE_SECTIONS:
            continue  # they may name the host's options and views too
        elif key not in (*OWN_KEYS, *helps) and not _is_used(key, texts[ENGLISH], sources):
            yield phrase("slips.unused", **where)


def _is_used(key: str, english: str, sources: str) -> bool:
    """Whether an entry is used: by its key, whole or in parts, by its English, or by the host."""
    key = re.sub(r"\.\d+$", "", key)
    sections = (key[: dot.end()] for dot in re.finditer(r"\.", key))
    beginnings = (section + end for section in sections for end in "{\"'")
    return any(text in sources for text in (key, *beginnings, english)) or bool(host_texts(key))
