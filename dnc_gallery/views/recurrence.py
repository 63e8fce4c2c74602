"""The views of a solved recurrence: its working, its tree and its lesson."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from dnc_gallery.analysis.analysis import Analysis
from dnc_gallery.analysis.master import MasterCases
from dnc_gallery.analysis.phrases import Line
from dnc_gallery.analysis.tree import depths_of, verdict, why_no_tree, work_heading
from dnc_gallery.analysis.working import conclusion_of, working
from dnc_gallery.errors import BadInput
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.notation import plain
from dnc_gallery.scene.formulas import formula, formula_paragraph
from dnc_gallery.scene.lettering import aligned
from dnc_gallery.scene.picture import Picture, badge, boxed, column, fit, row
from dnc_gallery.scene.slides import lesson
from dnc_gallery.scene.view import Frame, Parts, Table, View
from dnc_gallery.scene.words import Words
from dnc_gallery.views.lesson import Brief, Slides
from dnc_gallery.views.on_slides import on_slides
from dnc_gallery.views.recurrence_lesson import shortened, worked_example
from dnc_gallery.views.recurrence_tree import WIDTH, tree_picture
from dnc_gallery.words.phrases import phrase


def _found(stage: Stage) -> Analysis | MasterCases:
    found: Analysis | MasterCases = stage.solved.details
    return found


def _steps(stage: Stage) -> list[Line]:
    return working(stage.say, _found(stage))


def numbered(lines: list[Line]) -> Iterator[str]:
    return (f"{number}. {plain(line.text)}" for number, line in enumerate(lines, 1))


def _sentences(text: str, width: float, size: float) -> Picture:
    return fit(formula_paragraph(shortened(text), width, size), width)


def _working_figure(stage: Stage) -> Frame:
    rows = [
        row([boxed(badge(number), 42, 50), _sentences(line.text, WIDTH - 70, 36)], 24, 0)
        for number, line in enumerate(_steps(stage), 1)
    ]
    texts = [line.text for line in _steps(stage)]
    caption = plain(conclusion_of(stage.say, _found(stage)))
    parts = Parts(sentences=texts, numbered=len(texts), formulas=True, caption=caption)
    return Frame(column(rows, 20), caption, parts=parts)


def _working_text(stage: Stage) -> Iterator[str]:
    return numbered(_steps(stage))


def _working_table(stage: Stage) -> Table:
    records = ((n, line.heading, plain(line.text)) for n, line in enumerate(_steps(stage), 1))
    return Table.of_records(("step", "heading", "text"), records)


def _with_tree(stage: Stage) -> Analysis:
    if isinstance(found := _found(stage), MasterCases):
        raise BadInput(phrase("solve-errors.tree.letters"))
    if refusal := why_no_tree(found):
        raise refusal
    return found


def _tree_caption(say: Words, found: Analysis) -> str:
    return plain(say.sentences([verdict(say, found)[1], found.conclusion]))


def _tree_figure(stage: Stage) -> Frame:
    say, found = stage.say, _with_tree(stage)
    title = say("common.named", name=str(found.equation), subject=verdict(say, found)[0])
    picture = column([fit(formula(title, 52), WIDTH), tree_picture(say, found)], 10)
    return Frame(picture, _tree_caption(say, found))


def _tree_rows(stage: Stage) -> list[list[str]]:
    return [[plain(text) for text in depth[:3]] for depth in depths_of(_with_tree(stage))]


def _tree_text(stage: Stage) -> Iterator[str]:
    say, found = stage.say, _with_tree(stage)
    header = [say("figures.column.depth"), say("figures.column.calls"), work_heading(say, found)]
    *top, leaves = _tree_rows(stage)
    yield plain(str(found.equation))
    yield from aligned([header, *top, ["…"] * 3, leaves])
    yield _tree_caption(say, found)


def _tree_table(stage: Stage) -> Table:
    return Table.of_records(("depth", "calls", "work"), _tree_rows(stage))


def _lesson_parts(stage: Stage, *, slides: Slides = None, brief: Brief = False) -> list[Parts]:
    return worked_example(stage, slides)  # which is always brief


_LESSON = on_slides(
    "lesson", phrase("views.help.recurrence-lesson"), _lesson_parts, lesson, default_format="pptx"
)
VIEWS = (
    View(
        "result",
        phrase("views.help.recurrence-result"),
        _working_figure,
        _working_text,
        _working_table,
    ),
    View("tree", phrase("views.help.recurrence-tree"), _tree_figure, _tree_text, _tree_table),
    replace(_LESSON, teaches_recursion=False),  # there is no rule behind it
)
