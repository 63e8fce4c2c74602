"""How a board looks: each tile is one L, with its number in the elbow."""

from functools import cache
from typing import Annotated

import numpy as np

from dnc_chessboard.colours import ColourBy, fills_by
from dnc_chessboard.problem import is_textbook
from dnc_chessboard.shapes import shapes_placed
from dnc_chessboard.wording import BoardWording
from dnc_chessboard.words import WORDS
from dnc_gallery import (
    BadInput,
    Box,
    Cell,
    Colour,
    Fills,
    Mark,
    Patch,
    Picture,
    Solved,
    Window,
    Words,
    on_first_use,
    picture,
    tiles,
)

with on_first_use(globals()):
    from dnc_chessboard.legend import legend

Colouring = Annotated[ColourBy | None, WORDS("help.color_by")]


class BoardDrawing(BoardWording):
    square_cells = True

    def __init__(self, solved: Solved, say: Words, *, color_by: Colouring = None) -> None:
        super().__init__(solved, say)
        self.textbook = is_textbook(self.board)
        if color_by == "three" and not self.textbook:
            raise BadInput(WORDS("errors.three-colours"))
        self.color_by: ColourBy = color_by or ("depth" if self.textbook else "shape")
        self.depths = solved.root.call.height + (not self.textbook)
        self._fill_at = cache(self._sampled_fill)  # the same tiles recur in every frame
        self._drawn: dict[object, dict[tuple[int, ...], list[Mark]]] = {}

    def fills(self, patch: Patch) -> Fills:
        indices, palette = fills_by(self.color_by, patch, self.depths)
        return Fills(np.where(patch.filled, indices, len(palette)), [*palette, "background"])

    def paint(self, patch: Patch) -> list[Mark]:
        marks: list[Mark]
        if patch.detailed:
            uncovered = patch.values.size - patch.filled.sum() > 1
            marks = [
                *(patch.grid_lines() if uncovered else ()),
                *patch.splits(),
                *self._tiles(patch),
            ]
        else:
            marks = [*self.paint_cells(patch), *patch.splits(), *self._enlarged_tiles(patch)]
        if (hole := self.board.hole) and patch.window.holds(hole):
            marks += super().paint_given(patch, hole)
        return marks

    def _tiles(self, patch: Patch) -> list[Mark]:
        """The tiles in view, and then their numbers. Each is made once for all the frames."""
        place = patch.box, patch.window, patch.text_size
        known = self._drawn.setdefault(place, {}) if patch.in_place else {}
        table = patch.surrounded
        found = [
            (shape, *elbow)
            for shape, rows, cols in tiles.elbows(table)
            for elbow in zip(rows.tolist(), cols.tolist(), table[rows, cols].tolist(), strict=True)
        ]
        if new := [key for key in found if key not in known]:
            fills = self.fills(patch)
            for key in new:
                shape, row, col, number = key
                known[key] = tiles.l_tile(patch, fills, shape, Cell(row - 1, col - 1), str(number))
        drawn = [known[key] for key in found]
        return [marks[part] for part in (0, 1) for marks in drawn if len(marks) > part]

    def _enlarged_tiles(self, patch: Patch) -> list[Mark]:
        """The first centre tiles, enlarged since at their true size they would be specks."""
        marks: list[Mark] = []
        longest = max(patch.box[2:])
        for block, _ in patch.blocks(max(longest / 9, 40)) if self.textbook else ():
            for shape, corner in shapes_placed(block.placed):
                side = max(
                    12, (min(patch.box_of(block.window).width, longest) * longest) ** 0.5 / 15
                )
                square = patch.box_of(Window(*corner, 2, 2)).at_least(side)
                fill = self._fill_at(next(iter(block.placed)))
                marks.append(tiles.tile(square, shape, fill, patch.box))
        return marks

    def _sampled_fill(self, cell: Cell) -> Colour:
        one = Patch(self.solved, self.solved.grid, Window(*cell, 1, 1), Box(0, 0, 1, 1))
        return self.fills(one).at(0, 0)

    def paint_given(self, patch: Patch, cell: Cell) -> list[Mark]:
        """Cross out a sub-board's hole, in the colour of the earlier tile that covers it."""
        if cell == self.board.hole:
            return []
        box = patch.marker_box(cell)
        inner = box.inset(box.height * tiles.INSET)
        return [
            *picture.cross(inner, self._fill_at(cell)),
            picture.rectangle(inner, None, "outline"),
        ]

    def legend(self) -> Picture:
        return legend(self.solved, self.say, self.color_by, self.depths)
