"""A question of multiple choice has exactly one right option, and the key names it.

A solver reads only the question, and works out the numbers that the right option must have.
"""

import re
from collections import Counter
from itertools import accumulate, combinations, product
from math import dist, factorial, log2

import numpy as np
import pytest

from dnc_gallery.scene.lettering import text_width
from exam_pages import (
    PATTERNS,
    complex_numbers,
    covering,
    fewest_moves,
    lomuto,
    lower_median,
    merges,
    numbers,
    paper_and_key,
    papers,
    partition_in,
    partitions_of,
    pattern_table,
    points_in,
    polynomial_in,
    regions_in,
    schedule,
    strassen_products,
    swapped_orders,
    values_at_roots,
    variants_of,
)
from support import BUNDLED, bundled, thorough


def letter_of(question):
    return re.search("[A-D](?=[.．])", question.key[0])[0]


def assert_only_right(question, is_right):
    paper, key = paper_and_key(question)
    right = [letter for letter, one in zip("ABCD", paper.options, strict=True) if is_right(one)]
    assert right == [letter_of(question)]
    assert re.findall(r"([A-D]) is wrong\. \w", key.words) == sorted({*"ABCD"} - {*right})


def spans_as_they_end(lo, hi):
    """Those that are split, with the left half taking the odd item."""
    if hi - lo > 1:
        mid = (lo + hi + 1) // 2
        yield from [*spans_as_they_end(lo, mid), *spans_as_they_end(mid, hi), (lo, mid, hi)]


def mergesort(paper):
    (a,), (count,) = paper.table, paper.find(r"first (\d+) merges")
    for lo, _, hi in list(spans_as_they_end(0, len(a)))[:count]:
        a[lo:hi] = sorted(a[lo:hi])
    return a


def method(paper):
    (a,), (number,) = paper.table, paper.find(r"number (\d+)")
    lo, mid, hi = list(spans_as_they_end(0, len(a)))[number - 1]
    return sorted([max(a[lo:mid]), max(a[mid:hi])])


def inversions(paper):
    _, left, right = next(merges(paper.table[0]))
    return [sum(x > y for x, y in product(left, right))]


def quicksort(paper):
    (a,), partition = paper.table, partition_in(paper.words)
    if "from the left is swapped" in paper.words:
        at, end = paper.find(r"item (\d+) from")[0] - 1, -1 if partition is lomuto else 0
        a[at], a[end] = a[end], a[at]
    partition(a)
    return a


def binarysearch(paper):
    (a,), (x,) = paper.table, paper.find(r"x = (\d+)")
    left = numbers(" ".join(paper.tables[0].above))
    for _ in range(2):
        mid = (left[0] + left[-1]) // 2
        left = [at for at in left if (at < mid if x < a[mid] else at > mid)]
    return sorted({left[0], left[-1]})


def select(paper):
    (a,), (k,) = paper.table, paper.find(r"rank (\d+)")
    m = lower_median([lower_median(a[start : start + 5]) for start in range(0, len(a), 5)])
    return [m, sum(x < m if sorted(a)[k - 1] < m else x > m for x in a)]


def maxsubarray(paper):
    (a,), (mid,) = paper.table, paper.find(r"and a\[(\d+)")
    return [max(sum(a[i : j + 1]) for i, j in product(range(mid), range(mid, len(a))))]


def closestpair(paper):
    points = sorted(points_in(paper.figure))
    half = (len(points) + 1) // 2
    delta = min(
        dist(*two) for side in (points[:half], points[half:]) for two in combinations(side, 2)
    )
    return [x for x, _ in points if abs(2 * x - points[half - 1][0] - points[half][0]) < 2 * delta]


def karatsuba(paper):
    x, y, digits = paper.find(r"multiplies (\d+) by (\d+).*last (\d+)")
    (a, b), (c, d) = divmod(x, 10**digits), divmod(y, 10**digits)
    return [a * d + b * c]


def strassen(paper):
    products = strassen_products(paper, np.array(paper.filled(0)), np.array(paper.filled(1)))
    return np.ravel(products).tolist()


def fft(paper):
    return values_at_roots(polynomial_in(paper.words, "A(x)"), *paper.find(r"length (\d+)"))


def hanoi(paper):
    (moves,), (count,) = fewest_moves(paper), paper.find(r"after (\d+) moves")
    pegs = [list(range(max(moves)[0], 0, -1)), [], []]
    for _, source, target in moves[:count]:
        pegs[target - 1].append(pegs[source - 1].pop())
    return pegs


