import random

import numpy as np
import pytest

from dnc_gallery import BLANK, RunawayRule, blank, cell, cells, formula, join, quad, recurrence
from dnc_gallery.grid import evaluate
from dnc_gallery.grid.evaluate import Evaluator


def random_grid(chance, shape, depth, made):
    """A grid, and the same table built with numpy: values, and a mask of the blanks."""
    rows, cols = shape
    if made.get(shape) and chance.random() < 0.4:
        grid, values, empty = chance.choice(made[shape])
    elif depth and max(shape) > 1:
        grid, values, empty = random_join(chance, shape, depth, made)
    else:
        values, empty = np.zeros(shape, object), np.zeros(shape, bool)
        match chance.randrange(4):
            case 0:
                grid, empty = blank(shape), ~empty
            case 1:
                grid, values = cell(7, shape), values + 7
            case 2:
                values = np.array(
                    [[chance.randrange(-9, 9) for _ in range(cols)] for _ in range(rows)], object
                )
                grid = cells(values)
            case _:
                grid = formula(lambda row, col: row * 3 + col, shape, largest=rows * 3 + cols)
                values = np.add.outer(np.arange(rows) * 3, np.arange(cols)).astype(object)
    made.setdefault(shape, []).append((grid, values, empty))
    factor, offset = chance.choice([1, 1, -1, 0, 3, 2**20]), chance.choice([0, 5, -(2**31), 2**62])
    grid, values = grid * factor + offset, values * factor + offset
    if chance.random() < 0.3:
        grid, values, empty = grid.flipud, values[::-1], empty[::-1]
    if chance.random() < 0.3:
        grid, values, empty = grid.fliplr, values[:, ::-1], empty[:, ::-1]
    return grid, values, empty


def random_join(chance, shape, depth, made):
    rows, cols = shape
    if rows > cols or (rows == cols and chance.random() < 0.5):
        grid, values, empty = random_join(chance, (cols, rows), depth, made)
        return grid.T, values.T, empty.T
    cut = cols // 2 if chance.random() < 0.7 else chance.randrange(1, cols)
    left, right = (random_grid(chance, (rows, n), depth - 1, made) for n in (cut, cols - cut))
    values, empty = np.hstack([left[1], right[1]]), np.hstack([left[2], right[2]])
    place = {tuple(at): 11 for at in np.argwhere(empty)[:2].tolist()}
    for at in place:
        values[at], empty[at] = 11, False
    return join({(0, 0): left[0], (0, cut): right[0]}, place), values, empty


@pytest.mark.parametrize("seed", range(150))
def test_any_window_equals_that_slice_of_the_same_table_built_by_numpy(seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(evaluate, "BLOCK_CELLS", chance.choice([0, 16, 10**6]))
    shape = chance.randint(1, 24), chance.randint(1, 24)
    grid, values, empty = random_grid(chance, shape, 5, {})
    expected = np.where(empty, 0, values)
    assert np.asarray(grid).tolist() == expected.tolist()
    evaluator = Evaluator()
    for _ in range(8):
        (top, bottom), (left, right) = (sorted(chance.sample(range(n + 1), 2)) for n in shape)
        part = expected[top:bottom, left:right]
        assert grid.window(top, left, *part.shape).tolist() == part.tolist()
        assert np.asarray(grid[top:bottom, left:right]).tolist() == part.tolist()
        sampled, _ = evaluator.sample(grid, range(top, bottom, 3), range(left, right, 2))
        assert sampled.tolist() == part[::3, ::2].tolist()


def test_stripes_on_threads_give_the_same_table(monkeypatch):
    grid = cells(np.arange(2400).reshape(60, 40))
    monkeypatch.setattr(evaluate, "THREADED_CELLS", 1)
    monkeypatch.setattr(evaluate, "STRIPE_ROWS", 7)
    assert np.array_equal(grid.window(3, 2, 50, 30), np.arange(2400).reshape(60, 40)[3:53, 2:32])


@pytest.mark.parametrize(
    ("value", "dtype"), [(1, np.int32), (2**31 - 1, np.int32), (2**31, np.int64), (2**63, object)]
)
def test_the_type_is_wide_enough_and_never_below_int32(value, dtype):
    table = np.asarray(cell(0) + value)
    assert (table.dtype, table.item()) == (dtype, value)


def test_numpy_integers_do_not_overflow():
    assert (
        np.asarray(np.int8(100) * cell(np.int8(100)) + np.int64(2**62) * 1).item() == 2**62 + 10_000
    )


def test_a_blank_that_nobody_fills_is_zero():
    assert np.asarray(
        quad(tl=BLANK, tr=cell(1), bl=BLANK, br=BLANK, place={(1, 1): 2}) + 5
    ).tolist() == [[0, 6], [0, 7]]


@pytest.mark.parametrize(
    ("blocks", "cause"),
    [
        ({(0, 0): cell(1, (2, 2)), (1, 1): cell(1, (1, 2)), (0, 2): cell(1)}, "overlap"),
        ({(0, 0): cell(1), (1, 1): cell(1)}, "gap"),
        ({(0, 0): cell(1, (1, 2)), (0, 1): cell(1), (1, 1): cell(1)}, "overlap"),
    ],
)
def test_join_rejects_what_does_not_tile(blocks, cause):
    with pytest.raises(ValueError, match=cause):
        join(blocks)


def test_grids_cannot_be_added():
    with pytest.raises(TypeError, match="quad"):
        cell(1) + cell(1)


def test_each_sub_problem_is_solved_once_in_a_run_and_again_in_the_next():
    solved = []

    @recurrence(pure=True)
    def rule(n):
        solved.append(n)
        return cell(1) if n == 1 else quad(**{q: rule(n // 2) for q in ("tl", "tr", "bl", "br")})

    assert rule(2**60).shape == (2**60, 2**60)
    assert len(solved) == 61
    rule(2)
    assert len(solved) == 63


def test_a_rule_with_no_base_case_is_stopped():
    @recurrence
    def rule(n):
        return rule(n)

    with pytest.raises(RunawayRule, match="base case"):
        rule(0)


def test_a_rule_that_returns_nothing_makes_every_call():
    moves = []

    @recurrence
    def hanoi(discs):
        if discs:
            hanoi(discs - 1)
            moves.append(discs)
            hanoi(discs - 1)

    hanoi(4)
    assert len(moves) == 15
