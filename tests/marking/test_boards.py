"""Right coverings pass in every layout and labelling, and corrupted ones do not."""

import random
from itertools import combinations, product

import pytest

from checkers import shows_a_covering, textbook_board
from dnc_gallery import Host, Words
from dnc_gallery.marking.verdicts import UNREADABLE, VALID, WRONG, Marker
from printouts import LAYOUTS, lines

CHESSBOARD = Host().algorithm("chessboard")
BOARD = [[2, 0, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]]


def marked(text, side=None, hole=None):
    from dnc_gallery import Cell

    problem = {"size": side and (side, side), "hole": hole and Cell(*hole)}
    return Marker(CHESSBOARD.checker, Words("en", CHESSBOARD.translations)).verdict(text, problem)


def tiles_of(board):
    tiles = {}
    for row, col in product(range(len(board)), repeat=2):
        tiles.setdefault(board[row][col], []).append((row, col))
    return {number: tiles[number] for number in sorted(tiles) if number}


def facing(cells):
    return (
        sum(r - min(cells)[0] for r, _ in cells) * 2
        + sum(c - min(c for _, c in cells) for _, c in cells)
        - 3
    )


def colour(cells):
    """Three colours keep the textbook's tiles apart."""
    squares = {(row // 2, col // 2) for row, col in cells}
    return sum(*squares) % 2 if len(squares) == 1 else 2


LABELS = {
    "from 1": (lambda n, cells: n, [0, -1, "X", "#", "*", None, 999, "hole", "■", "特", "??"]),
    "from 0": (lambda n, cells: n - 1, [0, -1, "-"]),
    "from 101": (lambda n, cells: n + 100, [0, 1]),
    "negative": (lambda n, cells: -n, [0]),
    "floats": (lambda n, cells: float(n), [0.0, -1.0, 0.5]),
    "named": (lambda n, cells: f"T{n}", ["XX", 0, "--"]),
    "facings": (lambda n, cells: facing(cells) + 1, [0, -1]),
    "facings from 0": (lambda n, cells: facing(cells), [-1, 0]),
    "letters": (lambda n, cells: "ABC"[colour(cells)], ["#", ".", "X"]),
    "colours": (lambda n, cells: ("red", "green", "blue")[colour(cells)], ["black", None]),
    "颜色": (lambda n, cells: "红黄蓝"[colour(cells)], ["黑", "空"]),
    "signs": (lambda n, cells: "@$%"[colour(cells)], ["O", "."]),
    "squares": (lambda n, cells: "🟥🟦🟩"[colour(cells)], ["⬛"]),
}


def drawn(chance, labels):
    side = chance.choice([4, 4, 8, 8, 16])
    hole = chance.randrange(side), chance.randrange(side)
    label, marks = LABELS[labels]
    board = [[chance.choice(marks)] * side for _ in range(side)]
    for number, cells in tiles_of(
        textbook_board(side, hole, chance.sample(range(4), 4))[0]
    ).items():
        for row, col in cells:
            board[row][col] = label(number, cells)
    return board, side, hole


def corrupted(chance, board, hole):
    side, board = len(board), [list(row) for row in board]
    (a, b), (c, d) = chance.sample(list(product(range(side), repeat=2)), 2)
    match chance.randrange(5):
        case 0:
            board[a][b], board[c][d] = board[c][d], board[a][b]
        case 1:
            board[a][b] = chance.choice([board[c][d], board[hole[0]][hole[1]], 7777])
        case 2:
            board[a], board[c] = board[c], board[a]
        case 3:
            board = [list(column) for column in zip(*board, strict=True)]
        case 4:
            board[a] = board[a][1:] + board[a][:1]
    return board


@pytest.mark.sweep
@pytest.mark.parametrize("labels", LABELS)
def test_right_work_is_valid_and_corrupted_work_is_not(labels):
    for layout, printed in LAYOUTS.items():
        chance = random.Random(f"{labels} {layout}")
        for _ in range(2):
            board, side, hole = drawn(chance, labels)
            if layout == "numpy" and labels == "colours":  # it wraps words so that some stand alone
                assert marked(printed(board), side, hole).status != WRONG
                continue
            text = printed(board)
            assert marked(text, side, hole).status == VALID, (text, marked(text, side, hole))
            assert marked(text).status != WRONG, (text, marked(text))
            other = corrupted(chance, board, hole)
            status = marked(printed(other), side, hole).status
            assert status != VALID or shows_a_covering(other, hole), (printed(other), hole)
            if marked(printed(other)).status == VALID:
                holes = product(range(side), repeat=2)
                assert any(shows_a_covering(other, at) for at in holes), printed(other)


@pytest.mark.thorough
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_lost_or_added_row_or_cell_never_passes(layout):
    chance = random.Random(layout)
    for _ in range(12):
        board, side, hole = drawn(chance, "from 101")
        row, col = chance.randrange(side), chance.randrange(side)
        changes = [
            board[:row] + board[row + 1 :],
            board[: row + 1] + board[row:],
            [
                cells[:col] + cells[col + 1 :] if at == row else cells
                for at, cells in enumerate(board)
            ],
            [
                [*cells[:col], 7, *cells[col:]] if at == row else cells
                for at, cells in enumerate(board)
            ],
        ]
        for other in changes[: 2 if layout == "numpy" else 4]:
            text = LAYOUTS[layout](other)
            assert marked(text, side, hole).status != VALID, (text, hole)


TILE_LISTS = {
    "from 0": lambda n, cells: " ".join(f"({r},{c})" for r, c in cells),
    "from 1": lambda n, cells: f"Tile {n}: {[(r + 1, c + 1) for r, c in cells]}",
    "bare": lambda n, cells: " ".join(f"{r} {c}" for r, c in cells),
    "chinese": lambda n, cells: f"第{n}块骨牌：" + "、".join(f"（{r}，{c}）" for r, c in cells),
    "lists": lambda n, cells: str([list(cell) for cell in cells]),
    "by cell": lambda n, cells: "\n".join(f"board[{r}][{c}] = {n}" for r, c in cells),
}


@pytest.mark.sweep
@pytest.mark.parametrize("form", TILE_LISTS)
def test_lists_of_tiles(form):
    def printed(tiles):
        return "\n".join(TILE_LISTS[form](n, cells) for n, cells in enumerate(tiles, 1))

    chance = random.Random(form)
    for side in (2, 4, 4, 8, 8, 16):
        hole = chance.randrange(side), chance.randrange(side)
        tiles = list(tiles_of(textbook_board(side, hole)[0]).values())
        assert marked(printed(tiles), side, hole).status == VALID, printed(tiles)
        assert marked(printed(tiles)).status == VALID, printed(tiles)
        one, other = chance.sample(tiles, 2) if side > 2 else (tiles[0], [(0, 0), (0, 1), (0, 2)])
        for wrong in (
            [t for t in tiles if t != one],
            [*tiles, one],
            [other if t == one else t for t in tiles],
        ):
            assert marked(printed(wrong), side, hole).status != VALID, printed(wrong)


@pytest.mark.parametrize(
    "text",
    [
        "2   3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n",
        "2\t\t3\t3\n2\t2\t1\t3\n4\t1\t1\t5\n4\t4\t5\t5\n",
        "B CC\nBBAC\nDAAB\nDDBB\n",
        "['B#CC', 'BBAC', 'DAAB', 'DDBB']",
        "Result:\n|b.cc|\n|bbac|\n|daab|\n|ddbb|\nDone\n",
        "12-11313\n12121113\n14111115\n14141515\n",
        "     [,1] [,2] [,3] [,4]\n" + lines([f"[{n},]", *row] for n, row in enumerate(BOARD, 1)),
        "  a b c d\n" + lines([4 - n, *row] for n, row in enumerate(BOARD)),
        "Columns 1 to 3\n"
        + lines(r[:3] for r in BOARD)
        + "Column 4\n"
        + lines(r[3:] for r in BOARD),
        "# # # # # #\n" + lines(BOARD, before="# ", after=" #") + "# # # # # #\n",
        lines([[f"\x1b[4{cell}m  \x1b[0m" for cell in row] for row in BOARD], ""),
        lines([[f"\x1b[38;5;{cell}m■ " for cell in row] for row in BOARD], "", after="\x1b[0m"),
        "".join(lines([[c * (c <= n) for c in row] for row in BOARD]) + "\n" for n in range(6)),
        "".join(lines([[c * (c <= n) for c in row] for row in BOARD]) for n in range(6)),
        lines(BOARD) * 2,
        "\x1b[2J\x1b[H" + lines(BOARD),
        lines(BOARD).translate(str.maketrans("012345 ", "０１２３４５　")),
        "1 2 2 1 2 2\n0 0 1 0 1 1\n0 2 0 3 1 3\n" + lines(BOARD),
    ],
)
def test_other_things_that_programs_print(text):
    assert marked(text, 4, (0, 1)).status == VALID, marked(text, 4, (0, 1))


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        ("1 0 1 1\n" + "1 1 1 1\n" * 3, WRONG, "the labels show no tiles"),
        ("0 0 0 0\n" * 4, WRONG, "are not covered"),
        ("2 2 3 3\n" + lines(BOARD[1:]), WRONG, "there is no hole"),
        ("5 5 3 3\n5 5 1 3\n4 1 1 6\n4 4 6 6", WRONG, "no hole"),
        ("4 4 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5", WRONG, "no hole"),
        ("2 5 3 3\n" + lines(BOARD[1:]), UNREADABLE, "is marked 5, and so is a tile"),
        ("0 0 1 1\n0 0 4 1\n2 4 4 3\n2 2 3 3", UNREADABLE, "may be a tile"),
        (lines(BOARD) + lines(BOARD).replace("4 4 5 5", "4 5 4 5"), WRONG, "table 2: tile 4"),
        (lines(BOARD).replace("4 4 5 5", "4 5 4 5") + lines(BOARD), WRONG, "table 1: tile 4"),
        (lines(BOARD) + "7 8 9\n", UNREADABLE, "line 5 is not part"),
        (lines([[0] * 5] + [[0, *row] for row in BOARD]), UNREADABLE, "zeros beside it"),
        ("┌─┬─┐\n│ │ │\n├─┘ │\n└───┘\n", UNREADABLE, ""),
        ("Segmentation fault (core dumped)", UNREADABLE, "'Segmentation fault"),
        ("", UNREADABLE, "empty"),
    ],
)
def test_what_is_not_valid(text, status, message):
    verdict = marked(text, 4, (0, 1))
    assert verdict.status == status and message in verdict.reason, verdict


