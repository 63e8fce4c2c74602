"""A sheet on pages of A4, as scenes, and those as a PDF."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import BinaryIO, NamedTuple

from dnc_gallery.documents.exam.blocks import (
    FIGURE_POINTS,
    LETTER,
    LINE,
    column_widths,
    listing_text,
    options_across,
)
from dnc_gallery.documents.exam.cells import BLACK, Ruled, ruled
from dnc_gallery.documents.exam.model import (
    FIGURE_ROOM,
    LETTERS,
    Blanked,
    Cells,
    Drawn,
    Equation,
    Item,
    Options,
    Room,
)
from dnc_gallery.documents.exam.sheets import Banner, Block, Lines, Section, Sheet, numeral
from dnc_gallery.formats import pdf
from dnc_gallery.formats.format import Document
from dnc_gallery.reading.blocks import Code, Grid, Inlines, Paragraph, text_of
from dnc_gallery.scene.formulas import formula, formula_paragraph
from dnc_gallery.scene.lettering import wrapped
from dnc_gallery.scene.marks import Box, Scene
from dnc_gallery.scene.picture import (
    A4,
    Picture,
    boxed,
    centred,
    column,
    fit,
    label,
    line,
    paragraph,
    rectangle,
    row,
    wrapped_rows,
)
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.scene.view import Table
from dnc_gallery.scene.words import Words

UNITS = 2  # to the point
BODY = Box(110, 100, 970, 1470)
TEXT, CODE, GAP, BETWEEN = 21, 18, 12, 30  # the gaps are within a section, and before one
INDENT = 42
MOST_SPARE = 400  # that a page may add to the room for an answer


class _Slab(NamedTuple):
    """What no page's end may cut, with the gap above it. One that `is_room` may grow."""

    picture: Picture
    gap: float = GAP
    is_room: bool = False


def _text(text: str | Inlines, width: float, size: float = TEXT) -> Picture:
    text = text if isinstance(text, str) else text_of(text)
    draw = formula_paragraph if "{" in text else paragraph
    return column([draw(one, width, size) for one in text.split("\n")], 0)


def _hung(marker: str, body: Picture, indent: float, align: float = 0) -> Picture:
    return row([Picture(indent, TEXT * 1.4).put(label(marker, TEXT), 0, 0), body], 0, align)


def _in_middle(picture: Picture) -> Picture:
    shown = fit(picture, BODY.width, BODY.height)
    return boxed(shown, BODY.width, shown.height)


def _table(table: Ruled) -> Picture:
    xs, ys = ([UNITS * at for at in accumulate(one, initial=0)] for one in table[1:3])
    whole, rules = Picture(xs[-1], ys[-1]), {}
    for down, squares in enumerate(table.rows):
        for across, square in enumerate(squares):
            box = Box(xs[across], ys[down], xs[across + 1] - xs[across], ys[down + 1] - ys[down])
            if square.fill:
                whole.add([rectangle(box, f"#{square.fill}")])
            ink, size = "background" if square.fill == BLACK else "ink", table.size * UNITS
            text = (formula if "{" in square.text else centred)(square.text, size, ink)
            whole.put(boxed(text, box.width, box.height), box.x, box.y)
            a, b, c, d = box.corners
            rules |= dict(zip([(a, b), (a, d), (d, c), (b, c)], square.lines, strict=True))
    return whole.add(line(ends, "ink", width * UNITS) for ends, width in rules.items() if width)


def _options(block: Options) -> Iterator[_Slab]:
    across = options_across(block, BODY.width / UNITS)
    width, indent = BODY.width / across, LETTER * UNITS
    for start in range(0, len(block.options), across):
        whole = Picture(BODY.width, 0)
        for at, option in enumerate(block.options[start : start + across]):
            if isinstance(option, str):
                body = _text(option, width - indent)
            else:
                body = column([*map(_table, ruled(option, (width - indent) / UNITS))], GAP)
            shown = _hung(f"{LETTERS[start + at]}.", body, indent)
            whole.put(shown, at * width, 0).height = max(whole.height, shown.height)
        yield _Slab(whole)


def _grid(grid: Grid) -> Iterator[_Slab]:
    widths = [width * UNITS for width in column_widths(grid, BODY.width / UNITS)]
    for number, cells in enumerate(grid.rows):
        texts = [_text(cell, width - 2 * GAP) for cell, width in zip(cells, widths, strict=True)]
        height = max(text.height for text in texts) + GAP
        whole, x = Picture(BODY.width, height), (BODY.width - sum(widths)) / 2
        for text, width, side in zip(texts, widths, grid.alignments, strict=True):
            align = {"left": 0, "center": 0.5, "right": 1}[side], 0.5
            whole.add([rectangle(Box(x, 0, width, height), None if number else "panel", "ink")])
            whole.put(boxed(text, width - 2 * GAP, height, align), x + GAP, 0)
            x += width
        yield _Slab(whole, 0 if number else GAP)


