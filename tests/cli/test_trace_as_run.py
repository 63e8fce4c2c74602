"""dnc trace runs a program as its author does: on a judge, with input, or with plots."""

import json
import os
from pathlib import Path

import pytest

from dnc_gallery import limits, trace
from support import spawn

ANSWER = '''
class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right)) if root else 0

    def merge(self, a: "ListNode", b: ListNode | None):
        if not a or not b:
            return a or b
        a, b = sorted([a, b], key=attrgetter("val"))
        a.next = self.merge(a.next, b)
        return a

    def mergeAll(self, lists: List[Optional[ListNode]]):
        return self.merge(lists[0], self.mergeAll(lists[1:])) if lists else None

    def holds(self, t, p):
        """
        :type t: TreeNode
        :type p: TreeNode
        """
        return t is p or bool(t) and (self.holds(t.left, p) or self.holds(t.right, p))

    def length(self, node):
        return 1 + self.length(node.next) if node else 0

    def smallest(self, root):
        def least(n):
            return min(n.val, least(n.left), least(n.right)) if n else inf
        return least(root)

    def first(self, head):
        return self.first(head[:-1]) if len(head) > 1 else head[0]

    def pow(self, x: int, n: int):
        return x * self.pow(x, n - 1) if n else 1

    @cache
    def permutations(self, n):
        return n * self.permutations(n - 1) if n else math.floor(sqrt(1))

    def count(self, flags: List[bool]):
        return flags[0] + self.count(flags[1:]) if flags else 0
'''


@pytest.fixture
def saved(dnc):
    def run(source, *words, status=0):
        Path("p.py").write_text(source, "utf-8")
        outcome = dnc("trace p.py -f json", *words)
        assert outcome.status == status, outcome.err
        return json.loads(outcome.out)

    return run


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("call", "answer"),
    [
        ("maxDepth([3, 9, 20, null, null, 15, 7])", 3),
        ("Solution().maxDepth(root=[1, null, 2, 3])", 3),
        ("maxDepth([])", 0),
        ("maxDepth(TreeNode(1, TreeNode(2)))", 2),
        ("merge([1, 4], [2])", "<1 → 2 → 4>"),
        ("mergeAll([[3], [], [1, 2]])", "<1 → 2 → 3>"),
        ("holds([1, 2, 3], 3)", True),
        ("length([5, 6, 7])", 3),
        ("smallest([5, null, 2])", 2),
        ("first([8, 9])", 8),
        ("pow(2, 3)", 8),
        ("permutations(4)", 24),
        ("count([true, false, true])", 2),
    ],
)
def test_an_answer_is_called_as_a_judge_calls_it(saved, call, answer):
    assert saved(ANSWER, call)["answer"] == answer


def test_the_files_own_names_and_classes_are_used(saved):
    source = "inf = 7\nnull = 1\nclass Knot:\n    def __init__(s, k, lo, hi):\n"
    source += "        s.k, s.lo, s.hi = k, lo, hi\n"
    source += "def total(t):\n    return t.k + total(t.lo) + total(t.hi) if t else inf\n"
    result = saved(source, "total([5, 2, null])")
    assert (result["answer"], result["table"][0]["arguments"]) == (36, "t=<5(2, 1)>")


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["count", "e", "true"])
def test_a_name_that_a_plain_program_forgot_is_still_an_error(saved, name):
    source = f"def f(n):\n    return f(n - 1) if n else {name}"
    assert saved(source, "f(1)", status=1)["summary"]["error"] == "NameError"


@pytest.mark.parametrize("tree", ["[1, null, null, 2]", "[null, 2]"])
def test_a_list_that_is_no_tree_is_refused(refused, tree):
    Path("p.py").write_text(ANSWER)
    assert "leaves '2' without a node before it" in refused("trace p.py", f"maxDepth({tree})")


@pytest.mark.slow
@pytest.mark.parametrize(
    "reads", ["input(), input()", "sys.stdin.buffer.read().split()", "open(0).read().split()"]
)
def test_input_is_given_with_its_new_lines(reads):
    source = "import sys\ndef gcd(a, b):\n    return gcd(b, a % b) if b else a\n"
    Path("p.py").write_text(f"{source}gcd(*map(int, ({reads})))")
    assert json.loads(spawn(r"trace p.py -f json --stdin 12\n18").stdout)["answer"] == 6


