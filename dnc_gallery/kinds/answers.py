"""An answer as plain Python, apart from whatever the rule may do to its objects later."""

import gc
import math
from array import array
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

import numpy as np

from dnc_gallery.grid.grid import Grid
from dnc_gallery.record.snapshots import ATOMS, same, snapshot
from dnc_gallery.record.text import text_of
from dnc_gallery.recorders.python.meter import Followed


def plain(value: Any, seen: dict[int, Any] | None = None) -> Any:
    """A deep copy of its containers, with arrays as lists. Other objects stay as they are."""
    seen = {} if seen is None else seen
    if type(value) in ATOMS:
        return value
    if type(value) is Followed:
        return value.item.value
    if id(value) in seen:
        return seen[id(value)]
    if isinstance(value, np.ndarray | np.generic | array):
        return value.tolist()
    if isinstance(value, list | deque):
        copied = seen[id(value)] = list(value)
        if _are_plain_rows(copied):
            with _uncollected():
                copied[:] = map(list.copy, copied)
        elif not ATOMS.issuperset(map(type, copied)):
            copied[:] = [plain(item, seen) for item in copied]
        return copied
    if isinstance(value, dict):
        entries = seen[id(value)] = {}
        entries.update({key: plain(item, seen) for key, item in value.items()})
        return entries
    if isinstance(value, tuple):
        items = [plain(item, seen) for item in value]
        seen[id(value)] = (
            tuple.__new__(type(value), items) if hasattr(value, "_fields") else tuple(items)
        )
        return seen[id(value)]
    return set(value) if isinstance(value, set) else value


@contextmanager
def _uncollected() -> Iterator[None]:
    """Hold off garbage collection, which would take longer than copying many new rows."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _are_plain_rows(rows: list[Any]) -> bool:
    are_lists = bool(rows) and type(rows[0]) is list and set(map(type, rows)) == {list}
    return are_lists and ATOMS.issuperset(map(type, chain.from_iterable(rows)))


def count_items(value: Any, known: dict[int, float] | None = None) -> float:
    """How many items it has, nested ones included: infinitely many, if it holds itself."""
    known = {} if known is None else known
    if not isinstance(value, list | tuple | dict | set):
        return 0
    if id(value) not in known:
        known[id(value)] = math.inf
        items = value.values() if isinstance(value, dict) else value
        nested = [] if ATOMS.issuperset(map(type, items)) else items
        known[id(value)] = len(value) + sum([count_items(item, known) for item in nested])
    return known[id(value)]


def same_answer(new: Any, kept: Any) -> bool:
    """Whether two runs gave one answer. Objects that cannot be compared go by their text."""
    if isinstance(kept, Grid):
        return isinstance(new, Grid) and np.array_equal(new, kept)
    new, kept = plain(new), plain(kept)
    return same(new, kept) or (
        _has_objects(kept) and text_of(snapshot(new)) == text_of(snapshot(kept))
    )


def _has_objects(value: Any) -> bool:
    items = value if isinstance(value, list | tuple) else [value]
    return not ATOMS.issuperset(map(type, items))
