"""A grid's calls as text, with positions on the whole table."""

from typing import Any

from dnc_gallery.geometry import Cell
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.record.snapshots import snapshot
from dnc_gallery.record.text import text_of
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.words import Words


def arguments_text(say: Words, visit: Visit) -> str:
    def text(value: Any) -> str:
        if isinstance(value, Cell) or (type(value) is tuple and value == visit.block.window.shape):
            return say.value(value)
        if type(value) in (list, tuple) and len(value) <= 16:
            return f"[{', '.join(map(text, value))}]"
        if isinstance(value, int | float | str | None):
            return say.value(value)
        return text_of(snapshot(value), 60)

    return ", ".join(f"{name}={text(value)}" for name, value in visit.arguments.items())


def position(drawing: Drawing, cell: Cell) -> str:
    """A cell's name, as the figure labels it. Under headings, the first row is row 1."""
    if (heading := drawing.column_heading(cell.col)) is None:
        return drawing.say.value(cell)
    return drawing.say("grid.row-and-column", row=cell.row + 1, column=heading)


def call_line(drawing: Drawing, visit: Visit) -> str:
    say = drawing.say
    call = f"{visit.call.rule.name}({arguments_text(say, visit)})"
    return say("grid.call-at", call=call, at=position(drawing, visit.block.window.corner))
