"""The figure and the sentences for a grid's first split: its sub-problems, and what joins them."""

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
from dnc_gallery.kinds.grid.thumbnails import alone, mark_given
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.marks import Colour
from dnc_gallery.scene.picture import (
    Picture,
    pointer,
    row,
)
from dnc_gallery.scene.view import Parts

MOST_PARTS = 9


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
    """The table as the block's parts left it, before the rule edited them."""
    if (node := block.grid.node).edit:
        block = block._replace(grid=block.grid.showing(node.with_parts(node.parts)))
    return alone(painter, block) if node.call is painter.solved.root.call else block.grid


def parts_of(painter: Painter) -> Parts:
    block = _first_split(painter)
    parts = list(_parts(block, {}))
    return (_placing if block.placed else _joining)(painter, block, parts)


def _placing(painter: Painter, block: Block, parts: list[_Part]) -> Parts:
    """The split of a rule that writes some cells first, which become part of each sub-problem."""
    painter = copy.copy(painter)
    painter.smallest_shape = 16  # below this, the few cells that matter are drawn enlarged
    say, whole = painter.say, block.visible or block.window
    placed = down_to(_table_with(painter, block), 1)
    windows, visits = [part.window for part in parts], [part.visit for part in parts]

    def boards(side: float) -> tuple[Picture, Picture]:
        before = painter.board(placed, whole, side + 20, side + 20, largest_cell=130)
        mark_given(painter, before, painter.solved.root)
        after = Exploded(painter, placed, windows, visits, side, (50, 50))
        for index in range(min(len(parts), MOST_PARTS)):
            after.number(index, index + 1, "ink")
        return before.picture, after.picture

    def figure(width: float, height: float) -> Picture:
        before, after = boards(min(height - 64, (width - 420) / 2))
        return row([before, pointer(), after], 30)

    notes = painter.drawing.rule_notes() or [
        placing_sentence(painter.drawing, block),
        say("grid.rule.order", n=len(parts)),
    ]
    return Parts(
        figure=figure, sentences=notes, numbered=len(notes), before_and_after=lambda: boards(600)
    )


def _joining(painter: Painter, block: Block, parts: list[_Part]) -> Parts:
    """The split of a rule that builds the block from solved, copied and filled parts."""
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
    told = [*sentences, *painter.drawing.rule_notes()]
    return Parts(figure=for_room, sentences=told, numbered=len(sentences), colours=colours)


def _without_offset(part: _Part) -> _Part:
    """The part with nothing added to its values, for a figure that shows no numbers."""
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
