"""Decks are checked against the Office Open XML schemas, by a validator that is not ours."""

import io
import re
import zipfile
from pathlib import Path

import openxml_audit
import pytest
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE_TYPE

from dnc_gallery import run
from support import thorough


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chessboard", {"size": 4, "view": "lesson", "lang": "zh"}),
        ("roundrobin", {"names": "<a>,b & c", "theme": "dark"}),
        ("hadamard", {"size": 256, "transparent": True}),
    ],
)
def test_a_deck_is_valid_and_lists_its_notes_master(name, options):
    run(name, **options).save("a.pptx")
    assert openxml_audit.validate_pptx("a.pptx").errors == []
    with zipfile.ZipFile("a.pptx") as deck:
        main = deck.read("ppt/presentation.xml").decode()
        links = deck.read("ppt/_rels/presentation.xml.rels").decode()
    link = re.search(r'</p:sldMasterIdLst><p:notesMasterIdLst><p:notesMasterId r:id="(\w+)"', main)
    assert re.search(rf'Id="{link[1]}"[^>]*notesMaster1.xml', links)


def test_the_validator_can_fail():
    run("chessboard", size=2).save("a.pptx")
    with zipfile.ZipFile("a.pptx") as good, zipfile.ZipFile("bad.pptx", "w") as bad:
        for name in good.namelist():
            bad.writestr(name, good.read(name).replace(b'cap="rnd"', b'cap="bent"'))
    assert openxml_audit.validate_pptx("bad.pptx").errors


@pytest.mark.slow
def test_a_lesson_is_made_of_what_a_lecturer_can_edit():
    result = run("roundrobin", view="lesson", lang="zh", code="cpp")
    result.save("a.pptx")
    slides = Presentation("a.pptx").slides
    for number, (slide, scene) in enumerate(zip(slides, result.scenes(), strict=True), 1):
        assert slide.shapes.title.text == scene.title and len(slide.shapes) <= 6
        assert slide.notes_slide.notes_text_frame.text == scene.notes
        assert slide._element.xpath('.//a:fld[@type="slidenum"]/a:t/text()') == [str(number)]
        assert all(shape.has_text_frame and shape.text for shape in slide.placeholders)
        assert min(map(int, slide._element.xpath(".//a:r/a:rPr/@sz"))) >= 1200
    first = {shape.name: shape for shape in slides[0].shapes}
    assert (
        first.keys() == {"Title", "Text", "Figure", "Slide Number"} and first["Text"].is_placeholder
    )
    assert first["Text"].text_frame.paragraphs[0].text.endswith("各赛一次。")
    assert first["Figure"].shape_type == MSO_SHAPE_TYPE.GROUP and first["Figure"].width > 0
    tables = [shape.table for slide in slides for shape in slide.shapes if shape.name == "Table"]
    cells = [[[cell.text for cell in row.cells] for row in table.rows] for table in tables]
    assert [[str(n) for n in row] for row in result.value] in cells
    assert ["合计", "85", "", "64"] in [rows[-1] for rows in cells]


def lecturers_deck(name, size=(12_192_000, 6_858_000), dark=False):
    deck = Presentation()
    stretch = size[0] / deck.slide_width
    for page in (*deck.slide_layouts, deck.slide_master):
        for shape in page.placeholders:
            if shape._element.spPr.xfrm is not None:
                shape.left, shape.width = round(shape.left * stretch), round(shape.width * stretch)
    deck.slide_width, deck.slide_height = size
    deck.element.sldSz.attrib.pop("type")
    if dark:
        deck.slide_master.element.xpath("p:clrMap")[0].attrib.update({"bg1": "dk1", "tx1": "lt1"})
    slide = deck.slides.add_slide(deck.slide_layouts[0])
    slide.shapes.title.text = slide.notes_slide.notes_text_frame.text = "Last year's marks"
    deck.save(made := io.BytesIO())
    with zipfile.ZipFile(made) as source, zipfile.ZipFile(name, "w") as target:
        for entry in source.namelist():
            data = source.read(entry).replace(b'typeface="Calibri"', b'typeface="Georgia"')
            if name.endswith(".potx"):
                data = data.replace(b"presentation.main", b"template.main")
            target.writestr(entry, data)


