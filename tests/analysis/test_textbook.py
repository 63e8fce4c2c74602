"""Recurrences as textbooks print them, each against values that are worked out here."""

import pytest

from analysis.numerical import fits_values
from dnc_gallery import solve_recurrence


def unrolled(first, following, count=3000):
    """`following` gives the value at n from the list of all the values before it."""
    values = list(first)
    while len(values) <= count:
        values.append(following(values, len(values)))
    return values


def bases_of(first, rule="T"):
    return [f"{rule}({size}) = {value}" for size, value in enumerate(first)]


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
