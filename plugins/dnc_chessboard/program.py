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


def _quadrants(order: str) -> str:
    """The four if/else blocks in this order. Their file has them in reading order."""
    blocks = Path(__file__).with_name("quadrants.cpp").read_text("utf-8").rstrip().split("\n\n")
    places = (place for _, place in in_order(order, Cell(0, 0), 1))
    return "\n".join(blocks[2 * down + right] for down, right in places)


def program(stage: Stage) -> Program:
    if not is_textbook(stage.solved.details):
        raise BadInput(WORDS("errors.no-cpp"))
    order = stage.solved.options["order"]
    choices = {"hole_first": order == HOLE_FIRST, "quadrants": _quadrants(order)}
    return Program(Path(__file__).with_name("program.cpp"), _call, choices=choices)
