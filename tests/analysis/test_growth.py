"""The solver's answers, against known ones and against numbers that it had no part in."""

import math
import random
from functools import cache

import pytest

from analysis.numerical import fits_exactly, growth_of, holds, log_of_sum
from dnc_gallery import solve_recurrence
from support import reference


@pytest.mark.sweep
@pytest.mark.parametrize("case", reference("recurrences"), ids=lambda case: case["recurrence"])
def test_known_answers(case):
    assert growth_of(case["recurrence"]) == pytest.approx(case["growth"], abs=1e-6)


@pytest.mark.slow
def test_dividing_recurrences():
    chance, ties = random.Random(0), 0
    for _ in range(120):
        calls = [
            (chance.randint(1, 4), halvings)
            for halvings in chance.sample([1, 2, 3], chance.choice([1, 1, 2]))
        ]
        power, logs = chance.choice([0, 0.5, 1, 1, 2]), chance.choice([-2, -1, 0, 0, 1, 2])
        text = " + ".join(f"{a}T(n/{2**h})" for a, h in calls) + f" + n^{power} (log n)^({logs})"
        values = [0.0] * 3  # the logarithm of T(2^k)
        for k in range(3, 6001):
            work = power * k * math.log(2) + logs * math.log(k)
            values.append(log_of_sum([work, *(math.log(a) + values[k - h] for a, h in calls)]))
        growth = growth_of(f"T(n) = {text}")
        sizes = [(k, k * math.log(2)) for k in (600, 6000)]
        assert holds(growth, values.__getitem__, *sizes), (text, growth)
        assert not holds(growth | {"log": growth["log"] + 1}, values.__getitem__, *sizes)
        ties += growth["power"] == power and growth["log"] != logs
    assert ties > 5


@pytest.mark.slow
def test_subtracting_recurrences():
    chance = random.Random(1)
    for _ in range(120):
        calls = [
            (chance.randint(1, 4), step)
            for step in chance.sample([1, 2, 3], chance.choice([1, 1, 2]))
        ]
        base, power = chance.choice([1, 1, 2, 3]), chance.choice([-2, -1, 0, 1, 2])
        by_n = chance.random() < 0.15
        text = "n T(n-1)" if by_n else " + ".join(f"{a}T(n-{step})" for a, step in calls)
        values = [0.0] * 3
        for n in range(3, 6001):
            below = (
                [math.log(n) + values[-1]]
                if by_n
                else [math.log(a) + values[n - s] for a, s in calls]
            )
            values.append(log_of_sum([n * math.log(base) + power * math.log(n), *below]))
        growth = growth_of(f"T(n) = {text} + {base}^n n^({power})")
        sizes = [(n, math.log(n), n) for n in (600, 6000)]
        assert holds(growth, values.__getitem__, *sizes), (text, base, power, growth)
        assert not holds(growth | {"power": growth["power"] + 0.5}, values.__getitem__, *sizes)


@pytest.mark.parametrize("calls", [1, 2, 3, 4])
@pytest.mark.parametrize("logs", [0, 1, 2])
def test_recurrences_on_square_roots(calls, logs):
    @cache
    def log_value(k):  # at n = 2^(2^k)
        return log_of_sum([math.log(calls) + log_value(k - 1), logs * k * math.log(2)]) if k else 0

    growth = growth_of(f"T(n) = {calls}T(sqrt n) + (lg n)^{logs}")
    assert holds(growth, log_value, *[(k, 2.0**k * math.log(2)) for k in (40, 300)])


@pytest.mark.parametrize(
    ("text", "method", "words"),
    [
        ("T(n) = 3T(n/2) + n", "master theorem, case 1", "polynomially smaller"),
        ("T(n) = 2T(n/2) + n log n", "master theorem, extended case 2", "textbooks that lack"),
        ("T(n) = 3T(n/4) + n log n", "master theorem, case 3", "tends to 3/4"),
        ("T(n) = 2T(n/2) + n/log n", "Akra-Bazzi theorem", "does not apply: the work is not"),
        ("T(n) = 2T(n/2) + n/log n", "Akra-Bazzi theorem", "With p = 1,"),
        ("T(n) = 3T(n-3) + 2T(n-1)", "characteristic equation", "x³ = 2x² + 3 has"),
        ("T(n) = T(n/3) + T(2n/3) + n", "Akra-Bazzi theorem", "different sizes"),
        ("T(n) = 0.5T(n/2) + 1/n", "Akra-Bazzi theorem", "needs a ≥ 1"),
        ("T(n) = T(n-1) + n", "characteristic equation", "subtracts from n"),
        ("T(n) = 2T(√n) + log n", "change of variable", "S(m) = 2S(m/2) + Θ(m)"),
        ("T(n) ≤ 2T(n/2) + n", "master theorem, case 2", "only an upper bound follows"),
    ],
)
def test_the_working_names_the_method_and_why(text, method, words):
    found = solve_recurrence(text).value
    assert found["method"] == method and words in " ".join(found["steps"])


@pytest.mark.parametrize("power", [3, 4, 5])
@pytest.mark.parametrize(
    ("size", "divisor"), [("n/√2", 2**0.5), ("√2 n/2", 2**0.5), ("n/2^(1/3)", 2 ** (1 / 3))]
)
def test_an_irrational_divisor(size, divisor, power):
    step, values = math.log(divisor), [0.0]
    for k in range(1, 3001):
        values.append(log_of_sum([math.log(4) + values[-1], power * k * step]))
    growth = growth_of(f"T(n) = 4T({size}) + n^{power}")
    assert fits_exactly(growth, values.__getitem__, *[(k, k * step) for k in (300, 3000)])
