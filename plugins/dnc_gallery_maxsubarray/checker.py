"""Check anyone's largest sum, and its span if one is given. Of equal spans, any will do."""

from collections.abc import Iterator
from decimal import Decimal

from dnc_gallery import Array, Checker, Doubt, Fault, Reading, Solved, Words
from dnc_gallery.toolkit import (
    Exact,
    Printout,
    agrees,
    as_printed,
    read_numbers,
    table_of,
    unlike,
    unlike_number,
)

_NAMED = r"(?<!as|on|re)sum(?!m)|[段组列大总的]和|和 *[为是:=]"
_OF_THE_SPAN = r"subarray|span|range|from|index|indices|start|end|子段|子数组|子序列|区间|下标|从"


def read(printout: Printout, say: Words, solved: Solved, *, exact: bool) -> Iterator[Reading]:
    readings = read_numbers(printout, say, _NAMED, (1, 2, 3), solved.details, further=_OF_THE_SPAN)
    for reading in readings:
        numbers = reading.tables[0][0].tolist()
        is_clear = reading.is_clear and len(numbers) != 2  # one more number could be anything
        orders = [numbers, numbers[-1:] + numbers[:-1]]  # the sum may come first or last
        for order in sorted(orders, key=lambda order: not agrees(order[0], solved.answer["sum"])):
            yield reading._replace(tables=[table_of([order])], is_clear=is_clear)


def check(table: Array, say: Words, solved: Solved, *, exact: Exact = False) -> Iterator[Fault]:
    """Check the largest sum of neighbouring numbers, with or without its first and last index."""
    (total, *span), best = table[0].tolist(), solved.answer

    def has_that_sum(start: int, end: int) -> bool:
        items = solved.details[start : end + 1] if 0 <= start <= end < len(solved.details) else []
        is_due = not exact or (start, end) == (best["start"], best["end"])
        return bool(items) and is_due and agrees(total, sum(Decimal(repr(item)) for item in items))

    if not span or not agrees(total, best["sum"]):
        yield from unlike_number(say, total, best["sum"])
        return
    start, end = (int(index) - say.base for index in (span[0], span[-1]))
    where = {"start": as_printed(span[0]), "end": as_printed(span[-1])}
    are_its_items = (
        has_that_sum(at, at + len(span) - 1)
        and not any(unlike(say, span, solved.details[at : at + len(span)]))
        for at in range(len(solved.details))
    )
    if (len(span) <= 2 and has_that_sum(start, end)) or any(are_its_items):
        return
    if len(span) > 2:
        yield Doubt(say("marking.no-such-run"))
    elif not exact and (has_that_sum(start - 1, end - 1) or has_that_sum(start, end - 1)):
        yield Doubt(say("marking.one-based", **where))
    else:
        due = {"first": best["start"] + say.base, "last": best["end"] + say.base}
        yield Fault(say("marking.wrong-span", **where, **due))


CHECKER = Checker(check, read=read, needs_run=True)
