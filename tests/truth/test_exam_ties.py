"""Every sort of exam question has one right answer, and that is the key's.

A checker reads only the paper and the key. It returns all the answers that the question's words
allow, and those that the key gives. Where a convention is not stated, it tries each usual one.
"""

import cmath
import re
from itertools import combinations, groupby, product
from math import factorial, log, sqrt
from random import Random

import numpy as np
import pytest

from dnc_gallery import Text, run
from dnc_gallery.documents.exam.variants import algorithm_questions, recurrence_questions
from dnc_gallery.scene.words import Words
from support import BUNDLED, thorough

CORNERS = {"top left": (0, 0), "top right": (0, 1), "bottom left": (1, 0), "bottom right": (1, 1)}


def numbers(text):
    return [int(found) for found in re.findall(r"-?\d+", text.replace("−", "-"))]


class Page:
    """A question or its key. `rows` has the texts in the figure's cells, from the top left."""

    def __init__(self, part):
        self.words = " ".join(part.sentences)
        self.marks = list(part.figure(1400, 600).marks())
        self.texts = [mark for mark in self.marks if isinstance(mark, Text)]
        self.figure = " | ".join(mark.text for mark in self.texts)
        self.cells = [mark for mark in self.texts if not isinstance(mark.colour, str)]
        in_order = sorted(self.cells, key=lambda mark: (round(mark.y), mark.x))
        self.rows = [[m.text for m in row] for _, row in groupby(in_order, lambda m: round(m.y))]

    def find(self, pattern):
        """The integers in the first match among the sentences."""
        return numbers(" ".join(re.search(pattern, self.words).groups()))

    @property
    def table(self):
        """Without the subscripts that tell equal items apart."""
        return [numbers(" ".join(row)) for row in self.rows]

    def choices(self, convention, stated, others):
        return [stated] if convention in self.words else [stated, *others]


