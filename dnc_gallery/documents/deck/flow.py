"""A slide's paragraphs, formulas, code and tables, in a column that may run over pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from math import fsum
from typing import Any, NamedTuple

from dnc_gallery.reading import blocks
from dnc_gallery.reading.blocks import Block
from dnc_gallery.scene import listing, passages
from dnc_gallery.scene.equations import equation, is_one_line, notation_of
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.listing import Listing
from dnc_gallery.scene.meanings import PARAGRAPH_GAP, Item, Run
from dnc_gallery.scene.picture import LINE_HEIGHT, SENTENCE_SIZE, Picture, boxed, column, fit
from dnc_gallery.scene.view import Room
from dnc_gallery.views.colouring import coloured

GAP, EVERY_ROW = 28, 10**6
TABLE_SCALES = 0.9, 0.8, 0.7  # of the text's size. The last is 14 points
CRAMPED_SCALES = 0.6, 0.5, 0.4  # only where a number would otherwise be broken
_SUFFIXES = {"python": "py", "python3": "py", "c++": "cpp", "javascript": "js", "bash": "sh"}


class Stretch(NamedTuple):
    """Units between which a page may end, such as a table's rows, and how to draw some of them.

    Any part of it also takes `more` height. If it `holds_together`, it is seldom divided.
    """

    units: Sequence[Any]
    heights: Sequence[float]
    draw: Callable[[Sequence[Any]], Picture]
    more: float = 0
    holds_together: bool = True

    @property
    def height(self) -> float:
        return fsum(self.heights) + self.more


def _item(block: Block) -> Item | None:
    """The block as a paragraph, if it can be one."""
    match block:
        case blocks.Paragraph():
            return passages.item_of(block)
        case blocks.Heading():
            return Item(passages.runs_of(block.inlines, bold=True))
        case blocks.Display(formula=formula) if is_one_line(formula.tree):
            return Item([Run(notation_of(formula.tree), formula=True)], anchor="middle")
    return None


def stretches(texts: Iterable[Block], room: Room, size: float, body: bool = True) -> list[Stretch]:
    """With `body`, the first paragraphs are the slide's main text."""
    found = []
    pairs = ((block, _item(block)) for block in texts)
    for is_prose, run in groupby(pairs, lambda pair: pair[1] is not None):
        if is_prose:
            found.append(_prose([item for _, item in run if item], room, size, body))
        else:
            found += (_set_apart(block, room, size) for block, _ in run)
    return found


def _prose(items: Sequence[Item], room: Room, size: float, body: bool) -> Stretch:
    (width, height), gap = room, PARAGRAPH_GAP * size
    most_lines = max(1, int(height / (size * LINE_HEIGHT)) - 1)
    items = [part for item in items for part in passages.divided(item, width, size, most_lines)]
    draw = partial(passages.passage, width=width, size=size, body=body)
    return Stretch(items, [draw([item]).height + gap for item in items], draw, -gap, False)


def _set_apart(block: Block, room: Room, size: float) -> Stretch:
    if isinstance(block, blocks.Code):
        return _code(block, room[0], size / SENTENCE_SIZE)
    if isinstance(block, blocks.Grid):
        return _table(block, room, size)
    assert isinstance(block, blocks.Display)
    drawn = fit(equation(block.formula.tree, size), *room)
    return Stretch([block], [drawn.height], lambda _: boxed(drawn, room[0], drawn.height))


def _code(block: blocks.Code, width: float, scale: float) -> Stretch:
    source = "\n".join(printable(line.expandtabs(4)).rstrip() for line in block.text.split("\n"))
    lines = coloured(source, f".{_SUFFIXES.get(block.language, block.language)}")

    def draw(some: Sequence[listing.Coloured]) -> Picture:
        return fit(listing.cropped(Listing(some), width / scale, EVERY_ROW), width, most=scale)

    margin = listing.MARGIN * scale
    return Stretch(lines, [draw([one]).height - margin for one in lines], draw, margin)


def _table(block: blocks.Grid, room: Room, text_size: float) -> Stretch:
    """In the largest type that fits a page and keeps numbers whole. Each page has its heading."""
    heading, *rows = cells = passages.grid_cells(block)
    for scale in (*TABLE_SCALES, *CRAMPED_SCALES):
        size = scale * text_size
        widths = passages.column_widths(cells, room[0], size)
        first, *heights = (passages.ruled_table([row], widths, size).height for row in cells)
        is_settled = first + fsum(heights) <= room[1] or scale <= min(TABLE_SCALES)
        if is_settled and not passages.breaks_a_number(cells, widths, size):
            break

    def draw(some: Sequence[Sequence[Item]]) -> Picture:
        return passages.ruled_table([heading, *filter(None, some)], widths, size)

    return Stretch(rows or [[]], heights or [0], draw, first)


def height_of(flow: Sequence[Stretch]) -> float:
    return fsum(stretch.height for stretch in flow) + GAP * (len(flow) - 1)


def pages(flow: Sequence[Stretch], height: float) -> Iterator[Picture]:
    page: list[Picture] = []
    for stretch in flow:
        start = 0
        while start < len(stretch.units):
            left = height - fsum(picture.height + GAP for picture in page)
            count = _fitting(stretch, start, left)
            is_torn = stretch.holds_together and left < stretch.height <= height
            if page and (not count or is_torn or start):
                yield column(page, GAP)
                page = []
            else:
                page.append(stretch.draw(stretch.units[start : start + max(1, count)]))
                start += max(1, count)
    if page:
        yield column(page, GAP)


def _fitting(stretch: Stretch, start: int, height: float) -> int:
    """How many units fit, from this one on."""
    left = height - stretch.more
    for at in range(start, len(stretch.units)):
        if (left := left - stretch.heights[at]) < -1e-6:
            return at - start
    return len(stretch.units) - start
