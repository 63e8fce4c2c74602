"""A program's arrays and linked structures: each is kept once, with a log of the writes to it.

A value is a number, a text or a Reference. Time is counted in writes, so a time is a position in
the log.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from dnc_gallery.record.calls import joined
from dnc_gallery.record.functions import Function
from dnc_gallery.record.linked import MOST_NODES, Link, NodeType, links_in, structure_from
from dnc_gallery.record.snapshots import (
    MOST_ITEMS,
    Row,
    Shown,
    described_object,
    same,
    shown_object,
    unspelt,
)

LENGTH = -1  # the index under which a block's length is logged
Address = tuple[int, int]  # the identity of a block, and an index in it
Writer = tuple[Function | None, int]  # the function that was running and its line, or 0


@dataclass(frozen=True, slots=True)
class Reference:
    """A block's cells from `offset` on."""

    identity: int
    offset: int = 0


@dataclass(slots=True)
class Sparse(Sequence[Any]):
    """Cells that cost nothing while they hold the `default`."""

    length: int
    default: Any
    listed: dict[int, Any]

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, at: Any) -> Any:
        if type(at) is slice:
            return [self.listed.get(index, self.default) for index in range(self.length)[at]]
        if at >= self.length:
            raise IndexError(at)
        return self.listed.get(at, self.default)


@dataclass(slots=True, eq=False, repr=False)
class Block:
    """An array; or, if its cells have `fields` for names, a structure of the type `name`.

    Its `key` is the recorder's own number for it, as in a call's `identities` and `used`.
    """

    first: Sequence[Any]  # its cells before any write
    has_references: bool
    key: Hashable
    name: str = ""
    fields: Sequence[str] = ()
    times: dict[int, list[int]] = field(default_factory=dict)  # of the writes to each index


