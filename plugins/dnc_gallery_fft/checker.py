"""Check anyone's product of two polynomials."""

from collections.abc import Iterator

from dnc_gallery import Array, Checker, Doubt, Fault, Reading, Solved, Words
from dnc_gallery.toolkit import Printout, agrees, read_list, unlike


def read(printout: Printout, say: Words, solved: Solved) -> Iterator[Reading]:
    factors = [*solved.details.left, *solved.details.right]
    return read_list(printout, say, factors, len(solved.answer))


def check(table: Array, say: Words, solved: Solved) -> Iterator[Fault]:
    """Check the coefficients of a product, lowest first. Zeros may follow them."""
    found, due = table[0].tolist(), solved.answer
    while len(found) > len(due) and agrees(found[-1], 0):
        found.pop()
    if any(unlike(say, found, due)) and not any(unlike(say, found[::-1], due)):
        yield Doubt(say("marking.highest-first"))
    else:
        yield from unlike(say, found, due)


CHECKER = Checker(check, read=read, needs_run=True)
