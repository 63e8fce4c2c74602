import random

import pytest

from checkers import is_covering, is_l, is_schedule, regions, textbook_board
from support import outside, reference


@pytest.fixture
def judge(dnc):
    def answer(dialect, stdin):
        outcome = dnc(f"judge {dialect}", stdin=stdin)
        assert (outcome.status, outcome.err) == (0, "")
        return outcome.out

    return answer


def numbers(text):
    return [[int(word) for word in line.split()] for line in text.splitlines()]


def test_the_published_samples(judge):
    for sample in outside("judge-samples"):
        if sample["only_answer"]:
            assert judge(sample["dialect"], sample["stdin"]) == sample["stdout"]


def test_the_course_programs(judge):
    known = reference("chessboard")
    for one in known:
        expected = "".join("".join(f"{n}\t" for n in row) + "\n" for row in one["board"])
        assert (
            judge(f"chessboard-{one['order']}", "{} {} {}".format(one["size"], *one["hole"]))
            == expected
        )
    batch = [one for one in known if one["order"] == "reading"]
    stdin = f"{len(batch)}\r\n" + "".join(
        "{}\r\n\t{}  {}\r\n".format(o["size"], *o["hole"]) for o in batch
    )
    lines = [
        line
        for number, one in enumerate(batch, 1)
        for line in [f"CASE:{number}", *(" ".join(map(str, row)) for row in one["board"])]
    ]
    assert judge("chessboard-cases", stdin) == "\n".join(lines) + "\n"


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(20))
def test_random_boards(judge, seed):
    chance = random.Random(seed)
    k = chance.randint(0, 6)
    side = 2**k
    row, col = chance.randrange(side), chance.randrange(side)

    board = [[0] * side for _ in range(side)]
    lines = numbers(judge("luogu-p1228", f"{k} {row + 1} {col + 1}"))
    for number, (x, y, missing) in enumerate(lines, 1):
        down, right = {1: (-1, -1), 2: (-1, 1), 3: (1, -1), 4: (1, 1)}[missing]
        for r, c in ((x, y), (x + down, y), (x, y + right)):
            board[r - 1][c - 1] = number
    assert is_covering(board, (row, col)) and len(lines) == side * side // 3

    order = {0: 0}
    expected = [
        [order.setdefault(n, len(order)) for n in r] for r in textbook_board(side, (row, col))[0]
    ]
    assert numbers(judge("luogu-p1911", f"{k} {row + 1} {col + 1}")) == expected
    assert is_covering(numbers(judge("boj-14601", f"{k}\n{col + 1} {side - row}")), (row, col), -1)
    assert is_schedule(numbers(judge("ybt-1325", str(k))))
    assert (
        numbers(judge("chessboard-reading", f"{side} {row} {col}"))
        == textbook_board(side, (row, col))[0]
    )


@pytest.mark.slow
def test_tile_counts(judge):
    stdin = " ".join(map(str, [101, *range(101)]))
    assert numbers(judge("nyoj-45", stdin)) == [[(4**k - 1) // 3] for k in range(101)]


def test_lettered_boards(judge):
    chance = random.Random(0)
    shapes = [(chance.randint(1, most), chance.randint(1, most)) for most in [8] * 60 + [60] * 30]
    lines = iter(
        judge("cses-2423", f"{len(shapes)} " + " ".join(f"{n} {m}" for n, m in shapes)).splitlines()
    )
    for rows, cols in shapes:
        possible = (
            min(rows, cols) > 1
            and rows * cols % 3 == 0
            and not (3 in (rows, cols) and rows * cols % 2)
        )
        assert next(lines) == ("YES" if possible else "NO")
        if possible:
            board = [next(lines) for _ in range(rows)]
            assert all(len(line) == cols and line.isalpha() and line.isupper() for line in board)
            assert all(map(is_l, regions(board)))


@pytest.mark.parametrize(
    ("dialect", "stdin", "message"),
    [
        ("chessboard-cases", "2 4 0 0 4 1", "case 2: the input ends before the hole's column"),
        (
            "chessboard-cases",
            "2 4 0 0 4 x 1",
            "case 2: the hole's row is 'x', which is not a whole number",
        ),
        (
            "chessboard-cases",
            "1 4 4 0",
            "case 1: the hole's row is '4', which is out of range; give 0 to 3",
        ),
        ("chessboard-cases", "1 6 0 0", "case 1: the side is 6, which is not a power of two"),
        ("chessboard-cases", "1000000000 2 0 0", "the number of cases is '1000000000'"),
        ("chessboard-cases", "2 8192 0 0 8192 0 0", "case 2: the answers would have more than"),
        ("luogu-p1228", "3 0 1", "give 1 to 8"),
        ("nyoj-45", "1 101", "give 0 to 100"),
        ("ybt-1325", "", "ends before k"),
        ("luogu-1228", "", "Did you mean 'luogu-p1228'?"),
    ],
)
def test_bad_input_names_the_case_and_the_value(refused, dialect, stdin, message):
    assert message in refused(f"judge {dialect}", stdin=stdin)


def test_the_dialects_are_listed(dnc):
    assert len(dnc("judge").out.splitlines()) == 1 + 9 + 15  # and the tasks
