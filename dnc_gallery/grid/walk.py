"""Unfold the shared graph into the tree that a student's program would run through."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from dnc_gallery.geometry import Cell, Window
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.nodes import Node, Part, Placement
from dnc_gallery.record.visits import Visit

MoveKind = Literal["solve", "copy", "group", "fill"]


class Block(NamedTuple):
    """A grid at its place on the whole table. `visible` is what no slice has cut off."""

    grid: Grid
    window: Window
    visible: Window | None

    @classmethod
    def whole(cls, grid: Grid) -> Block:
        return cls(grid, grid.whole, grid.whole)

    def enter(self, part: Part) -> Block:
        window = self.grid.turn.window(part.window, self.grid.node.shape).moved(*self.window[:2])
        visible = self.visible and self.visible.overlap(window)
        return Block(self.grid.applied_to(part.grid), window, visible)

    @property
    def parts(self) -> list[Block]:
        return [self.enter(part) for part in self.grid.node.parts]

    @property
    def placed(self) -> dict[Cell, int]:
        """The cells that this block's `place` fills, as positions on the whole table."""
        top, left = self.window.corner
        return {Cell(top + row, left + col): v for (row, col), v in self.grid.placed.items()}


class Move(NamedTuple):
    """What a rule does for one part. A "group" is a join within the rule's own body."""

    kind: MoveKind
    part: Part
    source: Part | None = None


Seen = dict[object, list[Part]]


def moves(node: Node, seen: Seen) -> Iterator[Move]:
    """What the rule does for each part. `seen` has the results that this call has used."""
    for part in node.parts:
        grid = part.grid
        earlier = seen.setdefault(grid.origin, [])
        if earlier and grid.node.span:
            move = Move("copy", part, min(earlier, key=lambda old: _distance(old.grid, grid)))
        elif grid.node.call and not earlier:
            move = Move("solve", part)
        else:
            move = Move("group" if grid.node.holds_calls and not earlier else "fill", part)
        earlier.append(part)
        yield move


def _distance(one: Placement, other: Placement) -> tuple[bool, bool, bool]:
    return one.mul != other.mul, one.turn != other.turn, one.add != other.add


def unscaled(part: Part) -> Part:
    """A part as it is while being solved: with its offset, but not yet multiplied."""
    grid = part.grid
    return part if grid.mul == 1 else Part(part.window, Grid(grid.node, grid.turn))


class BlockVisit(Visit):
    """A call that fills a block of the table."""

    __slots__ = ()

    @property
    def children(self) -> list[Visit]:
        return self.own(calls_within(self.block, self.depth + 1, {}))

    @property
    def arguments(self) -> dict[str, Any]:
        """The call's arguments, with each Cell as a position on the whole table."""
        arguments, (grid, window, _) = self.call.arguments, self.block
        for name, value in arguments.items():
            if isinstance(value, Cell):
                row, col = grid.turn.cell(value, grid.node.shape)
                arguments[name] = Cell(window.row + row, window.col + col)
        return arguments


def calls_within(block: Block, depth: int, seen: Seen) -> Iterator[Visit]:
    for kind, part, _ in moves(block.grid.node, seen):
        if kind == "group":
            yield from calls_within(block.enter(unscaled(part)), depth, seen)
        elif kind == "solve" and part.grid.node.call:
            yield BlockVisit(part.grid.node.call, depth, block.enter(unscaled(part)))


def called_blocks(grid: Grid, wanted: Callable[[Block, int], bool]) -> Iterator[tuple[Block, int]]:
    """Each solved or copied block with its depth, as far down as `wanted` says."""
    pending = [(Block.whole(grid), 0)]
    while pending:
        block, depth = pending.pop()
        node = block.grid.node
        if (node.call or node.holds_calls) and block.visible and wanted(block, depth):
            if node.call:
                yield block, depth
            pending += [(part, depth + bool(node.call)) for part in reversed(block.parts)]


def finished_windows(grid: Grid, smallest: int) -> Iterator[Window]:
    """The blocks of a half-made table that are complete, leaving out any below `smallest`."""
    pending = [Block.whole(grid)]
    while pending:
        block = pending.pop()
        node = block.grid.node
        if node.span and block.visible and max(block.window.shape) >= smallest:
            if not node.parts or (node.call and node.call.result.node is node):
                yield block.visible
            else:
                pending += block.parts
