"""Small pictures of single calls: a block of the table, or the values going in and out."""

from typing import Any

from dnc_gallery.geometry import Cell
from dnc_gallery.kinds.grid.blocks import cells, overlay
from dnc_gallery.kinds.grid.grid import Grid
from dnc_gallery.kinds.grid.painter import Board
from dnc_gallery.kinds.grid.walk import Block, Visit
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.recursion.counts import extent_of
from dnc_gallery.recursion.source import call_text
from dnc_gallery.scene.marks import Box
from dnc_gallery.scene.picture import Picture, centred, column, fit, rectangle, row
from dnc_gallery.views.calls import value_text


def alone(stage: Stage, block: Block) -> Grid:
    """The table with nothing filled but this block."""
    solved = stage.solved
    if block.grid.node is solved.grid.node:
        return solved.grid
    return overlay(solved.grid.shape, block.window, block.grid)


def mark_given(stage: Stage, board: Board, visit: Visit) -> None:
    for value in visit.arguments.values():
        if isinstance(value, Cell) and board.patch.window.holds(value):
            board.picture.add(stage.drawing.paint_given(board.patch, value))


def thumbnail(stage: Stage, visit: Visit, width: float, height: float) -> Picture:
    """What a call returns."""
    block = visit.block
    if block is None or block.visible is None:  # a slice may cut a call off altogether
        return value_picture(stage, visit.call.result, width, height)
    board = stage.board(alone(stage, block), block.visible, width, height, headings=False)
    mark_given(stage, board, visit)
    return board.picture


def named_thumbnail(stage: Stage, visit: Visit, width: float, height: float) -> Picture:
    """A value under what the call was given or, if that is a table, under the result's name."""
    picture = thumbnail(stage, visit, width, height)
    name, _, call = (call_text(visit.site) or "").partition(" = ")
    if not visit.block and len(extent_of(visit.call.result)) < 2:
        name = ", ".join(value_text(stage.say, value) for value in visit.arguments.values())
    elif not call:
        return picture
    return column([fit(centred(name, 24), width), picture], 0, 0.5)


def value_picture(stage: Stage, value: Any, width: float, height: float) -> Picture:
    try:
        grid = value if isinstance(value, Grid) else cells(value)
    except (TypeError, ValueError):
        text = fit(centred(value_text(stage.say, value)), width - 16, height)
        box = Box(0, 0, text.width + 16, text.height)
        return Picture(*box[2:], [rectangle(box, "panel", "outline")]).put(text, 8, 0)
    return stage.board(grid, grid.whole, width, height, headings=False, largest_cell=90).picture


def arguments_picture(stage: Stage, visit: Visit, side: float, stacked: bool = False) -> Picture:
    """What a call is given, each argument under its name."""
    pictures = []
    for name, value in visit.arguments.items():
        width = side * (2 if len(extent_of(value)) == 1 else 1)
        pictures.append(column([centred(name), value_picture(stage, value, width, side)], 6, 0.5))
    return column(pictures, 24, 0.5) if stacked else row(pictures, 40, 0)
