"""--as chessboard and --as roundrobin, on programs in many styles, right and with seeded bugs."""

import json
from pathlib import Path

import pytest

from support import ROOT, thorough

CASES = ROOT / "tests" / "cases"
FOLDERS = {"chessboard": "boards", "roundrobin": "schedules"}
WHOLE_RUNS = {"leaves_write", "returns_board", "loops", "circle", "quadrants"}


def traced(dnc, algorithm, style, stdin, old="", new=""):
    source = (CASES / FOLDERS[algorithm] / f"{style}.py").read_text("utf-8")
    assert old in source
    Path("mine.py").write_text(source.replace(old, new), "utf-8")
    outcome = dnc(f"trace mine.py --format json --as {algorithm} --stdin", stdin)
    assert outcome.status in (0, 1), outcome.err
    found = json.loads(outcome.out)
    assert outcome.status == (found["fault"] is not None)
    return found


def styles(algorithm):
    return sorted(path.stem for path in (CASES / FOLDERS[algorithm]).glob("*.py"))


def assert_is_right(found, style):
    assert found["fault"] is None
    judged = 1 if style in WHOLE_RUNS else len(found["table"])
    assert (found["checked"]["right"], found["checked"]["unjudged"]) == (judged, 0)


@pytest.mark.slow
@pytest.mark.parametrize("stdin", ["8 1 5", *thorough("4 0 0", "4 2 1", "8 7 7", "16 8 7")])
@pytest.mark.parametrize("style", styles("chessboard"))
def test_a_right_covering_is_not_blamed(dnc, style, stdin):
    assert_is_right(traced(dnc, "chessboard", style, stdin), style)


@pytest.mark.sweep
@pytest.mark.parametrize("players", [8, *thorough(2, 4, 16)])
@pytest.mark.parametrize("style", styles("roundrobin"))
def test_a_right_schedule_is_not_blamed(dnc, style, players):
    assert_is_right(traced(dnc, "roundrobin", style, players), style)


@pytest.mark.sweep
@pytest.mark.parametrize("players", [3, 6, *thorough(5, 7, 10, 11)])
@pytest.mark.parametrize("style", ["any_number", "circle"])
def test_any_number_of_players_may_be_right(dnc, style, players):
    assert_is_right(traced(dnc, "roundrobin", style, players), style)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("algorithm", "style", "stdin", "old", "new"),
    [
        ("chessboard", "textbook", "8 1 5", "tile = 1", "tile = 0"),
        ("chessboard", "textbook", "8 1 5", "= t\n", "= chr(64 + t)\n"),
        ("chessboard", "textbook", "4 1 2", "x, y, n)", "x, y, n)\ntile = 1\ncover(0, 0, 3, 3, n)"),
        ("chessboard", "corners_by_type", "8 1 5", "kind + 1", "kind"),
        ("roundrobin", "copying", "8", "table[0][0] = 1", "table[0][0] = 0"),
        ("roundrobin", "quadrants", "8", "n, 1)", "n, 0)"),
        ("roundrobin", "circle", "6", "day[one - 1] = other", "day[:] = seats"),
    ],
)
def test_other_habits_are_right_too(dnc, algorithm, style, stdin, old, new):
    assert traced(dnc, algorithm, style, stdin, old, new)["fault"] is None


