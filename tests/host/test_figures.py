"""A plugin with `Figures`, and the rows by depth that a rule on a list gets from them."""

import os
import random
import subprocess
import sys
from collections import Counter

import pytest

from dnc_gallery import Algorithm, Figures, Host, Notice, Part, RunFailed, Solution, Strip, Text
from dnc_gallery.testing import check_plugin
from dnc_gallery.toolkit import Name, Repeatable, Shown, Told, point_source, remembered, takes
from replay_lists import Sheet
from support import BUNDLED, bundled
from toys import plugin


def majority(a, lo, hi):
    if lo == hi:
        return a[lo]
    mid = (lo + hi) // 2
    for x in (majority(a, lo, mid), majority(a, mid + 1, hi)):
        if 2 * a[lo : hi + 1].count(x) > hi - lo + 1:
            return x
    return None


def total(items):
    if len(items) == 1:
        return items[0]
    middle = len(items) // 2
    return total(items[:middle]) + total(items[middle:])


def sort_in_place(a, lo, hi):
    if hi - lo > 1:
        sort_in_place(a, lo, (lo + hi) // 2)
        sort_in_place(a, (lo + hi) // 2, hi)
        a[lo:hi] = sorted(a[lo:hi])


def first_half(items):
    return items[0] if len(items) == 1 else first_half(items[: len(items) // 2])


def odd_and_even(items):
    return items[0] if len(items) == 1 else odd_and_even(items[::2]) + odd_and_even(items[1::2])


def overlapping(a, lo, hi):
    return a[lo] if lo == hi else max(overlapping(a, lo, hi - 1), overlapping(a, lo + 1, hi))


def sorted_in_place(items):
    sort_in_place(items, 0, len(items))
    return items


def with_figures(start, figures=Figures()):  # noqa: B008
    def solve(items: list[int] = [3, 3, 4, 2, 4, 4, 2, 4, 4]):  # noqa: B006
        return start(items)

    return plugin(Algorithm("toy", solve, figures=figures))


def run(start, figures=Figures(), **options):  # noqa: B008
    return Host(plugins=[with_figures(start, figures)]).run("toy", **options)


def by_majority(items):
    return majority(items, 0, len(items) - 1)


def majority_text(items):
    value, count = Counter(items).most_common(1)[0]
    return str(value) if 2 * count > len(items) else "none"


def texts(scene):
    return [mark.text for mark in scene.marks if isinstance(mark, Text)]


@pytest.mark.slow
@pytest.mark.parametrize("start", [by_majority, total, sorted_in_place, odd_and_even])
def test_every_view_can_be_read(start):
    check_plugin(with_figures(start))


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("start", "truth"), [(by_majority, majority_text), (total, lambda items: str(sum(items)))]
)
def test_what_stands_under_a_span_is_true_of_its_items(start, truth, seed):
    chance = random.Random(seed)
    items = [chance.choice([1, 1, 2, 5]) for _ in range(chance.randint(2, 8))]
    result, checked = run(start, items=items), 0
    for view in ("result", "levels", "steps"):
        for scene in result.scenes(view=view):
            for row in Sheet(scene.marks).rows:
                assert all(
                    cell in (None, str(item)) for cell, item in zip(row[0], items, strict=False)
                )
                for label, first, last in row.parts:
                    assert label in ("?", truth(items[first : last + 1]))
                    checked += label != "?"
    assert checked > 4 * len(items)


def test_a_result_is_shown_only_once_its_call_has_ended():
    scenes = run(total, items=[1, 2, 4, 8]).scenes(view="steps")[1:]
    known = [
        [label for row in Sheet(scene.marks).rows for label, *_ in row.parts if label != "?"]
        for scene in scenes
    ]
    firsts = list(dict.fromkeys(label for labels in known for label in labels))
    assert known[0] == [] and firsts == ["1", "2", "3", "4", "8", "12", "15"]
    assert "15" not in known[-2] and "15" in known[-1]


def test_a_sort_in_place_shows_each_span_as_its_call_left_it():
    (scene,) = run(sorted_in_place, items=[5, 3, 9, 1]).scenes()
    assert ["".join(row[0]) for row in Sheet(scene.marks).rows] == ["1359", "3519", "5391"]
    (problem,) = run(sorted_in_place, items=[5, 3, 9, 1]).scenes(view="blank")
    assert "".join(Sheet(problem.marks).rows[0][0]) == "5391"


@pytest.mark.parametrize(
    ("start", "items", "has_rows"),
    [
        (first_half, [1, 2, 3, 4], True),
        (first_half, [7, 7, 7, 7], False),  # the slice could be any of three
        (odd_and_even, [1, 2, 3, 4], False),
        (lambda items: overlapping(items, 0, 3), [1, 2, 3, 4], False),
        (total, list(range(33)), False),
    ],
)
def test_no_span_is_guessed(start, items, has_rows):
    general = run(start, None, items=items).scenes(view="levels")
    assert (run(start, items=items).scenes(view="levels") != general) == has_rows


def test_the_first_split_is_told_in_both_languages():
    result = run(by_majority)
    assert result.render("text", view="rule").decode().split("\n")[0] == (
        "From the 9 items, take parts of length 5 and 4. Solve each by recursion. "
        "That gives none and 4. The answer for the whole is 4."
    )
    assert "长度为 5 和 4" in result.render("text", view="rule", lang="zh").decode()


def test_each_function_takes_the_place_of_its_own_figure_only():
    figures = Figures(
        step=lambda run, step: Strip(run.items, [Part(run.span(step.call), "key", "here")]),
        split=lambda run: Shown(Strip(run.items), ["Halve it.", "So it is."]),
        tell=lambda run, step: Told(sentence="Done.") if step.kind == "combine" else None,
        name=lambda run, call: Name(result=f"Σ{call.returned}"),
    )
    result = run(total, figures, items=[1, 2, 4])
    assert result.render("text", view="steps").decode().split() == ["1.", "Done.", "2.", "Done."]
    steps = result.scenes(view="steps")[1:]
    assert [Sheet(s.marks).rows[0].parts for s in steps] == [(("here", 1, 2),), (("here", 0, 2),)]
    assert result.render("text", view="rule").decode().strip() == "Halve it. So it is."
    assert {"Σ7", "Σ6"} <= set(texts(result.scenes()[0]))


def test_a_remembered_function_is_worked_out_once_for_each_run():
    asked = []

    @remembered
    def strip(run, name):
        asked.append(name)
        return Strip(run.items, name=name)

    figures = Figures(step=lambda run, step: strip(run, step.kind))
    for _ in range(2):
        run(total, figures).scenes(view="steps")
    assert Counter(asked) == {"call": 2, "base": 2, "combine": 2}


@pytest.mark.parametrize("name", BUNDLED)
def test_no_bundled_plugin_has_a_kind_of_its_own(name):
    assert [algorithm.kind for algorithm in bundled(name).dnc_algorithms()] == [None]


@pytest.mark.slow
def test_a_bundled_run_loads_none_of_the_released_bases():
    script = (
        "import sys, dnc_gallery; dnc_gallery.run('mergesort').scenes(view='lesson');"
        "assert not [name for name in sys.modules if 'compat.kinds' in name]"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.slow
def test_the_steps_of_words_are_the_same_bytes_in_every_process():
    script = (
        "import dnc_gallery, zlib; result = dnc_gallery.run('inversions', items='d,c,b,a,e,a');"
        "print(zlib.crc32(result.render('html', view='steps')))"
    )
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(printed) == 1


def one_strip(*parts):
    return Figures(step=lambda run, step: Strip(run.items, parts))


@pytest.mark.parametrize(
    ("figures", "complaint"),
    [
        (one_strip(Part(range(3, 10), "left")), r"step .* range\(3, 10\); .* range\(9\)"),
        (one_strip(Part(range(-2, 1), "left")), r"step .* range\(-2, 1\)"),
        (one_strip(Part((2, 5), "left")), r"step .* span \(2, 5\)"),
        (one_strip(Part(range(1), "red")), "tone 'red'; the tones are: plain, left"),
        (Figures(step=lambda run, step: run.items), "step .* type int as a figure"),
        (Figures(problem=lambda run: "text"), "problem .* type str as a figure"),
        (Figures(split=lambda run: Strip([1])), "split .* type Strip; it must give a Shown"),
        (Figures(split=lambda run: Shown(Strip([1]), "So.")), "without a list of sentences"),
        (Figures(tell=lambda run, step: {}), "tell .* type dict; it must give a Told"),
        (Figures(name=lambda run, call: "f"), "name .* type str; it must give a Name"),
    ],
)
def test_a_slip_in_a_figure_is_named(figures, complaint):
    with pytest.raises(RunFailed, match=complaint):
        run(total, figures).scenes(view="lesson")


def test_a_call_that_is_not_opened_is_told_even_without_words():
    result = run(total, Figures(tell=lambda run, step: Told()), items=[1, 2, 4, 8])
    told = result.render("text", view="steps", depth=1).decode().splitlines()
    assert [line.split()[-1] for line in told] == ["3.", "12."]


def test_the_end_of_a_call_has_its_variables():
    seen = []
    figures = Figures(step=lambda run, step: seen.append((step.kind, dict(step.variables))))
    run(total, figures, items=[1, 2]).scenes(view="steps")
    assert ("combine", {"items": [1, 2], "middle": 1}) in seen
    assert ("call", {"items": [1, 2]}) in seen


@pytest.mark.sweep
@pytest.mark.parametrize(("count", "is_small"), [(60, True), (127, False), (500, False)])
def test_points_that_the_record_does_not_keep_whole_are_not_small(count, is_small):
    def lowest(points):
        half = len(points) // 2
        return min(lowest(points[:half]), lowest(points[half:])) if half else points[0]

    def solve():
        return lowest([(n, n * n % 7) for n in range(count)])

    result = Host(plugins=[plugin(Algorithm("toy", solve, figures=Figures()))]).run("toy")
    with result.showing({}) as showing:
        assert (showing.text_stage.run.size, showing.text_stage.run.is_small) == (count, is_small)


@pytest.mark.sweep
@pytest.mark.parametrize("items", [[3, 3, 4, 2, 4, 4, 2, 4, 4], [5] * 490 + [1, 2] * 5, [*"abaab"]])
def test_an_exercise_is_short_and_keeps_the_repeats(items):
    def solve(items: list[type(items[0])] = items):
        return by_majority(items)

    result = Host(plugins=[plugin(Algorithm("toy", solve, figures=Figures()))]).run("toy")
    with result.showing({}) as showing:
        exercise = showing.text_stage.exercise().solved
    asked = exercise.options["items"]
    assert asked != items and len(asked) <= 12
    assert str(exercise.answer) == majority_text(asked) != "none"


def test_the_figure_of_an_exercise_is_of_the_problem_that_is_answered():
    def lowest(points):
        half = len(points) // 2
        return min(lowest(points[:half]), lowest(points[half:])) if half else points[0]

    @takes(point_source([(1, 4), (2, 1), (4, 5), (0, 3)]))
    def drawn(source):
        return Solution(
            Repeatable(lambda: lowest(source.values), len(source.values)), source.values
        )

    def fixed():
        points = [(1, 4), (2, 1), (4, 5), (0, 3)]
        return Solution(lowest(points), points)

    for solve, is_new in ((drawn, True), (fixed, False)):
        result = Host(plugins=[plugin(Algorithm("toy", solve, figures=Figures()))]).run("toy")
        with result.showing({}) as showing:
            asked = showing.text_stage.exercise().run
            assert asked.answer == min(asked.details)
            assert (asked.details != result.solved.details) == is_new


def test_a_lesson_says_why_it_leaves_out_a_wrong_recurrence():
    def solve(items: list[int] = [3, 1, 4, 1, 5, 9, 2, 6]):  # noqa: B006
        return total(items)

    wrong = plugin(Algorithm("toy", solve, recurrence="T(n) = 3T(n/2) + 1"))
    with pytest.warns(Notice, match="does not solve the plugin's recurrence"):
        Host(plugins=[wrong]).run("toy").scenes(view="lesson")
