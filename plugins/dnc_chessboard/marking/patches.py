"""Patches of one label, and the ways to cut a patch into Ls."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

import numpy as np

from dnc_gallery import Array, Cell

Tile = frozenset[Cell]
SIDES = (-1, 0), (1, 0), (0, -1), (0, 1)
_AROUND = list(product((-1, 0, 1), repeat=2))
MOST_STATES = 2000  # beyond so many part-made cuts, a patch is too open to show its tiles


def _moved(table: Array, down: int, right: int) -> Array:
    """For each cell, the value beside it, with zeros beyond the edge."""
    rows, cols = table.shape
    return np.pad(table, 1)[1 + down : 1 + down + rows, 1 + right : 1 + right + cols]


def joins(labels: Array, covered: Array) -> list[Array]:
    """For each side, the cells that have their own label on it."""
    return [covered & _moved(covered, *side) & (labels == _moved(labels, *side)) for side in SIDES]


def odd_patches(labels: Array, covered: Array) -> Iterator[list[Cell]]:
    """Each patch that is not simply one L, in reading order."""
    up, down, left, right = joined = joins(labels, covered)
    is_end = np.sum(joined, axis=0, dtype=np.int8) == 1
    elbows = (up ^ down) & (left ^ right)
    for join, side in zip(joined, SIDES, strict=True):
        elbows &= ~join | _moved(is_end, *side)
    pending = covered & ~elbows
    for join, side in zip(joined, SIDES, strict=True):
        pending &= ~(join & _moved(elbows, *side))
    for place in np.flatnonzero(pending):
        patch = [Cell(*divmod(int(place), labels.shape[1]))]
        if pending[patch[0]]:
            pending[patch[0]] = False
            for cell in patch:
                for join, (by_row, by_col) in zip(joined, SIDES, strict=True):
                    if join[cell] and pending[near := Cell(cell.row + by_row, cell.col + by_col)]:
                        pending[near] = False
                        patch.append(near)
            yield sorted(patch)


def facing(tile: Tile) -> tuple[int, int]:
    """Which way an L faces, told by which of its two rows and two columns are full."""
    top, left = min(row for row, _ in tile), min(col for _, col in tile)
    return sum(row - top for row, _ in tile), sum(col - left for _, col in tile)


def is_l(cells: Tile) -> bool:
    spans = (max(along) - min(along) for along in zip(*cells, strict=True))
    return len(cells) == 3 and all(span == 1 for span in spans)


def _tiles_at(cell: Cell, free: set[Cell]) -> list[Tile]:
    tiles = []
    for down, right in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        others = [
            Cell(cell.row + d, cell.col + r) for d, r in ((down, 0), (0, right), (down, right))
        ]
        others = [other for other in others if other in free]
        tiles += [frozenset([cell, one, other]) for one, other in combinations(others, 2)]
    return tiles


def cuts(patch: list[Cell]) -> list[list[Tile]] | None:
    """The ways to cut a patch into Ls, up to two of them. None if there are too many to try."""
    if len(patch) % 3:
        return []
    free, forced = set(patch), []
    waiting = patch[::-1]
    while waiting:
        if (cell := waiting.pop()) in free:
            if not (tiles := _tiles_at(cell, free)):
                return []
            if len(tiles) == 1:
                forced += tiles
                free -= tiles[0]
                waiting += [Cell(r + d, c + s) for r, c in tiles[0] for d, s in _AROUND]
    ways = _swept(free)
    return ways and [forced + way for way in ways]


def _swept(free: set[Cell]) -> list[list[Tile]] | None:
    """Up to two ways to cover the cells, found in reading order.

    Partial covers that reach the same cells ahead go on alike, so only two of those are kept.
    """
    # A cut is its last tile, and the cut before.
    states: dict[Tile, list[Any]] = {frozenset(): [()]}
    for cell in sorted(free):
        tiles = [tile for tile in _tiles_at(cell, free) if min(tile) == cell]
        later: dict[Tile, list[Any]] = {}
        for ahead, ways in states.items():
            if cell in ahead:
                steps = [(ahead, ways)]
            else:
                steps = [(ahead | t, [(t, way) for way in ways]) for t in tiles if not t & ahead]
            for reach, more in steps:
                later[reach - {cell}] = [*later.get(reach - {cell}, ()), *more][:2]
        if len(states := later) > MOST_STATES:
            return None
    return [list(_unrolled(way)) for way in states.get(frozenset(), ())]


def _unrolled(way: Any) -> Iterator[Tile]:
    while way:
        tile, way = way
        yield tile


def is_flooded(patch: list[Cell]) -> bool:
    """Whether it fills a 4 × 4 sub-board but for one cell, as no way of labelling tiles does."""
    squares = Counter((row // 4, col // 4) for row, col in patch)
    return max(squares.values()) >= 15
