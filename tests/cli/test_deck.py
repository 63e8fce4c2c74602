"""dnc deck, from names and from Markdown. The files are read back with python-pptx."""

import re
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import openxml_audit
import pytest
from PIL import Image
from pptx import Presentation

from dnc_gallery import run
from support import ROOT, output_of, thorough


def slides_of(path="a.pptx"):
    return list(Presentation(path).slides)


def titles(path="a.pptx"):
    return [slide.shapes.title.text for slide in slides_of(path)]


def notes(slide):
    return slide.notes_slide.notes_text_frame.text


def text_on(slide):
    return "".join(slide._element.xpath(".//a:t/text()"))


def shape(slide, name):
    return next(one for one in slide.shapes if one.name == name)


def table_on(slide):
    return [[cell.text for cell in row.cells] for row in shape(slide, "Table").table.rows]


@pytest.fixture
def build(dnc):
    def build(text, words="", path="a.md"):
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_text(text, "utf-8")
        outcome = dnc(f"deck {path} -o a.pptx {words}")
        assert outcome.status == 0, outcome.err
        return slides_of()

    return build


def test_names_give_a_whole_class_and_its_outline_gives_the_same_bytes(dnc):
    words = "deck binarysearch chessboard:size=4 --minutes 40 --code cpp --title Week"
    assert dnc(words, "--author", "a: b", "-o", "a.pptx").status == 0
    assert dnc(words, "--author", "a: b", "-o", "week/a.md").status == 0
    assert dnc("deck week/a.md -o b.pptx").status == 0
    assert Path("a.pptx").read_bytes() == Path("b.pptx").read_bytes()
    slides, named = slides_of(), titles()
    assert named[:3] == ["Week", "Outline", "Binary search"] and 19 <= len(slides) <= 22
    assert "a: b" in text_on(slides[0]) and "Chessboard covering" in text_on(slides[1])
    assert [row[2:] for row in table_on(slides[-3])[1:]] == [
        ["T(n) = T(n/2) + 1", "Θ(log n)"],
        ["T(n) = 4T(n/2) + Θ(1)", "Θ(n²)"],
    ]
    assert named[-1] == "Homework 2: Chessboard covering"
    sections = Presentation("a.pptx").element.xpath('//*[local-name()="section"]/@name')
    assert sections == ["Week", "Binary search", "Chessboard covering", "Summary and homework"]
    assert openxml_audit.validate_pptx("a.pptx").errors == []


def test_homework_has_its_answer_only_in_the_notes():
    (scene,) = run("karatsuba", view="lesson", homework=True).scenes()
    shown = " ".join(getattr(mark, "text", "") for mark in scene.marks)
    x, y = list(dict.fromkeys(re.findall(r"\d{4,}", shown)))[:2]
    assert str(int(x) * int(y)) in scene.notes and str(int(x) * int(y)) not in shown


def test_homeworks_notes_have_the_working_that_it_asks_for():
    (scene,) = run("karatsuba", view="lesson", homework=True).scenes()
    shown = " ".join(getattr(mark, "text", "") for mark in scene.marks)
    x, y = map(int, list(dict.fromkeys(re.findall(r"\d{4,}", shown)))[:2])
    (a, b), (c, d) = divmod(x, 100), divmod(y, 100)
    for product in a * c, abs((a - b) * (d - c)), b * d:
        assert re.search(rf"m. = .* = −?{product}\n", scene.notes)


def test_text_keeps_its_place_before_and_after_columns_and_wide_figures(build):
    columns = "::: columns\n::: column\nleft\n:::\n::: column\nright\n:::\n:::"
    tree = '```dnc\nsolve "T(n)=2T(n/2)+n" --view tree\n```'
    slides = build(f"## A\nfirst\n\n{columns}\n\nlast\n\n## B\nfirst\n\n{tree}\n\nlast")
    for slide, inner in zip(slides, ["left", "Θ(n log n)"], strict=True):
        tops = [
            next(one.top for one in slide.shapes if word in "".join(one._element.itertext()))
            for word in ("first", inner, "last")
        ]
        assert tops[0] < tops[1] < tops[2]


def test_figures_that_would_be_too_small_together_have_a_slide_each(build):
    trees = (f'```dnc\nsolve "T(n)=2T(n/2)+{work}" --view tree\n```\n' for work in "n1")
    first, second = build("## A\n- both\n\n" + "".join(trees))
    assert "Θ(n log n)" in text_on(first) and "both" in text_on(first) and "Θ(n)" in text_on(second)


