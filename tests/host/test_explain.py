import json

import pytest

from dnc_gallery import cell, join, measured, recurrence
from dnc_gallery.host.explain import Explanation
from toys import run_toy


@pytest.fixture
def explained(dnc):
    return lambda words: json.loads(dnc(f"explain {words} --format json").out)


def test_the_counts_are_exact(explained):
    small, huge = explained("chessboard --size 8"), explained("chessboard --size 2^60")
    assert (small["calls"], small["work"], small["work_unit"]) == (85, 21, "tiles")
    assert [(row["calls"], row["sizes"], row["work"]) for row in small["levels"]] == [
        (1, [[8, 8]], 1),
        (4, [[4, 4]], 4),
        (16, [[2, 2]], 16),
        (64, [[1, 1]], 0),
    ]
    assert (huge["calls"], huge["work"]) == ((4**61 - 1) // 3, (4**60 - 1) // 3)
    assert explained("chessboard --size 10^18")["work"] == 10**36 // 3


@pytest.mark.parametrize(
    ("words", "recurrence", "solution"),
    [
        ("chessboard", "T(n) = 4T(n/2) + Θ(1)", "T(n) = Θ(n²)"),
        ("roundrobin --method doubling", "T(n) = T(n/2) + Θ(n²)", "T(n) = Θ(n²)"),
        ("strassen --size 8", "T(n) = 7T(n/2) + Θ(n²)", "T(n) = Θ(n^2.807)"),
        ("chessboard --size 10x13", "T(10×13) = T(10×7) + T(10×6)", None),
    ],
)
def test_the_recurrence_is_read_from_the_graph(explained, words, recurrence, solution):
    found = explained(words)
    assert (found["recurrence"], found["solution"]) == (recurrence, solution)


def test_the_two_round_robin_methods_are_compared(explained, dnc):
    assert [other["calls"] for other in explained("roundrobin")["compared"]] == [85, 4]
    text = dnc("explain roundrobin --lang zh").out
    assert all(part in text for part in ("def quadrants", "--method doubling", "子问题数"))


def test_a_size_that_is_not_stated_is_not_guessed():
    def halving(**measures):
        def best(items, low, high):
            if high - low == 1:
                return items[low]
            return max(rule(items, low, (low + high) // 2), rule(items, (low + high) // 2, high))

        rule = recurrence(measured(**measures)(best) if measures else best)
        with run_toy(lambda: rule(tuple(range(16)), 0, 16)).showing({}) as showing:
            return Explanation(showing).record()

    def length(items, low, high):
        return high - low

    assert (halving()["calls"], halving()["solution"]) == (31, None)
    assert halving(size=length)["solution"] == "T(n) = Θ(n)"
    assert halving(size=length, work=length)["solution"] == "T(n) = Θ(n log n)"


def test_uneven_parts_get_no_master_theorem():
    @recurrence
    def row(size):
        if size == 1:
            return cell(1)
        first = 4 if size == 6 else size // 2
        return join({(0, 0): row(first), (0, first): row(size - first)})

    with run_toy(lambda: row(6)).showing({}) as showing:
        assert Explanation(showing).record()["solution"] is None
