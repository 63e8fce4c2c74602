"""One frame for each depth of the recursion."""

from collections.abc import Iterator
from itertools import islice

from dnc_gallery.kinds.grid.grid import Grid
from dnc_gallery.kinds.grid.layers import down_to
from dnc_gallery.kinds.grid.painter import Board
from dnc_gallery.kinds.grid.thumbnails import alone, mark_given, named_thumbnail, value_picture
from dnc_gallery.kinds.grid.walk import Visit, first_at, preorder
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.recursion.counts import Level, copies
from dnc_gallery.scene.picture import (
    Picture,
    boxed,
    centred,
    column,
    fit,
    rectangle,
    rows_of,
)
from dnc_gallery.scene.view import Frame, Frames, Table, View
from dnc_gallery.scene.words import Words
from dnc_gallery.views.calls import Depth, call_line, calls_table, check_trace, last_depth

SIDE = 800
LARGEST_IN_PLACE = 32
MOST_VALUES = 16


def sizes_text(say: Words, level: Level) -> str:
    smallest, largest = say.value(level.sizes[0]), say.value(level.sizes[-1])
    return largest if smallest == largest else f"{smallest} … {largest}"


def level_sentence(say: Words, level: Level) -> str:
    if not level.sizes[-1]:
        return say("depth {depth}: {n:,} {n:call|calls}", depth=level.depth, n=level.calls)
    return say(
        "Depth {depth}: {n:,} {n:call|calls} of size {size}",
        depth=level.depth,
        n=level.calls,
        size=sizes_text(say, level),
    )


def _places(solved: Solved) -> bool:
    calls = (call for level in solved.levels for call in level.times if call.children)
    return any(isinstance(call.result, Grid) and call.result.node.place for call in calls)


def works_downwards(solved: Solved) -> bool:
    """Whether the table fills as the calls go down, rather than as they return."""
    if not solved.fills_grid:
        return False
    if _places(solved):
        return True
    calls = [(call, level.depth) for level in solved.levels for call in level.times]
    uneven = len({depth for call, depth in calls if not call.children}) > 1
    return uneven and not any(copies(call) or call.result.node.edit for call, _ in calls)


def figure(stage: Stage, *, depth: Depth = None) -> Frames:
    solved = stage.solved
    levels = solved.levels[: last_depth(stage, depth) + 1]
    downwards = works_downwards(solved)
    if (
        downwards
        and len(levels) > 1
        and not any(below.work for below in solved.levels[len(levels) - 1 :])
    ):
        levels.pop()  # its calls change nothing

    def draw(index: int) -> Frame:
        level = levels[index if downwards else -1 - index]
        if not solved.fills_grid:
            picture = _values_at(stage, level)
        else:
            picture = (_divided_to if downwards else _grown_to)(stage, level.depth)
        sentence = level_sentence(stage.say, level)
        if solved.fills_grid and not downwards and level.calls > 1:
            sentence = stage.say("{level}; this is the first", level=sentence)
        width = max(picture.width, 600)
        caption = boxed(centred(sentence, 36), width, 56)
        return Frame(column([picture, caption], 16, 0.5), sentence)

    return Frames(len(levels), draw)


def _board(stage: Stage, depth: int) -> Board:
    solved = stage.solved
    done = depth >= solved.root.call.height
    return stage.board(solved.grid if done else down_to(solved.grid, depth), None, 1500, SIDE)


def _divided_to(stage: Stage, depth: int) -> Picture:
    solved = stage.solved
    depth += _places(solved)  # what a call places shows once its own calls have begun
    board = _board(stage, depth)
    mark_given(stage, board, solved.root)
    outlines = Picture(board.picture.width, board.picture.height)
    sizes = solved.levels[min(depth, len(solved.levels) - 1)].sizes
    if not board.patch.finished and max(map(max, sizes)) * board.patch.cell_side >= 14:
        for block, at in stage.patch(solved.grid, stage.window, board.patch.box).blocks(14):
            if at == depth and (shown := block.visible and block.visible.overlap(stage.window)):
                box = board.patch.box_of(shown)
                outlines.add([rectangle(box, None, "ink", min(2, box.width / 30))])
    # Under shapes, so that they bridge the lines; over a bitmap, which would hide them.
    under, over = (outlines, board.picture) if board.patch.detailed else (board.picture, outlines)
    return under.put(over, 0, 0)


def _grown_to(stage: Stage, depth: int) -> Picture:
    """The first call at this depth, solved: in its place, or enlarged if it would be a speck."""
    solved, whole = stage.solved, stage.solved.grid
    in_place = stage.drawing.grows_in_place and max(whole.shape) <= LARGEST_IN_PLACE
    visit = first_at(solved.root, depth)
    if in_place or stage.windowed:
        grid = alone(stage, visit.block) if depth and visit.block else whole
        board = stage.board(grid, None, 1500, SIDE)
        if depth and visit.block and visit.block.visible:
            shown = visit.block.visible.overlap(stage.window)
            outlines = [board.patch.box_of(shown).at_least(10)] if shown else []
            board.picture.add(rectangle(box, None, "highlight", 6) for box in outlines)
        return board.picture
    grid = visit.call.result if depth else whole
    board = stage.board(grid, grid.whole, SIDE, SIDE, headings=False, largest_cell=SIDE)
    return boxed(board.picture, SIDE, SIDE)


def _values_at(stage: Stage, level: Level) -> Picture:
    if not level.depth:
        return boxed(value_picture(stage, stage.solved.grid, 1400, 640), 1400, 700)
    visits = list(islice(_visits_at(stage, level.depth), MOST_VALUES))
    across = len(visits) if len(visits) <= 4 else 4 if len(visits) <= 8 else 8
    side = min(1300 / across, 300)
    pictures = [named_thumbnail(stage, visit, side, side) for visit in visits]
    parts = [rows_of(pictures, across, 30)]
    if more := level.calls - len(visits):
        parts.append(centred(stage.say("… and {n:,} more", n=more), 34, "muted"))
    return boxed(fit(column(parts, 30, 0.5), 1400, 700), 1400, 700)


def _visits_at(stage: Stage, depth: int) -> Iterator[Visit]:
    return (visit for visit in preorder(stage.solved.root, depth) if visit.depth == depth)


def _by_depth(stage: Stage, depth: int | None) -> Iterator[list[Visit]]:
    visits = [stage.solved.root]
    yield visits
    for _ in range(last_depth(stage, depth)):
        if visits := [child for visit in visits for child in visit.children]:
            yield visits


def text(stage: Stage, *, depth: Depth = None) -> Iterator[str]:
    check_trace(stage, last_depth(stage, depth))
    for level, visits in zip(stage.solved.levels, _by_depth(stage, depth), strict=False):
        yield level_sentence(stage.say, level)
        yield from ("  " + call_line(stage.say, visit) for visit in visits)


def table(stage: Stage, *, depth: Depth = None) -> Table:
    check_trace(stage, last_depth(stage, depth))
    return calls_table(stage.say, (visit for level in _by_depth(stage, depth) for visit in level))


VIEW = View(
    "levels",
    "A frame for each depth of the recursion",
    figure,
    text,
    table,
    teaches_recursion=True,
    windowed=True,
)
