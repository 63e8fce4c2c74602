"""Show an answer as it was understood: as text, or drawn with its faults outlined."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from dnc_gallery.geometry import Array
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.solved import Solution, Solved
from dnc_gallery.marking.checker import Checker
from dnc_gallery.marking.verdicts import Verdict
from dnc_gallery.record.calls import Call
from dnc_gallery.record.functions import Function
from dnc_gallery.scene.lettering import aligned, printable, within
from dnc_gallery.scene.picture import Picture, column, label, paragraphs, row
from dnc_gallery.scene.view import Frame
from dnc_gallery.scene.words import Words, number_text

FAULTS_SHOWN = 6
WIDEST_LABEL = 8  # ems


def table_lines(table: Array) -> Iterator[str]:
    rows = [[printable(number_text(cell)) or "." for cell in cells] for cells in table.tolist()]
    yield from aligned(rows)


def marked_frame(name: str, word: str, verdict: Verdict, checker: Checker, say: Words) -> Frame:
    """The answer with its faults outlined, beside the verdict, which `word` sums up."""
    pictures: list[Picture] = []
    if verdict.tables and verdict.tables[-1].size:
        drawing = _drawing(verdict.tables[-1], checker, say)
        picture, patch = Painter(drawing, None, None).board(grow=True)
        at_fault = (cell for fault in verdict.faults for cell in fault.cells)
        pictures.append(picture.add(patch.rings(at_fault)))
    faults = [fault.message for fault in verdict.faults[:FAULTS_SHOWN]]
    if len(verdict.faults) > FAULTS_SHOWN:
        faults.append("…")
    messages = [*(faults or [verdict.reason or verdict.read_as]), *verdict.hints]
    heading = label(word.capitalize(), 44, "highlight" if verdict.status else "ink")
    pictures.append(column([heading, paragraphs([name, *messages], 620)], 20))
    return Frame(row(pictures, 50, 0), f"{name}: {word}: {verdict.in_full(say)}")


def _drawing(table: Array, checker: Checker, say: Words) -> Drawing:
    """The checker's drawing of a table.

    A drawing takes a solved problem in whole numbers, so other labels are numbered for it.
    """
    names: dict[int, str] = {}
    if table.dtype == object:
        numbers: dict[Any, int] = {0: 0}
        table = np.reshape([numbers.setdefault(c, len(numbers)) for c in table.flat], table.shape)
        names = {n: within(printable(number_text(c)), WIDEST_LABEL) for c, n in numbers.items()}

    class Named(checker.drawing):  # type: ignore[name-defined, misc]
        def cell_text(self, value: Any) -> str:
            return names[value]

    solved = Solved(Solution(table), Call(Function("check"), {}), {})
    drawing: Drawing = (Named if names else checker.drawing)(solved, say)
    return drawing
