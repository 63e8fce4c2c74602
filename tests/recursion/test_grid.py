import random

import numpy as np
import pytest

from dnc_gallery import BLANK, RunawayRule, cell, cells, join, quad, recurrence
from dnc_gallery.grid import evaluate
from dnc_gallery.grid.evaluate import Evaluator
from random_grids import random_grid


@pytest.mark.sweep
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
    monkeypatch.setattr("dnc_gallery.cores.cores", lambda: 3)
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
