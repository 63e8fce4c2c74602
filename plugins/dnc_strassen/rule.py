"""The seven products, in the two numberings that are taught."""

import numpy as np

from dnc_gallery import Array, Shape, measured
from dnc_gallery.toolkit import counted


def product_shape(a: Array, b: Array, **_: int) -> Shape:
    return len(a), b.shape[1]


def entries(a: Array, b: Array, **_: int) -> int:
    return len(a) * int(b.shape[1])


def multiplications(a: Array, b: Array, *, cutoff: int) -> int:
    return a.size * int(b.shape[1]) if is_small(a, b, cutoff) else 0


@counted(multiplications)
@measured(size=product_shape, work=entries)
def multiply(a: Array, b: Array, *, cutoff: int) -> Array:
    if is_small(a, b, cutoff):
        return np.asarray(a @ b)  #: base
    a11, a12, a21, a22 = quarters(a)
    b11, b12, b21, b22 = quarters(b)
    m1 = multiply(a11 + a22, b11 + b22, cutoff=cutoff)  #: product
    m2 = multiply(a21 + a22, b11, cutoff=cutoff)  #: product
    m3 = multiply(a11, b12 - b22, cutoff=cutoff)  #: product
    m4 = multiply(a22, b21 - b11, cutoff=cutoff)  #: product
    m5 = multiply(a11 + a12, b22, cutoff=cutoff)  #: product
    m6 = multiply(a21 - a11, b11 + b12, cutoff=cutoff)  #: product
    m7 = multiply(a12 - a22, b21 + b22, cutoff=cutoff)  #: product
    c11 = m1 + m4 - m5 + m7  #: block
    c12 = m3 + m5  #: block
    c21 = m2 + m4  #: block
    c22 = m1 - m2 + m3 + m6  #: block
    return np.block([[c11, c12], [c21, c22]])  #: combine


@counted(multiplications)
@measured(size=product_shape, work=entries)
def strassen(a: Array, b: Array, *, cutoff: int) -> Array:
    if is_small(a, b, cutoff):
        return np.asarray(a @ b)  #: base
    a11, a12, a21, a22 = quarters(a)
    b11, b12, b21, b22 = quarters(b)
    m1 = strassen(a11, b12 - b22, cutoff=cutoff)  #: product
    m2 = strassen(a11 + a12, b22, cutoff=cutoff)  #: product
    m3 = strassen(a21 + a22, b11, cutoff=cutoff)  #: product
    m4 = strassen(a22, b21 - b11, cutoff=cutoff)  #: product
    m5 = strassen(a11 + a22, b11 + b22, cutoff=cutoff)  #: product
    m6 = strassen(a12 - a22, b21 + b22, cutoff=cutoff)  #: product
    m7 = strassen(a11 - a21, b11 + b12, cutoff=cutoff)  #: product
    c11 = m5 + m4 - m2 + m6  #: block
    c12 = m1 + m2  #: block
    c21 = m3 + m4  #: block
    c22 = m5 + m1 - m3 - m7  #: block
    return np.block([[c11, c12], [c21, c22]])  #: combine


def is_small(a: Array, b: Array, cutoff: int) -> bool:
    return bool(min(a.shape + b.shape) <= cutoff)


def quarters(matrix: Array) -> tuple[Array, Array, Array, Array]:
    rows, cols = len(matrix) // 2, matrix.shape[1] // 2
    top, low = matrix[:rows], matrix[rows:]
    return top[:, :cols], top[:, cols:], low[:, :cols], low[:, cols:]


RULES = {"wikipedia": multiply, "textbook": strassen}
