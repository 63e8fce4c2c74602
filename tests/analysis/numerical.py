"""Holding a stated growth against values that the solver had no part in."""

import math

from dnc_gallery import solve_recurrence


def growth_of(text, **options):
    return solve_recurrence(text, **options).value["growth"]


def log_of_sum(logs):
    top = max(logs)
    return top + math.log(sum(math.exp(value - top) for value in logs))


def predicted(growth, log_n, n=0):
    """The logarithm of the growth at a size. For a size too large for a float, only `log_n`."""
    fast = growth["factorial"] * math.lgamma(n + 1) + n * math.log(growth["base"])
    logs = growth["log"] * math.log(log_n) + growth["loglog"] * math.log(math.log(log_n))
    return fast + growth["power"] * log_n + logs


def holds(growth, log_value, small, large):
    """Between two sizes far apart, the value over the growth must stay about the same."""
    ratios = [log_value(size) - predicted(growth, *place) for size, *place in (small, large)]
    return abs(ratios[1] - ratios[0]) < 0.35


def fits_exactly(growth, log_value, small, large):
    """It holds, and would not with a factor of log n more or less."""
    others = [growth | {"log": growth["log"] + change} for change in (-1, 1)]
    return holds(growth, log_value, small, large) and not any(
        holds(other, log_value, small, large) for other in others
    )


def fits_values(growth, values):
    """`values` are those at the sizes from 0 up to some thousands."""
    sizes = [(n, math.log(n), n) for n in (60, len(values) - 1)]
    return fits_exactly(growth, lambda n: math.log(values[n]), *sizes)
