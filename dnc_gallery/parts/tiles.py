"""A board's cells as tiles: neighbours that hold one number are one outlined shape."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle

import numpy as np

from dnc_gallery.geometry import Array, Cell, Shape, Window
from dnc_gallery.grid.blocks import QUADRANTS
from dnc_gallery.parts.lattice import Lattice
from dnc_gallery.parts.squares import Fills, Texts, label
from dnc_gallery.scene.marks import Box, Colour, Mark, Point, Polygon
from dnc_gallery.scene.themes import level_roles

# An L's shape is named by the corner of its 2 × 2 square that it leaves out.
CORNERS = tuple(QUADRANTS.values())
SHAPE_FILLS: tuple[Colour, ...] = ("depth3", "depth2", "depth1", "deepest")
OTHER_FILLS: tuple[Colour, ...] = ("between1", "between2", "block-a", "block-b")
INSET = 0.06  # from the edge of a cell to its tile, as a share of the cell
Region = Sequence[Cell]  # cells that touch, in reading order, counted from the lattice's corner


def elbows(table: Array) -> Iterator[tuple[int, Array, Array]]:
    """For each shape, the rows and the columns of the elbows of the Ls in a table."""
    rows, cols = table.shape
    square = [table[down : rows - 1 + down, right : cols - 1 + right] for down, right in CORNERS]
    for shape, (down, right) in enumerate(CORNERS):
        one, two, three = (square[corner] for corner in range(4) if corner != shape)
        top, left = np.nonzero((one == two) & (two == three) & (one > 0))
        yield shape, top + 1 - down, left + 1 - right


def _l_outline(square: Box, shape: int) -> list[Point]:
    """The L in a 2 × 2 square, drawn a little inside its cells."""
    down, right = CORNERS[shape]
    near, inner, far = INSET / 2, (1 - INSET) / 2, 1 - INSET / 2
    points = [(near, near), (far, near), (far, inner), (inner, inner), (inner, far), (near, far)]
    return [
        (
            square.x + square.width * (x if right else 1 - x),
            square.y + square.height * (y if down else 1 - y),
        )
        for x, y in points
    ]


def tile(square: Box, shape: int, fill: Colour, within: Box | None = None) -> Polygon:
    """The L of this shape in a 2 × 2 square, cut off at the edges of `within`."""
    points = _l_outline(square, shape)
    if within:
        left, top, right, bottom = within.x, within.y, within.right, within.bottom
        points = [(min(max(x, left), right), min(max(y, top), bottom)) for x, y in points]
    return _outlined(points, fill, square.width / 2)


def _outlined(points: Sequence[Point], fill: Colour, cell_width: float) -> Polygon:
    return Polygon(points, fill, "outline", min(1.4, cell_width / 22))


def l_tile(lattice: Lattice, fills: Fills, shape: int, elbow: Cell, text: str) -> list[Mark]:
    """An L and its label, as far as they are in view. `elbow` counts from the lattice's corner."""
    (down, right), window, (row, col) = CORNERS[shape], lattice.window, elbow
    cells = [(row, col), (row + 2 * down - 1, col), (row, col + 2 * right - 1)]
    seen = [at for at in cells if 0 <= at[0] < window.height and 0 <= at[1] < window.width]
    if not seen:
        return []
    square = Window(window.row + row - 1 + down, window.col + col - 1 + right, 2, 2)
    fill = fills.at(*seen[0])
    outline = tile(lattice.box_of(square), shape, fill, lattice.box if len(seen) < 3 else None)
    return [outline, label(lattice, *seen[0], text, fill)] if lattice.text_size else [outline]


def by_depth(depths: Array, count: int) -> Fills:
    """Colour each cell by the depth of the call that wrote it, of which there are `count`."""
    roles = level_roles(max(1, count))
    palette = list(dict.fromkeys(roles))
    indices = np.array([palette.index(role) for role in roles])
    return Fills(indices.take(depths, mode="clip"), palette)


def tiled(
    lattice: Lattice, values: Array, filled: Array, texts: Texts, fills: Fills | None = None
) -> list[Mark]:
    """A tile for each region of equal cells. With no `fills`, an L is coloured by its shape.

    In reading order, a region that lies within another comes after it, and so is drawn over it.
    """
    regions = list(_regions(values, filled))
    fills = fills or _by_shape(regions, values.shape)
    marks: list[Mark] = []
    for region in regions:
        text = texts[region[0].row][region[0].col]
        if found := _as_l(region):
            marks += l_tile(lattice, fills, *found, text)
        else:
            marks += _any_tile(lattice, region, fills.at(*region[0]), text)
    return marks


def _regions(values: Array, filled: Array) -> Iterator[Region]:
    free = {Cell(*at): values[*at] for at in np.argwhere(filled).tolist()}
    for first in list(free):
        if first not in free:
            continue
        value, region = free.pop(first), [first]
        for row, col in region:  # which grows as it is read
            for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                beside = Cell(row + down, col + right)
                if beside in free and free[beside] == value:
                    del free[beside]
                    region.append(beside)
        yield sorted(region)


def _as_l(region: Region) -> tuple[int, Cell] | None:
    """The shape and the elbow of a region, if it is an L of three cells."""
    top, left = region[0].row, min(col for _, col in region)
    missing = [at for at in CORNERS if (top + at.row, left + at.col) not in region]
    if len(region) != 3 or len(missing) != 1:
        return None
    (corner,) = missing
    return CORNERS.index(corner), Cell(top + 1 - corner.row, left + 1 - corner.col)


def _by_shape(regions: Iterable[Region], size: Shape) -> Fills:
    """Give each L its shape's colour, and other regions the other colours in turn."""
    indices = np.zeros(size, int)
    others = cycle(range(len(SHAPE_FILLS), len(SHAPE_FILLS) + len(OTHER_FILLS)))
    for region in regions:
        found = _as_l(region)
        indices[*np.transpose(region)] = found[0] if found else next(others)
    return Fills(indices, [*SHAPE_FILLS, *OTHER_FILLS])


def _any_tile(lattice: Lattice, region: Region, fill: Colour, text: str) -> list[Mark]:
    """A region of any shape and its label. A polygon has no holes, so those are painted over it."""
    box, width, height = lattice.box, lattice.cell_width, lattice.cell_height
    marks: list[Mark] = []
    for edge in _edges(region):
        points = [(box.x + x * width, box.y + y * height) for x, y in edge]
        marks.append(_outlined(points, "background" if marks else fill, width))
    return [*marks, label(lattice, *region[0], text, fill)] if lattice.text_size else marks


def _edges(region: Region) -> Iterator[list[Point]]:
    """The corners of a region's outer edge, and then those of each hole, measured in cells.

    Each edge is walked with the region on the right, from the top of one of its cells.
    """
    cells, walked = set(region), set[tuple[int, int, int, int]]()
    for row, col in region:
        if (row - 1, col) in cells:
            continue
        corners, down, right = [], 0, 1
        while (row, col, down, right) not in walked:
            walked.add((row, col, down, right))
            ahead, ahead_left = (row + down, col + right), (row + down - right, col + right + down)
            x, y = col + 0.5 + down * (0.5 - INSET), row + 0.5 - right * (0.5 - INSET)
            if ahead not in cells:  # turn right
                corners.append((x + right * (0.5 - INSET), y + down * (0.5 - INSET)))
                down, right = right, -down
            elif ahead_left in cells:  # turn left
                corners.append((x + right * (0.5 + INSET), y + down * (0.5 + INSET)))
                (row, col), down, right = ahead_left, -right, down
            else:
                row, col = ahead
        if corners:
            yield corners
