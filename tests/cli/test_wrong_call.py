"""dnc trace --expect and --as: which call is blamed, and how that is shown."""

import json
import re
from pathlib import Path

import pytest

import dnc_gallery
from dnc_gallery import BadInput
from support import ROOT, program, thorough

FAULTY = ROOT / "tests" / "cases" / "faulty"
LOSES_EQUALS, SORTS = FAULTY / "loses_equals.py", "result == sorted(xs)"
IN_PLACE = """\
def merge(a, lo, mid, hi):
    b = sorted(a[lo : hi + 1])
    for k in range(len(b)):
        a[lo + k] = b[k] if b[k] != 13 else 0

def sort(a, lo, hi):
    if lo < hi:
        mid = (lo + hi) // 2
        sort(a, lo, mid)
        sort(a, mid + 1, hi)
        merge(a, lo, mid, hi)
"""
SORTS_SPAN = "after.a[lo:hi + 1] == sorted(a[lo:hi + 1])"


def saved(source):
    Path("mine.py").write_text(source, "utf-8")
    return "mine.py"


def blamed(dnc, *words):
    """The arguments of the call that is blamed, and the fault."""
    outcome = dnc("trace --format json", *words)
    assert outcome.status == 1, outcome.err
    found = json.loads(outcome.out)
    return found["table"][found["fault"]["call"]]["arguments"], found["fault"]


def test_a_named_algorithm_blames_the_same_call_as_the_expression(dnc):
    arguments, fault = blamed(dnc, LOSES_EQUALS, "--as", "quicksort")
    assert (arguments, fault["call"], fault["lines"]) == ("xs=[8, 9, 8]", 4, [4])
    assert "returned [8, 9], not [8, 8, 9]" in fault["reason"]


def test_the_first_call_to_finish_wrong_is_blamed(dnc):
    arguments, fault = blamed(dnc, LOSES_EQUALS, "--expect", SORTS)
    assert (arguments, fault["call"], fault["lines"]) == ("xs=[8, 9, 8]", 4, [4])
    assert "result is [8, 9], but sorted(xs) is [8, 8, 9]" in fault["reason"]


def test_a_right_program_is_told_what_was_checked(dnc):
    outcome = dnc("trace --format json", LOSES_EQUALS, "order([2, 1, 3])", "--expect", SORTS)
    assert (outcome.status, json.loads(outcome.out)["fault"]) == (0, None)
    assert f"Each call of order must satisfy {SORTS}, and 3 were checked" in outcome.err


def test_a_trace_that_checks_nothing_has_no_fault(dnc, refused):
    assert "fault" not in json.loads(dnc("trace --format json", LOSES_EQUALS).out)
    assert "needs --as NAME or --expect" in refused("trace --view fault -f text", LOSES_EQUALS)


@pytest.mark.slow
def test_a_helpers_line_is_found_in_a_list_too_long_for_a_snapshot(dnc):
    call = "sort([*range(100, 250), 14, 13], 0, 151)"
    arguments, fault = blamed(dnc, saved(IN_PLACE), call, "--expect", SORTS_SPAN)
    assert arguments.endswith("lo=150, hi=151") and fault["lines"] == [4]


def test_a_long_result_is_judged_whole(dnc):
    source = "def up(n):\n    return up(n - 1) + [n % 140] if n else []\n"
    expect = "result == list(range(1, n + 1))"
    assert blamed(dnc, saved(source), "up(150)", "--expect", expect)[0] == "n=140"


def test_what_was_not_kept_whole_is_neither_blamed_nor_called_right(refused):
    call = "sort([0] * 50000 + [13], 49999, 50000)"
    assert "kept only a part of a" in refused(
        "trace", saved(IN_PLACE), call, "--expect", SORTS_SPAN
    )


def test_arguments_are_as_the_call_began_and_the_expression_cannot_change_them(dnc):
    source = "def drain(xs):\n    return xs.pop() + drain(xs) if xs else 0\n"
    expect = "result == sum(xs) and not after.xs and xs.clear() is None"
    assert dnc("trace -f text", saved(source), "drain([3, 4])", "--expect", expect).status == 0


def test_attributes_of_self_and_of_nodes_can_be_named(dnc):
    source = """\
class Solution:
    seen = 0
    def count(self, root: Optional[TreeNode]):
        if root:
            self.seen += root.val != 4
            self.count(root.left)
            self.count(root.right)
"""
    expect = "after.self.seen > self.seen if root and root.val else True"
    arguments, _ = blamed(dnc, saved(source), "count([1, 2, 4])", "--expect", expect)
    assert "root=<4>" in arguments


def test_every_recursion_of_a_script_is_checked(dnc):
    source = LOSES_EQUALS.read_text("utf-8").partition("print")[0]
    source += "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
    source += "order([2, 1])\nfib(3)\n"
    right = dnc("trace -f text", saved(source + "order([3])\n"), "--expect", SORTS)
    assert right.status == 0
    assert "4 were checked. That covers 2 recursions. 1 other recursion could not" in right.err
    arguments, fault = blamed(dnc, saved(source + "order([1, 7, 7])\n"), "--expect", SORTS)
    assert arguments == "xs=[7, 7]" and "recursion 2" in fault["reason"]


