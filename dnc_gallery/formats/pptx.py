"""pptx: a 16:9 slide for each frame, of shapes and text that a lecturer can edit."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import Any, BinaryIO

from dnc_gallery.formats import families
from dnc_gallery.formats.bitmaps import png_of
from dnc_gallery.formats.format import Document, Format
from dnc_gallery.formats.png import rendered
from dnc_gallery.formats.svg import outlining
from dnc_gallery.progress import tracked
from dnc_gallery.scene.framing import HEADING_SIZE, SLIDE, SLIDE_BODY
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Bitmap, Box, Mark, Polygon, Scene, Text, moved

EMU = 6350  # for each unit of a 1920 × 1080 slide
TITLE = Box(SLIDE_BODY.x, 35, SLIDE_BODY.width, 110)
TITLE_ONLY_LAYOUT = 5
MOST_SHAPES = 1300  # a little over 32 × 32; more are too slow to edit, and become a picture


def write(document: Document, stream: BinaryIO) -> None:
    from pptx import Presentation
    from pptx.oxml import parse_xml

    from dnc_gallery.formats.drawingml import ShapeWriter

    own, lang = families.own_family(document), "zh-CN" if document.say.lang == "zh" else "en-GB"
    shapes = ShapeWriter(document.theme, lang, own or "Arial", own or "Microsoft YaHei", "Consolas")
    deck: Any = Presentation()
    _widen(deck)
    if not document.transparent:
        _colour_background(deck.slide_master, document.theme["background"])
    for scene in tracked(document.scenes, len(document.scenes)):
        slide = deck.slides.add_slide(deck.slide_layouts[TITLE_ONLY_LAYOUT])
        size = min(HEADING_SIZE, 0.95 * TITLE.width / max(1, text_width(scene.title)))
        title = Text(scene.title, 0, 0, size * EMU, anchor="start")
        body = slide.shapes.title.text_frame._txBody
        body.replace(body.p_lst[0], parse_xml(shapes.paragraph(title)))
        slide.notes_slide.notes_text_frame.text = scene.caption or scene.title
        for number, mark in enumerate(_placed_marks(scene, document), 100):
            if isinstance(mark, tuple) and isinstance(mark[0], bytes):
                picture = slide.shapes.add_picture(io.BytesIO(mark[0]), *map(round, mark[1]))
                picture._element.nvPicPr.cNvPr.attrib.update(
                    {"id": str(number), "descr": scene.title}
                )
            elif isinstance(mark, Polygon):
                slide.shapes._spTree.append(parse_xml(shapes.polygon(mark, number)))
            elif isinstance(mark, Text):
                slide.shapes._spTree.append(parse_xml(shapes.text(mark, number)))
    properties = deck.core_properties
    properties.title = document.scenes[0].title[:255]
    properties.author = properties.last_modified_by = properties.comments = ""
    _list_notes_master(deck)
    _save(deck, stream)


def _widen(deck: Any) -> None:
    """python-pptx starts from a 4:3 template."""
    stretch = SLIDE[0] * EMU / deck.slide_width
    for page in (*deck.slide_layouts, deck.slide_master):
        for shape in page.placeholders:
            if shape._element.spPr.xfrm is not None:
                shape.left, shape.width = round(shape.left * stretch), round(shape.width * stretch)
    deck.slide_width, deck.slide_height = (side * EMU for side in SLIDE)
    deck.element.sldSz.attrib.pop("type", None)
    title = deck.slide_master.placeholders[0]
    title.left, title.top, title.width, title.height = (round(side * EMU) for side in TITLE)
    title.text_frame.margin_left = 0


def _list_notes_master(deck: Any) -> None:
    """python-pptx adds the notes' master without listing it, which Keynote is said to refuse."""
    from pptx.opc.constants import RELATIONSHIP_TYPE
    from pptx.oxml import parse_xml
    from pptx.oxml.ns import nsdecls

    link = deck.part.relate_to(deck.part.notes_master_part, RELATIONSHIP_TYPE.NOTES_MASTER)
    entry = f'<p:notesMasterId r:id="{link}"/>'
    listing = f"<p:notesMasterIdLst {nsdecls('p', 'r')}>{entry}</p:notesMasterIdLst>"
    deck.element.sldMasterIdLst.addnext(parse_xml(listing))


def _colour_background(page: Any, colour: str) -> None:
    from pptx.dml.color import RGBColor

    page.background.fill.solid()
    page.background.fill.fore_color.rgb = RGBColor.from_string(colour[1:])  # type: ignore[no-untyped-call]


def _placed_marks(scene: Scene, document: Document) -> Iterator[Mark | tuple[bytes, Box]]:
    """The scene's body under the title. A picture comes as its file and its place."""
    body, room = scene.body, SLIDE_BODY.inset(-4)
    scale = min(room.width / body.width, room.height / body.height, 1.5) * EMU
    x, y = (to * EMU - fro * scale for fro, to in zip(body.centre, room.centre, strict=True))
    marks = [mark for mark in scene.marks if mark is not scene.heading]
    if sum(not isinstance(mark, Text) for mark in marks) > MOST_SHAPES:
        many_texts = sum(isinstance(mark, Text) for mark in marks) > MOST_SHAPES
        drawn = [
            moved(m, -body.x, -body.y, 1) for m in marks if many_texts or not isinstance(m, Text)
        ]
        flat = scene._replace(width=body.width, height=body.height, marks=drawn)
        writer = outlining(document._replace(scenes=[flat], transparent=True))
        place = Box(x + body.x * scale, y + body.y * scale, body.width * scale, body.height * scale)
        yield rendered(writer, flat, max(1, round(2 * place.width / EMU))), place
        marks = [] if many_texts else [mark for mark in marks if isinstance(mark, Text)]
    for mark in marks:
        placed = moved(mark, x, y, scale)
        if isinstance(mark, Bitmap) and isinstance(placed, Bitmap):
            yield png_of(mark, document.theme, document.transparent), placed.box
        else:
            yield placed


def _save(deck: Any, stream: BinaryIO) -> None:
    """Zipped again without the clock's time, so that the same input gives the same bytes."""
    import zipfile

    dated, undated = io.BytesIO(), io.BytesIO()
    deck.save(dated)
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    stream.write(undated.getvalue())


FORMAT = Format("pptx", "Slides of editable shapes", write, figure=True, binary=True)
