"""The readings for a checker that brings none of its own: tables of whole numbers."""

from collections.abc import Iterator, Sequence

import numpy as np

from dnc_gallery.geometry import Array, Shape
from dnc_gallery.marking.cells import is_mark
from dnc_gallery.marking.checker import Reading
from dnc_gallery.marking.layouts import layouts
from dnc_gallery.marking.printout import Printout
from dnc_gallery.scene.words import Words


def number_tables(printout: Printout, say: Words, shapes: Sequence[Shape]) -> Iterator[Reading]:
    """Yield the readings as tables of whole numbers. Without `shapes`, no row is folded."""
    for layout in layouts(printout, say, shapes):
        tables = [whole for table in layout.tables if (whole := _whole(table)) is not None]
        is_lone = sum(table.size for table in tables) == 1 and not printout.is_one_word
        if len(tables) == len(layout.tables) and (shapes or layout.is_plain) and not is_lone:
            yield layout._replace(tables=tables).reading(layout.is_plain or layout.fits)


def _whole(table: Array) -> Array | None:
    """The table as whole numbers, with 0 for the sign of a hole or a rest; or else None."""
    if table.dtype != object:
        return table
    cells = [0 if isinstance(c, str) and (c in "xX" or is_mark(c)) else c for c in table.flat]
    if not all(isinstance(cell, int) for cell in cells):
        return None
    is_small = max(map(abs, cells)) < 2**63
    return np.array(cells, np.int64 if is_small else object).reshape(table.shape)
