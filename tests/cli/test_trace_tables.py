"""A traced program's tables and lists, in every view and as data."""

import io
import json
from pathlib import Path

import numpy as np
import pytest

from dnc_gallery import Polygon, Text, limits, run
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import trace_file
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.testing import layout_faults
from support import CASES, thorough

COVER = """
def cover({own}top, left, row, col, size):
    global count
    if size == 1:
        return
    count += 1
    number, half = {number}, size // 2
    for down in (0, 1):
        for across in (0, 1):
            r, c, hole = top + down * half, left + across * half, (row, col)
            if not (r <= row < r + half and c <= col < c + half):
                hole = top + half - 1 + down, left + half - 1 + across
                {board}[hole[0]][hole[1]] = number
            cover({own}r, c, *hole, half)
count = 0
{setting}
cover({own}{start}, {start}, 2 + {start}, 1 + {start}, {size})
"""
LISTS = "board = [[0] * 70 for _ in range(70)]"
BOARDS = {
    "global": {},
    "from 1": {"start": 1},
    "marked hole": {"setting": f"{LISTS}\nboard[2][1] = -1"},
    "argument": {"own": "board, "},
    "attribute": {
        "own": "self, ",
        "board": "self.board",
        "setting": f"class Game:\n    pass\nself = Game()\nself.{LISTS}",
    },
    "numpy": {"setting": "import numpy\nboard = numpy.zeros((9, 9), int)"},
    "typed": {"number": "1 + 2 * (row >= top + size // 2) + (col >= left + size // 2)"},
    "lettered": {"number": "chr(64 + count)", "setting": "board = [['.'] * 8 for _ in range(8)]"},
}
ROUND_ROBIN = """
days = [[0] * 20 for _ in range(20)]
def arrange(first, n):
    if n == 1:
        days[first][1] = first
        return
    h = n // 2
    arrange(first, h)
    arrange(first + h, h)
    for i in range(first, first + h):
        for j in range(1, h + 1):
            days[i][j + h] = days[i + h][j]
            days[i + h][j + h] = days[i][j]
arrange(1, 4)
"""
DAYS = [[1, 2, 3, 4], [2, 1, 4, 3], [3, 4, 1, 2], [4, 3, 2, 1]]
PATHS = """
def paths(i, j, memo=None):
    if memo is None:
        memo = [[None] * (j + 1) for _ in range(i + 1)]
    if i == 0 or j == 0:
        return 1
    if memo[i][j] is None:
        memo[i][j] = paths(i - 1, j, memo) + paths(i, j - 1, memo)
    return memo[i][j]
paths(2, 3)
"""
SORT = """
a, spare = [0, 5, 2, 4, 1, 0, 0], [0] * 9
def sort(l, r):
    if l < r:
        m = (l + r) // 2
        sort(l, m)
        sort(m + 1, r)
        spare[l : r + 1] = sorted(a[l : r + 1])
        a[l : r + 1] = spare[l : r + 1]
sort(1, 4)
"""


def traced(source):
    Path("p.py").write_text(source)
    return trace_file(Host(), Path("p.py"), None, (), {"time_limit": 60})


def board(**changes):
    usual = {"own": "", "board": "board", "number": "count", "start": 0, "size": 8}
    return traced(COVER.format(**usual | {"setting": LISTS} | changes))


def data(result, **options):
    return json.loads(result.render("json", **options))


def polygons(scene):
    return [mark for mark in scene.marks if isinstance(mark, Polygon)]


def words(scene):
    return [mark.text for mark in scene.marks if isinstance(mark, Text)]


def tiles(scene):
    """Each L with its colour, and the hole, measured in 64ths of the board's side."""
    (border,) = [p for p in polygons(scene) if p.stroke == "ink" and len(p.points) == 4][-1:]
    (left, top), (right, _), *_ = border.points

    def place(x, y):
        return round(64 * (x - left) / (right - left)), round(64 * (y - top) / (right - left))

    shapes = [p for p in polygons(scene) if len(p.points) == 6 or p.fill == "ink"]
    return {(p.fill, frozenset(place(*point) for point in p.points)) for p in shapes}


@pytest.mark.sweep
@pytest.mark.parametrize("style", BOARDS)
def test_a_board_is_drawn_as_dncs_own(style):
    (own,), (bundled,) = (
        board(**BOARDS[style]).scenes(view="result"),
        run("chessboard", size=8, hole=(2, 1)).scenes(),
    )
    assert len(tiles(own)) == 22 and tiles(own) == tiles(bundled)
    start = BOARDS[style].get("start", 0)
    indices = [m.text for m in own.marks if isinstance(m, Text) and m.colour == "muted"]
    assert indices == [str(start + at) for at in range(8)] * 2


