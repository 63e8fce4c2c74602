"""State outside a call's arguments is shown, and counts in whether the call is repeated."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from dnc_gallery import Polygon, Text
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import trace_file
from dnc_gallery.parts.miniatures import FILLED, sized_picture
from dnc_gallery.recorders.python import observer
from support import ROOT

CASES = ROOT / "tests" / "cases" / "python"


def traced(source):
    Path("p.py").write_text(source)
    return trace_file(Host(), Path("p.py"), None, (), {})


def column(result, name):
    return [row[name] for row in json.loads(result.render("json"))["table"]]


def words(result):
    return [mark.text for mark in result.scenes()[0].marks if isinstance(mark, Text)]


def test_a_global_number_tells_calls_apart():
    result = trace_file(Host(), CASES / "global_state.py", None, (), {})
    levels = [f"level={n}" for n in (0, 1, 2, 2, 1, 2, 2)]
    assert column(result, "outside") == levels and result.summary["repeated"] == 4
    assert sorted(word for word in words(result) if "level" in word) == sorted(levels)
    assert b"level becomes 1." in result.render("text", view="steps")


def test_a_closures_list_is_shown_in_each_call_and_its_results_once():
    result = trace_file(Host(), CASES / "closure.py", None, (), {})
    leaves = [state for state in column(result, "outside") if "," in state]
    assert leaves == [f"tossed={[one, other]}" for one in "HT" for other in "HT"]
    assert words(result).count("tossed") == 7 and words(result).count("at the end, seen =") == 1
    assert result.summary["repeated"] == 0


METHOD = "    def f(self, n):\n        self.k += 1\n        n and self.f(n - 1)\nC().f(1)"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "found", "left"),
    [
        ("class C:\n    k = 0\n" + METHOD, "self.k=1", "self.k=2"),
        (
            "class C:\n    __slots__ = 'k',\n    def __init__(self):\n        self.k = 0\n"
            + METHOD,
            "self.k=1",
            "self.k=2",
        ),
        (
            "def g():\n    word = ''\n    def f(n):\n        nonlocal word\n        word += 'a'\n"
            "        n and f(n - 1)\n    f(1)\ng()",
            "word='a'",
            "word='aa'",
        ),
        ("def f(n):\n    f.k += 1\n    n and f(n - 1)\nf.k = 0\nf(1)", "f.k=1", "f.k=2"),
        (
            "k = 0\ndef bump():\n    global k\n    k += 1\ndef f(n):\n    bump()\n"
            "    n and f(n - 1)\nf(1)",
            "k=1",
            "k=2",
        ),
        (
            "s = set()\ndef f(n):\n    s.add(n)\n    n and f(n - 1)\n    s.remove(n)\nf(1)",
            "s={1}",
            "",
        ),
        (
            "best = []\ndef f(n):\n    global best\n    best = [n]\n    n and f(n - 1)\nf(1)",
            "best=[1]",
            "best=[0]",
        ),
        ("STEP = 1\ndef f(n):\n    n and f(n - STEP)\nf(1)", "", ""),
    ],
)
def test_the_second_call_shows_what_it_found_and_left(source, found, left):
    result = traced(source)
    assert (column(result, "outside")[1], column(result, "changed")[1]) == (found, left)


def test_looking_at_state_runs_none_of_the_program():
    source = "class C:\n    @property\n    def k(self):\n        print('run')\n"
    source += (
        "    def f(self, n):\n        return self.k if n > 5 else n and self.f(n - 1)\nC().f(2)"
    )
    assert column(traced(source), "printed") == [""] * 3


TWICE = "\n    if n:\n        f(0)\n        f(0)\n"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "repeated"),
    [
        ("K = 3\ndef f(n):\n    print(K)" + TWICE + "f(1)", 1),
        ("log = []\ndef f(n):\n    log.append(n)" + TWICE + "f(1)", 1),
        ("log = []\ndef f(n):\n    log.append(len(log) > 9)" + TWICE + "f(1)", 0),
        ("d = {'k': 0}\ndef f(n):\n    d['k'] += 1" + TWICE + "f(1)", 0),
        ("it = iter('abc')\ndef f(n):\n    print(next(it))" + TWICE + "f(1)", 0),
        ("it = iter('abc')\nlog = []\ndef f(n):\n    log.append(next(it))" + TWICE + "f(1)", 0),
        (
            "def counter():\n    k = 0\n    def bump():\n        nonlocal k\n        k += 1\n"
            "    return bump\nbump = counter()\ndef f(n):\n    bump()" + TWICE + "f(1)",
            0,
        ),
        (
            "def f(n, memo):\n    if n not in memo:\n        memo[n] = 1\n"
            "        n and f(0, memo) + f(0, memo)\n    return 1\nf(1, {})",
            0,
        ),
    ],
)
def test_a_call_is_repeated_only_with_the_same_state_and_effect(source, repeated):
    assert traced(source).summary["repeated"] == repeated


def test_a_call_whose_state_was_not_kept_is_not_called_repeated(monkeypatch):
    monkeypatch.setattr(observer, "MOST_COPIES", 1)
    assert traced("d = {0: 0}\ndef f(n):\n    d[0] += 1" + TWICE + "f(1)").summary["repeated"] == 0


def test_state_that_never_changes_stands_once():
    shown = words(traced("STEP = 2\nUNUSED = 9\ndef f(n):\n    n and f(n - STEP)\nf(4)"))
    assert shown[:2] == ["STEP =", "2"] and not any(
        "STEP" in word or "9" in word for word in shown[2:]
    )


def test_the_attributes_of_a_node_are_no_outside_state():
    source = "class N:\n    def __init__(self, key, *below):\n"
    source += "        self.key, self.below = key, below\n"
    source += "    def total(self):\n        return self.key + sum(n.total() for n in self.below)\n"
    assert column(traced(source + "N(1, N(2), N(3)).total()"), "outside") == [""] * 3


def tree_texts(dnc, source, call):
    Path("mine.py").write_text(source, "utf-8")
    svg = ElementTree.fromstring(dnc("trace mine.py", call, "--format", "svg").data)
    return ["".join(text.itertext()) for text in svg.iterfind(".//{*}text")]


def test_the_arrow_to_a_result_follows_the_arguments_and_not_the_state(dnc):
    source = (
        "class Solution:\n"
        "    best = 0\n"
        "    def down(self, n):\n"
        "        self.best = max(self.best, n)\n"
        "        return n and self.down(n - 1)\n"
    )
    texts = tree_texts(dnc, source, "down(2)")
    assert texts.index("self.best=0") < texts.index("down(2)") and "self =" not in texts


def test_a_shrunken_box_keeps_every_chain(dnc):
    source = (
        "def merge(a: ListNode, b: ListNode):\n"
        "    if not a or not b:\n"
        "        return a or b\n"
        "    if a.val > b.val:\n"
        "        return merge(b, a)\n"
        "    a.next = merge(a.next, b)\n"
        "    return a\n"
    )
    texts = tree_texts(dnc, source, "merge([1, 2, 4], [3, 5, 9])")
    assert "…" not in texts and texts.count("9") > texts.count("1")


def test_a_script_with_several_recursions_says_that_only_one_is_shown(dnc):
    source = "def down(n):\n    return n and down(n - 1)\nfor n in range({}):\n    down(n)\n"
    for count, is_told in ((2, False), (4, True)):
        Path("mine.py").write_text(source.format(count), "utf-8")
        assert ("began 3 recursions" in dnc("trace mine.py --format text").err) == is_told


def test_function_is_suggested_only_where_it_picks_another_recursion(dnc):
    source = "def down(n):\n    return n and down(n - 1)\ndef up(n):\n    return n and up(n + 1)\n"
    for calls, helps in (("down(3), down(2)", False), ("down(3), up(-2)", True)):
        Path("mine.py").write_text(source + calls, "utf-8")
        told = dnc("trace mine.py --format text").err
        assert "began 2 recursions" in told and ("--function" in told) == helps


def test_a_bare_box_keeps_a_short_list_whole():
    result = traced(
        "x, total = [0] * 5, 0\n"
        "def place(t):\n"
        "    global total\n"
        "    if t > 4:\n"
        "        total += 1\n"
        "        return print(x[1:])\n"
        "    for i in range(1, 5):\n"
        "        x[t] = i\n"
        "        if all(x[j] != i and abs(x[j] - i) != t - j for j in range(1, t)):\n"
        "            place(t + 1)\n"
        "place(1)\n"
    )
    assert {"x=[0 2 4 1 3]", "x=[0 3 1 4 2]"} <= set(words(result))


def test_the_result_of_a_sort_has_what_it_counted():
    result = traced(
        "swaps = 0\n"
        "def sort(a, n):\n"
        "    global swaps\n"
        "    for i in range(n - 1):\n"
        "        if a[i] > a[i + 1]:\n"
        "            a[i], a[i + 1] = a[i + 1], a[i]\n"
        "            swaps += 1\n"
        "    if n > 1:\n"
        "        sort(a, n - 1)\n"
        "sort([40, 30, 20, 10], 4)\n"
    )
    (scene,) = result.scenes(view="result")
    shown = " ".join(mark.text for mark in scene.marks if isinstance(mark, Text))
    assert "10 20 30 40" in shown and "swaps = 6" in shown


def test_a_full_miniature_is_shaded_by_value():
    def fills(rows):
        marks = sized_picture(rows, "panel", None, 56).marks()
        return [mark.fill for mark in marks if isinstance(mark, Polygon) and mark.fill][1:]

    assert fills([[1, 2], [2, 1]]) == [FILLED[0], FILLED[-1], FILLED[-1], FILLED[0]]
    assert fills([[1, 0], [2, 1]]) == ["ink"] * 3


QUEENS = """
free, rising, falling, placed = [True] * 4, [True] * 8, [True] * 8, [0] * 4
def place(row):
    for col in range(4 if row < 4 else 0):
        if free[col] and rising[row + col] and falling[row - col + 4]:
            free[col] = rising[row + col] = falling[row - col + 4] = False
            placed[row] = col
            place(row + 1)
            free[col] = rising[row + col] = falling[row - col + 4] = True