def test_a_number_in_a_table_is_never_broken(dnc):
    numbers = [str(4**power) for power in (*range(10), 10, 20)]
    row = "|".join(numbers)
    Path("a.md").write_text(f"## A\n|n|{row}|\n|-{'|-' * len(numbers)}|")
    dnc("deck a.md -o a.svg")
    assert set(numbers) <= set(re.findall(r">(\d+)<", Path("a.svg").read_text("utf-8")))


def test_too_few_minutes_keep_the_problem_the_idea_and_the_cost(dnc):
    outcome = dnc("deck mergesort --minutes 2 -f text")
    assert "many for 2 minutes" in outcome.err
    kept = run("mergesort", view="lesson", slides=1).scenes()
    assert {scene.parts.part for scene in kept} == {"problem", "idea", "cost"}
    assert all(scene.title in outcome.out for scene in kept)


@pytest.mark.slow
def test_an_outline_pins_random_choices_and_finds_its_files_from_its_own_folder(dnc):
    Path("my list.txt").write_text("3 1 2")
    Presentation().save("course.pptx")
    names = "chessboard:size=4:hole=random", "quicksort:items-file=my list.txt"
    assert dnc("deck --template course.pptx --minutes 20 -o week/a.md", *names).status == 0
    text = Path("week/a.md").read_text("utf-8")
    lesson, homework = re.findall(r"run chessboard (.*) --view", text)
    assert lesson == homework and re.search(r"--seed \d|--hole \d", lesson)
    assert dnc("deck week/a.md -o a.pptx").status == 0
    deck = Presentation("a.pptx")
    assert deck.slide_width == Presentation("course.pptx").slide_width
    layouts = [slide.slide_layout.name for slide in deck.slides]
    assert (layouts[0], layouts[2]) == ("Title Slide", "Section Header")
    assert not deck.slides[0]._element.xpath(".//p:sp//a:xfrm")
    assert openxml_audit.validate_pptx("a.pptx").errors == []


@pytest.mark.parametrize(
    ("entry", "command"),
    [
        ("hanoi:legend:one_based", "hanoi --legend --one-based"),
        ("hanoi:title=9:30: --legend", "hanoi --title 9:30 --legend"),
        (r"hanoi:title=C:\a:legend", r"hanoi --title C:\a --legend"),
    ],
)
def test_a_colon_starts_an_option_unless_it_is_part_of_a_value(dnc, entry, command):
    assert f"run {command} --view lesson" in dnc("deck -f md", entry).out


def test_an_edited_outline_is_never_lost(dnc, refused):
    Path("a.md").write_text("## Mine")
    assert "a.kept.md" in dnc("deck hanoi -o a.md").err
    assert Path("a.kept.md").read_text() == "## Mine"
    assert "outline already" in refused("deck a.md -o a.md")
    Image.new("RGB", (4, 4)).save("a.png")
    Path("b.md").write_text("## Mine\n\n![](a.png)")
    assert "a.png" in refused("deck b.md -o a.png") and Image.open("a.png").size == (4, 4)


def test_markdown_becomes_editable_text(build):
    (slide,) = build(
        "## Why $n^2$\n\n3. **bold** *slanted* `a<b>` ^{no} [site](https://example.org)\n"
        "   - $n^{\\log_b a}$\n4. next\n\n| a | b |\n|--|--:|\n| $2^k$ | & |\n\n"
        "```c\nint x;\n```\n\n::: notes\n- say $x_1$\n:::"
    )
    assert slide.shapes.title.text == "Why n²" and notes(slide) == "• say x₁"
    first, inner, last = shape(slide, "Text").text_frame.paragraphs
    assert shape(slide, "Text").is_placeholder and (first.level, inner.level) == (0, 1)
    runs = {run.text: run for run in first.runs}
    assert runs["bold"].font.bold and runs["slanted"].font.italic and " ^{no} " in runs
    assert runs["a<b>"].font.name == "Consolas"
    assert runs["site"].hyperlink.address == "https://example.org"
    assert [p._p.xpath(".//a:buAutoNum/@startAt") for p in (first, last)] == [["3"], ["3"]]
    rises = {run.text.strip(): int(run._r.rPr.get("baseline", 0)) for run in inner.runs}
    assert rises["n"] == 0 < rises["b"] < rises["log"] == rises["a"]
    assert table_on(slide) == [["a", "b"], ["2k", "&"]] and "int x;" in text_on(slide)
    assert openxml_audit.validate_pptx("a.pptx").errors == []


