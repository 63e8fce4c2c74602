"""The course programs' and the online judges' forms of the problem."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import chain

import numpy as np

from dnc_chessboard import trials
from dnc_chessboard.rectangles import Board, cover_rectangle, obstacle
from dnc_chessboard.rule import HOLE_FIRST, READING, cover
from dnc_chessboard.words import WORDS
from dnc_gallery import Array, Cell, Dialect, Grid, Shape, Tokens, table_text, tiles

LARGEST_K = 13
SMALL = 32  # a long batch must repeat boards this small, so their answers are kept
Output = Iterable[str | bytes]


def _course_problem(tokens: Tokens) -> tuple[int, Cell]:
    side = tokens.integer(WORDS("judges.side"), 1, 2**LARGEST_K)
    if side.bit_count() > 1:
        raise tokens.error(WORDS("errors.side", side=side))
    tokens.reserve(side * side)
    return side, _hole(tokens, side, 0)


def _hole(tokens: Tokens, side: int, first: int) -> Cell:
    names = WORDS("judges.hole-row"), WORDS("judges.hole-column")
    return Cell(*(tokens.integer(name, first, side - 1 + first) - first for name in names))


def _side(tokens: Tokens) -> int:
    return 1 << tokens.integer("k", 0, LARGEST_K)


def _covered(side: int, hole: Cell) -> Array:
    return np.asarray(cover(side, hole, order=READING))


def cases(tokens: Tokens) -> Output:
    problems = {number: _course_problem(tokens) for number in tokens.cases()}
    return chain.from_iterable(
        chain([f"CASE:{number}\n"], (_small_board if side <= SMALL else _board)(side, hole))
        for number, (side, hole) in problems.items()
    )


def _board(side: int, hole: Cell) -> Iterator[bytes]:
    return table_text(cover(side, hole, order=READING))


@lru_cache(maxsize=2 * SMALL**2)
def _small_board(side: int, hole: Cell) -> list[bytes]:
    return list(_board(side, hole))


def tabbed(order: str, tokens: Tokens) -> Output:
    return table_text(cover(*_course_problem(tokens), order=order), "\t", "\t\n")


def luogu_p1228(tokens: Tokens) -> Output:
    side = _side(tokens)
    board = _covered(side, _hole(tokens, side, 1))
    lines = np.empty((board.size // 3, 3), np.int32)
    for shape, rows, cols in tiles.elbows(board):
        lines[board[rows, cols] - 1] = np.column_stack([rows, cols, np.full_like(rows, shape)]) + 1
    return table_text(lines)


def luogu_p1911(tokens: Tokens) -> Output:
    side = _side(tokens)
    board = _covered(side, _hole(tokens, side, 1))
    is_first = np.zeros(board.shape, bool)
    for shape, rows, cols in tiles.elbows(board):
        down, right = tiles.CORNERS[shape]
        # The elbow comes first only in the top left; else it is the arm above or to the left.
        is_first[rows - (not down), cols - (down and not right)] = True
    numbers = np.zeros(board.size // 3 + 1, np.int32)
    numbers[board[is_first]] = np.arange(1, len(numbers))
    return table_text(numbers[board])


def boj_14601(tokens: Tokens) -> Output:
    side = _side(tokens)
    col = tokens.integer(WORDS("judges.column-from-left"), 1, side) - 1
    hole = Cell(side - tokens.integer(WORDS("judges.row-from-bottom"), 1, side), col)
    board = _covered(side, hole)
    board[hole] = -1
    return table_text(board)


def nyoj_45(tokens: Tokens) -> Output:
    @cache
    def last_tile(k: int) -> int:
        return max(cover(1 << k, Cell(0, 0), order=READING).span or [0])

    powers = [tokens.integer("k", 0, 100) for _ in tokens.cases()]
    return (f"{last_tile(k)}\n" for k in powers)


def cses_2423(tokens: Tokens) -> Output:
    shapes = []
    for _ in tokens.cases():
        rows, cols = (
            tokens.integer(name, 1, 2**LARGEST_K)
            for name in (WORDS("judges.height"), WORDS("judges.width"))
        )
        tokens.reserve(rows * cols)
        shapes.append((rows, cols))
    return map(lru_cache(maxsize=SMALL**2)(_full_covering), shapes)


def _full_covering(shape: Shape) -> bytes:
    if obstacle(Board(shape, None)):
        return b"NO\n"
    return b"YES\n" + _lettered(cover_rectangle(shape, None))


def _lettered(grid: Grid) -> bytes:
    board = np.asarray(grid)
    letters = np.zeros(board.size // 3 + 1, np.uint8)
    for _, rows, cols in tiles.elbows(board):
        # The elbows of two tiles that touch, even at a corner, are under 5 apart each way.
        letters[board[rows, cols]] = ord("A") + rows % 5 * 5 + cols % 5
    return np.pad(letters[board], ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()


_COURSE, _FROM_ONE = partial(trials.holed, trials.COURSE), partial(trials.holed, trials.FROM_ONE)
DIALECTS = tuple(
    Dialect(name, WORDS(f"judges.{name}"), answer, inputs)
    for name, answer, inputs in (
        ("chessboard-cases", cases, trials.in_batches),
        ("chessboard-reading", partial(tabbed, READING), _COURSE),
        ("chessboard-hole-first", partial(tabbed, HOLE_FIRST), _COURSE),
        ("luogu-p1228", luogu_p1228, _FROM_ONE),
        ("luogu-p1911", luogu_p1911, _FROM_ONE),
        ("boj-14601", boj_14601, partial(trials.holed, trials.FROM_BELOW)),
        ("nyoj-45", nyoj_45, trials.powers),
        ("cses-2423", cses_2423, trials.rectangles),
    )
)