def permutations(paper):
    return list(swapped_orders(paper.table[0]))[paper.find(r"number (\d+)")[0] - 1]


def partitions(paper):
    n, m = paper.find(r"splits q\((\d+), (\d+)\)")
    return [partitions_of(n, m - 1), partitions_of(n, m) - partitions_of(n, m - 1)]


def chessboard(paper):
    row, col = paper.find(r"the cell (\([^)]*\))")
    assert paper.tables[0].rows[row][col] == "?"
    return [covering(paper)[row, col]]


def roundrobin(paper):
    seats, day = paper.find(r"schedules (\d+) seats.*on day (\d+)")
    return [seat for row in schedule(seats) if row[0] < row[day] for seat in (row[0], row[day])]


def recursion(paper):
    n, count = paper.find(r"factorial\((\d+)\) is called. Just after (\d+)")
    return [factorial(count - 1), n + 1 - count]


def master(paper):
    a, b, n, depth = paper.find(r"= (\d)T\(n/(\d)\).* n = (\d+).*at depth (\d)")
    return [a**depth, n // b**depth]


def pattern(name):
    def solve(paper):
        side, row, first, last = paper.find(r"is (\d+) ×.*row (\d+).*column (\d+) to column (\d+)")
        return pattern_table(name, side)[row, first : last + 1].tolist()

    return solve


SOLVERS = {name: pattern(name) for name in PATTERNS}
SOLVERS["quadtree"] = lambda paper: [regions_in(paper, splits=2)]
for solver in (
    *(mergesort, method, inversions, quicksort, binarysearch, select, maxsubarray, closestpair),
    *(karatsuba, strassen, fft, hanoi, permutations, partitions, chessboard, roundrobin),
    *(recursion, master),
):
    SOLVERS[solver.__name__] = solver
READERS = {
    "fft": lambda option: complex_numbers(option.split(", ")),
    "hanoi": lambda option: list(map(numbers, option.split("|"))),
}
WITH_OPTIONS = [
    *("quicksort:partition=gap", "quicksort:partition=scans:random_pivot", "mergesort:size=11"),
    *("quicksort:partition=scans:items=4,7,4,1,7,4,2,9", "roundrobin:players=6", "strassen:size=4"),
    *("chessboard:order=bl,tr,br,tl", "select:size=23:rank=20", "karatsuba:size=3"),
]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [7, *thorough(100)])
@pytest.mark.parametrize("entry", [*BUNDLED, *WITH_OPTIONS[:2], *thorough(*WITH_OPTIONS[2:])])
def test_one_state_is_right(entry, seed):
    name = entry.partition(":")[0]
    for question in variants_of(f"{entry}:type=choice:about=state", 1 if seed == 7 else 6, seed):
        due, read = SOLVERS[name](paper_and_key(question)[0]), READERS.get(name, numbers)
        assert_only_right(question, lambda option: read(option) == due)  # noqa: B023


# Each growth as the textbooks have it, where the cases do not differ or at worst.
GROWTHS = {
    **dict.fromkeys(("chessboard", "roundrobin", "partitions", *PATTERNS), "n^{2}"),
    **dict.fromkeys(("mergesort", "inversions", "maxsubarray", "closestpair"), "n log n"),
    **{"fft": "n log n", "master": "n log n", "select": "n", "method": "n", "recursion": "n"},
    **{"karatsuba": "n^{log_{2} 3}", "strassen": "n^{log_{2} 7}", "hanoi": "2^{n}"},
    **{"permutations": "n!", "binarysearch": "log n", "quicksort": "n^{2}"},
    "quadtree": "n^{2} log n",
}
AT_BEST = {"binarysearch": "1", "quicksort": "n log n", "quadtree": "n^{2}"}


def rate(growth):
    """The logarithm of a growth at n = 2^64, which no two different ones share."""
    if match := re.fullmatch(r"(\d)\^\{n\}|n!", growth):
        return 2**64 * log2(int(match[1] or 2**60))
    power = re.match(r"n(?:\^\{(?:log_\{(\d)\} (\d+)|(\d))\})?", growth)
    logs = re.search(r"log(?:\^\{(\d)\})? n$", growth)
    assert power or logs or growth == "1"
    exponent = int(power[3] or 1) if power else 0
    if power and power[1]:
        exponent = log2(int(power[2])) / log2(int(power[1]))
    return 64 * exponent + 6 * (int(logs[1] or 1) if logs else 0)


