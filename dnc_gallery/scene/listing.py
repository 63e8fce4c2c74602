"""Source code on a panel, with the running line lit. Long lines wrap, and nothing shrinks."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from dnc_gallery.scene.lettering import MONO_WIDTH, columns, printable
from dnc_gallery.scene.marks import Box, Colour, On
from dnc_gallery.scene.meanings import Code, Group
from dnc_gallery.scene.picture import Picture, fit, label, rectangle, row

Piece = tuple[str, Colour]
Coloured = Sequence[Piece]  # one line

SIZE, PITCH, MARGIN = 32, 42, 14  # on a slide, 16 points
LEAST_PITCH, GAP = 38, 10
DOTS: Coloured = [("…", "muted")]


class Listing(NamedTuple):
    """A whole function's lines, and the index of the one that is running.

    The lines may stand beside their `numbers` in the file, and others may be `also_lit`.
    """

    lines: Sequence[Coloured]
    lit: int | None = None
    numbers: Sequence[int] = ()
    also_lit: Collection[int] = ()


class Row(NamedTuple):
    pieces: Coloured
    is_lit: bool = False


def joined(pieces: Sequence[Piece]) -> Coloured:
    runs = groupby((piece for piece in pieces if piece[0]), lambda piece: piece[1])
    return [("".join(text for text, _ in run), colour) for colour, run in runs]


def text_of(line: Coloured) -> str:
    return "".join(text for text, _ in line)


def width_of(lines: Sequence[Coloured]) -> float:
    return max(map(columns, map(text_of, lines)), default=0) * SIZE * MONO_WIDTH + 2 * MARGIN + 1


def _rows_within(listing: Listing, width: float) -> list[Row]:
    lines, lit = listing.lines, {listing.lit, *listing.also_lit}
    gutter = len(str(max(listing.numbers))) + 2 if listing.numbers else 0
    width -= gutter * SIZE * MONO_WIDTH
    room = int((width - 2 * MARGIN) / (SIZE * MONO_WIDTH))
    if width_of(lines) > width:
        lines = _less_indented(lines)
    rows = []
    for at, line in enumerate(lines):
        for place, part in enumerate(_wrapped(line, room)):
            if gutter:
                number = "" if place else str(listing.numbers[at])
                part = [(f"{number:>{gutter - 2}}  ", "muted"), *part]
            rows.append(Row(part, at in lit))
    return rows


def _less_indented(lines: Sequence[Coloured]) -> Sequence[Coloured]:
    """Two spaces for each four, which saves most wrapping. Other indents are left alone."""
    indents = [len(text) - len(text.lstrip(" ")) for text in map(text_of, lines)]
    if any(indent % 4 for indent in indents):
        return lines
    return [_part(line, indent // 2) for line, indent in zip(lines, indents, strict=True)]


def _part(line: Coloured, start: int, end: int | None = None) -> Coloured:
    return joined([(character, colour) for text, colour in line for character in text][start:end])


def _wrapped(line: Coloured, room: int) -> list[Coloured]:
    """Break a long line after a comma, or else at a space, and indent each further part."""
    text = text_of(line)
    indent, parts = min(len(text) - len(text.lstrip()) + 4, room // 2), []
    while columns((text := text_of(line))[: 2 * room]) > room:
        fitting = next(n for n in range(room, 0, -1) if columns(text[:n]) <= room)
        comma = text.rfind(", ", room // 2, fitting + 1) + 1
        cut = comma or max(0, text.rfind(" ", indent + 1, fitting + 1)) or fitting
        parts.append(_part(line, 0, cut))
        rest = _part(line, len(text) - len(text[cut:].lstrip()))
        line = [(" " * indent, "ink"), *rest]
    return [*parts, line]


def cropped(listing: Listing, width: float, most_rows: int) -> Picture:
    """A listing on a panel; or if it is too long, the part of it round the lit line."""
    rows = _rows_within(listing, width)
    if len(rows) > most_rows:
        at = next((place for place, one in enumerate(rows) if one.is_lit), 0)
        start = max(0, min(at - most_rows // 2, len(rows) - most_rows))
        is_cut_short, rows = start + most_rows < len(rows), rows[start : start + most_rows]
        if start:
            rows[:1] = [Row(DOTS)]
        if is_cut_short:
            rows[-1:] = [Row(DOTS)]
    return _panel(rows, width)


def _panel(rows: Sequence[Row], width: float, pitch: float = PITCH) -> Picture:
    height = pitch * len(rows)
    whole = Picture(width, height + MARGIN, [rectangle(Box(0, 0, width, height + MARGIN), "panel")])
    words, lines = Picture(width - MARGIN, height), []
    for place, (pieces, is_lit) in enumerate(rows):
        line: list[tuple[str, Colour]] = [(printable(text), colour) for text, colour in pieces]
        if is_lit:
            whole.add([rectangle(Box(0, MARGIN / 2 + pitch * place, width, pitch), "block-b")])
            line = [(text_of(line), On("block-b"))]
        x = 0.0
        for text, colour in line:
            piece = label(text, SIZE, colour, mono=True)
            words.put(piece, x, pitch * (place + 0.5) - piece.height / 2)
            x += columns(text) * SIZE * MONO_WIDTH
        lines.append(line)
    whole.put(words.meant(Code(lines, SIZE, pitch)), MARGIN, MARGIN / 2)
    return whole.meant(Group("Code"))


class _Block(NamedTuple):
    """Rows that stay in one column. A blank row comes before those that begin a function."""

    rows: list[Row]
    begins_function: bool


def _blocks(rows: list[Row], most: int) -> Iterator[_Block]:
    """A function whole; or if it is longer than a column, cut between its outermost statements."""
    cuts = [0, *(_statement_starts(rows) if len(rows) > most else ()), len(rows)]
    for start, end in pairwise(cuts):
        each = ceil((end - start) / ceil((end - start) / most))  # even, so no tail stands alone
        for at in range(start, end, each):
            yield _Block(rows[at : min(at + each, end)], at == 0)


def _statement_starts(rows: Sequence[Row]) -> Iterator[int]:
    """Where the statements of a function's body begin, each with any comment over it."""
    texts = [text_of(one.pieces) for one in rows]
    indents = [len(text) - len(text.lstrip()) for text in texts]
    body = min(filter(None, indents), default=0)
    for at in range(1, len(rows)):
        goes_on = texts[at].lstrip().startswith(("{", "}", "else", "elif"))
        is_under_comment = texts[at - 1].lstrip().startswith(("//", "#"))
        if indents[at] == body and not (goes_on or is_under_comment):
            yield at


