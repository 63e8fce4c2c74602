"""A value as it was at one moment, at a cost that does not grow with its size.

Small containers are copied deeply. Of a long one only a part is kept, since no figure could show
more, and a copy for each call would be quadratic. Any other object is kept as its text,
and a node of a linked list or a tree also with the nodes that it leads to.
"""

from __future__ import annotations

import math
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

from dnc_gallery.geometry import Cell
from dnc_gallery.record.items import Item, StandIn
from dnc_gallery.record.linked import (
    MOST_NODES,
    Link,
    NodeType,
    Structure,
    links_in,
    structure_from,
)
from dnc_gallery.record.numpy_types import NumpyArray, NumpyScalar

MOST_ITEMS, MOST_NESTED_ITEMS, EXCERPT_ITEMS, DEEPEST = 128, 320, 16, 6
LONGEST_REPR, MOST_ATTRIBUTES, MOST_FIELDS = 40, 3, 12


@dataclass(frozen=True, slots=True, eq=False)
class Spelt:
    """A truth value or nothing, as the program's language writes it: `true`, `nullptr`."""

    text: str
    value: bool | None

    def __repr__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return bool(self.value)

    def __eq__(self, other: object) -> bool:
        return self.text == other.text if isinstance(other, Spelt) else self.value == other

    def __hash__(self) -> int:
        return hash(self.value)


UNSET = Spelt("?", None)  # memory that the program has not yet written
ATOMS: frozenset[type] = frozenset(
    {int, float, complex, str, bytes, bool, type(None), Fraction, Decimal, range, Spelt}
)


def unspelt(value: Any) -> Any:
    return value.value if type(value) is Spelt else value


class Row:
    """An array that is not one of Python's own, and so is read only by slices or in order."""

    def __len__(self) -> int:
        raise NotImplementedError

    def __getitem__(self, part: slice) -> list[Any]:
        raise NotImplementedError

    def __iter__(self) -> Iterator[Any]:
        raise NotImplementedError


ROWS: tuple[type[Any], ...] = list, tuple, deque, array, bytearray, Row
CHANGEABLE: tuple[type[Any], ...] = list, deque, array, bytearray, dict, set, NumpyArray


class Unchanging:
    """A value of dnc's own that never changes, and so needs no copy."""

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Unchanging:
        return self


@dataclass(frozen=True, slots=True)
class Excerpt:
    """The `items` from `start` on, of a container that is too long to keep."""

    shape: tuple[int, ...]
    start: int
    items: Any
    original: Any = field(default=None, compare=False)


@dataclass(frozen=True, slots=True, eq=False)
class Shown:
    """An object as its text. Two are equal only if they show the same object.

    One that may prove to be a node has a `structure`, which is read through `linked`.
    """

    text: str
    identity: int = 0
    original: Any = None
    structure: Structure | None = None
    fields: tuple[Any, ...] = ()  # those of a small object's attributes that are numbers or texts
    point: tuple[Any, Any] | None = None  # its x and its y, if it has both

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Shown) or self.identity != other.identity:
            return False
        if (own := linked(self)) and other.structure:
            return own.agrees_with(other.structure)
        return self.text == other.text

    def __hash__(self) -> int:
        return hash((self.identity, "" if linked(self) else self.text))


def linked(kept: Any) -> Structure | None:
    """The linked list or the tree that a snapshot is of, if it is of either."""
    structure = kept.structure if isinstance(kept, Shown) else None
    return structure if structure and structure.is_linked else None


_KEPT_AS_THEY_ARE: tuple[type, ...] = (*ATOMS, NumpyScalar, Unchanging, Item, Shown, Excerpt)
_NODE_TYPES: WeakKeyDictionary[type, NodeType] = WeakKeyDictionary()
Walk = Callable[[int], Structure]  # follows the links from one node, to at most so many
# Chooses how far each walk goes. A long run cuts them short, to save time.
walker: ContextVar[Callable[[Walk], Structure]] = ContextVar(
    "walker", default=lambda walk: walk(MOST_NODES)
)


def snapshot(value: Any, keep: bool = False) -> Any:
    """Copy as much of a value as a figure could show. With `keep`, an excerpt holds its source."""
    if type(value) in ATOMS or isinstance(value, Unchanging) or _is_position(value):
        return value
    if type(value) is list and len(value) <= MOST_ITEMS and ATOMS.issuperset(map(type, value)):
        return value.copy()  # by far the commonest
    return _Copier(keep).copy(value)


def _is_position(value: Any) -> bool:
    """Whether it is a Cell of integers, which never changes and leads to nothing."""
    return type(value) is Cell and type(value.row) is type(value.col) is int


def whole_snapshot(value: Any, most_items: int) -> Any:
    """A snapshot that keeps long containers whole, up to so many items in all."""
    return _Copier(False, most_items, most_items).copy(value)


