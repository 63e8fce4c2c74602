"""Recurrences with letters in them, against values at several choices of the letters."""

import math
import operator
import re
from functools import cache

import pytest

from analysis.numerical import fits_exactly, growth_of
from dnc_gallery import solve_recurrence

WORKS = {"1": lambda n: 1, "√n": math.sqrt, "n": lambda n: n, "n^2": lambda n: n * n}
SIZES = [(n, math.log(n)) for n in (10**9, 10**30)]


def split_values(shares, work):
    """The logarithm of T(n). Sizes are real numbers, known by how often each share was taken."""

    def log_value(top):
        @cache
        def value(taken):
            n = top * math.prod(map(pow, shares, taken))
            if n < 1:
                return 1
            below = ((*taken[:at], count + 1, *taken[at + 1 :]) for at, count in enumerate(taken))
            return math.fsum(map(value, below)) + work(n)

        return math.log(value((0,) * len(shares)))

    return log_value


@pytest.mark.sweep
@pytest.mark.parametrize("work", WORKS)
@pytest.mark.parametrize("p", [0.3, 0.5, 0.55])
def test_two_shares_grow_alike_whatever_they_are(p, work):
    growth = growth_of(f"T(n)=T(pn)+T((1-p)n)+{work}")
    assert fits_exactly(growth, split_values((p, 1 - p), WORKS[work]), *SIZES)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "text",
    [
        r"T(n) = T(\alpha n) + T((1-\alpha)n) + cn, \text{where } 0<\alpha<1 \text{ is a constant}",
        "T(n)=T(an)+T(n(1-a))+Θ(n)，其中0<a<1为常数",
        "T(n) = T(n/k) + T((k-1)n/k) + n",
        "T(n) = T(⌊pn⌋) + T(n - ⌊pn⌋ - 1) + T(0) + n",
        "T(n) = 2T(pn) + T((1-2p)n) + n",
        "T(n) = T(pn) + T(qn) + T((1-p-q)n) + n",
        "T(n) = T(p^2 n) + T((1-p^2)n) + n",
    ],
)
def test_shares_that_add_up_to_one(text):
    assert solve_recurrence(text).value["solution"] == "T(n) = Θ(n log n)"


def test_the_exponent_does_not_take_the_letter_of_a_share():
    steps = solve_recurrence("T(n)=T(pn)+T((1-p)n)+n").value["steps"]
    assert steps[2].startswith("p^x + (1 − p)^x = 1 gives x = 1")
    assert "strictly between 0 and 1" in steps[0]


def test_the_tree_is_in_letters_and_shows_no_example(tmp_path):
    for suffix in ("txt", "svg"):
        path = tmp_path / f"tree.{suffix}"
        solve_recurrence("T(n)=T(pn)+T((1-p)n)+n^2").save(path, view="tree")
        text = path.read_text(encoding="utf-8")
        assert "(p² + (1 − p)²)² · n²" in text and "/3" not in text and "/9" not in text
    assert "p(1 − p)n" in text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("T(n)=T(pn)+T(qn)+n", "not known to add up to 1"),
        ("T(n)=2T(pn)+T((1-p)n)+n", "not known to add up to 1"),
        ("T(n)=T((1+p)n)+T(-pn)+n", "a letter where a number is needed"),
        ("T(n)=T((2-p)n)-T((1-p)n)+n", "a letter where a number is needed"),
        ("T(n)=T(pn)+T((1-p)n)+n^p", "not a sum of products"),
    ],
)
def test_shares_that_do_not_settle_the_growth(refused, text, cause):
    assert cause in refused("solve", text)


def divided_values(a, b, work):
    """The logarithm of T(n) = aT(n/b) + work."""

    def value(n):
        return 1 if n < 2 else a * value(n / b) + work(n)

    return lambda n: math.log(value(n))


@pytest.mark.sweep
@pytest.mark.parametrize(("a", "b"), [(1, 2), (2, 2), (2, 4), (9, 3), (7, 2)])
@pytest.mark.parametrize("d", [0, 0.5, 1, 2])
def test_the_case_whose_condition_holds_gives_the_growth(a, b, d):
    signs = {">": operator.gt, "=": operator.eq, "<": operator.lt}
    meanings = {"n^(log_b a)": (math.log(a, b), 0), "n^d log n": (d, 1), "n^d": (d, 0)}
    working = "\n".join(solve_recurrence("T(n)=aT(n/b)+Θ(n^d)").value["steps"])
    stated = re.findall(r"if log_b a (.) d, then T\(n\) = Θ\((.*)\)\.", working)
    [(power, log)] = [meanings[text] for sign, text in stated if signs[sign](a, b**d)]
    growth = {"factorial": 0, "base": 1, "power": power, "log": log, "loglog": 0}
    sizes = [(b**k, k * math.log(b)) for k in (25, 100)]
    assert fits_exactly(growth, divided_values(a, b, lambda n: n**d), *sizes)


