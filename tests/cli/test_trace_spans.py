"""A span is drawn where the cells that calls used bear it out, whatever the names."""

import re
from pathlib import Path

import pytest

from dnc_gallery import Text
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import trace_file
from support import ROOT

CASES = ROOT / "tests" / "cases" / "python"
SPAN = re.compile(r"\[(-?\d+(?:\.\.|:)-?\d+)\]")


def words(path, call=None):
    scene = trace_file(Host(), path, call, (), {}).scenes()[0]
    return [mark.text for mark in scene.marks if isinstance(mark, Text)]


def written(source):
    Path("p.py").write_text(source, "utf-8")
    return Path("p.py")


def spans(path, call=None):
    return sorted(SPAN.findall(" ".join(words(path, call))))


SUM = """
def total(xs, {0}, {1}):
    if {0} == {1}:
        return xs[{0}]
    m = ({0} + {1}) // 2
    return total(xs, {0}, m) + total(xs, m + 1, {1})
"""
WITHOUT_END = """
def total(y, xs, x):
    if x - y == 1:
        return xs[y]
    return total(y, xs, (x + y) // 2) + total((x + y) // 2, xs, x)
"""
BY_LENGTH = """
xs = [0, 5, 6, 7, 0, 0]
def total(count, at):
    h = count // 2
    return total(h, at) + total(count - h, at + h) if h else xs[at]
"""
SEARCH = """
def find(xs, key, u, v):
    if u > v:
        return -1
    m = (u + v) // 2
    if xs[m] == key:
        return m
    return find(xs, key, m + 1, v) if xs[m] < key else find(xs, key, u, m - 1)
"""
TEXT = "def even(s, a, b):\n    return a >= b or s[a] == s[b] and even(s, a + 1, b - 1)"
WITH_END = ["0..0", "0..1", "0..2", "1..1", "2..2"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "call", "wanted"),
    [
        (SUM.format("lo", "hi"), "total([5, 6, 7], 0, 2)", WITH_END),
        (SUM.format("zuo", "you"), "total([5, 6, 7], 0, 2)", WITH_END),
        (SUM.format("hi", "lo"), "total([5, 6, 7], 0, 2)", WITH_END),
        (SUM.format("左", "右"), "total([5, 6, 7, 0, 0], 0, 2)", WITH_END),
        (WITHOUT_END, "total(0, [5, 6, 7], 3)", ["0:1", "0:3", "1:2", "1:3", "2:3"]),
        (WITHOUT_END, "total(0, [5, 6, 7, 8], 3)", ["0:1", "0:3", "1:2", "1:3", "2:3"]),
        (BY_LENGTH, "total(3, 1)", ["1:2", "1:4", "2:3", "2:4", "3:4"]),
        (SEARCH, "find([1, 2, 3, 4, 5, 6, 7, 8], 7, 0, 7)", ["0..7", "4..7", "6..7"]),
        (TEXT, "even('level', 0, 4)", ["0..4", "1..3", "2..2"]),
    ],
)
def test_spans_follow_the_cells_and_not_the_names(source, call, wanted):
    assert spans(written(source), call) == wanted


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["false_span.py", "by_value.py"])
def test_ends_that_never_index_the_list_are_plain_numbers(name):
    assert not spans(CASES / name)
    assert any("lo=0" in word for word in words(CASES / name))


@pytest.mark.sweep
@pytest.mark.parametrize("stray", ["xs[0]", "xs[lo - 1]", "max(xs)", "peek(xs)", "xs.count(5)"])
def test_one_cell_outside_denies_a_span(stray):
    source = SUM.format("lo", "hi").replace("return xs[lo]", f"return xs[lo] + 0 * {stray}")
    path = written(source + "def peek(xs):\n    return xs[-1]")
    assert not spans(path, "total([5, 6, 7], 0, 2)")


def test_a_list_that_no_call_uses_has_no_span():
    source = SUM.format("lo", "hi").replace("xs[lo]", "lo")
    assert not spans(written(source), "total([5, 6, 7], 0, 2)")


def test_the_span_is_of_the_list_that_the_ends_index():
    source = """
def build(first, middle, at, lo, hi):
    if lo > hi:
        return 0
    m = lo
    while middle[m] != first[at]:
        m += 1
    build(first, middle, at + 1, lo, m - 1)
    build(first, middle, at + 1 + m - lo, m + 1, hi)
"""
    shown = words(written(source), "build('bac', 'abc', 0, 0, 2)")
    assert any("middle[0..2]" in word for word in shown)


def test_a_span_hides_a_scratch_list_but_not_what_is_being_chosen():
    source = """
def choose(xs, i, n, chosen, spare):
    if i < n:
        spare[i] = xs[i]
        chosen.append(xs[i])
        len(str(chosen)) and choose(xs, i + 1, n, chosen, spare)
        chosen.pop()
"""
    shown = words(written(source), "choose([71, 72, 73], 0, 3, [], [0] * 3)")
    assert "xs[1:3]" in " ".join(shown) and "spare" not in shown and "chosen" in shown
    assert shown.count("71") == 4  # in the first span, and as chosen in the three calls below


@pytest.mark.slow
def test_a_long_list_shows_each_spans_own_items():
    source = SUM.format("zuo", "you").replace("return xs[zuo]", "xs[zuo] *= -1; return 0")
    result = trace_file(Host(), written(source), "total(list(range(400)), 0, 399)", (), {})
    text = result.render("text").decode()
    assert "xs[200..203]=[-200, -201, -202, -203]" in text
    assert "xs[200..399]=[-200, -201," in text


def test_points_are_those_of_the_list_that_is_divided():
    shown = " ".join(words(CASES / "second_list.py"))
    assert shown.count("4 points") == 1 and shown.count("2 points") == 2
