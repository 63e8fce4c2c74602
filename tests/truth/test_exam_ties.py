"""Every sort of exam question has one right answer, and that is the key's.

A checker reads only the paper and the key. It returns all the answers that the question's words
allow, and those that the key gives. Where a convention is not stated, it tries each usual one.
"""

import re
from itertools import combinations, groupby, product
from math import factorial, log, sqrt

import numpy as np
import pytest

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
from support import BUNDLED, thorough


def binarysearch(paper, key):
    (a,), (x,) = paper.table, paper.find(r"x = (\S+) by")

    def compared(step):
        lo, hi, seen = 0, len(a) - 1, []
        while lo <= hi and x not in seen:
            seen.append(a[mid := (lo + hi) // 2])
            lo, hi = (lo, min(mid - step, hi - 1)) if x < a[mid] else (mid + 1, hi)
        return seen, [mid] if x in seen else []

    given = [numbers(text)[0] for text in re.findall(r"[<=>] (\S+)[,:]", key.words)]
    assert [row[3] for row in key.filled(1)] == given
    assert all(a[mid] == item and mid == (lo + hi) // 2 for lo, hi, mid, item in key.filled(1))
    index = numbers(" ".join(re.findall(r"at index (\d+)", key.words)))
    return [compared(s) for s in paper.choices("leaves the middle item out", 1, [0])], [
        (given, index)
    ]


def sorted_below(a, depth):
    """The list with each part at that depth sorted."""
    if not depth or len(a) < 2:
        return sorted(a)
    half = (len(a) + 1) // 2
    return sorted_below(a[:half], depth - 1) + sorted_below(a[half:], depth - 1)


def mergesort(paper, key):
    def comparisons(left_first):
        count = 0
        for _, left, right in merges(paper.table[0]):
            while left and right:
                count += 1
                is_left = left[0] < right[0] or (left[0] == right[0] and left_first)
                (left if is_left else right).pop(0)
        return count

    rows = [paper.table[0]]
    for depth in range(max(depth for depth, *_ in merges(rows[0])), -1, -1):
        rows.append(sorted_below(rows[0], depth))
    assert key.table == rows
    orders = paper.choices("the left one goes first", True, [False])
    return map(comparisons, orders), key.find(r"in all: (\d+)")


def inversions(paper, key):
    (a,), by_depth = paper.table, {}
    for depth, left, right in merges(a):
        by_depth[depth] = by_depth.get(depth, 0) + sum(x > y for x, y in product(left, right))
    due = [*reversed(by_depth.values()), sum(x > y for x, y in combinations(a, 2))]
    assert key.filled(1) == [list(map(int, re.findall(r"(\d+)\.(?: Round| Inv|$)", key.words)))]
    return [due], key.filled(1)


def quicksort(paper, key):
    partition = partition_in(paper.words)
    (a,), passes = paper.table, []
    pivots = paper.find(r"in turn, are ([^.]*)") if "in turn, are" in paper.words else []
    spans = [(0, len(a))]
    while spans:
        lo, hi = spans.pop()
        if len(part := a[lo:hi]) > 1:
            if pivots:
                at, end = part.index(pivots.pop(0)), -1 if partition is lomuto else 0
                part[at], part[end] = part[end], part[at]
            p = lo + partition(part)
            a[lo:hi] = part
            passes.append(list(a))
            spans += [(p + 1, hi), (lo, p)]
    return [passes], [key.table[1:]]


def select(paper, key):
    (a,), (k,) = paper.table, paper.find(r"rank (\d+)")
    medians = [lower_median(a[start : start + 5]) for start in range(0, len(a), 5)]
    m, answer = lower_median(medians), sorted(a)[k - 1]

    def kept(equals):
        """`equals` is how many of the items that equal m go with a side."""
        side = [x for x in a if (x < m if answer < m else x > m)] + [m] * equals
        return sorted(side) if answer != m else []

    equals = paper.choices("equal to m is on neither side", 0, [a.count(m) - 1])
    part = sorted(key.find(r"any order: ([^.]*)")) if "any order" in key.words else []
    assert not part or part[key.find(r"rank (?:is still|in it is) (\d+)")[0] - 1] == answer
    given = [*key.filled(1), *key.find(r"m = (\S+)\."), part, *key.find(r"rank \d+ is (\S+)\.")]
    return [[medians, m, kept(n), answer] for n in equals], [given]


def maxsubarray(paper, key):
    """Only sums are asked for. Several runs may have the largest, and the key names one."""
    (a,) = paper.table
    sums = {(i, j): sum(a[i : j + 1]) for j in range(len(a)) for i in range(j + 1)}
    mid = (len(a) - 1) // 2
    sorts = (lambda i, j: j <= mid), (lambda i, j: i > mid), (lambda i, j: i <= mid < j)
    due = [max(total for ends, total in sums.items() if is_of(*ends)) for is_of in sorts]
    named = [numbers(" ".join(one)) for one in re.findall(r"is (\S+), in (\S+)", key.words)]
    assert len(named) == 3 and all(sums[ends[0], ends[-1]] == total for total, *ends in named)
    (given,) = key.filled(1)
    return [[*due, max(due)]], [given]


def closestpair(paper, key):
    def square(pair):
        return sum((a - b) ** 2 for a, b in zip(*pair, strict=True))

    def least(points):
        return min(map(square, combinations(points, 2)))

    points = sorted(points_in(paper.figure))
    half = (len(points) + 1) // 2
    left, right = least(points[:half]), least(points[half:])
    cut = (points[half - 1][0] + points[half][0]) / 2
    assert re.findall(r"half is (\S+),", key.words) == [f"{sqrt(d):.3g}" for d in (left, right)]
    assert f"δ = {sqrt(min(left, right)):.3g}, and the cut is at x = {cut:g}." in key.words
    strip = points_in(re.search("(?i)the strip[^.]*", key.words)[0])
    assert strip == [p for p in points if (p[0] - cut) ** 2 < min(left, right)]
    ties, steps = key.words.split("The least distance in the left")
    named = points_in(steps.split("closest pair is")[1] + ties)
    due = [pair for pair in combinations(points, 2) if square(pair) == least(points)]
    return due, list(zip(named[::2], named[1::2], strict=True))


def permutations(paper, key):
    columns = zip(*key.tables[0].rows, strict=True)
    given = [numbers(cell) for column in columns for cell in column]
    assert numbers(re.sub(r"Outputs \d+ to \d+", "", key.words)) == np.ravel(given).tolist()
    return [list(swapped_orders(paper.table[0]))], [given]


def partitions(paper, key):
    for equation in re.findall(r"q\(\d+, \d+\) = q[^=]*= \d+", key.words):
        n, m, *_, value = numbers(equation)
        assert partitions_of(n, m) == value
    n, m = paper.find(r"Find q\((\d+), (\d+)\)")
    return [partitions_of(n, m)], key.find(rf"q\({n}, {m}\) = (\d+)")


def hanoi(paper, key):
    first, last = paper.find(r"moves (\d+) to (\d+)") if "only" in paper.words else (1, None)
    given = [numbers(move) for move in re.findall(r"disk \d+, \d → \d", key.words)]
    assert np.transpose(key.table).tolist() == given
    return [moves[first - 1 : last] for moves in fewest_moves(paper)], [given]


def karatsuba(paper, key):
    x, y = paper.find(r"(\S+) × (\S+)$")

    def worked(length, size):
        unit = 10 ** (length(len(str(abs(x))), len(str(abs(y)))) // 2)
        (a, b), (c, d) = divmod(size(x), unit), divmod(size(y), unit)
        return [a, b, c, d, a * c, (a - b) * (d - c), b * d, a * d + b * c, x * y]

    lengths = paper.choices("the longer", max, [min])
    sizes = paper.choices("without their signs", abs, [int])
    given = key.find(r"a = (\S+), b = (\S+), c = (\S+), d = (\S+)")
    given += numbers(" ".join(re.findall(r"× \S+ = (\S+) (?=m|The middle)", key.words)))
    given += key.find(r"m₃ = ([\d]+)\.") + key.find(r"^\S+ × \S+ = (\S+)")
    return [worked(*way) for way in product(lengths, sizes)], [given]


def strassen(paper, key):
    a, b = np.array(paper.filled(0)), np.array(paper.filled(1))
    assert key.filled(-1) == (a @ b).tolist()

    def products(side, before):
        padding = (side - len(a), 0) if before else (0, side - len(a))
        return strassen_products(paper, np.pad(a, padding), np.pad(b, padding))

    ways = product([len(a) + len(a) % 2, 2 ** (len(a) - 1).bit_length()], [False, True])
    if "zeros below and to the right" in paper.words:
        ways = [(paper.find(r"A is (\d+) ×")[0], False)]
    given = [numbers(text) for text in re.findall(r"= (−?\d+)(?= [MC])", key.words)]
    given = given or [np.ravel(key.filled(at)).tolist() for at in range(7)]
    return [products(*way) for way in ways], [given[:7]]


def fft(paper, key):
    (length,) = paper.find(r"transform of length (\d+)")
    assert "anticlockwise" in paper.words
    a, b = (polynomial_in(paper.words, name) for name in ("A(x)", "B(x)"))
    both = np.convolve(a, b).tolist()
    assert polynomial_in(key.words, "the product") == both
    assert key.find(r"ω⁻¹ is ([^.]*)")[: len(both)] == [length * value for value in both]
    values = [values_at_roots(poly, length) for poly in (a, b, both)]
    return [(values, both)], [(list(map(complex_numbers, key.tables[0].rows)), *key.filled(1))]


def chessboard(paper, key):
    assert [*paper.tables[0].crossed] == [tuple(paper.find(r"hole at (\([^)]*\))"))]
    given = [[int(cell or 0) for cell in row] for row in key.tables[0].rows]
    for top, left, first, last in map(numbers, re.findall(r"at (\(.{4}\) with[^.]*)", key.words)):
        own = set(np.array(given)[top : top + 4, left : left + 4].flat) - {0, 1}
        assert own == set(range(first, last + 1))
    return [covering(paper).tolist()], [given]


def roundrobin(paper, key):
    seated, given = ["rest", *(row[0] for row in paper.tables[0].rows)], key.tables[0].rows
    marked = 0
    for *ends, cells in re.findall(r"Rows (\d+) to (\d+), days (\d+) to (\d+): ([^R]*)", key.words):
        top, bottom, first, last = map(int, ends)
        block = [cell for row in given[top - 1 : bottom] for cell in row[first : last + 1]]
        assert cells.replace(";", "").split() == block
        marked += len(block)
    assert marked == len(given) * (len(given[0]) - 1)
    return [[[seated[seat] for seat in row] for row in schedule(len(given))]], [given]


def quadtree(paper, key):
    assert sum(map(int, re.findall(r"has (\d+) region", key.words))) == regions_in(paper)
    assert len(np.unique(key.tables[0].tiles)) == regions_in(paper)
    return [regions_in(paper)], key.find(r"in (\d+) region")


def pattern(name):
    """A checker for a table that is made by doubling, of which a part may be asked for."""

    def check(paper, key):
        is_part = "Fill in only" in paper.words
        (side,) = paper.find(r"has (\d+) rows") if is_part else [len(key.table)]
        table = pattern_table(name, side)
        if is_part:
            top, bottom, left, right = paper.find(r"rows (\d+) to (\d+), columns (\d+) to (\d+)")
            table = table[top : bottom + 1, left : right + 1]
        return [table.tolist()], [key.table]

    return check


def recursion(paper, key):
    (n,) = paper.find(r"Trace factorial\((\d+)\)")
    due = [n + 1, *map(factorial, range(n + 1))]
    return [due], [key.find(r"at most (\d+) frames.*first, with (\d+).*are ([^.]*).*with (\d+)")]


def method(paper, key):
    (a,) = paper.table
    assert "ends at ⌊(lo + hi)/2⌋" in paper.words
    mid = (len(a) - 1) // 2
    due = [max(a[: mid + 1]), max(a[mid + 1 :]), max(a), len(a) - 1]
    return [due], [key.find(r" (\d+)\. The calls.* (\d+)\. The largest item is (\d+)\. (\d+) comp")]


def master(paper, key):
    shown = paper.figure.replace(" | ", "").replace(" ", "")
    a, b, work = re.search(r"=(\d)T\(n/(\d)\)\+(1|n[²³]?),", shown).groups()
    a, b, d, (n,) = (
        int(a),
        int(b),
        ["1", "n", "n²", "n³"].index(work),
        paper.find(r"Find T\((\d+)\)"),
    )
    total = sum(a**depth * (n // b**depth) ** d for depth in range(round(log(n, b)) + 1))
    assert sum(map(int, re.findall(r"× \d+ = (\d+)", key.words))) == total
    case = 2 if abs(log(a, b) - d) < 1e-9 else 1 if log(a, b) > d else 3
    return [[total, case]], [key.find(r"= ([\d]+); by case (\d)")]


CHECKERS = {name: pattern(name) for name in PATTERNS}
for checker in (
    *(recursion, method, master),
    *(binarysearch, mergesort, inversions, quicksort, select, maxsubarray, closestpair),
    *(permutations, partitions, hanoi, karatsuba, strassen, fft, chessboard, roundrobin, quadtree),
):
    CHECKERS[checker.__name__] = checker

# Options that a teacher may fix, and that leave more open than the usual question does.
FIXED = [
    ("closestpair", {"size": 8}),
    ("binarysearch", {"items": "1,3,3,3,5,8,9,11,12", "target": 3}),
    ("mergesort", {"items": "1,2,2,3,4,1,4"}),
    ("inversions", {"items": "2,2,1,3,1,2"}),
    ("select", {"items": "5,1,5,9,5,2,5,8,5,7,3,5,5,9,4", "rank": 2}),
    ("quicksort", {"random_pivot": True}),
    *(("quicksort", {"partition": scheme}) for scheme in ("scans", "gap")),
    *(
        ("quicksort", {"partition": s, "items": "4,7,4,1,7,4,2,4"})
        for s in ("lomuto", "scans", "gap")
    ),
    ("karatsuba", {"left": 12345, "right": 678}),
    ("karatsuba", {"left": -1234, "right": 5678}),
    *(("strassen", {"size": size}) for size in (3, 5, 8)),
    *(("roundrobin", {"players": players}) for players in (5, 6)),
]


def answers(name, fixed, seed, wanted):
    entry = ":".join([name, *(f"{option}={value}" for option, value in fixed.items())])
    return [CHECKERS[name](*paper_and_key(one)) for one in variants_of(entry, wanted, seed)]


def check(name, fixed, seed, wanted):
    for right, given in answers(name, fixed, seed, wanted):
        assert [answer for answer, _ in groupby(right)] == given and len(given) == 1


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [7, *thorough(100)])
@pytest.mark.parametrize("name", BUNDLED)
def test_a_question_has_one_right_answer_which_is_the_keys(name, seed):
    check(name, {}, seed, 3 if seed == 7 else 6)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:chose --seed")
@pytest.mark.parametrize("seed", [7, *thorough(100)])
@pytest.mark.parametrize(("name", "fixed"), FIXED, ids=str)
def test_so_has_a_question_with_fixed_options(name, fixed, seed):
    check(name, fixed, seed, 2)


@pytest.mark.slow
@pytest.mark.parametrize("fixed", [{}, *thorough({"size": 5})], ids=str)
def test_none_of_many_variants_has_two_closest_pairs(fixed):
    check("closestpair", fixed, 0, 26)


def test_the_key_has_every_closest_pair_of_the_teachers_own_points():
    ((right, given),) = answers("closestpair", {"points": "0,0;3,4;9,1;13,4;17,1;30,9"}, 0, 1)
    assert len(right) == 3 and sorted(given) == right


@pytest.mark.parametrize("seed", [0, 1, 2, *thorough(*range(3, 40))])
def test_a_recurrences_key_has_its_growth(seed):
    case = seed % 3 + 1
    for question in variants_of(f"recurrence:case={case}", 8, seed):
        paper, key = paper_and_key(question)
        calls, ratio, *power = paper.find(r"= (\d+)T\(n/(\d)\) \+ \d?n(\S*)")
        leaves, work = round(log(calls, ratio)), power[0] if power else 1
        assert case == (1 if work < leaves else 2 if work == leaves else 3)
        assert f"case {case}" in key.words and f"a = {calls} ≥ 1 and b = {ratio} > 1" in key.words
        growth = ["", "n", "n^{2}", "n^{3}"][max(leaves, work)]
        growth = f"{growth} log n".strip() if leaves == work else growth
        assert question.scheme[-1].text.endswith(f"T(n) = Θ({growth}).")


@pytest.mark.slow
def test_a_question_gives_every_term_of_a_polynomial():
    (question,) = variants_of("fft:left=1,1,1,1,1,1,1,1,1,1,1,7:right=1,2", 1)
    assert "x⁸ + x⁹ + x¹⁰ + 7x¹¹" in paper_and_key(question)[0].words
