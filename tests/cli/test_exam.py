"""Exam papers, read back with poppler."""

import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from dnc_gallery import run
from support import output_of

PLUGIN = """
import random
from dnc_gallery import Algorithm, hookimpl

def total(items):
    return items[0] if len(items) == 1 else total(items[:1]) + total(items[1:])

def solve(seed: int = 0):
    '''Add up the numbers.'''
    return total(random.Random(seed).sample(range(100), 4))

def of_a_list(items: list[int] = [49, 38, 65, 97, 76, 13]):
    return total(items)

@hookimpl
def dnc_algorithms():
    return [
        Algorithm("adding", solve),
        Algorithm("listed", of_a_list),
        Algorithm("fixed", lambda: total([1, 2, 3])),
    ]
"""
NUMBERS = """
from dnc_gallery import Algorithm, hookimpl

def power(base, n):
    return power(base, n // 2) ** 2 * base ** (n % 2) if n else 1

@hookimpl
def dnc_algorithms():
    return [Algorithm("power", lambda base=3, n=13: power(base, n))]
"""


def pages(name):
    return output_of("pdftotext", "-layout", name, "-").split("\f")[:-1]


@pytest.mark.slow
def test_a_paper_and_its_key(dnc):
    words = "exam chessboard quicksort roundrobin --variants 3 --seed 7 --lang zh -o exam.pdf"
    assert dnc(words).status == 0
    for name in ("exam.pdf", "exam-key.pdf"):
        assert "(A4)" in output_of("pdfinfo", name)
        starts = [
            page.split()[0] + page.split()[1] for page in pages(name) if "一、棋盘覆盖" in page
        ]
        assert [re.search("（(.)", start)[1] for start in starts] == ["A", "B", "C"]
        output_of("pdftoppm", "-png", "-r", 30, "-singlefile", name, "page")
        red, green, blue = Image.open("page.png").convert("RGB").split()
        assert not ImageChops.difference(red, green).getbbox() and red.tobytes() == blue.tobytes()
    paper = "".join(pages("exam.pdf"))
    assert paper.count("姓名") == 3 and "处理次序" in paper and "第 1 趟" not in paper
    first = Path("exam-key.pdf").read_bytes()
    assert dnc(words).status == 0 and Path("exam-key.pdf").read_bytes() == first


def test_the_key_answers_the_paper(dnc):
    dnc("exam quicksort:partition=gap --variants 4 --seed 2 -o a.pdf")
    asked = []
    for paper, key in zip(pages("a.pdf"), pages("a-key.pdf"), strict=True):
        assert "fill the gap" in " ".join(paper.split())
        asked.append(re.search(r"(\d\d +){7}\d\d", paper)[0].split())
        passes = run("quicksort", items=" ".join(asked[-1]), partition="gap").render(
            "text", view="passes"
        )
        found = [line.split() for line in re.findall(r"pass \d +(.*)", key)]
        assert found == [line.split() for line in passes.decode().splitlines()]
    assert len(set(map(tuple, asked))) == 4


@pytest.mark.slow
def test_an_outside_plugin_takes_part(dnc):
    Path("mine.py").write_text(PLUGIN)
    outcome = dnc("--plugin mine.py exam adding recurrence --variants 2 -o a.pdf")
    assert outcome.status == 0 and "--seed" in outcome.err and "only" not in outcome.err
    assert "".join(pages("a.pdf")).count("Add up the numbers.") == 2
    dnc("--plugin mine.py exam listed --variants 5 -o a.pdf")
    assert len({re.search(r"(\d\d +){5}\d\d", page)[0] for page in pages("a.pdf")}) == 5
    assert "fixed has only 1 different" in dnc("--plugin mine.py exam fixed --variants 3").err


def test_a_second_paper_does_not_replace_the_first(dnc):
    dnc("exam mergesort --seed 1")
    first = {path.stem: path.read_bytes() for path in Path("output").iterdir()}
    assert "kept" not in dnc("exam mergesort --seed 1").err
    assert "exam.pdf is kept as exam.kept.pdf" in dnc("exam mergesort --seed 2").err
    for stem in ("exam", "exam-key"):
        assert Path(f"output/{stem}.kept.pdf").read_bytes() == first[stem]
        assert Path(f"output/{stem}.pdf").read_bytes() != first[stem]


def test_only_the_key_that_dnc_wrote_is_replaced(dnc):
    Path("a-key.pdf").write_text("mine")
    assert "a-key.kept.pdf" in dnc("exam hanoi --seed 1 -o a.pdf").err
    assert "kept" not in dnc("exam hanoi --seed 2 -o a.pdf").err
    assert Path("a-key.kept.pdf").read_text() == "mine"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "name an algorithm"),
        ("quiksort", "Did you mean 'quicksort'"),
        ("quicksort:partiton=gap", "Did you mean 'partition'"),
        ("mergesort:size=100", "no room for its data"),
        ("strassen:size=9", "no room for its data"),
        ("karatsuba:size=17", "no room for its data"),
        ("fft:size=9", "no room for its data"),
        ("hanoi --variants 27", "at most 26"),
        ("hanoi --variants 0", "--variants"),
        ("hanoi -o a.pptx", "a.docx"),
        ("roundrobin:method=berger", "not a recursion"),
    ],
)
def test_mistakes_are_named(refused, words, message):
    assert message in refused(f"exam {words}")
    assert not list(Path().iterdir())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("chessboard:size=4", "The 4 × 4 board"),
        ("chessboard:hole=1,1 --one-based", "hole at (1, 1)"),
        ("hanoi:disks=3", "Move 3 disks"),
        ("hilbert:size=4", "Hilbert"),
        ("mergesort:items=31,11,21", "31 11 21"),
        ("karatsuba:left=12:right=34", "12 × 34"),
        ("roundrobin:names=Ann,Bo,Cy,Di", "Cy"),
        ("select:size=3", "rank 2"),
        ("quicksort:random-pivot=true", "The pivots, in turn, are"),
    ],
)
def test_a_fixed_option_holds_in_every_variant(dnc, words, asked):
    outcome = dnc(f"exam {words} --variants 2 --seed 1 -o a.pdf")
    assert outcome.status == 0 and "chose" not in outcome.err
    assert [asked in " ".join(page.split()) for page in pages("a.pdf")] == [True, True]


@pytest.mark.slow
def test_an_outside_rule_on_numbers_is_shown_and_is_not_trivial(dnc):
    Path("mine.py").write_text(NUMBERS)
    dnc("--plugin mine.py exam power --variants 3 --seed 4 -o a.pdf")
    asked = {re.search(r"base=(\d+), n=(\d+)", page).groups() for page in pages("a.pdf")}
    assert len(asked) == 3 and all(base == "3" and int(n) > 3 for base, n in asked)
    assert all("def" in page for page in pages("a.pdf"))
    dnc("--plugin mine.py exam power:n=20 --variants 2 --seed 4 -o a.pdf")
    assert all("n=20" in page for page in pages("a.pdf"))


def test_a_question_that_is_too_large_is_refused_before_any_is_drawn(refused):
    for entry in ("mergesort:size=101", "roundrobin:players=1000"):
        assert "too large to do by hand" in refused("exam --seed 1", entry)