# The style, its bug, the arguments of the call to blame, the lines, and some of the reason.
BOARD_BUGS = [
    ("flat", "] = mine", "] = tiles", "side=4", [13], "hold 2, 3 and 4"),
    ("from_one", "] = mine", "] = cnt", "x=1, y=1, hx=4, hy=4, n=4", [18], "hold 2, 3 and 4"),
    ("from_one", "1 + j] = mine", "1 - j] = mine", "hx=2, hy=2, n=2", [18], "outside its own"),
    ("from_one", "1 + j, h)", "1 - j, h)", "hx=4, hy=4, n=4", [19], "it should be (2, 3)"),
    ("textbook", "    tile += 1\n", "", "tr=0, tc=2, dr=1", [10, 15, 25], "told apart"),
    ("textbook", "(tr, tc + s, dr,", "(tr, tc + 1, dr,", "size=8", [14], "not one of its"),
    ("textbook", "dr >= tr + s and dc <", "dr > tr + s and dc <", "size=2", [21], "leave free"),
    ("textbook", "size == 1", "size == 2", "tc=0, dr=1, dc=1, size=2", [], "3 of that tile's"),
    ("power_and_self", "down) * (half - 1)", "down) * half", "k=3", [17], "the hole (4, 3)"),
    ("corners_by_type", "c + q % 2", "c - q % 2", "x2=1, y1=0, y2=1", [7], "outside its own"),
    ("finds_its_hole", "top + dy, left", "top + dx, left", "side=4", [13], "quadrant already"),
    ("leaves_write", "c + h - 1 + j", "c + h + j", "n=8", [], "only the whole run"),
    ("returns_board", "(1 - i) * (h - 1)", "i * (h - 1)", "n=8", [16], "three cells in an L"),
]
SCHEDULE_BUGS = [
    ("halves", "a[i][j - h]", "a[i][j - h] + (n == 4)", "first=1, n=4", [11], "themselves"),
    ("halves", "h + 1, n + 1", "h + 1, min(n, 4) + 1", "n=8", [], "32 cells of its table empty"),
    ("halves", "first + h, h)", "first + h // 2 * 2, h)", "first=1, n=2", [7], "half already"),
    ("copying", "m] = table[i][j]\n", "m] = table[i][i]\n", "k=2", [4, 6], "but 4 meets 1"),
    ("days_only", "(i + shift) % h", "i", "lo=0, hi=3", [18], "player 0 never meets 3"),
    ("any_number", "i - 1 + j", "i - 1", "n=6", [17], "player 1 never meets 5"),
    ("returns_table", "[b + a for", "[a + b for", "players=[1, 2]", [8], "1 to 2, in order"),
    ("loops", "while m < n", "while 2 * m < n", "n=8", [3, 9, 10], "32 cells of its table"),
    ("loops", "a[i - m][j]\n", "a[i + m][j]\n", "n=8", [10], "IndexError"),
    ("circle", "seats.insert(1, ", "seats.insert(0, ", "n=8", [8], "never meets"),
    ("quadrants", "col + h, h, least)", "col + h, h, least + h)", "size=8", [], "the whole run"),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "old", "new", "arguments", "lines", "words"), [*BOARD_BUGS, *SCHEDULE_BUGS]
)
def test_a_seeded_bug_is_laid_at_its_call(dnc, style, old, new, arguments, lines, words):
    if style in styles("chessboard"):
        found = traced(dnc, "chessboard", style, "8 1 5", old, new)
    else:
        found = traced(dnc, "roundrobin", style, 10 if style == "any_number" else 8, old, new)
    fault = found["fault"]
    assert arguments in found["table"][fault["call"]]["arguments"]
    assert fault["lines"] == lines
    assert words in fault["reason"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("algorithm", "source", "message"),
    [
        ("chessboard", "def f(n):\n    g[3][3] = g[3][4] = g[4][3] = 1\nf(8)", "only a part"),
        ("roundrobin", "def f(k):\n    g[0][:2], g[1][:2] = [1, 2], [2, 1]\nf(3)", ""),
        ("roundrobin", "def f():\n    return [[1, 2], [1, 3], [2, 3], [1, 4]]\nf()", "neither"),
    ],
)
def test_what_may_be_incomplete_is_never_called_right(dnc, algorithm, source, message):
    Path("mine.py").write_text("g = [[0] * 8 for _ in range(8)]\n" + source, "utf-8")
    outcome = dnc(f"trace mine.py --format text --as {algorithm}")
    assert outcome.status != 0 and message in outcome.err
