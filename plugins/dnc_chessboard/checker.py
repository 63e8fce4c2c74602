"""Check anyone's covering. This knows the problem, and nothing of the rules that solve it."""

from collections.abc import Iterator
from typing import Annotated, Literal

import numpy as np

from dnc_gallery import (
    Array,
    BadInput,
    Cell,
    Drawing,
    Fault,
    Fills,
    Mark,
    Option,
    Patch,
    Shape,
    Window,
    Words,
    parse_shape,
    picture,
)

CELLS_NAMED = 6


def check(
    board: Array,
    say: Words,
    *,
    size: Annotated[Shape | None, Option("The board's size.", parse_shape, "N|RxC")] = None,
    hole: Annotated[Cell | Literal["none"] | None, "Where the hole should be."] = None,
) -> Iterator[Fault]:
    """Check coverings of a board by L-shaped tiles, however they are numbered."""
    if size and isinstance(hole, Cell) and not Window(0, 0, *size).holds(hole):
        raise BadInput(
            say("--hole {at} is off the {size} board; give one on it.", at=hole, size=size)
        )
    if size and board.shape != size:
        yield Fault(say("the board is {found}, but {size} was set", found=board.shape, size=size))
        return
    empty = board == -1
    if not empty.any():
        zeros = board == 0
        if zeros.sum() != 3 or board.size % 3:  # else the tiles are numbered from 0
            empty = zeros
    holes = _cells(board, np.flatnonzero(empty)[:1000])
    if len(holes) > 1:
        yield Fault(
            f"{_named(say, holes)} are not covered, and a board has one hole at most", holes
        )
    elif hole is not None and holes != ([] if hole == "none" else [hole]):
        found = say("the hole is at {at}", at=holes[0]) if holes else "there is no hole"
        yield Fault(say("{found}, but {hole} was set", found=found, hole=hole), holes)
    yield from _misshapen(board, np.flatnonzero(~empty), say)


def _misshapen(board: Array, places: Array, say: Words) -> Iterator[Fault]:
    places = places[np.argsort(board.ravel()[places], kind="stable")]
    if not len(places):
        return
    numbers = board.ravel()[places]
    starts = np.flatnonzero(np.concatenate([[True], numbers[1:] != numbers[:-1]]))
    counts = np.diff(starts, append=len(places))
    is_l = counts == 3
    for along in np.divmod(places, board.shape[1]):  # three cells of one 2 × 2 square
        is_l &= np.maximum.reduceat(along, starts) - np.minimum.reduceat(along, starts) == 1
    for start, count in zip(starts[~is_l], counts[~is_l], strict=True):
        cells = _cells(board, places[start : start + min(count, 1000)])
        covers = f"{'only ' * int(count < 3)}{_named(say, cells)}"
        yield Fault(f"tile {numbers[start]} covers {covers}, which is not an L", cells)


def _cells(board: Array, places: Array) -> list[Cell]:
    return [Cell(*divmod(place, board.shape[1])) for place in places.tolist()]


def _named(say: Words, cells: list[Cell]) -> str:
    return say.listed([*cells[:CELLS_NAMED], *["more"] * (len(cells) > CELLS_NAMED)])


class AnswerDrawing(Drawing):
    """Any numbers at all, with a line wherever two neighbours differ."""

    square_cells = True

    def fills(self, patch: Patch) -> Fills:
        indices = np.where(patch.values > 0, patch.values % 3, 3).astype(int)
        return Fills(indices, ["deepest", "block-a", "panel", "grid"])

    def paint(self, patch: Patch) -> list[Mark]:
        marks = self.paint_cells(patch)
        for side, by in enumerate([(-1, 0), (0, -1)]) if patch.detailed else ():
            for row, col in np.argwhere(patch.values != patch.neighbours(*by)).tolist():
                corners = patch.cell_box(Cell(row, col)).corners
                ends = [corners[0], corners[3 if side else 1]]
                marks.append(picture.line(ends, "outline", min(3, patch.cell_side / 10)))
        return marks + self.paint_labels(patch)
