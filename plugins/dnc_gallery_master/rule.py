"""A recursion that only adds up its own cost: a calls on n/b, and n^d work besides."""

from dnc_gallery import measured, recurrence


@recurrence(pure=True)
@measured(size=lambda n, a, b, d: n, work=lambda n, a, b, d: n**d if n >= b else 1)
def cost(n: int, a: int, b: int, d: int) -> int:
    if n < b:
        return 1  #: base
    total: int = n**d
    for _ in range(a):
        total += cost(n // b, a, b, d)  #: solve
    return total  #: combine
