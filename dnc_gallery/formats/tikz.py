"""tikz: a picture to `\\input` in Beamer, or a document that compiles alone."""

import re
import zlib
from collections.abc import Iterator
from typing import Annotated, BinaryIO

from dnc_gallery.figures.scene import Bitmap, Box, Colour, Point, Polygon, Scene, Text
from dnc_gallery.figures.themes import Theme
from dnc_gallery.figures.words import SUPERSCRIPTS
from dnc_gallery.formats import families
from dnc_gallery.formats.bitmaps import image_of
from dnc_gallery.formats.format import Document, Format

FRAME_POINTS = 305, 200  # fits under the title of a 4:3 or a 16:9 Beamer frame
_ANCHORS = {"start": "base west", "middle": "base", "end": "base east"}
_ESCAPES = {
    **{character: "\\" + character for character in "#$%&_{}"},
    **{character: f"{character}{{}}" for character in "-,!?"},  # no ligatures
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    "'": r"\textquotesingle{}",
    '"': r"{\ttfamily\char34}",
    " ": "\\ ",
    "×": r"$\times$",
    "÷": r"$\div$",
    "−": "$-$",
    "≈": r"$\approx$",
    "≤": r"$\leq$",
    "→": r"$\rightarrow$",
    "Θ": r"$\Theta$",
    **{raised: f"$^{digit}$" for digit, raised in enumerate(SUPERSCRIPTS)},
    "°": r"$^\circ$",
    "·": r"$\cdot$",
    "…": r"\dots{}",
    "–": r"\textendash{}",
    "\ufffd": "?",
}
_CHINESE = "[\u2e80-\u9fff\uff00-\uffef]"


def escaped(text: str) -> str:
    return "".join(_ESCAPES.get(character, character) for character in text)


class _Picture:
    def __init__(self, scene: Scene, theme: Theme) -> None:
        self.scene, self.theme = scene, theme
        self.scale = min(FRAME_POINTS[0] / scene.width, FRAME_POINTS[1] / scene.height)
        self.colours: dict[str, str] = {}

    def colour(self, colour: Colour) -> str:
        return self.colours.setdefault(self.theme[colour], f"dnc{len(self.colours)}")

    def point(self, point: Point) -> str:
        return f"({point[0] * self.scale:.2f},{(self.scene.height - point[1]) * self.scale:.2f})"

    def polygon(self, polygon: Polygon) -> str:
        style = [f"fill={self.colour(polygon.fill)}"] if polygon.fill else []
        if polygon.stroke:
            width = polygon.width * self.scale
            style += [f"draw={self.colour(polygon.stroke)}", f"line width={width:.2f}bp"]
        points = [*map(self.point, polygon.points), *["cycle"] * polygon.closed]
        lines = ("--".join(points[at : at + 50]) for at in range(0, len(points), 50))
        return rf"\path[{','.join(style)}] " + "--\n".join(lines) + ";"

    def text(self, text: Text) -> str:
        # Scaled from 10 pt, since LaTeX's default fonts come only in a few sizes.
        style = f"anchor={_ANCHORS[text.anchor]},text={self.colour(text.colour)}"
        style += f",scale={text.size * self.scale / 10:.3f}"
        words = r"\ttfamily " * text.mono + escaped(text.text)
        return rf"\node[{style}] at {self.point((text.x, text.baseline))} {{{words}}};"

    def bitmap(self, bitmap: Bitmap) -> str:
        """A PDF inline image, so that the figure stays one file."""
        image, box = image_of(bitmap, self.theme).convert("RGB"), bitmap.box
        x, y = self.point((box.x, box.bottom)).strip("()").split(",")
        data = zlib.compress(image.tobytes(), 9).hex("\n", -500)
        return (
            r"\csname pgfsys@invoke\endcsname{q "
            f"{box.width * self.scale:.2f} 0 0 {box.height * self.scale:.2f} {x} {y} cm\n"
            f"BI /W {image.width} /H {image.height} /BPC 8 /CS /RGB /F [/AHx /Fl] ID\n"
            f"{data}>\nEI Q}}"
        )

    def lines(self, transparent: bool) -> Iterator[str]:
        canvas = Box(0, 0, self.scene.width, self.scene.height).corners
        body = [] if transparent else [self.polygon(Polygon(canvas, "background"))]
        for mark in self.scene.marks:
            if isinstance(mark, Polygon):
                body.append(self.polygon(mark))
            else:
                body.append(self.text(mark) if isinstance(mark, Text) else self.bitmap(mark))
        yield r"\begin{tikzpicture}[x=1bp,y=1bp,line join=round,line cap=round,"
        yield r"  every node/.style={inner sep=0,outer sep=0,"
        yield r"  font=\sffamily\fontsize{10}{12}\selectfont}]"
        for colour, name in self.colours.items():
            yield rf"\definecolor{{{name}}}{{HTML}}{{{colour[1:]}}}"
        yield rf"\useasboundingbox {self.point(canvas[0])} rectangle {self.point(canvas[2])};"
        yield from body
        yield r"\end{tikzpicture}%"


def _preamble(picture: _Picture, chinese: bool, own: str | None) -> Iterator[str]:
    width, height = (side * picture.scale + 0.1 for side in picture.scene[:2])
    yield r"\documentclass{article}"
    yield rf"\usepackage[papersize={{{width:.2f}bp,{height:.2f}bp}},margin=0pt]{{geometry}}"
    yield r"\usepackage{tikz,iftex}"
    yield r"\ifPDFTeX\usepackage[T1]{fontenc}\usepackage{lmodern}\else\usepackage{fontspec}"
    if own:
        yield rf"\IfFontExistsTF{{{own}}}{{\setsansfont{{{own}}}}}{{}}"
    yield r"\fi"
    if chinese:
        yield r"\usepackage{xeCJK}"
        names = [*filter(None, [own]), *families.CHINESE]
        for name in names:
            chosen = "".join(rf"\setCJK{use}font{{{name}}}" for use in ("main", "sans", "mono"))
            yield rf"\IfFontExistsTF{{{name}}}{{{chosen}}}{{%"
        yield "}" * len(names)
    yield r"\pagestyle{empty}\setlength{\parindent}{0pt}\setlength{\topskip}{0pt}"
    yield r"\begin{document}"


def write(
    document: Document,
    stream: BinaryIO,
    *,
    standalone: Annotated[bool, "Make a TikZ file that compiles alone."] = False,
) -> None:
    scene, own = document.scenes[0], families.own_family(document)
    picture = _Picture(scene, document.theme)
    chinese = any(isinstance(mark, Text) and re.search(_CHINESE, mark.text) for mark in scene.marks)
    lines = list(picture.lines(document.transparent))
    if standalone:
        lines = [*_preamble(picture, chinese, own), *lines, r"\end{document}"]
    elif chinese:
        lines.insert(
            0, rf"% Needs \usepackage{{ctex}}, or xeCJK with one of: {', '.join(families.CHINESE)}."
        )
    engine = "xelatex" if chinese or own else "pdflatex or xelatex"
    lines.insert(0, rf"% Needs \usepackage{{tikz}}. Compile with {engine}.")
    stream.write("\n".join([*lines, ""]).encode())


FORMAT = Format("tikz", "For LaTeX", write, (".tex", ".tikz"), figure=True, one_frame=True)
