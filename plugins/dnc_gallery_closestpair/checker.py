"""Check anyone's closest pair, its distance, or both. Of pairs equally close, any will do."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Any

from dnc_gallery import Array, Checker, Doubt, Fault, Reading, Solved, Words
from dnc_gallery.toolkit import (
    Exact,
    Printout,
    agrees,
    as_printed,
    point_text,
    read_numbers,
    table_of,
    unlike_number,
)

_NAMED = "closest|nearest|distance|pair|最近|距离"


def read(printout: Printout, say: Words, solved: Solved, *, exact: bool) -> Iterator[Reading]:
    echo = [coordinate for point in solved.details for coordinate in point]
    for reading in read_numbers(printout, say, _NAMED, (1, 4, 5), echo, further="pair|点对"):
        numbers = reading.tables[0][0].tolist()
        if len(numbers) not in (1, 4, 5):
            why = say("marking.no-coordinates")
            yield reading._replace(tables=[table_of([numbers[:1]])], left_over=why)
            continue
        orders = [numbers, numbers[4:] + numbers[:4]]  # the distance may come first or last
        for order in sorted(orders, key=lambda order: -len(_known(order[-4:], solved))):
            yield reading._replace(tables=[table_of([order])])


def _known(numbers: list[Any], solved: Solved) -> list[int]:
    """Which of the problem's points the numbers stand for, each a different one."""
    found: list[int] = []
    for x, y in zip(numbers[::2], numbers[1::2], strict=False):
        near = (
            at
            for at, (a, b) in enumerate(solved.details)
            if a - 1 < x < a + 1 and at not in found and agrees(x, a) and agrees(y, b)
        )
        found += islice(near, 1)
    return found


def check(table: Array, say: Words, solved: Solved, *, exact: Exact = False) -> Iterator[Fault]:
    """Check a closest pair of points, their distance, or both."""
    numbers, least = table[0].tolist(), solved.answer["distance"]
    if len(numbers) > 1:
        yield from _of_the_pair(numbers[-4:], say, solved, exact)
    if len(numbers) == 4 or agrees(numbers[0], least):
        return
    if agrees(numbers[0], round(least * least, 9)):
        yield Doubt(say("marking.squared", found=as_printed(numbers[0])))
    else:
        yield from unlike_number(say, numbers[0], least)


def _of_the_pair(numbers: list[Any], say: Words, solved: Solved, exact: bool) -> Iterator[Fault]:
    pair, best = [solved.details[at] for at in _known(numbers, solved)], solved.answer
    said = say.listed(f"({as_printed(x)}, {as_printed(y)})" for x, y in (numbers[:2], numbers[2:]))
    if len(pair) < 2:
        yield Fault(say("marking.unknown-points", pair=said))
        return
    is_as_close = math.isclose(math.dist(*pair), best["distance"], rel_tol=1e-12)
    if not is_as_close or (exact and sorted(map(list, pair)) != best["points"]):
        due = say.listed(point_text(tuple(point)) for point in best["points"])
        yield Fault(say("marking.wrong-pair", due=due, pair=said))


CHECKER = Checker(check, read=read, needs_run=True)
