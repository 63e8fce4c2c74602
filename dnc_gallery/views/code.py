"""The rule as a listing: in Python, in C++, or from the lecturer's own file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal

from dnc_gallery import limits
from dnc_gallery.errors import BadInput
from dnc_gallery.kinds.program import Program, SourceLine
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.reading.text import name_of, read_text
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.listing import MARGIN, PITCH, Coloured, Row, panel, rows_within, width_of
from dnc_gallery.scene.picture import Picture, fit, row
from dnc_gallery.scene.view import Frame, Line, Span, View
from dnc_gallery.views.colouring import coloured
from dnc_gallery.views.rule_source import rule_listings
from dnc_gallery.words.phrases import phrase

Language = Annotated[Literal["python", "cpp"] | None, phrase("views.option.code")]
CodeFile = Annotated[Path | None, phrase("views.option.code-file")]
GAP = 10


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


def _functions(stage: Stage, code: str | None, code_file: Path | None) -> list[list[Coloured]]:
    """The parts that should each stay on one slide."""
    if code_file:
        return [list(run) for has_text, run in groupby(_own_lines(code_file), bool) if has_text]
    if code == "cpp":
        return list(map(coloured_cpp, shown_functions(program_of(stage).lines(stage.say))))
    suffix = f".{stage.solved.root.call.rule.language}"
    found = [coloured("\n".join(lines.values()), suffix) for lines in rule_listings(stage.solved)]
    return found or [[[(stage.say("narration.rule.no-source"), "muted")]]]


def _columns(functions: Sequence[Sequence[Coloured]], width: float, most: int) -> list[list[Row]]:
    columns: list[list[Row]] = []
    for lines in functions:
        rows = rows_within(lines, width)
        if columns and len(columns[-1]) + 1 + len(rows) <= most:
            columns[-1] += [Row([]), *rows]
        else:
            each = -(-len(rows) // -(-len(rows) // most))  # even, so that no tail stands alone
            columns += [rows[start : start + each] for start in range(0, len(rows), each)]
    return columns


def pages(stage: Stage, code: str | None, code_file: Path | None) -> list[Picture]:
    """Each fits a slide, in two columns where the lines are short enough."""
    functions, (width, height) = _functions(stage, code, code_file), stage.room
    most, half = int((height - MARGIN) / PITCH), (width - GAP) / 2
    widest = max(map(width_of, functions))
    columns = _columns(functions, width, most)
    if len(columns) > 1 and widest <= half + 1:
        panels = [panel(rows, half) for rows in columns]
        return [row(panels[start : start + 2], GAP, 0) for start in range(0, len(panels), 2)]
    return [fit(panel(rows, min(width, widest + MARGIN)), width, height, 1.3) for rows in columns]


def figure(
    stage: Stage, *, code: Language = None, code_file: CodeFile = None
) -> Frame | list[Frame]:
    frames = [Frame(page, stage.title) for page in pages(stage, code, code_file)]
    return frames if len(frames) > 1 else frames[0]


def text(stage: Stage, *, code: Language = None, code_file: CodeFile = None) -> Iterator[Line]:
    """The C++ is a whole program."""
    if code_file:
        lines = _own_lines(code_file)
    elif code == "cpp":
        lines = coloured_cpp(program_of(stage).lines(stage.say))
    else:
        lines = [line for part in _functions(stage, code, None) for line in ([], [], *part)][2:]
    return ([Span(piece, ink=colour) for piece, colour in line] for line in lines)


VIEW = View("code", phrase("views.help.code"), figure, text, teaches_recursion=True)