@pytest.mark.slow
def test_colours_hide_no_fault():
    for (a, b), (c, d) in combinations(product(range(4), repeat=2), 2):
        board = [list(row) for row in BOARD]
        board[a][b], board[c][d] = board[c][d], board[a][b]
        text = lines([[f"\x1b[3{cell}m{cell:2} \x1b[0m" for cell in row] for row in board], "")
        assert marked(text).status == marked(lines(board)).status, board


def test_numbers_that_have_run_together_are_not_called_wrong():
    for side, width in ((8, 1), (32, 2)):
        board = textbook_board(side, (2, 2))[0]
        text = lines([[f"{cell:{width}}" for cell in row] for row in board], "")
        assert marked(text, side, (2, 2)).status == UNREADABLE


def test_a_patch_must_fall_into_tiles_in_one_way(verify):
    outcome = verify("chessboard", "AAABBB\nAAABBB\n", "--size 2x6 --hole none")
    assert outcome.status == UNREADABLE and "does not show how" in outcome.out


def slipped(side, hole, slip):
    """The textbook's program, with one slip in it."""
    board, tile = [[0] * side for _ in range(side)], 0

    def cover(top, left, size, row, col):
        nonlocal tile
        if size == 1:
            return
        own = tile = tile + 1
        half = size // 2
        for down, right in product((0, 1), repeat=2):
            r, c = top + down * half, left + right * half
            gap = row, col
            if not (r <= row < r + half and c <= col < c + half):
                gap = top + half - 1 + down, left + half - 1 + right
                board[gap[0]][gap[1]] = tile if slip == "counter" else own
            if slip != (down, right):
                cover(r, c, half, *gap)

    cover(0, 0, side, *hole)
    return lines(board)