def test_one_figure_stands_beside_its_text_and_several_become_slides(build):
    text = "## One\n\nWords\n\n```dnc\nrun chessboard --size 4\n```\n\n## Many\n\n"
    text += "```dnc\nrun hanoi --view steps --frames 1-3\n```\n\nAfterwards"
    one, *others = build(text)
    words, figure = shape(one, "Text"), shape(one, "Figure")
    assert words.left + words.width <= figure.left and figure.height > 4_000_000
    assert len(others) == 4 and titles()[1] == "Many" and "Afterwards" in text_on(others[-1])


def test_a_block_takes_the_decks_language_and_runs_in_its_folder(build):
    Path("week").mkdir()
    Path("week/f.py").write_text("def f(n):\n    return n and f(n - 1)\nf(int(input()))")
    Image.new("RGBA", (30, 20), (255, 0, 0, 0)).save("week/p.png")
    text = "---\nlang: zh-CN\ncode: C++\n---\n## a\n```dnc\ntrace .\\f.py --stdin 2\n```\n"
    text += "## b\n```dnc\nrun hanoi --view code\n```\n## c\n```dnc\nrun bayer --view code\n```\n"
    traced, cpp, python, pictured = build(text + "## d\n![](p.png)", path="week/a.md")
    assert "3 次调用" in text_on(traced) and "void" in text_on(cpp) and "def" in text_on(python)
    (picture,) = shape(pictured, "Figure").shapes
    Path("seen.png").write_bytes(picture.image.blob)
    assert np.asarray(Image.open("seen.png")).min() == 255
    assert picture.width / picture.height == pytest.approx(1.5, 0.01)


@pytest.mark.parametrize("seed", [0, *thorough(1, 2, 3, 4, 5)])
def test_what_does_not_fit_goes_on_and_nothing_is_lost_or_off_the_slide(seed, build):
    chance, numbers = Random(seed), iter(range(10**6))

    def words(most):
        return " ".join(f"w{next(numbers)}x" for _ in range(chance.randint(1, most)))

    makers = [
        lambda: words(400),
        lambda: "\n".join(f"- {words(20)}" for _ in range(chance.randint(1, 15))),
        lambda: "```\n" + "\n".join(words(6) for _ in range(chance.randint(1, 40))) + "\n```",
        lambda: "|h|i|\n|-|-|\n" + "\n".join(f"|{words(3)}|{words(20)}|" for _ in range(20)),
    ]
    text = "## a\n\n" + "\n\n".join(make() for make in chance.sample(makers * 2, 8))
    slides = build(text)
    downwards = (one for slide in slides for one in sorted(slide.shapes, key=lambda s: s.top))
    shown = "".join(text for one in downwards for text in one._element.xpath(".//a:t/text()"))
    assert re.findall(r"w\d+x", shown) == re.findall(r"w\d+x", text)
    for slide in slides:
        assert min(map(int, slide._element.xpath(".//a:r/a:rPr/@sz"))) >= 1200
        assert max(one.top + one.height for one in slide.shapes) <= 6_858_000


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("## a\n\n```dnc\nrun chessbord\n```", 4, "'chessboard'"),
        ("## a\n```dnc\nrun chessboard --sise 4\n```", 3, "--sise"),
        ("## a\n```dnc\nrun chessboard --size 4 --hole 9,9\n```", 3, "9,9"),
        ("## a\n```dnc\nrun chessboard -o x.svg\n```", 3, "cannot take --output"),
        ("## a\n```dnc\nserve\n```", 3, "run NAME, solve or trace"),
        ("## a\n```dnc\nrun hanoi; echo x > b\n```", 3, "hanoi;"),
        ("## a\n```dnc\nsolve T(n) = n\n```", 3, "quotation marks"),
        ("## a\n\n![](none.png)", 3, "none.png"),
        ("## a\n\n![](a.md)", 3, "not a picture"),
        ("---\ntitle: a\ncode: cobol\n---", 3, "cobol"),
        ("---\ntitle: a\ntemplate: none.pptx\n---", 3, "none.pptx"),
        ("::: columns\n```dnc\nrun hanoi --view steps\n```\n:::", 3, "--frame N"),
        ("## a\n" * 501, 501, "more than 500 slides"),
    ],
    ids=range(13),
)
def test_an_error_gives_the_files_line(text, line, cause, refused):
    Path("a.md").write_text(text)
    message = refused("deck a.md -o a.pptx")
    assert f"a.md, line {line}: " in message and cause in message
    assert [path.name for path in Path().iterdir()] == ["a.md"]


