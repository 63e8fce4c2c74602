"""The lines along which a rule divides its table."""

from functools import lru_cache

from dnc_gallery.geometry import Turn, Window
from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.nodes import Node
from dnc_gallery.grid.walk import Block
from dnc_gallery.parts.lattice import Viewport
from dnc_gallery.scene.marks import Polygon
from dnc_gallery.scene.picture import line


def split_lines(
    view: Viewport, block: Block, smallest_cells: int, is_top: bool = True
) -> list[Polygon]:
    """The lines that divide a block and the calls within it, thicker for larger blocks."""
    node = block.grid.node
    is_seen = block.visible and view.shows(block.window, max(max(view.box[2:]) / 4.5, 60))
    if not (node.call or node.holds_calls) or not is_seen:
        return []
    return _lines(view, node, block.grid.turn, block.window, block.visible, smallest_cells, is_top)


@lru_cache(maxsize=64)  # from one step to the next, most blocks stay as they were
def _lines(
    view: Viewport,
    node: Node,
    turn: Turn,
    window: Window,
    visible: Window,
    smallest_cells: int,
    is_top: bool,
) -> list[Polygon]:
    parts = Block(Grid(node, turn), window, visible).parts
    is_divided = node.call and max(window.shape) >= smallest_cells * (1 if is_top else 2)
    lines = _between(view, window, tuple(part.visible for part in parts)) if is_divided else []
    is_still_top = is_top and not node.call
    within = (split_lines(view, part, smallest_cells, is_still_top) for part in parts)
    return sum(within, lines)


@lru_cache(maxsize=256)
def _between(view: Viewport, block: Window, parts: tuple[Window | None, ...]) -> list[Polygon]:
    longest, length = max(view.box[2:]), max(view.box_of(block)[2:])
    weight, lines = longest / 260 * min(1, length / longest) ** 0.8, []
    for shown in filter(None, (part and part.overlap(view.window) for part in parts)):
        box = view.box_of(shown)
        if shown.row > max(block.row, view.window.row):
            lines.append(line([(box.x, box.y), (box.right, box.y)], "ink", weight))
        if shown.col > max(block.col, view.window.col):
            lines.append(line([(box.x, box.y), (box.x, box.bottom)], "ink", weight))
    return lines
