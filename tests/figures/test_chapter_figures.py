"""The chapter's figures: they fit for any input, and they say what happened."""

import re
from itertools import combinations, groupby
from random import Random

import pytest

from dnc_gallery import Polygon, Text, Words, run
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.testing import check_plugin, layout_faults
from dnc_gallery.toolkit import Part, Strip, at, strips
from support import bundled

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
WORDS = ["watermelon", "猕猴桃", "<b>&", "fig", "fig"]
LISTS = [[], [7], [2, 1], [4] * 6, [-3.5, 0, 10**20, -1, 2], WORDS]


def texts(scene):
    return [mark.text for mark in scene.marks if isinstance(mark, Text)]


def steps(name, **options):
    lines = run(name, view="steps", **options).render("text").decode().splitlines()
    return [line.split(". ", 1)[1] for line in lines]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {"items": items}) for name in ("mergesort", "quicksort") for items in LISTS),
        *(
            ("quicksort", {"size": 9, "partition": m, "random_pivot": True})
            for m in ("scans", "gap")
        ),
        *(("inversions", {"items": items}) for items in ([], [*range(13, 0, -1)])),
        *(("select", {"items": items}) for items in ([7], [4] * 12, [*WORDS, "a", "z"])),
        *(("binarysearch", {"items": items, "target": 3}) for items in ([], [3], [1, 2], [3] * 20)),
        *(
            ("maxsubarray", {"items": items})
            for items in ([-7], [0, 0, 0], [-3.5, 0.1, 0.2, -1, 2])
        ),
        *(("permutations", {"items": items}) for items in ([], [1], [1, 1], WORDS[:3])),
        *(("partitions", {"number": n, "largest": m}) for n, m in ((0, 1), (2, 2), (3, 9), (7, 1))),
        *(("hanoi", {"disks": disks}) for disks in (1, 5)),
        *(("karatsuba", {"left": x, "right": y}) for x, y in ((0, 0), (-12345, 67))),
        *(("fft", {"left": a, "right": [2]}) for a in ([0], [1, -0.5], [10**20, 1])),
        *(
            ("closestpair", {"points": points})
            for points in ("0,0 1,1", "1,1 " * 5, "0,0 0,1 0,3 0,7 0,8.5", "0,0 1e9,0 5,1 7,0")
        ),
        ("strassen", {"size": 3, "products": "textbook"}),
    ],
    ids=lambda value: str(value)[:40],
)
@pytest.mark.thorough
def test_every_view_of_an_odd_input(name, options):
    check_plugin(bundled(name), **options)


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        *((name, (21, 100, 1500)) for name in ("mergesort", "inversions", "quicksort", "select")),
        *((name, (40, 300)) for name in ("binarysearch", "maxsubarray", "closestpair")),
        *((name, (8, 45)) for name in ("karatsuba", "fft", "partitions", "hanoi")),
        ("permutations", (5, 6)),
    ],
)
@pytest.mark.thorough
def test_larger_figures_stay_readable(name, sizes):
    for size in sizes:
        result = run(name, size=size)
        for view, frame in (
            ("result", 1),
            ("blank", 1),
            ("rule", 1),
            ("tree", 1),
            ("levels", 2),
            ("steps", 3),
        ):
            (scene,) = result.scenes(view=view, frame=frame)
            assert [*layout_faults(scene)] == [] and len(scene.marks) < 8000, (size, view)


@pytest.mark.slow
def test_cells_give_way_to_bars_and_then_to_a_sample():
    cells, bars, sample = (run("quicksort", size=size).scenes()[0] for size in (12, 100, 5000))
    assert set(map(str, run("quicksort", size=12).value)) <= set(texts(cells))
    assert not any(text.isdecimal() for text in texts(bars))
    assert sum(isinstance(mark, Polygon) for mark in bars.marks) > 300
    assert "One item in every 20 is drawn." in texts(sample)


def bottom_row(scene):
    cells = [m for m in scene.marks if isinstance(m, Text) and re.fullmatch(r"\d+[₁₂]?", m.text)]
    return [m.text for m in sorted(cells, key=lambda m: m.x) if m.y == max(c.y for c in cells)]


def test_stability_can_be_seen():
    assert bottom_row(run("mergesort", items="2,2,1").scenes()[0]) == ["1", "2₁", "2₂"]
    assert bottom_row(run("quicksort", items="2,2,1").scenes()[0]) == ["1", "2₂", "2₁"]


def test_each_merge_is_told_item_by_item():
    assert [line for line in steps("mergesort", items="3,1,2") if " take " in line] == [
        "3 > 1, so take 1 from the right half.",
        "1 ≤ 2, so take 1 from the left half.",
        "3 > 2, so take 2 from the right half.",
    ]
    counts = texts(run("mergesort", items="49 38 65 97 76 13 27 52").scenes()[0])
    assert {"4 comparisons", "5 comparisons", "7 comparisons", "16 in all"} <= set(counts)


def test_the_pairs_that_are_shown_are_the_inversions():
    items = run("inversions").solved.details
    shown = re.findall(r"\((\d),(\d)\)", " ".join(texts(run("inversions").scenes()[0])))
    assert sorted(shown) == sorted((str(a), str(b)) for a, b in combinations(items, 2) if a > b)


