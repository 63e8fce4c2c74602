"""What the lessons on recursion, the method and the master theorem say, against plain sums."""

import io
import re
from functools import cache
from itertools import groupby, product
from math import factorial, log, log2

import pytest
from pptx import Presentation

from dnc_gallery import Text, run, solve_recurrence
from dnc_gallery.testing import layout_faults
from support import FIRST_LESSONS, thorough

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
GROWTHS = {
    "log n": log2,
    "n": float,
    "n log log n": lambda n: n * log2(log2(n)),
    "n log n": lambda n: n * log2(n),
    "n log² n": lambda n: n * log2(n) ** 2,
    "n^(log₂ 3)": lambda n: n ** log2(3),
    "n²": lambda n: n**2,
    "n^(log₂ 7)": lambda n: n ** log2(7),
}


@cache
def lesson(name, **options):
    return {slide.parts.topic: slide for slide in run(name, **options).scenes(view="lesson")}


def texts(slide):
    marks = (mark for mark in slide.marks if mark not in (slide.heading, slide.number))
    return [mark for mark in marks if isinstance(mark, Text)]


def growth_of(a, work):
    """The one growth that T(n) = aT(n/2) + work(n) keeps in step with, from 2^60 to 2^300."""
    totals = [1]
    for k in range(1, 301):
        totals.append(a * totals[-1] + work(2**k))
    (name,) = (
        name
        for name, growth in GROWTHS.items()
        if 0.9 < (totals[300] / growth(2**300)) / (totals[60] / growth(2**60)) < 1.1
    )
    return f"Θ({name})"


@pytest.mark.parametrize("n", [1, 4, 6])
def test_each_column_is_the_stack_at_one_moment(n):
    stack, due = [], []

    def call(k):
        stack.append(k)
        due.append((list(stack), "?" if k else "1"))
        if k:
            call(k - 1)
            due.append((list(stack), str(factorial(k))))
        stack.pop()

    call(n)
    slide = lesson("recursion", number=n)["stack"]
    marks = [mark for mark in texts(slide) if not isinstance(mark.colour, str)]
    marks.sort(key=lambda mark: (round(mark.x), -mark.y))
    columns = [[mark.text for mark in own] for _, own in groupby(marks, lambda m: round(m.x))]
    shown = [([int(text[4:]) for text in own[1::2]], own[-2].split()[-1]) for own in columns]
    assert shown == due
    assert f"has {max(len(frames) for frames, _ in due)} frames" in slide.caption


def test_the_staircase_multiplies_rightly_and_the_cost_is_what_was_counted():
    shown = [mark.text for mark in texts(lesson("recursion", number=6)["staircase"])]
    for k in range(1, 7):
        assert f"factorial({k}) = {k} × {factorial(k - 1)} = {factorial(k)}" in shown
        assert f"returns {factorial(k - 1)}" in shown
    with run("recursion", number=17).showing({}) as showing:
        levels = showing.text_stage.kind.levels
    assert (sum(level.work for level in levels), len(levels)) == (17, 18)
    assert factorial(12) < 2**31 < factorial(13)  # as the notes on the code say


