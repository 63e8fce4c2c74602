"""The table at each depth: filled from the top down, or grown from the base case up."""

from dnc_gallery.grid.grid import Grid
from dnc_gallery.grid.layers import down_to
from dnc_gallery.grid.work import copies
from dnc_gallery.kinds.grid.painter import Board, Painter
from dnc_gallery.kinds.grid.thumbnails import alone, inside_headings, mark_given
from dnc_gallery.kinds.level_words import level_sentence
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.record.visits import Visit, first_at
from dnc_gallery.scene.marks import Polygon
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import Picture, boxed, rectangle, ring
from dnc_gallery.scene.view import Parts

WIDTH, HEIGHT = 1500, 800
LARGEST_IN_PLACE = 32


def _places(solved: Solved) -> bool:
    """Whether any call writes cells before it makes its own calls."""
    calls = (call for level in solved.levels for call in level.times if call.children)
    return any(isinstance(call.result, Grid) and call.result.node.place for call in calls)


def _works_downwards(solved: Solved) -> bool:
    """Whether the table fills as the calls go down, rather than as they return."""
    if _places(solved):
        return True
    calls = [(call, level.depth) for level in solved.levels for call in level.times]
    uneven = len({depth for call, depth in calls if not call.children}) > 1
    return uneven and not any(copies(call) or call.result.node.edit for call, _ in calls)


class LevelFigures:
    def __init__(self, painter: Painter) -> None:
        self._painter, self._levels = painter, painter.solved.levels
        self._downwards = _works_downwards(painter.solved)

    def order(self, deepest: int) -> range:
        if not self._downwards:
            return range(deepest, -1, -1)
        if deepest and not any(level.work for level in self._levels[deepest:]):
            return range(deepest)  # the last level's calls change nothing
        return range(deepest + 1)

    def parts(self, depth: int, wanted: Visit | None = None) -> Parts:
        say, level = self._painter.say, self._levels[depth]
        sentence = level_sentence(say, level)
        if not self._downwards and level.calls > 1 and not wanted:
            sentence = say("figures.levels.first-shown", level=sentence)
        draw = _divided_to if self._downwards else _grown_to

        def figure(width: float, height: float) -> Picture:
            across, down = inside_headings(width, height)
            return draw(self._painter, depth, wanted, min(WIDTH, across), min(HEIGHT, down))

        return Parts(figure=figure, sentences=[sentence])


def _divided_to(
    painter: Painter, depth: int, wanted: Visit | None, width: float, height: float
) -> Picture:
    """The table as the calls down to this depth fill it, with their blocks outlined."""
    solved = painter.solved
    if _places(solved):
        depth += 1  # what a call places shows once its own calls have begun
    grid = solved.grid if depth >= solved.root.call.height else down_to(solved.grid, depth)
    board = painter.board(grid, None, width, height)
    mark_given(painter, board, solved.root)
    outlines = Picture(board.picture.width, board.picture.height)
    sizes = solved.levels[min(depth, len(solved.levels) - 1)].sizes
    if not board.patch.finished and max(map(max, sizes)) * board.patch.cell_side >= 14:
        for block, at in painter.patch(solved.grid, painter.window, board.patch.box).blocks(14):
            if at == depth and (shown := block.visible and block.visible.overlap(painter.window)):
                box = board.patch.box_of(shown)
                outlines.add([rectangle(box, None, "ink", min(2, box.width / 30))])
    if not board.patch.detailed:  # a bitmap would hide them
        return board.picture.put(outlines, 0, 0).add(_rings(painter, board, wanted))
    # Under the shapes, so that those bridge the lines, and over the faint grid.
    marks = [*outlines.marks(), *board.picture.marks()]
    marks.sort(key=lambda mark: not (isinstance(mark, Polygon) and mark.stroke == "grid"))
    whole = Picture(outlines.width, outlines.height, [*marks, *_rings(painter, board, wanted)])
    return whole.with_handle(Handle("cells", painter.window), board.patch.box)


def _rings(painter: Painter, board: Board, wanted: Visit | None) -> list[Polygon]:
    shown = wanted and wanted.block.visible.overlap(painter.window)
    return [ring(board.patch.box_of(shown))] if shown else []


def _grown_to(
    painter: Painter, depth: int, wanted: Visit | None, width: float, height: float
) -> Picture:
    """One call at this depth, solved: in its place, or enlarged if it would be a speck."""
    solved, whole = painter.solved, painter.solved.grid
    in_place = painter.drawing.grows_in_place and max(whole.shape) <= LARGEST_IN_PLACE
    visit = wanted or first_at(solved.root, depth)
    if in_place or painter.windowed:
        grid = alone(painter, visit.block) if depth and visit.block else whole
        board = painter.board(grid, None, width, height)
        if wanted:
            board.picture.add(_rings(painter, board, wanted))
        elif depth and visit.block and visit.block.visible:
            shown = visit.block.visible.overlap(painter.window)
            outlines = [board.patch.box_of(shown).at_least(10)] if shown else []
            board.picture.add(rectangle(box, None, "highlight", 6) for box in outlines)
        return board.picture
    grid = visit.call.result if depth else whole
    side = min(width, height)
    board = painter.board(grid, grid.whole, side, side, headings=False, largest_cell=side)
    return boxed(board.picture.add([ring(board.patch.box)] if wanted else []), side, side)
