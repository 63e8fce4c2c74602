"""A slash with two readings is refused, and a slash with one is read."""

import random

import pytest

from dnc_gallery import BadInput, solve_recurrence


def solved(right):
    return solve_recurrence(f"T(n) = {right}").value


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("around", "typed", "one", "other"),
    [
        ("T(n/2) + {}", "n^1/2", "n^(1/2)", "(n^1)/2"),
        ("2T(n/2) + {}", "n^3/2", "n^(3/2)", "(n^3)/2"),
        ("T(n/2) + Θ({})", "n**2 / 3", "n^(2/3)", "(n^2)/3"),
        ("T(n-1) + {}", "n^-1/2", "n^(-1/2)", "(n^-1)/2"),
        ("T(n/2) + 3{} * log n", "n^1/2", "n^(1/2)", "(n^1)/2"),
        ("T(n/2) + {}", "(log n)^1/2", "(log n)^(1/2)", "((log n)^1)/2"),
        ("T({}) + 1", "n^1/3", "n^(1/3)", "(n^1)/3"),
        ("T(n-1) + {}", "2^n/2", "2^(n/2)", "(2^n)/2"),
        ("T(n/2) + {}", "n^ln3/ln2", "n^(ln3/ln2)", "(n^ln3)/ln2"),
        ("{} T(n/2) + 1", "9^1/2", "9^(1/2)", "(9^1)/2"),
        ("T(n-1) + {}", "1/nlogn", "1/(nlogn)", "(1/n)logn"),
        ("2T(n/2) + {}", "n/2logn", "n/(2logn)", "(n/2)logn"),
        ("T(n-1) + {}", "1/2n", "1/(2n)", "(1/2)n"),
        ("T(n-1) + {}", "1/2cn", "1/(2cn)", "(1/2c)n"),
        ("T(n-1) + {}", "1/n(n+1)", "1/(n(n+1))", "(1/n)(n+1)"),
        ("T(n/2) + {}", "n/log n log log n", "n/(log n log log n)", "(n/log n)log log n"),
        ("T(n/2) + {}", "√2n", "√(2n)", "(√2)n"),
    ],
)
def test_both_ways_to_write_it_are_shown_and_they_differ(refused, around, typed, one, other):
    text = "T(n) = " + around.format(typed)
    assert f"ambiguous; write {one} or {other}," in refused("solve", text)
    assert solved(around.format(one))["growth"] != solved(around.format(other))["growth"]


def test_the_refusal_in_chinese(dnc):
    outcome = dnc("solve --lang zh T(n)=T(n/2)+n^1/2")
    assert outcome.status == 2 and "有歧义；请写成 n^(1/2) 或 (n^1)/2" in outcome.err


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("T(n/2) + n^2/2", "T(n/2) + n^2"),
        ("T(n/2) + n^2/4 + n^3/6", "T(n/2) + n^3"),
        ("T(n/2) + n^1.5/2", "T(n/2) + n^1.5"),
        ("T(n/2) + n³/2", "T(n/2) + n^3"),
        ("T(n/2) + n^{3}/2", "T(n/2) + n^3"),
        ("2T(n/2) + n/log n", "2T(n/2) + n (log n)^(-1)"),
        ("4T(n/2) + n^2/logn", "4T(n/2) + n^2 (log n)^(-1)"),
        ("T(n-1) + 2^n/n", "T(n-1) + 2^n * n^(-1)"),
        ("T(n/2) + log^1/2 n", "T(n/2) + (log n)^0.5"),
        ("T(n/2) + log_3/2 n", "T(n/2) + log n"),
        ("T(n/2) + log n^3/2", "T(n/2) + log n"),
        ("T(n/2) + n/2 * log n", "T(n/2) + n log n"),
        (r"T(n/2) + \frac{1}{2}n + ½n", "T(n/2) + n"),
        ("T(n/2) + n/2c + n/5 Θ(1)", "T(n/2) + n"),
        ("3/2T(n/2) + 1", "1.5T(n/2) + 1"),
        ("3T(2/3n) + 1", "3T(2n/3) + 1"),
    ],
)
def test_what_has_one_reading_is_read(typed, meant):
    assert solved(typed)["growth"] == solved(meant)["growth"]


@pytest.mark.slow
def test_the_line_that_repeats_a_recurrence_is_never_ambiguous():
    chance, repeated = random.Random(0), 0

    def work(depth):
        if not depth:
            return chance.choice(["n", "n", "2", "3", "log n", "2^n", "n^3", "√n", "√2"])
        return f"({work(depth - 1)}){chance.choice('*/')}({work(chance.randrange(depth))})"

    for _ in range(200):
        try:
            first = solved(f"2T(n/2) + {work(chance.randint(1, 3))}")
        except BadInput:
            continue
        again = solve_recurrence(first["recurrence"]).value
        assert again["growth"] == first["growth"], first["recurrence"]
        repeated += 1
    assert repeated > 150
