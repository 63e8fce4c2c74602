"""The kind whose calls are blocks of one table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from dnc_gallery.kinds.grid import levels_figure, rule_figure, step_figure, tree_figure
from dnc_gallery.kinds.grid.blocks import blank
from dnc_gallery.kinds.grid.printed import printed
from dnc_gallery.kinds.grid.sentences import step_sentence
from dnc_gallery.kinds.grid.text import arguments_text, call_line
from dnc_gallery.kinds.grid.thumbnails import mark_given, thumbnail
from dnc_gallery.kinds.kind import WIDEST_ANSWER, Kind
from dnc_gallery.kinds.step import Step
from dnc_gallery.recursion.visits import Visit
from dnc_gallery.scene.picture import Picture, fit
from dnc_gallery.scene.view import Frame, Frames, Line


class GridKind(Kind):
    """Its figures show each call at its place on the table, so it draws whole views itself."""

    @property
    def counts_work(self) -> bool:
        return True

    def count_distinct(self) -> int:
        return len(self.solved.digest.calls)

    def text(self, visit: Visit) -> str:
        return call_line(self.say, visit)

    def line(self, visit: Visit) -> str:
        return self.text(visit)

    def record(self, visit: Visit) -> dict[str, Any]:
        row, col = (place + self.say.base for place in visit.block.window.corner)
        return {
            "depth": visit.depth,
            "rule": visit.call.rule.__name__,
            "row": row,
            "col": col,
            "size": "x".join(map(str, self.size(visit.call))),
            "arguments": arguments_text(self.say, visit),
        }

    def thumbnail(self, visit: Visit, side: float) -> Picture:
        return fit(thumbnail(self.painter, visit, side, side), side, side, most=2)

    def steps(self, max_depth: int) -> Iterator[Step]:
        return self.solved.steps(max_depth)

    def count_steps(self, max_depth: int) -> int:
        return self.solved.count_steps(max_depth)

    def shows(self, step: Step) -> bool:
        return step.kind != "call"

    def sentence(self, step: Step) -> str:
        return step_sentence(self.say, step)

    @property
    def paints_answer(self) -> bool:
        return True

    def problem_picture(self, grow: bool = False) -> Picture:
        board = self.painter.board(blank(self.solved.grid.shape), width=WIDEST_ANSWER, grow=grow)
        if self.solved.recursive:
            mark_given(self.painter, board, self.solved.root)
        return board.picture

    def problem_lines(self) -> Iterable[Line]:
        return printed(self.painter, blank(self.solved.grid.shape), self.painter.window)

    def rule_figure(self) -> Frame:
        return rule_figure.figure(self.painter)

    def levels_figure(self, max_depth: int) -> Frames:
        return levels_figure.figure(self.painter, max_depth)

    def step_frame(self, step: Step | None, heading: str, sentence: str, is_last: bool) -> Frame:
        return step_figure.frame(self.painter, step, heading, sentence, is_last)

    def tree_figure(self, max_depth: int) -> Frame:
        return tree_figure.figure(self.painter, max_depth)
