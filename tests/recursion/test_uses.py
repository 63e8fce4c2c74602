"""The cells that lines are found to use, held against a list that notes its own subscripts."""

import random

import numpy as np
import pytest

from dnc_gallery import trace
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import trace_file
from dnc_gallery.record.arrays import arrays_of

LINES = [
    "x = a[i]",
    "x = a[-i]",
    "x = a[i + 1] + a[(i + j) // 2]",
    "x = a[i + j >> 1]",
    "x = a[i:j]",
    "x = a[j:i:-2]",
    "x = a[:i]",
    "a[i] = a[i]",
    "a[i:j] = sorted(a[i:j])",
    "a[i], a[j] = a[j], a[i]",
    "a[j] += 0",
    "x = a[a[i]]",
    "x = a[len(a) - i]",
    "x = a[min(i, j)]",
    "x = len(a)",
    "x = a is None or not a",
    "x = i > j and a[0]",
    "x = 0 < j < i < a[0]",
    "x = a[i] if i < j else a[0]",
    "x = [a[k] for k in range(i, j) if k % 2]",
    "x = sum(a[k] * a[m] for k in range(i, j) for m in (k, k + 1))",
    "x = {k: a[k] for k in (i, j)}",
    "i += 2; x = a[i]",
    "i, j = j, i + 1; x = a[j]",
    "x = a[(k := i + 1)] + a[k + 1]",
    "x = a[{'p': 1}.get('p') * 0 + i] and list(a)",
    "for k in range(i, j): x = a[k]",
    "while a[i] < 6: i += 1",
    "if i > j: x = a[0]",
    "x = (a[i] +\n        a[j])",
    "x = (lambda k: a[k])(j)",
    "x = max(range(i, j), key=lambda k: a[k])",
    "x = sum(a)",
    "x = [v for v in a if v]",
    "x = f'{a}'",
    "x, *rest = a",
    "x = i + j",
    "x = a; x = x[i]",
]


class Noting(list):
    def __init__(self, items):
        super().__init__(items)
        self.used = set()

    def _note(self, index):
        found = range(len(self))[index]
        self.used.update(found if isinstance(index, slice) else [found])

    def __getitem__(self, index):
        self._note(index)
        return super().__getitem__(index)

    def __setitem__(self, index, value):
        self._note(index)
        super().__setitem__(index, value)

    def __iter__(self):
        self._note(slice(None))
        return super().__iter__()

    def __repr__(self):
        return repr([*self])


def traced(tmp_path, source, call=None, functions=()):
    path = tmp_path / "program.py"
    path.write_text(source, "utf-8")
    return trace_file(Host(), path, call, functions, {}).solved.root.call


@pytest.mark.slow
def test_each_kind_of_line_uses_the_cells_that_python_does(tmp_path):
    functions = [
        f"def f{n}(a, i, j):\n    {line}\n    return i < 0 and f{n}(a, i, j)\n"
        for n, line in enumerate(LINES)
    ]
    names = [f"f{n}" for n in range(len(LINES))]
    calls = ", ".join(f"{name}(list(range(12)), 3, 8)" for name in names)
    source = "\n".join(functions)
    root = traced(tmp_path, source, f"[{calls}]", names)
    defined = {}
    exec(source, defined)
    for line, call in zip(LINES, root.children, strict=True):
        items = Noting(range(12))
        defined[call.rule.name](items, 3, 8)
        wanted = (range(min(items.used), max(items.used) + 1),) if items.used else None
        assert arrays_of(call)["a"].footprints(call)[call] == wanted, line


def pick(a, lo, hi):
    return a[random.randint(lo, hi)] + (pick(a, lo + 1, hi) if lo < hi else 0)


def test_a_random_index_may_be_any_of_its_choices_and_is_drawn_only_once():
    random.seed(1)
    plain = pick(list(range(9)), 2, 5)
    random.seed(1)
    result = trace(pick, list(range(9)), 2, 5)
    root = result.solved.root.call
    assert result.value == plain
    assert arrays_of(root)["a"].footprints(root)[root] == (range(2, 6),)


def diagonal(table, k):
    if k < 4:
        table[k, k] = table[k - 1][k - 1] + 1
        diagonal(table, k + 1)


def test_a_numpy_table_is_followed_as_lists_are():
    root = trace(diagonal, np.zeros((6, 6), int), 2).solved.root.call
    table = arrays_of(root)["table"]
    assert table.in_use(root) == (range(1, 4), range(1, 4))
    assert table.values(root.times[1], (range(2, 4), range(2, 4))) == [[1, 0], [0, 2]]


@pytest.mark.parametrize("frame", ["{}", "def main():\n    {}\nmain()"])
def test_the_lines_round_the_recursion_use_cells_too(tmp_path, frame):
    source = (
        "g = [[0] * 9 for _ in range(9)]\n"
        "def f(k):\n    g[k][k] = k\n    return k < 3 and f(k + 1)\n"
    )
    root = traced(tmp_path, source + frame.format("g[1][2] = 0; f(2); print(g[4][2:6])"))
    assert arrays_of(root)["g"].in_use(root) == (range(1, 5), range(2, 6))
