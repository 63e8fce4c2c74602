"""tikz: a picture to `\\input` in Beamer, or a document that compiles alone."""

import io
import zlib
from collections.abc import Iterable, Iterator
from typing import Annotated, BinaryIO

from dnc_gallery.formats.bitmaps import image_of
from dnc_gallery.formats.format import Document
from dnc_gallery.formats.latex import Typesetter
from dnc_gallery.scene.marks import Bitmap, Box, Colour, Mark, Point, Polygon, Scene, Text
from dnc_gallery.scene.meanings import Run
from dnc_gallery.scene.themes import Theme
from dnc_gallery.words.phrases import phrase

FRAME_POINTS = 305, 200  # fits under the title of a 4:3 or a 16:9 Beamer frame
TYPEWRITER = 0.6 / 0.525  # LaTeX's is that much narrower than the layout allows for
LARGEST_EXACT, PHOTO_SIDE = 400_000, 1200  # in bytes, and in pixels
_ANCHORS = {"start": "base west", "middle": "base", "end": "base east"}


def font_commands(text: Text | Run) -> str:
    commands = {r"\ttfamily ": text.mono, r"\bfseries ": text.bold, r"\itshape ": text.italic}
    return "".join(command for command, is_wanted in commands.items() if is_wanted)


class TikzPicture:
    def __init__(
        self, scene: Scene, theme: Theme, typesetter: Typesetter, room: Point = FRAME_POINTS
    ) -> None:
        self.scene, self.theme, self.typesetter = scene, theme, typesetter
        self.scale = min(room[0] / scene.width, room[1] / scene.height)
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
        points = [*map(self.point, polygon.points)]
        if polygon.closed:
            points.append("cycle")
        lines = ("--".join(points[at : at + 50]) for at in range(0, len(points), 50))
        return rf"\path[{','.join(style)}] " + "--\n".join(lines) + ";"

    def text(self, text: Text) -> str:
        # Scaled from 10 pt, since LaTeX's default fonts come only in a few sizes.
        style = f"anchor={_ANCHORS[text.anchor]},text={self.colour(text.colour)}"
        style += f",scale={text.size * self.scale / 10 * (TYPEWRITER if text.mono else 1):.3f}"
        words = font_commands(text) + self.typesetter.text(text.text)
        return rf"\node[{style}] at {self.point((text.x, text.baseline))} {{{words}}};"

    def bitmap(self, bitmap: Bitmap) -> str:
        """A bitmap as a PDF inline image, so that the figure stays one file.

        It needs an engine that writes PDF.
        """
        image, box = image_of(bitmap, self.theme).convert("RGB"), bitmap.box
        x, y = self.point((box.x, box.bottom)).strip("()").split(",")
        packed, method = zlib.compress(image.tobytes(), 9), "Fl"
        if len(packed) > LARGEST_EXACT:  # a photograph, which would overflow TeX's memory
            image.thumbnail((PHOTO_SIDE, PHOTO_SIDE))
            image.save(jpeg := io.BytesIO(), "JPEG", quality=80)
            packed, method = jpeg.getvalue(), "DCT"
        data = packed.hex("\n", -500)
        return (
            r"\csname pgfsys@invoke\endcsname{q "
            f"{box.width * self.scale:.2f} 0 0 {box.height * self.scale:.2f} {x} {y} cm\n"
            f"BI /W {image.width} /H {image.height} /BPC 8 /CS /RGB /F [/AHx /{method}] ID\n"
            f"{data}>\nEI Q}}"
        )

    def mark(self, mark: Mark) -> str:
        if isinstance(mark, Polygon):
            return self.polygon(mark)
        return self.text(mark) if isinstance(mark, Text) else self.bitmap(mark)

    def marks(self) -> Iterable[str]:
        return map(self.mark, self.scene.marks)

    def lines(self, transparent: bool) -> Iterator[str]:
        canvas = Box(0, 0, self.scene.width, self.scene.height).corners
        body = [] if transparent else [self.polygon(Polygon(canvas, "background"))]
        body += self.marks()
        yield r"\begin{tikzpicture}[x=1bp,y=1bp,line join=round,line cap=round,"
        yield r"  every node/.style={inner sep=0,outer sep=0,"
        yield r"  font=\sffamily\fontsize{10}{12}\selectfont}]"
        yield from self.typesetter.definitions()
        for colour, name in self.colours.items():
            yield rf"\definecolor{{{name}}}{{HTML}}{{{colour[1:]}}}"
        yield rf"\useasboundingbox {self.point(canvas[0])} rectangle {self.point(canvas[2])};"
        yield from body
        yield r"\end{tikzpicture}%"


def _preamble(picture: TikzPicture) -> Iterator[str]:
    width, height = (side * picture.scale + 0.1 for side in picture.scene[:2])
    yield r"\documentclass{article}"
    yield rf"\usepackage[papersize={{{width:.2f}bp,{height:.2f}bp}},margin=0pt]{{geometry}}"
    yield from picture.typesetter.packages()
    yield r"\pagestyle{empty}\setlength{\parindent}{0pt}\setlength{\topskip}{0pt}"
    yield r"\begin{document}"


def write(
    document: Document,
    stream: BinaryIO,
    *,
    standalone: Annotated[bool, phrase("formats.option.standalone")] = False,
) -> None:
    typesetter = Typesetter(document)
    picture = TikzPicture(document.scenes[0], document.theme, typesetter)
    lines = list(picture.lines(document.transparent))
    if standalone:
        lines = [*_preamble(picture), *lines, r"\end{document}"]
    typesetter.report_unset()
    lines = [*typesetter.requirements(standalone), *lines]
    stream.write("\n".join([*lines, ""]).encode())
