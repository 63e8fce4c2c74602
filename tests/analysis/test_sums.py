"""Recurrences that sum over all smaller sizes, against values that are added up here."""

import math
from fractions import Fraction

import pytest

from analysis.numerical import fits_exactly, fits_values, growth_of
from dnc_gallery import solve_recurrence


def summed(weight, work, count, first=(1,), lowest=0):
    values, total = list(first), sum(first[lowest:])
    for n in range(len(first), count + 1):
        values.append(weight(n) * total + work(n))
        total += values[-1]
    return values


QUICKSORT = summed(lambda n: Fraction(2, n), lambda n: n - 1, 30, [1])


@pytest.mark.slow
@pytest.mark.parametrize(
    "calls",
    [
        r"\frac{2}{n}\sum_{k=0}^{n-1}T(k)",
        r"\frac{2}{n} \sum\limits^{n-1}_{i=0} T(i)",
        r"\frac{1}{n}\sum_{q=1}^n\left(T(q-1)+T(n-q)\right)",
        r"\frac{2}{n}\sum_{0\le k<n}T(k)",
        r"\frac{2}{n}\sum_{k<n} T_k",
        r"\frac{2\sum_{k=0}^{n-1}T(k)}{n}",
        r"\frac{2}{n}[T(0)+T(1)+\cdots+T(n-1)]",
        r"\frac2n\sum_{k=0}^{n-1}T(k)",
        "(2/n)ΣT(k)",
        "2/n ∑ T(i)",
        "2/n*∑ₖ₌₀ⁿ⁻¹T(k)",
        "2/n∑k=0n−1T(k)",
        "(2/n) Σ_(k=0)^(n-1) T(k)",
        "(2/n) Σ(k=0..n-1) T(k)",
        "(2/n) Σ(k=0,n-1) T(k)",
        "(2/n) Σ[k从0到n-1] T(k)",
        "(2/n) sum k=0 to n-1 T(k)",
        "2/n * sum(T(k), k=0..n-1)",
        "2/n * sum(k=0..n-1, T(k))",
        "2/n * Sum(T(k), (k, 0, n-1))",
        "2/n * sum(T(k) for k in range(n))",
        "2/n * sum(T(k-1) for k in range(1, n+1))",
        "(1/n)Σ(T(k)+T(n-1-k))",
        "(1/n)Σ[T(k-1)+T(n-k)]",
        "Σ (T(k)+T(n-k-1))/n",
        "(1/n)ΣT(k) + (1/n)ΣT(n-1-k)",
        "(2/n)(T(0)+...+T(n-1))",
        "2(T(n-1)+T(n-2)+……+T(0))/n",
    ],
)
def test_quicksorts_average_however_it_is_typed(calls):
    for text in (f"T(n) = {calls} + n - 1", f"T(n) = n - 1 + {calls} (n > 0)"):
        found = solve_recurrence(text, base="T(0) = 1", at=30).value
        assert found["value"] == float(QUICKSORT[30]) and found["solution"] == "T(n) = Θ(n log n)"
    again = solve_recurrence(found["recurrence"]).value
    assert again["recurrence"] == found["recurrence"]


@pytest.mark.parametrize("limits", [", k=1..n-1", " (k=1,2,…,n-1)", "，其中1≤k≤n-1", ", 1<=k<n"])
def test_the_limits_may_follow_the_recurrence(limits):
    found = solve_recurrence(f"T(n)=(2/n)ΣT(k)+Θ(n){limits}").value
    assert found["recurrence"] == "T(n) = 2/n Σ_(k=1)^(n − 1) T(k) + Θ(n)"


WORKS = {
    "0": lambda n: 0,
    "1/n": lambda n: 1 / n,
    "1": lambda n: 1,
    "n": lambda n: n,
    "n log n": lambda n: n * math.log2(n),
    "n^2": lambda n: n**2,
}


@pytest.mark.sweep
@pytest.mark.parametrize("work", WORKS)
@pytest.mark.parametrize(
    ("weight", "numerically"),
    [
        ("1/n", lambda n: 1 / n),
        ("2/n", lambda n: 2 / n),
        ("3/(n+1)", lambda n: 3 / (n + 1)),
        ("1/(2n)", lambda n: 0.5 / n),
    ],
)
def test_a_weight_that_falls_as_the_size_grows(weight, numerically, work):
    values = summed(numerically, WORKS[work], 100_000)
    growth = growth_of(f"T(n) = ({weight}) ΣT(k) + {work}")
    sizes = [(n, math.log(n)) for n in (300, 100_000)]
    assert fits_exactly(growth, lambda n: math.log(values[n]), *sizes), growth


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("right", "weight", "work", "lowest"),
    [
        ("ΣT(k) + 1", 1, lambda n: 1, 0),
        ("T(0) + T(1) + ... + T(n-1)", 1, lambda n: 0, 0),
        ("ΣT(k) + 2^n", 1, lambda n: 2**n, 0),
        ("2ΣT(k) + n 4^n", 2, lambda n: n * 4**n, 0),
        (r"1 + \sum_{k=1}^{n-1} (T(k) + T(n-k) + 1)", 2, lambda n: n, 1),
    ],
)
def test_a_constant_weight(right, weight, work, lowest):
    values = summed(lambda n: weight, work, 3000, [1, 1], lowest)
    found = solve_recurrence(f"T(n) = {right}", base="T(0) = T(1) = 1", at=3000).value
    assert found["value"] == values[3000] and fits_values(found["growth"], values)


def test_the_working_and_the_closed_form_of_quicksorts_average():
    found = solve_recurrence("C(n) = n - 1 + (2/n)ΣC(k), C(0) = 0").value
    assert found["closed_form"] == "C(n) = 2n H_n + 2H_n − 4n, for n ≥ 1"
    working = " ".join(found["steps"])
    assert "S(n + 1) = (1 + 2/n)S(n) + f(n)" in working and "S(n) = Θ(n² log n)" in working


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([r"T(n) = (2/n)\sum_{k=1}^{n} T(k) + n"], "never ends"),
        ([r"T(n) = (2/n)\sum_{k=n/2}^{n-1} T(k) + n"], "all the smaller sizes"),
        (["T(n) = (2/n) sum(T(2k), k=0..n-1) + n"], "all the smaller sizes"),
        (["T(n) = T(0) + T(2) + ... + T(n-2)"], "at character"),
        (["T(n) = Σ T(k) T(n-1-k)"], "more with a call"),
        (["T(n) = Σ k T(k)"], "index of a sum"),
        (["T(n) = (c/n)ΣT(k) + n"], "multiplies a sum"),
        (["T(n) = (2/(n + √n))ΣT(k) + n"], "multiplies a sum"),
        (["T(n) = T(n-1) + (2/n)ΣT(k)"], "mixes calls"),
        (["T(n) = T(n-1) + sum(k, k=1..n)"], "no call in it"),
        (["T(n) = Σ + 1"], "needs its limits"),
        (["T(n) = ΣT(k), T(0) = 0"], "positive in the end"),
        (["T(n) = (2/n)ΣT(k) + n, T(1) = 0", "--at", "5"], "T(0) is needed"),
        (["T(n) = (2/n)ΣT(k) + n, T(0) = 0", "--at", "10^18"], "too many steps"),
        (["T(n) = (2/n)ΣT(k) + n", "--view", "tree"], "draws no tree"),
    ],
)
def test_a_sum_that_is_not_solved(refused, words, cause):
    assert cause in refused("solve", *words)
