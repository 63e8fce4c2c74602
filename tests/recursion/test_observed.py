"""A plugin's rule may be a plain function, and its figures show only what happened."""

import json
import sys
from fractions import Fraction
from itertools import count

import pytest

from dnc_gallery import BadInput, Text, measured, recurrence
from dnc_gallery.scene.meanings import Code
from toys import run_toy

BOTH_WAYS = pytest.mark.parametrize("marked", [recurrence, lambda function: function])


def calls(result):
    return json.loads(result.render("json", view="tree"))["table"]


def texts(result, view):
    return [m.text for s in result.scenes(view=view) for m in s.marks if isinstance(m, Text)]


@BOTH_WAYS
def test_arguments_and_results_are_kept_as_they_were(marked):
    @marked
    def grow(rows, n):
        if n == 0:
            return [[0]]
        rows[0].append(n)
        inner = grow(rows, n - 1)
        inner[0].append(n)
        return inner

    table = calls(run_toy(lambda: len(grow([[]], 2))))
    assert [(row["arguments"], row["result"]) for row in table] == [
        ("rows=[[]], n=2", "[[0, 1, 2]]"),
        ("rows=[[2]], n=1", "[[0, 1]]"),
        ("rows=[[2, 1]], n=0", "[[0]]"),
    ]


@BOTH_WAYS
def test_a_size_comes_from_the_arguments(marked):
    @marked
    def extremes(items):
        if len(items) == 1:
            return [items[0], items[0]]
        left, right = extremes(items[: len(items) // 2]), extremes(items[len(items) // 2 :])
        return [min(left[0], right[0]), max(left[1], right[1])]

    assert [row["size"] for row in calls(run_toy(lambda: extremes([3, 1, 2])))] == list("31211")


@BOTH_WAYS
def test_a_rule_that_works_in_place_shows_its_work_and_no_none(marked):
    @marked
    def reverse(items, lo, hi):
        if lo < hi:
            items[lo], items[hi] = items[hi], items[lo]
            reverse(items, lo + 1, hi - 1)

    result = run_toy(lambda: reverse([1, 2, 3, 4], 0, 3))
    assert [row["changed"] for row in calls(result)] == [
        "items[0..3]=[4, 3, 2, 1]",
        "items[1..2]=[3, 2]",
        "",
    ]
    for view in ("tree", "rule", "levels", "steps"):
        assert not [text for text in texts(result, view) if "None" in text]


@BOTH_WAYS
def test_combine_quotes_only_lines_that_ran(marked):
    @marked
    def power(n):
        if n == 0:
            return 1
        half = power(n // 2)
        if n % 2:
            return half * half * 3
        return half * half

    for n, ran, skipped in (
        (4, "half * half", "half * half * 3"),
        (5, "half * half * 3", "half * half"),
    ):
        (scene,) = run_toy(lambda n=n: power(n)).scenes(view="rule")
        listings = (e.meaning.lines for e in scene.elements if isinstance(e.meaning, Code))
        lines = ("".join(text for text, _ in line) for lines in listings for line in lines)
        shown = [line.strip().removeprefix("return ") for line in lines]
        assert ran in shown and skipped not in shown


def identity(value, depth=1):
    return identity(value, depth - 1) if depth else value


@pytest.mark.parametrize(
    ("answer", "in_json", "as_csv"),
    [
        ("word", "word", "word\n"),
        (True, True, "True\n"),
        (None, None, "\n"),
        (Fraction(1, 3), "1/3", "1/3\n"),
        (1 + 2j, "(1+2j)", "(1+2j)\n"),
        (float("inf"), "inf", "inf\n"),
        ([], [], ""),
        ([[1], [2, 3], []], [[1], [2, 3], []], "1\n2,3\n\n"),
        (["=1+1", "a,b", "张"], ["=1+1", "a,b", "张"], '\ufeff\'=1+1,"a,b",张\n'),
        ({(1, 2): {3}}, {"(1, 2)": [3]}, '"(1, 2)",{3}\n'),
        ((7, [1]), [7, [1]], "7,[1]\n"),
    ],
    ids=repr,
)
def test_any_answer(answer, in_json, as_csv):
    result = run_toy(lambda: identity(answer))
    assert result.value == answer and type(result.value) is type(answer)
    assert json.loads(result.render("json"))["answer"] == in_json
    assert result.render("csv").decode() == as_csv
    assert str(result) and result.scenes(view="lesson") and result._repr_svg_()


def test_a_stated_size_and_work_give_a_plain_rule_its_cost():
    @measured(size=lambda n: n, work=lambda n: n)
    def halves(n):
        return 1 if n == 1 else halves(n // 2) + halves(n // 2)

    assert "T(n) = Θ(n log n)" in texts(run_toy(lambda: halves(8)), "lesson")


def total(n):
    return n if n < 2 else total(n - 1) + total(n - 2)


def test_a_large_run_is_run_again_only_for_a_view_of_its_calls():
    runs = []
    result = run_toy(lambda: runs.append(sys.gettrace()) or (total(18), sys.gettrace()))
    assert result.value == (2584, None) and result.render("csv") and len(runs) == 1


@pytest.mark.slow
def test_a_large_run_is_shown_only_if_it_repeats_itself():
    assert len(calls(run_toy(lambda: total(18)))) == 8361
    runs = count()
    with pytest.raises(BadInput, match="another answer"):
        calls(run_toy(lambda: total(18) + next(runs)))


def test_several_calls_of_the_rule_stand_under_solve():
    def solve():
        return total(2) + total(1)

    rows = [(row["depth"], row["rule"], row["result"]) for row in calls(run_toy(solve))]
    assert rows == [
        (0, "solve", "2"),
        (1, "total", "1"),
        (2, "total", "1"),
        (2, "total", "0"),
        (1, "total", "1"),
    ]


def test_a_base_case_alone_is_a_tree_of_one_call():
    assert len(calls(run_toy(lambda: total(1)))) == 1


def test_another_tracer_is_put_back():
    def tracer(*_):
        return None

    sys.settrace(tracer)
    try:
        run_toy(lambda: total(3))
        assert sys.gettrace() is tracer
    finally:
        sys.settrace(None)


WEIGHTS = [1, 1]


def spread(items):
    if len(items) < 2:
        return items
    x, pivot = "own", items[0]
    smaller = [x for x in items[1:] if x < pivot]
    larger = [
        item * WEIGHTS[0]  # over several lines
        for item in items[1:]
        if item >= pivot
    ]
    parts = [spread(x) for x in (smaller, larger)]
    return [*parts[0], pivot, *parts[1]] if x else []


def test_a_comprehension_is_part_of_its_line_on_every_python():
    root = run_toy(lambda: spread([5, 1, 9, 2, 8, 3])).solved.root.call
    moments = [entry for entry in root.timeline if hasattr(entry, "line")]
    lines = [moment.line - spread.__code__.co_firstlineno for moment in moments]
    assert lines == [1, 3, 4, 5, 10, 11]
    assert list(moments[-1].after) == [
        *("WEIGHTS", "items", "x", "pivot", "smaller", "larger", "parts")
    ]
    assert moments[-2].before["x"] == "own" and moments[-2].rebound == {"parts"}


def test_a_complex_number_has_no_negative_zero():
    result = run_toy(lambda: spread([complex(1, -0.0)]))
    assert "(1+0j)" in str(result) and b"-0j" not in result.render("json")
