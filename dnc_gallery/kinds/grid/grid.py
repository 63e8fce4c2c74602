"""A Grid is a table that is described, not stored: a shared node, turned, scaled and shifted."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex

import numpy as np

from dnc_gallery.geometry import UPRIGHT, Array, Cell, Shape, Turn, Window

if TYPE_CHECKING:
    from dnc_gallery.recursion.calls import Call

Bounds = tuple[int, int]
Formula = Callable[[Array, Array], Any]
NOTHING_PLACED: Mapping[Cell, int] = MappingProxyType({})


class Part(NamedTuple):
    window: Window
    grid: Grid


class Edit(NamedTuple):
    """A last pass over a node's cells. `apply(values, blank, rows, cols)` works in place."""

    kind: str
    apply: Callable[[Array, Array, Array, Array], None]
    value: int | None = None


class Node:
    """A constant, a formula, or parts with cells placed over them. Compared by identity.

    `span` bounds the values, and is None when every cell is blank. Parts may hang over the
    edge, where they are cut off; a later part covers an earlier one.
    """

    __slots__ = (
        "call", "edit", "formula", "holds_calls", "integral", "parts", "place", "shape", "span",
    )  # fmt: skip

    def __init__(
        self,
        shape: Shape,
        span: Bounds | None = None,
        formula: Formula | None = None,
        parts: tuple[Part, ...] = (),
        place: Mapping[Cell, int] = NOTHING_PLACED,
        integral: bool = True,
        holds_calls: bool = False,
    ) -> None:
        self.shape = shape
        self.span = span
        self.formula = formula
        self.parts = parts
        self.place = place
        self.integral = integral
        self.holds_calls = holds_calls
        self.edit: Edit | None = None
        self.call: Call | None = None

    @classmethod
    def of_parts(
        cls, shape: Shape, parts: Sequence[Part], place: Mapping[Cell, int] = NOTHING_PLACED
    ) -> Node:
        bounds = list(place.values())
        integral, holds_calls = True, False
        for _, grid in parts:
            bounds += grid.span or ()
            integral &= grid.node.integral
            holds_calls |= grid.node.holds_calls or grid.node.call is not None
        span = (min(bounds), max(bounds)) if bounds else None
        return cls(shape, span, None, tuple(parts), place, integral, holds_calls)

    def with_parts(self, parts: Sequence[Part]) -> Node:
        """The same call at an earlier moment: other parts, and no edit yet."""
        node = Node.of_parts(self.shape, parts, self.place)
        node.call = self.call
        return node


class Grid:
    """An immutable table of integers, as a rule returns it.

    It has `+ int`, `- int`, `* int`, unary `-`, `.T`, `.flipud`, `.fliplr` and slices.
    Grids derived from one call share its `origin`, which is how a copy is told from a new call.
    """

    __slots__ = ("add", "mul", "node", "origin", "turn")
    __array_ufunc__ = None  # so that `numpy.int64(4) * grid` comes to __rmul__

    def __init__(
        self, node: Node, turn: Turn = UPRIGHT, mul: int = 1, add: int = 0, origin: object = None
    ) -> None:
        self.node = node
        self.turn = turn
        self.mul = mul
        self.add = add
        self.origin = origin or object()

    @property
    def shape(self) -> Shape:
        rows, cols = self.node.shape
        return (cols, rows) if self.turn.transposed else (rows, cols)

    @property
    def whole(self) -> Window:
        return Window(0, 0, *self.shape)

    @property
    def span(self) -> Bounds | None:
        """Bounds on the values, or None if every cell is blank."""
        if self.node.span is None:
            return None
        low, high = self.node.span
        low, high = low * self.mul + self.add, high * self.mul + self.add
        return (low, high) if low <= high else (high, low)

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
            raise TypeError("a Grid takes slices, such as grid[:4, 1:]; read cells with .window()")
        rows, cols = (range(side)[cut] for side, cut in zip(self.shape, slices, strict=True))
        if not rows or not cols or rows.step != 1 or cols.step != 1:
            raise TypeError("a slice of a Grid must have a step of 1 and at least one cell")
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

    def showing(self, node: Node) -> Grid:
        """Another node, turned, scaled and shifted as this one is."""
        return Grid(node, self.turn, self.mul, self.add, self.origin)

    def applied_to(self, inner: Grid) -> Grid:
        """One of this grid's parts, as it appears in this grid."""
        turn = inner.turn if self.turn == UPRIGHT else inner.turn.then(self.turn)
        add = inner.add * self.mul + self.add
        return Grid(inner.node, turn, inner.mul * self.mul, add, inner.origin)

    @property
    def placed(self) -> dict[Cell, int]:
        """The cells that `place` filled at the top of this grid."""
        return {
            self.turn.cell(cell, self.node.shape): value * self.mul + self.add
            for cell, value in self.node.place.items()
        }

    def window(self, row: int, col: int, height: int, width: int) -> Array:
        """The values of any rectangle, exact at any size."""
        from dnc_gallery.kinds.grid.evaluate import Evaluator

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
        hint = "; put grids side by side with quad() or join()" if isinstance(value, Grid) else ""
        raise TypeError(f"a Grid works with integers, not {value!r}{hint}") from None
