"""The chapter's answers, against oracles that use no recursion of the same shape."""

import itertools
import json
import math
import random
from fractions import Fraction

import numpy as np
import pytest

from dnc_gallery import run

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
EXAM = [49, 38, 65, 97, 76, 13, 27, 49]
METHODS = "lomuto", "scans", "gap"


def numbers(seed):
    chance = random.Random(seed)
    spread = chance.choice([2, 10, 1000])
    return [chance.randint(-spread, spread) for _ in range(chance.randint(1, 70))]


NUMBERS = [[7], [3] * 9, [*range(12)], [*range(12, 0, -1)], [-1, -5, -2], [0.5, -2, 1e-3, 10**30]]
NUMBERS += map(numbers, range(12))
LISTS = [[], ["pear", "梨", "Fig", "fig", "pear"], *NUMBERS]


@pytest.mark.sweep
@pytest.mark.parametrize("items", LISTS, ids=len)
def test_sorting_and_counting(items):
    before = list(items)
    assert run("mergesort", items=items).value == sorted(items)
    for method, random_pivot in itertools.product(METHODS, (False, True)):
        result = run("quicksort", items=items, partition=method, random_pivot=random_pivot)
        assert result.value == sorted(items)
    wrong_way = sum(a > b for a, b in itertools.combinations(items, 2))
    assert run("inversions", items=items).value == wrong_way
    assert items == before


@pytest.mark.sweep
@pytest.mark.parametrize("items", LISTS, ids=len)
def test_every_rank_and_every_target(items):
    ordered = sorted(items)
    assert [run("select", items=items, rank=k + 1).value for k in range(len(items))] == ordered
    for target in ordered[::3]:
        assert ordered[run("binarysearch", items=ordered, target=target).value] == target
    absent = ["", "g", "齉"] if items and isinstance(items[0], str) else [-5000, 0.25, 10**40]
    assert {run("binarysearch", items=ordered, target=x).value for x in absent} == {None}


@pytest.mark.parametrize("items", NUMBERS, ids=len)
def test_the_best_run(items):
    found, ends = run("maxsubarray", items=items).value, range(len(items) + 1)
    assert found["sum"] == pytest.approx(
        max(sum(items[a:b]) for a, b in itertools.combinations(ends, 2))
    )
    assert found["sum"] == pytest.approx(sum(items[found["start"] : found["end"] + 1]))


def test_decimals_add_up_as_they_were_written():
    assert run("maxsubarray", items="0.1 0.2 -1").value == {"sum": 0.3, "start": 0, "end": 1}
    assert run("fft", left="0.1,0.2", right="0.3,1").value == [0.03, 0.16, 0.2]


@pytest.mark.parametrize(
    ("method", "first"),
    [
        ("lomuto", "49,38,13,27,49,65,97,76"),
        ("scans", "13,38,49,27,49,76,97,65"),
        ("gap", "27,38,13,49,76,97,65,49"),
    ],
)
def test_the_passes_are_the_textbooks(dnc, method, first):
    rows = dnc(f"run quicksort --partition {method} --view passes --format csv").out.split()
    assert (rows[0], rows[-1]) == (first, "13,27,38,49,49,65,76,97")


