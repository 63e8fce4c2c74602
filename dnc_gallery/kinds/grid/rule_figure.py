"""One split, annotated: the sub-problems, and what joins them."""

import copy
from collections.abc import Callable, Iterator
from typing import NamedTuple

from dnc_gallery.geometry import Window
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.layers import down_to
from dnc_gallery.grid.walk import Block, BlockVisit, Move, Seen, moves
from dnc_gallery.kinds.grid.exploded import Exploded
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.grid.sentences import change, placing_sentence, where
from dnc_gallery.kinds.grid.text import position
from dnc_gallery.kinds.grid.thumbnails import (
    alone,
    mark_given,
)
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.marks import Colour
from dnc_gallery.scene.picture import (
    Picture,
    badge,
    boxed,
    column,
    fit,
    paragraph,
    pointer,
    row,
)
from dnc_gallery.scene.view import Apart, Frame

MOST_PARTS = 9
NOTES = 600


class _Part(NamedTuple):
    move: Move
    block: Block
    window: Window

    @property
    def visit(self) -> Visit | None:
        call = self.block.grid.node.call
        return BlockVisit(call, 1, self.block) if call and self.move.kind == "solve" else None


def _parts(block: Block, seen: Seen) -> Iterator[_Part]:
    for move in moves(block.grid.node, seen):
        inner = block.enter(move.part)
        if move.kind == "group":
            yield from _parts(inner, seen)
        elif inner.visible:
            yield _Part(move, inner, inner.visible)


def _first_split(painter: Painter) -> Block:
    """The top call's block or, if it only hands its work on, the first block that is divided."""
    block = painter.solved.root.block or Block.whole(painter.solved.grid)
    while len(parts := list(_parts(block, {}))) == 1 and parts[0].visit and not block.placed:
        block = Block.whole(parts[0].block.grid)
    return block


def _table_with(painter: Painter, block: Block) -> Grid:
    """As its parts left it, before the rule made any change to them."""
    if (node := block.grid.node).edit:
        block = block._replace(grid=block.grid.showing(node.with_parts(node.parts)))
    return alone(painter, block) if node.call is painter.solved.root.call else block.grid


def figure(painter: Painter) -> Frame:
    block = _first_split(painter)
    parts = list(_parts(block, {}))
    return (_placing if block.placed else _joining)(painter, block, parts)


def _placing(painter: Painter, block: Block, parts: list[_Part]) -> Frame:
    """The rule writes some cells first, and they become part of each sub-problem."""
    painter = copy.copy(painter)
    painter.smallest_shape = 16  # below this, the few cells that matter are drawn enlarged
    say, whole = painter.say, block.visible or block.window
    placed = down_to(_table_with(painter, block), 1)
    windows, visits = [part.window for part in parts], [part.visit for part in parts]

    def boards(side: float) -> list[Picture]:
        before = painter.board(placed, whole, side + 20, side + 20, largest_cell=130)
        mark_given(painter, before, painter.solved.root)
        after = Exploded(painter, placed, windows, visits, side, (50, 50))
        for index in range(min(len(parts), MOST_PARTS)):
            after.number(index, index + 1, "ink")
        return [before.picture, after.picture]

    def without_words(width: float, height: float) -> Picture:
        before, after = boards(min(height - 64, (width - 420) / 2))
        return row([before, pointer(), after], 30)

    notes = painter.drawing.rule_notes() or [
        placing_sentence(painter.drawing, block),
        say("grid.rule.order", n=len(parts)),
    ]
    first, then = notes[0], say.sentences(notes[1:])
    pictures = boards(600)
    height = max(picture.height for picture in pictures)
    sides = [
        column([boxed(picture, picture.width, height, (0, 1)), paragraph(text, 640, 32)], 24, 0.5)
        for picture, text in zip(pictures, (first, then), strict=True)
    ]
    whole_figure = row([sides[0], boxed(pointer(), 90, height), sides[1]], 30, 0)
    return Frame(whole_figure, say.sentences(notes), apart=Apart(without_words, notes, len(notes)))