class Memory:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.addresses: list[Address] = []  # the log: where each write went,
        self.values: list[Any] = []  # what it put there,
        self.writers: list[Writer] = []  # and who made it
        self.writer: Writer = None, 0  # the recorder keeps this up to date
        self.used: dict[Hashable, range] = {}  # as for a call, but by any line of the program
        self._node_types: dict[str, NodeType] = defaultdict(NodeType)

    @property
    def now(self) -> int:
        return len(self.values)

    def add(
        self,
        cells: Sequence[Any],
        name: str = "",
        fields: Sequence[str] = (),
        key: Hashable = None,
    ) -> Reference:
        """A new block. It keeps `cells`, which must not be changed afterwards."""
        key = len(self.blocks) if key is None else key
        held = [cells.default, *cells.listed.values()] if isinstance(cells, Sparse) else cells
        self.blocks.append(Block(cells, Reference in map(type, held), key, name, fields))
        return Reference(len(self.blocks) - 1)

    def write(self, at: Reference, index: int, value: Any) -> None:
        self._log(at.identity, at.offset + index, value)

    def resize(self, at: Reference, length: int) -> None:
        self._log(at.identity, LENGTH, length)

    def _log(self, identity: int, index: int, value: Any) -> None:
        block = self.blocks[identity]
        block.times.setdefault(index, []).append(self.now)
        block.has_references |= type(value) is Reference
        self.addresses.append((identity, index))
        self.values.append(value)
        self.writers.append(self.writer)

    def note_used(self, key: Hashable, positions: range) -> None:
        self.used[key] = joined(self.used.get(key), positions)

    def read(self, identity: int, index: int, time: int) -> Any:
        """A cell at some time, or with LENGTH the number of cells. None if it was never set."""
        block = self.blocks[identity]
        if earlier := bisect_left(times := block.times.get(index, ()), time):
            return self.values[times[earlier - 1]]
        if index == LENGTH:
            return len(block.first)
        return block.first[index] if index < len(block.first) else None

    def cells(self, identity: int, indices: range, time: int) -> list[Any]:
        block = self.blocks[identity]
        if not block.times:
            return list(block.first[indices.start : indices.stop])
        return [self.read(identity, index, time) for index in indices]

    def references(self, identity: int, time: int) -> dict[int, Reference]:
        """The cells that lead to other blocks, by index, less those that a Sparse leaves out."""
        block = self.blocks[identity]
        if not block.has_references:
            return {}
        indices: Sequence[int] = range(self.read(identity, LENGTH, time))
        if isinstance(block.first, Sparse):
            indices = sorted(at for at in {*block.first.listed, *block.times} if at in indices)
        cells = ((index, self.read(identity, index, time)) for index in indices)
        return {index: cell for index, cell in cells if type(cell) is Reference}

    def followed(self, value: Any, time: int, most_nodes: int = MOST_NODES) -> Any:
        """What a reference leads to: an array as a Row, a structure as it is Shown."""
        if type(value) is not Reference:
            return value
        block = self.blocks[value.identity]
        if not block.fields:
            return _ArrayAt(self, value, time)
        node_type = self._node_types[block.name]
        read = partial(self._fields, time=time)
        structure = structure_from(value.identity, node_type, read, most_nodes)
        fields = structure.nodes[value.identity]
        text = described_object(block.name, fields)
        return shown_object(text, value.identity, None, structure, fields)

    def _fields(self, identity: int, time: int) -> dict[str, Any]:
        """A structure's fields. Only references to others of its type can be followed."""
        block = self.blocks[identity]
        cells = self.cells(identity, range(len(block.fields)), time)
        fields = dict(zip(block.fields, map(_as_field, cells), strict=True))
        for name, cell in list(fields.items()):
            if type(cell) is Reference:
                other = self.blocks[cell.identity].name
                fields[name] = Link(cell.identity) if other == block.name else Shown(other or "[…]")
                fields.update(links_in(name, self._nodes_in(cell, block.name, time)))
        return fields

    def _nodes_in(self, array: Reference, kind: str, time: int) -> list[int]:
        """The structures in a short array, if it holds nothing but those of this kind."""
        block = self.blocks[array.identity]
        if block.fields or not block.has_references or array.offset:
            return []
        if (length := self.read(array.identity, LENGTH, time)) > MOST_NODES:
            return []
        cells = self.cells(array.identity, range(length), time)
        nodes = [cell.identity for cell in cells if type(cell) is Reference]
        are_all = len(nodes) == length and all(self.blocks[node].name == kind for node in nodes)
        return nodes if are_all else []

    def whole(self, value: Any, time: int, within: tuple[Reference, ...] = ()) -> Any:
        """A value with its arrays as nested lists, however long. One within itself is "[…]"."""
        if not isinstance(found := self.followed(value, time), _ArrayAt):
            return found
        if value in within:
            return Shown("[…]")
        cells = self.cells(value.identity, found.indices, time)
        if not self.blocks[value.identity].has_references:
            return cells
        # Many rows may be one block, as those of a large table are until they are used.
        rows = {cell for cell in cells if type(cell) is Reference}
        wholes = {row: self.whole(row, time, (*within, value)) for row in rows}
        return [wholes[cell] if type(cell) is Reference else cell for cell in cells]

    def footprint(self, at: Reference, start: int, end: int) -> set[Address]:
        """The cells written between two times, of a block and of those that it leads to."""
        if start == end:
            return set()
        reached, pending = {at.identity}, [at.identity]
        while pending:
            new = {cell.identity for cell in self.references(pending.pop(), end).values()} - reached
            reached |= new
            pending += new
        return {address for address in set(self.addresses[start:end]) if address[0] in reached}

    def differs(self, at: Reference, start: int, end: int) -> bool:
        """Whether the writes between two times left anything changed. They may undo each other."""
        for identity, index in self.footprint(at, start, end):
            if index < self.read(identity, LENGTH, end):
                old, new = (self.whole(self.read(identity, index, t), t) for t in (start, end))
                if not same(old, new):
                    return True
        return False


def _as_field(cell: Any) -> Any:
    """An empty link is None, however the language writes it."""
    return None if unspelt(cell) is None else cell


class _ArrayAt(Row):
    """An array as it was at one time. Only the cells that are asked for are looked up."""

    def __init__(self, memory: Memory, at: Reference, time: int) -> None:
        self._memory, self._identity, self._time = memory, at.identity, time
        self.indices = range(at.offset, memory.read(at.identity, LENGTH, time))

    def __len__(self) -> int:
        return len(self.indices)

    def __getitem__(self, part: slice) -> list[Any]:
        cells = self._memory.cells(self._identity, self.indices[part], self._time)
        if not self._memory.blocks[self._identity].has_references:
            return cells
        return [self._memory.followed(cell, self._time) for cell in cells]

    def __iter__(self) -> Iterator[Any]:
        for start in range(0, len(self), MOST_ITEMS):
            yield from self[start : start + MOST_ITEMS]
