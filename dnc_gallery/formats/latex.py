"""Text as LaTeX sets it: its escapes, and the engine and the fonts that each script needs."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import tomli

from dnc_gallery.errors import notify
from dnc_gallery.formats import families
from dnc_gallery.formats.format import Document
from dnc_gallery.notation import SUBSCRIPTS, SUPERSCRIPTS
from dnc_gallery.scene.lettering import ISOLATES, named_characters
from dnc_gallery.words.phrases import phrase

_TABLES = tomli.loads(Path(__file__).with_name("latex.toml").read_text("utf-8"))
FONTS: dict[str, list[str]] = _TABLES["fonts"]
CHINESE_FONTS: list[str] = _TABLES["chinese-fonts"]
_ESCAPES: dict[str, str] = {
    **_TABLES["escapes"],
    **{lowered: f"$_{digit}$" for digit, lowered in enumerate(SUBSCRIPTS)},
    **{raised: f"$^{digit}$" for digit, raised in enumerate(SUPERSCRIPTS)},
    **dict.fromkeys(ISOLATES, ""),
}
# What pdfLaTeX sets with no package at all. The rest of these blocks needs other fonts.
_PLAIN = r"(?![«»ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ])[ -~¡-ſȘ-ț—‘’“”†‡•€™]"
_CHINESE = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]"
PLAIN, CHINESE, EUROPEAN, KOREAN, OWN, UNSET = "", "Chinese", "European", "Korean", "own", "?"
_RIGHT_TO_LEFT = ("Arabic", "Hebrew")
_SCRIPTS = {
    **{script.upper(): script for script in FONTS},
    **dict.fromkeys(("LATIN", "GREEK", "CYRILLIC", "COMBINING", "MODIFIER"), EUROPEAN),
    "HANGUL": KOREAN,
}


class Typesetter:
    """Sets the texts of one picture, and keeps note of what they need.

    `own` is the family of the user's font, if one was given.
    """

    def __init__(self, document: Document) -> None:
        face = families.own_face(document)
        self.own = face.family if face else None
        self._own_codes = set(face.glyph_names if face else ())
        self.scripts: dict[str, set[str]] = {}

    def text(self, text: str) -> str:
        runs: list[tuple[str, str]] = []
        for script, characters in groupby(text, self._script_of):
            run = "".join(characters)
            self.scripts.setdefault(script, set()).update(run)
            # Words of one script stay in one run, so that a right-to-left name keeps its order.
            if len(runs) > 1 and runs[-1][1].strip(" \u200c\u200d") == "" and runs[-2][0] == script:
                run = runs.pop(-2)[1] + runs.pop()[1] + run
            runs.append((script, run))
        return "".join(self._run(script, run) for script, run in runs)

    def _script_of(self, character: str) -> str:
        if character in _ESCAPES or re.match(_PLAIN, character):
            return PLAIN
        if script := _SCRIPTS.get(unicodedata.name(character, "?").split()[0]):
            return script
        if re.match(_CHINESE, character):
            return CHINESE
        if re.match("[«»№\u200c\u200d\u2010-\u2027\u2030-\u203a\u20a0-\u20bf]", character):
            return EUROPEAN
        return OWN if ord(character) in self._own_codes else UNSET

    def _run(self, script: str, run: str) -> str:
        if script == UNSET:
            return "?{}" * len(run)
        words = "".join(_ESCAPES.get(character, character) for character in run)
        if script in (PLAIN, CHINESE):
            return words
        if script in _RIGHT_TO_LEFT:
            words = rf"\beginR {words}\endR"
        return rf"{{\dnc{script} {words}}}"

    def _fonts(self) -> dict[str, list[str]]:
        """For each script that needs a font of its own, those to try."""
        fonts = {}
        for script in sorted(self.scripts.keys() & {*FONTS, OWN}):
            fonts[script] = list(FONTS.get(script, ()))
            if self.own and set(map(ord, self.scripts[script])) <= self._own_codes:
                fonts[script].insert(0, self.own)
        return fonts

    def definitions(self) -> list[str]:
        """A command for each such script, which selects the first of its fonts that exists."""
        lines = [r"\TeXXeTstate=1"] if self.scripts.keys() & _RIGHT_TO_LEFT else []
        for script, names in self._fonts().items():
            shaping = "" if script in (EUROPEAN, KOREAN, OWN) else f"[Script={script}]"
            tries = "".join(
                rf"\IfFontExistsTF{{{n}}}{{\fontspec{{{n}}}{shaping}}}{{" for n in names
            )
            lacking = rf"\PackageError{{dnc}}{{Install one of: {', '.join(names)}}}{{}}"
            # xeCJK would take Korean over, and its fonts may lack it.
            release = r"\csname makexeCJKinactive\endcsname"
            lines.append(rf"\def\dnc{script}{{{release}{tries}{lacking}{'}' * len(names)}}}")
        return lines

    def packages(self) -> Iterator[str]:
        """The part of a preamble that loads TikZ and the fonts."""
        yield r"\usepackage{tikz,iftex}"
        yield r"\ifPDFTeX\usepackage[T1]{fontenc}\usepackage{lmodern}\else\usepackage{fontspec}"
        if self.own:
            yield rf"\IfFontExistsTF{{{self.own}}}{{\setsansfont{{{self.own}}}}}{{}}"
        yield r"\fi"
        if CHINESE in self.scripts:
            yield r"\usepackage{xeCJK}"
            yield r"\xeCJKsetup{AutoFakeSlant=true}"  # Chinese fonts have no italics
            names = [*filter(None, [self.own]), *CHINESE_FONTS]
            for name in names:
                chosen = "".join(rf"\setCJK{use}font{{{name}}}" for use in ("main", "sans", "mono"))
                yield rf"\IfFontExistsTF{{{name}}}{{{chosen}}}{{%"
            yield "}" * len(names)

    def report_unset(self) -> None:
        if unset := self.scripts.get(UNSET):
            notify(phrase("formats.font.missing-in-latex", characters=named_characters(unset)))

    def requirements(self, standalone: bool) -> list[str]:
        """Comments that say how to compile the file."""
        fonts, chinese = self._fonts(), CHINESE in self.scripts
        engine = "xelatex" if fonts or chinese or self.own else "pdflatex or xelatex"
        packages = "tikz,fontspec" if fonts else "tikz"
        lines = [rf"Needs \usepackage{{{packages}}}. Compile with {engine}."]
        if chinese and not standalone:
            choices = ", ".join(CHINESE_FONTS)
            lines.append(rf"Needs \usepackage{{ctex}}, or xeCJK with one of: {choices}.")
        lines += [f"Needs one of these fonts: {', '.join(names)}." for names in fonts.values()]
        return [f"% {line}" for line in lines]