def test_a_random_pivot_is_repeated_by_the_seed_that_was_told(dnc):
    first = dnc("run quicksort --random-pivot --view passes --format csv")
    seed = first.err.split("--seed ")[1].split()[0]
    assert (
        dnc(f"run quicksort --random-pivot --seed {seed} --view passes --format csv").out
        == first.out
    )
    ways = {
        run("quicksort", random_pivot=True, seed=n).render("csv", view="passes") for n in range(9)
    }
    assert len(ways) > 4


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "options", "counted", "count"),
    [
        ("mergesort", {"items": [*EXAM[:7], 52]}, "comparisons", 16),
        ("mergesort", {"items": range(1024)}, "comparisons", 512 * 10),
        ("quicksort", {"items": range(100)}, "comparisons", 100 * 99 // 2),
        ("quicksort", {"items": range(800), "count": True}, "comparisons", 800 * 799 // 2),
        ("quicksort", {"items": range(800)}, "comparisons", None),
        ("binarysearch", {"items": range(1023), "target": 2000}, "comparisons", 10),
        ("maxsubarray", {"size": 16}, "additions", 16 * 4),
        ("karatsuba", {"size": 32}, "multiplications", 3**5),
        ("fft", {"size": 8}, "butterflies", 3 * 8 * 4),
        ("closestpair", {"size": 3}, "distances", 3),
        ("permutations", {"size": 3}, "swaps", 2 * 3 + 3 * 2 * 2),
        ("strassen", {"size": 4}, "multiplications", 49),
    ],
)
def test_the_summary_counts_what_the_textbook_counts(name, options, counted, count):
    assert run(name, **options).summary[counted] == count


@pytest.mark.sweep
@pytest.mark.parametrize(
    "name", ["mergesort", "select", "karatsuba", "strassen", "fft", "closestpair"]
)
def test_explain_and_the_summary_agree_on_one_count(dnc, name):
    record = json.loads(dnc(f"explain {name} --format json").out)
    assert record["work"] == record["summary"][record["work_unit"]] and record["solution"]


@pytest.mark.parametrize("disks", range(9))
def test_the_moves_are_legal_and_fewest(disks):
    pegs, moves = {1: [*range(disks, 0, -1)], 2: [], 3: []}, run("hanoi", disks=disks).value
    for disk, source, target in moves:
        assert pegs[source].pop() == disk and disk < min(pegs[target], default=99)
        pegs[target].append(disk)
    assert len(pegs[3]) == disks and len(moves) == 2**disks - 1
    assert json.loads(run("hanoi", disks=disks).render("json"))["answer"] == moves


@pytest.mark.parametrize("first", [0, 10**18, 2**63 - 3, 2**64 - 7])
def test_any_moves_of_64_disks(first):
    def move(m):  # by the bits of its number; with an even count, pegs 2 and 3 change places
        peg = [1, 3, 2]
        return [(m & -m).bit_length(), peg[(m & m - 1) % 3], peg[((m | m - 1) + 1) % 3]]

    result = run("hanoi", disks=64, window=(first, 0, 6, 3))
    assert result.value == [move(first + n) for n in range(1, 7)]
    assert json.loads(result.render("json"))["answer"] == result.value


def test_permutations_come_in_the_order_of_the_swaps():
    assert ["".join(row) for row in run("permutations", items="a b c").value] == [
        *("abc", "acb", "bac", "bca", "cba", "cab")
    ]
    for items in ([], [5], [1, 1, 2], [*range(6)]):
        rows = run("permutations", items=items).value
        assert sorted(map(tuple, rows)) == sorted(itertools.permutations(items))


def test_partitions_against_counting_change():
    for largest in (1, 2, 5, 30):
        ways = [1] + [0] * 24
        for part in range(1, largest + 1):
            for total in range(part, 25):
                ways[total] += ways[total - part]
        assert [run("partitions", number=n, largest=largest).value for n in range(25)] == ways
    assert run("partitions", number=300).value == 9253082936723602
    listed = run("partitions", number=9, largest=4, view="list").render("text").decode().split()
    assert len(set(listed)) == 18 and {sum(map(int, way.split("+"))) for way in listed} == {9}


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(20))
def test_products_are_exact(seed):
    chance = random.Random(seed)
    x, y = (chance.randint(-(bound := 10 ** chance.choice([0, 1, 5, 90])), bound) for _ in "xy")
    assert run("karatsuba", left=x, right=y).value == x * y
    bound = 10 ** chance.choice([1, 6, 7, 8, 16, 400])
    a, b = (
        [
            chance.choice([bound, chance.randint(-bound, bound)])
            for _ in range(chance.randint(1, 40))
        ]
        for _ in "ab"
    )
    expected = np.convolve(np.array(a, object), np.array(b, object)).tolist()
    found = run("fft", left=a, right=b).value
    assert found == expected and {*map(type, found)} == {int}


def test_decimals_of_very_different_sizes():
    a, b = [1e-12, 123456.789], [3.5, -1e9]
    exact = np.convolve(*(np.array([Fraction(str(v)) for v in side]) for side in (a, b)))
    assert run("fft", left=a, right=b).value == [float(value) for value in exact]


def scattered(seed):
    chance = random.Random(seed)
    side = chance.choice([6, 100, 10**6])
    return [
        (chance.randint(-side, side), chance.uniform(0, side)) for _ in range(chance.randint(2, 90))
    ]


