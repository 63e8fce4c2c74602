"""What is said about a product."""

from typing import Any, NamedTuple

import numpy as np

from dnc_gallery import Array, Drawing, Fills, Patch, Picture, Stage, cells, picture

LARGEST_SHOWN = 128  # no larger matrix has labels, so it is not drawn only to find that out


class Factors(NamedTuple):
    """Before any padding."""

    left: Array
    right: Array


class ProductDrawing(Drawing):
    def fills(self, patch: Patch) -> Fills:
        """A shade stands in for a number only where there is no room to write it."""
        if not patch.text_size:
            return super().fills(patch)
        return Fills(
            np.zeros(patch.values.shape, int), ["block-b" if patch.finished else "block-a"]
        )

    def answer_picture(self, stage: Stage, table: Picture) -> Picture:
        """left × right = product, while all three can be read."""
        if max(side for factor in self.solved.details for side in factor.shape) > LARGEST_SHOWN:
            return table
        grids = [*map(cells, self.solved.details), self.solved.grid]
        boards = [
            stage.board(g, g.whole, 560, 560, headings=False, largest_cell=110) for g in grids
        ]
        if not all(board.patch.text_size for board in boards):
            return table
        left, right, product = (board.picture for board in boards)
        return picture.row(
            [left, picture.centred("×", 64), right, picture.centred("=", 64), product]
        )

    def _multiplications(self) -> tuple[int, int]:
        """The rule's, counted at its base cases, and the usual method's."""
        left, right = self.solved.details
        leaves = self.solved.levels[-1].times
        return sum(
            call.args[0].size * call.args[1].shape[1] for call in leaves
        ), left.size * right.shape[1]

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "multiplications": self._multiplications()[0]}

    def summary(self) -> str:
        left, right = self.solved.details
        return self.say(
            "{left} times {right}: {n:,} {n:multiplication|multiplications}",
            left=left.shape,
            right=right.shape,
            n=self._multiplications()[0],
        )

    def base_case(self) -> list[str]:
        return [
            self.say("The smallest matrices are multiplied in the usual way."),
            *super().base_case()[1:],
        ]

    def rule_notes(self) -> list[str]:
        return [self.say("a11, a12, a21 and a22 are the quarters of a, and likewise for b.")]

    def work_unit(self) -> tuple[str, int]:
        return self.say("entries computed"), 1

    def legend(self) -> Picture:
        say, methods = self.say, ("Strassen", self.say("row by column"))
        rows = [
            [name, say("{n:,}", n=n)]
            for name, n in zip(methods, self._multiplications(), strict=True)
        ]
        return picture.table([say("method"), say("multiplications")], rows)
