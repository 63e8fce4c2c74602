"""tikz: a picture to `\\input` in Beamer, or a document that compiles alone."""

import zlib
from collections.abc import Iterator
from typing import Annotated, BinaryIO

from dnc_gallery.errors import notify
from dnc_gallery.formats import families
from dnc_gallery.formats.bitmaps import image_of
from dnc_gallery.formats.format import Document, Format
from dnc_gallery.formats.latex import CHINESE, UNSET, Typesetter
from dnc_gallery.scene.lettering import named_characters
from dnc_gallery.scene.marks import Bitmap, Box, Colour, Point, Polygon, Scene, Text
from dnc_gallery.scene.themes import Theme

FRAME_POINTS = 305, 200  # fits under the title of a 4:3 or a 16:9 Beamer frame
_ANCHORS = {"start": "base west", "middle": "base", "end": "base east"}


class _Picture:
    def __init__(self, scene: Scene, theme: Theme, typesetter: Typesetter) -> None:
        self.scene, self.theme, self.typesetter = scene, theme, typesetter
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
        words = r"\ttfamily " * text.mono + self.typesetter.text(text.text)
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
        yield from self.typesetter.definitions()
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
    face = families.own_face(document)
    typesetter = Typesetter(face.family, set(face.glyph_names)) if face else Typesetter(None, set())
    picture = _Picture(document.scenes[0], document.theme, typesetter)
    lines = list(picture.lines(document.transparent))
    if standalone:
        preamble = _preamble(picture, CHINESE in typesetter.scripts, typesetter.own)
        lines = [*preamble, *lines, r"\end{document}"]
    if unset := typesetter.scripts.get(UNSET):
        notify(
            f"LaTeX cannot set {named_characters(unset)} with the usual fonts, so ? stands in for "
            "each; use svg or pptx, or give a font that has them with --font FILE."
        )
    lines = [*typesetter.requirements(standalone), *lines]
    stream.write("\n".join([*lines, ""]).encode())


FORMAT = Format("tikz", "For LaTeX", write, (".tex", ".tikz"), figure=True, one_frame=True)
