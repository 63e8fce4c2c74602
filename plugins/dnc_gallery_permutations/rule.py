"""With the first k items fixed, give each of the others its turn at place k."""

from collections.abc import Callable
from typing import Any

from dnc_gallery import measured
from dnc_gallery.toolkit import counted


def _swaps(a: list[Any], k: int, output: object) -> int:
    return 2 * (len(a) - k) if k < len(a) - 1 else 0


@counted(_swaps)
@measured(size=lambda a, k, output: len(a) - k, work=_swaps)
def permute(a: list[Any], k: int, output: Callable[[list[Any]], None]) -> None:
    if k >= len(a) - 1:
        output(a[:])  #: base
        return
    for i in range(k, len(a)):
        a[k], a[i] = a[i], a[k]  #: swap
        permute(a, k + 1, output)
        a[k], a[i] = a[i], a[k]  #: swap-back
