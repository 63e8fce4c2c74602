"""Eight products, and then seven. The formulas are read from the rule's tagged lines."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from dnc_gallery import Picture, Visit, lettering, picture
from dnc_gallery.toolkit import Call, Products, item_text, lowered, parted


def _written(code: str) -> str:
    return lowered(code.upper()).replace("-", "−")


def _factor(code: str) -> str:
    return _written(f"({code})" if " " in code else code)


def _matrix(values: Any, size: float) -> Picture:
    rows, cols = values.shape
    return parted(values.tolist(), (rows // 2, cols // 2), size, "plain" if rows == 1 else None)


def _on_one_line(values: Any) -> str:
    rows = (" ".join(map(item_text, row)) for row in values.tolist())
    return f"[{'; '.join(rows)}]"


class Figures(Products):
    largest = 8

    def _lines(self, tag: str) -> list[str]:
        rule = self.root.rule
        return [rule.source[line].strip() for line, own in rule.tags.items() if own == tag]

    @cached_property
    def operands(self) -> list[tuple[str, str]]:
        """The two factors of each product, as the rule writes them."""
        arguments = (line.partition("(")[2].split(", ") for line in self._lines("product"))
        return [(left, right) for left, right, _cutoff in arguments]

    def product_formulas(self, call: Call) -> Sequence[str]:
        names = (line.partition(" = ")[0] for line in self._lines("product"))
        pairs = zip(names, self.operands, strict=True)
        return [f"{_written(name)} = {_factor(a)}{_factor(b)}" for name, (a, b) in pairs]

    def joining_formulas(self, call: Call) -> Sequence[str]:
        return [_written(line) for line in self._lines("block")]

    def usual_count(self) -> int:
        return 8

    def usual_formulas(self) -> Sequence[str]:
        return [_written(f"c{i}{j} = a{i}1b1{j} + a{i}2b2{j}") for i in (1, 2) for j in (1, 2)]

    def factors(self, call: Call, size: float) -> Sequence[Picture]:
        return [_matrix(call.given[name], size) for name in "ab"]

    def product(self, call: Call, size: float) -> Picture:
        return parted(call.returned.tolist(), (0, 0), size, "done")

    def in_numbers(self, call: Call) -> str:
        values = [call.given["a"], call.given["b"], call.returned]
        if any(matrix.size > 1 for matrix in values):
            return ""
        a, b, c = (item_text(matrix.item()) for matrix in values)
        return f"{a} × {f'({b})' if b.startswith('−') else b} = {c}"

    def value_text(self, call: Call) -> str:
        if call.returned.size == 1 or call.returned.size > 4:
            return self.in_numbers(call)
        return _on_one_line(call.returned)

    def working(self) -> list[str]:
        """A key gives each product in full, even one that is too long for a step's line."""
        root = self.root
        if not (self.is_small and root.children):
            return []
        products = [
            f"{formula} = {self.in_numbers(call) or _on_one_line(call.returned)}"
            for formula, call in zip(self.product_formulas(root), root.children, strict=True)
        ]
        return [*products, self.say("; ").join(self.joining_formulas(root))]

    def division(self) -> str:
        say, factors = self.say, self.solved.details
        split = say("steps.call.first")
        if factors.padded == factors.sides:
            return split
        return say.sentences([say("steps.call.pad"), split])

    def question(self, visit: Visit, side: float) -> Picture:
        """One factor over the other, so that seven fit side by side."""
        if not (self.is_small and visit.depth):
            return super().question(visit, side)
        left, right = self.factors(visit.call, 30)
        return picture.column([left, picture.centred("×", 30), right], 0, 0.5)

    def given(self, width: float, height: float) -> Picture:
        factors = self.solved.details
        if self.is_small:
            left, right = (parted(matrix.tolist(), (0, 0), 40, "plain") for matrix in factors)
        else:
            left, right = (
                parted([[self.say.value(m.shape)]], (0, 0), 48, "plain") for m in factors
            )
        return picture.row([left, picture.centred("×", 48), right, picture.centred("= ?", 48)], 20)

    def problem_lines(self) -> Iterable[str]:
        for name, matrix in zip("AB", self.solved.details, strict=False):
            yield f"{name} ="
            yield from lettering.aligned(
                [list(map(str, row)) for row in np.asarray(matrix).tolist()]
            )

    # The answer is a table like any other.

    @property
    def paints_answer(self) -> bool:
        return True

    def label(self, call: Call) -> str:
        return "×".join(map(str, self.size(call)))

    def legend(self) -> Picture:
        return self.drawing.legend()
