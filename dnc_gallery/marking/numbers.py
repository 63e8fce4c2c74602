"""Printed numbers, and answers that are one number or a few, among sentences."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery.errors import quoted
from dnc_gallery.geometry import Array, Cell
from dnc_gallery.marking.checker import Fault, Reading
from dnc_gallery.marking.printout import Printout
from dnc_gallery.marking.prose import NEARBY, is_prose
from dnc_gallery.reading.entries import THOUSANDS, as_written, pattern
from dnc_gallery.scene.words import Words, number_text

# Not one that is part of a name or an ordinal, as in x1, 3rd or 第 3 趟.
NUMBER = (
    r"(?<![A-Za-z0-9_.第])(?<!第 )"
    rf"(?>{pattern(3, may_end_in_point=False)})(?![A-Za-z0-9_])"
)
COSTS = (
    r"(?i)time|elapsed|[0-9 ]ms\b|seconds|comparisons?|swaps?|calls?|additions|multiplications"
    r"|butterflies|measured|exit|length|长度|用时|耗时|时间|秒|比较|交换|调用"
)
# A program's check on itself is not its answer.
REFERENCE = (
    r"(?i)expect|brute|naive|built-?in|should be|期望|预期|暴力|蛮力|标准|正确答案|直接|内置"
)
_CLAUSE_END = r";|,(?= *[^\W\d])|(?=用时|耗时)|\((?=[^\W\d])"
_COUNTED = r"(?i)(?<![-.\w])[0-9]+ (?:comparison|swap|call|step|probe|iteration|subarray)s?\b"
_ORDINAL = r"第 *[0-9]|[0-9](?:st|nd|rd|th)\b"
_GROUPED = rf"(?<![0-9,]){THOUSANDS}(?![0-9]|,[0-9])"
SLACK = Decimal("1e-6")  # of a whole number that was worked out in floating point


def table_of(rows: Sequence[Sequence[Any]]) -> Array:
    table = np.empty((len(rows), len(rows[0]) if rows else 0), object)
    table[:] = rows
    return table


def agrees(printed: Any, true: Any) -> bool:
    """Whether a printed value is the true one, perhaps rounded or cut to some decimal places."""
    if isinstance(printed, str) or isinstance(true, str):
        return bool(printed == true)
    gap = abs(_exactly(printed) - _exactly(true))
    if not gap or not isinstance(printed, Decimal):
        return not gap or (not _is_whole(true) and abs(printed) >= 10**5 and gap < 1)
    unit = Decimal(1).scaleb(int(printed.as_tuple().exponent))
    is_noise = gap <= abs(_exactly(true)) * Fraction(1, 10**12) and not _is_whole(true)
    return is_noise or gap < (SLACK if _is_whole(true) else max(unit, SLACK))


def _exactly(number: Any) -> Fraction:
    return Fraction(repr(number) if isinstance(number, float) else number)


def _is_whole(number: Any) -> bool:
    return _exactly(number).denominator == 1


def all_agree(printed: Sequence[Any], true: Sequence[Any]) -> bool:
    return len(printed) == len(true) and all(
        a == b or agrees(a, b) for a, b in zip(printed, true, strict=True)
    )


def without_echo(items: list[Any], given: Sequence[Any]) -> list[Any]:
    """The items without an echo of the input, and of its length, if something is then left."""
    if len(given) < 2:
        return items
    is_counted = bool(items) and items[0] in (len(given), len(given) // 2)
    least_left = 2 if len(given) == 2 else 1
    for start in (0, 1) if is_counted else (0,):
        rest = items[start + len(given) :]
        if len(rest) >= least_left and all_agree(items[start : start + len(given)], given):
            return rest
    return items


class _Clause(NamedTuple):
    line: int
    text: str
    numbers: list[Any]
    lead: str  # what comes before it on its line

    def is_prose(self, number: Any, named: str) -> bool:
        ends = [f.end() for f in re.finditer(NUMBER, self.text) if as_written(f[0]) == number]
        return all(is_prose(self.lead + self.text[:end], self.text[end:], named) for end in ends)


def _clauses(printout: Printout, is_one_due: bool) -> list[_Clause]:
    """The clauses of a printout that hold numbers, other than costs and self-checks."""
    found = []
    for line in printout.filled:
        text = re.sub(_COUNTED, "", line.text.replace("..", " "))
        if is_one_due:  # then 10,792,736 is one number
            text = re.sub(_GROUPED, lambda number: number[0].replace(",", ""), text)
        end = 0
        for clause in re.split(_CLAUSE_END, text):
            start = text.index(clause, end)
            end = start + len(clause)
            numbers = [as_written(number) for number in re.findall(NUMBER, clause)]
            if re.search("[0-9]", clause) and not re.search(COSTS, clause):
                lead = text[max(0, start - NEARBY) : start]
                found.append(_Clause(line.number, clause, numbers, lead))
    return [clause for clause in found if not re.search(REFERENCE, clause.text)] or found


def read_numbers(
    printout: Printout,
    say: Words,
    named: str,
    counts: Collection[int] = (1,),
    echo: Sequence[Any] = (),
    given: Sequence[Any] = (),
    further: str = "",
) -> Iterator[Reading]:
    """Read an answer that has one of these `counts` of numbers.

    `named` is a pattern for the words that announce it.
    `echo` is the input's list, and `given` its other numbers, which a sentence may repeat.
    `further` is a pattern for a clause that says more of the answer. Its numbers are added.
    """

    def own(numbers: list[Any]) -> list[Any]:
        return [number for number in numbers if number not in given] or numbers[-1:]

    def reading(numbers: list[Any], is_clear: bool = True, left_over: str = "") -> Reading:
        sources = [clause for clause in clauses if numbers[0] in clause.numbers]
        if all(clause.is_prose(numbers[0], f"{named}|{further or named}") for clause in sources):
            left_over = say("printouts.doubt.prose", n=sources[-1].line)
        how = say("common.comma").join(map(as_printed, numbers))
        return Reading([table_of([numbers])], how, is_clear, left_over)

    clauses = _clauses(printout, max(counts) == 1)
    further_ones = [c for c in clauses if further and re.search(further, c.text, re.I)]
    # One with an ordinal, such as 从第1个, has a number that was not read.
    unread = _not_part(say, (c.line for c in further_ones if re.search(_ORDINAL, c.text)))
    every = [number for clause in clauses for number in clause.numbers]
    for numbers in (every, unechoed := without_echo(every, echo), own(unechoed)):
        if len(numbers) in counts:
            # A number of the problem's may only be part of a sentence whose answer was not found.
            is_lone = len(re.findall("[0-9]+", printout.text)) == 1
            is_clear = is_lone or numbers[0] not in given or numbers is not every
            yield reading(numbers, is_clear, unread)
            return
    announced = [clause for clause in clauses if re.search(named, clause.text, re.I)]
    answers = [clause for clause in clauses if len(own(clause.numbers)) in counts]
    is_announced = sum(len(own(clause.numbers)) for clause in announced) in counts
    if not (chosen := announced if is_announced else answers[-1:]):
        return
    numbers = [number for clause in chosen for number in own(clause.numbers)]
    rivals = (
        clause.line
        for clause in answers
        if len(other := own(clause.numbers)) == len(numbers)
        and other != numbers
        and other[0] not in given
        and not (is_announced and re.search(r"[^\W\d]", clause.text))
    )
    added = [
        number
        for clause in further_ones
        if clause not in chosen and clause.line >= chosen[0].line - 1
        for number in ([] if all_agree(clause.numbers, echo) else clause.numbers)
    ]
    yield reading(numbers + added, is_announced, _not_part(say, rivals) or unread)


def _not_part(say: Words, lines: Iterable[int]) -> str:
    return "".join(say("printouts.doubt.stray-line", n=n) for n in islice(lines, 1))


def unlike_number(say: Words, found: Any, due: Any) -> Iterator[Fault]:
    if not agrees(found, due):
        message = say("verdicts.faults.other-number", found=as_printed(found), due=as_printed(due))
        yield Fault(message, [Cell(0, 0)])


def as_printed(number: Any) -> str:
    """A number as text for a message, cut short if it is very long."""
    return quoted(number_text(number)).strip("'")
