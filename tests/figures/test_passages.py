"""A lecturer's text and formulas keep their meaning, and their room, when they are set."""

from pathlib import Path
from random import Random

import pytest

from dnc_gallery.notation import plain
from dnc_gallery.reading.markdown import parse_markdown
from dnc_gallery.reading.tex_formulas import read_formula
from dnc_gallery.scene.equations import equation, notation_of
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import ANCHOR_SHARE, Text
from dnc_gallery.scene.passages import divided, item_of, passage


@pytest.mark.parametrize(
    ("tex", "line"),
    [
        (r"T(n)=2T(n/2)+\Theta(n\log n)", "T(n) = 2T(n/2) + Θ(n log n)"),
        (r"n^{\log_2 7}", "n^(log₂ 7)"),
        (r"-x+(-y)\le 2^{k-1}", "−x + (−y) ≤ 2^(k−1)"),
        (r"\frac12 n+\frac{n+1}{2n}", "(1/2)n + (n + 1)/(2n)"),
        (r"a/\frac{b}{c}", "a/(b/c)"),
        (r"\frac{1}{n(n-1)}", "1/(n(n − 1))"),
        (r"\sqrt{n}T(\sqrt{n+1})", "√n T(√(n + 1))"),
        (r"\max(a,b)\bmod f'(x)", "max(a, b) mod f′(x)"),
        (r"\{x\}\text{ if a<b}", "{x} if a<b"),
        (r"\log\frac{n}{2}", "log (n/2)"),
        (r"\log_2\frac{n}{2}", "log₂ (n/2)"),
        (r"\frac{\log n}{2}", "(log n)/2"),
        (r"c\frac{n}{2}\lg\frac{n}{2}+n", "c(n/2) lg (n/2) + n"),
        (r"\overbrace{a a}^{n}", "[aa]_n"),
    ],
)
def test_a_formula_on_one_line_means_the_same(tex, line):
    assert plain(notation_of(read_formula(tex).tree)) == line


@pytest.mark.parametrize(("tex", "side"), [(r"\underbrace{a+b}_n", 1), (r"\overbrace{a+b}^n", -1)])
def test_a_brace_spans_its_terms_and_lies_between_them_and_its_label(tex, side):
    marks = list(equation(read_formula(tex).tree, 40).marks())
    terms, label = (next(m for m in marks if getattr(m, "text", "") == t) for t in ("a + b", "n"))
    xs, ys = zip(*next(mark for mark in marks if not isinstance(mark, Text)).points, strict=True)
    assert max(xs) - min(xs) == pytest.approx(text_width("a + b", False) * 40)
    assert side * terms.y < side * ys[0] < side * ys[3] < side * label.y


def test_cases_stand_one_over_another_behind_a_brace():
    tex = r"T=\begin{cases}1 & a \\ \frac{x}{y} & b\end{cases}"
    marks = list(equation(read_formula(tex).tree, 40).marks())
    at = {mark.text: mark for mark in marks if isinstance(mark, Text)}
    assert at["1"].y == at["a"].y < at["x"].y < at["b"].y < at["y"].y
    assert at["a"].x == at["b"].x
    brace = next(mark for mark in marks if not isinstance(mark, Text))
    assert brace.points[0][1] < at["1"].y and brace.points[-1][1] > at["y"].y


@pytest.mark.parametrize("seed", range(20))
def test_a_paragraph_keeps_every_character_within_its_width(seed):
    chance = Random(seed)
    words = ["分治法，", "**合并**。", "*word*", "`a[i]`", "x" * 70, "plain", "$a+b$，", "^{no}"]
    text = " ".join(chance.choices(words, k=40))
    item, width = item_of(parse_markdown(text, Path("a")).blocks[0]), chance.randrange(400, 1700)
    for items in ([item], divided(item, width, 40, 3)):
        marks = list(passage(items, width, 40).marks())
        shown = "".join(mark.text for mark in marks)
        assert shown.replace(" ", "") == text.translate(dict.fromkeys(map(ord, " *`$")))
        for mark in marks:
            own = text_width(mark.text, mark.mono) * mark.size
            assert mark.x + own * (1 - ANCHOR_SHARE[mark.anchor]) <= width + 1
