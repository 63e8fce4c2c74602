"""Fonts for the formats that draw their own text: the user's, then the bundled ones, by glyph.

Fonts are embedded as TrueType, since poppler warns about the bundled CFF fonts when embedded.
"""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import groupby
from math import fsum
from pathlib import Path
from typing import Any, NamedTuple

from fontTools.ttLib import TTFont

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, notify
from dnc_gallery.formats.format import Document
from dnc_gallery.reading.text import read_bytes
from dnc_gallery.scene.lettering import ISOLATES, is_right_to_left, named_characters, text_width
from dnc_gallery.scene.marks import ANCHOR_SHARE, Text
from dnc_gallery.words.phrases import phrase

# The bundled Chinese font has no bold or italic, so every face is thickened and slanted alike.
BOLD_STROKE, SLANT = 0.04, 0.2  # in ems
_YEAR_2000 = 3_029_529_600  # in seconds from 1904; a fixed date keeps the bytes the same


class Face:
    """One font, read only when a character needs it."""

    def __init__(self, name: str, load: Callable[[], bytes]) -> None:
        self.name = name
        self._load = load
        self._outlines: dict[str, str] = {}

    @cached_property
    def _font(self) -> Any:
        return TTFont(io.BytesIO(self._load()), fontNumber=0, lazy=True)

    @cached_property
    def glyph_names(self) -> dict[int, str]:
        return dict(self._font.getBestCmap())

    @cached_property
    def em(self) -> int:
        return int(self._font["head"].unitsPerEm)

    @cached_property
    def family(self) -> str:
        return re.sub(r"[^\w .-]", "", self._font["name"].getBestFamilyName() or "")

    @cached_property
    def _glyphs(self) -> Any:
        return self._font.getGlyphSet()

    def _glyph_name(self, character: str) -> str:
        return self.glyph_names.get(ord(character)) or str(self._font.getGlyphName(0))

    @cached_property
    def _metrics(self) -> Any:
        return self._font["hmtx"].metrics

    def advance(self, character: str) -> float:
        """The width of a character, in ems."""
        return float(self._metrics[self._glyph_name(character)][0] / self.em)

    def outline(self, character: str) -> str:
        """SVG path data, in font units with y upwards."""
        if character not in self._outlines:
            from fontTools.pens.svgPathPen import SVGPathPen

            pen = SVGPathPen(self._glyphs, ntos=lambda value: f"{value:.0f}")
            self._glyphs[self._glyph_name(character)].draw(pen)
            self._outlines[character] = pen.getCommands()
        return self._outlines[character]

    def subset(self, characters: str, flavor: str | None = None) -> bytes:
        """A TrueType font of these characters alone, which every PDF reader and browser takes."""
        from fontTools.fontBuilder import FontBuilder

        codes = sorted({ord(c) for c in characters} & self.glyph_names.keys())
        names = {code: f"u{code:05X}" for code in codes}
        drawn = {".notdef": "\uffff", **{name: chr(code) for code, name in names.items()}}
        glyphs = {name: self._quadratic(character) for name, character in drawn.items()}
        builder, buffer = FontBuilder(self.em, isTTF=True), io.BytesIO()
        builder.updateHead(created=_YEAR_2000, modified=_YEAR_2000)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(names)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(
            {
                name: (round(self.advance(character) * self.em), getattr(glyphs[name], "xMin", 0))
                for name, character in drawn.items()
            }
        )
        ascent, descent = self.em, self.em // 4
        builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
        builder.setupOS2(
            usWinAscent=ascent,
            usWinDescent=descent,
            fsType=self._font["OS/2"].fsType if "OS/2" in self._font else 0,
        )
        name, notice = f"dnc-{self.name}", self._font["name"].getDebugName(0) or ""
        naming = {"familyName": name, "fullName": name, "psName": name, "styleName": "Regular"}
        builder.setupNameTable({**naming, "copyright": notice}, mac=False)
        builder.setupPost()
        builder.font.flavor, builder.font.recalcTimestamp = flavor, False
        builder.save(buffer)
        return buffer.getvalue()

    def _quadratic(self, character: str) -> Any:
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.recordingPen import DecomposingRecordingPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        strokes, pen = DecomposingRecordingPen(self._glyphs), TTGlyphPen(None)
        self._glyphs[self._glyph_name(character)].draw(strokes)
        strokes.replay(Cu2QuPen(pen, max_err=self.em / 1000))
        return pen.glyph()


