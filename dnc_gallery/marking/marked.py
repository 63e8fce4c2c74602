"""Draw an answer with its faults outlined."""

from dnc_gallery.kinds.solved import Solution, Solved
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.marking.checker import Checker
from dnc_gallery.marking.verdicts import Verdict
from dnc_gallery.recursion.calls import Call
from dnc_gallery.scene.picture import Picture, column, label, paragraphs, rectangle, row
from dnc_gallery.scene.view import Frame
from dnc_gallery.scene.words import Words

FAULTS_SHOWN = 6


def marked_frame(verdict: Verdict, checker: Checker, say: Words) -> Frame:
    pictures: list[Picture] = []
    if verdict.table is not None:
        solved = Solved(Solution(verdict.table), Call(checker.check, {}), {})
        picture, patch = Stage(verdict.name, "", checker.drawing(solved, say)).board(grow=True)
        for cell in dict.fromkeys(cell for fault in verdict.faults for cell in fault.cells):
            box = patch.cell_box(cell, at_least=14)
            picture.add([rectangle(box.inset(1), None, "highlight", min(7, box.height / 6))])
        pictures.append(picture)
    messages = [fault.message for fault in verdict.faults[:FAULTS_SHOWN]] or [verdict.reason]
    if len(verdict.faults) > FAULTS_SHOWN:
        messages.append("…")
    colour = "highlight" if verdict.status else "ink"
    heading = label(("Valid", "Wrong", "Unreadable")[verdict.status], 44, colour)
    pictures.append(column([heading, paragraphs([verdict.name, *messages], 620)], 20))
    return Frame(row(pictures, 50, 0), str(verdict))
