"""What may be taken off a printed table: its headings, its frame, and its earlier stages."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from dnc_gallery.geometry import Array
from dnc_gallery.marking.cells import counts_up, is_blank
from dnc_gallery.marking.pieces import Piece
from dnc_gallery.scene.words import Words


def trimmings(rows: Piece, say: Words) -> Iterator[tuple[str, Array]]:
    """The table as it stands, and then each part of it that may be the answer, with its name."""
    table, heads = np.vstack([row.cells for row in rows]), _heads(rows)
    if heads:
        yield say("printouts.form.labels"), np.column_stack([np.array(heads, object), table])
    if heads and not _numbers_rows(heads) and not isinstance(heads[0], str):
        return  # such labels say something, and cannot be passed over
    yield say("printouts.form.rows"), table
    if min(table.shape) < 2:
        return
    if table.dtype == object:
        is_border = [isinstance(own[0], str) and (own == own[0]).all() for own in table.T]
        if 0 < sum(is_border) < len(is_border) - 1:
            yield say("printouts.form.borders"), table[:, np.logical_not(is_border)]
    are_others_firm = sum(row.is_loose for row in rows[1:-1]) <= 1 and len(rows) > 2
    is_headed = _numbers_columns(table[0]) or (rows[0].is_loose and are_others_firm)
    if is_headed:
        yield say("printouts.form.heading"), table[1:]
    if rows[-1].is_loose and not rows[-2].is_loose and are_others_firm:
        yield say("printouts.form.talk"), table[:-1]
    if _numbers_rows(table[:, 0]):
        yield say("printouts.form.numbered-rows"), table[:, 1:]
    if is_headed and _numbers_rows(table[1:, 0]):
        yield say("printouts.form.numbered-both"), table[1:, 1:]
    frame = np.concatenate([table[0], table[-1], table[:, 0], table[:, -1]])
    if min(table.shape) > 2 and (frame == frame[0]).all():
        yield say("printouts.form.frame"), table[1:-1, 1:-1]


def _heads(rows: Piece) -> list[Any]:
    """The number in each row's label, or else its name, if each row has its own."""
    if len(rows) < 2 or not all(row.head for row in rows):
        return []
    numbered = [re.fullmatch(r"[^0-9]*([0-9]{1,9})[^0-9]*", row.head) for row in rows]
    if all(numbered):
        return [int(found[1]) for found in numbered if found]
    names = [row.head.strip(" :") for row in rows]
    return names if len(set(names)) > 1 else []


def _numbers_rows(cells: Array | list[Any]) -> bool:
    return len(cells) > 1 and (counts_up(cells) or counts_up(cells[::-1]))


def _numbers_columns(cells: Array) -> bool:
    """Whether a row numbers the columns, perhaps after something in the corner."""
    is_corner = isinstance(cells[0], str) or cells[0] == 0
    return counts_up(cells) or (is_corner and counts_up(cells[1:]))


def without_stages(tables: list[Array]) -> list[Array]:
    """Drop the earlier states of a table that a program prints again and again as it fills."""
    *earlier, last = tables
    if not earlier or 2 * _blanks(earlier[0]).sum() < earlier[0].size:
        return tables

    def is_stage(table: Array) -> bool:
        filled = ~_blanks(table)
        is_start_of_last = table.shape == last.shape and (table == last)[filled].all()
        return bool(filled.sum() <= 1 or is_start_of_last)

    return [*(table for table in earlier if not is_stage(table)), last]


def _blanks(table: Array) -> Array:
    if table.dtype != object:
        return np.isin(table, (0, -1))
    return np.array([is_blank(cell) for cell in table.flat]).reshape(table.shape)