def items_left_out(kept: Any) -> int:
    """About how many items there are in the containers that a snapshot cuts short."""
    if isinstance(kept, Excerpt):
        return math.prod(kept.shape)
    if type(kept) in (list, tuple) and not ATOMS.issuperset(map(type, kept)):
        return sum(map(items_left_out, kept))
    return 0


def excerpt(row: Any, start: int, stop: int, keep: bool = False) -> Excerpt:
    """The part of a long row from `start` to `stop`, or its beginning if that is long too."""
    start = max(0, start)
    end = max(start, stop) if stop - start <= MOST_ITEMS else start + EXCERPT_ITEMS
    items = islice(row, start, end) if isinstance(row, deque) else row[start:end]
    shape = row.shape if isinstance(row, NumpyArray) else (len(row),)
    return Excerpt(shape, start, snapshot(list(items)), row if keep else None)


def is_long_row(value: Any) -> bool:
    is_row = isinstance(value, ROWS) or (isinstance(value, NumpyArray) and value.ndim == 1)
    return is_row and len(value) > MOST_ITEMS


def original(kept: Any) -> Any:
    """The object that an excerpt or a text stands for, where it is still at hand."""
    return (
        kept.original if isinstance(kept, Excerpt | Shown) and kept.original is not None else kept
    )


def same(one: Any, other: Any) -> bool:
    if isinstance(one, NumpyArray) or isinstance(other, NumpyArray):
        import numpy as np

        return type(one) is type(other) and bool(np.array_equal(one, other))
    try:
        return one is other or (type(one) is type(other) and bool(one == other))
    except ValueError:  # arrays within
        return repr(one) == repr(other)


def is_row(kept: Any) -> bool:
    """Whether a snapshot is of a list, a tuple or an array."""
    if isinstance(kept, Excerpt):
        return isinstance(kept.items, list)
    return isinstance(kept, list | tuple) or (isinstance(kept, NumpyArray) and kept.ndim > 0)


def shape_of(kept: Any) -> tuple[int, ...]:
    """The length of a text or a row, or the rows and columns of a table; else ()."""
    if isinstance(kept, Excerpt | NumpyArray):
        return tuple(kept.shape)
    if isinstance(kept, list) and kept and all(type(row) is list for row in kept):
        widths = {len(row) for row in kept}
        return (len(kept), *widths) if len(widths) == 1 else (len(kept),)
    return (len(kept),) if isinstance(kept, list | tuple | str) else ()


class _Copier:
    def __init__(
        self, keep: bool, longest: int = MOST_ITEMS, room: int = MOST_NESTED_ITEMS
    ) -> None:
        self._keep, self._longest = keep, longest
        self._room = self._largest = room
        self._open: list[int] = []

    def copy(self, value: Any) -> Any:
        if self._room <= 0 and type(value) is list and value and not self._keep:
            return _left_out(len(value))
        if isinstance(value, StandIn):
            return value.item
        if isinstance(value, _KEPT_AS_THEY_ARE):
            return value
        if isinstance(value, NumpyArray):
            if value.size <= (self._longest if value.ndim == 1 else self._largest):
                return value.copy()
            head = value[:EXCERPT_ITEMS].tolist() if value.ndim == 1 else []
            return Excerpt(value.shape, 0, head, value if self._keep else None)
        if not isinstance(value, (*ROWS, dict, set, frozenset)):
            return _object(value)
        if type(value) is not tuple and isinstance(value, tuple) and is_node(value):
            return _object(value)
        if id(value) in self._open or len(self._open) >= DEEPEST:
            return Shown("{…}" if isinstance(value, dict | set) else "[…]")
        self._open.append(id(value))
        copied = self._container(value)
        self._open.pop()
        return copied

    def _container(self, value: Any) -> Any:
        is_whole = len(value) <= min(self._longest, self._room)
        count = len(value) if is_whole else max(0, min(EXCERPT_ITEMS, self._room))
        self._room -= count
        copied: Any
        if isinstance(value, dict):
            copied = {self._key(key): self.copy(item) for key, item in islice(value.items(), count)}
        elif isinstance(value, set | frozenset):
            copied = set(map(self._key, islice(value, count)))
        else:
            copied = list(islice(value, count))
            if not ATOMS.issuperset(map(type, copied)):
                copied = [self.copy(item) for item in copied]
        if not is_whole:
            return Excerpt((len(value),), 0, copied, value if self._keep else None)
        if isinstance(value, tuple):
            return (
                tuple.__new__(type(value), copied) if hasattr(value, "_fields") else tuple(copied)
            )
        return frozenset(copied) if isinstance(value, frozenset) else copied

    def _key(self, key: Any) -> Any:
        is_plain = isinstance(key, _KEPT_AS_THEY_ARE) or type(key) in (tuple, frozenset)
        return key if is_plain else Shown(_text_of(key), id(key), key)


@lru_cache(maxsize=256)
def _left_out(length: int) -> Excerpt:
    """A row for which there was no room. One serves for all, since a table may have a hundred."""
    return Excerpt((length,), 0, [])


