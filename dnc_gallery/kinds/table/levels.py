"""A traced table at each depth: filled from the top down, or from the deepest calls up."""

from collections.abc import Sequence

from dnc_gallery.kinds.level_words import level_sentence
from dnc_gallery.kinds.table.picture import TablePictures
from dnc_gallery.record.arrays import Region
from dnc_gallery.record.counts import Level
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.view import Parts
from dnc_gallery.scene.words import Words

WIDTH, HEIGHT = 1500, 840
MOST_RULED = 1024  # blocks


class TableLevels:
    """Each frame adds the cells that the calls of its depth left."""

    def __init__(self, say: Words, pictures: TablePictures, levels: Sequence[Level]) -> None:
        self._say, self._pictures, self._levels = say, pictures, levels
        self._table = pictures.table
        self._is_upward = self._table.fills_upwards and not self._table.lays_tiles

    def order(self, deepest: int) -> range:
        if self._is_upward:
            return range(deepest, -1, -1)
        if self._table.last:  # the deepest calls may change nothing
            deepest = min(deepest, max(entry.depth for entry in self._table.last.values()))
        return range(deepest + 1)

    def parts(self, depth: int, ringed: Region | None = None) -> Parts:
        def figure(width: float, height: float) -> Picture:
            entries = {
                cell: entry
                for cell, entry in self._table.last.items()
                if (entry.depth >= depth if self._is_upward else entry.depth <= depth)
            }
            own = [cell for cell, entry in entries.items() if entry.depth == depth]
            room = min(WIDTH, width), min(HEIGHT, height)
            return self._pictures.with_only(entries, own, self._blocks(depth), room, ringed)

        return Parts(figure=figure, sentences=[level_sentence(self._say, self._levels[depth])])

    def _blocks(self, depth: int) -> list[Region]:
        """The blocks of this depth's calls, or for tiles those of the calls that they bridge."""
        table = self._table
        if not table.is_divided:
            return []
        if table.lays_tiles and depth < self.order(len(self._levels) - 1)[-1]:
            depth += 1
        levels = [level for level in self._levels[: depth + 1] if level.calls <= MOST_RULED]
        return [block for level in levels for call in level.times if (block := table.blocks[call])]
