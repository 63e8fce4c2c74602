"""pdf: a vector page for each frame, with text that can be searched."""

from __future__ import annotations

import io
from contextlib import ExitStack
from math import atan, degrees
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from dnc_gallery.formats.bitmaps import png_of
from dnc_gallery.formats.format import Document
from dnc_gallery.progress import tracked
from dnc_gallery.scene.marks import Bitmap, Box, Polygon, Scene, Text, moved
from dnc_gallery.scene.themes import Theme, channels

if TYPE_CHECKING:
    from fpdf import FPDF

    from dnc_gallery.formats.fonts import Fonts

POINTS = 0.5  # for each unit of a scene, which makes a slide 13⅓ × 7½ inches
LONGEST_PAGE = 14_400


def write(document: Document, stream: BinaryIO) -> None:
    import datetime
    import logging
    import tempfile

    from fpdf import FPDF

    from dnc_gallery.formats.fonts import Fonts

    logging.getLogger("fpdf").setLevel(logging.ERROR)  # Fonts reports what is missing
    fonts, pdf = Fonts(document), FPDF(unit="pt")
    pdf.set_auto_page_break(False)
    pdf.set_title(document.scenes[0].title)
    if document.author:
        pdf.set_author(document.author)
    pdf.set_lang(document.say.lang)
    # A fixed date, so that the same input gives the same bytes.
    pdf.set_creation_date(datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for face, characters in fonts.used.items():
            path = Path(folder, f"{face.name}.ttf")
            path.write_bytes(face.subset(characters))
            pdf.add_font(face.name, fname=path)
        section = ""
        for scene in tracked(document.scenes, len(document.scenes)):
            _page(pdf, scene, document, fonts)
            if scene.section != section:
                pdf.start_section(section := scene.section)  # a bookmark
        stream.write(pdf.output())


def _page(pdf: FPDF, scene: Scene, document: Document, fonts: Fonts) -> None:
    theme, scale = document.theme, min(POINTS, LONGEST_PAGE / max(scene.width, scene.height))
    page = Box(0, 0, scene.width * scale, scene.height * scale)
    pdf.add_page(format=page[2:])
    if not document.transparent:
        _polygon(pdf, Polygon(page.corners, "background"), theme)
    with pdf.local_context(stroke_join_style="round", stroke_cap_style="round"):
        for mark in (moved(mark, 0, 0, scale) for mark in scene.marks):
            if isinstance(mark, Polygon):
                _polygon(pdf, mark, theme)
            elif isinstance(mark, Bitmap):
                pdf.image(io.BytesIO(png_of(mark, theme, document.transparent)), *mark.box)
            else:
                _text(pdf, mark, theme, fonts)


def _text(pdf: FPDF, text: Text, theme: Theme, fonts: Fonts) -> None:
    from dnc_gallery.formats.fonts import BOLD_STROKE, SLANT

    colour = channels(theme[text.colour])
    pdf.set_text_color(*colour)
    for run in fonts.runs(text):
        pdf.set_font(run.face.name, size=run.size)
        with ExitStack() as styles:
            if text.bold:
                stroke = {"line_width": BOLD_STROKE * run.size, "draw_color": colour}
                styles.enter_context(pdf.local_context(text_mode="FILL_STROKE", **stroke))
            if text.italic:
                styles.enter_context(pdf.skew(degrees(atan(SLANT)), 0, run.x, text.baseline))
            pdf.text(run.x, text.baseline, run.text)


def _polygon(pdf: FPDF, polygon: Polygon, theme: Theme) -> None:
    if polygon.fill:
        pdf.set_fill_color(*channels(theme[polygon.fill]))
    if polygon.stroke:
        pdf.set_draw_color(*channels(theme[polygon.stroke]))
        pdf.set_line_width(polygon.width)
    if style := ("D" if polygon.stroke else "") + ("F" if polygon.fill else ""):
        pdf.polyline(list(polygon.points), polygon=polygon.closed, style=style)
