"""Closed forms and values, and the command with its figures."""

import json
import subprocess
import sys
from functools import cache

import pytest

from dnc_gallery import Host, Text, solve_recurrence
from dnc_gallery.testing import layout_faults
from support import reference

FORMATS = [name for name, format in Host(plugins=[]).formats().items() if format.figure]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "bases", "closed"),
    [
        ("T(n) = 2T(n-1) + 1", "T(0) = 0", "2^n − 1, for n ≥ 0"),
        ("T(n) = 2T(n/2) + n - 1", "T(1) = 0", "n log₂ n − n + 1, for n = 2^k"),
        ("T(n) = 2T(n/2) + 2", "T(2) = 1", "(3/2)n − 2, for n = 2^k ≥ 2"),
        ("T(n) = T(n/2) + 1", "T(3) = 0", "log₂ n − (ln 3)/(ln 2), for n = 3 · 2^k"),
        ("T(n) = 7T(n/2) + 18(n/2)^2", "T(1) = 1", "7n^(log₂ 7) − 6n², for n = 2^k"),
        ("T(n) = T(n-2) + 1", "T(0) = 0", "(1/2)n, for n = 2k"),
        ("T(n) = 5T(n-1) + 6T(n-2)", ["T(0) = 2", "T(1) = 5"], "6^n + (−1)^n, for n ≥ 0"),
        ("T(n) = n T(n-1)", "T(0) = 1", "n!, for n ≥ 0"),
        ("T(n) = T(√n) + 1", "T(2) = 0", "log₂ log₂ n, for n = 2^(2^k)"),
        ("T(n) = T(n-1) + 1/n", "T(1) = 1", None),
        ("T(n) = T(n/3) + T(2n/3) + n", "T(0) = T(1) = 1", None),
        ("T(n) = 2T(n/2) + O(n)", "T(1) = 1", None),
    ],
)
def test_closed_forms(text, bases, closed):
    found = solve_recurrence(text, base=bases).value["closed_form"]
    assert found == (closed and f"T(n) = {closed}")


@cache
def uneven(n):
    return 1 if n < 2 else uneven(n // 3) + uneven(2 * n // 3) + n


@cache
def merges(n):
    return 0 if n == 1 else merges(n // 2) + merges(n - n // 2) + n - 1


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("text", "bases", "at", "value"),
    [
        ("T(n) = 2T(n-1) + 1", "T(0) = 0", 64, 2**64 - 1),
        ("T(n) = T(n-1) + n", "T(0) = 0", 10**12, 10**12 * (10**12 + 1) // 2),
        ("F(n) = F(n-1) + F(n-2)", "F(0) = 0, F(1) = 1", 90, 2880067194370816120),
        ("T(n) = T(n/3) + T(2n/3) + n", "T(0) = T(1) = 1", 10**18, uneven(10**18)),
        ("T(n) = T(⌊n/2⌋) + T(⌈n/2⌉) + n - 1", "T(1) = 0", 10**18 - 1, merges(10**18 - 1)),
        ("T(n) = T(n/2) + floor(lg n)", "T(1) = 0", 2**59 - 1, 58 * 59 // 2),
        ("T(n) = T(n-1) + 1/n", "T(1) = 1", 4, 25 / 12),
    ],
)
def test_values(text, bases, at, value):
    found = solve_recurrence(text, base=bases, at=at).value["value"]
    assert found == value and type(found) is type(value)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["T(n)=2T(n/2)+n", "--at", "8"], "needs a base case"),
        (["T(n)=2T(n/2)+cn", "--base", "T(1)=1", "--at", "8"], "exact recurrence"),
        (["T(n)=T(n/3)+1", "--base", "T(1)=1", "--at", "2"], "T(0) is needed"),
        (["T(n)=T(n/2)+1", "--base", "T(1)=1", "--at", "10^19"], "limit of 10^18"),
        (["T(n)=2T(n-1)+1", "--base", "T(1)=1", "--at", "10^18"], "20,000 digits"),
        (["T(n)=T(n-1)+1/n", "--base", "T(1)=1", "--at", "10^18"], "too many steps"),
        (["T(n)=T(n/2)+1", "--base", "T(1)=1", "--base", "T(1)=2"], "two values"),
        (["T(n)=T(n/2)+1", "--base", "S(1)=1"], "not a base case of T"),
    ],
)
def test_a_value_that_cannot_be_given(refused, words, cause):
    assert cause in refused("solve", *words)


