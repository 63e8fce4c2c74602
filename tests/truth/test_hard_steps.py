"""The slides of the hard steps. What each draws and says is read off it, and worked out afresh."""

import cmath
import math
import re
from collections import Counter
from fractions import Fraction
from itertools import chain, combinations, permutations, product

import pytest

from dnc_gallery import run
from dnc_gallery.testing import layout_faults
from replay_slides import (
    bounds,
    boxes,
    chance_of,
    holds,
    lined_up,
    polygons,
    seeds,
    text_marks,
    texts,
)
from support import thorough

HARD = {
    "closestpair": ["box"],
    "select": ["blocks"],
    "karatsuba": ["four-products"],
    "strassen": ["eight-products", "identity"],
    "fft": ["roots"],
    "quicksort": ["average"],
}
DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉−", "01234567890123456789-")


def slide_of(name, part, topic, **options):
    """The one slide on a topic. Nothing on it overlaps, or is too small."""
    slides = run(name, **options).scenes(view="lesson", parts=part)
    (slide,) = (slide for slide in slides if slide.parts.topic == topic)
    assert [*layout_faults(slide)] == []
    return slide


def discs(slide):
    return [mark for mark in polygons(slide) if len(mark.points) == 32]


@pytest.mark.sweep
@pytest.mark.parametrize("lang", ["zh", *thorough("en")])
@pytest.mark.parametrize("name", HARD)
def test_a_brief_lesson_keeps_each_hard_step_on_one_slide(name, lang):
    slides = run(name, lang=lang).scenes(view="lesson", brief=True)
    kept = [slide for slide in slides if slide.parts.topic in HARD[name]]
    assert [slide.parts.topic for slide in kept] == HARD[name]
    for slide in kept:
        assert [*layout_faults(slide)] == [] and min(t.size for t in text_marks(slide)[:-1]) >= 28


# Closest pair


def least(points):
    return min(math.dist(p, q) for p, q in combinations(points, 2))


def check_box(points):
    slide = slide_of("closestpair", "idea", "box", points=points)
    squares = [one for one in boxes(slide) if one.fill in ("block-a", "block-b")]
    rows, side = lined_up(squares, 1), squares[0].box.width
    assert [[one.fill[-1] for one in row] for row in rows] == [list("aabb")] * 2
    assert all(one.box[2:] == pytest.approx((side, side)) for one in squares)
    dots = [(bounds(d).centre, d.fill) for d in discs(slide) if d.fill != "background"]
    for one in squares:
        own = [at for at, fill in dots if fill[-1] == one.fill[-1]]
        assert sum(holds(one.box.inset(-0.01), *at) for at in own) <= 1

    ordered, mid = sorted(points), (len(points) + 1) // 2
    delta = min(least(ordered[:mid]), least(ordered[mid:]))
    cut = (ordered[mid - 1][0] + ordered[mid][0]) / 2
    strip = [p for p in ordered if abs(p[0] - cut) < delta]
    if not strip or len(points) > 64:
        assert len(dots) == 1 and not any(text.startswith("δ = ") for text in texts(slide))
        return
    assert f"δ = {delta:.3g}" in texts(slide)
    corner, scale = rows[1][2].box, delta / (2 * side)
    in_box = sorted(
        (round(cut + (x - corner.x) * scale, 6), round((corner.bottom - y) * scale, 6))
        for (x, y), _ in dots
        if corner.bottom - 2 * side + 0.01 < y < corner.bottom + 0.01
    )
    above = [sorted((x, y - p[1]) for x, y in strip if 0 <= y - p[1] < delta) for p in strip]
    assert in_box in above and len(in_box) == max(map(len, above)) <= 8


@seeds(3)
def test_the_box_holds_the_points_of_the_example(seed):
    chance = chance_of("box", seed)
    check_box(chance.sample([*product(range(12), range(20))], chance.randint(4, 21)))


