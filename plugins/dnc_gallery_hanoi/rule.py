"""The moves are the rows of a grid, so any of them can be read at once."""

from dnc_gallery import Grid, cells, join, measured, recurrence


@recurrence(pure=True)
@measured(size=lambda n, source, target, spare: n)
def hanoi(n: int, source: int, target: int, spare: int) -> Grid:
    if n == 1:
        return move(1, source, target)  #: base
    away = hanoi(n - 1, source, spare, target)
    last = move(n, source, target)  #: place
    back = hanoi(n - 1, spare, target, source)
    return in_turn(away, last, back)


def move(disk: int, source: int, target: int) -> Grid:
    return cells([disk, source, target])


def in_turn(*moves: Grid) -> Grid:
    blocks, row = {}, 0
    for block in moves:
        blocks[row, 0] = block
        row += block.shape[0]
    return join(blocks)
