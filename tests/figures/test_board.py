"""The board and the table, drawn from bare arrays."""

import math
import random

import numpy as np
import pytest

from dnc_gallery import (
    Bitmap,
    Cell,
    Drawing,
    Fills,
    Polygon,
    Solution,
    Solved,
    Text,
    Window,
    run,
    tiles,
)
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.parts.squares import SHADES
from dnc_gallery.parts.table import table
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import ANCHOR_SHARE
from dnc_gallery.scene.words import Words
from dnc_gallery.toolkit import board

ROOM = 2000, 2000  # so that the cells have their largest size


def polygons(picture, stroke):
    return [m for m in picture.marks() if isinstance(m, Polygon) and m.stroke == stroke]


def texts(picture, are_headings=False):
    found = [mark for mark in picture.marks() if isinstance(mark, Text)]
    return [text for text in found if (text.colour == "muted") == are_headings]


def holds(polygon, x, y):
    edges = zip(polygon.points, [*polygon.points[1:], polygon.points[0]], strict=True)
    return sum((a[1] > y) != (b[1] > y) and a[0] > x for a, b in edges) % 2 == 1


def test_a_table_looks_as_a_rules_table_does():
    values = [[1, 20, 300], [-4, 5, 6]]
    painter = Painter(Drawing(Solved(Solution(values), lambda: None, {}), Words()), None, None)
    painted, bare = painter.board(None, None, *ROOM).picture, board(values, *ROOM)
    assert list(bare.marks()) == list(painted.marks())
    assert bare.elements(0, 0, 0)[0] == painted.elements(0, 0, 0)[0]  # a slide's own table


@pytest.mark.parametrize("colouring", ["shape", "depth"])
def test_tiles_look_as_the_chessboards_do(colouring):
    with run("chessboard", size=8, hole=(2, 5)).showing({"color_by": colouring}) as showing:
        painted, patch = showing.text_stage.board(None, None, *ROOM)
    fills = tiles.by_depth(patch.depths, 3) if colouring == "depth" else None
    bare = board(patch.values, *ROOM, as_tiles=True, empty=0, holes=[Cell(2, 5)], fills=fills)
    assert len(polygons(bare, "outline")) == 21
    assert sorted(map(repr, bare.marks())) == sorted(
        repr(mark) for mark in painted.marks() if mark not in patch.splits()
    )


@pytest.mark.parametrize("seed", range(30))
def test_equal_neighbours_are_one_shape_whatever_its_form(seed):
    choose = random.Random(seed).choice
    values = np.array([[choose([0, 1, 1, 1, 1, 2]) for _ in range(7)] for _ in range(6)])
    fills = Fills(values, ["background", "depth1", "depth2"])
    picture = board(values, 700, 600, as_tiles=True, empty=0, fills=fills, headings=False)
    shapes = polygons(picture, "outline")

    def fill_at(row, col):
        over = [shape.fill for shape in shapes if holds(shape, 100 * col + 50, 100 * row + 50)]
        return over[-1] if over else "background"

    for (row, col), value in np.ndenumerate(values):
        assert fill_at(row, col) == fills.at(row, col)
        for down, right in ((0, 1), (1, 0)):
            is_joined = (
                row + down < 6 and col + right < 7 and values[row + down, col + right] == value
            )
            wanted = fills.at(row, col) if is_joined else "background"
            assert fill_at(row + down / 2, col + right / 2) == wanted
    for text in texts(picture):
        assert text.text == str(values[int(text.y // 100), int(text.x // 100)])


def test_a_tile_has_one_label_and_only_an_l_has_an_ls_colour():
    picture = board([[0, 0, 7, 7], [0, 5, 7, 7], [9, 9, 9, 5]], *ROOM, as_tiles=True)
    assert [text.text for text in texts(picture)] == ["0", "7", "5", "9", "5"]
    are_ls = [shape.fill in tiles.SHAPE_FILLS for shape in polygons(picture, "outline")]
    assert are_ls == [True, False, False, False, False]


def test_the_headings_the_block_and_the_marks_count_from_the_origin():
    values = np.arange(12).reshape(3, 4)
    marked = [Cell(1, 8), Cell(0, 0)]
    picture = board(values, 600, 600, origin=(1, 5), block=Window(2, 7, 9, 9), marked=marked)
    assert [text.text for text in texts(picture, are_headings=True)] == [*"5678", *"123"]
    within = [
        [text.text for text in texts(picture) if holds(line, text.x, text.y)]
        for line in polygons(picture, "highlight")
    ]
    assert within == [["6", "7", "10", "11"], ["3"]]


def test_any_numbers_are_shaded_in_their_order_and_none_is_blank():
    picture = board([[0.125, 0.25, 0.375], [-math.inf, math.inf, None], [math.nan] * 3], *ROOM)
    shades = [SHADES.index(square.fill) for square in polygons(picture, "background")]
    assert shades == [0, 15, 31, 0, 31, 0, 0, 0] and len(texts(picture)) == 8
    huge = polygons(board([[10**400, 0, 10**400 // 2]], *ROOM), "background")
    assert [SHADES.index(square.fill) for square in huge] == [31, 0, 15]
    assert texts(board([[None]], *ROOM)) == []


@pytest.mark.parametrize("as_tiles", [False, True])
@pytest.mark.parametrize("shape", [(1, 1), (1, 40), (40, 1), (32, 32), (3, 5000), (300, 200)])
def test_a_board_fits_its_room_with_its_headings(shape, as_tiles):
    values = np.arange(math.prod(shape)).reshape(shape) // 2
    picture = board(values, 500, 400, origin=(998, -3), as_tiles=as_tiles)
    assert picture.width <= 500 + 1e-6 and picture.height <= 400 + 1e-6
    for text in texts(picture, are_headings=True):
        width = text_width(text.text) * text.size
        assert -1e-6 <= text.x - width * ANCHOR_SHARE[text.anchor] <= picture.width - width + 1e-6


def test_a_large_array_is_a_bitmap_of_samples():
    values = np.arange(3000)[:, None].repeat(2000, axis=1)
    picture = board(values, 200, 200, origin=(1, 1), as_tiles=True, empty=0)
    (bitmap,) = [mark for mark in picture.marks() if isinstance(mark, Bitmap)]
    assert len(bitmap.pixels) <= 400 and bitmap.pixels[[0, -1], 0].tolist() == [0, 31]


@pytest.mark.parametrize("values", [[], [[]], [1, 2], [[1, 2], [3]], np.zeros((2, 2, 2))])
def test_anything_but_rows_of_one_length_is_refused(values):
    with pytest.raises(ValueError, match="rows"):
        board(values, 500, 400)


def test_a_table_has_each_text_on_its_own_fill():
    picture = table([["a", "a long one"], ["b", "c"]], [["depth1", "panel"], ["grid", "ink"]], 30)
    cells = polygons(picture, "outline")
    under = {t.text: [c.fill for c in cells if holds(c, t.x, t.y)] for t in texts(picture)}
    assert under == {"a": ["depth1"], "a long one": ["panel"], "b": ["grid"], "c": ["ink"]}
    assert picture.width > 2 * 30 * text_width("a long one")
