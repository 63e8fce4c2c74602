"""A sheet on pages of A4, as a PDF."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, groupby
from typing import BinaryIO, NamedTuple

from dnc_gallery.documents.exam import measures
from dnc_gallery.documents.exam.cells import SIZE, Ruled, ruled
from dnc_gallery.documents.exam.model import LETTERS, Cells, Centred, Options, Room
from dnc_gallery.documents.exam.sheets import (
    Block,
    Illustration,
    Section,
    Sheet,
    numbered_title,
)
from dnc_gallery.documents.sentences import inlines_of
from dnc_gallery.formats import pdf
from dnc_gallery.formats.format import Document
from dnc_gallery.reading.blocks import Code, Display, Grid, Heading, Inline, Inlines, Paragraph
from dnc_gallery.scene.equations import equation
from dnc_gallery.scene.formulas import formula
from dnc_gallery.scene.marks import Anchor, Box, Point, Scene
from dnc_gallery.scene.meanings import Item
from dnc_gallery.scene.passages import grid_cells, item_of, lines_of, runs_of
from dnc_gallery.scene.picture import (
    A4,
    Picture,
    boxed,
    centred,
    column,
    fit,
    label,
    line,
    rectangle,
    row,
)
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.scene.view import Table
from dnc_gallery.scene.words import Words

UNITS = 2  # to the point
BODY = Box(
    *(UNITS * n for n in (measures.MARGIN, measures.MARGIN, measures.WIDTH, measures.HEIGHT))
)
TEXT, INDENT, LINE = UNITS * SIZE, UNITS * measures.INDENT, UNITS * measures.LINE
GAP, BETWEEN = 10, 28  # within a section, and before one
MOST_KEPT = 0.66 * BODY.height  # which still fits under a paper's heading


class _Slab(NamedTuple):
    """What no page's end may cut, with the gap above it.

    One that `is_room` may grow, and one that `is_spare` is left out at the end of a page.
    """

    picture: Picture
    gap: float = GAP
    is_room: bool = False
    is_spare: bool = False


def _halved(picture: Picture) -> Picture:
    """Formulas are set at twice their size, since a slide's exponent is never as small as ours."""
    return fit(picture, picture.width / 2)


def _set(item: Item, width: float, size: float) -> list[Picture]:
    return [_halved(one) for one in lines_of(item, 2 * width, 2 * size)]


def _paragraph(block: Paragraph) -> list[_Slab]:
    """A matrix, or a formula with cases, gets a line of its own."""

    def is_tall(inline: Inline) -> bool:
        return bool(inline.formula and inline.formula.tree.findall(".//mtable"))

    slabs: list[_Slab] = []
    for is_apart, run in groupby(
        [Inline(""), *block.inlines] if block.marker else block.inlines, is_tall
    ):
        if is_apart:
            slabs += (s for one in run if one.formula for s in _slabs(Display(0, one.formula)))
        else:
            item = item_of(block._replace(inlines=list(run)))
            slabs += _run(_set(item._replace(indent=item.depth * INDENT / TEXT), BODY.width, TEXT))
            block = block._replace(marker="")
    return slabs


def _run(pictures: Sequence[Picture], gap: float = GAP) -> list[_Slab]:
    return [_Slab(picture, 0 if at else gap) for at, picture in enumerate(pictures)]


def _bold(inlines: Inlines, size: float, anchor: Anchor = "start") -> list[Picture]:
    return _set(Item(runs_of(inlines, bold=True), anchor=anchor), BODY.width, size)


def _in_middle(picture: Picture) -> _Slab:
    shown = fit(picture, BODY.width, BODY.height)
    return _Slab(boxed(shown, BODY.width, shown.height + GAP))


def _table(table: Ruled) -> Picture:
    xs, ys = ([UNITS * at for at in accumulate(one, initial=0)] for one in table[1:3])
    whole, rules = Picture(xs[-1], ys[-1]), dict[tuple[Point, Point], float]()
    for down, squares in enumerate(table.rows):
        for across, square in enumerate(squares):
            box = Box(xs[across], ys[down], xs[across + 1] - xs[across], ys[down + 1] - ys[down])
            if square.fill:
                whole.add([rectangle(box, f"#{square.fill}")])
            ink, size = "background" if square.is_dark else "ink", table.size * UNITS
            text = _halved((formula if "{" in square.text else centred)(square.text, 2 * size, ink))
            whole.put(boxed(text, box.width, box.height), box.x, box.y)
            a, b, c, d = box.corners
            rules |= dict(zip([(a, b), (a, d), (d, c), (b, c)], square.lines, strict=True))
    return whole.add(line(ends, "ink", width * UNITS) for ends, width in rules.items() if width)