def test_the_three_cases_of_the_theorem():
    found = solve_recurrence("T(n)=aT(n/b)+f(n), where a ≥ 1 and b > 1 are constants").value
    assert found["growth"] is None and found["steps"][2:5] == [
        "Case 1: if f(n) = O(n^(log_b a − ε)) for some ε > 0, then T(n) = Θ(n^(log_b a)).",
        "Case 2: if f(n) = Θ(n^(log_b a)), then T(n) = Θ(n^(log_b a) log n).",
        "Case 3: if f(n) = Ω(n^(log_b a + ε)) for some ε > 0, and a · f(n/b) ≤ c · f(n) for "
        "some c < 1 and all large n, then T(n) = Θ(f(n)).",
    ]


@pytest.mark.parametrize(
    ("right", "growths"),
    [
        ("kT(n/m)+f(n)", ["Θ(n^(log_m k))", "Θ(n^(log_m k) log n)", "Θ(f(n))"]),
        ("4T(n/2)+O(g(n))", ["O(n²)", "O(n² log n)", "O(g(n))"]),
        ("T(n/2)+f(n)", ["Θ(1)", "Θ(log n)", "Θ(f(n))"]),
        ("aT(n/2)+cn log n", ["Θ(n^(log₂ a))", "Θ(n log² n)", "Θ(n log n)"]),
        ("aT(n/b)+1", ["Θ(n^(log_b a))", "Θ(log n)"]),
    ],
)
def test_only_the_cases_that_can_arise(right, growths):
    cases = [f"T(n) = {growth} in case {n}" for n, growth in enumerate(growths, 1)]
    assert solve_recurrence(f"T(n)={right}").value["solution"] == ", ".join(cases)


@pytest.mark.parametrize("k", [2, 5])
@pytest.mark.parametrize(
    ("right", "calls", "work"),
    [
        ("kT(n/k)+n", lambda k: k, "n"),
        ("kT(n/k)+√n", lambda k: k, "√n"),
        ("kT(⌊n/k⌋)+n^2", lambda k: k, "n^2"),
        ("T(n/k)+1", lambda k: 1, "1"),
        ("T(pn)+n", lambda k: 1, "n"),
    ],
)
def test_one_case_for_every_value_of_the_letter(right, calls, work, k):
    values = divided_values(calls(k), k, WORKS[work])
    sizes = [(k**power, power * math.log(k)) for power in (25, 100)]
    assert fits_exactly(growth_of(f"T(n)={right}"), values, *sizes)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["T(n)=aT(n/b)+f(n)", "--view", "tree"], "needs numbers for a and b"),
        (["T(n)=2T(n/2)+f(n), T(1)=1", "--at", "4"], "an exact recurrence"),
        (["T(n)=T(n-1)+f(n)"], "only in the master theorem's form"),
        (["T(n)=aT(n/b)-f(n)"], "only in the master theorem's form"),
        (["T(n)=2T(n/2)+o(n)"], "the function o is not known"),
        (["T(n)=aT(n/b)+n/log n"], "a letter where a number is needed"),
        (["T(n)=pT(pn)+n"], "a letter where a number is needed"),
        (["T(n)=aT(n/0)+n"], "divides by zero"),
    ],
)
def test_letters_that_the_theorem_does_not_cover(refused, words, cause):
    assert cause in refused("solve", *words)


@pytest.mark.sweep
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("T(n)=aT(n/b)+f(n)", "Θ(f(n))"),
        ("T(n)=kT(n/k)+n", "Θ(n log n)"),
        ("T(n)=T(pn)+T((1-p)n)+n", "Θ(n log n)"),
        ("T(n)=(2/n)ΣT(k)+n", "Θ(n log n)"),
    ],
)
def test_the_lesson_has_the_answer_in_either_language(tmp_path, text, shown, lang):
    solve_recurrence(text).save(tmp_path / "lesson.txt", view="lesson", lang=lang)
    lesson = (tmp_path / "lesson.txt").read_text(encoding="utf-8")
    assert shown in lesson and bool(re.search(r"\b(the|is|if)\b", lesson)) == (lang == "en")