LEFT = {"half": lambda n: -(-n // 2), "quarter": lambda n: -(-n // 4), "one": lambda n: 1}


def steps(split, n):
    total, sizes = 0, [n]
    while sizes:
        if (size := sizes.pop()) > 1:
            total += size
            sizes += [LEFT[split](size), size - LEFT[split](size)]
    return total


@pytest.mark.parametrize("split", LEFT)
def test_every_split_finds_the_largest_in_as_many_comparisons(split):
    for items in ([5], [-3, -3], [1.5, 9, 2, 9, -4], list(range(40)), list(range(40, 0, -1))):
        result = run("method", items=items, split=split)
        assert (result.value, result.summary["comparisons"]) == (max(items), len(items) - 1)


def test_the_totals_of_balanced_and_unbalanced_trees():
    balance, ratio = (lesson("method")[topic] for topic in ("balance", "ratio"))
    assert f"are {steps('half', 1024):,} and {steps('one', 1024):,}" in balance.caption
    totals = [m.text for m in texts(balance) if m.colour == "depth1" and m.text.isdecimal()]
    assert totals == [str(steps("half", 8)), str(steps("one", 8))]
    shown = [re.fullmatch(r"(\d+) steps, Θ\((.*)\)", mark.text) for mark in texts(ratio)]
    for split, (total, growth) in zip(LEFT, (one.groups() for one in shown if one), strict=True):
        small, large = (steps(split, n) / GROWTHS[growth](n) for n in (2**7, 2**14))
        assert int(total) == steps(split, 32) and 0.9 < large / small < 1.1


def test_the_table_of_the_general_recurrence():
    shown = [mark.text for mark in texts(lesson("method")["recurrence"])]
    for name in ("the largest item", "binary search", "merge sort"):
        a, b, work, growth = shown[shown.index(name) + 1 :][:4]
        assert b == "2" and growth == growth_of(int(a), {"Θ(1)": bool, "Θ(n)": int}[work])


@pytest.mark.slow
def test_the_rule_adds_up_its_levels_and_names_the_solvers_case():
    for a, b, d in product((1, 4, 8, 9), (2, 3), (0, 2, 3)):
        result = run("master", calls=a, divisor=b, power=d, size=7)
        sizes = [7 // b**depth for depth in range(int(log(7, b)) + 1)]
        above = sum(a**depth * size**d for depth, size in enumerate(sizes[:-1]))
        assert result.value == above + a ** (len(sizes) - 1)
        method = solve_recurrence(f"T(n) = {a}T(n/{b}) + n^{d}").value["method"]
        assert method.endswith(f"case {result.summary['case']}")


@pytest.mark.parametrize(
    ("case", "topic", "ratio", "words"),
    [(1, "leaves", 1.5, "3/2 times"), (2, "levels", 1, "costs n,"), (3, "root", 0.5, "half of")],
)
def test_each_case_has_an_example_that_grows_as_it_says(case, topic, ratio, words):
    slide = lesson("master")[topic]
    a, power = re.fullmatch(rf"Case {case}.*= (\d)T\(n/2\) \+ n(²?)", slide.title).groups()
    a, d = int(a), 2 if power else 1
    assert a / 2**d == ratio and words in slide.caption
    solution = slide.parts.conclusions[0].replace("{log_{2} 3}", "(log₂ 3)").replace("^{2}", "²")
    assert solution.startswith(f"T(n) = {growth_of(a, lambda n: n**d)}")


def test_the_table_of_examples():
    slide = lesson("master")["examples"]
    marks = sorted(texts(slide), key=lambda mark: mark.x)
    recurrences = [mark for mark in marks if "T(n/2)" in mark.text]
    assert len(recurrences) == 5
    for recurrence in recurrences:
        a, work = re.fullmatch(r"T\(n\) = (\d?)T\(n/2\) \+ (.*)", recurrence.text).groups()
        a, d = int(a or 1), ["1", "n", "n²"].index(work)
        case = 2 if a == 2**d else 1 if a > 2**d else 3
        row = "".join(mark.text for mark in marks if abs(mark.y - recurrence.y) < 30)
        due = growth_of(a, lambda n, d=d: n**d).replace("^(", "").replace("))", ")")
        assert row.replace(" ", "").endswith(f"{case}{due}".replace(" ", ""))


def test_the_failure_is_in_no_case_of_the_theorem_as_it_is_stated():
    slides = lesson("master")
    found = growth_of(2, lambda n: n / log2(n))
    assert f"T(n) = {found}" in slides["failure"].caption and found == "Θ(n log log n)"
    assert slides["harmonic"].parts.conclusions == [f"T(n) = {found}"]
    # The notes' other gap, which only the wider form of case 2 closes.
    assert f"get {growth_of(2, lambda n: n * log2(n))}" in slides["failure"].notes
    assert "Books differ on case 2" in slides["theorem"].notes
    levels = [2**i * (1024 / 2**i) / log2(1024 / 2**i) for i in range(10)]
    assert sum(levels) == pytest.approx(1024 * sum(1 / k for k in range(1, 11)))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "five", "sixth", "among_ten"),
    [
        ("recursion", "definition smaller staircase stack cost", "listing", "overflow answer"),
        ("method", "problem steps tournament recurrence balance", "listing", "conditions"),
        ("master", "where leaves levels root theorem", "failure", "failure examples answer"),
    ],
)
def test_a_short_lesson_keeps_what_matters(name, five, sixth, among_ten):
    def topics(**options):
        return [slide.parts.topic for slide in run(name).scenes(view="lesson", **options)]

    assert topics(slides=5) == five.split()
    assert sorted(topics(slides=6)) == sorted([*five.split(), sixth])
    brief = topics(brief=True)
    assert len(brief) <= 10 and {*five.split(), *among_ten.split()} <= {*brief}


@pytest.mark.parametrize("name", FIRST_LESSONS)
def test_every_part_has_a_slide(name):
    parts = [slide.parts.part for slide in run(name).scenes(view="lesson")]
    assert " ".join(part for part, _ in groupby(parts)) == (
        "problem smallest idea example code proof cost exercise"
    )


@pytest.mark.parametrize("lang", ["en", *thorough("zh")])
def test_a_narrow_template_loses_no_formula_of_the_theorem(lang):
    Presentation().save("narrow.pptx")  # which is 4:3

    def exponents(**options):
        deck = run("master", lang=lang).render("pptx", view="lesson", parts="cost", **options)
        slides = Presentation(io.BytesIO(deck)).slides
        return sum(len(slide.element.xpath(".//a:rPr[@baseline]")) for slide in slides)

    assert exponents(template="narrow.pptx") == exponents() > 20


AWKWARD = [
    ("recursion", {"number": 0}),
    ("recursion", {"number": 8}),
    ("recursion", {"number": 20}),
    ("method", {"items": [7]}),
    ("method", {"items": [-1.25, 123456789, 3, 3, 10**12, 0, 8, 1, 2, 4, 5, 6]}),
    ("method", {"split": "one"}),
    ("method", {"split": "quarter", "size": 16}),
    ("method", {"size": 200}),
    ("master", {"size": 1}),
    ("master", {"calls": 1, "divisor": 10, "power": 0, "size": 10**8}),
    ("master", {"calls": 12, "divisor": 3, "power": 2, "size": 100}),
    ("master", {"calls": 64, "power": 64, "size": 10**18}),
]


@pytest.mark.parametrize("problem", [AWKWARD[0], *thorough(*AWKWARD[1:])], ids=str)
def test_an_awkward_problem_is_still_drawn(problem):
    result = run(problem[0], **problem[1])
    for view in ("result", "rule", "tree", "lesson") if problem[1] != {"number": 0} else ["lesson"]:
        assert [fault for one in result.scenes(view=view) for fault in layout_faults(one)] == []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("recursion --number 21", "20 or less"),
        ("method --items []", "no largest"),
        ("master --divisor 1", "never get smaller"),
        ("master --power 65", "at most 64"),
        ("master --size 10^19", "over the limit"),
    ],
)
def test_what_has_no_answer_is_refused(refused, words, message):
    assert message in refused(f"run {words}")