@pytest.mark.slow
@pytest.mark.parametrize("size", [32, *thorough(64)])
def test_a_large_board_is_kept_whole(size):
    result = board(size=size)
    expected = run("chessboard", size=size, hole=(2, 1)).value
    assert data(result, view="result")["arrays"] == {
        "board": {"origin": [0, 0], "values": expected}
    }
    (scene,) = result.scenes(view="result")
    assert sum(len(p.points) == 6 for p in polygons(scene)) == (size * size - 1) // 3


@pytest.mark.slow
def test_a_small_board_in_a_huge_table_is_followed(dnc):
    Path("a.py").write_text(
        "t = [[0] * 1025 for _ in range(1025)]\n"
        "def fill(r, c, n):\n"
        "    if n == 1:\n"
        "        t[r][c] = 10 * (r % 10) + c\n"
        "    for i, j in ((0, 0), (0, 1), (1, 0), (1, 1)) if n > 1 else ():\n"
        "        fill(r + i * n // 2, c + j * n // 2, n // 2)\n"
        "fill(1001, 1, 4)\n"
    )
    values = [[10 * r + c for c in range(1, 5)] for r in range(1, 5)]
    traced = json.loads(dnc("trace a.py -f json").out)
    assert traced["arrays"] == {"t": {"origin": [1001, 1], "values": values}}
    assert all(row["changed"] for row in traced["table"])
    assert "t[1004][3] becomes 43" in dnc("trace a.py --view steps -f text").out


def test_levels_add_the_tiles_of_each_depth():
    scenes = board().scenes(view="levels")
    assert [len(tiles(scene)) - 1 for scene in scenes] == [1, 5, 21]
    assert "Depth 1: 4 calls of size 4 × 4" in words(scenes[1])


def test_a_table_that_is_copied_grows_from_the_deepest_calls():
    scenes = traced(ROUND_ROBIN).scenes(view="levels")
    assert [words(scene).count("0") for scene in scenes] == [12, 8, 0]


def test_each_box_has_a_thumbnail_of_its_own_block():
    result = trace_file(Host(), CASES / "python" / "board_argument.py", None, (), {})
    (scene,) = result.scenes()
    boxes = {tuple(e.meaning.value): e.box for e in scene.elements if isinstance(e.meaning, Handle)}
    for place, (top, left) in enumerate([(0, 0), (0, 4), (4, 0), (4, 4)]):
        box = boxes[place,]
        inside = [
            mark.text
            for mark in scene.marks
            if isinstance(mark, Text) and box.x < mark.x < box.right and box.y < mark.y < box.bottom
        ]
        cells = [str(top + i + left + j + 1) for i in range(4) for j in range(4)]
        assert inside[1:] == cells


def test_a_step_outlines_the_running_calls_block_and_marks_what_it_wrote():
    result = traced(ROUND_ROBIN)
    sentences = [row["sentence"] for row in data(result, view="steps")["table"]]
    (scene,) = result.scenes(view="steps", frame=sentences.index("days[3][2] becomes 4.") + 2)
    (written,) = [p for p in polygons(scene) if p.fill == "block-b" and p.stroke == "background"]
    outline = next(p for p in polygons(scene) if p.stroke == "highlight")
    (x, y), (right, _), *_ = written.points
    side = right - x
    expected = [x - side, y, right, y, right, y + 2 * side, x - side, y + 2 * side]
    assert [at for point in outline.points for at in point] == pytest.approx(expected)


@pytest.mark.sweep
@pytest.mark.parametrize("view", ["result", "tree", "levels", "rule", "steps"])
@pytest.mark.parametrize("source", [ROUND_ROBIN, PATHS, SORT], ids=["copies", "memo", "sort"])
def test_every_view_is_well_laid_out(source, view):
    scenes = traced(source).scenes(view=view, lang="zh")
    assert [fault for scene in scenes for fault in layout_faults(scene)] == []


def test_the_result_as_data_is_the_table_in_use():
    result = traced(ROUND_ROBIN)
    assert data(result)["arrays"] == {"days": {"origin": [1, 1], "values": DAYS}}
    assert data(result, view="result")["table"] == DAYS
    assert result.render("csv", view="result").split() == [
        b"1,2,3,4",
        b"2,1,4,3",
        b"3,4,1,2",
        b"4,3,2,1",
    ]
    assert np.load(io.BytesIO(result.render("npy", view="result"))).tolist() == DAYS
    heading, _, first, *_ = result.render("text", view="result").decode().splitlines()
    assert heading.split() == ["days", "|", *"1234"] and first.split() == ["1", "|", *"1234"]
    assert b"arrange(first=3, n=2) \xe2\x86\x92 leaves days[3..4][1..2]=[[3, 4], [4, 3]]" in (
        result.render("text")
    )


