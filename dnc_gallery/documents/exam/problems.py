"""A solved problem as a question sets it: its rule, and its data."""

from hashlib import sha256
from typing import Any

from dnc_gallery.documents.exam.figures import figure_parts
from dnc_gallery.documents.exam.model import FIGURE_ROOM, Part
from dnc_gallery.errors import TooLarge
from dnc_gallery.kinds.exam import Passages
from dnc_gallery.kinds.kind import Kind
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.worksheet import Cells, cells_of
from dnc_gallery.reading.blocks import Code, Inline, Paragraph
from dnc_gallery.scene.marks import Text
from dnc_gallery.views.questions import answer_of
from dnc_gallery.views.rule_source import rule_listings
from dnc_gallery.words.phrases import phrase

ATOM = int | float | str | None


def rule_parts(stage: Stage) -> list[Part]:
    """The rule's listing, which states every convention that its plugin's words do not."""
    sources = ["\n".join(lines.values()) for lines in rule_listings(stage.solved)]
    language = stage.solved.root.call.rule.language
    return [Code(0, "\n\n".join(sources), language)] if sources else []


def problem_parts(stage: Stage, own: Passages | None) -> list[Part]:
    """The plugin's `own` paragraphs and tables, or else the problem's figure."""
    if own is not None:
        return list(own)
    return _as_a_call(stage) or figure_parts(stage, stage.kind.problem_figure)


def answer_parts(stage: Stage, own: Passages | None) -> list[Part]:
    """The plugin's `own` paragraphs and tables, or else the answer in the form of its problem."""
    if own is not None:
        return list(own)
    if _as_a_call(stage) and not stage.lecture.answer:
        if table := _as_a_table(stage.solved.answer):
            return [table]
        if isinstance(stage.solved.answer, ATOM):
            return [_in_code(stage.kind.line(stage.solved.root))]
    return figure_parts(stage, answer_of(stage).figure)


def _as_a_call(stage: Stage) -> list[Part]:
    """The first call, with a table for each list, if the kind has no figure of its own for it."""
    kind, call = stage.kind, stage.solved.root.call
    hooks = "problem_picture", "problem_figure"
    if any(getattr(type(kind), name) is not getattr(Kind, name) for name in hooks):
        return []
    arguments, tables = [], []
    for name, value in call.given.items():
        if table := _as_a_table(value):
            arguments.append(name)
            tables.append(table._replace(left=[name, *[""] * (len(table.rows) - 1)]))
        elif isinstance(value, ATOM):
            arguments.append(f"{name}={value!r}")
        else:
            return []
    return [_in_code(f"{call.rule.name}({', '.join(arguments)})"), *tables]


def _as_a_table(value: Any) -> Cells | None:
    """A list of numbers or words, or a list of equally long ones."""
    if type(value) is not list or not value:
        return None
    rows = value if all(type(row) is list for row in value) else [value]
    are_atoms = all(isinstance(item, ATOM) for row in rows for item in row)
    return cells_of(rows) if are_atoms and rows[0] and len({*map(len, rows)}) == 1 else None


def _in_code(text: str) -> Paragraph:
    return Paragraph(0, [Inline(text, mono=True)])


def identity_of(stage: Stage, own: Passages | None, *sentences: str) -> str:
    """A short text that is the same for two questions only if they read the same."""
    data = list(stage.kind.problem_figure(*FIGURE_ROOM).marks()) if own is None else own
    return sha256(repr([sentences, data]).encode()).hexdigest()


def require_room(stage: Stage) -> None:
    """Refuse a problem so large that its figure would leave numbers out."""
    if isinstance(given := stage.solved.details, list):
        marks = stage.kind.problem_figure(*FIGURE_ROOM).marks()
        lacks_data = sum(isinstance(mark, Text) for mark in marks) < len(given)
    else:
        lacks_data = stage.kind.abridges_problem
    if lacks_data:
        raise TooLarge(phrase("exam.errors.no-room", name=stage.name))
