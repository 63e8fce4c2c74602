"""Mosaics, against tables built by numpy and against the painter that goes part by part."""

import random

import numpy as np
import pytest

from dnc_gallery import BLANK, cell, cells, formula, join, quad, run
from dnc_gallery.geometry import Window
from dnc_gallery.grid import evaluate, mosaic
from dnc_gallery.grid.blocks import overlay
from dnc_gallery.grid.evaluate import Evaluator, dtype_of
from random_grids import random_grid


@pytest.fixture
def small_mosaics(monkeypatch):
    """Returns a function that makes mosaics of small windows, with sizes chosen by chance."""

    def shrink(chance, block_cells=None):
        monkeypatch.setattr(evaluate, "MOSAIC_CELLS", 1)
        monkeypatch.setattr(evaluate, "BAND_CELLS", chance.choice([1, 150, 10**6]))
        monkeypatch.setattr(mosaic, "LATTICE_CELLS", block_cells or chance.choice([1, 4, 16, 70]))
        monkeypatch.setattr(mosaic, "PATCHWORK_CELLS", block_cells or chance.choice([4, 16, 70]))
        monkeypatch.setattr(mosaic, "FILLED_CELLS", chance.choice([1, 100, 10**6]))
        monkeypatch.setattr(mosaic, "LEAST_REUSE", 0.0001)
        monkeypatch.setattr(mosaic, "CELLS_PER_ENTRY", 0.01)

    return shrink


def laid_out(grid, window):
    return mosaic.mosaic_of(grid, window, dtype_of(grid), Evaluator(keeps_all=True).sample)


def windows(chance, shape):
    yield Window(0, 0, *shape)
    for _ in range(3):
        (top, bottom), (left, right) = (sorted(chance.sample(range(n + 1), 2)) for n in shape)
        yield Window(top, left, bottom - top, right - left)


def check(grid, window, expected):
    assert grid.window(*window).tolist() == expected.tolist()
    assert np.vstack(list(Evaluator().bands(grid, window))).tolist() == expected.tolist()


def test_any_window_of_any_grid_is_as_numpy_builds_it(small_mosaics):
    mosaics = 0
    for seed in range(150):
        chance = random.Random(seed)
        small_mosaics(chance)
        shape = chance.randint(1, 20), chance.randint(1, 20)
        grid, values, empty = random_grid(chance, shape, 4, {}, offsets=[0, 5, -(2**30), 2**30])
        table = np.where(empty, 0, values)
        for window in windows(chance, shape):
            check(grid, window, table[np.ix_(window.rows, window.cols)])
        mosaics += laid_out(grid, grid.whole) is not None
    assert mosaics > 75


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chessboard", {"size": 64, "hole": (41, 6)}),
        ("chessboard", {"size": 32, "hole": (9, 30), "order": "hole-first"}),
        ("chessboard", {"size": 32, "hole": (31, 0), "order": "br,tl,bl,tr"}),
        ("chessboard", {"size": "37x61", "hole": (20, 20)}),
        ("chessboard", {"size": "2^20"}),
        *(("roundrobin", {"players": players}) for players in (64, 48, 40)),
        *((name, {"size": 64}) for name in ("hilbert", "zorder", "hadamard", "bayer")),
    ],
    ids=str,
)
@pytest.mark.parametrize("seed", range(3))
def test_the_bundled_tables_are_as_when_painted_part_by_part(name, options, seed, small_mosaics):
    chance, grid = random.Random(seed), run(name, **options).solved.grid
    small_mosaics(chance)
    shape = tuple(min(side, 64) for side in grid.shape)
    down, right = (
        chance.randint(0, side - seen) for side, seen in zip(grid.shape, shape, strict=True)
    )
    for window in windows(chance, shape):
        window = window.moved(down, right)
        assert laid_out(grid, window)
        check(grid, window, Evaluator().sample(grid, window.rows, window.cols)[0])


def test_blocks_of_one_shape_that_slices_put_out_of_line(small_mosaics):
    small_mosaics(random.Random(0), block_cells=4)
    values = np.arange(16).reshape(4, 4)
    block = cells(values)
    for first, second in [(slice(0, 2), slice(2, 4)), (slice(0, 3), slice(0, 4))]:
        grid = join({(0, 0): block[:, first], (0, first.stop): block[:, second] + 50})
        check(grid, grid.whole, np.hstack([values[:, first], values[:, second] + 50]))


def test_a_cell_placed_twice_has_the_outer_value(small_mosaics):
    small_mosaics(random.Random(0), block_cells=1)
    inner = join({(0, 0): BLANK, (0, 1): BLANK}, place={(0, 0): 1})
    grid = join({(0, 0): inner + 1, (1, 0): inner + 2}, place={(0, 0): 9})
    check(grid, grid.whole, np.array([[9, 0], [3, 0]]))


def test_a_part_over_another_covers_it(small_mosaics):
    small_mosaics(random.Random(0), block_cells=1)
    grid = overlay((2, 3), Window(1, 1, 1, 2), cell(4, (1, 2)))
    check(grid, grid.whole, np.array([[0, 0, 0], [0, 4, 4]]))


@pytest.mark.parametrize("most", [2**31 - 1, 2**31, 2**62 - 1, 2**63 - 1, 2**70])
def test_values_at_the_ends_of_their_type_are_exact(most, small_mosaics):
    small_mosaics(random.Random(0))
    ends, hole = cells([-most, most]), join({(0, 0): BLANK, (0, 1): BLANK}) + 2**80
    grid = quad(tl=ends, tr=-ends, bl=hole, br=(ends + 2**90) - 2**90)
    check(grid, grid.whole, np.array([[-most, most, most, -most], [0, 0, -most, most]], object))


def test_a_mosaic_is_made_only_of_what_repeats():
    board = run("chessboard", size=4096).solved.grid
    assert laid_out(board, board.whole)
    assert not laid_out(board, Window(0, 0, 2, 4096))
    parts = {(0, 256 * n): formula(np.add, (256, 256), largest=512) for n in range(64)}
    unshared = join(parts)
    assert not laid_out(unshared, unshared.whole)
