"""Sheets as one LaTeX file, with their figures in it, for xelatex."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from pathlib import Path
from textwrap import fill
from typing import BinaryIO

from dnc_gallery.documents.exam import measures, pages
from dnc_gallery.documents.exam.cells import Ruled, ruled
from dnc_gallery.documents.exam.measures import INDENT, LINE, PADDING, WIDTH
from dnc_gallery.documents.exam.model import LETTERS, Cells, Centred, Options, Room
from dnc_gallery.documents.exam.sheets import Block, Illustration, Section, Sheet, numbered_title
from dnc_gallery.documents.sentences import inlines_of
from dnc_gallery.formats.latex import CHINESE, Typesetter
from dnc_gallery.formats.tikz import TikzPicture
from dnc_gallery.reading.blocks import BULLET, Code, Display, Grid, Heading, Inlines, Paragraph
from dnc_gallery.reading.tex_formulas import Formula
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.words import Words

_PREAMBLE = Path(__file__).with_name("preamble.tex")
_ALIGNMENTS = {"left": r"\raggedright", "center": r"\centering", "right": r"\raggedleft"}
_WIDE = "[\u2e80-\u9fff\uff00-\uffef]"


def write(sheets: Sequence[Sheet], say: Words, stream: BinaryIO) -> None:
    writer = _Writer(say, sheets[0])
    body = [line for number, sheet in enumerate(sheets) for line in writer.sheet(sheet, number)]
    typesetter = writer.typesetter
    typesetter.report_unset()
    lines = [_PREAMBLE.read_text("utf-8")]
    if CHINESE in typesetter.scripts:
        lines.append(r"\usepackage[scheme=plain]{ctex}\xeCJKsetup{CJKmath=true}")
    lines += [*typesetter.definitions(), r"\begin{document}", *body, r"\end{document}", ""]
    stream.write("\n".join(lines).encode())


def _is_symbol(character: str) -> bool:
    """Whether it is a sign or a Greek letter, which only the font of formulas has."""
    is_sign = unicodedata.category(character) == "Sm" and "\u2190" <= character < "\u2b00"
    return is_sign or "Α" <= character <= "ω"


class _Writer:
    def __init__(self, say: Words, sheet: Sheet) -> None:
        self.say, self.document = say, pages.document_of([], say, sheet)
        self.typesetter = Typesetter(self.document)

    def text(self, text: str) -> str:
        """As plainly as is safe, since a lecturer will edit it."""
        pieces = []
        for piece in re.split("([\u2003①-⑳])", printable(text)):
            if piece == "\u2003":
                pieces.append(r"\quad{}")
            elif "①" <= piece <= "⑳" and len(piece) == 1:
                pieces.append(rf"\textcircled{{\scriptsize {ord(piece) - ord('①') + 1}}}")
            else:
                for is_symbol, run in groupby(piece, _is_symbol):
                    own = "".join(run)
                    pieces.append(rf"\({own}\)" if is_symbol else self.typesetter.text(own))
        return re.sub(r"(?<=[,?!-])\{\}(?=[ \w])", "", "".join(pieces).replace("\\ ", " "))

    def formula(self, formula: Formula) -> str:
        self.typesetter.text("".join(re.findall(_WIDE, formula.tex)))  # to note the font's need
        tex = re.sub(r"(\\begin|\\end)\{(align\*?|split)\}", r"\1{aligned}", formula.tex)
        tex = re.sub(r"(?<!\\)[%#]", r"\\\g<0>", tex)
        has_lines = r"\\" in tex and r"\begin" not in tex
        return rf"\begin{{gathered}}{tex}\end{{gathered}}" if has_lines else tex

    def inlines(self, inlines: Inlines) -> str:
        pieces = []
        for inline in inlines:
            if inline.text == "\n":
                pieces.append(r"\newline{}")
            elif inline.formula:
                pieces.append(rf"\({self.formula(inline.formula)}\)")
            else:
                text = self.text(inline.text)
                styles = {"textbf": inline.bold, "emph": inline.italic, "texttt": inline.mono}
                for command in filter(styles.get, styles):
                    text = f"\\{command}{{{text}}}"
                pieces.append(text)
        return "".join(pieces)

    def sheet(self, sheet: Sheet, number: int) -> Iterator[str]:
        title, letter = self.text(sheet.title), LETTERS[number]
        foot = self.text(self.say("exam.paper.page", title="<T>", n="<N>", total="<L>"))
        fields = {"<N>": r"\thepage{}", "<L>": rf"\pagesof{{{letter}}}", "<T>": title}
        for name, field in fields.items():
            foot = foot.replace(self.text(name), field)
        yield rf"\sheet{{{title}}}{{{foot}}}"
        yield from map(self.block, sheet.heading)
        for section in sheet.sections:
            yield from self.section(section)
        yield rf"\sheetends{{{letter}}}"

    def section(self, section: Section) -> Iterator[str]:
        kept, blocks = pages.kept_together(section), section.blocks
        yield ""
        yield from map(self.block, section.preface[:-1])
        yield r"\begin{together}"
        yield from map(self.block, section.preface[-1:])
        if section.title:
            yield rf"\question{{{self.inlines(numbered_title(self.say, section))}}}"
        yield from map(self.block, blocks[:kept])
        yield r"\end{together}"
        for at, block in enumerate(blocks):
            if at >= kept:
                if not at or pages.introduces(blocks[at - 1], block):
                    yield r"\nopagebreak"
                yield self.block(block)
            if isinstance(block, Room) and (spare := block.lines - measures.firm_lines(block)):
                yield rf"\vspace{{{spare * LINE}bp}}"

    def block(self, block: Block) -> str:
        match block:
            case Paragraph(_, inlines, 0):
                return self.inlines(inlines) + "\n"
            case Paragraph(_, inlines, depth, marker):
                marker = r"\textbullet" if marker == BULLET else marker
                return (
                    rf"\entry{{{min(depth, 5) * INDENT}bp}}{{{marker}}}{{{self.inlines(inlines)}}}"
                )
            case Centred(inlines):
                return rf"\centred{{{self.inlines(inlines)}}}"
            case Heading():
                return rf"\textbf{{{self.inlines(block.inlines)}}}\par"
            case Display():
                return rf"\centred{{\(\displaystyle {self.formula(block.formula)}\)}}"
            case Illustration():
                room = measures.figure_size(block.picture, WIDTH)
                drawn = TikzPicture(
                    pages.scene_of(block), self.document.theme, self.typesetter, room
                )
                return "\n".join([r"\centred{%", *drawn.lines(transparent=True), "}"])
            case Cells():
                return "\n".join(
                    rf"\centred{{{self.table(one)}}}" for one in ruled(block, WIDTH - 2)
                )
            case Code():
                lines, size = measures.code_lines(block, WIDTH)
                shown = "\n".join(
                    rf"\codeline{{{self.text(one).replace(' ', '~')}}}" for one in lines
                )
                return f"\\begin{{code}}{{{size}}}\n{shown}\n\\end{{code}}"
            case Options():
                return "\n".join(self.options(block))
            case Grid():
                return "\n".join(self.grid(block))
            case Room():
                return rf"\room{{{measures.firm_lines(block)}}}"
        labels = "".join(rf"\writeon{{{self.text(label)}}}" for label in block.labels)
        return rf"\medskip{labels}\par\medskip"

    def options(self, block: Options) -> Iterator[str]:
        across = measures.options_across(block, WIDTH)
        width = WIDTH / across - INDENT - 1
        for at, option in enumerate(block.options):
            if isinstance(option, Cells):
                body = r"\par".join(map(self.table, ruled(option, width - 2)))
            else:
                body = self.inlines(inlines_of(option))
            end = "%" if (at + 1) % across and at + 1 < len(block.options) else r"\par"
            yield rf"\option{{{width:.1f}bp}}{{{LETTERS[at]}.}}{{{body}}}{end}"

    def grid(self, grid: Grid) -> Iterator[str]:
        """A table for each row, so that a page may end between any two."""
        widths = measures.column_widths(grid, WIDTH - 3)
        columns = "|".join(
            rf">{{{_ALIGNMENTS[side]}\arraybackslash}}m{{{width - 2 * PADDING:.1f}bp}}"
            for side, width in zip(grid.alignments, widths, strict=True)
        )
        yield rf"\begin{{rows}}{{|{columns}|}}"
        for number, cells in enumerate(grid.rows):
            texts = (
                self.inlines(cell) if number else rf"\bfseries {self.inlines(cell)}"
                for cell in cells
            )
            yield rf"\row{{{' & '.join(texts)}}}"
        yield r"\end{rows}"

    def table(self, table: Ruled) -> str:
        xs, ys = ([round(at, 1) for at in accumulate(one, initial=0)] for one in table[1:3])
        lines, rules = [rf"\begin{{cells}}{{{table.size:.1f}}}"], dict[str, float]()
        for down, squares in enumerate(table.rows):
            texts = []
            for across, square in enumerate(squares):
                (left, right), (top, bottom) = xs[across : across + 2], ys[down : down + 2]
                a, b, c, d = (f"({x},{y})" for y in (top, bottom) for x in (left, right))
                if square.fill:
                    darkness = 100 - int(square.fill[:2], 16) * 100 // 255
                    lines.append(rf"\fill[black!{darkness}] {a} rectangle {d};")
                if square.text:
                    own = square.text
                    text = self.inlines(inlines_of(own)) if "{" in own else self.text(own)
                    centre = f"({(left + right) / 2:.1f},{(top + bottom) / 2:.1f})"
                    texts.append(f"{centre} node{'[white]' if square.is_dark else ''}{{{text}}}")
                edges = f"{a}--{b}", f"{a}--{c}", f"{c}--{d}", f"{b}--{d}"
                rules |= dict(zip(edges, square.lines, strict=True))
            lines.append(rf"\path {' '.join(texts)};")
        for width in sorted(set(rules.values()) - {0}):
            path = fill(
                " ".join(edge for edge in rules if rules[edge] == width),
                100,
                break_on_hyphens=False,
            )
            lines.append(rf"\draw[line width={width}bp] {path};")
        return "\n".join([*lines, r"\end{cells}"])
