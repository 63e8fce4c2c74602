"""The rule in C++, with the textbook's signature."""

from collections.abc import Sequence
from pathlib import Path

from dnc_chessboard.problem import is_textbook
from dnc_chessboard.quadrants import HOLE_FIRST, in_order
from dnc_chessboard.words import WORDS
from dnc_gallery import BadInput, Cell, Program, Stage, Visit


def _call(visit: Visit, path: Sequence[int]) -> str:
    top, left, size, _ = visit.block.window
    row, col = visit.arguments["hole"]
    return f"ChessBoard({top}, {left}, {row}, {col}, {size})"


def _line(down: int, right: int) -> str:
    top, left, number = ("tr,  ", "tr+s,")[down], ("tc,  ", "tc+s,")[right], 2 * down + right
    return f"  ChessBoard({top} {left} r[{number}], c[{number}], s);"


def program(stage: Stage) -> Program:
    if not is_textbook(stage.solved.details):
        raise BadInput(WORDS("errors.no-cpp"))
    order = stage.solved.options["order"]
    calls = "\n".join(_line(*place) for _, place in in_order(order, Cell(0, 0), 1))
    choices = {"hole_first": order == HOLE_FIRST, "calls": calls}
    return Program(Path(__file__).with_name("program.cpp"), _call, choices=choices)
