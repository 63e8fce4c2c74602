"""Blocks as Word's paragraphs and tables."""

import io
import re
from collections.abc import Iterator, Sequence
from typing import Any
from xml.sax.saxutils import escape

from docx.shared import Pt

from dnc_gallery.documents.exam import measures, pages
from dnc_gallery.documents.exam.cells import SIZE, Ruled, Square, ruled
from dnc_gallery.documents.exam.measures import INDENT, LINE, PADDING
from dnc_gallery.documents.exam.model import Cells, Centred, Options, Room
from dnc_gallery.documents.exam.sheets import Block, Illustration, Section, Sheet
from dnc_gallery.documents.exam.word import formulas
from dnc_gallery.documents.exam.word.package import TWIPS, new_list, style_ids
from dnc_gallery.documents.sentences import inlines_of
from dnc_gallery.formats import png, svg
from dnc_gallery.reading.blocks import (
    BULLET,
    Code,
    Display,
    Grid,
    Heading,
    Inline,
    Inlines,
    Paragraph,
)
from dnc_gallery.scene.lettering import ISOLATES, columns, printable
from dnc_gallery.scene.words import Words

DOTS_PER_POINT = 400 / 72
_SIDES = "top", "left", "bottom", "right"
_CODE_FONT = ' w:ascii="Courier New" w:hAnsi="Courier New"'


def _twips(points: float) -> int:
    return round(points * TWIPS)


def runs(inlines: Inlines, look: str = "") -> str:
    return "".join(_run(inline, look) for inline in inlines)


def _run(inline: Inline, look: str) -> str:
    if inline.formula:
        return formulas.inline(inline.formula.tree)
    if inline.text == "\n":
        return "<w:r><w:br/></w:r>"
    text = re.sub(f"[{ISOLATES}]", "", printable(inline.text))
    fonts = _CODE_FONT if inline.mono else ""
    if columns(text) > len(text):  # so that its quotation marks are Chinese ones too
        fonts += ' w:hint="eastAsia"'
    own = f"<w:rFonts{fonts}/>" if fonts else ""
    own += ("<w:b/>" if inline.bold else "") + ("<w:i/>" if inline.italic else "") + look
    shown = f'<w:t xml:space="preserve">{escape(text)}</w:t>'
    return f"<w:r><w:rPr>{own}</w:rPr>{shown}</w:r>" if own else f"<w:r>{shown}</w:r>"


def _indent(left: float, hanging: float = 0) -> str:
    """Chinese styles give indents in characters too, and those would win."""
    first = f'w:hanging="{_twips(hanging)}"' if hanging else 'w:firstLine="0"'
    return f'<w:ind w:leftChars="0" w:left="{_twips(left)}" w:firstLineChars="0" {first}/>'


def _numbered(list_id: int) -> str:
    return f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{list_id}"/></w:numPr>'


def _borders(name: str, sides: Sequence[str], widths: Sequence[float]) -> str:
    lines = (
        f'<w:{side} w:val="single" w:sz="{round(8 * width)}" w:space="0" w:color="000000"/>'
        for side, width in zip(sides, widths, strict=True)
        if width
    )
    return f"<w:{name}>{''.join(lines)}</w:{name}>"


def _cell(width: float, content: str, look: str = "", align: str = "center") -> str:
    own = f'<w:tcW w:w="{_twips(width)}" w:type="dxa"/>{look}<w:vAlign w:val="{align}"/>'
    return f"<w:tc><w:tcPr>{own}</w:tcPr>{content}</w:tc>"


def _row(
    cells: Sequence[str], height: float = 0, is_heading: bool = False, is_only: bool = False
) -> str:
    """LibreOffice would not keep a table with the next block, if its only row could not split."""
    own = "" if is_only else "<w:cantSplit/>"
    own += f'<w:trHeight w:val="{_twips(height)}"/>' if height else ""
    own += "<w:tblHeader/>" if is_heading else ""
    return f"<w:tr><w:trPr>{own}</w:trPr>{''.join(cells)}</w:tr>"


def _table(
    rows: Sequence[str], widths: Sequence[float], padding: float = 0, side: str = "center"
) -> str:
    margins = "".join(f'<w:{s} w:w="{_twips(padding)}" w:type="dxa"/>' for s in ("left", "right"))
    grid = "".join(f'<w:gridCol w:w="{_twips(width)}"/>' for width in widths)
    return (
        f'<w:tbl><w:tblPr><w:tblW w:w="{sum(map(_twips, widths))}" w:type="dxa"/>'
        f'<w:jc w:val="{side}"/><w:tblLayout w:type="fixed"/><w:tblCellMar>{margins}</w:tblCellMar>'
        f"</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{''.join(rows)}</w:tbl>"
    )


