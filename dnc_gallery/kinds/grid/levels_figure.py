"""The table at each depth: filled from the top down, or grown from the base case up."""

from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.layers import down_to
from dnc_gallery.grid.work import copies
from dnc_gallery.kinds.grid.painter import Board, Painter
from dnc_gallery.kinds.grid.thumbnails import alone, mark_given
from dnc_gallery.kinds.level_words import level_sentence
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.record.visits import first_at
from dnc_gallery.scene.marks import Polygon
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import Picture, boxed, centred, rectangle
from dnc_gallery.scene.slides import captioned
from dnc_gallery.scene.view import Frame, Frames

SIDE = 800
LARGEST_IN_PLACE = 32


def _places(solved: Solved) -> bool:
    calls = (call for level in solved.levels for call in level.times if call.children)
    return any(isinstance(call.result, Grid) and call.result.node.place for call in calls)


def works_downwards(solved: Solved) -> bool:
    """Whether the table fills as the calls go down, rather than as they return."""
    if _places(solved):
        return True
    calls = [(call, level.depth) for level in solved.levels for call in level.times]
    uneven = len({depth for call, depth in calls if not call.children}) > 1
    return uneven and not any(copies(call) or call.result.node.edit for call, _ in calls)


def figure(painter: Painter, deepest: int) -> Frames:
    solved = painter.solved
    levels = solved.levels[: deepest + 1]
    downwards = works_downwards(solved)
    if (
        downwards
        and len(levels) > 1
        and not any(below.work for below in solved.levels[len(levels) - 1 :])
    ):
        levels.pop()  # its calls change nothing

    def draw(index: int) -> Frame:
        level = levels[index if downwards else -1 - index]
        picture = (_divided_to if downwards else _grown_to)(painter, level.depth)
        sentence = level_sentence(painter.say, level)
        if not downwards and level.calls > 1:
            sentence = painter.say("figures.levels.first-shown", level=sentence)
        width = max(picture.width, 600)
        caption = boxed(centred(sentence, 36), width, 56)
        return captioned(picture, caption, sentence)

    return Frames(len(levels), draw)


def _board(painter: Painter, depth: int) -> Board:
    solved = painter.solved
    done = depth >= solved.root.call.height
    return painter.board(solved.grid if done else down_to(solved.grid, depth), None, 1500, SIDE)


def _divided_to(painter: Painter, depth: int) -> Picture:
    solved = painter.solved
    depth += _places(solved)  # what a call places shows once its own calls have begun
    board = _board(painter, depth)
    mark_given(painter, board, solved.root)
    outlines = Picture(board.picture.width, board.picture.height)
    sizes = solved.levels[min(depth, len(solved.levels) - 1)].sizes
    if not board.patch.finished and max(map(max, sizes)) * board.patch.cell_side >= 14:
        for block, at in painter.patch(solved.grid, painter.window, board.patch.box).blocks(14):
            if at == depth and (shown := block.visible and block.visible.overlap(painter.window)):
                box = board.patch.box_of(shown)
                outlines.add([rectangle(box, None, "ink", min(2, box.width / 30))])
    if not board.patch.detailed:  # a bitmap would hide them
        return board.picture.put(outlines, 0, 0)
    # Under the shapes, so that those bridge the lines, and over the faint grid.
    marks = [*outlines.marks(), *board.picture.marks()]
    marks.sort(key=lambda mark: not (isinstance(mark, Polygon) and mark.stroke == "grid"))
    whole = Picture(outlines.width, outlines.height, marks)
    return whole.with_handle(Handle("cells", painter.window), board.patch.box)


def _grown_to(painter: Painter, depth: int) -> Picture:
    """The first call at this depth, solved: in its place, or enlarged if it would be a speck."""
    solved, whole = painter.solved, painter.solved.grid
    in_place = painter.drawing.grows_in_place and max(whole.shape) <= LARGEST_IN_PLACE
    visit = first_at(solved.root, depth)
    if in_place or painter.windowed:
        grid = alone(painter, visit.block) if depth and visit.block else whole
        board = painter.board(grid, None, 1500, SIDE)
        if depth and visit.block and visit.block.visible:
            shown = visit.block.visible.overlap(painter.window)
            outlines = [board.patch.box_of(shown).at_least(10)] if shown else []
            board.picture.add(rectangle(box, None, "highlight", 6) for box in outlines)
        return board.picture
    grid = visit.call.result if depth else whole
    board = painter.board(grid, grid.whole, SIDE, SIDE, headings=False, largest_cell=SIDE)
    return boxed(board.picture, SIDE, SIDE)