@pytest.mark.sweep
@pytest.mark.parametrize("method", ["lomuto", "scans", "gap"])
@pytest.mark.parametrize("items", ["5 3 8 1 9 2 7", "4 4 1 4 9 4", "1 2 3 4", "4 3 2 1"])
def test_every_comparison_of_a_partition_is_told_and_is_true(method, items):
    told = re.findall(
        r"= (\d)\D? ([<>≤≥]) (\d)", " ".join(steps("quicksort", items=items, partition=method))
    )
    assert len(told) == run("quicksort", items=items, partition=method).summary["comparisons"]
    assert all({"<": a < b, ">": a > b, "≤": a <= b, "≥": a >= b}[sign] for a, sign, b in told)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "last"),
    [
        ("mergesort", "16 comparisons"),
        ("binarysearch", "4 comparisons"),
        ("fft", "36 butterflies"),
        ("permutations", "6 permutations"),
        ("hanoi", "7 moves"),
        ("strassen", "49 multiplications"),
    ],
)
def test_the_running_count_rises_to_the_total(name, last):
    counts = [t for s in run(name).scenes(view="steps") for t in texts(s) if t.startswith("So far")]
    numbers = [int(text.split()[2]) for text in counts]
    assert numbers == sorted(numbers) and numbers[0] <= 1 and counts[-1] == f"So far: {last}"


def test_the_decision_tree_is_the_textbooks():
    lines = run("binarysearch", items="1 2 3 4 5 6", target=9, view="decisions").render("text")
    assert lines.decode().splitlines()[:4] == [
        "a[2] = 3",
        "  a[0] = 1",
        "    a[1] = 2",
        "  a[4] = 5",
    ]


@pytest.mark.slow
def test_strassen_shows_eight_products_and_then_seven(dnc):
    usual, textbook = (
        texts(run("strassen", products=p).scenes(view="rule")[0]) for p in (None, True)
    )
    assert usual.index("C₁₁ = A₁₁B₁₁ + A₁₂B₂₁") < usual.index("M₁ = (A₁₁ + A₂₂)(B₁₁ + B₂₂)")
    assert {"M₁ = A₁₁(B₁₂ − B₂₂)", "M₇ = (A₁₁ − A₂₁)(B₁₁ + B₁₂)"} <= set(textbook)
    tables = {
        dnc(f"run strassen --size 6 {flag} -f csv").out
        for flag in ("", "--products", "--products textbook")
    }
    assert len(tables) == 1 and len(tables.pop().split()) == 6
    assert "93" not in " ".join(
        t for slide in run("strassen").scenes(view="lesson") for t in texts(slide)
    )


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("lang", "cases"),
    [
        ("en", ["Worst case: ", "Best case: ", "Average case: "]),
        ("zh", ["最坏情况：", "最好情况：", "平均情况："]),
    ],
)
@pytest.mark.parametrize(
    ("name", "options", "growths"),
    [
        ("quicksort", {"items": [2, 1, 3], "partition": "scans"}, ["n²", "n log n", "n log n"]),
        ("binarysearch", {"items": [1, 2, 3], "target": 1}, ["log n", "1"]),
        ("quadtree", {"sample": 4}, ["n² log n", "n²"]),
    ],
)
def test_each_growth_in_a_lesson_names_its_case(name, options, growths, lang, cases):
    slides = run(name, lang=lang, **options).scenes(view="lesson", parts="cost")
    tree, solving = (slide for slide in slides if slide.parts.topic in ("tree", "solving"))
    rows = groupby((m for m in solving.marks if isinstance(m, Text)), lambda mark: round(mark.y))
    drawn = [" ".join(mark.text for mark in row) for _, row in rows]
    lines = [line for line in drawn if "T(n) = Θ(" in line]
    assert tree.caption.startswith(cases[0])
    for line, case, growth in zip(lines, cases[: len(growths)], growths, strict=True):
        assert line.startswith(case) and f"T(n) = Θ({growth})" in line


@pytest.mark.parametrize("seed", range(20))
def test_the_names_of_parts_stand_apart_and_each_is_led_to_its_part(seed):
    chance = Random(seed)
    length = chance.choice([4, 8, 30, 100])
    start = chance.randrange(length - 2)
    names = chance.choice([["≤ pivot", "pivot", "≥ pivot"], ["≤ 基准", "基准", "> 基准"]])
    parts = [Part(at(start + n), "left", name) for n, name in enumerate(names)]
    picture = strips(Words(), [Strip(range(length), chance.sample(parts, 3))], 900, 400)
    marks = list(picture.marks())
    labels = [mark for mark in marks if isinstance(mark, Text) and mark.text in names]
    assert [label.text for label in labels] == names
    halves = [text_width(label.text) * label.size / 2 for label in labels]
    edges = [
        label.x + side * half
        for label, half in zip(labels, halves, strict=True)
        for side in (-1, 1)
    ]
    assert edges[0] > -0.01 and edges[-1] < picture.width + 0.01
    assert min(edges[2] - edges[1], edges[4] - edges[3]) >= 1.3 * labels[0].size
    leaders = [m.points for m in marks if isinstance(m, Polygon) and len(m.points) == 2]
    for part, label, (top, foot) in zip(parts, labels, leaders, strict=True):
        assert int(top[0] / picture.width * length) in part.span and foot[0] == label.x
