import io
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pymupdf_fonts
import pytest
from PIL import Image
from pptx import Presentation

from dnc_gallery import Notice, run
from support import BUNDLED, thorough

FIGURES = ["svg", "png", "pdf", "pptx", "tikz", "gif", "html"]
SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = '<script>alert(1)</script> \\input{x} 50% & $5_a "$lang"'


def pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA"))


@pytest.mark.slow
@pytest.mark.parametrize("name", [*BUNDLED[::4], *thorough(*sorted({*BUNDLED} - {*BUNDLED[::4]}))])
def test_every_format_takes_every_algorithm_and_repeats(name):
    one, other = (run(name, view="lesson", frame=4, lang="zh", width=300) for _ in range(2))
    for format in FIGURES:
        assert one.render(format) == other.render(format) != b"", format


@pytest.mark.sweep
@pytest.mark.parametrize(
    "options",
    [
        {"size": 16, "legend": True},
        {"size": 1024},
        {"view": "lesson", "frame": 8},
        {"outline_text": True},
    ],
    ids=str,
)
def test_svg_keeps_to_the_safe_subset(options):
    data = run("chessboard", **options).render("svg")
    root = ElementTree.fromstring(data)
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags <= {"svg", "title", "desc", "defs", "g", "rect", "path", "text", "image"}
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}"
    assert root.findtext(f"{SVG}title") and root.findtext(f"{SVG}desc")
    assert ("image" in tags, "text" in tags) == (
        options.get("size") == 1024,
        "outline_text" not in options,
    )
    for element in root.iter():
        assert (
            not {"style", "dy", "dominant-baseline", "textLength", "class"} & element.attrib.keys()
        )
        assert all(
            re.fullmatch("#[0-9A-F]{6}|none", element.get(a, "none")) for a in ("fill", "stroke")
        )
        assert (
            "YaHei" in element.get("font-family", "YaHei")
            and float(element.get("font-size", 99)) > 9
        )
    assert len(data) < 2**21


def test_png_has_the_width_the_colours_and_the_transparency_asked_for():
    result = run("chessboard", size=2)
    solid, clear = (
        pixels(result.render("png", width=777)),
        pixels(result.render("png", transparent=True)),
    )
    assert solid.shape[1] == 777
    assert solid[0, 0].tolist() == [255] * 4 and clear[0, 0, 3] == 0
    assert solid[len(solid) // 3, 580].tolist() == [0x8F, 0x1D, 0x21, 255]


def test_chinese_and_european_letters_are_drawn_and_a_missing_one_is_reported():
    result = run("chessboard", size=1)
    drawn = {pixels(result.render("png", title=c, width=100)).tobytes() for c in "棋盘ŁğÇ≤"}
    with pytest.warns(Notice, match=r"U\+1F600"):
        drawn.add(pixels(result.render("png", title="😀", width=100)).tobytes())
    assert len(drawn) == 7


@pytest.mark.sweep
@pytest.mark.parametrize("format", FIGURES)
def test_a_font_of_ones_own(format):
    Path("own.ttf").write_bytes(pymupdf_fonts.myfont("notosbo"))
    result = run("chessboard", size=2, title="A 棋", width=200, standalone=True)
    with pytest.warns(Notice, match="own.ttf lacks 棋"):
        assert result.render(format, font="own.ttf") != result.render(format)


def test_a_file_that_is_no_font_is_refused(refused):
    Path("own.ttf").write_text("no")
    assert "not a font" in refused("run chessboard --font own.ttf -o a.png")
    assert "cannot read the font" in refused("run chessboard --font missing.ttf -o a.svg")


def test_gif_has_each_frame_at_its_speed():
    gif = Image.open(
        io.BytesIO(run("chessboard", size=4, view="steps").render("gif", fps=4, width=300))
    )
    assert (gif.n_frames, gif.info["duration"], gif.width) == (6, 250, 300)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chessboard", {"size": 8, "view": "steps", "lang": "zh"}),
        pytest.param(
            "chessboard",
            {"size": 256, "view": "levels", "theme": "dark"},
            marks=pytest.mark.thorough,
        ),
        ("roundrobin", {"names": "Çağla,Ångström,jgpy,北京,Ệ", "view": "rounds"}),
        ("chessboard", {"size": 4, "view": "steps"}),
        ("mergesort", {"view": "steps", "frames": "9-13"}),
        ("quicksort", {"view": "steps", "frames": "1-9,9,3"}),
    ],
)
def test_a_gif_that_is_painted_by_differences_shows_each_whole_frame(name, options):
    result = run(name, **options, width=640)
    gif, wholes = Image.open(io.BytesIO(result.render("gif"))), result.save("a.png")
    assert gif.n_frames == len(wholes) > 3
    for number, path in enumerate(wholes):
        gif.seek(number)
        shown, whole = np.asarray(gif.convert("RGBA"), int), pixels(path.read_bytes())
        is_background = (whole == whole[0, 0]).all(axis=2)
        # A glyph's edge may fall on another pixel when only its area is painted.
        assert (shown[is_background] != whole[0, 0]).any(axis=1).sum() < 20, number
        assert np.abs(shown - whole).max() < 90, number


def test_pptx_is_editable():
    deck = Presentation(io.BytesIO(run("chessboard", size=4, view="steps").render("pptx")))
    assert (len(deck.slides), deck.slide_width * 9) == (6, deck.slide_height * 16)
    last = deck.slides[5]
    assert last.shapes.title.text == "Chessboard covering: 4 × 4"
    assert last.notes_slide.notes_text_frame.text.startswith("Tile 5 covers")
    (shapes,) = [shape.shapes for shape in last.shapes if shape.name == "Figure"]
    assert sum(len(shape._element.xpath(".//a:lnTo")) == 5 for shape in shapes) == 5
    assert {"1", "5"} <= {shape.text_frame.text for shape in shapes if shape.has_text_frame}
    numbers = last._element.xpath(".//p:cNvPr/@id")
    assert len(set(numbers)) == len(numbers)


@pytest.mark.sweep
@pytest.mark.parametrize("size", [64, 1024])
def test_a_large_board_is_a_picture_in_pptx(size):
    (slide,) = Presentation(io.BytesIO(run("chessboard", size=size).render("pptx"))).slides
    (shapes,) = [shape.shapes for shape in slide.shapes if shape.name == "Figure"]
    assert sum(hasattr(shape, "image") for shape in shapes) == 1 and len(shapes) < 200


@pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
def test_users_text_stays_text():
    result = run("roundrobin", names=[HOSTILE, "a\x00\x1b\ud800b"], title=HOSTILE + "\x07\n\uffff")
    shown = [
        element.text for element in ElementTree.fromstring(result.render("svg")).iter(f"{SVG}text")
    ]
    assert HOSTILE in shown and "a\ufffd\ufffd\ufffdb" in shown
    assert result.render("html").count(b"<script") == 1
    with zipfile.ZipFile(io.BytesIO(result.render("pptx"))) as deck:
        assert HOSTILE in ElementTree.fromstring(deck.read("ppt/slides/slide1.xml")).itertext()
    assert b"\\input{" not in result.render("tikz")
    for format in ("text", "csv", "json", "png", "pdf", "gif"):
        assert result.render(format, view="matches")
    assert b"\x1b" not in result.render("text")