def _code(text: str) -> Iterator[_Slab]:
    lines = [label(one, CODE, mono=True) for one in text.expandtabs(4).split("\n")]
    scale = min(1, (BODY.width - GAP) / max(1, *(one.width for one in lines)))
    for number, one in enumerate(lines):
        yield _Slab(
            Picture(BODY.width, one.height * scale).put(one, GAP, 0, scale), 0 if number else GAP
        )


def _lines(labels: Sequence[str]) -> Picture:
    width = BODY.width / len(labels)
    whole = Picture(BODY.width, 56)
    for at, text in enumerate(label(one, TEXT) for one in labels):
        whole.put(text, at * width, 16)
        whole.add(
            [line([(at * width + text.width + 6, 44), ((at + 1) * width - 20, 44)], "ink", 1)]
        )
    return whole


def _slabs(block: Block) -> Iterator[_Slab]:
    match block:
        case str():
            yield _Slab(_text(block, BODY.width))
        case Item(number, text):
            yield _Slab(_hung(f"({number})", _text(text, BODY.width - INDENT), INDENT))
        case Paragraph(_, inlines, depth, marker):
            text = _text(inlines, BODY.width - INDENT * depth)
            margin = Picture(INDENT * max(0, depth - 1), 0)
            yield _Slab(row([margin, _hung(marker, text, INDENT)], 0) if depth else text)
        case Equation(text):
            yield _Slab(_in_middle(formula(text, TEXT + 3)))
        case Drawn(figure):
            drawn = figure(*FIGURE_ROOM)
            yield _Slab(_in_middle(fit(drawn, BODY.width, BODY.height, FIGURE_POINTS * UNITS)))
        case Cells():
            yield from (_Slab(_in_middle(_table(one))) for one in ruled(block, BODY.width / UNITS))
        case Blanked():
            yield from _code(listing_text(block))
        case Code():
            yield from _code(block.text)
        case Options():
            yield from _options(block)
        case Grid():
            yield from _grid(block)
        case Room(lines):
            yield from [_Slab(Picture(0, LINE * UNITS), 0, True)] * lines
        case Banner(facts):
            shown = [_text(fact, BODY.width) for fact in facts]
            yield _Slab(_in_middle(wrapped_rows(shown, BODY.width, 2 * TEXT, 0)))
        case Lines(labels):
            yield _Slab(_lines(labels))


def _section(say: Words, section: Section) -> list[_Slab]:
    slabs = [slab for block in section.blocks for slab in _slabs(block)]
    title = text_of(section.title)
    if section.number:
        title = say("exam.paper.numbered", number=numeral(say, section.number), title=title)
    if not title:
        return slabs
    first = [slab.picture for slab in slabs[:1]]
    return [_Slab(column([_text(title, BODY.width, TEXT + 3), *first], GAP), BETWEEN), *slabs[1:]]


def _height(slabs: Sequence[_Slab]) -> float:
    return sum(slab.gap + slab.picture.height for slab in slabs)


def _paged(heading: list[_Slab], sections: Sequence[list[_Slab]]) -> list[list[_Slab]]:
    """A section starts a new page, unless it fits where it is or would fit no page."""
    pages = [heading]
    for number, slabs in enumerate(sections):
        if number and BODY.height - _height(pages[-1]) < _height(slabs) <= BODY.height:
            pages.append([])
        for slab in slabs:
            if pages[-1] and _height([*pages[-1], slab]) > BODY.height:
                pages.append([])
            pages[-1].append(slab)
    return pages


def _page(slabs: Sequence[_Slab]) -> Picture:
    """The slabs, with what the page has to spare added to the room for answers."""
    rooms = sum(slab.is_room for slab in slabs)
    spare = min(LINE * UNITS, max(0, BODY.height - _height(slabs)) / max(1, rooms))
    whole = Picture(BODY.width, -slabs[0].gap)
    for slab in slabs:
        whole.put(slab.picture, 0, whole.height + slab.gap)
        whole.height += slab.gap + slab.picture.height + (spare if slab.is_room else 0)
    return fit(whole, BODY.width, BODY.height)


def _scenes(say: Words, sheet: Sheet) -> Iterator[Scene]:
    title = column([centred(text, 32) for text in wrapped(sheet.title, BODY.width / 32)], 0, 0.5)
    heading = [_Slab(_in_middle(title)), *(s for block in sheet.heading for s in _slabs(block))]
    pages = _paged(heading, [_section(say, section) for section in sheet.sections])
    for number, slabs in enumerate(pages, 1):
        foot = say("exam.paper.page", title=sheet.title, n=number, total=len(pages))
        whole = Picture(*A4).put(_page(slabs), BODY.x, BODY.y)
        whole.put(boxed(centred(foot, 18, "muted"), BODY.width, 30), BODY.x, BODY.bottom + 24)
        yield Scene(*A4, list(whole.marks()), sheet.title, sheet.title, BODY)


def document_of(scenes: Sequence[Scene], say: Words, theme: str = "print") -> Document:
    return Document("exam", {}, scenes, list, partial(Table, ()), dict, say, load_theme(theme))


def write(sheets: Sequence[Sheet], say: Words, stream: BinaryIO) -> None:
    pdf.write(document_of([scene for one in sheets for scene in _scenes(say, one)], say), stream)
