"""A Grid is a table that is described, not stored: a shared node, turned, scaled and shifted.

Slices, `erase`, `fill` and `renumber` are described too, so a rule that uses them still gives any
window at any size.
"""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np

from dnc_gallery.geometry import UPRIGHT, Array, Turn, Window
from dnc_gallery.grid.evaluate import Evaluator
from dnc_gallery.grid.nodes import Edit, Formula, Node, Part, Placement
from dnc_gallery.record.calls import Call, Described
from dnc_gallery.words.phrases import phrase


class Grid(Placement, Described):
    """An immutable table of integers, as a rule returns it.

    It has `+ int`, `- int`, `* int`, unary `-`, `.T`, `.flipud`, `.fliplr` and slices.
    Grids derived from one call share its `origin`, which is how a copy is told from a new call.
    """

    __slots__ = ()
    __array_ufunc__ = None  # so that `numpy.int64(4) * grid` comes to __rmul__

    def __add__(self, offset: SupportsIndex) -> Grid:
        return Grid(self.node, self.turn, self.mul, self.add + integer(offset), self.origin)

    def __mul__(self, factor: SupportsIndex) -> Grid:
        times = integer(factor)
        return Grid(self.node, self.turn, self.mul * times, self.add * times, self.origin)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Grid:
        return self * -1

    def __sub__(self, offset: SupportsIndex) -> Grid:
        return self + -integer(offset)

    def __rsub__(self, offset: SupportsIndex) -> Grid:
        return -self + offset

    def _turned(self, turn: Turn) -> Grid:
        return Grid(self.node, self.turn.then(turn), self.mul, self.add, self.origin)

    @property
    def T(self) -> Grid:
        return self._turned(Turn(transposed=True))

    @property
    def flipud(self) -> Grid:
        return self._turned(Turn(flip_rows=True))

    @property
    def fliplr(self) -> Grid:
        return self._turned(Turn(flip_cols=True))

    def __getitem__(self, index: slice | tuple[slice, slice]) -> Grid:
        slices = index if isinstance(index, tuple) else (index, slice(None))
        if not all(isinstance(cut, slice) for cut in slices):
            raise TypeError(phrase("rules.block.not-a-slice"))
        rows, cols = (range(side)[cut] for side, cut in zip(self.shape, slices, strict=True))
        if not rows or not cols or rows.step != 1 or cols.step != 1:
            raise TypeError(phrase("rules.block.bad-slice"))
        shape = rows.stop - rows.start, cols.stop - cols.start
        return Grid(Node.of_parts(shape, [Part(self.whole.moved(-rows.start, -cols.start), self)]))

    def erase(self, value: int) -> Grid:
        """Make every cell that holds `value` blank."""

        def apply(values: Array, blank: Array, rows: Array, cols: Array) -> None:
            blank |= values == value

        return self._edited(Edit("erase", apply, value), ())

    def fill(self, formula: Formula, *, largest: int) -> Grid:
        """Fill the blanks with `formula(row, col)`, whose values lie in 0 … `largest`."""

        def apply(values: Array, blank: Array, rows: Array, cols: Array) -> None:
            down, across = np.nonzero(blank)
            values[down, across] = formula(rows[down], cols[across])
            blank[...] = False

        return self._edited(Edit("fill", apply), (0, largest))

    def renumber(self, numbers: Sequence[int]) -> Grid:
        """Replace each value v by `numbers[v]`."""
        lookup = np.array(numbers)

        def apply(values: Array, blank: Array, rows: Array, cols: Array) -> None:
            values[...] = lookup[values]

        return self._edited(Edit("renumber", apply), (int(min(numbers)), int(max(numbers))))

    def _edited(self, edit: Edit, new_values: tuple[int, ...]) -> Grid:
        node = self.as_node(wrap=self.node.edit is not None or not self.node.parts)
        bounds = (*(node.span or ()), *new_values)
        node.span = (min(bounds), max(bounds)) if bounds else None
        node.edit = edit
        return Grid(node)

    def as_node(self, wrap: bool = False) -> Node:
        """A new node with these cells, which the caller may still mark."""
        old = self.node
        if wrap or old.call or self.add or self.mul != 1 or self.turn != UPRIGHT:
            return Node.of_parts(self.shape, [Part(self.whole, self)])
        node = Node(
            old.shape, old.span, old.formula, old.parts, old.place, old.integral, old.holds_calls
        )
        node.edit = old.edit
        return node

    def returned_by(self, call: Call) -> Grid:
        grid = Grid(self.as_node())
        grid.node.call = call
        return grid

    def handed_out(self) -> Grid:
        return Grid(self.node)

    def window(self, row: int, col: int, height: int, width: int) -> Array:
        """The values of any rectangle, exact at any size."""
        return Evaluator().window(self, Window(*map(integer, (row, col, height, width))))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.asarray(self.window(*self.whole), dtype)

    def __repr__(self) -> str:
        return "<Grid {} x {}>".format(*self.shape)


def integer(value: SupportsIndex) -> int:
    """A Python int, which cannot overflow, from any kind of integer."""
    try:
        return operator.index(value)
    except TypeError:
        key = "rules.block.two-grids" if isinstance(value, Grid) else "rules.block.not-an-integer"
        raise TypeError(phrase(key, value=repr(value))) from None
