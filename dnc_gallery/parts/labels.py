"""Set labels on one line, each as near to its own place as the others allow."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from dnc_gallery.scene.lettering import text_width, within
from dnc_gallery.scene.picture import SMALLEST_SIZE

LARGEST_SIZE = 32
NARROWEST_GAP = 0.5  # ems


class Placed(NamedTuple):
    text: str
    x: float
    size: float


def placed(labels: Sequence[tuple[float, str]], width: float, gap: float) -> list[Placed]:
    """Place labels so that none overlap. Each is given as its x and its text, from the left.

    Neighbours stand `gap` ems apart, unless that would make them too small to read.
    """
    if not labels:
        return []
    texts = [within(text, width / len(labels) / SMALLEST_SIZE * 1.2) for _, text in labels]
    ems = [text_width(text) for text in texts]
    spare = width / SMALLEST_SIZE - fsum(ems)
    gap = max(NARROWEST_GAP, min(gap, spare / max(1, len(labels) - 1)))
    size = min(LARGEST_SIZE, width / (fsum(ems) + gap * (len(labels) - 1)))
    # With the room of those before it taken away from each, they need only be in order.
    offsets = [(fsum(ems[:n]) + gap * n + em / 2) * size for n, em in enumerate(ems)]
    shifts = _ascending([x - offset for (x, _), offset in zip(labels, offsets, strict=True)])
    most = width - offsets[-1] - ems[-1] * size / 2
    return [
        Placed(text, offset + max(0, min(most, shift)), size)
        for text, offset, shift in zip(texts, offsets, shifts, strict=True)
    ]


def _ascending(numbers: Sequence[float]) -> list[float]:
    """The nearest numbers that never fall: each run that does is replaced by its mean."""
    runs: list[tuple[float, int]] = []
    for number in numbers:
        total, count = number, 1
        while runs and runs[-1][0] / runs[-1][1] > total / count:
            before, more = runs.pop()
            total, count = total + before, count + more
        runs.append((total, count))
    return [total / count for total, count in runs for _ in range(count)]
