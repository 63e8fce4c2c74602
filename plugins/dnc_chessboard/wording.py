"""What is said about a board."""

from typing import Any

from dnc_chessboard.problem import is_textbook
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
            return say("{size}, no hole: {n:,} {n:tile|tiles}", size=size, n=tiles)
        return say("{size}, hole at {hole}: {n:,} {n:tile|tiles}", size=size, hole=hole, n=tiles)

    def problem(self) -> list[str]:
        say, (size, hole) = self.say, self.board
        if hole is None:
            task = say("Cover the {size} board with L-shaped tiles.", size=size)
        else:
            task = say(
                "The {size} board has a hole at {hole}. Cover the rest with L-shaped tiles.",
                size=size,
                hole=hole,
            )
        return [task, say("A tile covers three cells, and may be turned. No two tiles overlap.")]

    def base_case(self) -> list[str]:
        say = self.say
        if not is_textbook(self.board):
            return [say("A board that no straight cut divides is small. A search covers it.")]
        return [
            say("A 1 × 1 board is all hole, so there is nothing to cover."),
            say("One level up, a 2 × 2 board with a hole is exactly one tile."),
        ]

    def rule_notes(self) -> list[str]:
        say = self.say
        if not is_textbook(self.board):
            return [say("Cut near the middle, so that both parts can still be covered.")]
        half = self.board.size[0] // 2
        return [
            say(
                "Cut the board into quadrants, one of which has the hole. Put one tile in "
                "the centre, on the other three."
            ),
            say(
                "Now each {size} quadrant has one hole: cover all four the same way.",
                size=(half, half),
            ),
        ]

    def sentence(self, step: Step) -> str | None:
        if step.block is None or (span := step.block.grid.span) is None:
            return None
        say, window = self.say, step.block.window
        fields = {"size": window.shape, "at": window.corner, "first": span[0], "last": span[1]}
        if span[0] == span[1]:
            return say(
                "Tile {first} covers the three free cells of the {size} board at {at}.", **fields
            )
        if step.kind == "place":
            return say(
                "Tile {first} goes in the centre of the {size} board at {at}, so each quadrant "
                "has a hole.",
                **fields,
            )
        if step.kind == "solve":
            return say(
                "Recursion covers the {size} board at {at} with tiles {first} to {last}.", **fields
            )
        return say(
            "A search covers the {size} board at {at} with tiles {first} to {last}.", **fields
        )

    def line_of(self, step: Step) -> str:
        return "tile.append(" if step.kind == "place" else ""

    def work_unit(self) -> tuple[str, int]:
        return self.say("tiles"), 3