def binarysearch(paper, key):
    (a,), (x,) = paper.table, paper.find(r"x = (\S+) by")

    def compared(step):
        lo, hi, seen = 0, len(a) - 1, []
        while lo <= hi and x not in seen:
            seen.append(a[mid := (lo + hi) // 2])
            lo, hi = (lo, min(mid - step, hi - 1)) if x < a[mid] else (mid + 1, hi)
        return seen, [mid] if x in seen else []

    given = [numbers(text)[0] for text in re.findall(r"[<=>] (\S+)[,:]", key.words)]
    index = numbers(" ".join(re.findall(r"at index (\d+)", key.words)))
    return [compared(s) for s in paper.choices("leaves the middle item out", 1, [0])], [
        (given, index)
    ]


def merges(a, depth=0):
    """Each merge's depth and its two sorted halves, from the left."""
    if len(a) > 1:
        left, right = a[: (len(a) + 1) // 2], a[(len(a) + 1) // 2 :]
        yield depth, sorted(left), sorted(right)
        yield from merges(left, depth + 1)
        yield from merges(right, depth + 1)


def mergesort(paper, key):
    def comparisons(left_first):
        count = 0
        for _, left, right in merges(paper.table[0]):
            while left and right:
                count += 1
                is_left = left[0] < right[0] or (left[0] == right[0] and left_first)
                (left if is_left else right).pop(0)
        return count

    assert key.table[-1] == sorted(paper.table[0])
    orders = paper.choices("the left one goes first", True, [False])
    return map(comparisons, orders), key.find(r"; (\d+) comparison")


def inversions(paper, key):
    (a,), by_depth = paper.table, {}
    for depth, left, right in merges(a):
        by_depth[depth] = by_depth.get(depth, 0) + sum(x > y for x, y in product(left, right))
    due = [*reversed(by_depth.values()), sum(x > y for x, y in combinations(a, 2))]
    counts = re.findall(r"(no|\d+) (?:pair|inversion)", key.words)
    return [due], [[int(count.replace("no", "0")) for count in counts]]


def lomuto(a):
    front = 0
    for place in range(len(a)):
        if a[place] <= a[-1]:
            a[front], a[place] = a[place], a[front]
            front += 1
    return front - 1


def scans(a):
    i, j = 0, len(a)
    while True:
        i = next((p for p in range(i + 1, len(a)) if a[p] >= a[0]), len(a))
        j = next(p for p in range(j - 1, -1, -1) if a[p] <= a[0])
        if i >= j:
            a[0], a[j] = a[j], a[0]
            return j
        a[i], a[j] = a[j], a[i]


def gap(a):
    """The pivot stands for the gap, and changes places with each item on its wrong side."""
    at, far = 0, len(a) - 1
    while at != far:
        if a[far] < a[at] if at < far else a[far] > a[at]:
            a[at], a[far], at, far = a[far], a[at], far, at
        far += 1 if far < at else -1
    return at


def quicksort(paper, key):
    schemes = {"is the last item": lomuto, "Two scans": scans, "lifted out": gap}
    (partition,) = (scheme for words, scheme in schemes.items() if words in paper.words)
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

    def median(items):
        return sorted(items)[(len(items) - 1) // 2]

    medians = [median(a[start : start + 5]) for start in range(0, len(a), 5)]
    m, answer = median(medians), sorted(a)[k - 1]

    def kept(equals):
        """`equals` is how many of the items that equal m go with a side."""
        if answer == m:
            return 0
        return sum(x < m if answer < m else x > m for x in a) + equals

    equals = paper.choices("equal to m is on neither side", 0, [a.count(m) - 1])
    left = key.find(r"(\d+) of \d+ items are left") if "are left" in key.words else [0]
    (y,) = (mark.y for mark in key.texts if mark.text == "medians")
    drawn = sorted(numbers(" ".join(cell.text for cell in key.cells if abs(cell.y - y) < 2)))
    given = [drawn, *key.find(r"m = (\S+)\."), *left, *key.find(r"rank \d+ is (\S+);")]
    return [[sorted(medians), m, kept(n), answer] for n in equals], [given]


def maxsubarray(paper, key):
    """Only sums are asked for. Several runs may have the largest, and the key names one."""
    (a,) = paper.table
    sums = {(i, j): sum(a[i : j + 1]) for j in range(len(a)) for i in range(j + 1)}
    mid = (len(a) - 1) // 2
    sorts = (lambda i, j: j <= mid), (lambda i, j: i > mid), (lambda i, j: i <= mid < j)
    due = [max(total for ends, total in sums.items() if is_of(*ends)) for is_of in sorts]
    *given, first, last = key.find(
        r"give (\S+) and (\S+)\..*ways: (\S+)\..*sum is (\S+), in (\S+);"
    )
    assert sums[first, last] == max(due)
    return [[*due, max(due)]], [given]


def points_in(text):
    return [tuple(numbers(point)) for point in re.findall(r"\(−?\d+, −?\d+\)", text)]


def closestpair(paper, key):
    def square(pair):
        return sum((a - b) ** 2 for a, b in zip(*pair, strict=True))

    def least(points):
        return min(map(square, combinations(points, 2)))

    points = sorted(points_in(paper.figure))
    half = (len(points) + 1) // 2
    left, right = least(points[:half]), least(points[half:])
    cut = (points[half - 1][0] + points[half][0]) / 2
    assert f"min({sqrt(left):.3g}, {sqrt(right):.3g})" in key.words
    strip, rest = key.words.split("In the strip:")[1].split(".", 1)
    assert points_in(strip) == [p for p in points if (p[0] - cut) ** 2 < min(left, right)]
    named = points_in(rest)
    due = [pair for pair in combinations(points, 2) if square(pair) == least(points)]
    return due, list(zip(named[::2], named[1::2], strict=True))


def permutations(paper, key):
    def orders(a):
        if not a:
            yield []
        for place in range(len(a)):
            swapped = list(a)
            swapped[0], swapped[place] = a[place], a[0]
            yield from ([swapped[0], *rest] for rest in orders(swapped[1:]))

    (a,) = paper.rows
    blocks = range(0, len(key.rows[0]), len(a))
    return [list(orders(a))], [[row[at : at + len(a)] for at in blocks for row in key.rows]]


def partitions(paper, key):
    n, m = paper.find(r"Find q\((\d+), (\d+)\)")
    ways = [1] + [0] * n
    for part, total in product(range(1, m + 1), range(n + 1)):
        if total >= part:
            ways[total] += ways[total - part]
    return [ways[n]], key.find(rf"q\({n}, {m}\) = (\d+);")


def hanoi(paper, key):
    """Every shortest way, by a search of all the positions."""
    disks, start, end = paper.find(r"Move (\d+) disks from peg (\d) to peg (\d)")
    level, seen = [((start,) * disks, [])], set()
    while not (ways := [moves for pegs, moves in level if set(pegs) == {end}]):
        seen |= {pegs for pegs, _ in level}
        level = [
            (after, [*moves, [disk + 1, pegs[disk], to]])
            for pegs, moves in level
            for disk, to in product(range(disks), (1, 2, 3))
            if not {pegs[disk], to} & set(pegs[:disk])
            and (after := (*pegs[:disk], to, *pegs[disk + 1 :])) not in seen
        ]
    first, last = paper.find(r"moves (\d+) to (\d+)") if "only" in paper.words else (1, None)
    given = [numbers(move) for move in re.findall(r"disk \d+: \d → \d", key.figure)]
    return [moves[first - 1 : last] for moves in ways], [given]


def karatsuba(paper, key):
    x, y = numbers(paper.figure)

    def worked(length, size):
        unit = 10 ** (length(len(str(abs(x))), len(str(abs(y)))) // 2)
        (a, b), (c, d) = divmod(size(x), unit), divmod(size(y), unit)
        return [a * c, (a - b) * (d - c), b * d, x * y]

    lengths = paper.choices("the longer", max, [min])
    sizes = paper.choices("without their signs", abs, [int])
    given = [numbers(text)[-1] for text in re.findall(r"m[₁₂₃] = [^|]*", key.figure)]
    return [worked(*way) for way in product(lengths, sizes)], [given + key.find(r"= (\S+);")]


def strassen(paper, key):
    size = round(sqrt(len(paper.cells) / 2))
    a, b = np.reshape([int(cell.text) for cell in paper.cells], (2, size, size))
    assert [int(cell.text) for cell in key.cells[-a.size :]] == (a @ b).ravel().tolist()

    def products(side, before):
        padding = (side - size, 0) if before else (0, side - size)
        blocks = {}
        for (name, whole), i, j in product((("A", a), ("B", b)), (0, 1), (0, 1)):
            block = np.vsplit(np.hsplit(np.pad(whole, padding), 2)[j], 2)[i]
            blocks[name + "₁₂"[i] + "₁₂"[j]] = block

        def factor(text):
            terms = re.findall(r"(− )?([AB]..)", text)
            return sum(-blocks[name] if minus else blocks[name] for minus, name in terms)

        pairs = re.findall(r"M. = (\(A[^)]*\)|A..)(\(B[^)]*\)|B..)", paper.words)
        return [(factor(left) @ factor(right)).ravel().tolist() for left, right in pairs]

    ways = product([size + size % 2, 2 ** (size - 1).bit_length()], [False, True])
    if "zeros below and to the right" in paper.words:
        ways = [(paper.find(r"A is (\d+) ×")[0], False)]
    given = [numbers(text) for text in re.findall(r"= (\[[^]]*\]|−?\d+)(?= [MC])", key.words)]
    assert len(given) == 7
    return [products(*way) for way in ways], [given]


def fft(paper, key):
    def coefficients(page, name):
        (text,) = (m.text for m in page.texts if m.text.startswith(f"{name} = "))
        found = [0] * length
        for factor, x, power in re.findall(r" (?=[\dx])(\d*)(x?)([²³]?)", text):
            found[{"²": 2, "³": 3}.get(power, len(x))] = int(factor or 1)
        return found

    (length,) = paper.find(r"transform of length (\d+)")
    assert "anticlockwise" in paper.words
    a, b = coefficients(paper, "A(x)"), coefficients(paper, "B(x)")
    both = np.convolve(a, b)[:length].tolist()
    roots = [cmath.exp(2j * cmath.pi * k / length) for k in range(length)]
    values = [np.polyval(poly[::-1], roots).round(6).tolist() for poly in (a, b, both)]
    texts = [mark.text.replace("−", "-").replace("i", "j") for mark in key.texts]
    starts = [texts.index(name) + 1 for name in ("A(x)", "B(x)", "A(x)·B(x)")]
    given = [list(map(complex, texts[at : at + length])) for at in starts]
    return [(values, both)], [(given, coefficients(key, "A(x)·B(x)"))]


def corners_in(text):
    return [CORNERS[name] for name in re.findall("|".join(CORNERS), text)]


def chessboard(paper, key):
    """The key writes each tile's number in the cell at the bend of its L."""
    side, *hole = paper.find(r"The (\d+) × \d+ board has a hole at (\([^)]*\))")
    order, bends = corners_in(paper.words.split("this order:")[1]), []

    def cover(top, left, side, hole):
        if half := side // 2:
            own = int(hole[0] >= top + half), int(hole[1] >= left + half)
            bends.append((top + half - own[0], left + half - own[1]))
            for down, right in order:
                inner = top + half - 1 + down, left + half - 1 + right
                cover(
                    top + down * half,
                    left + right * half,
                    half,
                    hole if (down, right) == own else inner,
                )

    cover(0, 0, side, hole)
    labels = [mark for mark in key.texts if mark.colour == "muted"]
    cols = {round(mark.x): int(mark.text) for mark in labels[:side]}
    rows = {round(mark.y): int(mark.text) for mark in labels[side:]}
    tiles = sorted(key.cells, key=lambda mark: int(mark.text))
    return [bends], [[(rows[round(mark.y)], cols[round(mark.x)]) for mark in tiles]]


def schedule(n):
    """A row for each seat, which begins with that seat. 0 is a rest."""
    if n == 1:
        return [[1]]
    if n % 2:
        return [[seat if seat <= n else 0 for seat in row] for row in schedule(n + 1)[:n]]
    h = n // 2
    top = schedule(h)
    bottom = [[seat and seat + h for seat in row] for row in top]
    if h % 2 == 0 or h == 1:
        return np.block(
            [[np.array(top), np.array(bottom)], [np.array(bottom), np.array(top)]]
        ).tolist()
    rows = [[seat or (row[0] + h - 1) % n + 1 for seat in row] for row in top + bottom]
    for s, i in product(range(1, h), range(1, h + 1)):
        other = h + 1 + (i + s - 1) % h
        rows[i - 1].append(other)
        rows[other - 1].append(i)
    return rows


def roundrobin(paper, key):
    def players(page):
        texts = [mark for mark in page.texts if mark.text.isdigit() or mark.text == "rest"]
        return [mark.text for mark in sorted(texts, key=lambda mark: (round(mark.y), mark.x))]

    seated = ["rest", *players(paper)]
    return [[seated[seat] for row in schedule(len(seated) - 1) for seat in row]], [players(key)]


def quadtree(paper, key):
    (pixels,) = (mark.pixels for mark in paper.marks if hasattr(mark, "pixels"))
    (most,) = paper.find(r"at most (\d+)") if "at most" in paper.words else [0]

    def regions(part):
        if not part.size or np.ptp(part) <= most:
            return min(1, part.size)
        halves = np.array_split(part, 2)
        return sum(regions(one) for half in halves for one in np.array_split(half, 2, axis=1))

    return [regions(pixels)], key.find(r"in (\d+) region")


def pattern(first, doubled):
    """A checker for a table that is made by doubling, of which a part may be asked for."""

    def check(paper, key):
        is_part = "Fill in only" in paper.words
        (side,) = paper.find(r"has (\d+) rows") if is_part else [len(key.table)]
        table = np.array([[first]])
        while len(table) < side:
            table = np.block(doubled(table, table.size))
        if is_part:
            top, bottom, left, right = paper.find(r"rows (\d+) to (\d+), columns (\d+) to (\d+)")
            table = table[top : bottom + 1, left : right + 1]
        return [table.tolist()], [key.table]

    return check


def recursion(paper, key):
    (n,) = paper.find(r"Trace factorial\((\d+)\)")
    due = [n + 1, *map(factorial, range(n + 1))]
    return [due], [key.find(r"at most (\d+) frames.*values are ([^.]*)")]


def method(paper, key):
    (a,) = paper.table
    assert "ends at ⌊(lo + hi)/2⌋" in paper.words
    results = [max(left + right) for _, left, right in sorted(merges(a), key=lambda one: one[0])]
    given = key.find(r"return ([^.]*).*item is (\d+); (\d+) comparison")
    return [[*results, max(a), len(results)]], [given]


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
    case = 2 if abs(log(a, b) - d) < 1e-9 else 1 if log(a, b) > d else 3
    return [[total, case]], [key.find(r"= ([\d]+); by case (\d)")]


CHECKERS = {
    "bayer": pattern(0, lambda m, n: [[4 * m, 4 * m + 2], [4 * m + 3, 4 * m + 1]]),
    "hadamard": pattern(1, lambda m, n: [[m, m], [m, -m]]),
    "hilbert": pattern(0, lambda m, n: [[m.T, np.rot90(m.T, 2) + 3 * n], [m + n, m + 2 * n]]),
    "zorder": pattern(0, lambda m, n: [[m, m + n], [m + 2 * n, m + 3 * n]]),
}
for checker in (
    *(recursion, method, master),
    *(binarysearch, mergesort, inversions, quicksort, select, maxsubarray, closestpair),
    *(permutations, partitions, hanoi, karatsuba, strassen, fft, chessboard, roundrobin, quadtree),
):
    CHECKERS[checker.__name__] = checker

# Options that a teacher may fix, and that leave more open than the usual question does.
FIXED = [
    ("closestpair", {"size": 8}),
    ("binarysearch", {"items": "1,3,3,3,3,5,8,9", "target": 3}),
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
    with run(name, **fixed).showing({}) as showing:
        questions = algorithm_questions(showing, fixed, wanted, Random(f"{seed} {name}"))
    assert questions
    return [CHECKERS[name](Page(one.asked), Page(one.answer)) for one in questions]


def check(name, fixed, seed, wanted):
    for right, given in answers(name, fixed, seed, wanted):
        assert [answer for answer, _ in groupby(right)] == given and len(given) == 1


@pytest.mark.parametrize("seed", [7, *thorough(*range(100, 120))])
@pytest.mark.parametrize("name", BUNDLED)
def test_a_question_has_one_right_answer_which_is_the_keys(name, seed):
    check(name, {}, seed, 2 if seed == 7 else 8)


@pytest.mark.filterwarnings("ignore:chose --seed")
@pytest.mark.parametrize("seed", [7, *thorough(*range(100, 103))])
@pytest.mark.parametrize(("name", "fixed"), FIXED, ids=str)
def test_so_has_a_question_with_fixed_options(name, fixed, seed):
    check(name, fixed, seed, 2)


@pytest.mark.parametrize("fixed", [{}, {"size": 5}], ids=str)
def test_none_of_many_variants_has_two_closest_pairs(fixed):
    check("closestpair", fixed, 0, 26)


def test_the_key_has_every_closest_pair_of_the_teachers_own_points():
    ((right, given),) = answers("closestpair", {"points": "0,0 3,4 9,1 13,4 17,1 30,9"}, 0, 1)
    assert len(right) == 3 and sorted(given) == right


@pytest.mark.parametrize("seed", [0, *thorough(*range(1, 40))])
def test_a_recurrences_key_has_its_growth(seed):
    for question in recurrence_questions(Words(), 8, Random(seed)):
        asked = Page(question.asked).figure.replace(" | ", "")
        calls, ratio, n, power = re.search(r"= (\d*)T\(n/(\d)\) \+ \d?(n?)(.?)", asked).groups()
        leaves, work = round(log(int(calls or 1), int(ratio))), " n²³".index(power or n or " ")
        growth = ["", "n", "n^{2}", "n^{3}"][max(leaves, work)]
        growth = f"{growth} log n".strip() if leaves == work else growth
        assert question.answer.sentences[-1].endswith(f"T(n) = Θ({growth}).")


def test_a_question_gives_every_term_of_a_polynomial():
    fixed = {"left": "1,1,1,1,1,1,1,1,1,1,1,7", "right": "1,2"}
    with run("fft", **fixed).showing({}) as showing:
        (question,) = algorithm_questions(showing, fixed, 1, Random(0))
    assert "x⁸ + x⁹ + x¹⁰ + 7x¹¹" in Page(question.asked).figure
