"""The answer, and the problem without it."""

from collections.abc import Iterable, Iterator

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.notation import plain
from dnc_gallery.scene.view import Frame, Line, Table, View
from dnc_gallery.words.phrases import phrase


def result_figure(stage: Stage) -> Frame:
    return Frame(stage.kind.answer_picture(grow=True), stage.drawing.summary())


def result_text(stage: Stage) -> Iterable[Line]:
    return stage.kind.answer_lines()


def result_table(stage: Stage) -> Table:
    return stage.kind.answer_table()


def blank_figure(stage: Stage) -> Frame:
    return Frame(stage.kind.problem_picture(grow=True), plain(stage.say.sentences(stage.problem)))


def blank_text(stage: Stage) -> Iterator[Line]:
    yield from map(plain, stage.problem)
    yield from stage.kind.problem_lines()


RESULT = View(
    "result", phrase("views.help.result"), result_figure, result_text, result_table, windowed=True
)
BLANK = View("blank", phrase("views.help.question"), blank_figure, blank_text, windowed=True)
