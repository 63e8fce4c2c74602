"""Marks as native PowerPoint shapes. Written as XML, since python-pptx adds them in n² time."""

import html
from itertools import count
from math import fsum

from dnc_gallery.notation import pieces, plain, with_small_digits
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import ANCHOR_SHARE, Box, Colour, Polygon, Text
from dnc_gallery.scene.meanings import PARAGRAPH_GAP, Code, Entry, Prose, Tabular
from dnc_gallery.scene.themes import Theme

NAMESPACES = (
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"'
)
EMU_PER_POINT = 12_700
MONO = "Consolas"
_ALIGN = {"start": "l", "middle": "ctr", "end": "r"}
_BASELINES = {"^": ' baseline="30000"', "_": ' baseline="-25000"'}
_NO_INSETS = 'lIns="0" tIns="0" rIns="0" bIns="0"'
_PLAIN_TABLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"  # "No Style, No Grid"


def hundredths(length: float) -> int:
    """A length in hundredths of a point, and at least one point."""
    return max(100, round(length / EMU_PER_POINT * 100))


class ShapeWriter:
    """Writes the XML of shapes, measured in English Metric Units, in the deck's own fonts."""

    def __init__(self, theme: Theme, lang: str) -> None:
        self.theme, self.lang = theme, lang
        self.numbers = count(100)

    def fill(self, colour: Colour | None) -> str:
        if colour is None:
            return "<a:noFill/>"
        return f'<a:solidFill><a:srgbClr val="{self.theme[colour][1:]}"/></a:solidFill>'

    def _named(self, name: str, description: str = "") -> str:
        described = f' descr="{html.escape(description)}"' if description else ""
        return f'<p:cNvPr id="{next(self.numbers)}" name="{name}"{described}/>'

    def polygon(self, polygon: Polygon) -> str:
        xs, ys = ([round(point[axis]) for point in polygon.points] for axis in (0, 1))
        box = Box(min(xs), min(ys), max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys)))
        first, *rest = (
            f'<a:pt x="{x - box.x}" y="{y - box.y}"/>' for x, y in zip(xs, ys, strict=True)
        )
        path = f"<a:moveTo>{first}</a:moveTo>" + "".join(f"<a:lnTo>{pt}</a:lnTo>" for pt in rest)
        if polygon.closed:
            path += "<a:close/>"
        return (
            f"<p:sp {NAMESPACES}><p:nvSpPr>{self._named('Shape')}<p:cNvSpPr/><p:nvPr/></p:nvSpPr>"
            f"<p:spPr><a:xfrm>{_placed(box)}</a:xfrm><a:custGeom><a:avLst/>"
            '<a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst>'
            f'<a:path w="{box.width}" h="{box.height}">{path}'
            f"</a:path></a:pathLst></a:custGeom>{self.fill(polygon.fill)}"
            f'<a:ln w="{round(polygon.width)}" cap="rnd">{self.fill(polygon.stroke)}<a:round/>'
            "</a:ln></p:spPr></p:sp>"
        )

    def run(
        self,
        text: str,
        size: float | None,
        colour: Colour | None,
        more: str = "",
        mono: bool = False,
    ) -> str:
        """A run of text. With no `size` or `colour`, the placeholder's own holds."""
        sized = f' sz="{hundredths(size)}"' if size else ""
        looks = self.fill(colour) if colour else ""
        if mono:
            looks += f'<a:latin typeface="{MONO}"/>'
        return (
            f'<a:r><a:rPr lang="{self.lang}"{sized}{more} noProof="1">{looks}</a:rPr>'
            f"<a:t>{html.escape(text)}</a:t></a:r>"
        )

    def text_box(
        self, name: str, box: Box, paragraphs: str, anchor: str = "t", placeholder: str = ""
    ) -> str:
        kind = "<p:cNvSpPr/>" if placeholder else '<p:cNvSpPr txBox="1"/>'
        return (
            f"<p:sp {NAMESPACES}><p:nvSpPr>{self._named(name)}{kind}<p:nvPr>{placeholder}</p:nvPr>"
            f"</p:nvSpPr><p:spPr><a:xfrm>{_placed(box)}</a:xfrm>"
            '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/></p:spPr><p:txBody>'
            f'<a:bodyPr wrap="square" {_NO_INSETS} anchor="{anchor}"><a:noAutofit/></a:bodyPr>'
            f"<a:lstStyle/>{paragraphs}</p:txBody></p:sp>"
        )

    def text(self, text: Text) -> str:
        # With room to spare, so that a wider font does not wrap.
        width, height = (1.25 * text_width(text.text, text.mono) + 0.3) * text.size, 1.3 * text.size
        box = Box(text.x - width * ANCHOR_SHARE[text.anchor], text.y - height / 2, width, height)
        run = self.run(text.text, text.size, text.colour, mono=text.mono)
        paragraph = f'<a:p><a:pPr algn="{_ALIGN[text.anchor]}"/>{run}</a:p>'
        return self.text_box("Label", box, paragraph, "ctr")

    def prose(
        self, prose: Prose, box: Box, scale: float, placeholder: str, is_coloured: bool
    ) -> str:
        """A box of paragraphs. Unless it `is_coloured`, it takes the deck's colour for text."""
        size, colour = prose.size * scale, prose.colour if is_coloured else None
        spacing = 100 if self.lang == "zh-CN" else 115  # Chinese fonts bring more leading
        paragraphs = []
        for number, text in enumerate(prose.paragraphs):
            indent = round(prose.indent(number + 1) * size)
            bullet = '<a:buFont typeface="+mn-lt"/><a:buAutoNum type="arabicPeriod"/>'
            gap = hundredths(PARAGRAPH_GAP * size) if number else 0
            runs = (
                self._formula(text, size, colour)
                if prose.formulas
                else self.run(text, size, colour)
            )
            paragraphs.append(
                f'<a:p><a:pPr marL="{indent}" indent="{-indent}" algn="l">'
                f'<a:lnSpc><a:spcPct val="{spacing}000"/></a:lnSpc>'
                f'<a:spcBef><a:spcPts val="{gap}"/></a:spcBef>'
                '<a:spcAft><a:spcPts val="0"/></a:spcAft>'
                f"{bullet if indent else '<a:buNone/>'}</a:pPr>{runs}</a:p>"
            )
        roomy = box._replace(width=box.width + size / 4)
        if not prose.wraps:
            width = (
                1.2
                * text_width(plain(prose.paragraphs[0]) if prose.formulas else prose.paragraphs[0])
                * size
            )
            roomy = box._replace(width=max(1.1 * box.width, width))
        anchor = "t" if prose.wraps else "ctr"
        return self.text_box("Text", roomy, "".join(paragraphs), anchor, placeholder)

    def _formula(self, text: str, size: float, colour: Colour | None) -> str:
        runs = []
        for mark, inner, below in pieces(with_small_digits(text)):
            whole = f"\\frac{{{inner}}}{{{below}}}" if below else inner
            runs.append(self.run(plain(whole), size, colour, _BASELINES.get(mark, "")))
        return "".join(runs)

    def code(self, code: Code, box: Box, scale: float) -> str:
        size, paragraphs = code.size * scale, []
        spacing = f'<a:lnSpc><a:spcPts val="{hundredths(code.pitch * scale)}"/></a:lnSpc>'
        for line in code.lines:
            runs = "".join(self.run(text, size, colour, mono=True) for text, colour in line)
            end = f'<a:endParaRPr sz="{hundredths(size)}"/>'
            paragraphs.append(f'<a:p><a:pPr algn="l">{spacing}</a:pPr>{runs}{end}</a:p>')
        return self.text_box("Listing", box, "".join(paragraphs))

    def table(self, table: Tabular, box: Box, scale: float) -> str:
        widths = [round(width * scale) for width in table.widths]
        rows = (
            f'<a:tr h="{round(height * scale)}">'
            + "".join(self._cell(table, number, entry, scale) for entry in entries)
            + "</a:tr>"
            for number, (entries, height) in enumerate(zip(table.rows, table.heights, strict=True))
        )
        box = Box(box.right - fsum(widths), box.y, fsum(widths), box.height)
        return (
            f"<p:graphicFrame {NAMESPACES}><p:nvGraphicFramePr>{self._named('Table')}"
            "<p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>"
            f"<p:xfrm>{_placed(box)}</p:xfrm><a:graphic>"
            '<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table"><a:tbl>'
            f"<a:tblPr><a:tableStyleId>{_PLAIN_TABLE}</a:tableStyleId></a:tblPr><a:tblGrid>"
            + "".join(f'<a:gridCol w="{width}"/>' for width in widths)
            + f"</a:tblGrid>{''.join(rows)}</a:tbl></a:graphicData></a:graphic></p:graphicFrame>"
        )

    def _cell(self, table: Tabular, row: int, entry: Entry, scale: float) -> str:
        size = table.size * scale
        edges: dict[str, Colour | None] = dict.fromkeys(
            "LRTB", None if table.rules else "background"
        )
        edges |= {side: "outline" for side, at in (("T", row - 1), ("B", row)) if at in table.rules}
        lines = "".join(
            f'<a:ln{side} w="{EMU_PER_POINT}">{self.fill(colour)}</a:ln{side}>'
            for side, colour in edges.items()
        )
        run = self.run(entry.text, size, entry.colour) if entry.text else ""
        return (
            f'<a:tc><a:txBody><a:bodyPr/><a:lstStyle/><a:p><a:pPr algn="{_ALIGN[table.anchor]}"/>'
            f'{run}<a:endParaRPr sz="{hundredths(size)}"/></a:p></a:txBody>'
            f'<a:tcPr marL="0" marR="0" marT="0" marB="0" anchor="ctr">{lines}'
            f"{self.fill(entry.fill)}</a:tcPr></a:tc>"
        )

    def group(self, name: str, description: str) -> str:
        """An empty group of shapes, which has no place yet."""
        return (
            f"<p:grpSp {NAMESPACES}><p:nvGrpSpPr>{self._named(name, description)}<p:cNvGrpSpPr/>"
            "<p:nvPr/></p:nvGrpSpPr><p:grpSpPr/></p:grpSp>"
        )

    def slide_number(self, number: int, size: float, box: Box, placeholder: str) -> str:
        """The slide's number as a field, which follows when slides are added or moved."""
        field = (
            '<a:p><a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum">'
            f'<a:rPr lang="{self.lang}"/><a:t>{number}</a:t></a:fld></a:p>'
        )
        if not placeholder:
            sized = f'sz="{hundredths(size)}">{self.fill("muted")}</a:rPr><a:t>'
            field = field.replace("/><a:t>", f" {sized}").replace("<a:p>", '<a:p><a:pPr algn="r"/>')
            return self.text_box("Slide Number", box, field, "ctr")
        return self.inherited("Slide Number", placeholder, field)

    def inherited(self, name: str, placeholder: str, paragraphs: str) -> str:
        """A placeholder that keeps the layout's place and looks."""
        return (
            f"<p:sp {NAMESPACES}><p:nvSpPr>{self._named(name)}<p:cNvSpPr/><p:nvPr>{placeholder}"
            "</p:nvPr></p:nvSpPr><p:spPr/><p:txBody><a:bodyPr/><a:lstStyle/>"
            f"{paragraphs}</p:txBody></p:sp>"
        )


def _placed(box: Box) -> str:
    x, y, width, height = map(round, box)
    return f'<a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/>'
