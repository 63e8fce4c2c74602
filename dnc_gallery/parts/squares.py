"""A board's cells as coloured squares, with their labels."""

from collections.abc import Sequence
from typing import NamedTuple

from dnc_gallery.geometry import Array
from dnc_gallery.scene.marks import Colour


class Fills(NamedTuple):
    """A colour for each of a patch's values: an index into `palette`, or 0xRRGGBB with none."""

    indices: Array
    palette: Sequence[Colour] = ()

    def at(self, down: int, across: int) -> Colour:
        index = int(self.indices[down, across])
        return self.palette[index] if self.palette else f"#{index:06X}"