def test_a_crash_is_laid_at_the_line_that_failed(dnc):
    source = IN_PLACE.replace("range(len(b))", "range(len(b) + (hi == 3))")
    arguments, fault = blamed(
        dnc, saved(source), "sort([4, 3, 2, 1], 0, 3)", "--expect", SORTS_SPAN
    )
    assert arguments.endswith("lo=2, hi=3") and fault["lines"] == [4]
    assert "IndexError" in fault["reason"]


def test_an_exception_that_the_program_catches_is_no_fault(dnc):
    source = """\
def find(n):
    if n == 0:
        raise KeyError
    try:
        return find(n - 1)
    except KeyError:
        return 1
"""
    assert dnc("trace -f text", saved(source), "find(3)", "--expect", "result == 1").status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "arguments", "words"),
    [
        ("n - 2", "n=1", "move away from the base case"),
        ("max(n - 1, 2)", "n=2", "its own arguments"),
    ],
)
def test_endless_recursion_is_laid_at_the_call_that_begins_it(dnc, step, arguments, words):
    source = f"def down(n):\n    if n == 0:\n        return 0\n    return down({step})\n"
    found, fault = blamed(dnc, saved(source), "down(5)", "--expect", "result == 0")
    assert (found, fault["lines"]) == (arguments, [4]) and words in fault["reason"]


@pytest.mark.slow
def test_an_endless_loop_is_laid_at_its_call(dnc):
    source = "def f(n):\n    while n == 1: pass\n    return n and f(n - 1)\n"
    arguments, fault = blamed(dnc, saved(source), "f(3)", "--expect", "True", "--time-limit", 1)
    assert (arguments, fault["lines"]) == ("n=1", [2])


@pytest.mark.slow
def test_a_right_program_that_meets_a_limit_is_neither_blamed_nor_called_right(dnc):
    source = "def f(n):\n    return n and f(n - 1)\n"
    outcome = dnc("trace -f json", saved(source), "f(7000)", "--expect", "result == 0")
    assert outcome.status == 2 and "fault" not in json.loads(outcome.out)
    assert "cannot tell whether it is right" in outcome.err


@pytest.mark.slow
def test_a_fault_before_a_limit_is_kept_among_the_calls_that_are_shown(dnc):
    source = "def f(n):\n    return n and (f(n - 1), n == 50 and f(7000))[0] + (n != 45)\n"
    assert blamed(dnc, saved(source), "f(50)", "--expect", "result == n")[0] == "n=45"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--expect", "result = sorted(xs)"], "is not a Python expression"),
        (["--expect", ""], "is not a Python expression"),
        (["--expect", "result == sorted(a)"], "nothing named a. They have xs, result, after"),
        (["--expect", "result[0] == min(xs)"], "for the call order([]): IndexError"),
        (["--expect", "after.ys == xs"], "AttributeError: ys"),
        (["--expect", "sorted(xs)"], "and not True or False"),
        (["--as", "chesboard"], "chessboard"),
        (["--as", "fft"], "fft has no check of a program's calls. These have one: "),
        (["--as", "chessboard"], "cannot tell whether this program is right"),
        (["--as", "chessboard", "--expect", "True"], "not both"),
    ],
)
def test_a_check_that_cannot_be_made_blames_nobody(refused, words, message):
    assert message in refused("trace --format json", LOSES_EQUALS, *words)


def test_a_function_with_another_job_is_not_blamed(dnc, refused):
    source = (ROOT / "tests/cases/boards/textbook.py").read_text("utf-8")
    source += "def wipe(i):\n    if i < n:\n        board[i] = [i] * n\n        wipe(i + 1)\n"
    source += "board = [[0] * n for _ in range(n)]\nwipe(0)\n"
    words = "trace -f text --as chessboard", saved(source), "--stdin", "4 0 0"
    assert "--function wipe" in refused(*words)
    assert dnc(*words, "--function", "cover").status == 0


def texts_of(svg):
    return re.findall(r">([^<>]+)</text>", svg)


def test_the_figure_has_what_was_given_left_and_wanted_beside_the_helpers_lines(dnc):
    outcome = dnc(
        "trace -f svg", saved(IN_PLACE), "sort([7, 5, 20, 13], 0, 3)", "--expect", SORTS_SPAN
    )
    texts = " ".join(texts_of(outcome.out))
    assert texts.startswith("The first call that goes wrong: sort(a, 2, 3)")
    for part in "Given a", "5 7 20 13", "It left", "5 7 0 20", "Wanted", "13 20", "merge":
        assert part in texts


