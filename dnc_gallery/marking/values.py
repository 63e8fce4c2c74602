"""Answers that are a list or a few numbers, and are printed among sentences."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery.errors import quoted
from dnc_gallery.geometry import Array, Cell
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.marking.checker import Checker, Fault, Reading
from dnc_gallery.marking.printout import Printout
from dnc_gallery.scene.words import Words, number_text

# Not one that is part of a name or an ordinal, as in x1, 3rd or 第 3 趟.
_NUMBER = (
    r"(?<![A-Za-z0-9_.第])(?<!第 )[-+]?(?>[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?+"
    r"(?![A-Za-z0-9_])"
)
_COUNTER = r"(?i)\b(?:pass|step|round|case|partition) *#?[0-9]+|^\s*[0-9]+[.)] +"
COSTS = (
    r"(?i)time|elapsed|[0-9 ]ms\b|seconds|comparisons?|swaps?|calls?|additions|multiplications"
    r"|butterflies|measured|exit|用时|耗时|时间|秒|比较|交换|调用"
)
SLACK = Decimal("1e-6")  # of a whole number that was worked out in floating point


class Listed(NamedTuple):
    """The longest run of items on a line, which `is_bare` if it has no words after them."""

    line: int
    items: list[Any]
    is_bare: bool
    is_headed: bool


def table_of(rows: Sequence[Sequence[Any]]) -> Array:
    table = np.empty((len(rows), len(rows[0]) if rows else 0), object)
    table[:] = rows
    return table


def agrees(printed: Any, true: Any) -> bool:
    """A number that is not whole may be rounded or cut short, to one decimal place or more."""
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


def _number(text: str) -> int | Decimal:
    number = Decimal(text)
    return number if re.search("[.eE]", text) else int(number)


def _agree(printed: Sequence[Any], true: Sequence[Any]) -> bool:
    return len(printed) == len(true) and all(
        a == b or agrees(a, b) for a, b in zip(printed, true, strict=True)
    )


def lists_in(printout: Printout, items: Collection[Any]) -> list[Listed]:
    """The lines that hold numbers, or else words that are among the `items`."""
    words = {unicodedata.normalize("NFKC", item): item for item in items if isinstance(item, str)}
    either = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    item = re.compile(rf"(?<![A-Za-z0-9])(?:{either})(?![A-Za-z0-9])" if words else _NUMBER)
    lists = []
    for line in printout.filled:
        text = line.text if words else re.sub(_COUNTER, ":", line.text.replace("..", " "))
        runs: list[list[re.Match[str]]] = [[]]
        end = 0
        for found in item.finditer(text):
            if runs[-1] and re.search(r"[^\W\d]|[:=]", text[end : found.start()]):
                runs.append([])
            runs[-1].append(found)
            end = found.end()
        if run := max(reversed(runs), key=len):
            before, after = text[: run[0].start()], text[run[-1].end() :]
            read = [words[found[0]] if words else _number(found[0]) for found in run]
            is_headed = bool(re.search(r"[\w:]", before))
            lists.append(Listed(line.number, read, not re.search(r"\w", after), is_headed))
    return lists


def read_list(
    printout: Printout, say: Words, given: Sequence[Any], length: int
) -> Iterator[Reading]:
    """The last list that it prints. Those before it are the input, or the steps on the way."""
    lists = lists_in(printout, given)
    while len(lists) > 1 and _is_remark(lists[-1], length, printout):
        lists.pop()
    if not lists:
        return
    last = lists[-1]
    start = len(lists) - 1  # of the lines that belong together
    while (
        start
        and not lists[start].is_headed
        and lists[start - 1].line >= lists[start].line - 2
        and lists[start - 1].is_bare
    ):
        start -= 1
    block = lists[start:]
    is_long = any(len(one.items) >= length > 1 for one in block)
    if len(block) > 1 and len(last.items) < length:
        joined = _without_echo([item for one in block for item in one.items], given)
        how = say("a list of {n:,} {n:item|items}, over several lines", n=len(joined))
        yield Reading([table_of([joined])], how, not is_long or len(joined) == length)
        if not is_long:
            return
    how = say("a list of {n:,} {n:item|items}, on line {line}", n=len(last.items), line=last.line)
    yield Reading([table_of([last.items])], how, last.is_bare and 2 * len(last.items) > length)


def _is_remark(listed: Listed, length: int, printout: Printout) -> bool:
    text = next(line.text for line in reversed(printout.lines) if line.number == listed.line)
    has_words = listed.is_headed or not listed.is_bare
    return has_words and (2 * len(listed.items) < length or bool(re.search(COSTS, text)))


def _without_echo(items: list[Any], given: Sequence[Any]) -> list[Any]:
    """The typed input may come first, perhaps after its length; but something must be left."""
    is_counted = bool(items) and items[0] in (len(given), len(given) // 2)
    for start in range(1 + is_counted) if len(given) > 1 else ():
        rest = items[start + len(given) :]
        if len(rest) > (len(given) == 2) and _agree(items[start : start + len(given)], given):
            return rest
    return items


def unlike(say: Words, found: Sequence[Any], due: Sequence[Any], row: int = 0) -> Iterator[Fault]:
    """Where a list is not the one that is due."""
    if len(found) != len(due):
        yield Fault(
            say("it has {n:,} {n:item|items}, and should have {due:,}", n=len(found), due=len(due))
        )
        return
    for place, (one, other) in enumerate(zip(found, due, strict=True)):
        if one != other and not agrees(one, other):
            message = say(
                "the item at index {n} is {found}, and should be {due}",
                n=place + say.base,
                found=number_text(one),
                due=number_text(other),
            )
            yield Fault(message, [Cell(row, place)])


def read_numbers(
    printout: Printout,
    say: Words,
    named: str,
    counts: Collection[int] = (1,),
    echo: Sequence[Any] = (),
    given: Sequence[Any] = (),
) -> Iterator[Reading]:
    """An answer of so many numbers. `named` is a pattern for the words that announce it.

    `echo` is the input's list, and `given` its other numbers, which a sentence may repeat.
    """
    parts = [
        (line, text, numbers)
        for line in printout.filled
        for text in re.split("[;；]", line.text.replace("..", " "))
        if (numbers := [_number(found) for found in re.findall(_NUMBER, _ungrouped(text, counts))])
        and not re.search(COSTS, text)
    ]
    every = [number for _, _, numbers in parts for number in numbers]
    said = [
        n
        for _, text, numbers in parts
        if re.search(named, text, re.I)
        for n in _less(numbers, given)
    ]
    last = _less(parts[-1][2], given) if parts else []
    rivals = [
        line.number
        for line, text, numbers in parts[:-1]
        if len(numbers) == 1
        and not re.search(r"[^\W\d]", text)
        and numbers[0] not in (*given, *last)
    ]
    plain = _without_echo(_less(every, given) if len(given) > 1 or not echo else every, echo)
    choices = [
        (every, True),
        (plain, True),
        (_less(plain, given), True),
        (said, True),
        (last, False),
    ]
    seen = []
    for numbers, is_clear in choices:
        if len(numbers) in counts and numbers not in seen:
            seen.append(numbers)
            is_picked = numbers is said or numbers is last
            left_over = (
                say("line {n} is not part of that", n=rivals[0]) if rivals and is_picked else ""
            )
            how = say(", ").join(map(_short, numbers))
            yield Reading([table_of([numbers])], how, is_clear, left_over)
            if is_clear and not is_picked:
                return


def _ungrouped(text: str, counts: Collection[int]) -> str:
    """Where one number is due, 10,792,736 is one number."""
    grouped = r"(?<![0-9,])[0-9]{1,3}(?:,[0-9]{3})+(?![0-9]|,[0-9])"
    return (
        re.sub(grouped, lambda found: found[0].replace(",", ""), text) if max(counts) == 1 else text
    )


def _less(numbers: list[Any], given: Sequence[Any]) -> list[Any]:
    """Without those that the problem gave, unless nothing else is there."""
    return [number for number in numbers if number not in given] or numbers[-1:]


def unlike_number(say: Words, found: Any, due: Any) -> Iterator[Fault]:
    if not agrees(found, due):
        message = say(
            "it says {found}, and the answer is {due}", found=_short(found), due=_short(due)
        )
        yield Fault(message, [Cell(0, 0)])


def _short(number: Any) -> str:
    return quoted(number_text(number)).strip("'")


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
    if len(set(due)) > 1 and _agree(found[::-1], due):
        yield Fault(say("it is in descending order, and should ascend"))
    else:
        yield from unlike(say, found, due)


def read_sorted(printout: Printout, say: Words, solved: Solved) -> Iterator[Reading]:
    return read_list(printout, say, solved.details, len(solved.details))


SORTED_LIST = Checker(check_sorted, read=read_sorted, needs_run=True)
