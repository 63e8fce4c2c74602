"""The two matrices, and how far they are halved."""

from typing import NamedTuple

from dnc_gallery import Array

# 7^5 calls can be recorded. Above a side of 32 their matrices are large, so one level fewer.
MOST_LEVELS = 5


class Factors(NamedTuple):
    """The two matrices as they were given, before any padding."""

    left: Array
    right: Array

    @property
    def sides(self) -> tuple[int, ...]:
        return (*self.left.shape, self.right.shape[1])

    @property
    def levels(self) -> int:
        return min((min(self.sides) - 1).bit_length(), MOST_LEVELS - (max(self.sides) > 32))

    @property
    def padded(self) -> tuple[int, ...]:
        """The sides, grown so that each can be halved all the way down."""
        return tuple(side + -side % (1 << self.levels) for side in self.sides)
