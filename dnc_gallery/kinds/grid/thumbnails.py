"""Small pictures of single calls, each a block of the table."""

from dnc_gallery.geometry import Cell
from dnc_gallery.grid.blocks import overlay
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.walk import Block
from dnc_gallery.kinds.grid.painter import Board, Painter
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.picture import Picture


def alone(painter: Painter, block: Block) -> Grid:
    """The table with nothing filled but this block."""
    solved = painter.solved
    if block.grid.node is solved.grid.node:
        return solved.grid
    return overlay(solved.grid.shape, block.window, block.grid)


def mark_given(painter: Painter, board: Board, visit: Visit) -> None:
    for value in visit.arguments.values():
        if isinstance(value, Cell) and board.patch.window.holds(value):
            board.picture.add(painter.drawing.paint_given(board.patch, value))


def thumbnail(painter: Painter, visit: Visit, width: float, height: float) -> Picture:
    """What a call returns."""
    block = visit.block
    if block.visible is None:  # a slice may cut a call off altogether
        grid = visit.call.result
        return painter.board(
            grid, grid.whole, width, height, headings=False, largest_cell=90
        ).picture
    board = painter.board(alone(painter, block), block.visible, width, height, headings=False)
    mark_given(painter, board, visit)
    return board.picture