def is_node(value: Any) -> bool:
    """Whether a live object is known to be part of a linked list or a tree."""
    walk = None if type(value) in ATOMS or _is_position(value) else _walk_from(value)
    return walk is not None and walk(1).is_linked


def shown_object(
    text: str,
    identity: int,
    live: Any,
    structure: Structure | None,
    attributes: Mapping[str, Any],
) -> Shown:
    """An object with those of its attributes that are plain, unless it has very many."""
    if len(attributes) > MOST_FIELDS:
        return Shown(text, identity, live, structure)
    plain = {
        name: value.item() if isinstance(value, NumpyScalar) else value
        for name, value in attributes.items()
    }
    plain = {name: value for name, value in plain.items() if type(value) in (int, float, str)}
    axes = {
        str(name).rpartition("__")[2].lstrip("_").lower(): value for name, value in plain.items()
    }
    point = (axes["x"], axes["y"]) if "x" in axes and "y" in axes else None
    return Shown(text, identity, live, structure, tuple(plain.values()), point)


def _object(value: Any) -> Shown:
    if (walk := _walk_from(value)) is None:
        return shown_object(_text_of(value), id(value), value, None, attributes_of(value))
    if not (alone := walk(1)).is_linked:
        return shown_object(_text_of(value), id(value), value, alone, attributes_of(value))
    # A node's own text is not asked for, since it may follow a cycle for ever.
    return Shown(type(value).__name__, id(value), value, walker.get()(walk))


def _walk_from(start: Any) -> Walk | None:
    """The walk from an object to others of its class, if any of its fields could be a link."""
    kind, attributes = type(start), attributes_of(start)
    if not 0 < len(attributes) <= MOST_FIELDS or callable(start):
        return None
    if kind not in _NODE_TYPES:
        values = attributes.values()
        if not any(v is None or type(v) is kind or _are_nodes(v, kind) for v in values):
            return None
        _NODE_TYPES[kind] = NodeType()
    objects = {id(start): start}

    def read(identity: int) -> Mapping[str, Any]:
        fields = dict(attributes_of(objects[identity]))
        for name, value in list(fields.items()):
            if _are_nodes(value, kind):
                objects.update((id(child), child) for child in value)
                fields.update(links_in(name, list(map(id, value))))
            if type(value) is kind:
                objects[id(value)] = value
                fields[name] = Link(id(value))
            elif type(value) not in ATOMS:
                fields[name] = _held(value)
        return fields

    return partial(structure_from, id(start), _NODE_TYPES[kind], read)


def _are_nodes(value: Any, kind: type) -> bool:
    """Whether a value is a short list of nothing but objects of this class. It may be empty."""
    is_short = type(value) in (list, tuple) and len(value) <= MOST_NODES
    return is_short and all(type(item) is kind for item in value)


def _held(value: Any) -> Any:
    """A node's value that is no atom, without the objects that it may lead to."""
    if isinstance(value, StandIn):
        return value.item
    if isinstance(value, NumpyScalar):
        return value.item()
    is_short = type(value) in (list, tuple) and len(value) <= EXCERPT_ITEMS
    if is_short and ATOMS.issuperset(map(type, value)):
        return value[:]
    if isinstance(value, (*ROWS, *CHANGEABLE)):
        return Shown("{…}" if isinstance(value, dict | set) else "[…]")
    return Shown(_text_of(value), id(value))


def _text_of(value: Any) -> str:
    """An object's own short text, or else its class with a few attributes, as in Node(key=5)."""
    kind = type(value)
    if callable(value) and isinstance(name := getattr(value, "__name__", None), str):
        return name
    text = ""
    try:
        if kind.__repr__ is not object.__repr__ or kind.__str__ is not object.__str__:  # type: ignore[comparison-overlap]
            own = str(value) if kind.__repr__ is object.__repr__ else repr(value)  # type: ignore[comparison-overlap]
            text = "" if " at 0x" in own[:200] else " ".join(own[:200].split())
    except Exception:  # a repr that fails, or that needs what __init__ has yet to set
        text = ""
    if 0 < len(text) <= LONGEST_REPR:
        return text
    described = described_object(kind.__name__, attributes_of(value))
    return text[: LONGEST_REPR - 1] + "…" if text and described == kind.__name__ else described


def described_object(name: str, attributes: Mapping[str, Any]) -> str:
    """The name of its type, with a few of its plain attributes if it has any."""
    plain = (
        f"{key}={Decimal(item) if type(item) is int else repr(item)!s:.20}"
        for key, item in attributes.items()
        if type(item) in (int, float, str) and not str(key).startswith("_")
    )
    listed = ", ".join(islice(plain, MOST_ATTRIBUTES))
    return f"{name}({listed})" if listed else name


def attributes_of(value: Any) -> Mapping[str, Any]:
    try:
        if isinstance(value, tuple):
            return dict(zip(getattr(value, "_fields", ()), value, strict=False))
        if hasattr(value, "__dict__"):
            return dict(vars(value))
        return {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
    except Exception:
        return {}
