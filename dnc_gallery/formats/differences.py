"""What changes from frame to frame, so that frames which differ by one tile cost one tile.

The player and the gif both store a series in this way.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from dnc_gallery.scene.marks import Bitmap, Mark, Polygon, Scene, name_of


class Change(NamedTuple):
    """How one frame becomes the next.

    The places in the old frame that are emptied; then each new place, with its mark's number.
    """

    removed: list[int]
    added: list[tuple[int, int]]


class Series:
    """Frames that share their marks.

    `marks` has each distinct mark once, and each of `frames` lists its own by their numbers.
    """

    def __init__(self, scenes: Sequence[Scene]) -> None:
        self.marks: list[Mark] = []
        self._scenes = scenes  # kept, so that the ids of their marks stay their own
        self._by_id: dict[int, int] = {}
        self._by_value: dict[Hashable, int] = {}
        by_id, number = self._by_id, self._number
        self.frames = [
            [by_id[id(mark)] if id(mark) in by_id else number(mark) for mark in scene.marks]
            for scene in scenes
        ]

    def _number(self, mark: Mark) -> int:
        number = self._by_value.setdefault((_value(mark), name_of(mark)), len(self.marks))
        if number == len(self.marks):
            self.marks.append(mark)
        self._by_id[id(mark)] = number
        return number


def _value(mark: Mark) -> Hashable:
    if isinstance(mark, Bitmap):
        return mark.box, mark.pixels.shape, mark.pixels.tobytes(), tuple(mark.palette)
    return (tuple(map(tuple, mark.points)), *mark[1:]) if isinstance(mark, Polygon) else mark


def change(old: list[int], new: list[int]) -> Change:
    """What to remove from a frame and add to it, to get the next.

    The marks that stay keep their order, so what covers what is right as well.
    """
    shared = set(old).intersection(new)
    kept = [number for number in new if number in shared]
    if kept != [number for number in old if number in shared]:
        return _reordered(old, new)
    removed = [place for place, number in enumerate(old) if number not in shared]
    return Change(removed, [pair for pair in enumerate(new) if pair[1] not in shared])


def _reordered(old: list[int], new: list[int]) -> Change:
    from difflib import SequenceMatcher

    found = Change([], [])
    for kind, start, stop, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            found.removed.extend(range(start, stop))
            found.added.extend(enumerate(new[first:last], first))
    return found
