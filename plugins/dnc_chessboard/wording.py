"""What is said about a board."""

from typing import Any

from dnc_chessboard.problem import method_of
from dnc_chessboard.rectangles import Board
from dnc_gallery import Drawing, Step


class BoardWording(Drawing):
    @property
    def board(self) -> Board:
        board: Board = self.solved.details
        return board

    def facts(self) -> dict[str, Any]:
        rows, cols = self.board.size
        return {"rows": rows, "columns": cols, "tiles": self.board.tiles}

    def summary(self) -> str:
        say, (size, hole), tiles = self.say, self.board, self.board.tiles
        if hole is None:
            return say("summary.no-hole", size=size, n=tiles)
        return say("summary.hole", size=size, hole=hole, n=tiles)

    def terms(self) -> dict[str, Any]:
        (rows, cols), hole = self.board
        return {"size": (rows, cols), "hole": hole, "quadrant": (rows // 2, cols // 2)}

    def problem(self) -> list[str]:
        key = "lesson.problem.hole" if self.board.hole else "lesson.problem.no-hole"
        return [*self.say.each(key, **self.terms()), self.say("lesson.problem.tiles")]

    def base_case(self) -> list[str]:
        return self.say.each(f"lesson.base-case.{method_of(self.board)}", **self.terms())

    def rule_notes(self) -> list[str]:
        return self.say.each(f"lesson.idea.{method_of(self.board)}", **self.terms())

    def sentence(self, step: Step) -> str | None:
        return self._worded("steps", step)

    def headline(self, step: Step) -> str | None:
        return self._worded("titles", step)

    def _worded(self, section: str, step: Step) -> str | None:
        if step.block is None or (span := step.block.grid.span) is None:
            return None
        window, (first, last) = step.block.window, span
        if first == last:
            name = "place.only-tile"
        elif step.kind in ("place", "solve"):
            name = step.kind
        else:
            name = "base"
        fields = {"size": window.shape, "at": window.corner, "first": first, "last": last}
        return self.say(f"{section}.{name}", **fields)

    def work_unit(self) -> tuple[str, int]:
        return self.say("figure.tiles"), 3