def _columns(blocks: Sequence[_Block], most: int) -> list[list[Row]]:
    columns: list[list[Row]] = []
    for rows, begins_function in blocks:
        added = [Row([]), *rows] if begins_function else rows
        if columns and len(columns[-1]) + len(added) <= most:
            columns[-1] += added
        else:
            columns.append(list(rows))
    return columns


def _widest(listings: Sequence[Listing]) -> float:
    return max(width_of(listing.lines) for listing in listings)


def _unevenness(columns: Sequence[Sequence[Row]]) -> int:
    return max(map(len, columns)) - min(map(len, columns))


def pages(
    listings: Sequence[Listing], width: float, height: float
) -> Iterator[tuple[Picture, list[Listing]]]:
    """As few pages of this size as will do, each with the lines on it.

    Short lines are set in two columns. The columns are made as even as they can be, and the
    lines of long ones close up a little.
    """
    most, half = int((height - MARGIN) / LEAST_PITCH), (width - GAP) / 2
    is_long = sum(len(one.lines) + 1 for one in listings) - 1 > most
    narrower = [one._replace(lines=_less_indented(one.lines)) for one in listings]
    if is_long and _widest(narrower) <= half + 1 < _widest(listings):
        listings = narrower
    widest = _widest(listings)
    across = 2 if is_long and widest <= half + 1 else 1
    blocks = [block for one in listings for block in _blocks(_rows_within(one, width), most)]
    limits = range(max(len(block.rows) for block in blocks), most + 1)
    ways = (_columns(blocks, limit) for limit in limits)
    columns = min(ways, key=lambda way: (ceil(len(way) / across), _unevenness(way)))
    pitch = min(PITCH, (height - MARGIN) // max(map(len, columns)))
    for start in range(0, len(columns), across):
        shown = columns[start : start + across]
        if across == 2:
            page = row([_panel(rows, half, pitch) for rows in shown], GAP, 0)
        else:
            page = fit(_panel(shown[0], min(width, widest + MARGIN), pitch), width, height, 1.3)
        yield page, [Listing([pieces for pieces, _ in rows]) for rows in shown]
