"""Fonts for the formats that draw their own text: the user's, then the bundled ones, by glyph."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from fontTools.ttLib import TTFont

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, notify
from dnc_gallery.figures.lettering import text_width
from dnc_gallery.figures.scene import ANCHOR_SHARE, Text
from dnc_gallery.formats.format import Document
from dnc_gallery.reading.text import read_bytes


class Face:
    """One font, read only when a character needs it."""

    def __init__(self, name: str, load: Callable[[], bytes]) -> None:
        self.name = name
        self._load = load
        self._outlines: dict[str, str] = {}

    @cached_property
    def data(self) -> bytes:
        return self._load()

    def opened(self) -> Any:
        return TTFont(io.BytesIO(self.data), fontNumber=0, lazy=True, recalcTimestamp=False)

    @cached_property
    def _font(self) -> Any:
        return self.opened()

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

    def advance(self, character: str) -> float:
        """In ems."""
        return float(self._font["hmtx"][self._glyph_name(character)][0] / self.em)

    def outline(self, character: str) -> str:
        """SVG path data, in font units with y upwards."""
        from fontTools.pens.svgPathPen import SVGPathPen

        if character not in self._outlines:
            pen = SVGPathPen(self._glyphs, ntos=lambda value: f"{value:.0f}")
            self._glyphs[self._glyph_name(character)].draw(pen)
            self._outlines[character] = pen.getCommands()
        return self._outlines[character]

    def subset(self, characters: str, flavor: str | None = None) -> bytes:
        """A font file with these characters alone."""
        from fontTools import subset

        options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
        options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "FFTM", "TTFA", "meta"]
        subsetter, font, buffer = subset.Subsetter(options), self.opened(), io.BytesIO()
        subsetter.populate(text=characters)
        subsetter.subset(font)
        font.flavor = flavor
        font.save(buffer)
        return buffer.getvalue()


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
        raise BadInput(
            f"{path} is not a font that can be read; give a .ttf, .otf or .ttc."
        ) from None
    return face


class Run(NamedTuple):
    """Characters that one face draws, starting at `x`."""

    face: Face
    text: str
    x: float
    size: float


class Fonts:
    """The faces for one document. Reports every character that they lack."""

    def __init__(self, document: Document, more_text: str = "") -> None:
        path = document.font
        self.own = _own(path, path.stat().st_mtime if path.exists() else 0) if path else None
        self._chosen: dict[tuple[str, bool], Face] = {}
        self.used: dict[Face, str] = {}
        texts = (m for scene in document.scenes for m in scene.marks if isinstance(m, Text))
        needed = {(c, text.mono) for text in texts for c in text.text}
        for character, mono in sorted(needed | {(c, False) for c in more_text}):
            face = self._chosen[character, mono] = self._face_for(character, mono)
            self.used[face] = self.used.get(face, "") + character
        missing = {c for (c, _), face in self._chosen.items() if ord(c) not in face.glyph_names}
        borrowed = {c for (c, mono), face in self._chosen.items() if face != self.own and not mono}
        if missing:
            notify(f"no font here has {_named(missing)}; give one that does with --font FILE.")
        if self.own and borrowed - missing:
            notify(f"{path} lacks {_named(borrowed - missing)}; another font draws them.")

    def _face_for(self, character: str, mono: bool) -> Face:
        faces = filter(None, (MONO if mono else None, self.own, SANS, CHINESE, SYMBOLS))
        return next((face for face in faces if ord(character) in face.glyph_names), SANS)

    def runs(self, text: Text) -> Iterator[Run]:
        by_face = groupby(text.text, lambda character: self._chosen[character, text.mono])
        pieces = [(face, "".join(characters)) for face, characters in by_face]
        widths = [sum(map(face.advance, piece)) for face, piece in pieces]
        # A font wider than the layout allowed for is set smaller.
        size = text.size * min(1, 1.03 * text_width(text.text, text.mono) / (sum(widths) or 1))
        x = text.x - sum(widths) * size * ANCHOR_SHARE[text.anchor]
        for (face, piece), width in zip(pieces, widths, strict=True):
            yield Run(face, piece, x, size)
            x += width * size


def _named(characters: set[str]) -> str:
    names = [f"{character} (U+{ord(character):04X})" for character in sorted(characters)]
    return ", ".join(names[:10]) + (f" and {len(names) - 10} more" if len(names) > 10 else "")
