"""Read a board or a list back from its figure, so that a paper can set it as a table.

The marks are read, and not the run, so this serves any plugin and any dnc block. A figure that
says more than a table can, by arrows, bars or unlabelled shades, stays a picture.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from dnc_gallery.documents.exam.model import FIGURE_ROOM, Cells, Centred, Drawn, Part
from dnc_gallery.documents.sentences import inlines_of
from dnc_gallery.geometry import Shape
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.cells import FILLS
from dnc_gallery.scene.marks import Bitmap, Box, Point, Polygon, Text
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.view import Figure

MOST_CELLS = 1024
Place = tuple[int, int]


def figure_parts(stage: Stage, figure: Figure) -> list[Part]:
    """One of a stage's figures: tables if it shows only boards or lists, or else a picture."""
    picture = figure(*FIGURE_ROOM)
    return as_tables(picture) or [Drawn(figure, described(stage.name, picture))]


def described(subject: str, picture: Picture) -> str:
    """A figure in words: its subject, and the labels in it."""
    labels = " ".join(mark.text for mark in picture.marks() if isinstance(mark, Text))
    return f"{subject}: {labels}"[:600] if labels else subject


def as_tables(picture: Picture) -> list[Part]:
    """A table and any lines of text over it, or nothing if the picture is more than that."""
    marks = list(picture.marks())
    if any(isinstance(mark, Bitmap) for mark in marks):
        return []
    texts = [mark for mark in marks if isinstance(mark, Text)]
    shapes = [mark for mark in marks if isinstance(mark, Polygon)]
    if not shapes and all(b.y - a.y >= max(a.size, b.size) for a, b in pairwise(texts)):
        return [Centred(inlines_of(text.text)) for text in texts]
    handles = (one for one in picture.elements(0, 0, 0) if isinstance(one.meaning, Handle))
    match [one for one in handles if one.meaning.kind != "names"]:  # which is only for scrolling
        case [only] if only.meaning.kind == "cells":
            return _board(only.box, only.meaning.value.shape, texts, shapes)
        case [only] if only.meaning.kind == "items":
            return _lists(texts, shapes)
    return []


class _Lattice:
    """Rows and columns by their edges, and the texts in and round them."""

    def __init__(
        self, rows: Sequence[Point], columns: Sequence[Point], texts: Sequence[Text]
    ) -> None:
        self.rows, self.columns = rows, columns
        self.inside: dict[Place, str] = {}
        self.above, self.left = [""] * len(columns), [""] * len(rows)
        self.over: list[Text] = []
        self.has_strays = False
        for text in texts:
            self._take(text)

    def _take(self, text: Text) -> None:
        row, col = _within(self.rows, text.y), _within(self.columns, text.x)
        if row is not None and col is not None:
            self.has_strays |= (row, col) in self.inside
            self.inside[row, col] = text.text
        elif row is not None and text.x < self.columns[0][0] and not self.left[row]:
            self.left[row] = text.text
        elif row is None and col is not None and text.colour == "muted" and not self.above[col]:
            self.above[col] = text.text
        elif text.y < self.rows[0][0] and all(text.y != other.y for other in self.over):
            self.over.append(text)
        else:
            self.has_strays = True

    def centres(self) -> Iterator[tuple[Place, Point]]:
        for (row, down), (col, across) in product(enumerate(self.rows), enumerate(self.columns)):
            yield (row, col), (sum(across) / 2, sum(down) / 2)

    def table(self, texts: dict[Place, str]) -> Cells:
        across = range(len(self.columns))
        rows = [[texts.get((row, col), "") for col in across] for row in range(len(self.rows))]
        return Cells(
            rows, self.above if any(self.above) else (), self.left if any(self.left) else ()
        )

    def parts(self, table: Cells) -> list[Part]:
        if self.has_strays:
            return []
        return [*(Centred(inlines_of(text.text)) for text in self.over), table]


def _within(spans: Sequence[Point], value: float) -> int | None:
    return next((at for at, (start, end) in enumerate(spans) if start <= value < end), None)


def _bounds(shape: Polygon) -> tuple[Point, Point]:
    """From its top to its bottom, and from its left to its right."""
    xs, ys = ([round(value, 2) for value in one] for one in zip(*shape.points, strict=True))
    return (min(ys), max(ys)), (min(xs), max(xs))


def _covers(shape: Polygon, point: Point) -> bool:
    x, y = point
    edges = pairwise([*shape.points, shape.points[0]])
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in edges
    )
    return crossings % 2 == 1


def _board(box: Box, size: Shape, texts: Sequence[Text], shapes: Sequence[Polygon]) -> list[Part]:
    def spans(start: float, length: float, count: int) -> list[Point]:
        return list(pairwise(start + length * at / count for at in range(count + 1)))

    height, width = size
    if height * width > MOST_CELLS:
        return []
    lattice = _Lattice(spans(box.y, box.height, height), spans(box.x, box.width, width), texts)
    centres, painted, crossed = list(lattice.centres()), dict[Place, int](), set[Place]()
    for number, shape in enumerate(shapes):
        (top, bottom), (left, right) = _bounds(shape)
        near = [(at, c) for at, c in centres if left < c[0] < right and top < c[1] < bottom]
        if shape.stroke == "highlight":
            return []
        if shape.fill and shape.fill != "background":
            painted |= {at: number for at, centre in near if _covers(shape, centre)}
        elif len(shape.points) == 2 and len(near) == 1 and near[0][0] not in lattice.inside:
            crossed.add(near[0][0])
    regions = defaultdict(list)
    for at in sorted(painted.keys() - crossed):
        regions[painted[at]].append(at)
    shown, is_tiled = dict(lattice.inside), False
    for region in regions.values():
        labels = [lattice.inside[at] for at in region if at in lattice.inside]
        if not labels:
            return []
        if len(labels) == 1 < len(region):
            shown, is_tiled = shown | dict.fromkeys(region, labels[0]), True
    table = lattice.table(shown)._replace(crossed=crossed)
    if is_tiled:
        tiles = [[painted.get((row, col)) for col in range(width)] for row in range(height)]
        table = table._replace(tiles=tiles)
    return lattice.parts(table)


def _lists(texts: Sequence[Text], shapes: Sequence[Polygon]) -> list[Part]:
    if not shapes or any(len(shape.points) != 4 or not shape.fill for shape in shapes):
        return []
    bounds = list(map(_bounds, shapes))
    rows, columns = (sorted(set(spans)) for spans in zip(*bounds, strict=True))
    if len(rows) * len(columns) != len(shapes):
        return []
    lattice = _Lattice(rows, columns, texts)
    if len(lattice.inside) != len(shapes):
        return []
    fills = {
        (rows.index(down), columns.index(across)): shape.fill
        for shape, (down, across) in zip(shapes, bounds, strict=True)
    }
    dark = {at for at in fills if fills[at] == FILLS["key"]}
    shaded = {at for at in fills if fills[at] not in (FILLS["plain"], FILLS["left"])} - dark
    return lattice.parts(lattice.table(lattice.inside)._replace(shaded=shaded, dark=dark))
