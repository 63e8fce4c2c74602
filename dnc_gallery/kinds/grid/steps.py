"""The run of a grid's rule, step by step, with the table as it stands after each."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from dnc_gallery.grid.blocks import blank
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.nodes import Node, Part
from dnc_gallery.grid.walk import Block, BlockVisit, Move, Seen, moves, unscaled
from dnc_gallery.kinds.step import Step, StepKind
from dnc_gallery.record.visits import Visit

Rebuild = Callable[[Node], Grid]  # from one node's state to the whole table's


class _Used(NamedTuple):
    """The results that one call has used so far, and the block at which each part stands."""

    seen: Seen
    blocks: dict[int, Block]  # by the part's id


def grid_steps(grid: Grid, max_depth: int) -> Iterator[Step]:
    begun: list[int] = []  # how many calls each call on the stack has made
    for step in _steps(Block.whole(grid), (), _Used({}, {}), grid.showing, max_depth):
        if step.kind == "call":
            del begun[len(step.stack) - 1 :]
            begun[-1:] = [*(count + 1 for count in begun[-1:]), 0]
        else:
            del begun[len(step.stack) :]
        path = tuple(count - 1 for count in begun[:-1])
        yield step._replace(path=path, begun=sum(begun[-1:]))


def _steps(
    block: Block, stack: tuple[Visit, ...], used: _Used, rebuild: Rebuild, max_depth: int
) -> Iterator[Step]:
    node = block.grid.node
    if node.call:
        stack, used = (*stack, BlockVisit(node.call, len(stack), block)), _Used({}, {})
        yield Step("call", stack, block)
    if not node.holds_calls or (node.call and len(stack) > max_depth):
        if node.span and block.visible:
            kind: StepKind = "solve" if node.holds_calls else "base"
            yield Step(kind, stack, block, None, partial(rebuild, node))
        return

    def with_part(index: int, shown: Part, inner: Node) -> Grid:
        ahead = [Part(window, blank(window.shape)) for window, _ in node.parts[index + 1 :]]
        current = Part(shown.window, shown.grid.showing(inner))
        return rebuild(node.with_parts([*node.parts[:index], current, *ahead]))

    if node.place:
        first = node.parts[0]
        table = partial(with_part, 0, first, Node(first.grid.node.shape))
        yield Step("place", stack, block, None, table)
    for index, move in enumerate(moves(node, used.seen)):
        part = move.part
        target = used.blocks[id(part)] = block.enter(part)
        if move.kind in ("solve", "group"):
            shown = unscaled(part)
            inner = partial(with_part, index, shown)
            yield from _steps(block.enter(shown), stack, used, inner, max_depth)
        if (kind_after := _step_after(move)) and target.visible:
            table = partial(with_part, index, part, part.grid.node)
            source = _as_copied(used.blocks[id(move.source)], target) if move.source else None
            yield Step(kind_after, stack, target, move, table, source)
    if node.edit and block.visible:
        yield Step("edit", stack, block, None, partial(rebuild, node))


def _as_copied(source: Block, target: Block) -> Block:
    """The source, without what a slice cuts off its copy."""
    if not (source.visible and target.visible) or source.grid.turn != target.grid.turn:
        return source
    down, right = source.window.row - target.window.row, source.window.col - target.window.col
    return source._replace(visible=source.visible.overlap(target.visible.moved(down, right)))


def _step_after(move: Move) -> StepKind | None:
    if move.part.grid.node.span is None:
        return None
    if move.kind == "copy" or move.kind == "fill":
        return move.kind
    return "scale" if move.part.grid.mul != 1 else None


def count_grid_steps(grid: Grid, max_depth: int) -> int:
    """How many steps change the table, counting too any that a slice cuts off."""
    known: dict[tuple[Node, int], int] = {}

    def count(node: Node, levels_left: int, seen: Seen) -> int:
        if not node.holds_calls or (node.call and not levels_left):
            return int(node.span is not None)
        if node.call:
            levels_left, seen = levels_left - 1, {}
        if (node, levels_left) not in known:
            total = sum(1 for own in (node.place, node.edit) if own)
            for move in moves(node, seen):
                if move.kind in ("solve", "group"):
                    total += count(move.part.grid.node, levels_left, seen)
                if _step_after(move):
                    total += 1
            known[node, levels_left] = total
        return known[node, levels_left]

    return count(grid.node, max_depth, {})
