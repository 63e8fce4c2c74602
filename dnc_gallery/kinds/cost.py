"""Read a recurrence T(n) = a T(n/b) + f(n) off the counts, and solve it."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from dnc_gallery.kinds.grid.grid import Grid
from dnc_gallery.kinds.grid.work import copies
from dnc_gallery.recursion.calls import Call, Extent
from dnc_gallery.recursion.counts import Level


class Recurrence(NamedTuple):
    """`calls` sub-problems of 1/`shrink` the side, and work that grows as side ** `degree`."""

    calls: int
    shrink: int
    degree: int

    @property
    def equation(self) -> str:
        factor = self.calls if self.calls > 1 else ""
        return f"T(n) = {factor}T(n/{self.shrink}) + Θ({_power(self.degree)})"

    @property
    def solution(self) -> str:
        """By the master theorem."""
        own_work = self.shrink**self.degree
        if self.calls < own_work:
            return f"T(n) = Θ({_power(self.degree)})"
        if self.calls == own_work:
            return f"T(n) = Θ({_power(self.degree)} log n)".replace("(1 ", "(")
        return f"T(n) = Θ({_power(round(math.log(self.calls, self.shrink), 3))})"


def _power(exponent: float) -> str:
    short: dict[float, str] = {0: "1", 1: "n", 2: "n²", 3: "n³"}
    return short.get(exponent, f"n^{exponent:g}")


def recurrence_of(levels: list[Level]) -> Recurrence | None:
    """None unless every split has the same form and the branches end together."""
    size_of, work_of = levels[0].size_of, levels[0].work_of

    def side(call: Call) -> int:
        return max(size_of(call))

    splits = [call for level in levels for call in level.times if call.children]
    if not all(size_of(call) for level in levels for call in level.times):
        return None
    if not splits or any(not call.children for level in levels[:-2] for call in level.times):
        return None
    root, child = splits[0], splits[0].children[0]
    shrink = round(side(root) / max(1, side(child)))
    if shrink < 2 or not all(
        len(call.children) == len(root.children)
        and all(abs(side(part) * shrink - side(call)) < shrink for part in call.children)
        for call in splits
    ):
        return None
    if child.children and work_of(root) and work_of(child):
        degree = max(0, round(math.log(work_of(root) / work_of(child), shrink)))
    elif isinstance(root.result, Grid):  # one split shows no growth, but copying grows with area
        degree = 2 if copies(root) else 0
    else:
        degree = len(size_of(root)) if work_of(root) > 1 else 0
    return Recurrence(len(root.children), shrink, degree)


def first_split(
    root: Call, size_of: Callable[[Call], Extent], work: int, written: Callable[[int], str]
) -> str:
    """The top call's own equation, for a rule whose splits differ."""

    def term(call: Call) -> str:
        return f"T({'×'.join(map(written, size_of(call))) or '…'})"

    terms = [
        f"{times if times > 1 else ''}{text}"
        for text, times in Counter(map(term, root.children)).items()
    ]
    return f"{term(root)} = {' + '.join([*terms, written(work)] if work else terms or ['0'])}"
