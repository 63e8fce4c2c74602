"""The checker of coverings. Its work is in `marking`, which a run does not need to load."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

import numpy as np

from dnc_chessboard.words import WORDS
from dnc_gallery import (
    Array,
    BadInput,
    Cell,
    Checker,
    Drawing,
    Fault,
    Fills,
    Mark,
    Option,
    Patch,
    Reading,
    Shape,
    Window,
    Words,
    parse_shape,
    picture,
)


def check(
    board: Array,
    say: Words,
    *,
    size: Annotated[Shape | None, Option(WORDS("help.verify.size"), parse_shape, "N|RxC")] = None,
    hole: Annotated[Cell | Literal["none"] | None, WORDS("help.verify.hole")] = None,
) -> Iterator[Fault]:
    """Check coverings of a board by L-shaped tiles, however they are labelled."""
    from dnc_chessboard.marking.faults import faults_of

    if size and isinstance(hole, Cell) and not Window(0, 0, *size).holds(hole):
        at, board_size = say.value(hole), say.value(size)
        raise BadInput(WORDS("errors.set-hole-off-board", at=at, size=board_size))
    return faults_of(board, say, size, hole)


def read(printout: Any, say: Words, *, size: Shape | None, hole: Any) -> Iterator[Reading]:
    from dnc_chessboard.marking.readings import readings

    return readings(printout, say, size, hole)


def explain(
    board: Array, faults: Sequence[Fault], say: Words, *, size: Shape | None, hole: Any
) -> Iterator[str]:
    from dnc_chessboard.marking.causes import explanations

    return explanations(board, faults, say, hole)


class AnswerDrawing(Drawing):
    """Draws a student's board of any numbers, with a line wherever two neighbours differ."""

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


CHECKER = Checker(check, drawing=AnswerDrawing, read=read, explain=explain)
