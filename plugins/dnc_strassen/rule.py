"""The seven products."""

import numpy as np

from dnc_gallery import Array, Shape, measured, recurrence


def product_shape(a: Array, b: Array, **_: int) -> Shape:
    return len(a), b.shape[1]


def entries(a: Array, b: Array, **_: int) -> int:
    return len(a) * int(b.shape[1])


@recurrence
@measured(size=product_shape, work=entries)
def multiply(a: Array, b: Array, *, cutoff: int) -> Array:
    if min(a.shape + b.shape) <= cutoff:
        return np.asarray(a @ b)
    a11, a12, a21, a22 = quarters(a)
    b11, b12, b21, b22 = quarters(b)
    m1 = multiply(a11 + a22, b11 + b22, cutoff=cutoff)
    m2 = multiply(a21 + a22, b11, cutoff=cutoff)
    m3 = multiply(a11, b12 - b22, cutoff=cutoff)
    m4 = multiply(a22, b21 - b11, cutoff=cutoff)
    m5 = multiply(a11 + a12, b22, cutoff=cutoff)
    m6 = multiply(a21 - a11, b11 + b12, cutoff=cutoff)
    m7 = multiply(a12 - a22, b21 + b22, cutoff=cutoff)
    c11 = m1 + m4 - m5 + m7
    c12 = m3 + m5
    c21 = m2 + m4
    c22 = m1 - m2 + m3 + m6
    return np.block([[c11, c12], [c21, c22]])


def quarters(matrix: Array) -> tuple[Array, Array, Array, Array]:
    rows, cols = len(matrix) // 2, matrix.shape[1] // 2
    return matrix[:rows, :cols], matrix[:rows, cols:], matrix[rows:, :cols], matrix[rows:, cols:]
