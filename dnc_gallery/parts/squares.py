"""A board's cells as coloured squares, with their labels."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dnc_gallery.geometry import Array, Cell
from dnc_gallery.parts.lattice import Lattice
from dnc_gallery.scene.marks import Bitmap, Colour, Mark, On, Text, moved
from dnc_gallery.scene.meanings import Entry, Tabular
from dnc_gallery.scene.picture import Picture, cross, rectangle
from dnc_gallery.scene.themes import ramp

SHADES = ramp("deepest", "depth2")
LARGEST_TABLE = 16  # cells to a side, in a slide's own table
Texts = Sequence[Sequence[str]]


class Fills(NamedTuple):
    """A colour for each cell: an index into `palette`, or 0xRRGGBB with none."""

    indices: Array
    palette: Sequence[Colour] = ()

    def at(self, down: int, across: int) -> Colour:
        index = int(self.indices[down, across])
        return self.palette[index] if self.palette else f"#{index:06X}"


def shades_of(values: Array, span: tuple[float, float], steps: int) -> Array:
    """Each value as one of `steps` even steps, from the low end of `span` to the high."""
    low, high = span
    is_exact = values.dtype == object or max(abs(low), abs(high)) >= 2**40
    scaled = (
        (values.astype(object if is_exact else np.int64) - low) * (steps - 1) // (high - low or 1)
    )
    return np.asarray(scaled.clip(0, steps - 1), int)


def squares(lattice: Lattice, fills: Fills, shown: Array) -> list[Mark]:
    """A square for each cell that is `shown`, or one bitmap where squares would be too small."""
    if not lattice.detailed:
        if not fills.palette:
            return [Bitmap(lattice.box, np.where(shown, fills.indices, 0xFFFFFF))]
        pixels = np.where(shown, fills.indices, len(fills.palette))
        return [Bitmap(lattice.box, pixels, [*fills.palette, "background"])]
    marks: list[Mark] = [] if shown.all() else [*lattice.grid_lines()]
    gap = min(2, lattice.cell_side / 28)
    for down, across in np.argwhere(shown).tolist():
        box = lattice.cell_box(Cell(lattice.rows[down], lattice.cols[across]))
        marks.append(rectangle(box, fills.at(down, across), "background", gap))
    return marks


def label(lattice: Lattice, down: int, across: int, text: str, fill: Colour) -> Text:
    """The text in the middle of one cell, which is counted from the lattice's corner."""
    x, y = lattice.cell_box(Cell(lattice.rows[down], lattice.cols[across])).centre
    return Text(text, x, y, lattice.text_size, On(fill))


def labels(lattice: Lattice, fills: Fills, texts: Texts) -> list[Mark]:
    return [
        label(lattice, down, across, text, fills.at(down, across))
        for down, row in enumerate(texts)
        for across, text in enumerate(row)
        if text
    ]


def crossed(lattice: Lattice, cell: Cell) -> list[Mark]:
    """The sign of a cell that is given with the problem, such as a hole."""
    box = lattice.marker_box(cell)
    return cross(box.inset(box.height * 0.06))


def fits_a_table(lattice: Lattice) -> bool:
    """Whether it is labelled and small enough for `as_table`."""
    return bool(lattice.text_size) and max(lattice.window.shape) <= LARGEST_TABLE


def as_table(lattice: Lattice, fills: Fills, texts: Texts) -> Picture:
    """Every square with its label, as a picture that a slide format may write as a real table."""
    rows = [
        [Entry(text, On(fill := fills.at(down, across)), fill) for across, text in enumerate(row)]
        for down, row in enumerate(texts)
    ]
    x, y, width, height = lattice.box
    marks = squares(lattice, fills, np.full(lattice.window.shape, True))
    marks += labels(lattice, fills, texts)
    sides = [lattice.cell_width] * len(rows[0]), [lattice.cell_height] * len(rows)
    picture = Picture(width, height, [moved(mark, -x, -y, 1) for mark in marks])
    return picture.meant(Tabular(rows, *sides, lattice.text_size))
