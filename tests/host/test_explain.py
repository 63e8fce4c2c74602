import json

import pytest

from dnc_gallery import Algorithm, Host, Text, cell, join, measured, recurrence, run, trace
from dnc_gallery.documents.explain import Explanation
from dnc_gallery.testing import check_plugin
from toys import TOYS, plugin, run_toy


@pytest.fixture
def explained(dnc):
    return lambda words: json.loads(dnc(f"explain {words} --format json").out)


@pytest.mark.slow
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


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("words", "recurrence", "solution"),
    [
        ("chessboard", "T(n) = 4T(n/2) + Θ(1)", "T(n) = Θ(n²)"),
        ("roundrobin --method doubling", "T(n) = T(n/2) + Θ(n²)", "T(n) = Θ(n²)"),
        ("strassen --size 8", "T(n) = 7T(n/2) + Θ(n²)", "T(n) = Θ(n^(log₂ 7)) ≈ Θ(n^2.807)"),
        ("quadtree", "T(n) = 4T(n/2) + Θ(n²)", "T(n) = Θ(n² log n)"),
        ("chessboard --size 10x13", "T(10×13) = T(10×7) + T(10×6)", None),
    ],
)
def test_the_bundled_recurrences(explained, words, recurrence, solution):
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


def record_of(result):
    with result.showing({}) as showing:
        return Explanation(showing).record()


@pytest.mark.slow
def test_the_chessboard_shows_both_forms_and_the_lesson_has_the_same_working(dnc, explained):
    assert "T(k) = 4T(k − 1) + O(1)" in dnc("explain chessboard").out
    for name in ("chessboard", "strassen"):
        (slide,) = [s for s in run(name).scenes(view="lesson") if s.parts.topic == "solving"]
        assert all(step in slide.caption for step in explained(name)["cases"]["n"]["steps"][1:-1])
        assert not [m.text for m in slide.marks if isinstance(m, Text) and "^" in m.text]


def test_a_recurrence_is_derived_only_from_counts_that_agree_at_several_sizes():
    small = record_of(run_toy(TOYS["nine copies"], size=3))
    assert small["solution"] is None and "do not settle" in small["note"]
    found = record_of(run_toy(TOYS["grid"], size=2))
    assert found["recurrence"] == "T(n) = 2T(n/2) + Θ(n²)" and "2, 4, 8" in found["note"]
    assert record_of(run_toy(TOYS["list"]))["solution"] is None


@measured(size=lambda items: len(items), work=lambda items: len(items))
def quicksort(items):
    if len(items) < 2:
        return items
    less, more = ([x for x in items[1:] if (x < items[0]) == side] for side in (True, False))
    return [*quicksort(less), items[0], *quicksort(more)]


def sorts(items: list[int] = [1, 2, 3, 4, 5, 6, 7, 8]):  # noqa: B006
    return quicksort(items)


def test_one_unlucky_input_gives_no_growth():
    assert record_of(run_toy(sorts))["solution"] is None


def test_a_traced_program_gets_what_was_seen_and_no_growth():
    def total(items):
        half = len(items) // 2
        return total(items[:half]) + total(items[half:]) if half else items[0]

    text = trace(total, [1] * 8).render("text", view="lesson").decode()
    assert "each call made 2 calls of half the size" in text and "Θ" not in text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("solve", "stated", "fault"),
    [
        (TOYS["grid"], "T(n) = 2T(n/2) + n^2", None),
        (TOYS["grid"], "T(n) = 3T(n/2) + n^2", "makes calls of the sizes"),
        (TOYS["grid"], "T(n) = 2T(n-1) + n^2", "makes calls of the sizes"),
        (TOYS["grid"], "T(n) = 2T(n/2) + n", "own work is"),
        (TOYS["grid"], "T(n) = 2T(n/2) + n^3", "own work is"),
        (TOYS["grid"], {"n": "T(n) = 2T(n/2) + n^2", "k": "T(k) = 2T(k-1)"}, "not the same"),
        (sorts, {"best": "T(n) = 2T(n/2) + n", "worst": "T(n) = T(n-1) + n"}, None),
        (sorts, {"worst": "T(n) = T(n/2) + n"}, "the whole cost is"),
        (sorts, {"best": "T(n) = 8T(n/2) + n"}, "the whole cost is"),
    ],
)
def test_a_stated_recurrence_is_held_against_the_counts(solve, stated, fault):
    toy = plugin(Algorithm("toy", solve, recurrence=stated))
    if fault is None:
        check_plugin(toy)
        assert record_of(Host(plugins=[toy]).run("toy"))["solution"]
    else:
        with pytest.raises(AssertionError, match=fault):
            check_plugin(toy)


def test_a_case_that_is_its_own_solution_is_said_once(dnc):
    lines = [line.strip() for line in dnc("explain quadtree").out.splitlines()]
    assert lines.count("T(n) = Θ(n²)") == 1


def halving_with(work):
    @measured(size=lambda items: len(items), work=lambda items: work(len(items)))
    def halves(items):
        half = len(items) // 2
        return halves(items[:half]) + halves(items[half:]) if half else items

    def solve(items: list[int] = [4, 3, 6, 9, 7, 1, 2, 5]):  # noqa: B006
        return halves(items)

    return solve


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("work", "stated", "fits"),
    [
        (lambda n: n, "n log n", False),
        (lambda n: n, "Θ(√n)", False),
        (lambda n: n, "O(n log n)", True),
        (lambda n: n + 1000, "Θ(n)", True),
        (lambda n: n * n.bit_length(), "Θ(n)", False),
        (lambda n: n * n.bit_length(), "Θ(n log n)", True),
        (lambda n: n.bit_length(), "Θ(1)", False),
        (lambda n: 2 * n - n.bit_length(), "Θ(n)", True),
    ],
)
def test_explain_notices_a_factor_of_log_n(work, stated, fits):
    algorithm = Algorithm("toy", halving_with(work), recurrence=f"T(n) = 2T(n/2) + {stated}")
    assert bool(record_of(Host(plugins=[plugin(algorithm)]).run("toy"))["solution"]) == fits


def test_stated_work_that_was_not_counted_is_marked():
    def count(size: int = 8):
        return count(size // 2) + count(size // 2) if size > 1 else 1

    algorithm = Algorithm("toy", count, recurrence="T(n) = 2T(n/2) + n")
    assert "Only the calls" in record_of(Host(plugins=[plugin(algorithm)]).run("toy"))["note"]


@pytest.mark.parametrize(
    ("problem", "told"),
    [
        ("hanoi --disks 1", "1 call; the number of moves is 1."),
        ("hanoi --disks 2", "3 calls and 3 moves."),
        ("partitions --number 2", "the number of additions is 1."),
        ("chessboard --size 2 --lang zh", "使用 1 块骨牌。"),
    ],
)
def test_a_count_of_one_stands_before_no_plural(dnc, problem, told):
    assert told in dnc(f"explain {problem}").out


def in_three(items, lo, hi):
    if lo < hi and items[(lo + hi) // 2]:
        in_three(items, lo, (lo + hi) // 2 - 1)
        in_three(items, (lo + hi) // 2 + 1, hi)


def test_a_share_that_holds_only_after_rounding_says_so():
    told = str(run_toy(lambda: in_three([1, 2, 3, 4, 5], 0, 4), view="lesson"))
    assert "2 calls of 1/3 the size, rounded up or down." in told


def test_each_heading_begins_with_a_capital(dnc):
    assert {"The rule", "The cost", "The working"} <= {*dnc("explain hanoi").out.splitlines()}
