"""Whole checkers for the usual answers: one number, and a sorted list."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from dnc_gallery.geometry import Array
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.marking.checker import Checker, Fault, Reading
from dnc_gallery.marking.lists import read_list, unlike
from dnc_gallery.marking.numbers import all_agree, read_numbers, unlike_number
from dnc_gallery.marking.printout import Printout
from dnc_gallery.scene.words import Words


def one_number(named: str, given: Callable[[Solved], Sequence[Any]]) -> Checker:
    """The checker of an answer that is one number. `given` are the problem's own numbers."""

    def read(printout: Printout, say: Words, solved: Solved) -> Iterator[Reading]:
        echo = solved.details if isinstance(solved.details, list) else ()
        if isinstance(solved.answer, str):
            return read_list(printout, say, echo, 1)
        return read_numbers(printout, say, named, echo=echo, given=given(solved))

    def check(table: Array, say: Words, solved: Solved) -> Iterator[Fault]:
        """Check the answer that a program prints, among any prompts and sentences."""
        if table.size > 1:
            return unlike(say, table[0], [solved.answer])
        return unlike_number(say, table[0, 0], solved.answer)

    return Checker(check, read=read, needs_run=True)


def check_sorted(table: Array, say: Words, solved: Solved) -> Iterator[Fault]:
    """Check that a list is the problem's items in ascending order."""
    found, due = table[0].tolist(), sorted(solved.details)
    if len(set(due)) > 1 and all_agree(found[::-1], due):
        yield Fault(say("verdicts.faults.descending"))
    else:
        yield from unlike(say, found, due)


def read_sorted(printout: Printout, say: Words, solved: Solved) -> Iterator[Reading]:
    return read_list(printout, say, solved.details, len(solved.details))


SORTED_LIST = Checker(check_sorted, read=read_sorted, needs_run=True)