def _options(block: Options) -> Iterator[_Slab]:
    across = measures.options_across(block, measures.WIDTH)
    width = BODY.width / across - INDENT
    for start in range(0, len(block.options), across):
        pictures = []
        for at, option in enumerate(block.options[start : start + across], start):
            if isinstance(option, Cells):
                body = column([*map(_table, ruled(option, width / UNITS))], GAP)
            else:
                body = column(_set(Item(runs_of(inlines_of(option))), width, TEXT), 0)
            whole = Picture(INDENT + width, body.height).put(body, INDENT, 0)
            pictures.append(whole.put(label(f"{LETTERS[at]}.", TEXT), 0, 0))
        yield _Slab(row(pictures, 0, 0))


def _grid(grid: Grid) -> Iterator[Picture]:
    widths = [width * UNITS for width in measures.column_widths(grid, measures.WIDTH)]
    for items in grid_cells(grid):
        cells = list(zip(items, widths, strict=True))
        texts = [column(_set(item, width - 2 * GAP, TEXT), 0) for item, width in cells]
        height = max(text.height for text in texts) + GAP
        whole, x = Picture(BODY.width, height), (BODY.width - sum(widths)) / 2
        for text, width in zip(texts, widths, strict=True):
            whole.add([rectangle(Box(x, 0, width, height), None, "ink")])
            whole.put(text, x + GAP, (height - text.height) / 2)
            x += width
        yield whole


def _lines(labels: Sequence[str]) -> Picture:
    width, whole = BODY.width / len(labels), Picture(BODY.width, 60)
    for at, text in enumerate(label(one, TEXT) for one in labels):
        start, end = at * width + text.width + 6, (at + 1) * width - 20
        whole.put(text, at * width, 16).add([line([(start, 44), (end, 44)], "ink", 1)])
    return whole


def _slabs(block: Block) -> list[_Slab]:
    match block:
        case Paragraph():
            return _paragraph(block)
        case Centred(inlines):
            return _run(_set(Item(runs_of(inlines), anchor="middle"), BODY.width, TEXT))
        case Heading():
            return _run(_bold(block.inlines, TEXT))
        case Display():
            return [_in_middle(_halved(equation(block.formula.tree, 2.2 * TEXT)))]
        case Illustration(picture):
            width, height = measures.figure_size(picture, measures.WIDTH)
            return [_in_middle(fit(picture, width * UNITS, height * UNITS))]
        case Cells():
            return [_in_middle(_table(one)) for one in ruled(block, measures.WIDTH)]
        case Code():
            lines, size = measures.code_lines(block, measures.WIDTH)
            shown = (label(text, size * UNITS, mono=True) for text in lines)
            return _run([Picture(BODY.width, 1.2 * size * UNITS).put(p, GAP, 0) for p in shown])
        case Options():
            return list(_options(block))
        case Grid():
            return _run(list(_grid(block)))
        case Room(count):
            firm = measures.firm_lines(block)
            return [_Slab(Picture(0, LINE), 0, True, at >= firm) for at in range(count)]
    return [_Slab(_lines(block.labels))]


def _height(slabs: Sequence[_Slab]) -> float:
    return sum(slab.gap + slab.picture.height for slab in slabs if not slab.is_spare)


def _kept(section: Section, slabs: Sequence[list[_Slab]]) -> int:
    """A listing that is too long to stay whole with its answer boxes may be cut."""
    count = sum(height <= MOST_KEPT for height in accumulate(map(_height, slabs)))
    return count - (0 < count < len(slabs) and _has_boxes(*section.blocks[count - 1 : count + 1]))


def _has_boxes(block: Block, following: Block) -> bool:
    return isinstance(block, Code) and isinstance(following, Cells)


def kept_together(section: Section) -> int:
    """How many of its first blocks stay on the page of its heading, in every format."""
    return _kept(section, [_slabs(block) for block in section.blocks])


