"""One split, annotated: the sub-problems, and what joins them."""

import copy
from collections.abc import Callable, Iterator
from typing import NamedTuple

from dnc_gallery.geometry import Window
from dnc_gallery.kinds.grid.exploded import Exploded
from dnc_gallery.kinds.grid.grid import Grid
from dnc_gallery.kinds.grid.layers import down_to
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.grid.sentences import change, where
from dnc_gallery.kinds.grid.thumbnails import (
    alone,
    mark_given,
)
from dnc_gallery.kinds.grid.walk import Block, BlockVisit, Move, Seen, moves
from dnc_gallery.recursion.visits import Visit
from dnc_gallery.scene.marks import Colour
from dnc_gallery.scene.picture import (
    badge,
    boxed,
    column,
    fit,
    paragraph,
    pointer,
    row,
)
from dnc_gallery.scene.view import Frame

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
    return alone(painter, block) if block.grid.node.call is painter.solved.root.call else block.grid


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
    before = painter.board(placed, whole, 620, 620, largest_cell=130)
    mark_given(painter, before, painter.solved.root)
    windows, visits = [part.window for part in parts], [part.visit for part in parts]
    after = Exploded(painter, placed, windows, visits, 600, (50, 50))
    for index in range(min(len(parts), MOST_PARTS)):
        after.number(index, index + 1, "ink")
    notes = painter.drawing.rule_notes() or [
        say("Before recursing, fill {cells}.", cells=say.listed(list(block.placed)[:8])),
        say("Then solve the {n} parts in the same way, in this order.", n=len(parts)),
    ]
    first, then = notes[0], say.sentences(notes[1:])
    height = max(before.picture.height, after.picture.height)
    sides = [
        column([boxed(picture, picture.width, height, (0, 1)), paragraph(text, 640, 32)], 24, 0.5)
        for picture, text in ((before.picture, first), (after.picture, then))
    ]
    middle = boxed(pointer(), 90, height)
    return Frame(row([sides[0], middle, sides[1]], 30, 0), say.sentences(notes))


def _joining(painter: Painter, block: Block, parts: list[_Part]) -> Frame:
    """The rule builds the block from solved, copied and filled parts."""
    say = painter.say
    links = [_link(parts, index) for index in range(len(parts))]
    simple = _is_two_by_two(parts)  # among more parts, an arrow would cross one
    gutter = (170, 130) if simple and any(link is not None for link in links) else (70, 50)
    windows, visits = [part.window for part in parts], [part.visit for part in parts]
    apart = Exploded(painter, _table_with(painter, block), windows, visits, 660, gutter)
    sentences, lines = [], []

    def name(part: _Part) -> str:
        if simple:
            return where(say, part.window, block.window)
        return say("block at {at}", at=part.window.corner)

    for index, (part, link) in enumerate(zip(parts[:MOST_PARTS], links, strict=False)):
        shifted = part.move.part.grid.add != parts[0].move.part.grid.add
        colour: Colour = "accent-b" if shifted else "accent-a"
        apart.number(index, index + 1, colour)
        if simple and link is not None:
            how = change(say, part.move.part.grid, parts[link].move.part.grid, brief=True)
            apart.link(link, index, how or say("copy"), colour)
        sentences.append(_sentence(painter, part, None if link is None else parts[link], name))
        lines.append(row([badge(index + 1, colour), paragraph(sentences[-1], NOTES - 60)], 18, 0))
    notes = painter.drawing.rule_notes()
    lines += [paragraph(note, NOTES, 28, "muted") for note in notes]
    side = fit(column(lines, 26), NOTES, 860)
    return Frame(row([apart.picture, side], 50), say.sentences(sentences + notes))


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
            text = say("{place}: copy the {source}, then {how}.", how=how, **fields)
        else:
            text = say("{place}: copy the {source}.", **fields)
    elif not part.visit:
        text = say("{place}: fill {size} directly.", **fields)
    elif how := change(say, grid):
        text = say("{place}: solve {size} by recursion, then {how}.", how=how, **fields)
    else:
        text = say("{place}: solve {size} by recursion.", **fields)
    return text[0].upper() + text[1:]
