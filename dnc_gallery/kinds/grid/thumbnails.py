"""Pictures of the table during a run: one call's block, or the whole of it after a step."""

from dnc_gallery.geometry import Cell
from dnc_gallery.grid.blocks import blank, overlay
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.walk import Block
from dnc_gallery.kinds.grid.painter import Board, Painter
from dnc_gallery.kinds.step import Step
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.picture import Picture, rectangle


def alone(painter: Painter, block: Block) -> Grid:
    """The table with nothing filled but this block."""
    solved = painter.solved
    if block.grid.node is solved.grid.node:
        return solved.grid
    return overlay(solved.grid.shape, block.window, block.grid)


def mark_given(painter: Painter, board: Board, visit: Visit) -> None:
    """Mark each cell that is among the call's arguments."""
    for value in visit.arguments.values():
        if isinstance(value, Cell) and board.patch.window.holds(value):
            board.picture.add(painter.drawing.paint_given(board.patch, value))


def thumbnail(painter: Painter, visit: Visit, width: float, height: float) -> Picture:
    """A picture of the block that a call returns."""
    block = visit.block
    if block.visible is None:  # a slice may cut a call off altogether
        grid = visit.call.result
        return painter.board(
            grid, grid.whole, width, height, headings=False, largest_cell=90
        ).picture
    board = painter.board(alone(painter, block), block.visible, width, height, headings=False)
    mark_given(painter, board, visit)
    return board.picture


def table_after(painter: Painter, step: Step | None, width: float, height: float) -> Picture:
    """The table as a step leaves it, with that step's block outlined. With no step, it is blank."""
    whole = painter.solved.grid
    grid = step.table() if step and step.table else blank(whole.shape)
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


def inside_headings(width: float, height: float) -> tuple[float, float]:
    """The room that is left for a table's cells."""
    return width - 80, height - 42
