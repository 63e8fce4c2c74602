"""The factorial: 0! = 1, and n! = n · (n − 1)!."""

from dnc_gallery import measured


@measured(size=lambda n: n, work=lambda n: 1 if n else 0)
def factorial(n: int) -> int:
    if n == 0:
        return 1  #: base
    smaller = factorial(n - 1)  #: solve
    return n * smaller  #: combine
