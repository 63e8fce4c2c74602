"""Check anyone's list of permutations, in any order."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from dnc_gallery import Array, Cell, Checker, Fault, Reading, Solved, Words
from dnc_gallery.toolkit import Exact, Printout, agrees, lists_in, not_offered, table_of


def read(printout: Printout, say: Words, solved: Solved, *, exact: bool) -> Iterator[Reading]:
    items, original = solved.details, printout
    known = {str(item): item for item in items}
    if all(len(name) == 1 for name in known):  # they may be printed with nothing between them
        run = f"(?<![0-9A-Za-z])[{re.escape(''.join(known))}]{{{len(items)}}}(?![0-9A-Za-z])"
        lines = (
            line._replace(text=text)
            for line in printout.lines
            for text in re.sub(run, lambda found: " ".join(found[0]) + "\n", line.text).split("\n")
        )
        printout = Printout(list(lines))
    parts = (
        line._replace(text=t) for line in printout.lines for t in re.split(r"\), *\(", line.text)
    )
    lists = [one for one in lists_in(Printout(list(parts)), items) if one.is_bare]
    rows = [one for one in lists if len(one.items) == len(items)]
    is_prompted = bool(rows) and (rows[0].is_headed or lists[0].items == [len(items)])
    if is_prompted and len(rows) == len(solved.answer) + 1 and rows[0].items == rows[1].items:
        del rows[0]  # the typed input
    if rows:
        odd = [one for one in lists if len(one.items) not in (1, len(items)) and not one.is_headed]
        left_over = say("marking.stray-line", n=odd[0].line) if odd else ""
        if len(rows) == 1:  # several orders in a row are no accident
            left_over = left_over or not_offered(say, lists_in(original, items))
        how = say("marking.orders", n=len(rows))
        table = [[_as_given(item, items) for item in one.items] for one in rows]
        yield Reading([table_of(table)], how, left_over=left_over)


def _as_given(printed: Any, items: list[Any]) -> Any:
    return printed if printed in items else next((i for i in items if agrees(printed, i)), printed)


def check(table: Array, say: Words, solved: Solved, *, exact: Exact = False) -> Iterator[Fault]:
    """Check that every order of the items is listed. Orders that are equal may be listed once."""
    rows, due = list(map(tuple, table.tolist())), Counter(map(tuple, solved.answer))
    times = Counter[Any]()
    is_distinct = len(rows) == len(due)
    for at, row in enumerate(rows):
        times[row] += 1
        cells = [Cell(at, col) for col in range(len(row))]
        if row not in due:
            yield Fault(say("marking.not-an-order", n=at + 1), cells)
        elif times[row] > (1 if is_distinct else due[row]):
            yield Fault(say("marking.repeated-order", n=at + 1), cells)
    for row in due:
        if times[row] < (1 if is_distinct else due[row]):
            yield Fault(say("marking.missing-order", row=" ".join(map(str, row))))
    for at, (row, own) in enumerate(zip(rows, solved.answer, strict=False)) if exact else ():
        if list(row) != own:
            yield Fault(say("marking.out-of-turn", n=at + 1, row=" ".join(map(str, own))))


CHECKER = Checker(check, read=read, needs_run=True)
