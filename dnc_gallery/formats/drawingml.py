"""Marks as native PowerPoint shapes. Written as XML, since python-pptx adds them in n² time."""

import html
from typing import NamedTuple

from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import ANCHOR_SHARE, Box, Colour, Polygon, Text
from dnc_gallery.scene.themes import Theme

NAMESPACES = (
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"'
)
EMU_PER_POINT = 12_700
_ALIGN = {"start": "l", "middle": "ctr", "end": "r"}


class ShapeWriter(NamedTuple):
    """Writes marks that are already measured in English Metric Units."""

    theme: Theme
    lang: str
    latin: str
    chinese: str
    mono: str

    def fill(self, colour: Colour | None) -> str:
        if colour is None:
            return "<a:noFill/>"
        return f'<a:solidFill><a:srgbClr val="{self.theme[colour][1:]}"/></a:solidFill>'

    def polygon(self, polygon: Polygon, number: int) -> str:
        xs, ys = ([round(point[axis]) for point in polygon.points] for axis in (0, 1))
        box = Box(min(xs), min(ys), max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys)))
        first, *rest = (
            f'<a:pt x="{x - box.x}" y="{y - box.y}"/>' for x, y in zip(xs, ys, strict=True)
        )
        path = f"<a:moveTo>{first}</a:moveTo>" + "".join(f"<a:lnTo>{pt}</a:lnTo>" for pt in rest)
        return (
            f'<p:sp {NAMESPACES}><p:nvSpPr><p:cNvPr id="{number}" name="Shape {number}"/>'
            f"<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>{_placed(box)}<a:custGeom><a:avLst/>"
            '<a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst>'
            f'<a:path w="{box.width}" h="{box.height}">{path}{"<a:close/>" * polygon.closed}'
            f"</a:path></a:pathLst></a:custGeom>{self.fill(polygon.fill)}"
            f'<a:ln w="{round(polygon.width)}" cap="rnd">{self.fill(polygon.stroke)}<a:round/>'
            "</a:ln></p:spPr></p:sp>"
        )

    def text(self, text: Text, number: int) -> str:
        # With room to spare, so that a wider font does not wrap.
        width, height = (1.25 * text_width(text.text, text.mono) + 0.3) * text.size, 1.3 * text.size
        box = Box(text.x - width * ANCHOR_SHARE[text.anchor], text.y - height / 2, width, height)
        return (
            f'<p:sp {NAMESPACES}><p:nvSpPr><p:cNvPr id="{number}" name="Text {number}"/>'
            f'<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr><p:spPr>{_placed(box)}'
            '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/></p:spPr><p:txBody>'
            '<a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr">'
            f"<a:noAutofit/></a:bodyPr><a:lstStyle/>{self.paragraph(text)}</p:txBody></p:sp>"
        )

    def paragraph(self, text: Text) -> str:
        size = max(100, round(text.size / EMU_PER_POINT * 100))
        latin = self.mono if text.mono else self.latin
        return (
            f'<a:p {NAMESPACES}><a:pPr algn="{_ALIGN[text.anchor]}"/><a:r>'
            f'<a:rPr lang="{self.lang}" sz="{size}" noProof="1">{self.fill(text.colour)}'
            f'<a:latin typeface="{latin}"/><a:ea typeface="{self.chinese}"/></a:rPr>'
            f"<a:t>{html.escape(text.text)}</a:t></a:r></a:p>"
        )


def _placed(box: Box) -> str:
    x, y, width, height = map(round, box)
    return f'<a:xfrm><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>'