@pytest.mark.slow
@pytest.mark.parametrize("template", ["mine.potx", *thorough("mine.pptx")])
@pytest.mark.parametrize("size", [(12_192_000, 6_858_000), (9_144_000, 6_858_000)])
def test_a_template_gives_its_size_and_looks_and_none_of_its_slides(template, size):
    lecturers_deck(template, size)
    run("quicksort", view="lesson", template=template).save("a.pptx")
    assert openxml_audit.validate_pptx("a.pptx").errors == []
    with zipfile.ZipFile("a.pptx") as file:
        everything = b"".join(map(file.read, file.namelist()))
    assert b"Last year" not in everything and b"Georgia" in everything
    deck = Presentation("a.pptx")
    assert (deck.slide_width, deck.slide_height) == size
    for slide in deck.slides:
        title = slide.shapes.title
        assert not title._element.xpath(".//a:solidFill | .//a:xfrm")
        assert set(slide._element.xpath(".//a:latin/@typeface")) <= {"Consolas"}
        for shape in (
            shape for shape in slide.shapes if shape.name not in ("Title", "Slide Number")
        ):
            assert shape.top >= title.top + title.height - 30_000, (title.text, shape.name)
            assert shape.top + shape.height <= size[1] and shape.left + shape.width <= size[0]
        sizes = slide._element.xpath('.//p:sp[.//p:ph[@idx="1"]]//a:rPr/@sz')
        assert all(int(sz) * 12_192_000 / size[0] >= 1995 for sz in sizes), title.text


def test_a_dark_template_gets_dark_figures(dnc):
    lecturers_deck("dark.pptx", dark=True)
    assert "dark theme" in dnc("run mergesort --template dark.pptx -o a.pptx").err
    assert "EEF2F6" in Presentation("a.pptx").slides[0]._element.xpath(".//a:srgbClr/@val")
    lecturers_deck("light.pptx")
    assert "dark" not in dnc("run mergesort --template light.pptx -o a.pptx").err


def test_a_template_that_will_not_do_is_named(refused):
    lecturers_deck("mine.pptx")
    before = Path("mine.pptx").read_bytes()
    assert "mine.pptx" in refused("run hanoi --view lesson --template mine.pptx -o mine.pptx")
    assert Path("mine.pptx").read_bytes() == before
    for data, message in (
        (before[:3000], "not a deck"),
        (b"\xd0\xcf\x11\xe0 and so on", "old .ppt"),
    ):
        Path("bad.pptx").write_bytes(data)
        assert message in refused("run hanoi --template bad.pptx -o a.pptx")


def with_artwork(name, layouts, box, colour):
    """A filled rectangle on those layouts."""
    deck = Presentation(name)
    for layout in (deck.slide_layouts[number] for number in layouts):
        shape = deck.slides[0].shapes.add_shape(1, *box)
        shape.fill.solid()
        shape.fill.fore_color.rgb = RGBColor.from_string(colour)
        layout.shapes._spTree.append(shape._element)
    deck.save(name)


def test_a_layouts_artwork_is_avoided_and_tells_whether_it_is_dark(dnc, refused):
    def figure():
        (slide,) = Presentation("a.pptx").slides
        return slide, next(shape for shape in slide.shapes if shape.name == "Figure")

    lecturers_deck("mine.pptx")
    with_artwork("mine.pptx", [5], (3_000_000, 2_000_000, 5_000_000, 3_000_000), "FF0000")
    with_artwork("mine.pptx", [1], (10_500_000, 1_500_000, 1_200_000, 4_000_000), "0000FF")
    with_artwork("mine.pptx", [3], (0, 0, 12_192_000, 6_858_000), "101020")
    words = "run mergesort --template mine.pptx -o a.pptx"
    assert "dark" not in dnc(words).err
    slide, shape = figure()
    assert slide.slide_layout.name == "Title and Content" and shape.left + shape.width < 10_600_000
    assert "dark" in dnc(words, "--layout", "two content").err
    assert "6 (Title Only)" in refused(words, "--layout", "none")


def test_a_deck_from_libreoffice_gives_each_part_once():
    lecturers_deck("mine.pptx")
    with zipfile.ZipFile("mine.pptx") as source, zipfile.ZipFile("theirs.pptx", "w") as target:
        for name in source.namelist():
            link = b"/2006/relationships/metadata/core"
            target.writestr(
                name, source.read(name).replace(b"package" + link, b"officedocument" + link)
            )
    names = zipfile.ZipFile(run("hanoi", template="theirs.pptx").save("a.pptx")[0]).namelist()
    assert len(names) == len(set(names))


def test_a_title_inherits_the_looks_that_libreoffice_saves_on_its_sample_text():
    deck = Presentation()
    master = deck.slide_master
    master.element.remove(master.element.find("{*}txStyles"))
    (sample,) = master.placeholders[0].text_frame.paragraphs[0].runs
    sample.font.color.rgb = RGBColor.from_string("ABCDEF")
    deck.save("theirs.pptx")
    run("hanoi", template="theirs.pptx").save("a.pptx")
    (slide,) = Presentation("a.pptx").slides
    title = slide.slide_layout.placeholders[0]._element
    assert title.xpath(".//a:lstStyle/a:lvl1pPr/a:defRPr//a:srgbClr/@val") == ["ABCDEF"]
    assert openxml_audit.validate_pptx("a.pptx").errors == []
