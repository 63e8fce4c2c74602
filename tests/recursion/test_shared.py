"""@recurrence never changes an answer."""

import random
import sys
import tracemalloc

import numpy as np
import pytest

from dnc_gallery import BLANK, Notice, RunawayRule, quad, recurrence
from support import thorough
from toys import run_toy

pytestmark = pytest.mark.filterwarnings("error")
log, count = [], 0


def bits(marked):
    @marked
    def bits(n):
        if n == 0:
            return [[]]
        zeros, ones = bits(n - 1), bits(n - 1)
        for row in zeros:
            row.append(0)
        for row in ones:
            row.append(1)
        return zeros + ones

    return bits


def hanoi(marked):
    def solve(discs):
        log.clear()
        return move(discs, 1, 2, 3), list(log)

    @marked
    def move(n, a, b, c):
        if n == 0:
            return 0
        before = move(n - 1, a, c, b)
        log.append((a, c))
        return before + 1 + move(n - 1, b, a, c)

    return solve


def counted(marked):
    def solve(n):
        global count
        count = 0
        return fib(n), count

    @marked
    def fib(n):
        global count
        count += 1
        return n if n < 2 else fib(n - 1) + fib(n - 2)

    return solve


def by_chance(marked):
    def solve(n):
        random.seed(1)
        return walk(n)

    @marked
    def walk(n):
        return random.randrange(9) if n == 0 else walk(n - 1) + walk(n - 1)

    return solve


def by_type(marked):
    @marked
    def name(n, value):
        return repr(value) if n == 0 else max(name(n - 1, 1), name(n - 1, True), name(n - 1, 1.0))

    return lambda n: name(n, 1)


def lazily(marked):
    @marked
    def ones(n):
        yield from [1] if n == 0 else (*ones(n - 1), *ones(n - 1))

    return lambda n: list(ones(n))


def on_an_object(marked):
    class Counter:
        calls = 0

        @marked
        def fib(self, n):
            self.calls += 1
            return n if n < 2 else self.fib(n - 1) + self.fib(n - 2)

    return lambda n: ((counter := Counter()).fib(n), counter.calls)


def late_in_the_run(marked):
    seen = []

    @marked
    def fib(n, is_noted):
        if is_noted:
            seen.append(n)
        return n if n < 2 else fib(n - 1, is_noted) + fib(n - 2, is_noted)

    return lambda n: (fib(n, False), fib(8, True), len(seen))


def on_a_list(marked):
    @marked
    def ways(amount, coins):
        if amount <= 0 or not coins:
            return int(amount == 0)
        return ways(amount - coins[0], coins) + ways(amount, coins[1:])

    return lambda n: ways(7 * n, [1, 2, 5, 10])


RULES = [bits, hanoi, counted, by_chance, by_type, lazily, on_an_object, late_in_the_run, on_a_list]


@pytest.mark.sweep
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("is_large", [False, *thorough(True)])
def test_the_answer_is_that_of_plain_python(rule, is_large):
    n = (
        {counted: 21, on_an_object: 21, late_in_the_run: 21, by_type: 8, lazily: 11}.get(rule, 14)
        if is_large
        else 4
    )
    expected = rule(lambda function: function)(n)
    assert rule(recurrence)(n) == expected
    assert run_toy(lambda: rule(recurrence)(n), time_limit=60).value == expected


@recurrence
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def test_a_pure_rule_is_shared_without_a_word_and_counted_exactly():
    result = run_toy(lambda: fib(90))
    assert fib(90) == result.value == 2880067194370816120
    assert result.summary["calls"] == 2 * fib(91) - 1
    assert result.summary["calls"] - result.summary["repeated"] == 91


def test_a_rule_that_only_reads_a_list_is_shared_and_says_so():
    weights = [1] * 61

    @recurrence
    def ways(n):
        return 1 if n == 0 else weights[n] * (ways(n - 1) + ways(n - 1))

    with pytest.warns(Notice, match="cannot prove"):
        assert ways(60) == 2**60


@pytest.mark.slow
def test_a_rule_with_effects_is_refused_before_it_is_shared(monkeypatch):
    monkeypatch.setattr("dnc_gallery.limits.TRACE_CALLS", 50_000)
    with pytest.raises(RunawayRule, match="has side effects"):
        hanoi(recurrence)(30)


def test_a_grid_that_counts_as_it_goes_is_not_shared():
    last = [0]

    @recurrence
    def numbered(size):
        if size == 1:
            return BLANK
        last[0] += 1
        placed = {(0, 0): last[0]} if size == 2 else None
        return quad(place=placed, **{q: numbered(size // 2) for q in ("tl", "tr", "bl", "br")})

    assert np.asarray(numbered(4))[::2, ::2].tolist() == [[2, 3], [4, 5]]


def quicksort(marked):
    @marked
    def sort(items, lo, hi):
        if lo < hi:
            sort(items, lo, hi - 1)  # sorted items leave the pivot last
            sort(items, hi + 1, hi)

    def solve(size: int):
        items = list(range(size))
        sort(items, 0, size - 1)
        return items

    return solve


@pytest.mark.slow
@pytest.mark.parametrize("marked", [recurrence, lambda function: function])
def test_deep_recursion_works_and_the_limit_is_put_back(marked):
    limit = sys.getrecursionlimit()
    result = run_toy(quicksort(marked), size=5000)
    assert result.value == list(range(5000))
    assert b"down to depth 4,999" in result.render("svg", view="tree")
    with pytest.raises(RunawayRule, match="too large for it, or it needs a base case"):
        run_toy(quicksort(marked), size=20_000)
    assert sys.getrecursionlimit() == limit and sys.gettrace() is None


@pytest.mark.parametrize("marked", [recurrence, lambda function: function])
@pytest.mark.thorough
def test_a_list_that_is_handed_down_is_not_copied_for_each_call(marked, usual_collector):
    @marked
    def reverse(items, lo, hi):
        if hi - lo > 1:
            middle = (lo + hi) // 2
            reverse(items, lo, middle)
            reverse(items, middle, hi)
            items[lo:hi] = items[middle:hi] + items[lo:middle]

    def peak(size):
        tracemalloc.start()
        run_toy(lambda: reverse(list(range(size)), 0, size), time_limit=60).scenes(view="tree")
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # Twice, since a table of the interpreter's own may happen to grow during one run.
    small, large = peak(1000), min(peak(4000), peak(4000))
    # A copy for each of 8,000 calls would take over 200 MB.
    assert large < 40 * 2**20 and large < 5 * small
