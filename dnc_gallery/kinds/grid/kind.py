"""The kind whose calls are blocks of one table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from dnc_gallery.geometry import Cell
from dnc_gallery.grid.blocks import blank
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.walk import Block
from dnc_gallery.kinds.grid.printed import printed
from dnc_gallery.kinds.kind import WIDEST_ANSWER, Kind, Thumbnails
from dnc_gallery.kinds.step import Step
from dnc_gallery.loading import loaded, on_first_use
from dnc_gallery.record.calls import Call
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.picture import Picture, centred, column, fit
from dnc_gallery.scene.view import Line, Parts

with on_first_use(globals()):
    from dnc_gallery.kinds.grid import rule_figure
    from dnc_gallery.kinds.grid.levels_figure import LevelFigures
    from dnc_gallery.kinds.grid.sentences import block_name, change, step_sentence
    from dnc_gallery.kinds.grid.text import arguments_text, call_line, position
    from dnc_gallery.kinds.grid.thumbnails import (
        alone,
        inside_headings,
        mark_given,
        table_after,
        thumbnail,
    )

MOST_WRITTEN_OUT = 16  # cells


class GridKind(Kind):
    """Shows each call at its place on the table."""

    marks_repeats = False  # each fills another part of the table
    lists_code = False  # no line of its rule is observed, and the table needs the room

    @property
    def counts_work(self) -> bool:
        return True

    @property
    def adds_offsets(self) -> bool:
        return any(part.grid.add for part in self.solved.grid.node.parts)

    def count_distinct(self) -> int:
        return len(self.solved.digest.calls)

    def text(self, visit: Visit) -> str:
        return call_line(self.drawing, visit)

    def line(self, visit: Visit) -> str:
        return self.text(visit)

    def stack_text(self, visit: Visit) -> str:
        return self.text(visit)

    def record(self, visit: Visit) -> dict[str, Any]:
        row, col = (place + self.say.base for place in visit.block.window.corner)
        return {
            "depth": visit.depth,
            "rule": visit.call.rule.name,
            "row": row,
            "col": col,
            "size": "x".join(map(str, self.size(visit.call))),
            "arguments": arguments_text(self.say, visit),
        }

    def thumbnail(self, visit: Visit, side: float) -> Picture:
        return fit(thumbnail(self.painter, visit, side, side), side, side, most=2)

    def tree_thumbnails(self) -> Thumbnails:
        return partial(loaded(thumbnail), self.painter)

    def question(self, visit: Visit, side: float) -> Picture:
        if not (window := visit.block.visible):
            return super().question(visit, side)
        # With nothing given in it, a blank block would show nothing, so it is shown filled.
        has_given = any(isinstance(value, Cell) for value in visit.arguments.values())
        table = blank(self.solved.grid.shape) if has_given else alone(self.painter, visit.block)
        board = self.painter.board(table, window, side, side, headings=False)
        mark_given(self.painter, board, visit)
        name = centred(self.drawing.part_name(window.shape), 30)
        return column([board.picture, name], 6, 0.5)

    def label(self, call: Call) -> str:
        return "×".join(map(self.say.value, self.size(call)))

    def steps(self, max_depth: int) -> Iterator[Step]:
        return self.solved.steps(max_depth)

    def count_steps(self, max_depth: int) -> int:
        return self.solved.count_steps(max_depth)

    def shows(self, step: Step) -> bool:
        return step.kind != "call"

    def terms(self, step: Step) -> dict[str, Any]:
        """The usual fields, with the `size` of the step's block and the cell that it is `at`."""
        window = (step.block or step.stack[-1].block).window
        return {**super().terms(step), "size": window.shape, "at": window.corner}

    def sentence(self, step: Step) -> str:
        return self.worded(step) or step_sentence(self.drawing, step)

    def headline(self, step: Step) -> str:
        block = block_name(self.drawing, step)
        fields = {**(self.terms(step) if step.stack else {}), "block": block}
        own = self.drawing.headline(step) or self.worded_headline(step, fields)
        return own or self.say(f"grid.titles.{step.kind}", block=block)

    def step_figure(self, step: Step, width: float, height: float) -> Picture:
        return table_after(self.painter, step, *inside_headings(width, height))

    def running_line(self, step: Step) -> str:
        """Part of the line that made this kind of step, since no line of the rule is observed."""
        if own := self.drawing.line_of(step):
            return own
        if step.kind in ("copy", "fill", "scale") and step.block:
            whole, part = step.stack[-1].block.window, step.block.window
            down = "b" if part.row > whole.row else "t"
            across = "r" if part.col > whole.col else "l"
            return f"{down}{across}="  # the keyword of `quad`
        return {"place": "place=", "base": "return cell("}.get(step.kind, "")

    def working(self) -> list[str]:
        """The working for a window lists the blocks that hold it, from the largest down."""
        if not self.painter.windowed:
            return super().working()
        say, window, told = self.say, self.painter.window, []
        block = Block.whole(self.solved.grid)
        while inner := [part for part in block.parts if part.window.overlap(window) == window]:
            block = inner[0]
            fields = {"size": block.window.shape, "at": position(self.drawing, block.window.corner)}
            how = change(say, block.grid) or say("grid.change.none")
            told.append(say("grid.working.block", how=how, **fields))
        if block.window.area <= MOST_WRITTEN_OUT:
            rows = np.asarray(Grid(block.grid.node)).tolist()
            written = say("common.semicolon").join(" ".join(map(say.value, row)) for row in rows)
            told.append(say("grid.working.rows", rows=written))
        return told

    def answer_figure(self, width: float, height: float) -> Picture:
        table = self.painter.board(None, None, *inside_headings(width, height)).picture
        return table if self.painter.windowed else self.drawing.answer_picture(self.painter, table)

    def problem_figure(self, width: float, height: float) -> Picture:
        return table_after(self.painter, None, *inside_headings(width, height))

    @property
    def paints_answer(self) -> bool:
        return True

    def problem_picture(self, grow: bool = False) -> Picture:
        board = self.painter.board(blank(self.solved.grid.shape), width=WIDEST_ANSWER, grow=grow)
        if self.solved.recursive:
            mark_given(self.painter, board, self.solved.root)
        return board.picture

    def problem_lines(self) -> Iterable[Line]:
        arguments = self.solved.root.arguments.values() if self.solved.recursive else ()
        given = [value for value in arguments if isinstance(value, Cell)]
        return printed(
            self.painter, blank(self.solved.grid.shape), self.painter.window, given=given
        )

    def rule_parts(self) -> Parts:
        return rule_figure.parts_of(self.painter)

    def level_parts(self, depth: int) -> Parts:
        return self._level_figures.parts(depth)

    def highlighted_level(self, visit: Visit, depth: int) -> Parts | None:
        shown = visit.block.visible and visit.block.visible.overlap(self.painter.window)
        return self._level_figures.parts(depth, visit) if shown else None

    def level_order(self, deepest: int) -> Sequence[int]:
        return self._level_figures.order(deepest)

    @cached_property
    def _level_figures(self) -> LevelFigures:
        return LevelFigures(self.painter)
