from functools import cache


@cache
def paths(rows, cols):
    return 1 if rows == 1 or cols == 1 else paths(rows - 1, cols) + paths(rows, cols - 1)


print(paths(3, 4))
