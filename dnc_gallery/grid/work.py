"""The work of a call that returns a Grid: the cells that it writes itself."""

from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.nodes import Node
from dnc_gallery.grid.walk import Seen, moves
from dnc_gallery.record.calls import Call


def cells_written(grid: Grid) -> int:
    return _written(grid.node, {})


def _written(node: Node, seen: Seen) -> int:
    if not node.parts:
        return node.shape[0] * node.shape[1] if node.span else 0
    total = len(node.place) + (node.shape[0] * node.shape[1] if node.edit else 0)
    for kind, (window, grid), _ in moves(node, seen):
        if kind in ("group", "fill"):
            total += _written(grid.node, seen)
        elif grid.node.span and (kind == "copy" or grid.mul != 1):
            total += window.area
    return total


def copies(call: Call) -> bool:
    """Whether the call uses one result more than once."""
    return isinstance(call.result, Grid) and any(
        move.kind == "copy" for move in moves(call.result.node, {})
    )
