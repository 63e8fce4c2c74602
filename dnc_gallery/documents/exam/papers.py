"""An exam paper in several variants, and its key."""

import warnings
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

from dnc_gallery import limits
from dnc_gallery.documents.exam import pages
from dnc_gallery.documents.exam.pages import Question
from dnc_gallery.documents.exam.questions import algorithm_questions, recurrence_questions
from dnc_gallery.errors import BadInput, Notice, TooLarge, notify, quoted, unknown
from dnc_gallery.formats import pdf
from dnc_gallery.formats.format import Document
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.host.result import Result
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.output import delivery
from dnc_gallery.output.files import with_mark, write_files
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.scene.view import Table
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase

RECURRENCE = "recurrence"


def _options_in(entry: str) -> dict[str, Any]:
    """The options in an entry of the form NAME:OPTION=VALUE:OPTION=VALUE."""
    options = {}
    for setting in entry.split(":")[1:]:
        name, has_value, value = setting.partition("=")
        options[name.strip("- ").replace("-", "_")] = value if has_value else True
    return options


def _size_of(solved: Solved) -> int:
    if solved.repeatable:
        return solved.repeatable.size
    return min(solved.grid.shape) if solved.fills_grid else 0


def _questions(host: Host, entry: str, wanted: int, say: Words, chance: Random) -> list[Question]:
    name, options = entry.partition(":")[0], _options_in(entry)
    if name not in (names := host.algorithm_names()):
        if name != RECURRENCE:
            raise unknown("algorithm", name, [*names, RECURRENCE])
        if options:
            raise BadInput(
                phrase("exam.errors.takes-no-option", question=quoted(entry), name=RECURRENCE)
            )
        return recurrence_questions(say, wanted, chance)
    algorithm = host.algorithm(name)
    own = settings.problem_parameters(algorithm)
    if strange := options.keys() - own.keys():
        raise unknown(phrase("exam.errors.option-of", name=name), min(strange), own)
    given = {"lang": say.lang, "one_based": bool(say.base), **options}
    for option in (option for option in options if own[option].is_switch):
        given[option] = {"true": True, "false": False}.get(
            str(given[option]).lower(), given[option]
        )
    with warnings.catch_warnings(action="ignore", category=Notice):  # of a seed that is not used
        example = Result(host, algorithm, given)
    if options and _size_of(example.solved) > limits.EXAM_SIZE:
        raise TooLarge(phrase("exam.errors.too-large", question=quoted(entry)))
    with example.showing({}) as showing:
        showing.require_recursion(phrase("exam.errors.an-exam"))
        return algorithm_questions(showing, options, wanted, chance)


def _variants(
    host: Host, entries: Sequence[str], count: int, say: Words, seed: int
) -> list[list[Question]]:
    supplies = {}
    for entry, times in Counter(entries).items():
        found = _questions(host, entry, count * times, say, Random(f"{seed} {entry}"))
        if len(found) < count * times:
            notify(phrase("exam.notices.few-questions", name=entry, n=len(found)))
        supplies[entry] = cycle(found)
    return [[next(supplies[entry]) for entry in entries] for _ in range(count)]


def write_exam(
    host: Host,
    entries: Sequence[str],
    count: int,
    seed: int,
    say: Words,
    title: str | None,
    output: Path | None,
) -> list[Path]:
    if count > limits.EXAM_VARIANTS or len(entries) > limits.EXAM_QUESTIONS:
        raise TooLarge(
            phrase(
                "exam.errors.too-many",
                variants=limits.EXAM_VARIANTS,
                questions=limits.EXAM_QUESTIONS,
            )
        )
    path = output or delivery.FOLDER / "exam.pdf"
    if path.suffix.lower() != ".pdf":
        raise BadInput(phrase("exam.errors.not-pdf", name=path.stem.strip("-") or "exam"))
    variants, title = _variants(host, entries, count, say, seed), title or say("exam.paper.title")

    def document(is_key: bool) -> Document:
        scenes: list[Scene] = []
        for number, questions in enumerate(variants):
            letter = chr(ord("A") + number)
            name = say("exam.paper.variant", title=title, letter=letter)
            name = name if count > 1 else title
            name = say("exam.paper.key", title=name) if is_key else name
            scenes += pages.pages(say, name, questions, is_key)
        return Document(
            "exam", {}, scenes, list, partial(Table, ()), dict, say, load_theme("print")
        )

    key = path.with_name(f"{path.stem}-key{path.suffix}")
    writers = {name: with_mark(partial(pdf.write, document(name is key))) for name in (path, key)}
    write_files(writers, Inputs(host.plugin_paths), named_by_user=[output], keeps_own=not output)
    return [path, key]