@pytest.mark.slow
def test_an_endless_recursion_gives_its_first_calls(saved, dnc):
    result = saved("def f(n):\n    print(n)\n    return f(n + 1)\nf(0)", status=2)
    assert [row["printed"] for row in result["table"]] == [
        f"{n}\n" for n in range(limits.STOPPED_DEPTH + 1)
    ]
    assert {row["result"] for row in result["table"]} == {"unfinished"}
    outcome = dnc("trace p.py -o f.svg")
    assert outcome.status == 2 and "Error: the recursion goes over 6,000 calls" in outcome.err
    assert "the first 31 of the 6,001 calls so far" in Path("f.svg").read_text("utf-8")


def test_a_time_limit_leaves_the_open_calls_unfinished_even_if_it_is_caught(saved):
    source = "def f(n):\n    if n > 1:\n        return f(1) + f(0)\n    try:\n"
    source += "        while not n: pass\n    except BaseException: pass\n    return n\nf(1)\nf(2)"
    rows = saved(source, "--time-limit", "0.3", status=2)["table"]
    assert [row["result"] for row in rows] == ["unfinished", "1", "unfinished"]


def test_the_calls_that_are_kept_are_the_run_as_it_once_stood(saved, monkeypatch):
    monkeypatch.setattr(limits, "TRACE_CALLS", 50)
    monkeypatch.setattr(limits, "STOPPED_CALLS", 5)
    source = "def f(n):\n    return n if n < 2 else f(n - 2) + f(n - 1)"
    rows = saved(source, "f(8)", status=2)["table"]
    assert [row["result"] for row in rows] == [*["unfinished"] * 4, "0"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("words", "is_player"),
    [
        ("f(2) -o a.html", True),
        ("f(2) -f html -o a.html", True),
        ("f(2) --view tree -o a.html", False),
        ("f(400) -o a.html", False),
    ],
)
def test_a_page_is_the_player_unless_a_view_is_named_or_it_cannot_be(dnc, words, is_player):
    Path("p.py").write_text("def f(n):\n    return n and f(n - 1)")
    outcome = dnc(f"trace p.py {words}")
    assert outcome.status == 0 and ("too many steps" in outcome.err) == ("400" in words)
    assert ("Call f(" in Path("a.html").read_text("utf-8")) == is_player


def test_a_page_saved_from_python_is_the_player_too():
    def f(n):
        return n and f(n - 1)

    trace(f, 2).save("a.html")
    assert "Call f(1)" in Path("a.html").read_text("utf-8")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("body", "use", "answer"),
    [
        ("return [*f(n - 50), *range(n - 50, n)] if n else []", "f(200).clear()", [*range(200)]),
        ("return (f(n - 1)[0], n) if n else ([7] * 200, 0)", "f(1)", [[7] * 200, 1]),
        ("yield from f(n - 1) if n else range(200)", "list(f(1))", [*range(200)]),
    ],
)
def test_a_scripts_long_answer_is_whole_and_as_it_was_returned(saved, body, use, answer):
    assert saved(f"def f(n):\n    {body}\n{use}")["answer"] == answer


def test_a_plot_opens_no_window(saved, monkeypatch):
    Path("site/matplotlib").mkdir(parents=True)
    Path("site/matplotlib/__init__.py").write_text("def use(name):\n    raise OSError(name)")
    Path("site/matplotlib/pyplot.py").write_text("def show():\n    raise OSError('a window')")
    monkeypatch.setenv("PYTHONPATH", "site")
    monkeypatch.setenv("MPLBACKEND", "TkAgg")
    source = "import matplotlib, os\nmatplotlib.use('TkAgg')\nfrom matplotlib.pyplot import show\n"
    source += "def f(n):\n    return f(n - 1) if n else os.environ['MPLBACKEND']\nshow()\nf(1)"
    assert saved(source)["answer"] == "agg" and os.environ["MPLBACKEND"] == "TkAgg"