@pytest.mark.slow
@pytest.mark.parametrize("side", [4, 8])
def test_the_usual_slips_are_named_wherever_the_hole_is(side):
    names = {(0, 0): "top left", (0, 1): "top right", (1, 0): "bottom left", (1, 1): "bottom right"}
    for hole in product(range(side), repeat=2):
        row, col = hole
        causes = {slipped(side, hole, "counter"): "counter is read after"}
        causes |= {
            slipped(side, hole, at): f"{name} quadrant is never" for at, name in names.items()
        }
        if row != col:
            causes[slipped(side, (col, row), None)] = "rows and columns are swapped"
        if row and col:
            causes[slipped(side, (row - 1, col - 1), None)] = "the program counts from 1"
        for text, cause in causes.items():
            verdict = marked(text, side, hole)
            assert verdict.status == WRONG and cause in verdict.hints[-1], (text, hole, verdict)


def test_the_first_wrong_sub_board_is_named_and_no_cause_is_guessed():
    board = textbook_board(8, (2, 2))[0]
    board[6][0], board[7][2] = board[7][2], board[6][0]
    assert marked(lines(board), 8, (2, 2)).hints == [
        "it first goes wrong in the 2 × 2 sub-board at (6, 0)"
    ]


@pytest.mark.sweep
@pytest.mark.parametrize("mark", ["#", -1])
@pytest.mark.parametrize("quadrant", list(product((0, 1), repeat=2)))
def test_three_zeros_beside_a_marked_hole_may_be_a_tile_or_a_slip(mark, quadrant):
    for hole in product(range(4), repeat=2):
        board = [line.split() for line in slipped(4, hole, quadrant).splitlines()]
        board[hole[0]][hole[1]] = mark
        verdict = marked(lines(board), 4, hole)
        assert verdict.status == UNREADABLE and "may be a tile" in verdict.reason, board
