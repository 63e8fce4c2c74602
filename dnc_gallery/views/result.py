"""The answer, and the problem without it."""

from collections.abc import Iterator

from dnc_gallery.kinds.grid.blocks import blank
from dnc_gallery.kinds.grid.evaluate import check_size
from dnc_gallery.kinds.grid.printed import printed
from dnc_gallery.kinds.grid.thumbnails import arguments_picture, mark_given
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene.picture import Picture, label, pointer, row
from dnc_gallery.scene.view import Frame, Line, Table, View
from dnc_gallery.views.calls import call_line

WIDEST = 1700


def answer_picture(stage: Stage, grow: bool = False) -> Picture:
    table = stage.board(width=WIDEST, grow=grow).picture
    return table if stage.windowed else stage.drawing.answer_picture(stage, table)


def problem_picture(stage: Stage, grow: bool = False) -> Picture:
    solved = stage.solved
    if not solved.fills_grid:
        return row([arguments_picture(stage, solved.root, 420), pointer(), label("?", 90)])
    board = stage.board(blank(solved.grid.shape), width=WIDEST, grow=grow)
    if solved.recursive:
        mark_given(stage, board, solved.root)
    return board.picture


def result_figure(stage: Stage) -> Frame:
    check_size(stage.window)
    return Frame(answer_picture(stage, grow=True), stage.drawing.summary())


def result_text(stage: Stage) -> Iterator[Line]:
    check_size(stage.window)
    return printed(stage, stage.solved.grid, stage.window)


def result_table(stage: Stage) -> Table:
    check_size(stage.window)
    bands = stage.solved.evaluator.bands(stage.solved.grid, stage.window)
    return Table(bands, shape=stage.window.shape)


def blank_figure(stage: Stage) -> Frame:
    return Frame(problem_picture(stage, grow=True), stage.say.sentences(stage.problem))


def blank_text(stage: Stage) -> Iterator[Line]:
    yield from stage.problem
    if stage.solved.fills_grid:
        yield from printed(stage, blank(stage.solved.grid.shape), stage.window)
    else:
        yield call_line(stage.say, stage.solved.root)


RESULT = View("result", "The answer", result_figure, result_text, result_table, windowed=True)
BLANK = View("blank", "The problem without its answer", blank_figure, blank_text, windowed=True)
