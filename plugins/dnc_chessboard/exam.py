"""The chessboard in an exam: which holes are fair, and the number of one tile."""

from collections.abc import Iterator
from random import Random

from dnc_chessboard.problem import is_textbook
from dnc_chessboard.quadrants import READING
from dnc_gallery import Cell, Stage
from dnc_gallery.toolkit import Choice, Exam, cells_of

LARGEST_SIDE = 16
Path = tuple[int, ...]  # the turn of each quadrant on the way to a tile's own call


def is_fair(stage: Stage) -> bool:
    """Whether the hole is off both diagonals, where half the covering would mirror the other."""
    board = stage.solved.details
    if not (is_textbook(board) and board.hole):
        return True
    row, col = board.hole
    return bool(row != col and row + col != board.size[0] - 1)


def _paths(side: int, path: Path = ()) -> Iterator[Path]:
    """The path of each tile, in the order of their numbers."""
    if side > 1:
        yield path
        for turn in range(4):
            yield from _paths(side // 2, (*path, turn))


def state(stage: Stage, chance: Random) -> Choice | None:
    board, options = stage.solved.details, stage.solved.options
    side = board.size[0]
    if not (is_textbook(board) and board.hole and 2 < side <= LARGEST_SIDE):
        return None
    cell = Cell(chance.randrange(side), chance.randrange(side))
    number, paths = stage.solved.grid.window(*cell, 1, 1).item(), list(_paths(side))
    if number <= 1 + len(paths) // 4:  # so that a whole quadrant has to be counted
        return None
    path = paths[number - 1]
    is_usual = options["order"] in (READING, "tl,tr,bl,br")
    other = stage.varied({"order": "tl,bl,tr,br" if is_usual else READING})
    wrong = {
        "other-order": other.solved.grid.window(*cell, 1, 1).item(),
        "by-level": sorted(paths, key=len).index(path) + 1,
        "centre-last": sorted(paths, key=lambda own: (*own, 4)).index(path) + 1,
        "from-zero": number - 1,
    }
    rows = [["?" if (row, col) == cell else "" for col in range(side)] for row in range(side)]
    places = range(stage.say.base, stage.say.base + side)
    table = cells_of(rows, places, places)._replace(crossed=[board.hole])
    question = [*stage.lecture.task, stage.say("choice.state", cell=cell)]
    return Choice(question, str(number), {name: str(n) for name, n in wrong.items()}, [table])


EXAM = Exam(is_fair=is_fair, state=state)