def _european(code: str) -> bytes:
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont(code))


def _chinese() -> bytes:
    import pylopdf_fonts_zh_cn

    return Path(pylopdf_fonts_zh_cn.sans_path()).read_bytes()


SANS = Face("sans", lambda: _european("notos"))
MONO = Face("mono", lambda: _european("fimo"))
CHINESE = Face("chinese", _chinese)
SYMBOLS = Face("symbols", lambda: _european("math"))


@cache
def _own(path: Path, modified: float) -> Face:
    data = read_bytes(path, limits.FONT_BYTES, "font")
    face = Face("own", lambda: data)
    try:
        face.outline("a")
    except Exception:  # fontTools has no one error for a damaged file
        raise BadInput(phrase("formats.font.unreadable", path=path)) from None
    return face


class Run(NamedTuple):
    """Characters that one face draws, starting at `x`."""

    face: Face
    text: str
    x: float
    size: float


class Fonts:
    """The faces for one document. Reports every character that they lack."""

    def __init__(self, document: Document, more_text: str = "", mono_text: str = "") -> None:
        path = document.font
        self.own = _own(path, path.stat().st_mtime if path.exists() else 0) if path else None
        self._chosen: dict[tuple[str, bool], Face] = {}
        self.used: dict[Face, str] = {}
        texts = (m for scene in document.scenes for m in scene.marks if isinstance(m, Text))
        needed = {(c, text.mono) for text in texts for c in _in_drawing_order(text.text)}
        for more, mono in (more_text, False), (mono_text, True):
            needed |= {(c, mono) for c in more if c not in ISOLATES}
        for character, mono in sorted(needed):
            face = self._chosen[character, mono] = self._face_for(character, mono)
            self.used[face] = self.used.get(face, "") + character
        missing = {c for (c, _), face in self._chosen.items() if ord(c) not in face.glyph_names}
        borrowed = {c for (c, mono), face in self._chosen.items() if face != self.own and not mono}
        if missing:
            notify(phrase("formats.font.missing", characters=named_characters(missing)))
        if self.own and borrowed - missing:
            notify(
                phrase(
                    "formats.font.borrowed",
                    path=path,
                    characters=named_characters(borrowed - missing),
                )
            )

    def _face_for(self, character: str, mono: bool) -> Face:
        # The Chinese font has these too, but square and with the root's bar attached.
        wide = (SYMBOLS, CHINESE) if character in "√∫≤≥" else (CHINESE, SYMBOLS)
        faces = filter(None, (MONO if mono else None, self.own, SANS, *wide))
        return next((face for face in faces if ord(character) in face.glyph_names), SANS)

    def runs(self, text: Text) -> Iterator[Run]:
        by_face = groupby(_in_drawing_order(text.text), lambda c: self._chosen[c, text.mono])
        pieces = [(face, "".join(characters)) for face, characters in by_face]
        widths = [fsum(map(face.advance, piece)) for face, piece in pieces]
        # A font wider than the layout allowed for is set smaller.
        size = text.size * min(1, 1.03 * text_width(text.text, text.mono) / (fsum(widths) or 1))
        x = text.x - fsum(widths) * size * ANCHOR_SHARE[text.anchor]
        for (face, piece), width in zip(pieces, widths, strict=True):
            yield Run(face, piece, x, size)
            x += width * size


def _in_drawing_order(text: str) -> str:
    """The characters from left to right, since glyphs are placed one by one."""
    if not is_right_to_left(text):
        return text.translate(dict.fromkeys(map(ord, ISOLATES)))
    from fpdf.bidi import BidiParagraph

    mirrored = str.maketrans("()[]{}<>", ")(][}{><")
    return "".join(
        one.character.translate(mirrored) if one.embedding_level % 2 else one.character
        for one in BidiParagraph(text).get_reordered_characters()
        if one.character not in ISOLATES
    )
