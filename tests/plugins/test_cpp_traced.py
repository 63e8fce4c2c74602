"""Each bundled C++ program is traced, and every call of it is held to the Python rule's."""

from pathlib import Path

import numpy as np
import pytest

from dnc_gallery import run
from dnc_gallery.host.catalogue import Catalogue
from dnc_gallery.host.traces import trace_file
from dnc_gallery.record.items import Item
from dnc_gallery.record.visits import preorder
from support import program

ITEMS = [31, -4, 15, 9, -26, 5, 3, 5, 8, 9, 7, 0, 2]
POINTS = [(0, 0), (13, 4), (9, 9), (1, 17), (5, 6), (20, 2), (11, 30), (3, 11), (16, 18)]
LISTED = [len(ITEMS), *ITEMS]


def left(call, name):
    """An argument or an outside variable, as a call left it."""
    return {**call.given, **call.outer, **call.changed}[name]


def span(call, items):
    return items[call.given["lo"] : call.given["hi"] + 1]


def given(call, *names):
    return [call.given[name] for name in names]


def block(call, table, *corner_and_side):
    row, col, side = given(call, *corner_and_side)
    return np.array(left(call, table))[row : row + side, col : col + side]


def tiles(board, hole):
    """Which cells share a tile. A caller's tile may lie on the hole, and numbers start anywhere."""
    cells = np.delete(np.ravel(board), hole[0] * len(board) + hole[1])
    return (cells - min(cells, default=0)).tolist()


def board_in_cpp(call):
    top, start, row, col = given(call, "tr", "tc", "dr", "dc")
    hole = row - top, col - start
    return top, start, hole, tiles(block(call, "board", "tr", "tc", "size"), hole)


def board_in_python(visit):
    hole, window = visit.call.given["hole"], visit.block.window
    return window.row, window.col, hole, tiles(np.asarray(visit.call.result), hole)


def number(digits):
    """Its digits come with the least first."""
    return sum(digit * 10**place for place, digit in enumerate(digits))


def rounded(values):
    numbers = [complex(*value) if isinstance(value, tuple) else value for value in values]
    return np.round(np.array(numbers, complex), 6).tolist()


def of_call(read):
    return lambda visit: read(visit.call)


def alike(read):
    return read, of_call(read)