def _runs(say: Words, section: Section) -> Iterator[list[_Slab]]:
    """A section's slabs, in the runs that should each stay on one page."""
    blocks = [_slabs(block) for block in section.blocks]
    title = numbered_title(say, section)
    run, kept = _run(_bold(title, TEXT + 3), BETWEEN) if title else [], _kept(section, blocks)
    if section.preface:
        yield from map(_slabs, section.preface[:-1])
        run = [*_slabs(section.preface[-1]), *run]
    for at, (block, slabs) in enumerate(zip(section.blocks, blocks, strict=True)):
        holds = at + 1 < kept or (
            at + 1 < len(blocks) and introduces(block, section.blocks[at + 1])
        )
        may_be_cut = isinstance(block, Room) or (isinstance(block, Code) and holds)
        if at >= kept and (may_be_cut or _height(slabs) > MOST_KEPT):
            first, rest = slabs[: measures.FEWEST_LINES], slabs[measures.FEWEST_LINES :]
            yield [*run, *first]
            yield from ([slab] for slab in rest[: -measures.FEWEST_LINES])
            run = rest[-measures.FEWEST_LINES :]
        else:
            run += slabs
        if not holds:
            yield run
            run = []
    yield run


def introduces(block: Block, following: Block) -> bool:
    """Whether a block makes no sense at the foot of a page, without the next."""
    if isinstance(block, Paragraph):
        return isinstance(following, Illustration | Cells | Code | Options | Display)
    if isinstance(block, Heading) or isinstance(following, Centred | Options):
        return True
    return _has_boxes(block, following)


def _paged(runs: Sequence[list[_Slab]]) -> list[list[_Slab]]:
    pages, used = [list[_Slab]()], 0.0
    for run in runs:
        needed = _height(run) if _height(run) <= BODY.height else 0
        for slab in run:
            own = slab.gap + slab.picture.height
            if used and used + max(own, needed) > BODY.height:
                if slab.is_spare:
                    continue
                pages.append([])
                used = 0
            pages[-1].append(slab)
            used, needed = used + own, 0
    return pages


def _page(slabs: Sequence[_Slab]) -> Picture:
    """The slabs, with what the page has to spare added to the room for answers."""
    left = BODY.height - sum(slab.gap + slab.picture.height for slab in slabs)
    spare = min(LINE, max(0, left) / max(1, sum(slab.is_room for slab in slabs)))
    whole = Picture(BODY.width, -slabs[0].gap)
    for slab in slabs:
        whole.put(slab.picture, 0, whole.height + slab.gap)
        whole.height += slab.gap + slab.picture.height + (spare if slab.is_room else 0)
    return fit(whole, BODY.width, BODY.height)


def _scenes(say: Words, sheet: Sheet) -> Iterator[Scene]:
    title = _run(_bold([Inline(sheet.title)], 32, "middle"))
    runs = [run for section in sheet.sections for run in _runs(say, section)]
    pages = _paged([title, *map(_slabs, sheet.heading), *runs])
    for number, slabs in enumerate(pages, 1):
        foot = say("exam.paper.page", title=sheet.title, n=number, total=len(pages))
        whole = Picture(*A4).put(_page(slabs), BODY.x, BODY.y)
        whole.put(boxed(centred(foot, 18, "muted"), BODY.width, 30), BODY.x, BODY.bottom + 24)
        yield Scene(*A4, list(whole.marks()), sheet.title, sheet.title, BODY)


def scene_of(figure: Illustration) -> Scene:
    """A figure alone, with a margin for the lines along its edges."""
    picture = figure.picture
    box = Box(0, 0, picture.width + 8, picture.height + 8)
    return Scene(*box[2:], list(picture.marks(4, 4)), figure.description, figure.description, box)


def document_of(scenes: Sequence[Scene], say: Words, sheet: Sheet) -> Document:
    theme, table = load_theme(sheet.theme), partial(Table, ())
    return Document("exam", {}, scenes, list, table, dict, say, theme, font=sheet.font)


def write(sheets: Sequence[Sheet], say: Words, stream: BinaryIO) -> None:
    scenes = [scene for sheet in sheets for scene in _scenes(say, sheet)]
    pdf.write(document_of(scenes, say, sheets[0]), stream)
