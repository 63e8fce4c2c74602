"""The Markdown of a deck on some algorithms. A deck from names is always built from this."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from dnc_gallery.documents.embedded import ReadCommand
from dnc_gallery.documents.entries import split_entry
from dnc_gallery.documents.sentences import formula_of
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.kinds.lecture import PARTS
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.notation import plain
from dnc_gallery.options import flag_of
from dnc_gallery.scene.words import Words
from dnc_gallery.views.cost import Cost
from dnc_gallery.words.phrases import phrase

MINUTES_A_SLIDE = 2
COVER_OUTLINE_AND_SUMMARY = 3
MOST_IN_TITLE = 3


class Section(NamedTuple):
    """One lesson: the start of its commands, its name, and its rows in the summary."""

    command: str
    name: str
    rows: list[list[str]]


def section_of(read: ReadCommand, entry: str, lang: str, one_based: bool, folder: Path) -> Section:
    """The section for NAME or NAME:OPTION=VALUE:OPTION=VALUE, in an outline kept in `folder`."""
    name, given = split_entry(entry)
    flags = {flag_of(option): "" if value is True else value for option, value in given.items()}
    embedded = read(_command(name, flags))
    if "view" in embedded.given:
        raise BadInput(phrase("deck.errors.view-in-name", entry=quoted(entry)))
    usual = {"lang": lang, "one_based": one_based, "view": "lesson"}
    result = embedded.solve({**usual, **embedded.given})
    for flag, value in flags.items():
        if Path(value).absolute() in result.inputs:
            flags[flag] = seen_from(folder, Path(value))
    words = _command(name, flags | result.chosen)  # or else each block would choose afresh
    with result.showing({}) as showing:
        stage = showing.stage(exact=False)
        return Section(" ".join(map(_quoted_word, words)), stage.name, list(_rows(stage)))


def _command(name: str, flags: Mapping[str, str]) -> list[str]:
    return ["run", name, *(word for pair in flags.items() for word in pair if word)]


def seen_from(folder: Path, path: Path) -> str:
    """A path as an outline in that folder names it."""
    is_near = not path.is_absolute() and folder.absolute().anchor == Path.cwd().anchor
    return Path(os.path.relpath(path, folder) if is_near else path.absolute()).as_posix()


def _quoted_word(word: str) -> str:
    return word if re.fullmatch(r"[^\s'\"“”]+", word) else shlex.quote(word)


def _rows(stage: Stage) -> Iterator[list[str]]:
    """The lesson's own rows of the summary, or else one for the recurrence of its main case."""
    say, name, size = stage.say, stage.name, _escaped(plain(stage.lecture.size))
    if stage.lecture.summary:
        for text in stage.lecture.summary:
            own, recurrence, growth, *_ = *map(str.strip, text.split("|")), "", ""
            yield [_escaped(plain(own)), size, _cell(recurrence), _cell(growth)]
    elif cases := (cost := Cost(stage)).cases:
        if case := cost.label(cases[0]):
            name = say("deck.summary.case", name=name, case=plain(case).lower())
        found = cases[0].found
        growth = found.conclusion.rpartition(" = ")[2]
        yield [_escaped(name), size, _cell(str(found.equation)), _cell(growth)]
    else:
        yield [_escaped(name), size, "", say("deck.summary.unknown")]


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>$|{}#&]", r"\\\g<0>", " ".join(text.split()))


def _cell(notation: str) -> str:
    """A formula in dnc's notation as TeX, or else plain text."""
    is_formula = re.match(r"[TΘOΩ]\(", notation)
    return f"${formula_of(notation).tex}$" if is_formula else _escaped(plain(notation))


def slide_shares(minutes: int, lessons: int) -> list[int]:
    """How many slides each lesson gets. Its title and its homework together take one's time."""
    left = minutes // MINUTES_A_SLIDE - COVER_OUTLINE_AND_SUMMARY - lessons
    each, spare = divmod(left, lessons)
    return [max(1, each + 1 if at >= lessons - spare else each) for at in range(lessons)]


def outline(
    sections: Sequence[Section], minutes: int | None, front_matter: Mapping[str, Any], say: Words
) -> str:
    names = list(dict.fromkeys(section.name for section in sections))
    title = say.listed(names) if len(names) <= MOST_IN_TITLE else say("deck.title")
    entries = {"title": title, "author": "", **front_matter, "toc": True}
    head = yaml.safe_dump(entries, allow_unicode=True, sort_keys=False, width=10**6)
    blocks = [f"---\n{head}---", f"<!-- {say('deck.how-to-edit')} -->"]
    taught = ",".join(part for part in PARTS if part != "exercise")
    shares = slide_shares(minutes, len(sections)) if minutes else [0] * len(sections)
    for section, share in zip(sections, shares, strict=True):
        budget = f" --slides {share}" if share else ""
        blocks += [f"# {_escaped(section.name)}", _fenced(section, f"--parts {taught}{budget}")]
    heads = [
        say("deck.summary.column." + name) for name in ("lesson", "size", "recurrence", "cost")
    ]
    rows = [heads, ["---"] * len(heads), *(row for section in sections for row in section.rows)]
    table = dict.fromkeys(f"| {' | '.join(row)} |" for row in rows)
    blocks += [f"# {say('deck.summary.title')}", "\n".join(table)]
    for number, section in enumerate(sections, 1):
        title = say("deck.homework", n=number, name=_escaped(section.name))
        blocks += [f"## {title}", _fenced(section, "--homework")]
    return "\n\n".join(blocks) + "\n"


def _fenced(section: Section, options: str) -> str:
    return f"```dnc\n{section.command} --view lesson {options}\n```"
