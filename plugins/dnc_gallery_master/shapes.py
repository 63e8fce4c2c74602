"""The recurrences T(n) = aT(n/b) + n^d."""

from itertools import product
from typing import Any, NamedTuple

from dnc_gallery.toolkit import raised


class Shape(NamedTuple):
    a: int
    b: int
    d: int

    @property
    def work(self) -> str:
        """A call's own work, f(n)."""
        return {0: "1", 1: "n"}.get(self.d, f"n{raised(self.d)}")

    @property
    def recurrence(self) -> str:
        return f"T(n) = {self.a if self.a > 1 else ''}T(n/{self.b}) + {self.work}"

    @property
    def case(self) -> int:
        """Its case of the theorem. Comparing a with b^d compares log_b a with d, and exactly."""
        if self.a == self.b**self.d:
            return 2
        return 1 if self.a > self.b**self.d else 3

    def options(self) -> dict[str, Any]:
        return {"calls": self.a, "divisor": self.b, "power": self.d, "size": None}


EXAMPLE = Shape(2, 2, 1)


def exam_shapes() -> list[Shape]:
    """Those whose levels can be added up by hand, and whose solutions have whole exponents."""
    splits = (2, 2), (4, 2), (8, 2), (3, 3), (9, 3)
    return [Shape(a, b, d) for (a, b), d in product(splits, range(4)) if b**d < 10]
