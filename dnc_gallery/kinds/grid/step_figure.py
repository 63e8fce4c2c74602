"""One step of a grid's rule: the table, the call stack, and a sentence."""

from functools import lru_cache

from dnc_gallery.grid.blocks import blank
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.grid.text import call_line
from dnc_gallery.kinds.grid.thumbnails import mark_given
from dnc_gallery.kinds.step import Step
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.marks import Box
from dnc_gallery.scene.picture import (
    Picture,
    boxed,
    centred,
    column,
    fit,
    label,
    paragraph,
    rectangle,
    row,
)
from dnc_gallery.scene.view import Frame

BOARD, PANEL = 800, 740
STACK_ROWS = 8


def frame(painter: Painter, step: Step | None, heading: str, sentence: str, is_last: bool) -> Frame:
    picture = table_after(painter, step, BOARD * 1.3, BOARD, is_last)
    side = _side(painter, heading, sentence, step.stack if step else (painter.solved.root,))
    plain = column([fit(centred(heading, 70), picture.width), picture], 10, 0.5)
    return Frame(row([picture, side], 60, 0.5), sentence, panel=plain)


def table_after(
    painter: Painter, step: Step | None, width: float, height: float, is_last: bool = False
) -> Picture:
    whole = painter.solved.grid
    grid = whole if is_last else step.table() if step and step.table else blank(whole.shape)
    board = painter.board(grid, width=width, height=height)
    if painter.solved.recursive:
        mark_given(painter, board, painter.solved.root)
    if step and step.block and grid is not whole:
        if len(step.stack) > 1:
            mark_given(painter, board, step.stack[-1])
        for block, colour, weight in ((step.source, "ink", 4), (step.block, "highlight", 7)):
            if shown := block and block.visible and block.visible.overlap(painter.window):
                box = board.patch.box_of(shown).at_least(10)
                board.picture.add([rectangle(box, None, colour, weight)])
    return board.picture


def _side(painter: Painter, heading: str, sentence: str, stack: tuple[Visit, ...]) -> Picture:
    entries = [
        _entry(call_line(painter.drawing, visit), visit.depth, visit is stack[-1])
        for visit in stack[:2] + stack[2:][2 - STACK_ROWS :]
    ]
    if len(stack) > STACK_ROWS:
        entries[2] = label("…", colour="muted")
    parts = [
        fit(label(heading, 42), PANEL),
        boxed(paragraph(sentence, PANEL, 32), PANEL, 190, (0, 0)),
        label(painter.say("narration.stack"), 27, "muted"),
        column(entries, 8),
    ]
    return boxed(column(parts, 14), PANEL, BOARD, (0, 0))


@lru_cache(maxsize=64)  # a call stays on the stack for many steps
def _entry(line: str, depth: int, is_active: bool) -> Picture:
    indent = 18 * min(depth, STACK_ROWS)
    box = Box(indent, 0, PANEL - indent, 50)
    marks = [rectangle(box, "panel", "highlight" if is_active else None, 3)]
    text = label(line, 27, "ink" if is_active else "muted")
    inner = boxed(text, box.width - 28, box.height, (0, 0.5))
    return Picture(PANEL, box.height, marks).put(inner, indent + 14, 0)
