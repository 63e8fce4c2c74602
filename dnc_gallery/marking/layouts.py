"""Every plausible way to lay a printout's cells out as tables."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from dnc_gallery.geometry import Array, Shape
from dnc_gallery.marking.checker import Fault, Reading
from dnc_gallery.marking.pieces import (
    LONGEST_ECHO,
    Piece,
    is_squarish,
    size_of,
    tables_among,
    width_of,
)
from dnc_gallery.marking.printout import Printout
from dnc_gallery.marking.rows import Row, blocks_of
from dnc_gallery.marking.splitting import BY_WORDS, Splitting, colour_splittings, other_splittings
from dnc_gallery.marking.trimming import trimmings, without_stages
from dnc_gallery.scene.words import Words

FEW_SIGNS = 4  # with no more, the colours of a coloured printout are its labels


class Layout(NamedTuple):
    """A reading that nothing has yet judged. It `fits` if its tables have a shape that is due.

    It `is_plain` if it is rows of cells with gaps between them, which leaves little room for doubt.
    """

    tables: list[Array]
    how: str
    fits: bool
    is_plain: bool
    left_over: str = ""
    faults: Sequence[Fault] = ()
    is_guess: bool = False  # if so, it is never clear

    def reading(self, is_clear: bool, *more: str) -> Reading:
        how, is_clear = "".join([self.how, *more]), is_clear and not self.is_guess
        return Reading(self.tables, how, is_clear, self.left_over, self.faults)


def layouts(
    printout: Printout, say: Words, shapes: Sequence[Shape] = (), known: Collection[str] = ()
) -> Iterator[Layout]:
    """Yield the ways to read tables, those that fit first. With no `shapes`, a square is due."""
    by_colour = list(colour_splittings(printout, say))
    signs = {sign for line in printout.lines if line.inked != line.text for sign in line.text}
    ways = [*by_colour, BY_WORDS] if len(signs) <= FEW_SIGNS else [BY_WORDS, *by_colour]
    misfits: list[Layout] = []
    is_settled = False
    for way in ways:
        for layout in _Arranger(say, shapes, way).layouts(printout, known):
            if layout.fits:
                yield layout
                is_settled |= layout.is_plain and not layout.faults
            elif not way.name:
                misfits.append(layout)
    for way in () if is_settled else other_splittings(printout, say):
        for layout in _Arranger(say, shapes, way).layouts(printout, known):
            if layout.fits:
                yield layout
            elif not layout.faults:
                misfits.append(layout)
    yield from misfits


class _Arranger:
    def __init__(self, say: Words, shapes: Sequence[Shape], way: Splitting) -> None:
        self.say, self.shapes, self.way = say, shapes, way

    def fits(self, shape: tuple[int, ...]) -> bool:
        if self.shapes:
            return shape in self.shapes
        return is_squarish((shape[0], shape[1])) and shape[0] > 1

    def layouts(self, printout: Printout, known: Collection[str]) -> Iterator[Layout]:
        if not (blocks := blocks_of(printout, self.way, known)):
            return
        pieces, stray = tables_among(blocks, self.shapes, printout.is_followed)
        if self.way.pads:
            pieces = [_padded(rows) for rows in pieces]
        ragged = next(filter(None, map(_first_odd, pieces)), None)
        if not ragged:
            yield from self._in_rows(pieces, stray)
        elif len(pieces) == 1:
            yield from self._with_a_blank(pieces[0], ragged, stray)
        if not self.way.is_guess:
            yield from self._side_by_side(blocks)
            yield from self._in_a_stream(blocks)
        if ragged and self.way is BY_WORDS:
            yield self._ragged(next(filter(_first_odd, pieces)), ragged)

    def _layout(
        self, tables: list[Array], form: str, stray: Row | None = None, is_plain: bool = False
    ) -> Layout:
        say, tables = self.say, without_stages(tables)
        what = say("common.table-of", size=tables[-1].shape)
        if len(tables) > 1:
            what = say("printouts.tables", n=len(tables))
        left_over = ""
        if stray:
            left_over = say("printouts.doubt.stray-line", n=stray.line.number)
        elif self.shapes and len({self.fits(table.shape) for table in tables}) > 1:
            sizes = say.listed(dict.fromkeys(table.shape for table in tables))
            left_over = say("printouts.doubt.sizes", sizes=sizes)
        how = say("common.comma").join(filter(None, [what, form, self.way.name]))
        fits = any(self.fits(table.shape) for table in tables)
        is_slight = not is_plain or len(tables[-1]) < 4
        is_guess = self.way.is_guess or (bool(self.way.name) and is_slight)
        return Layout(tables, how, fits, is_plain and self.way is BY_WORDS, left_over, (), is_guess)

    def _in_rows(self, pieces: list[Piece], stray: Row | None) -> Iterator[Layout]:
        """Yield the layouts of these tables, each trimmed as the last one is, if it can be."""
        choices = [dict(trimmings(rows, self.say)) for rows in pieces]
        for form in choices[-1]:
            tables = [choice.get(form, next(iter(choice.values()))) for choice in choices]
            yield self._layout(tables, form, stray, is_plain=True)
            unstacked = [part for table in tables for part in self._unstacked(table)]
            if len(unstacked) > len(tables):
                yield self._layout(unstacked, form, stray, is_plain=True)

    def _unstacked(self, table: Array) -> list[Array]:
        """Split a table that is really several, printed with no blank line between them."""
        rows, cols = table.shape
        for high, wide in self.shapes or [(cols, cols), (cols - 1 + cols % 2, cols)]:
            if wide == cols and rows > high > 1 and rows % high == 0:
                return np.split(table, rows // high)
        return [table]

    def _with_a_blank(self, rows: Piece, short: Row, stray: Row | None) -> Iterator[Layout]:
        """Yield the layouts in which one cell of a short row was printed as spaces."""
        width, others = width_of(rows), [row for row in rows if row is not short]
        if short.width != width - 1 or any(row.width != width for row in others) or width > 64:
            return
        lengths = {len(row.line.text) for row in rows}
        gaps = {len(re.findall(r"[\s,|]", row.line.text)) for row in others}
        has_room = len(lengths) == 1 or len(re.findall(r"[\s,|]", short.line.text)) >= max(gaps)
        for place in range(width):
            cells = np.insert(short.cells.astype(object), place, "")
            table = np.vstack([cells if row is short else row.cells for row in rows])
            layout = self._layout([table], self.say("printouts.form.blank-cell"), stray)
            lack = self.say("printouts.doubt.no-gap", n=short.line.number)
            yield layout._replace(fits=False, left_over=layout.left_over if has_room else lack)

    def _ragged(self, rows: Piece, odd: Row) -> Layout:
        """The faulty layout of a table whose rows differ in length.

        It is plain unless numbers have run together, or the lines may have been wrapped.
        """
        width = width_of(rows)
        fault = self.say(
            "verdicts.faults.uneven-row", line=odd.line.number, n=odd.width, width=width
        )
        even = [row for row in rows if row.width == width]
        longest = max(len(str(cell)) for row in even[:64] for cell in row.cells)
        is_one_row = len(even) == len(rows) - 1 > 1 and not odd.is_loose and width > 2
        are_apart = all(len(str(cell)) <= longest for cell in odd.cells)
        is_plain = is_one_row and are_apart and self.fits((len(rows), width))
        how = self.say("printouts.uneven-rows", n=len(rows))
        if max(len(str(cell)) for row in rows[:64] for cell in row.cells) > len(str(size_of(rows))):
            how += self.say("common.comma") + self.say("printouts.cells.run-together")
        return Layout([], how, False, is_plain, faults=[Fault(fault)])

    def _side_by_side(self, blocks: list[Piece]) -> Iterator[Layout]:
        """Yield the layout of a wide table that was printed a few columns at a time."""
        tall = [rows[1:] if rows[0].is_loose else rows for rows in blocks if len(rows) > 2]
        if len(tall) > 1 and all(len({row.width for row in rows}) == 1 for rows in tall):
            shape = len(tall[0]), sum(rows[0].width for rows in tall)
            if self.fits(shape) and len({len(rows) for rows in tall}) == 1:
                table = np.hstack([np.vstack([row.cells for row in rows]) for rows in tall])
                yield self._layout([table], self.say("printouts.form.in-parts"))

    def _in_a_stream(self, blocks: list[Piece]) -> Iterator[Layout]:
        """Yield the layouts that take the cells in order, wherever the lines break."""
        largest = max(map(size_of, blocks))
        chosen = [rows for rows in blocks if size_of(rows) > max(LONGEST_ECHO, largest / 2)]
        bare = (row for rows in blocks for row in rows if not any(rows is c for c in chosen))
        stray = next((row for row in bare if row.width > LONGEST_ECHO and not row.is_loose), None)
        for shape in self.shapes or self._squares(chosen):
            streams = [_stream(rows, shape) for rows in chosen]
            if streams and all(streams):
                cells = np.concatenate([row.cells for rows in streams for row in rows])
                yield self._streamed(list(cells.reshape(-1, *shape)), streams[-1], stray)

    def _squares(self, blocks: list[Piece]) -> list[Shape]:
        sizes = [size_of(rows) for block in blocks[-1:] for rows in _without_talk(block)]
        sides = dict.fromkeys(math.isqrt(size) for size in sizes if math.isqrt(size) ** 2 == size)
        return [(side, side) for side in sides if side > 1]

    def _streamed(self, tables: list[Array], rows: Piece, stray: Row | None) -> Layout:
        say, widths = self.say, {row.width for row in rows}
        if widths == {1}:
            return self._layout(tables, say("printouts.form.one-column"), stray)
        if widths == {tables[0].size}:
            return self._layout(tables, say("printouts.form.one-line"), stray)
        layout = self._layout(tables, say("printouts.form.wrapped"), stray)
        # Else it may as well be a table of another shape.
        is_wrapped = len(widths) > 1 or (self.shapes and tables[0].shape[1] % max(widths) == 0)
        return layout._replace(fits=bool(is_wrapped))


def _without_talk(rows: Piece) -> Iterator[Piece]:
    """Yield the rows with more and more left out at their ends, of what may be input or a total."""
    width = width_of(rows)

    def count_spare(ordered: Piece, longest: int) -> int:
        are_spare = [r.is_loose or (r.width <= longest and r.width != width) for r in ordered[:4]]
        return [*are_spare, False].index(False)

    for start in range(count_spare(rows, LONGEST_ECHO) + 1):
        for end in range(count_spare(rows[::-1], 1) + 1):
            yield rows[start : len(rows) - end]


def _stream(block: Piece, shape: Shape) -> Piece:
    """The rows that hold just one such table, or several; or none."""
    size = math.prod(shape)
    for rows in _without_talk(block):
        widths = {row.width for row in rows}
        if widths in ({1}, {size}) and size_of(rows) % size == 0 and size > 1:
            return rows
        if size_of(rows) == size and widths != {shape[1]}:
            return rows
    return []


def _padded(rows: Piece) -> Piece:
    width, blank = max(row.width for row in rows), np.array([""], object)
    return [
        row._replace(cells=np.concatenate([row.cells, blank])) if row.width == width - 1 else row
        for row in rows
    ]


def _first_odd(rows: Piece) -> Row | None:
    width = width_of(rows)
    return next((row for row in rows if row.width != width), None)