@pytest.mark.parametrize(
    "points",
    [
        [(1, 1)] * 5,
        [(0, 0), (0, 1), (50, 0), (50, 1)],
        [(0, 0), (0, 3), (0, 5), (0, 9), (0, 14)],
        *thorough([*product(range(9), range(9))]),
    ],
    ids=["equal", "empty strip", "on the cut", "many"],
)
def test_the_box_of_an_odd_example(points):
    check_box(points)


def test_the_notes_give_both_boxes():
    notes = slide_of("closestpair", "idea", "box").notes
    assert "8 points and so 7 neighbours" in notes and "at most 6 points" in notes
    cells, *numbers = re.search(r"(\d) cells of δ/(\d) × (\d)δ/(\d).*? (\d)δ/(\d)", notes).groups()
    across, up = Fraction(1, int(numbers[0])), Fraction(*map(int, numbers[1:3]))
    assert int(cells) * across * up == 2
    assert across**2 + up**2 == Fraction(*map(int, numbers[3:])) ** 2 < 1


def test_three_points_have_no_strip_and_so_no_box():
    slides = run("closestpair", size=3).scenes(view="lesson", parts="problem,idea")
    assert [slide.parts.topic for slide in slides] == ["problem"]


# Selection


@pytest.mark.slow
@pytest.mark.parametrize("size", [3, 16, 28, *thorough(17, 19, 22, 35, 36, 200)])
def test_the_two_blocks(size):
    items = chance_of("blocks", size).choices(range(-9, size), k=size)
    slide = slide_of("select", "cost", "blocks", items=items)
    written = {(round(t.x), round(t.y)): t.text for t in text_marks(slide)}
    places = [bounds(disc).centre for disc in discs(slide)]
    low, high = (one.box for one in boxes(slide))
    inside = [[at for at in places if holds(block, *at)] for block in (low, high)]
    assert {f"{len(inside[0])} items ≤ m", f"{len(inside[1])} items ≥ m"} <= set(texts(slide))
    most = len(places) - min(map(len, inside))
    assert f"at most {most} of {len(places)} do" in slide.caption
    (pivot,) = set(inside[0]) & set(inside[1])
    if not 16 <= size <= 35:
        assert len(places) == 35
        return

    def value(x, y):
        text = next(t for at, t in written.items() if math.dist(at, (x, y)) < 2)
        return int(re.sub("[₀-₉]", "", text).replace("−", "-"))

    groups = [sorted(items[start : start + 5]) for start in range(0, size, 5)]
    m = sorted(group[(len(group) - 1) // 2] for group in groups)[(len(groups) - 1) // 2]
    assert sorted(value(*at) for at in places) == sorted(items) and value(*pivot) == m
    assert max(value(*at) for at in inside[0]) == m == min(value(*at) for at in inside[1])
    assert max(sum(x < m for x in items), sum(x > m for x in items)) <= most
    arrows = [mark.points for mark in polygons(slide) if len(mark.points) == 2]
    assert len(arrows) == size - 1
    for ends in arrows:
        smaller, larger = (min(places, key=lambda at: math.dist(at, end)) for end in ends)
        assert smaller != larger and value(*smaller) <= value(*larger)


@pytest.mark.slow
def test_the_notes_give_both_bounds():
    notes = slide_of("select", "cost", "blocks").notes
    assert "7n/10 + 6" in notes and "T(3n/4)" in notes and "3⌊(n − 5)/10⌋" in notes
    first = int(re.search(r"once n ≥ (\d+)", notes)[1])
    assert max(n for n in range(1, 2000) if 3 * ((n - 5) // 10) < n / 4) == first - 1


# Karatsuba and Strassen


@pytest.mark.parametrize("factors", [(7352, 1468), (-90817, 46), *thorough((10, 0), (10**7, 3))])
def test_four_products_pair_every_digit_with_every_digit(factors):
    x, y = factors
    slide, n = slide_of("karatsuba", "idea", "four-products", left=x, right=y), len(str(abs(x)))
    pairs = [one.text for one in boxes(slide) if "×" in one.text]
    assert Counter(pairs) == Counter(f"{p} × {q}" for p in str(abs(x)) for q in f"{y:0{n}}")
    found = re.findall(r"(?m)^([ab][cd]) = (\d+) × (\d+)$", "\n".join(texts(slide)))
    values = {name: int(p) * int(q) for name, p, q in found}
    (formula,) = (text for text in texts(slide) if text.startswith("= ac"))
    high, middle = (int(p.translate(DIGITS) or 1) for p in re.findall("·10([⁰-⁹¹²³]*)", formula))
    ac, ad, bc, bd = (values[name] for name in ("ac", "ad", "bc", "bd"))
    assert ac * 10**high + (ad + bc) * 10**middle + bd == abs(x * y)


def test_long_factors_have_their_pairs_counted():
    slide = slide_of("karatsuba", "idea", "four-products", size=21)
    counts = [int(one.text.split()[0]) for one in boxes(slide)]
    assert sorted(counts) == [100, 110, 110, 121]


def rows_of_terms(slide):
    """The rows of a sum that is multiplied out, of which the last is the total."""
    rows = lined_up([one for one in boxes(slide) if one.text[:2] in ("+ ", "− ")], 1)
    terms = [{one.text[2:]: 1 if one.text[0] == "+" else -1 for one in row} for row in rows]
    for one in (one for row in rows for one in row):
        total = sum(row.get(one.text[2:], 0) for row in terms[:-1])
        assert total == terms[-1].get(one.text[2:], 0) and (one.fill == "panel") == (total == 0)
    assert all(len({one.text[2:] for one in c}) == 1 for c in lined_up(chain(*rows), 0))
    return terms


def test_the_three_products_add_up_to_the_middle_term():
    *rows, total = rows_of_terms(slide_of("karatsuba", "idea", "split"))
    a, b, c, d = letters = 2, 30, 500, 7001
    values = dict(zip("abcd", letters, strict=True))
    sums = [sum(sign * values[p] * values[q] for (p, q), sign in row.items()) for row in rows]
    assert sums == [a * c, (a - b) * (d - c), b * d] and total == {"ad": 1, "bc": 1}


def test_each_of_the_eight_products_is_coloured_in_its_row_and_column():
    cells = [one for one in boxes(slide_of("strassen", "idea", "eight-products")) if one.text]
    panels = [cells[start : start + 12] for start in range(0, len(cells), 12)]
    for panel, (i, j) in zip(panels, product("12", "12"), strict=True):
        lit = {c.text.translate(DIGITS): c.fill for c in panel if c.fill != "background"}
        first = dict.fromkeys([f"A{i}1", f"B1{j}"], "block-a")
        second = dict.fromkeys([f"A{i}2", f"B2{j}"], "block-b")
        assert lit == {f"C{i}{j}": "depth1", **first, **second}


@pytest.mark.parametrize("size", [2, *thorough(3, 9)])
@pytest.mark.parametrize(("products", "used"), [("wikipedia", "1457"), ("textbook", "5426")])
def test_the_identity_is_multiplied_out_in_the_chosen_numbering(products, size, used):
    slide = slide_of("strassen", "proof", "identity", products=products, size=size)
    *rows, total = rows_of_terms(slide)
    assert total == {"A₁₁B₁₁": 1, "A₁₂B₂₁": 1}
    words, chance = "\n".join(texts(slide)).translate(DIGITS), chance_of(products)
    values = {"".join(name): chance.randrange(10**9) for name in product("AB", "12", "12")}
    given = dict(re.findall(r"(?m)^M(\d) = (.*)", words))
    addends = re.findall(r"(?m)^([+-]) M(\d)$", words)
    assert "".join(number for _, number in addends) == used
    for row, (sign, number) in zip(rows, addends, strict=True):
        code = re.sub(r"(?<=[\d)])(?=[B(])", "*", given[number])
        terms = (f"{s}*{term[:3]}*{term[3:]}".translate(DIGITS) for term, s in row.items())
        assert eval("+".join(terms), values) == eval(f"{sign}({code})", values)


@pytest.mark.parametrize(
    ("name", "options"), [("karatsuba", {"left": 7, "right": 8}), ("strassen", {"size": 1})]
)
def test_a_product_that_is_not_split_has_no_first_attempt(name, options):
    slides = run(name, **options).scenes(view="lesson", parts="idea,proof")
    assert [slide.parts.topic for slide in slides] == ["induction"]


# The FFT


@pytest.mark.parametrize("size", [2, 4, *thorough(1, 40)])
def test_each_root_stands_where_its_name_says(size):
    n = 4 if size == 2 else 8
    slide = slide_of("fft", "idea", "roots", size=size)
    assert f"n = {n}," in slide.caption and f"2π/{n}" in texts(slide)
    circles = [bounds(mark) for mark in polygons(slide) if len(mark.points) > 32]
    names = [mark for mark in text_marks(slide) if re.match("ω[⁰-⁹¹²³]", mark.text)]
    omega, found = cmath.rect(1, cmath.tau / n), []
    for disc, name in zip(discs(slide), names, strict=True):
        x, y = bounds(disc).centre
        assert name is min(names, key=lambda one: math.dist((one.x, one.y), (x, y)))
        circle = min(circles, key=lambda box: math.dist(box.centre, (x, y)))
        point = complex(x - circle.centre[0], circle.centre[1] - y) / (circle.width / 2)
        power, _, other = name.text.partition(" = ")
        k = int(power[1:].translate(DIGITS))
        assert point == pytest.approx(omega**k, abs=1e-6)
        known = {"": point, "1": 1, "i": 1j, "−1": -1, "−i": -1j, "−ω": -omega}
        assert point == pytest.approx(known[other], abs=1e-6)
        found.append((k, disc.fill))
    roots, squares = found[:n], found[n:]
    assert [k for k, _ in roots] == list(range(n))
    assert sorted({(2 * k % n, fill) for k, fill in roots}) == squares


def test_omega_is_drawn_before_it_is_used():
    slides = run("fft").scenes(view="lesson", parts="problem,smallest,idea")
    assert next(s for s in slides if "ω" in "".join(texts(s))).parts.topic == "roots"


# Quicksort


def comparisons(items, partition):
    return run("quicksort", items=list(items), partition=partition).summary["comparisons"]


def test_the_pivots_that_are_drawn_as_good_are():
    bars = [one for one in boxes(slide_of("quicksort", "cost", "average")) if not one.text]
    good = [rank for rank, bar in enumerate(bars) if bar.fill == "block-b"]
    assert [bar.box.height for bar in bars] == sorted({bar.box.height for bar in bars})
    assert 2 * len(good) == len(bars)
    assert all(max(rank, len(bars) - 1 - rank) <= 3 * len(bars) / 4 for rank in good)


def test_the_recurrence_in_the_notes_is_the_average_and_keeps_the_slides_bound():
    notes = slide_of("quicksort", "cost", "average").notes
    assert "C(n) = n − 1 + (2/n)(C(0) + … + C(n − 1))" in notes and "1.39 n log₂ n" in notes
    averages, total = [0.0], 0.0
    for n in range(1, 2**15 + 1):
        averages.append(n - 1 + 2 * total / n)
        total += averages[-1]
        assert averages[n] <= 2 * n * math.log(n, 4 / 3)
    counted = [comparisons(order, "lomuto") for order in permutations(range(4))]
    assert sum(counted) / len(counted) == pytest.approx(averages[4])
    assert round(averages[2**15] / 2**15 - averages[2**14] / 2**14, 2) == 1.39


@pytest.mark.sweep
@pytest.mark.parametrize("partition", ["lomuto", "scans", "gap"])
def test_what_the_notes_say_of_equal_items(partition):
    slide = slide_of("quicksort", "cost", "average", partition=partition, random_pivot=True, seed=1)
    (question,) = (line for line in slide.notes.splitlines() if "are equal" in line)
    growth = comparisons([7] * 128, partition) / comparisons([7] * 64, partition)
    assert ("Θ(n²)" if growth > 3.5 else "Θ(n log n)") in question
    assert "random pivots" in slide.caption
