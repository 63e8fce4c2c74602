"""The rule as a listing: in Python, in C++, or from the lecturer's own file."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal

from dnc_gallery import limits
from dnc_gallery.errors import BadInput
from dnc_gallery.kinds.program import Program
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.reading.listings import SourceLine
from dnc_gallery.reading.text import name_of, read_text
from dnc_gallery.scene import slides
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.listing import (
    Coloured,
    Listing,
)
from dnc_gallery.scene.view import Line, Parts, Span
from dnc_gallery.views.colouring import coloured
from dnc_gallery.views.on_slides import on_slides
from dnc_gallery.views.rule_source import rule_listings
from dnc_gallery.words.phrases import phrase

Language = Annotated[Literal["python", "cpp", "none"] | None, phrase("views.option.code")]
CodeFile = Annotated[Path | None, phrase("views.option.code-file")]


def program_of(stage: Stage) -> Program:
    if stage.cpp is None:
        raise BadInput(phrase("views.errors.no-cpp"))
    return stage.cpp(stage)


def shown_functions(lines: Iterator[SourceLine]) -> list[list[SourceLine]]:
    runs = groupby(lines, lambda line: line.is_shown and bool(line.text))
    return [list(run) for is_shown, run in runs if is_shown]


def coloured_cpp(lines: Iterable[SourceLine]) -> list[Coloured]:
    return coloured("\n".join(line.text for line in lines), ".cpp")


def _own_lines(path: Path) -> list[Coloured]:
    text = read_text(path, limits.LISTING_BYTES, "listing")
    lines = [printable(line.expandtabs(4)).rstrip() for line in re.split(r"\r\n?|\n", text)]
    if not any(lines):
        raise BadInput(phrase("views.errors.empty-listing", path=name_of(path)))
    return coloured("\n".join(lines).strip("\n"), path.name)


def listings(stage: Stage, code: str | None, code_file: Path | None) -> list[Listing]:
    """One for each function, or for each paragraph of the lecturer's own file."""
    if code_file:
        runs = groupby(_own_lines(code_file), bool)
        return [Listing(list(run)) for has_text, run in runs if has_text]
    if code == "cpp":
        functions = shown_functions(program_of(stage).lines(stage.say))
        return [Listing(coloured_cpp(lines)) for lines in functions]
    suffix = f".{stage.solved.root.call.rule.language}"
    sources = ["\n".join(lines.values()) for lines in rule_listings(stage.solved)]
    found = [Listing(coloured(source, suffix)) for source in sources]
    return found or [Listing([[(stage.say("narration.rule.no-source"), "muted")]])]


def _require_code(code: str | None, code_file: Path | None) -> None:
    if code == "none" and not code_file:
        raise BadInput(phrase("views.errors.no-code"))


def parts(stage: Stage, *, code: Language = None, code_file: CodeFile = None) -> list[Parts]:
    _require_code(code, code_file)
    return [Parts(listings=listings(stage, code, code_file), caption=stage.title)]


def text(stage: Stage, *, code: Language = None, code_file: CodeFile = None) -> Iterator[Line]:
    """The listing as lines. Unlike the figure, it gives the C++ as a whole program."""
    _require_code(code, code_file)
    if code_file:
        lines = _own_lines(code_file)
    elif code == "cpp":
        lines = coloured_cpp(program_of(stage).lines(stage.say))
    else:
        lines = [line for one in listings(stage, code, None) for line in ([], [], *one.lines)][2:]
    return ([Span(piece, ink=colour) for piece, colour in line] for line in lines)


VIEW = on_slides("code", phrase("views.help.code"), parts, slides.code, text=text)
