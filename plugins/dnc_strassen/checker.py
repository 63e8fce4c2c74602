"""Check anyone's product of two matrices."""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from dnc_gallery import Array, Cell, Checker, Fault, Reading, Solved, Words
from dnc_gallery.toolkit import Printout, agrees, as_printed, layouts, lists_in, not_offered


def read(printout: Printout, say: Words, solved: Solved) -> Iterator[Reading]:
    """Yield the readings of the product: the last table, since the factors may be printed too."""
    for layout in layouts(printout, say, [_shape(solved)]):
        cells = (_number(cell) for table in layout.tables for cell in table.flat)
        if all(isinstance(cell, int | Fraction | Decimal) for cell in cells):
            is_one_row = bool(layout.tables) and len(layout.tables[-1]) == 1
            if is_one_row and not layout.left_over:  # a sentence may hold one row
                layout = layout._replace(left_over=not_offered(say, lists_in(printout, ())))
            last = layout._replace(tables=layout.tables[-1:])
            yield last.reading(layout.is_plain and layout.fits)


def _shape(solved: Solved) -> tuple[int, int]:
    return len(solved.details.left), solved.details.right.shape[1]


def _number(cell: Any) -> Any:
    is_fraction = isinstance(cell, str) and re.fullmatch("-?[0-9]+/0*[1-9][0-9]*", cell)
    return Fraction(cell) if is_fraction else cell.item() if isinstance(cell, np.integer) else cell


def check(table: Array, say: Words, solved: Solved) -> Iterator[Fault]:
    """Check the product of two matrices."""
    if table.shape != _shape(solved):
        yield Fault(say("marking.product-size", found=table.shape, size=_shape(solved)))
        return
    for row, (found, due) in enumerate(zip(table.tolist(), solved.answer, strict=True)):
        pairs = zip(map(_number, found), map(_number, due), strict=True)
        for col, (one, other) in enumerate(pairs):
            if one != other and not agrees(one, other):
                at, entries = Cell(row, col), {"found": as_printed(one), "due": as_printed(other)}
                yield Fault(say("marking.product-entry", at=at, **entries), [at])


CHECKER = Checker(check, read=read, needs_run=True)