@pytest.mark.parametrize(
    "points",
    [
        [(0, 0), (3, 4)],
        [(1, 1)] * 9,
        [(5, y * y) for y in range(3, 30)],
        [(x * x, 5) for x in range(3, 30)],
        [(x * x, -x * x) for x in range(30)],
        [*itertools.product(range(0, 60, 10), repeat=2), (24, 25), (26, 25)],
        [(0, 0), (0, 9), (0, 20), (0, 31), (0, 20)],
        *map(scattered, range(25)),
    ],
    ids=len,
)
def test_the_closest_pair(points):
    found = run("closestpair", points=points).value
    least = min(math.dist(p, q) for p, q in itertools.combinations(points, 2))
    assert found["distance"] == least == math.dist(*found["points"])
    assert all(tuple(point) in points for point in found["points"])


@pytest.mark.sweep
@pytest.mark.parametrize(
    "name",
    [
        "mergesort",
        "quicksort",
        "select",
        "binarysearch",
        "fft",
        "hanoi",
        "partitions",
        "karatsuba",
        "closestpair",
        "permutations",
    ],
)
def test_a_saved_result_is_solved_again(name):
    for options in ({}, {"seed": 5}, {"size": 4}):
        saved = json.loads(run(name, **options).render("json"))
        assert saved["answer"] == run(name, **saved["options"]).value
    assert run(name, seed=5).solved.details != run(name).solved.details


@pytest.mark.slow
def test_real_sizes():
    items = random.Random(0).choices(range(10**9), k=60_000)
    for name in ("mergesort", "quicksort"):
        result = run(name, items=items)
        assert result.value == sorted(items) and not result.solved.has_record
        assert len(result.render("svg")) < 200_000 and result.summary["comparisons"] is None
    assert run("quicksort", items=range(5000)).value == [*range(5000)]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("mergesort --items 1,nan,3", "item 2 is 'nan', which is not a finite number"),
        ("mergesort --items 1,-inf", "not a finite number"),
        ("mergesort --items 5,1O,3", "item 2: '1O' is not a number"),
        ("mergesort --items 1/2,1/3", "an integer or a decimal"),
        ("mergesort --items 1,2 --size 4", "give only one"),
        ("mergesort --size 10^7", "1,000,000 or less"),
        ("maxsubarray --items a,b", "needs numbers"),
        ("maxsubarray --items []", "never empty"),
        ("binarysearch --items 1,3,2 --target 2", "not sorted: item 3"),
        ("binarysearch --items 1,3", "--target is needed"),
        ("binarysearch --items 1,3 --target x", "not one number"),
        ("binarysearch --target nan", "not a finite number"),
        ("select --items 1,2 --rank 3", "from 1 to 2"),
        ("select --rank 0", "from 1 to 25"),
        ("select --size 0", "empty list"),
        ("closestpair --points 1,2", "at least two points"),
        ("closestpair --points 1,2;nan,3", "point 2 is 'nan'"),
        ("closestpair --points 1,2;3", "point 2 is '3'"),
        ("permutations --size 10", "9 or less"),
        ("partitions --number 501", "500 or less"),
        ("partitions --number 100 --view list --format csv", "190,569,292 partitions"),
        ("hanoi --disks 129", "128 or fewer"),
        ("hanoi --disks 64 --format csv", "--window"),
        ("karatsuba --left 5", "both"),
        ("fft --left [] --right 1", "at least one coefficient"),
        ("fft --size 10^6", "131,072 or less"),
        ("karatsuba --size 5000 --view tree", "400,000 calls"),
    ],
)
def test_bad_input_is_named(refused, command, message):
    assert message in refused(f"run {command}")


def test_the_worst_case_of_a_long_list_is_refused_and_the_remedy_works(monkeypatch):
    monkeypatch.setattr("dnc_gallery_quicksort.running.LOPSIDED_ITEMS", 100_000)
    with pytest.raises(ValueError, match="--random-pivot"):
        run("quicksort", items=range(20_000))
    assert run("quicksort", items=range(20_000), random_pivot=True).value == [*range(20_000)]


@pytest.mark.slow
def test_the_partitions_recorded_run_agrees_with_the_quick_one_at_the_limit():
    result = run("partitions", number=500)
    assert result.value == result.solved.root.call.returned == 2300165032574323995027
