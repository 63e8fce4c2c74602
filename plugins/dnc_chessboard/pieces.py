"""The pieces view: the four L shapes, and how many of each the board uses."""

from dnc_chessboard.shapes import count_shapes
from dnc_chessboard.words import WORDS
from dnc_gallery import QUADRANTS, Box, Frame, Picture, Stage, Table, View, picture, tiles

SIDE = 240


def _lines(stage: Stage) -> list[tuple[str, str]]:
    say = stage.say
    return [
        (say("pieces.shape", corner=corner), say("pieces.count", n=count))
        for corner, count in zip(say.each("corners"), count_shapes(stage.solved), strict=True)
    ]


def text(stage: Stage) -> list[str]:
    return [
        stage.say("{name}: {subject}", name=name, subject=count) for name, count in _lines(stage)
    ]


def figure(stage: Stage) -> Frame:
    cards = []
    for shape, (name, count) in enumerate(_lines(stage)):
        square = Box(0, 0, SIDE, SIDE)
        piece = Picture(SIDE, SIDE, [picture.rectangle(square, None, "grid", 2)])
        piece.add([tiles.tile(square, shape, tiles.SHAPE_FILLS[shape])])
        words = [picture.centred(count, 44), picture.centred(name, 26, "muted")]
        cards.append(
            picture.column([piece, *(picture.boxed(w, 330, w.height) for w in words)], 12, 0.5)
        )
    whole = picture.column([picture.row(cards), picture.centred(stage.drawing.summary())], 36, 0.5)
    return Frame(whole, stage.say("; ").join(text(stage)))


def shapes(width: float, height: float) -> Picture:
    """The four shapes in a row, for the statement of the problem."""
    side = min(height, width / 5)
    square = Box(0, 0, side, side)
    return picture.row(
        [Picture(side, side, [tiles.tile(square, n, "depth3")]) for n in range(4)], side / 3
    )


def table(stage: Stage) -> Table:
    return Table.of_records(
        ["open_corner", "tiles"], zip(QUADRANTS, count_shapes(stage.solved), strict=True)
    )


PIECES = View("pieces", WORDS("views.pieces"), figure, text, table)
