"""svg: only the plain subset that every slide program draws alike."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated, BinaryIO, NamedTuple

from dnc_gallery.formats import families
from dnc_gallery.formats.format import Document
from dnc_gallery.loading import on_first_use
from dnc_gallery.scene.marks import Bitmap, Box, Mark, Polygon, Scene, Text, name_of
from dnc_gallery.words.phrases import phrase

with on_first_use(globals()):
    from html import escape

    from dnc_gallery.formats.bitmaps import png_of

if TYPE_CHECKING:
    from dnc_gallery.formats.fonts import Fonts


def _number(value: float) -> str:
    return f"{round(value, 2):.10g}"


def _stack(names: Sequence[str], generic: str) -> str:
    return ", ".join([*(f"'{name}'" for name in names), generic])


class Drawn(NamedTuple):
    """A mark's element, and the opening tag of the group that holds what it shares with others."""

    group: str
    element: str


class SvgWriter:
    """Writes marks as SVG elements.

    With `outlines`, text is drawn from those fonts. `sans` and `mono` are asked for first. For a
    player, it `keeps_names`, by which marks are followed from frame to frame.
    """

    def __init__(
        self,
        document: Document,
        outlines: Fonts | None = None,
        sans: Sequence[str] = (),
        mono: Sequence[str] = (),
        keeps_names: bool = False,
    ) -> None:
        import svgwrite

        self.document = document
        self.theme = document.theme
        self.outlines, self.keeps_names = outlines, keeps_names
        self.sans = _stack([*sans, *families.LATIN, *families.CHINESE], "sans-serif")
        self.mono = _stack([*mono, *families.MONO, *families.CHINESE], "monospace")
        self._drawing = partial(svgwrite.Drawing, debug=False)
        self._svg = self._drawing()
        self._group = cache(self._opening)

    def markup(self, scene: Scene, pixels: tuple[int, int] | None = None) -> str:
        return self.framed(scene, map(self.drawn, scene.marks), pixels)

    def framed(
        self,
        scene: Scene,
        marks: Iterable[Drawn],
        pixels: tuple[int, int] | None = None,
        part: Box | None = None,
    ) -> str:
        """These marks on the scene's canvas, or on a `part` of it."""
        size = _number(scene.width), _number(scene.height)
        box = " ".join(map(str, part or (0, 0, *size)))
        svg = self._drawing(size=pixels or size, viewBox=box, role="img")
        if pixels:
            svg.stretch()
        svg.set_desc(scene.title, scene.caption or scene.title)
        if not self.document.transparent:
            svg.add(svg.rect((0, 0), size, fill=self.theme["background"]))
        groups = (
            f"{group}{''.join(mark.element for mark in run)}</g>"
            for group, run in groupby(marks, attrgetter("group"))
        )
        return "".join([svg.tostring().removesuffix("</svg>"), *groups, "</svg>"])

    def drawn(self, mark: Mark) -> Drawn:
        element = self._element(mark)
        if self.keeps_names and (name := name_of(mark)):
            element = element.replace(" ", f' data-name="{escape(name)}" ', 1)
        return Drawn(self._group(**self._style(mark)), element)

    def _opening(self, **style: str) -> str:
        return str(self._svg.g(**style).tostring()).removesuffix(" />") + ">"

    def _style(self, mark: Mark) -> dict[str, str]:
        """The attributes that neighbouring marks often share, and so go on their group."""
        if isinstance(mark, Text) and not self.outlines:
            return {"font_family": self.mono if mark.mono else self.sans}
        if isinstance(mark, Polygon) and mark.stroke:
            width = _number(mark.width)
            return {"stroke": self.theme[mark.stroke], "stroke_width": width, **_ROUND}
        return {}

    def _element(self, mark: Mark) -> str:
        """A mark's element, written directly since svgwrite takes ten times as long."""
        if isinstance(mark, Polygon):
            points = "L".join(f"{round(x, 2):.10g} {round(y, 2):.10g}" for x, y in mark.points)
            fill = self.theme[mark.fill] if mark.fill else "none"
            return f'<path d="M{points}{"Z" if mark.closed else ""}" fill="{fill}" />'
        if isinstance(mark, Bitmap):
            data = base64.b64encode(png_of(mark, self.theme, self.document.transparent)).decode()
            x, y, width, height = map(_number, mark.box)
            source = f"data:image/png;base64,{data}"
            image = self._svg.image(source, (x, y), (width, height), preserveAspectRatio="none")
            return str(image.tostring())
        if self.outlines:
            glyphs = "".join(outline for outline, _ in self.glyphs(mark))
            return f'<g fill="{self.theme[mark.colour]}">{glyphs}</g>'
        looks = ' xml:space="preserve"' if "  " in mark.text else ""
        looks += ' font-weight="bold"' if mark.bold else ""
        looks += ' font-style="italic"' if mark.italic else ""
        text = mark.text if mark.text.isalnum() else escape(mark.text, quote=False)
        return (
            f'<text fill="{self.theme[mark.colour]}" font-size="{_number(mark.size)}" '
            f'text-anchor="{mark.anchor}" x="{_number(mark.x)}"{looks} '
            f'y="{_number(mark.baseline)}">{text}</text>'
        )

    def glyphs(self, text: Text) -> Iterator[tuple[str, Box]]:
        """Each glyph's outline, and a box with room for any overhang or accent."""
        from dnc_gallery.formats.fonts import BOLD_STROKE, SLANT

        y = _number(text.baseline)
        for face, characters, x, size in self.outlines.runs(text) if self.outlines else ():
            scale = f"{size / face.em:.5f}"
            slant = f"{SLANT * size / face.em:.5f}" if text.italic else "0"
            stroke = f'stroke="{self.theme[text.colour]}" stroke-width="{BOLD_STROKE * face.em}" '
            bold = stroke if text.bold else ""
            for character in characters:
                width = face.advance(character) * size
                if outline := face.outline(character):
                    place = f"matrix({scale} 0 {slant} -{scale} {_number(x)} {y})"
                    spare = size * (0.15 if character.isascii() and not text.italic else 0.7)
                    box = Box(x, text.baseline - 0.75 * size, width, 0.9 * size).inset(-spare)
                    yield f'<path d="{outline}" transform="{place}" {bold}/>', box
                x += width


_ROUND = {"stroke_linejoin": "round", "stroke_linecap": "round"}


def outlining(document: Document) -> SvgWriter:
    from dnc_gallery.formats.fonts import Fonts

    return SvgWriter(document, Fonts(document))


def write(
    document: Document,
    stream: BinaryIO,
    *,
    outline_text: Annotated[bool, phrase("formats.option.outline-text")] = False,
) -> None:
    if outline_text:
        writer = outlining(document)
    else:
        writer = SvgWriter(document, sans=[*filter(None, [families.own_family(document)])])
    markup = writer.markup(document.scenes[0])
    stream.write(f'<?xml version="1.0" encoding="utf-8"?>\n{markup}\n'.encode())
