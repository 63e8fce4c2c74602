"""Themes and languages."""

import re
from itertools import combinations
from pathlib import Path

import pytest

from checkers import contrast
from dnc_gallery import Text, run
from dnc_gallery.formats import fonts
from dnc_gallery.scene.lettering import text_width, wrapped
from dnc_gallery.scene.themes import load_theme
from support import BUNDLED
from toys import TOYS, run_toy


def colours(svg):
    return set(re.findall(r'"(#\w+)"', svg.decode()))


@pytest.mark.parametrize("text", ['depth1 = "#0a0"', '\ufeff[colors]\r\nDepth_1 = "#00AA00"\r\n'])
def test_a_theme_file_overrides_only_what_it_names(text):
    Path("my.toml").write_text(text, "utf-8", newline="")
    result = run("chessboard")
    plain, themed = colours(result.render("svg")), colours(result.render("svg", theme="my.toml"))
    assert (plain - themed, themed - plain) == ({"#8F1D21"}, {"#00AA00"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('dept1 = "red"', "unknown role 'dept1'. Did you mean 'depth1'?"),
        ('ink = "#12345"', "ink is '#12345', which is not a colour"),
        ('ink = "blu"', "ink is 'blu'"),
        ("ink = 5", "ink is '5'"),
        ('base = "drak"', "Did you mean 'dark'?"),
        ("ink = #123456", "not TOML"),
    ],
)
def test_a_mistake_in_a_theme_is_named(refused, text, message):
    Path("my.toml").write_text(text)
    assert message in refused("run chessboard --theme my.toml")


@pytest.mark.thorough
@pytest.mark.parametrize("name", BUNDLED)
def test_print_has_no_colour(name):
    used = colours(run(name, theme="print", view="lesson", panels=True).render("svg"))
    assert all(colour[1:3] == colour[3:5] == colour[5:] for colour in used)


@pytest.mark.parametrize("name", ["light", "dark", "print"])
def test_fills_differ_in_lightness(name):
    theme = load_theme(name)
    for group in (("depth1", "depth2", "depth3", "deepest"), ("block-a", "block-b")):
        assert min(contrast(theme[a], theme[b]) for a, b in combinations(group, 2)) > 1.25


@pytest.mark.slow
def test_the_textbooks_terms(dnc, monkeypatch):
    lessons = (run(name, lang="zh").scenes(view="lesson") for name in ("chessboard", "roundrobin"))
    text = "".join(
        m.text for lesson in lessons for s in lesson for m in s.marks if isinstance(m, Text)
    )
    for term in ("棋盘覆盖", "特殊方格", "L 型骨牌", "循环赛日程表", "选手", "第 1 天"):
        assert term in text
    monkeypatch.setenv("DNC_LANG", "zh_CN.UTF-8")
    assert "第 1 天" in dnc("run roundrobin --format text").out
    assert "Day 1" in dnc("run roundrobin --format text --lang en").out


def test_a_plugin_without_a_translation_falls_back_to_english():
    def solve():
        """Count the stairs."""
        return TOYS["grid"]()

    slide = run_toy(solve, lang="zh").scenes(view="lesson")[0]
    assert (slide.title, slide.caption) == ("toy：问题描述", "Count the stairs.")


def test_estimated_widths_are_not_below_the_real_fonts():
    for slide in run("roundrobin", names="Ash,Łukasz,WILLIAM,Çağla").scenes(view="lesson"):
        for mark in (mark for mark in slide.marks if isinstance(mark, Text)):
            real = sum(map((fonts.MONO if mark.mono else fonts.SANS).advance, mark.text))
            assert real <= 1.05 * text_width(mark.text, mark.mono), mark.text


@pytest.mark.parametrize("ems", range(6, 20))
def test_wrapping_loses_nothing_and_keeps_counts_with_their_nouns(ems):
    for text, whole in (
        ("8 × 8，特殊方格 (0, 0)：1,365 块 L 型骨牌。", ("8 × 8", "1,365 块", "L 型", "牌。")),
        ("盖住左上角为 (1, 1) 的 12 × 12 棋盘中剩下的方格。", ("12 × 12",)),
        ("The 16 × 16 board at (10, 12) takes 85 tiles.", ("16 × 16", "(10, 12)", "85 tiles")),
    ):
        lines = wrapped(text, ems)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(any(part in line for line in lines) for part in whole), lines
