"""A table on an exam paper, which has the data of a question or is there to be filled in."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from dnc_gallery.parts.cells import item_text


class Cells(NamedTuple):
    """A board or a list as a table. An empty text is a cell to fill in.

    The labels stand outside it, `above` each column and to the `left` of each row. Where `tiles`
    gives each cell a value, a heavy line parts cells whose values differ, and no line parts the
    others. Cells are named by their row and column, from 0: a `shaded` one is grey, a `dark` one
    has white text, and one that is `crossed` is black.
    """

    rows: Sequence[Sequence[str]]
    above: Sequence[str] = ()
    left: Sequence[str] = ()
    tiles: Sequence[Sequence[object]] = ()
    shaded: Collection[tuple[int, int]] = ()
    crossed: Collection[tuple[int, int]] = ()
    fills_width: bool = False
    dark: Collection[tuple[int, int]] = ()

    def blank(self, kept: int = 0) -> Cells:
        """The table as the paper has it, with only its first `kept` rows filled in."""
        rows = [row if at < kept else [""] * len(row) for at, row in enumerate(self.rows)]
        return self._replace(rows=rows, tiles=(), shaded=(), dark=())


def cells_of(
    rows: Iterable[Iterable[Any]], above: Iterable[Any] = (), left: Iterable[Any] = ()
) -> Cells:
    """A table of any items, each written as a figure writes it."""
    texts = [["" if item == "" else item_text(item) for item in row] for row in rows]
    return Cells(texts, list(map(str, above)), list(map(str, left)))
