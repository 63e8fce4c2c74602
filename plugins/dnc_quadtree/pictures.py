"""The picture to split, the test of an even region, and a sample picture."""

import numpy as np

from dnc_gallery import Array, Shape
from dnc_quadtree.images import check_area

GROUND, SUN, SKY = 70, 150, 228  # the levels of the generated picture


def halves(length: int) -> list[tuple[int, int]]:
    """The start and the length of each half. A length of 1 has one."""
    first = (length + 1) // 2
    return [(0, first), (first, length - first)] if length > 1 else [(0, 1)]


class Source:
    """A picture, and when to stop splitting it.

    `pixels` is [channel, row, col], with one channel or three.
    """

    def __init__(self, pixels: Array, tolerance: int, smallest: int) -> None:
        self.pixels, self.tolerance, self.smallest = pixels, tolerance, smallest
        self.shape: Shape = pixels.shape[1:]
        self.is_colour = len(pixels) == 3

    def is_even(self, region: Array) -> bool:
        """Whether a region is even enough, or too small, to be left whole."""
        return max(region.shape[1:]) <= self.smallest or self.is_within_tolerance(region)

    def is_within_tolerance(self, region: Array) -> bool:
        return all(int(plane.max() - plane.min()) <= self.tolerance for plane in region)

    def mean(self, region: Array) -> int:
        area = region[0].size
        return int.from_bytes(
            [(total + area // 2) // area for total in region.sum((1, 2)).tolist()]
        )

    def smallest_for(self, calls: int) -> int:
        """The least `smallest` with which no picture of this shape needs more calls."""
        (rows, cols), side = self.shape, max(self.shape)
        parts = total = 1
        while side > 1 and (total := total + min(rows, 2 * parts) * min(cols, 2 * parts)) <= calls:
            parts, side = 2 * parts, (side + 1) // 2
        return side


def generated(side: int) -> Array:
    """The pixels of a sample picture: a sun over a hill."""
    check_area(side, side, "--sample")
    y, x = ((np.arange(side) + 0.5) / side)[:, None], (np.arange(side) + 0.5) / side
    pixels = np.full((side, side), SKY, np.uint8)
    pixels[(x - 0.7) ** 2 + (y - 0.27) ** 2 < 0.028] = SUN
    pixels[y > 0.55 + 0.9 * (x - 0.25) ** 2] = GROUND
    return pixels[None]
