"""An item of a list that knows where it began, so that a figure can follow it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from dnc_gallery.notation import with_small_digits


@dataclass(frozen=True, slots=True, repr=False)
class Item:
    """An item of the input, with the place that it came from.

    `copy` counts the items of one value from 1, and is 0 for a value that comes only once.
    """

    value: Any
    origin: int
    copy: int = 0

    @property
    def subscript(self) -> str:
        return with_small_digits(f"_{{{self.copy}}}") if self.copy else ""

    def __repr__(self) -> str:
        is_whole = type(self.value) is int  # `str` refuses thousands of digits
        return f"{format(Decimal(self.value), 'f') if is_whole else self.value}{self.subscript}"


class Compared(NamedTuple):
    left: Item
    sign: str
    right: Item
    holds: bool


class StandIn:
    """What a running rule is given in place of an item. The record keeps the item."""

    __slots__ = ("item",)
    item: Item


def told_apart(values: Sequence[Any]) -> list[Item]:
    totals, seen, items = Counter(values), Counter[Any](), []
    for origin, value in enumerate(values):
        if totals[value] > 1:
            seen[value] += 1
        items.append(Item(value, origin, seen[value]))
    return items