# For each: its options, its input, and what to compare of a call in C++ and of one in Python.
CASES = {
    "chessboard": ({"size": 8, "hole": (2, 5)}, [8, 2, 5], board_in_cpp, board_in_python),
    "roundrobin": (
        {"players": 8, "method": "quadrants"},
        [8],
        lambda c: (*given(c, "r", "c"), (block(c, "a", "r", "c", "n") - c.given["x"]).tolist()),
        lambda v: (*v.block.window[:2], (np.asarray(v.call.result) - 1).tolist()),
    ),
    "roundrobin-doubling": (
        {"players": 8, "method": "doubling"},
        [8],
        lambda c: np.array(left(c, "a"))[: c.given["n"], : c.given["n"]].tolist(),
        lambda v: np.asarray(v.call.result).tolist(),
    ),
    "roundrobin-any": (
        {"players": 6},
        [6],
        *alike(lambda c: (c.given["n"], np.asarray(c.result).tolist())),
    ),
    "strassen": (
        {"size": 4},
        [4, *np.ravel(list(run("strassen", size=4).solved.details))],
        lambda c: (*given(c, "A", "B"), c.returned),
        lambda v: tuple(m.tolist() for m in (*given(v.call, "a", "b"), v.call.returned)),
    ),
    "hanoi": ({"disks": 4}, [4], *alike(lambda c: list(c.given.values()))),
    "permutations": (
        {"items": [4, 1, 3, 2]},
        [4, 4, 1, 3, 2],
        *alike(lambda c: (*given(c, "a", "k"), left(c, "a"))),
    ),
    "partitions": (
        {"number": 7, "largest": 5},
        [7, 5],
        *alike(lambda c: (*given(c, "n", "m"), c.returned)),
    ),
    "binarysearch": (
        {"items": sorted(ITEMS), "target": 8},
        [len(ITEMS), *sorted(ITEMS), 8],
        *alike(lambda c: (*given(c, "a", "x", "lo", "hi"), c.returned)),
    ),
    "mergesort": (
        {"items": ITEMS},
        LISTED,
        lambda c: (span(c, c.given["a"]), span(c, left(c, "a"))),
        of_call(lambda c: (c.given["items"], c.returned)),
    ),
    "inversions": (
        {"items": ITEMS},
        LISTED,
        lambda c: (span(c, c.given["a"]), span(c, left(c, "a")), c.returned),
        of_call(lambda c: (c.given["items"], *c.returned)),
    ),
    "quicksort": (
        {"items": ITEMS},
        LISTED,
        *alike(lambda c: (*given(c, "a", "lo", "hi"), left(c, "a"))),
    ),
    "select": (
        {"items": ITEMS, "rank": 4},
        [*LISTED, 4],
        *alike(lambda c: (*given(c, "a", "lo", "hi", "k"), left(c, "a"), c.returned)),
    ),
    "maxsubarray": (
        {"items": ITEMS},
        LISTED,
        lambda c: (*given(c, "a", "lo", "hi"), c.returned),
        of_call(lambda c: (*given(c, "a", "lo", "hi"), c.returned[0])),
    ),
    "karatsuba": (
        {"left": 31415926, "right": 2718281},
        [31415926, 2718281],
        lambda c: (*map(number, given(c, "x", "y")), number(c.returned)),
        of_call(lambda c: (*given(c, "x", "y"), c.returned)),
    ),
    "fft": (
        {"left": [1, -2, 3], "right": [5, 4]},
        [3, 1, -2, 3, 2, 5, 4],
        *alike(lambda c: (rounded(c.given["a"]), c.given["sign"], rounded(c.returned))),
    ),
    "closestpair": (
        {"points": POINTS},
        [len(POINTS), *np.ravel(POINTS)],
        lambda c: (span(c, c.given["p"]), span(c, left(c, "p")), round(c.returned, 9)),
        of_call(lambda c: (c.given["points"], c.returned[1], round(c.returned[0][0], 9))),
    ),
}
QUICK = "chessboard", "mergesort"


def plain(value):
    """Without the marks that tell a rule's equal items apart."""
    if isinstance(value, list | tuple):
        return [plain(part) for part in value]
    return value.value if isinstance(value, Item) else value


def calls_of_the_recursion(solved):
    """Each with its depth, less any call that only starts the recursion."""
    visits = list(preorder(solved.root, 99))
    visits = [visit for visit in visits if visit.call.rule is visits[-1].call.rule]
    return [(visit.depth - visits[0].depth, visit) for visit in visits]


@pytest.mark.slow
@pytest.mark.filterwarnings("error::dnc_gallery.Notice")
@pytest.mark.parametrize(
    "case", [pytest.param(c, marks=() if c in QUICK else pytest.mark.thorough) for c in CASES]
)
def test_the_traced_program_makes_the_rules_calls_on_the_same_arrays(case):
    program("g++")
    options, numbers, in_cpp, in_python = CASES[case]
    result = run(case.partition("-")[0], **options)
    Path("a.cpp").write_bytes(result.render("text", view="code", code="cpp"))
    functions = {"fft": ["multiply", "fft"], "karatsuba": ["mul"]}.get(case, [])
    typed = " ".join(map(str, numbers))
    traced = trace_file(Catalogue(), Path("a.cpp"), None, functions, {}, typed).solved
    found = [(depth, in_cpp(visit.call)) for depth, visit in calls_of_the_recursion(traced)]
    due = [(depth, in_python(visit)) for depth, visit in calls_of_the_recursion(result.solved)]
    assert plain(found) == plain(due)
    assert len(found) > 1
