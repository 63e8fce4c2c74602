"""The variants of a question differ, are equally hard, and have no short cut.

Each test reads the paper and the key, and never asks the plugin what it holds to be fair.
"""

import re
from itertools import combinations, pairwise

import numpy as np
import pytest

from dnc_gallery.documents.exam.model import Drawn
from exam_pages import (
    lower_median,
    merges,
    numbers,
    paper_and_key,
    papers,
    points_in,
    strassen_products,
    variants_of,
)
from support import BUNDLED, thorough

SEEDS = [7, *thorough(100)]
PICTURED = {"closestpair", "method", "master"}  # points and trees


def pages(name, seed):
    return [paper_and_key(one) for one in variants_of(name, 3 if seed == 7 else 6, seed)]


def is_mixed(a):
    return 0.3 < np.mean([x > y for x, y in combinations(a, 2)]) < 0.7


def mergesort(paper, key):
    _, left, right = next(merges(paper.table[0]))
    return is_mixed(paper.table[0]) and left[-1] > right[-3] and right[-1] > left[-3]


def quicksort(paper, key):
    (a,) = paper.table
    idle = sum(before == after for before, after in pairwise(key.table))
    return a[-1] in sorted(a)[2:-2] and is_mixed(a) and idle <= 1


def binarysearch(paper, key):
    return len(key.filled(1)) >= 3 and "left half" in key.words and "right half" in key.words


def select(paper, key):
    (m,), (answer,) = key.find(r"m = (\d+)"), key.find(r"rank \d+ is (\d+)")
    return m not in (answer, lower_median(paper.table[0]), key.filled(1)[0][1])


def maxsubarray(paper, key):
    ((left, right, across, _),) = key.filled(1)
    first, last = key.find(r"three is \d+, in (\S+)")
    best = paper.table[0][first : last + 1]
    return across > max(left, right) and min(best) < 0 and len(best) < 8


def closestpair(paper, key):
    points, (one, other) = sorted(points_in(paper.figure)), points_in(key.words)[-2:]
    strip = points_in(re.search("the strip[^.]*", key.words)[0])
    return one in points[:3] and other in points[3:] and 2 < len(strip) < 6


def karatsuba(paper, key):
    a, b, c, d = key.find(r"a = (\d+), b = (\d+), c = (\d+), d = (\d+)")
    factors = a, b, c, d, abs(a - b), abs(d - c)
    return all(factor > 10 and factor % 10 for factor in factors) and (a - b) * (d - c) < 0


def strassen(paper, key):
    return np.all(strassen_products(paper, np.array(paper.filled(0)), np.array(paper.filled(1))))


def chessboard(paper, key):
    ((row, col),) = paper.tables[0].crossed
    return row != col and row + col != 7


def window(paper, key):
    top, left = paper.find(r"rows (\d+) to \d+, columns (\d+)")
    return max(top, left) >= 8


IS_FAIR = {
    **{one.__name__: one for one in (mergesort, quicksort, binarysearch, select, maxsubarray)},
    **{one.__name__: one for one in (closestpair, karatsuba, strassen, chessboard)},
    **dict.fromkeys(("bayer", "hadamard", "zorder"), window),
    "hilbert": lambda paper, key: window(paper, key) and key.table[0][0] + 15 != key.table[0][3],
    "inversions": mergesort,
    "fft": lambda paper, key: "0" not in [cell for row in key.tables[0].rows for cell in row],
    "hanoi": lambda paper, key: key.table[0][0] < 4 and paper.find(r"moves (\d+) to")[0] % 8 != 1,
    "master": lambda paper, key: key.find(r"Depth 1: (\d+)")[0] > 1,
    "method": lambda paper, key: max(paper.table[0]) in paper.table[0][1:-1],
    "partitions": lambda paper, key: len(re.findall(r"= q", key.words)) >= 4,
    "permutations": lambda paper, key: paper.table[0] != sorted(paper.table[0]),
    "quadtree": lambda paper, key: key.words.count("has 1 region") <= 2,
    "recursion": lambda paper, key: key.find(r"at most (\d+)")[0] > 4,
    "roundrobin": lambda paper, key: sum(np.ravel(paper.table) == np.arange(1, 9)) <= 1,
}


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", BUNDLED)
def test_no_variant_has_a_short_cut(name, seed):
    assert all(IS_FAIR[name](*both) for both in pages(name, seed))


@pytest.mark.parametrize("name", BUNDLED)
def test_variants_differ_and_earn_part_marks(name):
    questions = variants_of(name, 3)
    asked = {repr([paper.words, paper.tables, paper.figure]) for paper, _ in pages(name, 7)}
    assert len(asked) == 3
    assert len({tuple(step.text for step in one.scheme) for one in questions}) == 3
    assert all(4 <= len(one.scheme) <= 10 for one in questions)


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_only_what_no_table_can_show_is_a_picture(name):
    parts = [part for one in variants_of(name, 3) for part in (*one.body, *one.key)]
    assert any(isinstance(part, Drawn) for part in parts) == (name in PICTURED)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ["quicksort", "mergesort", "binarysearch", "select", "hanoi"])
def test_variants_are_marked_alike(name, seed):
    questions = variants_of(name, 3 if seed == 7 else 6, seed)
    assert len({tuple(step.weight for step in one.scheme) for one in questions}) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_variants_take_about_equally_many_comparisons(seed):
    counts = [key.find(r"in all: (\d+)")[0] for _, key in pages("mergesort", seed)]
    assert max(counts) - min(counts) <= 2


def test_an_algorithm_that_is_asked_twice_has_other_data():
    asked = [one.topic for paper in papers("hanoi hanoi", 4) for one in paper]
    assert len(set(asked)) == 8


def cases_of(paper):
    """By the work of the root and of the leaves, for an n of b."""
    found = []
    for question in paper:
        text = re.search(r"= (\d+)T\(n/(\d)\) \+ \d?n(\^\S*)?", paper_and_key(question)[0].words)
        a, b, power = numbers(" ".join(text.groups("1")))
        found.append(1 if a > b**power else 2 if a == b**power else 3)
    return found


@pytest.mark.parametrize("seed", range(6))
def test_recurrences_on_one_paper_differ_in_their_case(seed):
    first, second = map(cases_of, papers("recurrence recurrence:type=choice recurrence", 2, seed))
    assert first == second and sorted(first) == [1, 2, 3]
    (paper,) = papers("recurrence recurrence:case=1 recurrence:case=3", 1, seed)
    assert cases_of(paper) == [2, 1, 3]


@pytest.mark.parametrize("case", [1, 2, 3])
def test_a_case_has_a_recurrence_for_each_variant(case):
    questions = variants_of(f"recurrence:case={case}", 26)
    assert len({paper_and_key(one)[0].words for one in questions}) == 26
    assert set(cases_of(questions)) == {case}


def test_a_case_that_is_named_twice_gives_other_recurrences():
    found = papers("recurrence:case=1 recurrence:case=1:type=choice", 4)
    asked = [paper_and_key(one)[0].words.split("T(n) =")[1] for paper in found for one in paper]
    assert len(set(asked)) == 8


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_master_theorems_variants_fall_under_one_case(seed):
    keys = [paper_and_key(question)[1] for question in variants_of("master", 3, seed)]
    assert len({re.search(r"case (\d)", key.words)[1] for key in keys}) == 1
