"""The options, and what to tell someone whose board cannot be covered."""

import random
import re
from collections.abc import Iterator
from itertools import product
from typing import Annotated, Any, Literal

from dnc_chessboard.rectangles import Board, cover_rectangle, obstacle
from dnc_chessboard.rule import HOLE_FIRST, READING, cover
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
    parse_shape,
    quoted,
)

NEARBY = sorted(product(range(-4, 5), repeat=2), key=lambda by: (abs(by[0]) + abs(by[1]), -sum(by)))


def parse_size(value: Any) -> int | Shape:
    rows, cols = parse_shape(value)
    return rows if rows == cols else (rows, cols)


def parse_order(value: Any) -> str:
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    words = re.findall(r"[^\s,，]+", text.lower().replace("_", "-"))
    if words in ([READING], [HOLE_FIRST]) or sorted(words) == sorted(QUADRANTS):
        return ",".join(words)
    raise BadInput(
        f"{quoted(value)} is not an order; give {READING}, {HOLE_FIRST}, or each quadrant once, "
        "such as tl,bl,tr,br."
    )


BoardSize = Annotated[
    int | Shape, Option('The side, such as 16 or "2^60"; or 10x13.', parse_size, "N|RxC")
]
Order = Annotated[
    str,
    Option(
        "The quadrants' order: reading, hole-first, or such as tl,bl,tr,br.", parse_order, "ORDER"
    ),
]


def is_textbook(board: Board) -> bool:
    rows, cols = board.size
    return rows == cols and rows.bit_count() == 1


def solve(
    size: BoardSize = 8,
    hole: Annotated[Cell | Literal["random", "none"], "The cell left uncovered."] = Cell(0, 0),  # noqa: B008
    order: Order = READING,
    seed: Seed = None,
) -> Solution:
    """Cover a board that has one hole with L-shaped tiles."""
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
        raise BadInput(
            f"--order has no meaning on {_named(shape)}, which is cut in two and has no quadrants; "
            "leave it out, or use a side that is a power of two."
        )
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
        raise BadInput(
            f"the hole {{hole}} is off the {name} board; give one from {{first}} to {{last}}.",
            hole=hole,
            first=(0, 0),
            last=(rows - 1, cols - 1),
        )
    if not (cause := obstacle(board)):
        return
    cells = f"with a hole leaves {rows * cols - 1}" if hole else f"with no hole has {rows * cols}"
    reason = {
        "count": f"{name} {cells} cells, which 3 does not divide",
        "thin": f"{name} is one cell wide, so no L fits",
        "three by odd": f"{name} cannot be covered: a board 3 wide needs an even length",
        "hole": f"{name} cannot be covered with the hole at {{hole}}: the cells around it cannot "
        "all be reached by tiles",
    }[cause]
    other = next(_other_holes(board), None)
    remedies = [] if other is None else ["--hole {other}" if other.hole else "--hole none"]
    if cause != "hole" and (size := next(_other_sizes(board), None)):
        remedies.append(f"--size {size[0]}" if size[0] == size[1] else "--size {}x{}".format(*size))
    raise BadInput(
        f"{reason}; try {' or '.join(remedies) or '--size 8'}.",
        hole=hole or (0, 0),
        other=(other and other.hole) or (0, 0),
    )


def _other_holes(board: Board) -> Iterator[Board]:
    row, col = board.hole or (0, 0)
    holes = [*(Cell(row + down, col + right) for down, right in NEARBY), None]
    return filter(_works, (Board(board.size, hole) for hole in holes))


def _other_sizes(board: Board) -> Iterator[Shape]:
    rows, cols = board.size
    sizes = ((rows + down, cols + right) for down, right in NEARBY if rows != cols or down == right)
    return (size for size in sizes if _works(Board(size, board.hole)))


def exercise(solved: Solved) -> dict[str, Any]:
    """In the order that was taught.

    Two boards of one side share most of their numbers, wherever their holes are. So after a side
    of 8, it asks for one quadrant of a larger board, whose tiles have other numbers.
    """
    board: Board = solved.details
    if not (is_textbook(board) and board.hole):
        return {"size": (4, 7) if board.size != (4, 7) else (7, 4), "hole": Cell(2, 1)}
    hole = Cell(5, 1 if board.hole != (5, 1) else 6)
    if board.size != (8, 8):
        return {"size": 8, "hole": hole}
    return {"size": 16, "hole": Cell(hole.row, hole.col + 8), "window": (0, 8, 8, 8)}


def stated_cost(solved: Solved) -> dict[str, str] | None:
    """Other boards are cut unevenly, and no one recurrence describes that."""
    both_forms = {"n": "T(n) = 4T(n/2) + Θ(1)", "k": "T(k) = 4T(k - 1) + O(1)"}
    return both_forms if is_textbook(solved.details) else None
