"""The options, and what to tell someone whose board cannot be covered."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Annotated, Any, Literal

from dnc_chessboard.rectangles import Board, cover_rectangle, obstacle
from dnc_chessboard.rule import HOLE_FIRST, READING, cover
from dnc_chessboard.words import WORDS
from dnc_gallery import (
    QUADRANTS,
    BadInput,
    Cell,
    Option,
    Seed,
    Shape,
    Solution,
    Solved,
    choose_seed,
    on_first_use,
    parse_shape,
    quoted,
)

with on_first_use(globals()):
    import random

NEARBY = sorted(product(range(-4, 5), repeat=2), key=lambda by: (abs(by[0]) + abs(by[1]), -sum(by)))


def parse_size(value: Any) -> int | Shape:
    rows, cols = parse_shape(value)
    return rows if rows == cols else (rows, cols)


def parse_order(value: Any) -> str:
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    words = re.findall(r"[^\s,，]+", text.lower().replace("_", "-"))
    if words in ([READING], [HOLE_FIRST]) or sorted(words) == sorted(QUADRANTS):
        return ",".join(words)
    raise BadInput(WORDS("errors.order", value=quoted(value)))


BoardSize = Annotated[int | Shape, Option(parse=parse_size, metavar="N|RxC")]
Order = Annotated[str, Option(parse=parse_order, metavar="ORDER")]


def is_textbook(board: Board) -> bool:
    rows, cols = board.size
    return rows == cols and rows.bit_count() == 1


def method_of(board: Board) -> str:
    """Which rule covers it, as words.toml calls the two."""
    return "quadrants" if is_textbook(board) else "rectangles"


def solve(
    size: BoardSize = 8,
    hole: Cell | Literal["random", "none"] = Cell(0, 0),  # noqa: B008
    order: Order = READING,
    seed: Seed = None,
) -> Solution:
    shape = (size, size) if isinstance(size, int) else size
    chosen: dict[str, Any] = {}
    if hole == "random":
        chosen["seed"] = choose_seed(seed)
        hole = chosen["hole"] = _random_hole(shape, chosen["seed"])
    board = Board(shape, hole if isinstance(hole, Cell) else None)
    _refuse_impossible(board)
    if is_textbook(board) and board.hole:
        return Solution(cover(shape[0], board.hole, order=order), board, chosen)
    if order != READING:
        raise BadInput(WORDS("errors.order-without-quadrants", size=_named(shape)))
    return Solution(cover_rectangle(*board), board, chosen)


def _random_hole(shape: Shape, seed: int) -> Cell:
    chance, hole = random.Random(seed), Cell(0, 0)
    _refuse_impossible(Board(shape, hole))  # a corner works whenever any hole does
    while obstacle(Board(shape, hole := Cell(*map(chance.randrange, shape)))):
        pass
    return hole


def _named(shape: Shape) -> str:
    return "{} × {}".format(*shape)


def _inside(board: Board) -> bool:
    (rows, cols), hole = board
    return min(rows, cols) > 0 and (hole is None or (0 <= hole.row < rows and 0 <= hole.col < cols))


def _works(board: Board) -> bool:
    return _inside(board) and not obstacle(board)


def _refuse_impossible(board: Board) -> None:
    (rows, cols), hole = board
    name = _named(board.size)
    if hole and not _inside(board):
        first, last = Cell(0, 0), Cell(rows - 1, cols - 1)
        raise BadInput(WORDS("errors.hole-off-board", hole=hole, size=name, first=first, last=last))
    if not (cause := obstacle(board)):
        return
    key = {
        "count": "errors.count-with-hole" if hole else "errors.count-without-hole",
        "thin": "errors.thin",
        "three by odd": "errors.three-by-odd",
        "hole": "errors.hole-in-the-way",
    }[cause]
    cells = rows * cols - 1 if hole else rows * cols
    raise BadInput(WORDS(key, size=name, cells=cells, hole=hole, remedy=_remedy(board, cause)))


def _remedy(board: Board, cause: str) -> str:
    """The options for the nearest boards that can be covered."""
    other = next(_other_holes(board), None)
    shape = None if cause == "hole" else next(_other_sizes(board), None)
    rows, cols = shape or (8, 8)
    size = str(rows) if rows == cols else f"{rows}x{cols}"
    if other is None:
        return f"--size {size}"
    key = "errors.other-hole-or-size" if shape else "remedies.other-hole"
    return WORDS(key, hole=other.hole or "none", size=size)


def _other_holes(board: Board) -> Iterator[Board]:
    row, col = board.hole or (0, 0)
    holes = [*(Cell(row + down, col + right) for down, right in NEARBY), None]
    return filter(_works, (Board(board.size, hole) for hole in holes))


def _other_sizes(board: Board) -> Iterator[Shape]:
    rows, cols = board.size
    sizes = ((rows + down, cols + right) for down, right in NEARBY if rows != cols or down == right)
    return (size for size in sizes if _works(Board(size, board.hole)))


def exercise(solved: Solved) -> dict[str, Any]:
    """The options of another board to cover, in the order that was taught.

    Two boards of one side share most of their numbers, wherever their holes are. So after a side of
    8, it asks for one quadrant of a larger board, whose tiles have other numbers.
    """
    board: Board = solved.details
    if not (is_textbook(board) and board.hole):
        return {"size": (4, 7) if board.size != (4, 7) else (7, 4), "hole": Cell(2, 1)}
    hole = Cell(5, 1 if board.hole != (5, 1) else 6)
    if board.size != (8, 8):
        return {"size": 8, "hole": hole}
    return {"size": 16, "hole": Cell(hole.row, hole.col + 8), "window": (0, 8, 8, 8)}


def stated_cost(solved: Solved) -> dict[str, str] | None:
    """The textbook's recurrence. Other boards are cut unevenly, and have none."""
    both_forms = {"n": "T(n) = 4T(n/2) + Θ(1)", "k": "T(k) = 4T(k - 1) + O(1)"}
    return both_forms if is_textbook(solved.details) else None