@pytest.mark.sweep
@pytest.mark.parametrize(
    "format", ["png", "pptx", *thorough("pdf", "gif", "tikz", "beamer", "csv")]
)
def test_the_figure_comes_in_every_format(dnc, format):
    outcome = dnc(f"trace --format {format} -o wrong", LOSES_EQUALS, "--expect", SORTS)
    assert outcome.status == 1 and "Saved" in outcome.err
    assert next(Path().glob("wrong*")).stat().st_size > 200


def test_the_text_is_in_chinese(dnc):
    lines = dnc("trace -f text --lang zh", LOSES_EQUALS, "--expect", SORTS).out.splitlines()
    assert lines[0] == "第一个出错的调用：order([8, 9, 8])"
    assert lines[1:4:2] == ["  它的 2 次调用都正确。", "  请看第 4 行。"]


@pytest.mark.sweep
@pytest.mark.parametrize("view", ["tree", "steps"])
def test_the_other_views_mark_that_call(dnc, view):
    outcome = dnc(f"trace -f text --view {view}", LOSES_EQUALS, "--expect", SORTS)
    (marked,) = (line for line in outcome.out.splitlines() if "the first wrong call" in line)
    assert outcome.status == 1 and "[8, 9]" in marked


def test_a_folded_tree_keeps_the_way_to_that_call(dnc):
    source = "def f(lo, hi):\n    m = (lo + hi) // 2\n"
    source += "    return f(lo, m) + f(m + 1, hi) if lo < hi else lo != 137\n"
    outcome = dnc("trace -f svg --view tree", saved(source), "f(0, 255)", "--expect", "result > 0")
    assert any("137" in text for text in texts_of(outcome.out))


def test_the_player_opens_at_that_call(dnc):
    page = dnc("trace --format html", LOSES_EQUALS, "--expect", SORTS).out
    opening = int(re.search(r'"opening":(\d+)', page)[1])
    titles = re.findall("<h2>(.*?)</h2>", page)
    assert titles[opening - 1] == "The first call that goes wrong: order([8, 9, 8])"
    assert titles[opening].startswith(f"Step {opening} ")


def double(n):
    return 0 if n == 0 else double(n - 1) + (2 if n != 3 else 1)


def test_from_python():
    result = dnc_gallery.trace(double, 5, expect="result == 2 * n")
    assert result.fault["call"] == 2 and "double(3)" in str(result)
    assert dnc_gallery.trace(double, 2, expect="result == 2 * n").fault is None
    with pytest.raises(BadInput, match="cannot tell"):
        dnc_gallery.trace(double, 2, as_="roundrobin")


@pytest.mark.slow
def test_cpp_is_checked_alike(dnc):
    program("g++")
    words = FAULTY / "late_counter.cpp", "--stdin", "8 2 6", "--as", "chessboard"
    arguments, fault = blamed(dnc, *words)
    assert (arguments, fault["lines"]) == ("x=1, y=1, hx=4, hy=4, n=4", [17])


def test_a_merge_that_drops_its_tail_is_blamed(dnc):
    program("g++")
    words = FAULTY / "drops_tail.cpp", "--stdin", "4 1 3 4 2", "--as", "mergesort"
    arguments, fault = blamed(dnc, *words)
    assert (arguments, fault["lines"]) == ("l=2, r=3", [12])
    assert "[4, 2] and left [2, 0]" in fault["reason"]


@pytest.mark.thorough
def test_an_expression_and_a_crash_serve_cpp_too(dnc):
    program("g++")
    source = "int f(int n, int *p) {\n  if (n)\n    return f(n - 1, p);\n  return *p;\n}\n"
    Path("null.cpp").write_text(source + "int main() { return f(2, 0); }\n", "utf-8")
    arguments, fault = blamed(dnc, "null.cpp", "--expect", "result == 0")
    assert arguments.startswith("n=0") and fault["lines"] == [4]
    expect = "after.a[l:r + 1] == sorted(a[l:r + 1])"
    words = FAULTY / "drops_tail.cpp", "--stdin", "4 1 3 4 2", "--expect", expect
    arguments, fault = blamed(dnc, *words)
    assert (arguments, fault["lines"]) == ("l=2, r=3", [12]) and "[2, 0]" in fault["reason"]


@pytest.mark.thorough
def test_rows_of_characters_are_sorted_as_texts(dnc):
    program("gcc")
    source = """\
#include <string.h>
char s[3][9] = {"pear", "fig", "figs"};
void order(int lo, int hi) {
    if (lo == hi) return;
    order(lo + 1, hi);
    if (strcmp(s[lo], s[hi]) > 0) strcpy(s[lo], s[hi]);
}
int main() { order(0, 2); }
"""
    Path("words.c").write_text(source, "utf-8")
    arguments, fault = blamed(dnc, "words.c", "--as", "mergesort")
    assert (arguments, fault["lines"]) == ("lo=0, hi=2", [6])
    assert "'figs' has taken the place of 'pear'" in fault["reason"]
    assert "marked was written by line 6" in fault["reason"]
