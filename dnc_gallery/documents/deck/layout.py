"""Place a lecturer's own text and figures on a slide."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import fsum

from dnc_gallery.documents.deck import flow
from dnc_gallery.reading.blocks import Block
from dnc_gallery.scene.marks import Text
from dnc_gallery.scene.picture import (
    SENTENCE_SIZE,
    SMALLEST_SIZE,
    Picture,
    boxed,
    column,
    fit,
    row,
    rows_of,
)
from dnc_gallery.scene.view import Figure, Room

GAP, LEAST_FIGURE = 56, 300
TOO_SMALL = 20  # 10 points
ROOMY_SIZE = 48  # for a slide that has only a little text
TEXT_SHARES = 0.42, 0.33, 0.25, 0.55  # of the width, beside a figure, in order of preference


@dataclass
class Content:
    """What is on one slide, or in a column that has this `share` of the width."""

    texts: list[Block] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    captions: list[str] = field(default_factory=list)  # what its figures show, in words
    columns: "list[Content]" = field(default_factory=list)
    share: float | None = None
    above: int = 0  # how many of its texts were written before its figures or columns

    def __bool__(self) -> bool:
        return bool(self.texts or self.figures or self.columns)

    def add_text(self, block: Block) -> None:
        self.texts.append(block)
        if not (self.figures or self.columns):
            self.above += 1


def pages(content: Content, room: Room) -> Iterable[Picture]:
    """The bodies of its slides. Text that does not fit goes on to another, and so do figures."""
    if not content.figures and not content.columns:
        return _text_pages(content.texts, room)
    together = _figure_pages(content, room)
    if content.columns or not content.figures[1:] or smallest_text(together[0]) >= TOO_SMALL:
        return together
    first, *others = content.figures
    apart = _figure_pages(replace(content, figures=[first]), room)
    apart += (boxed(figure(*room), *room) for figure in others)
    return apart if min(map(smallest_text, apart)) > smallest_text(together[0]) else together


def _figure_pages(content: Content, room: Room) -> list[Picture]:
    figure = _together([*content.figures, *_columns(content)])
    if not content.texts:
        return [boxed(figure(*room), *room, (0.5, 0 if content.columns else 0.5))]
    if content.columns:
        return _under(content, figure, room) or [_stacked(content, room)]
    return _with_figure(content, figure, room)


def _text_pages(texts: Sequence[Block], room: Room) -> Iterable[Picture]:
    stretches = flow.stretches(texts, room, SENTENCE_SIZE)
    if flow.height_of(stretches) <= 0.7 * room[1]:
        roomy = flow.stretches(texts, room, ROOMY_SIZE)
        stretches = roomy if flow.height_of(roomy) <= room[1] else stretches
    return (boxed(page, *room, (0, 0)) for page in flow.pages(stretches, room[1]))


def _with_figure(content: Content, figure: Figure, room: Room) -> list[Picture]:
    """Beside its text, unless it is much easier to read in another way."""
    width, height = room

    def beside(share: float) -> list[Picture]:
        drawn = figure(across := (1 - share) * width - GAP, height)
        return [
            row([boxed(words, share * width, height, (0, 0.5)), boxed(drawn, across, height)], GAP)
            for words in _in_column(content.texts, share * width, height)
        ]

    ways = [partial(beside, share) for share in TEXT_SHARES]
    ways.insert(1, partial(_under, content, figure, room))
    bodies = []
    for way in ways:
        if len(found := way()) == 1:
            if smallest_text(found[0]) >= SMALLEST_SIZE:
                return found
            bodies += found
    if not bodies:  # the text goes on, and each slide repeats the figure
        return beside(max(TEXT_SHARES))
    best = max(map(smallest_text, bodies))
    return [next(body for body in bodies if smallest_text(body) >= 0.9 * best)]


def _in_column(texts: Sequence[Block], width: float, height: float) -> list[Picture]:
    return list(flow.pages(flow.stretches(texts, (width, height), SENTENCE_SIZE), height))


def _under(content: Content, figure: Figure, room: Room) -> list[Picture]:
    """One body with the figure in its place among the text, or none if that leaves it no room."""
    width, height = room
    before = _in_column(content.texts[: content.above], width, height)
    after = _in_column(content.texts[content.above :], width, height)
    left = height - fsum(words.height + GAP / 2 for words in [*before, *after])
    if before[1:] or after[1:] or left < LEAST_FIGURE:
        return []
    drawn = figure(width, left)
    placed = boxed(drawn, width, drawn.height if after or content.columns else left, (0.5, 0.3))
    return [boxed(column([*before, placed, *after], GAP / 2), width, height, (0, 0))]


def smallest_text(picture: Picture) -> float:
    sizes = (mark.size for mark in picture.marks() if isinstance(mark, Text))
    return min(sizes, default=SENTENCE_SIZE)


def _together(figures: Sequence[Figure]) -> Figure:
    """Several figures in rows, with so many to a row that they are largest."""

    def arranged(across: int, width: float, height: float) -> tuple[float, Picture]:
        down = -(-len(figures) // across)
        cell = (width + GAP) / across - GAP, (height + GAP) / down - GAP
        drawn = [figure(max(GAP, cell[0]), max(GAP, cell[1])) for figure in figures]
        tallest = max(picture.height for picture in drawn)
        whole = rows_of([boxed(picture, cell[0], tallest) for picture in drawn], across, GAP)
        return fsum(picture.width * picture.height for picture in drawn), whole

    def draw(width: float, height: float) -> Picture:
        options = (arranged(across, width, height) for across in range(1, min(len(figures), 4) + 1))
        return fit(max(options, key=lambda option: option[0])[1], width, height)

    return figures[0] if len(figures) == 1 else draw


def _columns(content: Content) -> list[Figure]:
    """Its columns as one figure, if it has any."""
    given = [own.share for own in content.columns if own.share]

    def draw(width: float, height: float) -> Picture:
        usual = max(0.2, 1 - fsum(given)) / max(1, len(content.columns) - len(given))
        shares = [own.share or usual for own in content.columns]
        free = max(GAP, width - GAP * (len(shares) - 1))
        drawn = [
            _stacked(own, (max(4 * SENTENCE_SIZE, free * share / fsum(shares)), height))
            for own, share in zip(content.columns, shares, strict=True)
        ]
        return fit(row(drawn, GAP, 0), width, height)

    return [draw] if content.columns else []


def _stacked(content: Content, room: Room) -> Picture:
    """Text and figures in their order. They cannot go on to another slide, so they may shrink."""
    width, height = room

    def set_out(texts: Sequence[Block]) -> list[Picture]:
        stretches = flow.stretches(texts, room, SENTENCE_SIZE, body=False)
        return [stretch.draw(stretch.units) for stretch in stretches]

    before = set_out(content.texts[: content.above])
    parts = [*before, *set_out(content.texts[content.above :])]
    if figures := [*content.figures, *_columns(content)]:
        left = max(LEAST_FIGURE, height - fsum(part.height + flow.GAP for part in parts))
        drawn = _together(figures)(width, left)
        parts.insert(len(before), boxed(drawn, width, drawn.height))
    whole = fit(column(parts, flow.GAP), width, height)
    return boxed(whole, width, whole.height, (0, 0))
