import numpy as np


def det(m):
    if len(m) == 1:
        return m[0, 0]
    return sum((-1) ** j * m[0, j] * det(np.delete(m[1:], j, 1)) for j in range(len(m)))


print(det(np.array([[2, 0, 1], [1, 3, 2], [1, 1, 4]])))
