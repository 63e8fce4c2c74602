"""beamer: one document, with a frame for each scene and the speaker's notes."""

from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import BinaryIO

from dnc_gallery.formats.format import Document
from dnc_gallery.formats.latex import Typesetter
from dnc_gallery.formats.tikz import TikzPicture, font_commands
from dnc_gallery.notation import pieces, with_small_digits
from dnc_gallery.progress import tracked
from dnc_gallery.scene.framing import ROOM
from dnc_gallery.scene.marks import Box, Element, Scene, moved
from dnc_gallery.scene.meanings import PARAGRAPH_GAP, Passage, Prose, Run, as_passage, outermost

BODY_POINTS = 420, 205  # under the title of a 16:9 frame
LEADING = 1.3


class _Body(TikzPicture):
    """A slide's body in TikZ, whose sentences are paragraphs that LaTeX wraps."""

    def marks(self) -> Iterator[str]:
        texts = [
            e
            for e in outermost(self.scene)
            if isinstance(e.meaning, Prose | Passage) and e.meaning.wraps
        ]
        within = {at for element in texts for at in element.span}
        yield from (self.mark(m) for at, m in enumerate(self.scene.marks) if at not in within)
        yield from map(self._prose, texts)

    def _prose(self, element: Element) -> str:
        prose, box = as_passage(element.meaning), element.box
        size = prose.size * element.scale * self.scale
        paragraphs = []
        for item in prose.items:
            words = "".join(map(self._run, item.runs))
            if item.anchor == "middle":
                words = rf"\centerline{{{words}}}"
            elif item.indent:
                marker = rf"\makebox[{prose.hangs:.1f}em][l]{{{self._words(item.marker)}}}"
                indent = f"{item.indent:.1f}em"
                words = rf"\hangindent={indent}\makebox[{indent}][r]{{{marker}}}" + words
            paragraphs.append(words)
        # Scaled from 10 pt, as labels are.
        style = f"anchor=north west,text={self.colour(prose.colour)},scale={size / 10:.3f}"
        style += f",text width={box.width * self.scale * 10 / size + 2:.1f}bp,align=flush left"
        text = f"\\par\\vspace{{{PARAGRAPH_GAP}em}}\n".join(paragraphs)
        corner = self.point((box.x, box.y + 0.25 * size / self.scale))
        return rf"\node[{style}] at {corner} {{\baselineskip={LEADING}em {text}\par}};"

    def _run(self, run: Run) -> str:
        if run.text == "\n":
            return r"\newline{}"
        words = self._formula(run.text) if run.formula else self._words(run.text)
        return f"{{{commands}{words}}}" if (commands := font_commands(run)) else words

    def _words(self, text: str) -> str:
        return self.typesetter.text(text).replace("\\ ", " ")

    def _formula(self, text: str) -> str:
        commands = {"": "{}", "^": r"\textsuperscript{{{}}}", "_": r"\textsubscript{{{}}}"}
        return "".join(
            rf"$\frac{{\mbox{{{self._formula(inner)}}}}}{{\mbox{{{self._formula(below)}}}}}$"
            if below
            else commands[mark].format(self._formula(inner) if mark else self._words(inner))
            for mark, inner, below in pieces(with_small_digits(text))
        )


def _body_of(scene: Scene) -> Scene:
    """The scene without its title and its number, which Beamer sets."""
    (x, y, width, height), first = scene.body, int(scene.heading is not None)
    marks = [moved(m, -x, -y, 1) for m in scene.marks[first:] if m is not scene.number]
    elements = [
        element._replace(
            box=Box(element.box.x - x, element.box.y - y, *element.box[2:]),
            span=range(element.span.start - first, element.span.stop - first),
        )
        for element in scene.elements
    ]
    return scene._replace(width=width, height=height, marks=marks, elements=elements)


def _frame(scene: Scene, document: Document, typesetter: Typesetter) -> Iterator[str]:
    # A small figure is not blown up to fill the frame.
    most = min(1, 1.5 * max(scene.body.width / ROOM[0], scene.body.height / ROOM[1]))
    room = BODY_POINTS[0] * most, BODY_POINTS[1] * most
    body = list(_Body(_body_of(scene), document.theme, typesetter, room).lines(transparent=True))
    notes = (scene.notes or scene.caption).splitlines()
    title = typesetter.text(scene.title)
    if scene.role == "section":
        yield rf"\section{{{title}}}"
    yield r"\begin{frame}[plain]" if scene.role else rf"\begin{{frame}}{{{title}}}"
    yield from (r"\centering", *body)
    yield r"\note{{{}}}".format(r"\par ".join(map(typesetter.text, notes)))
    yield from (r"\end{frame}", "")


def write(document: Document, stream: BinaryIO) -> None:
    typesetter, scenes, theme = Typesetter(document), document.scenes, document.theme
    frames = [
        line for s in tracked(scenes, len(scenes)) for line in _frame(s, document, typesetter)
    ]
    typesetter.report_unset()
    text = Template(Path(__file__).with_name("beamer.tex").read_text("utf-8")).substitute(
        requirements="\n".join(typesetter.requirements(standalone=True)),
        fonts="\n".join([*typesetter.packages(), *typesetter.definitions()]),
        ink=theme["ink"][1:],
        background=theme["background"][1:],
        frames="\n".join(frames),
    )
    stream.write(text.encode())