def _joining(painter: Painter, block: Block, parts: list[_Part]) -> Frame:
    """The rule builds the block from solved, copied and filled parts."""
    painter = copy.copy(painter)
    # An arrow that says "+16" needs numbers to point at.
    painter.prefers_labels = any(part.move.part.grid.add for part in parts)
    say, shown = painter.say, parts[:MOST_PARTS]
    links = [_link(parts, index) for index in range(len(shown))]
    simple = _is_two_by_two(parts)  # among more parts, an arrow would cross one
    gutter = (170, 130) if simple and any(link is not None for link in links) else (70, 50)
    windows, visits = [part.window for part in parts], [part.visit for part in parts]
    colours: list[Colour] = [
        "accent-b" if part.move.part.grid.add != parts[0].move.part.grid.add else "accent-a"
        for part in shown
    ]

    def exploded(side: float) -> Picture:
        apart = Exploded(painter, _table_with(painter, block), windows, visits, side, gutter)
        for index, (part, link) in enumerate(zip(shown, links, strict=True)):
            apart.number(index, index + 1, colours[index])
            if simple and link is not None:
                pair = [part, parts[link]]
                if not (apart.has_labels or painter.drawing.labelled):
                    pair = list(map(_without_offset, pair))
                how = change(say, pair[0].move.part.grid, pair[1].move.part.grid, brief=True)
                apart.link(link, index, how or say("grid.change.copy"), colours[index])
        return apart.picture

    def for_room(width: float, height: float) -> Picture:
        side = min(660, height - gutter[1] - 50)
        while (picture := exploded(side)).width > width and side > 300:
            side -= 30
        return picture

    def name(part: _Part) -> str:
        if simple:
            return where(say, part.window, block.window)
        return say("grid.block", at=position(painter.drawing, part.window.corner))

    table = _table_with(painter, block)
    if not (
        painter.drawing.labelled
        or Exploded(painter, table, windows, visits, 660, gutter).has_labels
    ):
        parts = shown = list(map(_without_offset, shown))
    sentences = [
        _sentence(painter, part, None if link is None else parts[link], name)
        for part, link in zip(shown, links, strict=True)
    ]
    lines = [
        row([badge(index + 1, colours[index]), paragraph(sentence, NOTES - 60)], 18, 0)
        for index, sentence in enumerate(sentences)
    ]
    notes = painter.drawing.rule_notes()
    lines += [paragraph(note, NOTES, 28, "muted") for note in notes]
    whole = row([exploded(660), fit(column(lines, 26), NOTES, 860)], 50)
    apart = Apart(for_room, sentences + notes, len(sentences))
    return Frame(whole, say.sentences(sentences + notes), apart=apart)


def _without_offset(part: _Part) -> _Part:
    """For a figure with no numbers, in which an offset cannot be seen."""
    grid = part.move.part.grid
    return part._replace(
        move=part.move._replace(
            part=part.move.part._replace(grid=Grid(grid.node, grid.turn, grid.mul))
        )
    )


def _is_two_by_two(parts: list[_Part]) -> bool:
    return all(len({part.window[axis] for part in parts}) <= 2 for axis in (0, 1))


def _link(parts: list[_Part], index: int) -> int | None:
    """The part that this one is copied from, or the neighbour that it differs from by a shift."""
    part, earlier = parts[index], list(enumerate(parts[:index]))
    if part.move.source:
        return next((at for at, other in earlier if other.move.part is part.move.source), None)
    alike = [
        (other.window.col != part.window.col, at)
        for at, other in earlier
        if other.block.grid.node is part.block.grid.node
        and other.block.grid.add != part.block.grid.add
        and (other.window.col == part.window.col or other.window.row == part.window.row)
    ]
    return min(alike)[1] if alike and part.visit else None


def _sentence(
    painter: Painter, part: _Part, source: _Part | None, name: Callable[[_Part], str]
) -> str:
    say, grid = painter.say, part.move.part.grid
    shape = part.block.window.shape
    size = painter.drawing.part_name(shape) if part.visit else say.value(shape)
    fields = {"place": name(part), "size": size}
    if part.move.kind == "copy" and source:
        fields["source"] = name(source)
        if how := change(say, grid, source.move.part.grid):
            text = say("grid.rule.copy-and-change", how=how, **fields)
        else:
            text = say("grid.rule.copy", **fields)
    elif not part.visit:
        text = say("grid.rule.fill", **fields)
    elif how := change(say, grid):
        text = say("grid.rule.solve-and-change", how=how, **fields)
    else:
        text = say("grid.rule.solve", **fields)
    return text[0].upper() + text[1:]
