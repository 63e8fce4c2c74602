"""Recurrences as textbooks print them, each against values that are worked out here."""

import random

import pytest

from analysis.numerical import fits_values
from dnc_gallery import BadInput, solve_recurrence


def unrolled(first, following, count=3000):
    """`following` gives the value at n from the list of all the values before it."""
    values = list(first)
    while len(values) <= count:
        values.append(following(values, len(values)))
    return values


def bases_of(first, rule="T"):
    return [f"{rule}({size}) = {value}" for size, value in enumerate(first)]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("text", "first", "following"),
    [
        ("T(n)=T(n-1)+T(0)+n", [3], lambda t, n: t[-1] + t[0] + n),
        ("T(n)=T(n-1)+T(0)", [3], lambda t, n: t[-1] + t[0]),
        ("T(n)=T(n-1)+T(0)", [0, 5], lambda t, n: t[-1] + t[0]),
        ("T(n)=T(1)+T(n-2)+n T(0)", [2, 1], lambda t, n: t[1] + t[-2] + n * t[0]),
        ("T(n)=2T(n/2)+n T(1)", [1, 4], lambda t, n: 2 * t[n // 2] + n * t[1]),
        ("T(n+1)=2T(n)+3", [1], lambda t, n: 2 * t[-1] + 3),
        ("T(n+1)=T(n)+n^2", [1], lambda t, n: t[-1] + (n - 1) ** 2),
        ("T(n+1)=(n+1)T(n)", [1], lambda t, n: n * t[-1]),
        ("T(n-1)=T(n-2)+2^n", [1], lambda t, n: t[-1] + 2 ** (n + 1)),
        ("T_{n+2}=T_{n+1}+T_n", [0, 1], lambda t, n: t[-1] + t[-2]),
        ("Tₙ₊₁ = 3Tₙ + n", [2], lambda t, n: 3 * t[-1] + n - 1),
    ],
)
def test_fixed_calls_and_shifted_sides(text, first, following):
    found = solve_recurrence(text, base=bases_of(first), at=37).value
    values = unrolled(first, following)
    assert found["value"] == values[37] and fits_values(found["growth"], values)


def test_quicksorts_worst_case():
    found = solve_recurrence("T(n)=T(n-1)+T(0)+Θ(n)").value
    assert found["solution"] == "T(n) = Θ(n²)"
    assert "T(0) does not depend on n, and so counts as work." in found["steps"][0]


def test_a_fixed_call_needs_its_own_base_case(refused):
    assert "T(0) is needed" in refused("solve T(n)=T(n-1)+T(0)+n --base T(1)=1 --at 5")


def test_a_shifted_recurrence_is_repeated_both_ways():
    found = solve_recurrence("T(n+1)=2T(n)+3", base="T(0)=0").value
    assert found["steps"][0] == (
        "Read as T(n + 1) = 2T(n) + 3, T(0) = 0. "
        "With n − 1 in place of n, that is T(n) = 2T(n − 1) + 3."
    )
    assert found["closed_form"] == "T(n) = 3 · 2^n − 3, for n ≥ 0"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("right", "first", "following", "growth"),
    [
        ("3T(n-1)-2T(n-2)", [1, 1], lambda t, n: 3 * t[-1] - 2 * t[-2], "1"),
        ("3T(n-1)-2T(n-2)", [0, 1], lambda t, n: 3 * t[-1] - 2 * t[-2], "2^n"),
        ("3T(n-1)-2T(n-2)-1", [1, 2], lambda t, n: 3 * t[-1] - 2 * t[-2] - 1, "n"),
        ("2T(n-1)-T(n-2)+2", [0, 1], lambda t, n: 2 * t[-1] - t[-2] + 2, "n²"),
        ("4T(n-1)-4T(n-2)", [1, 2], lambda t, n: 4 * t[-1] - 4 * t[-2], "2^n"),
        ("4T(n-1)-4T(n-2)", [1, 3], lambda t, n: 4 * t[-1] - 4 * t[-2], "n 2^n"),
        ("2T(n-1)-T(n-3)", [1, 1, 1], lambda t, n: 2 * t[-1] - t[-3], "1"),
        ("2T(n-1)-T(n-3)", [0, 1, 2], lambda t, n: 2 * t[-1] - t[-3], "1.618…^n"),
        ("3-T(n-1)", [1], lambda t, n: 3 - t[-1], "1"),
    ],
)
def test_the_base_cases_decide_where_a_call_is_subtracted(right, first, following, growth):
    found = solve_recurrence(f"T(n)={right}", base=bases_of(first), at=2500).value
    values = unrolled(first, following)
    assert found["solution"].replace("(1.618…)", "1.618…") == f"T(n) = Θ({growth})"
    assert found["value"] == values[2500] and fits_values(found["growth"], values)


@pytest.mark.slow
def test_a_subtracted_call_is_answered_exactly_when_the_values_stay_positive():
    chance, outcomes = random.Random(0), set()
    for _ in range(40):
        one, two = chance.choice([(2, 1), (3, 2), (2, 2), (3, 1), (1, 1), (-2, 1), (-3, 2)])
        a, b, c = one + two, one * two, chance.choice([0, 0, 1])
        first = [chance.randint(0, 2), chance.randint(0, 4)]
        values = unrolled(first, lambda t, n, a=a, b=b, c=c: a * t[-1] - b * t[-2] + c)
        try:
            text = f"T(n) = ({a})T(n-1) - ({b})T(n-2) + {c}"
            growth = solve_recurrence(text, base=bases_of(first)).value["growth"]
        except BadInput:
            growth = None
        assert (growth is not None) == (min(values[-2:]) > 0), (text, first)
        assert growth is None or fits_values(growth, values), (text, first)
        outcomes.add(growth is None)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("T(n)=3T(n-1)-2T(n-2)", "can depend on the base cases; give 2 in a row"),
        ("T(n)=3T(n-1)-2T(n-2), T(0)=1", "can depend on the base cases"),
        ("T(n)=3T(n-1)-2T(n-2), T(0)=1, T(3)=1", "T(1) is needed"),
        ("T(n)=3T(n-1)-2T(n-2), T(0)=1, T(1)=0", "T(n) = −2^n + 2, whose"),
        ("T(n)=2-T(n-1), T(0)=0", "not positive at every large size"),
        ("T(n)<=3T(n-1)-2T(n-2), T(0)=T(1)=1", "only exact numbers"),
        ("T(n)=3T(n-1)-2T(n-2)+O(1), T(0)=T(1)=1", "only exact numbers"),
        ("T(n)=T(n-1)-T(n-2), T(0)=T(1)=1", "real characteristic roots"),
    ],
)
def test_a_subtracted_call_whose_growth_is_not_settled(refused, text, cause):
    assert cause in refused("solve", text)
