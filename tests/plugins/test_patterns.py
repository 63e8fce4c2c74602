"""hilbert, zorder, hadamard and bayer, against their bit formulas."""

import random

import numpy as np
import pytest

from dnc_gallery import run


def hilbert(size, row, col):
    place, x, y, half = 0, col, row, size // 2
    while half:
        right, down = bool(x & half), bool(y & half)
        place += half * half * ((3 * right) ^ down)
        if not down:
            x, y = (size - 1 - y, size - 1 - x) if right else (y, x)
        half //= 2
    return place


def zorder(size, row, col):
    return 2 * int(f"{row:b}", 4) + int(f"{col:b}", 4)


def hadamard(size, row, col):
    return (-1) ** (row & col).bit_count()


def bayer(size, row, col):
    bits = range(size.bit_length() - 1)
    return int("0" + "".join(f"{(row ^ col) >> bit & 1}{row >> bit & 1}" for bit in bits), 2)


FORMULAS = pytest.mark.parametrize("formula", [hilbert, zorder, hadamard, bayer])


@FORMULAS
@pytest.mark.parametrize("size", [1, 2, 4, 32])
def test_whole_tables(formula, size):
    expected = [[formula(size, row, col) for col in range(size)] for row in range(size)]
    assert np.asarray(run(formula.__name__, size=size)).tolist() == expected


@pytest.mark.sweep
@FORMULAS
@pytest.mark.parametrize("power", [15, 16, 17, 32, 33, 60, 128])
def test_windows_at_any_size(formula, power):
    size, chance = 2**power, random.Random(power)
    result = run(formula.__name__, size=size)
    for top, left in [(size - 3, size - 3), *((chance.randrange(size - 3),) * 2 for _ in range(3))]:
        expected = [[formula(size, top + r, left + c) for c in range(3)] for r in range(3)]
        assert result.window(top, left, 3, 3).tolist() == expected


@FORMULAS
def test_a_side_of_48_is_refused(formula, refused):
    assert "48 is not a power of two; try 32 or 64" in refused(f"run {formula.__name__} --size 48")


def test_codes_do_not_wrap(dnc):
    assert dnc("run zorder --size 2^17 --window 0,65536,1,1 --format tsv").out == f"{2**32}\n"


def test_bayer_is_not_transposed():
    assert np.asarray(run("bayer", size=4))[:2].tolist() == [[0, 8, 2, 10], [12, 4, 14, 6]]


def test_hilbert_steps_to_neighbours_from_top_left_to_top_right():
    path = np.column_stack(np.divmod(np.argsort(run("hilbert", size=64), axis=None), 64))
    assert (path[0].tolist(), path[-1].tolist()) == ([0, 0], [0, 63])
    assert (np.abs(np.diff(path, axis=0)).sum(axis=1) == 1).all()


def test_hadamard_rows_are_orthogonal_without_overflow():
    h = np.asarray(run("hadamard", size=256))
    assert np.array_equal(h @ h.T, 256 * np.eye(256))
