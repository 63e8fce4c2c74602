"""Check anyone's sorted list, or their whole list after each partition."""

from collections.abc import Iterator
from itertools import compress, groupby
from typing import Annotated, Any, Literal

from dnc_gallery import Array, Checker, Doubt, Fault, Reading, Solved, Words
from dnc_gallery.toolkit import SORTED_LIST, Printout, lists_in, read_list, table_of, unlike
from dnc_gallery_quicksort.passes import Pass, passes_of
from dnc_gallery_quicksort.running import PARTITIONS

Asked = Annotated[
    Literal["result", "passes"] | None, "What was asked for. Default: whichever is printed."
]
Rows = list[list[Any]]


def read(printout: Printout, say: Words, solved: Solved, *, view: Asked) -> Iterator[Reading]:
    items = solved.details
    lists = [one for one in lists_in(printout, items) if one.is_bare]
    rows = [one.items for one in lists if len(one.items) == len(items)]
    steps = [row for row in rows if any(unlike(say, row, items))]
    is_passes = view == "passes" or (view is None and len(_changes(steps)) > 1 and len(items) > 1)
    if not is_passes:
        yield from read_list(printout, say, items, len(items))
    elif rows:
        odd = [one.line for one in lists if 1 < len(one.items) != len(items)]
        left_over = say("marking.left-over", n=odd[0]) if odd else ""
        how = say("marking.passes", n=len(rows))
        yield Reading([table_of(rows)], how, left_over=left_over)


def _changes(rows: Rows) -> Rows:
    """The rows without repeats, since a partition may move nothing, or the end be printed twice."""
    return [row for row, _ in groupby(rows)]


def check(table: Array, say: Words, solved: Solved, *, view: Asked = None) -> Iterator[Fault]:
    """Check a sorted list, or the whole list after each partition."""
    if len(table) == 1 and view != "passes":
        yield from SORTED_LIST.check(table, say, solved)
        return
    found = _after_the_start(table.tolist(), say, solved)
    due, by_levels = _due_rows(passes_of(solved), say, solved)
    if _are_alike(say, found, due):
        return
    if _are_alike(say, found, by_levels):
        yield Doubt(say("marking.by-levels"))
        return
    if fault := _of_other_schemes(found, say, solved):
        yield fault
        return
    for row, own in zip(found, due, strict=False):
        at = table.tolist().index(row)
        for fault in unlike(say, row, own, at):
            yield fault._replace(message=say("marking.in-row", n=at + 1, fault=fault.message))
        if any(unlike(say, row, own)):
            return
    yield Fault(say("marking.changes", n=len(found), due=len(due)))


def _after_the_start(rows: Rows, say: Words, solved: Solved) -> Rows:
    changes = _changes(rows)
    return changes[1:] if changes and not any(unlike(say, changes[0], solved.details)) else changes


def _are_alike(say: Words, found: Rows, due: Rows) -> bool:
    return len(found) == len(due) and not any(
        any(unlike(say, *pair)) for pair in zip(found, due, strict=True)
    )


def _by_levels(passes: list[Pass], solved: Solved) -> Rows:
    """The list after each depth, since some books make one pass of all the partitions there."""
    depths = [
        sum(one.span.start in other.span for other in passes[:at]) for at, one in enumerate(passes)
    ]
    rows, items = [], list(solved.details)
    for depth in range(max(depths, default=-1) + 1):
        for one in compress(passes, (own == depth for own in depths)):
            items[one.span.start : one.span.stop] = one.items[one.span.start : one.span.stop]
        rows.append(items.copy())
    return rows


def _due_rows(passes: list[Pass], say: Words, solved: Solved) -> list[Rows]:
    """The rows that are due: after each partition, and after each depth."""
    ways = [one.items for one in passes], _by_levels(passes, solved)
    return [_after_the_start(rows, say, solved) for rows in ways]


def _of_other_schemes(found: Rows, say: Words, solved: Solved) -> Fault | None:
    """A fault that names the other schemes whose passes are these, or begin with these."""
    own = solved.options["partition"]
    due = {method: _due_rows(passes_of(solved, method), say, solved) for method in PARTITIONS}
    for key, end in ("marking.other-partition", None), ("marking.other-beginning", len(found)):
        methods = [m for m in due if any(_are_alike(say, found, rows[:end]) for rows in due[m])]
        if methods and own not in methods:
            options = [f"--partition {method}" for method in methods]
            return Fault(say(key, options=say.listed(options), own=own, first=options[0]))
    return None


CHECKER = Checker(check, read=read, needs_run=True)
