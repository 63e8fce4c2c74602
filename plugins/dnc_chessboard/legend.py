"""The key to a board's colours, which also counts its tiles."""

from dnc_chessboard.colours import ORDER_FILLS, THREE_FILLS, ColourBy
from dnc_chessboard.rectangles import Board
from dnc_chessboard.shapes import count_shapes
from dnc_gallery import Box, Colour, Picture, Solved, Words, level_roles, picture, tiles

SIDE = 42
MOST_ROWS = 8
Rows = list[list[str | Picture]]


def _sample(fill: Colour, shape: int = 3) -> Picture:
    return Picture(SIDE, SIDE, [tiles.tile(Box(0, 0, SIDE, SIDE), shape, fill)])


def _key(solved: Solved, say: Words, way: ColourBy, depths: int) -> tuple[list[str], Rows]:
    rows: Rows
    if way == "shape":
        counts = enumerate(count_shapes(solved))
        rows = [
            [_sample(tiles.SHAPE_FILLS[shape], shape), say("{n:,}", n=n)] for shape, n in counts
        ]
        return [say("legend.shape"), say("figure.tiles")], rows
    if way == "order":
        ends = (ORDER_FILLS[0], 1), (ORDER_FILLS[-1], solved.details.tiles)
        return ["", say("legend.tile-number")], [[_sample(fill), say.value(n)] for fill, n in ends]
    if way == "three":
        names = say("legend.even-square"), say("legend.odd-square"), say("legend.larger-board")
        rows = [[_sample(fill), name] for fill, name in zip(THREE_FILLS, names, strict=True)]
        return ["", say("legend.placed-by")], rows
    rows = [
        [
            _sample(fill),
            str(level.depth),
            say.value(level.sizes[-1]),
            say("{n:,}", n=level.work // 3),
        ]
        for fill, level in zip(level_roles(depths), solved.levels, strict=False)
        if level.work
    ]
    if len(rows) > MOST_ROWS:
        rows[3:-4] = [["", "…", "", ""]]
    return ["", say("legend.depth"), say("legend.board"), say("figure.tiles")], rows


def legend(solved: Solved, say: Words, way: ColourBy, depths: int) -> Picture:
    board: Board = solved.details
    cells = board.size[0] * board.size[1]
    covered = say("({n} − 1)", n=cells) if board.hole else say.value(cells)
    total = picture.label(f"{covered} ÷ 3 = {say.value(board.tiles)}".replace("= ≈", "≈ "), 32)
    parts = [picture.column([picture.table(*_key(solved, say, way, depths)), total], 16, 1)]
    if board.hole:
        sign = Picture(SIDE, SIDE, picture.cross(Box(0, 0, SIDE, SIDE)))
        parts.append(picture.row([sign, picture.label(say("legend.hole", at=board.hole))], 24))
    return picture.column(parts, 26)
