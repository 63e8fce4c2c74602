"""What is said about a product."""

from typing import Any

import numpy as np

from dnc_gallery import Fills, Patch, Picture, Stage, cells, picture
from dnc_gallery.toolkit import Counting

LARGEST_SHOWN = 128  # no larger matrix has labels, so it is not drawn only to find that out


class ProductDrawing(Counting):
    counts = "multiplications"

    def fills(self, patch: Patch) -> Fills:
        """The cells' colours. A shade stands in for a number only where that has no room."""
        if not patch.text_size:
            return super().fills(patch)
        return Fills(
            np.zeros(patch.values.shape, int), ["block-b" if patch.finished else "block-a"]
        )

    def answer_picture(self, stage: Stage, table: Picture) -> Picture:
        """The figure left × right = product, or the product alone if not all three can be read."""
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

    @property
    def total(self) -> int:
        """The count of multiplications. There are never too many calls to count them."""
        return self.solved.counted(at_any_size=True) or 0

    def facts(self) -> dict[str, Any]:
        rows, cols = self.solved.answer.shape
        return {"rows": rows, "columns": cols, "multiplications": self.total}

    def subject(self) -> str:
        return self.say.value(self.solved.answer.shape)

    def summary(self) -> str:
        say, (left, right) = self.say, self.solved.details
        padded = self.solved.details.padded
        if left.shape == right.shape:
            text = say("summary.square", n=len(left), amount=self.amount(self.total))
        else:
            text = say(
                "summary.oblong", left=left.shape, right=right.shape, amount=self.amount(self.total)
            )
        if padded == (*left.shape, right.shape[1]):
            return text
        return say("summary.padded", text=text, left=padded[:2], right=padded[1:])

    def legend(self) -> Picture:
        say, (left, right) = self.say, self.solved.details
        counts = {"Strassen": self.total, say("legend.usual"): left.size * right.shape[1]}
        rows = [[name, say("{n:,}", n=n)] for name, n in counts.items()]
        return picture.table([say("legend.method"), say("count.name")], rows)
