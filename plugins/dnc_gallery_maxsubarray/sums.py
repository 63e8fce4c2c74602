"""Sums as a reader would make them."""

from collections.abc import Sequence
from decimal import Decimal


def written_sum(items: Sequence[float]) -> float:
    """The sum of some items. Decimals are added as they were written, so 0.1 + 0.2 is 0.3."""
    if float in map(type, items):
        return float(sum(map(Decimal, map(str, items))))
    return sum(items)
