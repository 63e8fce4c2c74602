"""Grids derived from a rule's graph: its top levels alone, and the depth of each cell."""

from functools import cache

from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.nodes import Node, Part


def down_to(grid: Grid, depth: int) -> Grid:
    """The table when the calls at `depth` have begun, and only the base cases among them ended."""

    @cache
    def cut(node: Node, levels_left: int) -> Node:
        if not node.holds_calls or (node.call and node.call.height <= levels_left):
            return node
        if node.call and not levels_left:
            return Node(node.shape)
        below = levels_left - 1 if node.call else levels_left
        return node.with_parts(
            [Part(window, part.showing(cut(part.node, below))) for window, part in node.parts]
        )

    return grid.showing(cut(grid.node, depth))


def depths(grid: Grid) -> Grid:
    """For each cell, the depth of the call that wrote it."""

    @cache
    def layer(node: Node) -> Node:
        if not node.parts:
            return Node(node.shape, node.span and (0, 0))
        parts = [
            Part(window, Grid(layer(part.node), part.turn, add=int(bool(part.node.call))))
            for window, part in node.parts
        ]
        return Node.of_parts(node.shape, parts, dict.fromkeys(node.place, 0))

    # Under a top that is no call, the first call is still at depth 0.
    return Grid(layer(grid.node), grid.turn, add=-(grid.node.holds_calls and not grid.node.call))