def assert_only_growth(question, growth):
    options = paper_and_key(question)[0].options
    assert len({rate(re.fullmatch(r"Θ\((.*)\)", option)[1]) for option in options}) == 4
    assert_only_right(question, lambda option: option == f"Θ({growth})")


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [7, *thorough(*range(100, 106))])
@pytest.mark.parametrize("name", BUNDLED)
def test_one_cost_is_right(name, seed):
    entry = f"{name}:type=choice:about=cost"
    for paper in papers(f"{entry} {entry}", 2, seed):
        stems = [paper_and_key(question)[0].words for question in paper]
        assert sum("best case" in stem for stem in stems) == (name in AT_BEST)
        assert sum("worst case" in stem for stem in stems) or name not in AT_BEST
        for question, stem in zip(paper, stems, strict=True):
            assert_only_growth(question, (AT_BEST if "best case" in stem else GROWTHS)[name])


@pytest.mark.parametrize("name", ["karatsuba", "strassen"])
def test_a_cost_is_not_told_by_its_exponent(name):
    for question in variants_of(f"{name}:type=choice:about=cost", 6):
        assert sum("^{log" in option for option in paper_and_key(question)[0].options) > 1


@pytest.mark.parametrize("case", [1, 2, 3])
def test_one_growth_of_a_recurrence_is_right(case):
    """The growth is the one whose ratio to the recurrence's own values settles."""
    for question in variants_of(f"recurrence:type=choice:case={case}", 12):
        a, b, *power = paper_and_key(question)[0].find(r"= (\d+)T\(n/(\d)\) \+ \d?n(\S*)")
        own = [b ** (k * (power[0] if power else 1)) for k in range(201)]
        values = list(accumulate(own, lambda below, work: a * below + work))  # noqa: B023
        gain = log2(values[200]) - log2(values[100])
        exponent, logs = divmod(round(gain - 1e-9, 6) / log2(b) + 0.2, 100)
        growth = ["", "n", "n^{2}", "n^{3}"][int(exponent)] + (" log n" if logs > 0.4 else "")
        assert_only_growth(question, growth)


@pytest.mark.sweep
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_an_idea_is_not_told_by_its_length(lang):
    places = Counter()
    for name in BUNDLED:
        book = bundled(name).dnc_algorithms()[0].words.entries
        rights = {
            texts[lang].format() for key, texts in book.items() if re.match(r"choice.*right$", key)
        }
        questions = variants_of(f"{name}:type=choice:about=idea", 2, lang=lang)
        assert questions[0].body != questions[1].body
        for question in questions:
            options = paper_and_key(question)[0].options
            right = options["ABCD".index(letter_of(question))]
            assert set(options) & rights == {right} and len(set(options)) == 4
            own, others = text_width(right), [text_width(one) for one in options if one != right]
            assert own <= 1.25 * max(others)
            places["longest" if own > max(others) else "shortest" if own < min(others) else ""] += 1
    assert max(places["longest"], places["shortest"]) <= 0.3 * places.total()


def about_of(question):
    return question.topic.split("\t")[2]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(4))
def test_an_algorithm_that_is_asked_again_is_asked_about_something_else(seed):
    first, second = papers("hanoi:type=choice " * 3, 2, seed)
    assert [*map(about_of, first)] == [*map(about_of, second)]
    assert sorted(map(about_of, first)) == ["cost", "idea", "state"]
    (paper,) = papers(
        "hanoi:type=choice hanoi:type=choice:about=cost " + "hanoi:type=choice", 1, seed
    )
    assert len(set(map(about_of, paper))) == 3
    for one, other in papers("hanoi:type=choice:about=idea " * 2, 2, seed):
        assert one.body[:-1] != other.body[:-1]


def test_the_seed_chooses_what_is_asked_about():
    assert len({about_of(*variants_of("zorder:type=choice", 1, seed)) for seed in range(12)}) == 3


def test_the_right_letters_are_evenly_spread():
    entries = " ".join(f"{name}:type=choice:about=idea" for name in BUNDLED[:8])
    found = [list(map(letter_of, paper)) for paper in papers(entries, 4)]
    assert all(sorted(letters) == [*"AABBCCDD"] for letters in found)
    assert sorted(letters[0] for letters in found) == [*"ABCD"]
    alone = (variants_of("zorder:type=choice:about=idea", 1, seed) for seed in range(80))
    counts = Counter(letter_of(question) for (question,) in alone)
    assert all(10 <= counts[letter] <= 30 for letter in "ABCD")
