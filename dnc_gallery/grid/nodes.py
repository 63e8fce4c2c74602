"""The graph under a Grid: shared nodes, each seen through a turn, a factor and an offset.

Nodes are compared by identity, since a structural hash would take exponential time. Each has bounds
on its values, which choose int32, int64 or Python's integers before any cell is made.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from dnc_gallery.geometry import UPRIGHT, Array, Cell, Shape, Turn, Window
from dnc_gallery.record.calls import Call

Bounds = tuple[int, int]
Formula = Callable[[Array, Array], Any]
NOTHING_PLACED: Mapping[Cell, int] = MappingProxyType({})


class Part(NamedTuple):
    window: Window
    grid: Placement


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
        """This call's node at an earlier moment, with other parts and no edit yet."""
        node = Node.of_parts(self.shape, parts, self.place)
        node.call = self.call
        return node


class Placement:
    """A node as it appears in one place. Those derived from one call share its `origin`."""

    __slots__ = ("add", "mul", "node", "origin", "turn")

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

    def showing(self, node: Node) -> Self:
        """Another node, turned, scaled and shifted as this one is."""
        return type(self)(node, self.turn, self.mul, self.add, self.origin)

    def applied_to(self, inner: Placement) -> Self:
        """One of this grid's parts, as it appears in this grid."""
        turn = inner.turn if self.turn == UPRIGHT else inner.turn.then(self.turn)
        add = inner.add * self.mul + self.add
        return type(self)(inner.node, turn, inner.mul * self.mul, add, inner.origin)

    @property
    def placed(self) -> dict[Cell, int]:
        """The cells that `place` filled at the top of this grid."""
        return {
            self.turn.cell(cell, self.node.shape): value * self.mul + self.add
            for cell, value in self.node.place.items()
        }
