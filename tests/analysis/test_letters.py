"""Recurrences with letters for their shares, against values at several choices of the letters."""

import math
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


@pytest.mark.parametrize("work", WORKS)
@pytest.mark.parametrize("p", [0.3, 0.5, 0.55])
def test_two_shares_grow_alike_whatever_they_are(p, work):
    growth = growth_of(f"T(n)=T(pn)+T((1-p)n)+{work}")
    assert fits_exactly(growth, split_values((p, 1 - p), WORKS[work]), *SIZES)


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
