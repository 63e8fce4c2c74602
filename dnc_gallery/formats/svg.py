"""svg: only the plain subset that every slide program draws alike."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any, BinaryIO

from dnc_gallery.formats import families
from dnc_gallery.formats.bitmaps import png_of
from dnc_gallery.formats.format import Document, Format
from dnc_gallery.scene.marks import Bitmap, Mark, Polygon, Scene, Text

if TYPE_CHECKING:
    from dnc_gallery.formats.fonts import Fonts


def _number(value: float) -> str:
    return f"{round(value, 2):.10g}"


def _stack(names: Sequence[str], generic: str) -> str:
    return ", ".join([*(f"'{name}'" for name in names), generic])


class SvgWriter:
    """With `outlines`, text is drawn from those fonts. `sans` and `mono` are asked for first."""

    def __init__(
        self,
        document: Document,
        outlines: Fonts | None = None,
        sans: Sequence[str] = (),
        mono: Sequence[str] = (),
    ) -> None:
        self.document = document
        self.theme = document.theme
        self.outlines = outlines
        self.sans = _stack([*sans, *families.LATIN, *families.CHINESE], "sans-serif")
        self.mono = _stack([*mono, *families.MONO, *families.CHINESE], "monospace")

    def markup(self, scene: Scene, pixels: tuple[int, int] | None = None) -> str:
        import svgwrite

        size = _number(scene.width), _number(scene.height)
        box = "0 0 {} {}".format(*size)
        svg = svgwrite.Drawing(size=pixels or size, viewBox=box, debug=False, role="img")
        if pixels:
            svg.stretch()
        svg.set_desc(scene.title, scene.caption or scene.title)
        if not self.document.transparent:
            svg.add(svg.rect((0, 0), size, fill=self.theme["background"]))
        for style, marks in groupby(scene.marks, self._style):
            group = svg.add(svg.g(**style))
            for mark in marks:
                group.add(self._element(svg, mark))
        return str(svg.tostring())

    def _style(self, mark: Mark) -> dict[str, str]:
        """What neighbouring marks often share."""
        if isinstance(mark, Text) and not self.outlines:
            return {"font_family": self.mono if mark.mono else self.sans}
        if isinstance(mark, Polygon) and mark.stroke:
            width = _number(mark.width)
            return {"stroke": self.theme[mark.stroke], "stroke_width": width, **_ROUND}
        return {}

    def _element(self, svg: Any, mark: Mark) -> Any:
        if isinstance(mark, Polygon):
            points = "L".join(f"{round(x, 2):.10g} {round(y, 2):.10g}" for x, y in mark.points)
            fill = self.theme[mark.fill] if mark.fill else "none"
            return svg.path(f"M{points}{'Z' * mark.closed}", fill=fill)
        if isinstance(mark, Bitmap):
            data = base64.b64encode(png_of(mark, self.theme, self.document.transparent)).decode()
            x, y, width, height = map(_number, mark.box)
            source = f"data:image/png;base64,{data}"
            return svg.image(source, (x, y), (width, height), preserveAspectRatio="none")
        if self.outlines:
            return self._outlined(svg, mark, self.outlines)
        element = svg.text(
            mark.text,
            (_number(mark.x), _number(mark.baseline)),
            font_size=_number(mark.size),
            text_anchor=mark.anchor,
            fill=self.theme[mark.colour],
        )
        if "  " in mark.text:
            element["xml:space"] = "preserve"
        return element

    def _outlined(self, svg: Any, text: Text, fonts: Fonts) -> Any:
        group, y = svg.g(fill=self.theme[text.colour]), _number(text.baseline)
        for face, characters, x, size in fonts.runs(text):
            scale = f"{size / face.em:.5f}"
            for character in characters:
                if outline := face.outline(character):
                    place = f"matrix({scale} 0 0 -{scale} {_number(x)} {y})"
                    group.add(svg.path(outline, transform=place))
                x += face.advance(character) * size
        return group


_ROUND = {"stroke_linejoin": "round", "stroke_linecap": "round"}


def outlining(document: Document) -> SvgWriter:
    from dnc_gallery.formats.fonts import Fonts

    return SvgWriter(document, Fonts(document))


def write(
    document: Document,
    stream: BinaryIO,
    *,
    outline_text: Annotated[bool, "Draw text as outlines, so that the SVG needs no font."] = False,
) -> None:
    if outline_text:
        writer = outlining(document)
    else:
        writer = SvgWriter(document, sans=[*filter(None, [families.own_family(document)])])
    markup = writer.markup(document.scenes[0])
    stream.write(f'<?xml version="1.0" encoding="utf-8"?>\n{markup}\n'.encode())


FORMAT = Format("svg", "A vector figure with real text", write, figure=True, one_frame=True)