class Body:
    """Writes markup for a column of its `width`. What `holds` stays on the next block's page."""

    def __init__(self, file: Any, say: Words, sheet: Sheet) -> None:
        self.file, self.say, self.sheet, self.width = file, say, sheet, measures.WIDTH
        self.styles = style_ids(file)
        self.lists: dict[int, tuple[str, int, int]] = {}  # by depth: pattern, last number and id

    def paragraph(self, style: str, content: str = "", holds: bool = False, look: str = "") -> str:
        own = f"<w:pStyle w:val={self.styles[style]}/>{'<w:keepNext/>' if holds else ''}{look}"
        return f"<w:p><w:pPr>{own}</w:pPr>{content}</w:p>"

    def heading(self, sheet: Sheet) -> Iterator[str]:
        if sheet.title:
            yield self.paragraph("Title", runs([Inline(sheet.title)]))
        for block in sheet.heading:
            yield from self.block(block, holds=False)

    def sections(self, sections: Sequence[Section]) -> Iterator[str]:
        pattern = self.say("exam.paper.numbered", number="%1")
        style = "chineseCounting" if self.say.lang == "zh" else "decimal"
        after = "space" if pattern.endswith(" ") else "nothing"
        numbered = _numbered(new_list(self.file, style, pattern.strip(), after=after))
        for section in sections:
            self.lists.clear()
            for at, block in enumerate(section.preface, 1):
                yield from self.block(block, holds=at == len(section.preface))
            if section.title:
                look = '<w:pageBreakBefore w:val="0"/>' + (numbered if section.number else "")
                yield self.paragraph("Heading1", runs(section.title), True, look + _indent(0))
            blocks, kept = section.blocks, pages.kept_together(section)
            for at, block in enumerate(blocks):
                is_lead = at + 1 < len(blocks) and pages.introduces(block, blocks[at + 1])
                yield from self.block(block, at + 1 < kept or is_lead, is_whole=at < kept)

    def block(self, block: Block, holds: bool, is_whole: bool = True) -> Iterator[str]:
        match block:
            case Paragraph():
                look = "<w:keepLines/>" + self.list_place(block)
                yield self.paragraph("ExamText", _within_text(block.inlines), holds, look)
            case Centred(inlines):
                yield self.paragraph("ExamCentred", runs(inlines), holds)
            case Heading():
                yield self.paragraph("Heading2", runs(block.inlines), True)
            case Display():
                yield self.paragraph("ExamCentred", formulas.displayed(block.formula.tree), holds)
            case Illustration():
                yield self.paragraph("ExamCentred", self.picture(block), holds)
            case Cells():
                for table in ruled(block, self.width):
                    yield self.cells(table) + self.paragraph("ExamGap", holds=holds)
            case Code():
                yield from self.code(block, holds, is_whole)
                yield self.paragraph("ExamGap", holds=holds)
            case Options():
                yield from self.options(block, holds)
            case Grid():
                yield self.grid(block, is_whole) + self.paragraph("ExamGap", holds=holds)
            case Room(lines):
                firm = measures.firm_lines(block)
                yield from [self.paragraph("ExamRoom", holds=is_whole)] * (firm - 1)
                spare = f'<w:spacing w:after="{_twips(LINE * (lines - firm))}"/>'
                yield self.paragraph("ExamRoom", look=spare)
            case _:
                yield self.lines(block.labels)

    def list_place(self, block: Paragraph) -> str:
        """Its numbering and its indent. A list begins where a number does not follow the last."""
        depth = min(block.depth, 5)
        if not block.marker:
            return _indent(depth * INDENT) if depth else ""
        found = re.search(r"\d+", block.marker)
        pattern, number = re.sub(r"\d+", "%1", block.marker), int(found[0]) if found else 1
        earlier, last, list_id = self.lists.get(depth, ("", 0, 0))
        if pattern != earlier or (found and number != last + 1):
            style = "bullet" if block.marker == BULLET else "decimal"
            list_id = new_list(self.file, style, pattern, number)
        self.lists[depth] = pattern, number, list_id
        return _numbered(list_id) + _indent(depth * INDENT, INDENT)

    def lines(self, labels: Sequence[str]) -> str:
        stops, content = "", ""
        for at, label in enumerate(labels, 1):
            end = _twips(self.width * at / len(labels))
            stops += f'<w:tab w:val="left" w:leader="underscore" w:pos="{end - 120}"/>'
            content += runs([Inline(f"{'  ' if at > 1 else ''}{label} ")]) + "<w:r><w:tab/></w:r>"
        look = f'<w:tabs>{stops}</w:tabs><w:spacing w:before="200" w:after="200"/>'
        return self.paragraph("ExamCentred", content, look=look + '<w:jc w:val="left"/>')

    def picture(self, figure: Illustration) -> str:
        scene = pages.scene_of(figure)
        width = max(1, measures.figure_size(figure.picture, self.width)[0])
        writer = svg.outlining(pages.document_of([scene], self.say, self.sheet))
        data = png.rendered(writer, scene, round(width * DOTS_PER_POINT))
        drawing = self.file.part.new_pic_inline(io.BytesIO(data), Pt(width))
        drawing.attrib.update({f"dist{side}": "0" for side in "TBLR"})
        drawing.docPr.set("descr", printable(figure.description))
        return f"<w:r><w:drawing>{drawing.xml}</w:drawing></w:r>"

    def code(self, block: Code, holds: bool, is_whole: bool) -> Iterator[str]:
        lines, size = measures.code_lines(block, self.width)
        look = "" if size == measures.CODE_SIZE else f'<w:sz w:val="{round(2 * size)}"/>'
        for at, line in enumerate(lines):
            is_at_an_end = not measures.FEWEST_LINES - 1 <= at < len(lines) - measures.FEWEST_LINES
            own = holds if at + 1 == len(lines) else is_whole or is_at_an_end
            yield self.paragraph("ExamCode", runs([Inline(line)], look), own)

    def cells(self, table: Ruled, side: str = "center") -> str:
        def cell(square: Square, width: float) -> str:
            size = "" if table.size == SIZE else f'<w:sz w:val="{int(2 * table.size)}"/>'
            ink = '<w:color w:val="FFFFFF"/>' if square.is_dark else ""
            text = inlines_of(square.text) if "{" in square.text else [Inline(square.text)]
            mark = f"<w:rPr>{size}</w:rPr>" if size else ""
            look = _borders("tcBorders", _SIDES, square.lines)
            if square.fill:
                look += f'<w:shd w:val="clear" w:color="auto" w:fill="{square.fill}"/>'
            content = runs(text, ink + size) if square.text else ""
            return _cell(width, self.paragraph("ExamCell", content, True, mark), look)

        rows = zip(table.rows, table.heights, strict=True)
        made = [
            _row([*map(cell, squares, table.widths)], height, is_only=len(table.rows) == 1)
            for squares, height in rows
        ]
        return _table(made, table.widths, side=side)

    def grid(self, grid: Grid, is_whole: bool) -> str:
        widths, rows = measures.column_widths(grid, self.width), []
        lines = _borders("tcBorders", _SIDES, [0.5] * 4)
        for number, texts in enumerate(grid.rows):
            cells, holds = [], is_whole or not number or len(grid.rows) < 12
            for inlines, width, side in zip(texts, widths, grid.alignments, strict=True):
                shown = inlines if number else [one._replace(bold=True) for one in inlines]
                look = f'<w:spacing w:before="50" w:after="50"/><w:jc w:val="{side}"/>'
                content = self.paragraph("ExamCell", _within_text(shown), holds, look)
                cells.append(_cell(width, content, lines))
            rows.append(_row(cells, is_heading=not number))
        return _table(rows, widths, PADDING)

    def options(self, block: Options, holds: bool) -> Iterator[str]:
        across = measures.options_across(block, self.width)
        look = _numbered(new_list(self.file, "upperLetter", "%1.")) + _indent(INDENT, INDENT)
        width, cells = self.width / across - INDENT, []
        has_tables = any(isinstance(option, Cells) for option in block.options)
        for option in block.options:
            if isinstance(option, Cells):
                gap = self.paragraph("ExamGap", holds=True)
                body = "".join(self.cells(one, "left") + gap for one in ruled(option, width - 2))
            else:
                text = _within_text(inlines_of(option))
                body = self.paragraph("ExamText", text, True, _indent(0) if has_tables else look)
            if has_tables:
                letter = _cell(INDENT, self.paragraph("ExamText", "", True, look), align="top")
                cells.append(letter + _cell(width, body, align="top"))
            else:
                cells.append(body if across == 1 else _cell(INDENT + width, body, align="top"))
        if has_tables or across > 1:
            rows = [_row(cells[at : at + across]) for at in range(0, len(cells), across)]
            cells = [_table(rows, ([INDENT, width] if has_tables else [INDENT + width]) * across)]
        yield from cells
        yield self.paragraph("ExamGap", holds=holds)


def _within_text(inlines: Inlines) -> str:
    """Word would centre a formula that is alone in its paragraph."""
    is_alone = all(inline.formula for inline in inlines)
    return runs([*inlines, Inline(" ")] if is_alone else inlines)