place(0)
"""


def test_a_shrunken_box_keeps_one_list_of_its_state_so_that_the_calls_fit():
    shown = words(traced(QUEENS))
    assert "17 calls, down to depth 4" in shown and shown.count("placed") == 17


def test_a_memos_hit_is_no_base_case():
    result = traced(
        "memo = {}\n"
        "def fib(n):\n"
        "    if n not in memo:\n"
        "        memo[n] = n if n < 2 else fib(n - 1) + fib(n - 2)\n"
        "    return memo[n]\n"
        "fib(4)"
    )
    told = result.render("text", view="steps").decode()
    assert "Base case: fib(1)" in told and "Base case: fib(2)" not in told
    assert told.count("fib(2) returns 1.") == 2


@pytest.mark.slow
def test_inf_is_not_shown_as_a_variable():
    result = traced("from math import inf\ndef f(n):\n    return f(n - 1) if n else inf\nf(1)")
    scenes = [*result.scenes(), *result.scenes(view="steps")]
    assert not [m for s in scenes for m in s.marks if isinstance(m, Text) and "inf =" in m.text]


def test_a_call_without_arguments_is_labelled_by_its_state():
    result = traced("n = 0\ndef f():\n    global n\n    n += 1\n    n < 2 and f()\nf()")
    with result.showing({}) as showing:
        labels = [showing.text_stage.kind.label(call) for call in result.solved.digest.calls]
    assert labels == ["0", "1"]


def test_what_the_root_returns_does_not_stand_above_the_tree_too():
    result = traced(
        "def f(a, n):\n    a[n] = n + 1\n    return f(a, n - 1) if n else a\nf([0, 0], 1)"
    )
    assert not [word for word in words(result) if "at the end" in word]
