"""The programs that lecturers use read what we write. Each test skips if its program is absent."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from dnc_gallery import Notice, run, solve_recurrence
from support import output_of, thorough

HOSTILE = r"<script> \input{x} 50% & $5_a #^~"
BEAMER = r"""\documentclass{beamer}\usepackage{tikz}%s
\begin{document}\begin{frame}{Title}\input{figure}\end{frame}\end{document}"""


def text_of(pdf):
    return re.sub(r"\s", "", output_of("pdftotext", "-raw", pdf, "-"))


def pages_of(pdf):
    return int(re.search(r"Pages:\s+(\d+)", output_of("pdfinfo", pdf))[1])


def share_of(image, colour):
    pixels = np.asarray(Image.open(image).convert("RGB"), int)
    return (abs(pixels - list(bytes.fromhex(colour))).max(axis=2) < 8).mean()


def test_poppler_finds_the_text_in_the_pdf():
    run("chessboard", view="lesson", lang="zh").save("lesson.pdf")
    assert pages_of("lesson.pdf") == 22 and "棋盘覆盖" in text_of("lesson.pdf")
    assert "特殊方格" in text_of("lesson.pdf") and "defcover" in text_of("lesson.pdf")
    assert len(output_of("pdfimages", "-list", "lesson.pdf").splitlines()) == 2
    run("roundrobin", names="Łukasz,Çağla", title=HOSTILE).save("names.pdf")
    assert all(
        text in text_of("names.pdf") for text in ("Łukasz", "Çağla", HOSTILE.replace(" ", ""))
    )


def test_libreoffice_converts_the_pptx(tmp_path):
    (lesson := run("roundrobin", view="lesson", lang="zh")).save("lesson.pptx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    output_of("soffice", profile, "--headless", "--convert-to", "pdf", "lesson.pptx")
    assert pages_of("lesson.pdf") == len(lesson.scenes())
    assert "循环赛日程表" in text_of("lesson.pdf")
    output_of("pdftoppm", "-png", "-r", 40, "-f", 15, "-singlefile", "lesson.pdf", "page")
    assert share_of("page.png", "F8C765") > 0.08


def test_librsvg_draws_the_svg():
    run("chessboard", size=16).save("board.svg")
    output_of("rsvg-convert", "board.svg", "-o", "board.png")
    assert 0.1 < share_of("board.png", "F4B63F") < 48 / 256


@pytest.mark.slow
@pytest.mark.parametrize(
    ("engine", "name", "options", "text"),
    [
        ("pdflatex", "chessboard", {"title": HOSTILE}, r"<script>\input{x}50%&$5"),
        ("pdflatex", "chessboard", {"view": "lesson", "frame": 18}, "4T(n/2)"),
        ("pdflatex", "hilbert", {"view": "rule", "size": 2**60}, "transpose"),
        ("xelatex", "roundrobin", {"names": "Łukasz,Çağla,张三", "lang": "zh"}, "轮空"),
    ],
)
@pytest.mark.parametrize("standalone", [False, *thorough(True)])
def test_latex_compiles_the_tikz(engine, name, options, text, standalone):
    run(name, **options).save("main.tex" if standalone else "figure.tex", standalone=standalone)
    if not standalone:
        Path("main.tex").write_text(BEAMER % (r"\usepackage{ctex}" * (engine == "xelatex")))
    log = output_of(engine, "-interaction=nonstopmode", "-halt-on-error", "main.tex")
    assert "Overfull" not in log and "Missing character" not in Path("main.log").read_text(
        "latin-1"
    )
    assert pages_of("main.pdf") == 1 and text in text_of("main.pdf")


def compiled_as_it_says(standalone):
    """With the engine and the packages that the file's own comments name."""
    source = Path("figure.tex").read_text("utf-8")
    packages = "".join(re.findall(r"% Needs (\\usepackage{.*?})", source))
    Path("main.tex").write_text(source if standalone else BEAMER % packages, "utf-8")
    engine = re.search(r"Compile with (\w+)", source)[1]
    output_of(engine, "-interaction=nonstopmode", "-halt-on-error", "main.tex")
    assert "Missing character" not in Path("main.log").read_text("latin-1")
    return engine, text_of("main.pdf")


@pytest.mark.slow
@pytest.mark.parametrize("standalone", [False, True])
def test_latex_sets_other_scripts_and_says_what_it_cannot(standalone):
    names = "Берёза,Νίκος,Dąb Nguyễn,نادي النور,שלום,김철수,张三,ไทย,भारत,Oak 🌳"
    with pytest.warns(Notice, match=r"cannot set 🌳 \(U\+1F333\)"):
        run("roundrobin", names=names).save("figure.tex", standalone=standalone)
    engine, text = compiled_as_it_says(standalone)
    assert engine == "xelatex"
    assert all(name in text for name in ("Берёза", "Νίκος", "Dąb", "김철수", "张三", "Oak?"))


def test_latex_tries_the_font_that_windows_has_as_a_variable_one_last():
    deck = run("bayer", size=2, lang="zh").render("beamer").decode()
    tried = re.findall(r"\\IfFontExistsTF\{(.*?)\}", deck)
    assert tried[0] == "Microsoft YaHei" and tried[-1] == "Noto Sans SC"


def test_pdflatex_sets_a_formula():
    solve_recurrence("T(n) ≤ 3T(⌊n/2⌋) + √n/log n").save("figure.tex")
    engine, text = compiled_as_it_says(standalone=False)
    assert engine == "pdflatex" and "1.585" in text


@pytest.mark.slow
def test_pdflatex_is_named_only_for_what_it_can_set():
    def needs_xelatex(character):
        return b"pdflatex" not in run("bayer", size=1).render("tikz", title=f"a{character}")

    letters = [c for c in map(chr, range(0xA1, 0x180)) if not needs_xelatex(c)]
    assert {"é", "ł", "ß"} < set(letters) and "ą" not in letters
    run("bayer", size=1).save("figure.tex", title="".join(letters))
    assert compiled_as_it_says(standalone=False)[0] == "pdflatex"


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_a_bitmap_survives_latex(engine):
    run("hadamard", size=256).save("main.tex", standalone=True)
    output_of(engine, "-interaction=nonstopmode", "-halt-on-error", "main.tex")
    output_of("pdftoppm", "-png", "-r", 600, "-singlefile", "main.pdf", "page")
    assert share_of("page.png", "1B62A0") > 0.2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("engine", "name", "options", "words"),
    [
        ("pdflatex", "fft", {"view": "lesson", "code": "cpp"}, "whyitisright"),
        ("xelatex", "chessboard", {"view": "lesson", "code": "cpp", "lang": "zh"}, "归纳基础"),
        (
            "pdflatex",
            "roundrobin",
            {"view": "rounds", "names": "#1 & co,50%,a_b^{c},\\x"},
            "#1&co",
        ),
        ("xelatex", "quadtree", {"lang": "zh", "theme": "dark"}, "四叉树"),
    ],
)
def test_beamer_compiles_to_a_page_for_each_frame(engine, name, options, words):
    result = run(name, **options)
    assert result.save("a.tex", format="beamer") == [Path("a.tex")]
    log = output_of(engine, "-interaction=nonstopmode", "-halt-on-error", "a.tex")
    assert "Overfull" not in log and "Missing character" not in Path("a.log").read_text("latin-1")
    assert pages_of("a.pdf") == len(result.scenes()) and words in text_of("a.pdf")
