"""Tell the lines that hold cells from the talk round them: prompts, headings and totals."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import chain, groupby, pairwise
from string import digits
from typing import NamedTuple

import numpy as np

from dnc_gallery.geometry import Array
from dnc_gallery.marking.cells import cells_of
from dnc_gallery.marking.printout import Line, Printout
from dnc_gallery.marking.splitting import BY_WORDS, Splitting

_BOX = "\u2500-\u257f"
_is_rule = re.compile(
    rf"(?=.*(?:[-=_~{_BOX}]{{3}}|[-:][|+]|[|+][-:]))[-=_+~:|\s{_BOX}]*"
    r"|\s*(?:\*{3,}|#{3,}|[\[\](){},;:]+)\s*"
).fullmatch
_is_dotted = re.compile(r"(?=.*[.·]{4})[.·|+:\s]+").fullmatch
_is_plain = re.compile(r"[-0-9\s]*[0-9]\s*").fullmatch


class Row(NamedTuple):
    """A printed row of cells, after the words of its `head`. One that `is_loose` may be talk."""

    line: Line
    cells: Array
    head: str = ""
    is_loose: bool = False
    after_gap: bool = False

    @property
    def width(self) -> int:
        return len(self.cells)


def blocks_of(printout: Printout, way: Splitting, known: Collection[str] = ()) -> list[list[Row]]:
    """The runs of rows. `known` words are cells wherever they stand."""
    lines = [(line, gap) for line, gap in _with_gaps(printout) if not _is_rule(line.text)]
    if way is BY_WORDS:  # split in another way, each dot may be a cell
        lines = [(line, gap) for line, gap in lines if not _is_dotted(line.text)]
    plain = [_plain_row(line, way) for line, _ in lines]
    parts: list[list[list[str]]] = [
        [[]] if row else way.parts(line) for (line, _), row in zip(lines, plain, strict=True)
    ]
    labels = {*known, *_labels([line[-1] for line in parts], way.is_cell)}

    def is_cell(word: str) -> bool:
        return word in labels or way.is_cell(word)

    rows = [
        row or _row(line, words, is_cell)
        for (line, _), row, words in zip(lines, plain, parts, strict=True)
    ]
    blocks: list[list[Row]] = [[]]
    for at, ((line, gap), row) in enumerate(zip(lines, rows, strict=True)):
        if not row and _is_lone_cell(parts[at], rows[max(0, at - 3) : at], rows[at + 1 : at + 4]):
            row = Row(line, cells_of(parts[at][0]), is_loose=True)
        if not row or (row.head and blocks[-1] and _form(row) != _form(blocks[-1][-1])):
            blocks.append([])
        if row:
            blocks[-1].append(row._replace(after_gap=gap))
    return list(_with_first_cells([block for block in blocks if block]))


def _with_gaps(printout: Printout) -> Iterator[tuple[Line, bool]]:
    """Each line that shows anything, and whether a blank one came before it."""
    gap = False
    for line in printout.lines:
        is_blank = not line.text.strip() and (not line.text or line.inked == line.text)
        if not is_blank:
            yield line, gap
        gap = is_blank or (gap and bool(_is_rule(line.text)))


def _is_lone_cell(
    parts: list[list[str]], before: list[Row | None], after: list[Row | None]
) -> bool:
    """Whether a word on a line of its own is a cell, since the lines beside it have one each."""
    in_a_column = (
        len(rows) == 3 and all(row and row.width == 1 and not row.is_loose for row in rows)
        for rows in (before, after)
    )
    is_between = all(
        rows and all(row and row.width == 1 for row in rows) for rows in (before[-1:], after[:1])
    )
    return [*map(len, parts)] == [1] and (is_between or any(in_a_column))


def _plain_row(line: Line, way: Splitting) -> Row | None:
    """Read a line of only whole numbers in a quick way, since it may hold thousands."""
    is_usual = way is BY_WORDS and _is_plain(line.text)
    return Row(line, cells_of(line.text.split())) if is_usual else None


def _labels(lines: list[list[str]], is_cell: Callable[[str], bool]) -> set[str]:
    """The words that are labels since they stand twice running, as tiles do and talk never does.

    So is one like it but for its number, and one odd word that stands among nothing but cells.
    """
    labels = {one for one, other in pairwise(chain(*lines)) if one == other and not is_cell(one)}
    if stems := {label.rstrip(digits) for label in labels if label[-1:].isdigit()}:
        numbered = (word for word in chain(*lines) if word[-1:].isdigit())
        labels |= {word for word in numbered if word.rstrip(digits) in stems}
    odd_ones = set()
    for words in lines if labels else ():
        if len(others := set(words) - labels) == 1 < len(words):
            odd_ones |= others
    return labels | odd_ones


def _row(line: Line, parts: list[list[str]], is_cell: Callable[[str], bool]) -> Row | None:
    """The longest run of cells. One strange word may stand among them, for a hole or a rest."""
    best: tuple[list[str], list[str], bool] = [], [], False
    before: list[str] = []
    for words in parts:
        strange = {word for word in set(words) if not is_cell(word)}
        if len(strange) == 1 and (words[0] not in strange or (before and len(words) > 2)):
            runs = [(True, words)]
        else:
            runs = [(not odd, list(run)) for odd, run in groupby(words, strange.__contains__)]
        for are_cells, run in runs:
            if are_cells and len(run) >= len(best[1]):
                best = before.copy(), run, bool(strange)
            before += run
        before.append(":")
    head, cells, has_words = best
    is_talk = has_words and not any(cell[-1:].isdigit() for cell in cells) and len(cells) <= 2
    if not any(cells) or (is_talk and len(set(cells)) == len(cells) and cells[0].islower()):
        return None
    return Row(line, cells_of(cells), " ".join(head), has_words or len(parts) > 1)


def _form(row: Row) -> str:
    """The shape of a row's head, which the rows of one table share, as with "Player 1:"."""
    is_name = re.fullmatch(r"[^\d:]+ :", row.head) and row.width > 1
    return f"name, {row.width}" if is_name else re.sub(r"[0-9\s]", "", row.head)


def _with_first_cells(blocks: list[list[Row]]) -> Iterator[list[Row]]:
    """Take a word before a row as its first cell, if the row is one shorter than its neighbours."""
    joined: list[Row] = []
    for first, *rest in blocks:
        follows = bool(joined) and 0 <= first.line.number - joined[-1].line.number <= 2
        neighbours = [joined[-1], *rest[:1]] if follows else rest[:1]
        widths = [row.width for row in neighbours if not row.head]
        if re.fullmatch(r"[^\s:]+", first.head) and first.width + 1 in widths:
            cells = np.concatenate([np.array([first.head], object), first.cells])
            first = first._replace(cells=cells, head="")
            if follows and joined[-1].width == first.width:
                joined += [first, *rest]
                continue
        if joined:
            yield joined
        joined = [first, *rest]
    if joined:
        yield joined
