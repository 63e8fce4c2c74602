"""Tell which way each tile faces, and count the tiles of each shape."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from dnc_gallery import Cell, Solved, tiles


def shapes_placed(placed: Mapping[Cell, int]) -> Iterator[tuple[int, Cell]]:
    """Each tile that one call places: its shape, and the top left of its square."""
    by_number = defaultdict(list)
    for cell, number in placed.items():
        by_number[number].append(cell)
    for cells in by_number.values():
        top, left = min(row for row, _ in cells), min(col for _, col in cells)
        missing = next(at for at in tiles.CORNERS if (top + at.row, left + at.col) not in cells)
        yield tiles.CORNERS.index(missing), Cell(top, left)


def count_shapes(solved: Solved) -> list[int]:
    """How many tiles have each shape. They are counted on the rule's graph, so at any size."""
    counts = Counter[int]()
    for level in solved.levels:
        for call, times in level.times.items():
            for shape, _ in shapes_placed(call.result.placed):
                counts[shape] += times
    return [counts[shape] for shape in range(4)]
