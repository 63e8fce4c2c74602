"""What is said about a product."""

from typing import Any, NamedTuple

from dnc_gallery import Drawing, Picture, picture, ramp


class Factors(NamedTuple):
    """The shapes before any padding."""

    rows: int
    inner: int
    cols: int


class ProductDrawing(Drawing):
    shades = ramp("panel", "block-a", "block-b")

    def _multiplications(self) -> tuple[int, int]:
        """The rule's, counted at its base cases, and the usual method's."""
        rows, inner, cols = self.solved.details
        leaves = self.solved.levels[-1].times
        return sum(
            call.args[0].size * call.args[1].shape[1] for call in leaves
        ), rows * inner * cols

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "multiplications": self._multiplications()[0]}

    def summary(self) -> str:
        rows, inner, cols = self.solved.details
        return self.say(
            "{left} times {right}: {n:,} {n:multiplication|multiplications}",
            left=(rows, inner),
            right=(inner, cols),
            n=self._multiplications()[0],
        )

    def base_case(self) -> list[str]:
        return [self.say("Matrices this small are multiplied in the usual way.")]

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