def test_the_command(dnc):
    text = dnc("solve", "T(n)=2T(n/2)+n", "--base", "T(1)=0", "--at", "10").out
    assert text.startswith("1. Read as T(n) = 2T(n/2) + n, T(1) = 0.")
    assert "T(10) = 28. An argument that is not whole is rounded down." in text
    saved = json.loads(dnc("solve -f json --lang zh", "T(k) = 4T(k-1) + O(1)").out)
    assert [saved[key] for key in ("bound", "closed_form", "value", "method")] == [
        "O",
        None,
        None,
        "特征方程法",
    ]
    assert saved["growth"] == {"factorial": 0, "base": 4, "power": 0, "log": 0, "loglog": 0}


def test_sympy_is_loaded_only_for_a_closed_form():
    script = "import sys, dnc_gallery; str(dnc_gallery.solve_recurrence('T(n)=3T(n/2)+n'))\n"
    subprocess.run([sys.executable, "-c", script + "assert 'sympy' not in sys.modules"], check=True)


MORE = [
    "T(n)=7T(n/2)+n^2",
    "T(n)=√nT(√n)+n",
    "T(n)=64T(n/8)+2^n",
    "T(n)=√2T(n/2)",
    "T(n)=T(n/5)+T(7n/10)+n lg n",
]


@pytest.mark.sweep
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    "text", [*(case["recurrence"] for case in reference("recurrences")), *MORE]
)
def test_figures_set_their_formulas_and_can_be_read(text, lang):
    result = solve_recurrence(text, lang=lang)
    for scene in (
        scene for view in ("result", "tree", "lesson") for scene in result.scenes(view=view)
    ):
        assert list(layout_faults(scene)) == []
        words = [mark.text for mark in scene.marks if isinstance(mark, Text)]
        assert not [word for word in words if {*"^_\\{}"} & {*word}]


@pytest.mark.sweep
@pytest.mark.filterwarnings("error::dnc_gallery.Notice")
@pytest.mark.parametrize("format", FORMATS)
def test_every_figure_format_has_every_sign(format):
    result = solve_recurrence("T(n) ≤ 2T(⌊n/2⌋) + √n n^0.5/log n")
    assert all(result.save(f"a.{format}", format=format, view=view) for view in ("tree", "lesson"))


@pytest.mark.parametrize(
    ("text", "where", "works"),
    [
        ("T(n) = 3T(n/2) + n", "the leaves", ["n", "(3/2) · n", "(3/2)² · n"]),
        ("T(n) = T(n/3) + T(2n/3) + n", "every depth", ["n", "n", "n"]),
        ("T(n) = 2T(n/2) + n^2", "the root", ["n²", "(1/2) · n²", "(1/2)² · n²"]),
        ("T(n) = 2T(n-1) + n", "the leaves", ["n", "2 · (n − 1)", "4 · (n − 2)"]),
    ],
)
def test_the_tree_shows_where_the_work_is(text, where, works):
    result = solve_recurrence(text, view="tree")
    assert [row["work"] for row in json.loads(result.render("json"))["table"][:3]] == works
    assert where.split()[1].encode() in result.render("svg")


@pytest.mark.parametrize(
    ("work", "is_whole"),
    [("n", True), ("1", True), ("2", False), ("5n", False), ("n^2 + n", False)],
)
def test_the_tree_says_so_when_it_shows_only_the_order_of_the_work(work, is_whole):
    result = solve_recurrence(f"T(n) = 2T(n/2) + {work}", view="tree")
    for format in ("text", "svg"):
        assert (b"order of the work" not in result.render(format)) == is_whole