def test_a_memo_that_the_first_call_makes_is_shown_with_the_answer():
    result = traced(PATHS)
    assert data(result)["arrays"] == {"memo": {"origin": [1, 1], "values": [[2, 3, 4], [3, 6, 10]]}}
    assert "paths(2, 3, None) → 10" in words(result.scenes(view="result")[0])


def test_a_list_that_is_sorted_in_place_is_the_result():
    result = traced(SORT)
    assert data(result)["arrays"]["a"] == {"origin": [1], "values": [1, 2, 4, 5]}
    assert result.render("text", view="result") == b"[1, 2, 4, 5]\n"
    assert result.render("csv", view="result") == b"1,2,4,5\n"
    shown = [word for word in words(result.scenes(view="result")[0]) if word.isdigit()]
    assert shown == [*"5241", *"1245", *"1234"]


def test_a_list_of_results_is_no_board_and_keeps_its_rows_lengths():
    result = traced(
        "found = []\n"
        "def pick(i, taken):\n"
        "    if i == 2:\n"
        "        return found.append(taken)\n"
        "    pick(i + 1, taken)\n"
        "    pick(i + 1, [*taken, i])\n"
        "pick(0, [])"
    )
    assert data(result)["arrays"] == {"found": {"origin": [0, 0], "values": [[], [1], [0], [0, 1]]}}
    assert "at the end, found =" in words(result.scenes()[0])


def test_a_list_of_points_that_is_sorted_is_no_board():
    result = traced(
        "def bubble(p, n):\n"
        "    for i in range(n - 1):\n"
        "        if p[i][0] > p[i + 1][0]:\n"
        "            p[i], p[i + 1] = p[i + 1], p[i]\n"
        "    if n > 2:\n"
        "        bubble(p, n - 1)\n"
        "bubble([[3, 7], [2, 8], [1, 9]], 3)"
    )
    assert not result.solved.arrays.tables
    assert data(result)["arrays"]["p"] == {"origin": [0, 0], "values": [[1, 9], [2, 8], [3, 7]]}
    assert result.render("csv", view="result") == b"1,9\n2,8\n3,7\n"


def test_several_tables_each_have_their_own_block():
    result = traced(
        "A, B, C = [[1, 2, 3]] * 3, [[4, 5, 6], [7, 8, 9], [1, 1, 1]], [[0] * 3 for _ in 'abc']\n"
        "A = [row[:] for row in A]\n"
        "def entry(n):\n"
        "    i, j = divmod(n, 3)\n"
        "    C[i][j] = sum(A[i][k] * B[k][j] for k in range(3))\n"
        "    if n:\n"
        "        entry(n - 1)\n"
        "entry(8)"
    )
    assert data(result)["arrays"] == {"C": {"origin": [0, 0], "values": [[21, 24, 27]] * 3}}
    (scene,) = result.scenes(view="steps", frame=18)  # in entry(0)
    outlines = [p.points for p in polygons(scene) if p.stroke == "highlight"][:3]
    shapes = [round((c[0] - a[0]) / (c[1] - a[1]), 2) for a, _, c, _ in outlines]
    assert shapes == [1, 3, 0.33] and {"A =", "B ="} < set(words(result.scenes()[0]))


def test_arrays_is_always_there_and_never_stale(monkeypatch):
    assert data(traced("def f(n):\n    n and f(n - 1)\nf(2)"))["arrays"] == {}
    huge = "a = [0] * 50000\ndef f(n):\n    a[n] = 1\n    n and f(n - 1)\nf(2)"
    assert data(traced(huge))["arrays"] == {"a": {"origin": None, "values": None}}
    monkeypatch.setattr(limits, "TRACED_CELLS", 15)
    assert data(traced(ROUND_ROBIN))["arrays"] == {"days": {"origin": [1, 1], "values": None}}


def test_a_run_that_fails_shows_the_table_so_far():
    result = traced(ROUND_ROBIN.replace("= first\n", "= 4 // (4 - first)\n"))
    values = [[1, 2], [2, 1], [4, 0]]
    assert data(result)["arrays"] == {"days": {"origin": [1, 1], "values": [*values, [0, 0]]}}
    assert data(result, view="result")["table"][:3] == values
