"""Exam questions as a student reads them, and the algorithms written again to answer them."""

import re
import warnings
from functools import cache
from itertools import product

import numpy as np

from dnc_gallery import Host, Notice, Text
from dnc_gallery.documents.exam.model import FIGURE_ROOM, Cells, Centred, Drawn, Equation, Options
from dnc_gallery.documents.exam.papers import set_questions
from dnc_gallery.notation import plain
from dnc_gallery.scene.words import Words

CORNERS = {"top left": (0, 0), "top right": (0, 1), "bottom left": (1, 0), "bottom right": (1, 1)}
# The table of side 1, and the quadrants of a doubling, from the half-size table and its cells.
PATTERNS = {
    "bayer": (0, lambda m, n: [[4 * m, 4 * m + 2], [4 * m + 3, 4 * m + 1]]),
    "hadamard": (1, lambda m, n: [[m, m], [m, -m]]),
    "hilbert": (0, lambda m, n: [[m.T, np.rot90(m.T, 2) + 3 * n], [m + n, m + 2 * n]]),
    "zorder": (0, lambda m, n: [[m, m + n], [m + 2 * n, m + 3 * n]]),
}
_host = cache(Host)


@cache
def papers(entries, variants=1, seed=7, lang="en"):
    """The questions of each variant."""
    with warnings.catch_warnings(action="ignore", category=Notice):
        return set_questions(_host(), entries.split(), variants, Words(lang), seed)


def variants_of(entry, variants, seed=7, lang="en"):
    return [question for (question,) in papers(entry, variants, seed, lang)]


class Page:
    """Some parts of a paper or a key: their sentences, tables, pictures and options."""

    def __init__(self, parts):
        texts = (part.text if isinstance(part, Equation) else part for part in parts)
        self.words = " ".join(text for text in texts if isinstance(text, str))
        self.tables = [part for part in parts if isinstance(part, Cells)]
        figures = (part.figure for part in parts if isinstance(part, Drawn))
        self.marks = [mark for figure in figures for mark in figure(*FIGURE_ROOM).marks()]
        lines = (one for part in parts if isinstance(part, Centred) for one in part.inlines)
        labels = (mark for mark in self.marks if isinstance(mark, Text))
        self.figure = " | ".join(plain(one.text) for one in (*lines, *labels))
        self.options = [one for part in parts if isinstance(part, Options) for one in part.options]

    def find(self, pattern):
        """The integers in the first match among the sentences."""
        return numbers(" ".join(re.search(pattern, self.words).groups()))

    def filled(self, number=0):
        """The rows of a table that are not blank."""
        return [numbers(" ".join(row)) for row in self.tables[number].rows if any(row)]

    @property
    def table(self):
        return self.filled()

    def choices(self, convention, stated, others):
        return [stated] if convention in self.words else [stated, *others]


def paper_and_key(question):
    return Page(question.body), Page([*question.key, *(step.text for step in question.scheme)])


def numbers(text):
    return [int(found) for found in re.findall(r"-?\d+", text.replace("−", "-"))]


def merges(a, depth=0):
    """Each merge's depth and its two sorted halves, from the left."""
    if len(a) > 1:
        left, right = a[: (len(a) + 1) // 2], a[(len(a) + 1) // 2 :]
        yield depth, sorted(left), sorted(right)
        yield from merges(left, depth + 1)
        yield from merges(right, depth + 1)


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


def points_in(text):
    return [tuple(numbers(point)) for point in re.findall(r"\(−?\d+, −?\d+\)", text)]


def corners_in(text):
    return [CORNERS[name] for name in re.findall("|".join(CORNERS), text)]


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


def partition_in(words):
    schemes = {"is the last item": lomuto, "Two scans": scans, "lifted out": gap}
    (partition,) = (scheme for phrase, scheme in schemes.items() if phrase in words)
    return partition


def lower_median(items):
    return sorted(items)[(len(items) - 1) // 2]


def swapped_orders(a):
    if not a:
        yield []
    for place in range(len(a)):
        swapped = list(a)
        swapped[0], swapped[place] = a[place], a[0]
        yield from ([swapped[0], *rest] for rest in swapped_orders(swapped[1:]))


def partitions_of(n, m):
    ways = [1] + [0] * n
    for part, total in product(range(1, m + 1), range(n + 1)):
        if total >= part:
            ways[total] += ways[total - part]
    return ways[n]


def fewest_moves(paper):
    """Every shortest way to move the disks, by a search of all the positions."""
    disks, start, end = paper.find(r"(\d+) disks (?:go )?from peg (\d) to peg (\d)")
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
    return ways


def covering(paper):
    """The board that a question asks for, with 0 for the hole."""
    side, *hole = paper.find(r"The (\d+) × \d+ board has a hole at (\([^)]*\))")
    order, board = corners_in(paper.words.split("this order:")[1]), np.zeros((side, side), int)

    def cover(top, left, side, hole):
        if half := side // 2:
            holes = {at: (top + half - 1 + at[0], left + half - 1 + at[1]) for at in order}
            own, tile = (int(hole[0] >= top + half), int(hole[1] >= left + half)), board.max() + 1
            for at in holes.keys() - {own}:
                board[holes[at]] = tile
            for (down, right), inner in (holes | {own: hole}).items():
                cover(top + down * half, left + right * half, half, inner)

    cover(0, 0, side, hole)
    return board


def pattern_table(name, side):
    first, doubled = PATTERNS[name]
    table = np.array([[first]])
    while len(table) < side:
        table = np.block(doubled(table, table.size))
    return table


def regions_in(paper, splits=99):
    pixels = np.array(paper.table)
    (most,) = paper.find(r"at most (\d+)") if "at most" in paper.words else [0]

    def regions(part, splits):
        if not part.size or not splits or np.ptp(part) <= most:
            return min(1, part.size)
        quadrants = (one for half in np.array_split(part, 2) for one in np.array_split(half, 2, 1))
        return sum(regions(one, splits - 1) for one in quadrants)

    return regions(pixels, splits)


def strassen_products(paper, a, b):
    """The value of each product whose formula the question gives."""
    blocks = {}
    for (name, whole), i, j in product((("A", a), ("B", b)), (0, 1), (0, 1)):
        blocks[name + "₁₂"[i] + "₁₂"[j]] = np.vsplit(np.hsplit(whole, 2)[j], 2)[i]

    def factor(text):
        terms = re.findall(r"(− )?([AB]..)", text)
        return sum(-blocks[name] if minus else blocks[name] for minus, name in terms)

    pairs = re.findall(r"M. = (\(A[^)]*\)|A..)(\(B[^)]*\)|B..)", paper.words)
    return [(factor(left) @ factor(right)).ravel().tolist() for left, right in pairs]


def polynomial_in(words, name):
    """The coefficients of a polynomial such as A(x) = 3 + 4x², from the lowest."""
    text = re.search(re.escape(name) + r"((?: [=+]? ?[\dx][\dx²³⁴-⁹⁰¹]*)+)", words)[1]
    terms = {}
    for factor, x, power in re.findall(r" (?=[\dx])([0-9]*)(x?)([²³⁴-⁹⁰¹]*)", text):
        exponent = power.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789"))
        terms[int(exponent or len(x))] = int(factor or 1)
    return [terms.get(power, 0) for power in range(max(terms) + 1)]


def values_at_roots(coefficients, length):
    roots = np.exp(2j * np.pi * np.arange(length) / length)
    return np.polyval(coefficients[::-1], roots).round(6).tolist()


def complex_numbers(texts):
    return [complex(text.replace("−", "-").replace("i", "j")) for text in texts]
