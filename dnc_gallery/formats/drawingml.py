"""Marks as native PowerPoint shapes. Written as XML, since python-pptx adds them in n² time."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import fsum
from pathlib import Path

import tomli
from pptx.oxml.ns import nsdecls

from dnc_gallery.notation import (
    SUBSCRIPTS,
    SUPERSCRIPTS,
    pieces,
    plain,
    with_small_digits,
    without_fractions,
)
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import ANCHOR_SHARE, Box, Colour, Polygon, Text
from dnc_gallery.scene.meanings import (
    PARAGRAPH_GAP,
    Code,
    Entry,
    Item,
    Passage,
    Run,
    Tabular,
    plain_text,
)
from dnc_gallery.scene.themes import Theme

EMU_PER_POINT = 12_700
MONO = "Consolas"
_ALIGN = {"start": "l", "middle": "ctr", "end": "r"}
_BASELINES = {"^": 30, "_": -25, "^^": 65, "^_": 15, "_^": -10, "__": -45}  # in per cent
# PowerPoint draws raised and lowered text at two thirds of its size, and LibreOffice at 58%.
_SCRIPT_GROWTH = 1.2
_NAMESPACES = nsdecls("a", "p")
_FILE = tomli.loads(Path(__file__).with_name("drawingml.toml").read_text("utf-8"))
_TEMPLATES = {name: re.sub(r"\n *", "", markup) for name, markup in _FILE.items()}


def _whole(box: Box) -> Box:
    return Box(*map(round, box))


def _without_small_digits(script: str) -> str:
    """Within an exponent, a digit such as the one in log₂ would be too small to read."""
    for mark, digits in (("^", SUPERSCRIPTS), ("_", SUBSCRIPTS)):
        script = re.sub(f"[{digits}]+", rf"{mark}{{\g<0>}}", script)
        script = script.translate(str.maketrans(digits, "0123456789"))
    return script


def hundredths(length: float) -> int:
    """A length in hundredths of a point, and at least one point."""
    return max(100, round(length / EMU_PER_POINT * 100))


class ShapeWriter:
    """Writes the XML of shapes, measured in English Metric Units, in the deck's own fonts.

    `link_to` gives the id by which the slide knows an address.
    """

    def __init__(self, theme: Theme, lang: str, link_to: Callable[[str], str]) -> None:
        self.theme, self.lang, self.link_to = theme, lang, link_to
        self.numbers = count(100)

    def fill(self, colour: Colour | None) -> str:
        if colour is None:
            return "<a:noFill/>"
        return f'<a:solidFill><a:srgbClr val="{self.theme[colour][1:]}"/></a:solidFill>'

    def _xml(self, template: str, **fields: object) -> str:
        return _TEMPLATES[template].format(namespaces=_NAMESPACES, lang=self.lang, **fields)

    def _shape(self, template: str, name: str, description: str = "", /, **fields: object) -> str:
        """A whole shape, which gets the next number."""
        described = f' descr="{html.escape(description)}"' if description else ""
        named = f'<p:cNvPr id="{next(self.numbers)}" name="{name}"{described}/>'
        return self._xml(template, name=named, **fields)

    def polygon(self, polygon: Polygon) -> str:
        xs, ys = ([round(point[axis]) for point in polygon.points] for axis in (0, 1))
        box = Box(min(xs), min(ys), max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys)))
        first, *rest = (
            f'<a:pt x="{x - box.x}" y="{y - box.y}"/>' for x, y in zip(xs, ys, strict=True)
        )
        path = f"<a:moveTo>{first}</a:moveTo>" + "".join(f"<a:lnTo>{pt}</a:lnTo>" for pt in rest)
        if polygon.closed:
            path += "<a:close/>"
        looks = {"fill": self.fill(polygon.fill), "stroke": self.fill(polygon.stroke)}
        return self._shape(
            "polygon", "Shape", box=box, path=path, width=round(polygon.width), **looks
        )

    def run(
        self,
        text: str,
        size: float | None,
        colour: Colour | None,
        more: str = "",
        mono: bool = False,
        link: str = "",
    ) -> str:
        """A run of text. With no `size` or `colour`, the placeholder's own holds."""
        sized = f' sz="{hundredths(size)}"' if size else ""
        looks = self.fill(colour) if colour else ""
        if mono:
            looks += f'<a:latin typeface="{MONO}"/>'
        if link:
            looks += f'<a:hlinkClick {nsdecls("r")} r:id="{self.link_to(link)}"/>'
        return self._xml("run", attributes=sized + more, looks=looks, text=html.escape(text))

    def text_box(
        self, name: str, box: Box, paragraphs: str, anchor: str = "t", placeholder: str = ""
    ) -> str:
        kind = "<p:cNvSpPr/>" if placeholder else '<p:cNvSpPr txBox="1"/>'
        return self._shape(
            "text-box",
            name,
            box=_whole(box),
            kind=kind,
            placeholder=placeholder,
            anchor=anchor,
            paragraphs=paragraphs,
        )

    def text(self, text: Text) -> str:
        # With room to spare, so that a wider font does not wrap.
        width, height = (1.25 * text_width(text.text, text.mono) + 0.3) * text.size, 1.3 * text.size
        box = Box(text.x - width * ANCHOR_SHARE[text.anchor], text.y - height / 2, width, height)
        run = self.runs([Run(text.text, text.bold, text.italic, text.mono)], text.size, text.colour)
        paragraph = f'<a:p><a:pPr algn="{_ALIGN[text.anchor]}"/>{run}</a:p>'
        return self.text_box("Label", box, paragraph, "ctr")

    def passage(
        self, passage: Passage, box: Box, scale: float, placeholder: str, is_coloured: bool
    ) -> str:
        """A box of paragraphs. Unless it `is_coloured`, it takes the deck's colour for text."""
        size, colour = passage.size * scale, passage.colour if is_coloured else None
        spacing = 100 if self.lang == "zh-CN" else 115  # Chinese fonts bring more leading
        paragraphs = [
            self._xml(
                "paragraph",
                bullet=bullet,
                runs=self.runs(item.runs, size, colour),
                indent=round(item.indent * size),
                outdent=-round(passage.hangs * size) if item.marker else 0,
                level=min(8, max(0, item.depth - 1)),
                align=_ALIGN[item.anchor],
                spacing=spacing,
                gap=hundredths(PARAGRAPH_GAP * size) if at else 0,
            )
            for at, (item, bullet) in enumerate(self._with_bullets(passage.items))
        ]
        roomy, first = box._replace(width=box.width + size / 4), passage.items[0]
        if not passage.wraps:
            width = max(1.1 * box.width, 1.2 * text_width(plain_text(first.runs)) * size)
            x = box.x - (width - box.width) * ANCHOR_SHARE[first.anchor]
            roomy = box._replace(x=x, width=width)
        anchor = "t" if passage.wraps else "ctr"
        return self.text_box("Text", roomy, "".join(paragraphs), anchor, placeholder)

    def _with_bullets(self, items: Sequence[Item]) -> Iterator[tuple[Item, str]]:
        """PowerPoint numbers neighbouring paragraphs on from the start that they all name."""
        starts: dict[int, int] = {}  # by depth
        for item in items:
            is_numbered = item.marker[:1].isdigit()
            deepest = item.depth if is_numbered else item.depth - 1
            starts = {depth: start for depth, start in starts.items() if depth <= deepest}
            if is_numbered:
                number = int(item.marker.rstrip("."))
                if number == 1 or item.depth not in starts:
                    starts[item.depth] = min(32_767, max(1, number))
                yield item, self._xml("numbered", start=starts[item.depth])
            else:
                yield item, self._xml("bullet", sign=item.marker) if item.marker else "<a:buNone/>"

    def runs(self, runs: Sequence[Run], size: float | None, colour: Colour | None) -> str:
        written = []
        for run in runs:
            style = (' b="1"' if run.bold else "") + (' i="1"' if run.italic else "")
            if run.text == "\n":
                written.append("<a:br/>")
            elif run.formula:
                written += self._formula(with_small_digits(run.text), size, colour, style)
            else:
                written.append(self.run(run.text, size, colour, style, run.mono, run.link))
        return "".join(written)

    def _formula(
        self, text: str, size: float | None, colour: Colour | None, style: str, marks: str = ""
    ) -> Iterator[str]:
        """Its runs. `marks` are those of the exponents and subscripts that it stands within."""
        for mark, inner, _ in pieces(without_fractions(text)):
            if mark and marks + mark in _BASELINES:
                inner = _without_small_digits(inner) if not marks else inner
                yield from self._formula(inner, size, colour, style, marks + mark)
            else:
                baseline = f' baseline="{_BASELINES[marks]}000"' if marks else ""
                whole = plain(f"{mark}{{{inner}}}") if mark else inner
                grown = size * _SCRIPT_GROWTH if size and len(marks) == 1 else size
                yield self.run(whole, grown, colour, style + baseline)

    def code(self, code: Code, box: Box, scale: float) -> str:
        size, paragraphs = code.size * scale, []
        pitch = hundredths(code.pitch * scale)
        for line in code.lines:
            runs = "".join(self.run(text, size, colour, mono=True) for text, colour in line)
            paragraphs.append(
                self._xml("line-of-code", pitch=pitch, runs=runs, size=hundredths(size))
            )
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
        columns = "".join(f'<a:gridCol w="{width}"/>' for width in widths)
        return self._shape("table", "Table", box=_whole(box), columns=columns, rows="".join(rows))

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
        item = entry.styled or Item([Run(entry.text)] if entry.text else [], anchor=table.anchor)
        return self._xml(
            "cell",
            align=_ALIGN[item.anchor],
            run=self.runs(item.runs, size, entry.colour),
            size=hundredths(size),
            padding=round(table.padding * scale),
            looks=lines + self.fill(entry.fill),
        )

    def group(self, name: str, description: str) -> str:
        """An empty group of shapes, which has no place yet."""
        return self._shape("group", name, description)

    def slide_number(self, number: int, size: float, box: Box, placeholder: str) -> str:
        """The slide's number as a field, which follows when slides are added or moved."""
        if placeholder:
            field = self._xml("slide-number", number=number)
            return self.inherited("Slide Number", placeholder, field)
        fill = self.fill("muted")
        field = self._xml("own-slide-number", number=number, size=hundredths(size), fill=fill)
        return self.text_box("Slide Number", box, field, "ctr")

    def inherited(self, name: str, placeholder: str, paragraphs: str) -> str:
        """A placeholder that keeps the layout's place and looks."""
        return self._shape("inherited", name, placeholder=placeholder, paragraphs=paragraphs)
