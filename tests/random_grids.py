"""Grids made by chance, each with the same table built by numpy."""

import numpy as np

from dnc_gallery import blank, cell, cells, formula, join


def random_grid(chance, shape, depth, made, offsets=(0, 5, -(2**31), 2**62)):
    """A grid, and the same table built with numpy: values, and a mask of the blanks."""
    rows, cols = shape
    if made.get(shape) and chance.random() < 0.4:
        grid, values, empty = chance.choice(made[shape])
    elif depth and max(shape) > 1:
        grid, values, empty = random_join(chance, shape, depth, made, offsets)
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
    factor, offset = chance.choice([1, 1, -1, 0, 3, 2**20]), chance.choice(offsets)
    grid, values = grid * factor + offset, values * factor + offset
    if chance.random() < 0.3:
        grid, values, empty = grid.flipud, values[::-1], empty[::-1]
    if chance.random() < 0.3:
        grid, values, empty = grid.fliplr, values[:, ::-1], empty[:, ::-1]
    return grid, values, empty


def random_join(chance, shape, depth, made, offsets):
    rows, cols = shape
    if rows > cols or (rows == cols and chance.random() < 0.5):
        grid, values, empty = random_join(chance, (cols, rows), depth, made, offsets)
        return grid.T, values.T, empty.T
    cut = cols // 2 if chance.random() < 0.7 else chance.randrange(1, cols)
    left, right = (
        random_grid(chance, (rows, n), depth - 1, made, offsets) for n in (cut, cols - cut)
    )
    values, empty = np.hstack([left[1], right[1]]), np.hstack([left[2], right[2]])
    place = {tuple(at): 11 for at in np.argwhere(empty)[:2].tolist()}
    for at in place:
        values[at], empty[at] = 11, False
    return join({(0, 0): left[0], (0, cut): right[0]}, place), values, empty