def test_names_that_will_not_do_are_refused_without_a_line(refused):
    assert "line" not in refused("deck hanoi --template none.pptx")
    assert "'mergesort'" in refused("deck mergsort")
    assert "not from both" in refused("deck hanoi a.md")
    assert "as csv" in refused("deck hanoi -o a.csv")


@pytest.mark.sweep
@pytest.mark.parametrize("suffix", ["pdf", "html", "tex", "svg", "txt", *thorough("gif", "png")])
def test_a_deck_is_written_in_every_format(suffix, dnc):
    text = "---\ntitle: Cover\n---\n# Part\n## Slide\n**Bold** & <b> $\\sum_i x$"
    Path("a.md").write_text(text)
    assert dnc(f"deck a.md -o out/a.{suffix}").status == 0
    files = sorted(Path("out").iterdir())
    assert len(files) == (3 if suffix in ("svg", "png") else 1)
    if suffix == "pdf":
        assert "<b>" in output_of("pdftotext", files[0], "-")
    elif suffix == "gif":
        assert Image.open(files[0]).n_frames == 3
    elif suffix != "png":
        written = files[-1].read_text("utf-8")
        assert "Bold" in written and ("<b>" in written) == (suffix == "txt")


@pytest.mark.thorough
def test_a_deck_with_a_photograph_compiles_in_latex(dnc):
    noise = np.random.default_rng(1).integers(0, 256, (60, 80, 3), np.uint8)
    Image.fromarray(noise).resize((2400, 1800), Image.Resampling.BICUBIC).save("a.jpg")
    text = (
        "---\ntitle: A & B\n---\n# C_1\n## D\n- *e* $\\sum_{i=0}^n x_i \\in \\infty$\n\n![](a.jpg)"
    )
    Path("a.md").write_text(text)
    assert dnc("deck a.md -o a.tex").err.count("Note") == 0
    output_of("pdflatex", "-interaction=nonstopmode", "a.tex")
    assert "A&B" in output_of("pdftotext", "a.pdf", "-").replace(" ", "")
    assert "jpeg" in output_of("pdfimages", "-list", "a.pdf")


@pytest.mark.thorough
@pytest.mark.parametrize("path", sorted(ROOT.glob("docs/examples/*.md")), ids=lambda p: p.name)
def test_a_ready_lecture_fills_its_ninety_minutes_without_a_note(path, dnc):
    outcome = dnc("deck", path, "-o", "a.pptx")
    assert outcome.status == 0 and len(outcome.err.splitlines()) == 2, outcome.err
    assert 42 <= len(titles()) <= 54 and all(one != after for one, after in pairwise(titles()))


def test_a_cover_has_formulas_and_exponents_can_be_read(build):
    cover, slide = build("---\ntitle: $\\Theta(n^2)$ for $5*\n---\n## A\n\n$n^{\\log_2 3}$")
    assert cover.shapes.title.text == "Θ(n²) for $5*"
    runs = shape(slide, "Text").text_frame.paragraphs[0].runs
    sizes = {run.text.strip(): run.font.size for run in runs}
    assert sizes["log"] > sizes["n"] == sizes["2"]


def test_titles_share_a_size_where_a_templates_is_too_large_for_some(build):
    Presentation().save("big.pptx")
    slides = build("## Short\n\n## A title that is too long at 44 points", "--template big.pptx")
    short, long = (slide.shapes.title.text_frame.paragraphs[0].runs[0] for slide in slides)
    assert short.font.size == long.font.size and short.font.size.pt < 44


def test_a_tables_words_wrap_before_its_formulas(build):
    words, formula = "many words " * 6, "$T(n) = T(n/5) + T(7n/10) + \\Theta(n)$"
    (slide,) = build(f"## A\n\n|a|b|c|d|\n|-|-|-|-|\n|{words}|{words}|{words}|{formula}|")
    *others, last = (column.width for column in shape(slide, "Table").table.columns)
    assert last > 1.2 * max(others)
