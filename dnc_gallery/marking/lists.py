"""Answers that are a list of numbers or words, among sentences and other lists."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from dnc_gallery.geometry import Cell
from dnc_gallery.marking.checker import Fault, Reading
from dnc_gallery.marking.numbers import (
    COSTS,
    NUMBER,
    REFERENCE,
    agrees,
    all_agree,
    as_printed,
    table_of,
    without_echo,
)
from dnc_gallery.marking.printout import Printout
from dnc_gallery.marking.prose import is_prose
from dnc_gallery.reading.entries import as_written, folded
from dnc_gallery.scene.words import Words

_COUNTER = r"(?i)\b(?:pass|step|round|case|partition) *#?[0-9]+|^\s*[0-9]+[.)] +"
_SUBSCRIPT = r"\b\w+\[[0-9]+\] *[=:]"
_ASIDE = r"\([^\W\d][^()]*\)\s*$"  # such as (pivot 3)
_INPUT = r"(?i)original|input|before|原|输入|前"
_NAMED = (
    r"sort|order|list|array|after|final|merge|permut|product|coefficient|matrix|smallest|median"
    r"|schedule|board|tile|棋盘|骨牌|排序|排列|有序|升序|序列|数组|之后|乘积|系数|矩阵|小的|中位|日程"
)


class Listed(NamedTuple):
    """The longest run of items on a line, which `is_bare` if it has no words after them.

    It `is_prose` if it is part of a sentence that does not offer it as an answer.
    """

    line: int
    text: str
    items: list[Any]
    is_bare: bool
    is_headed: bool
    is_prose: bool = False


def lists_in(printout: Printout, items: Collection[Any]) -> list[Listed]:
    """The lines that hold numbers, or else words that are among the `items`."""
    words = {folded(item): item for item in items if isinstance(item, str)}
    either = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    item = re.compile(rf"(?<![A-Za-z0-9])(?:{either})(?![A-Za-z0-9])" if words else NUMBER)
    lists = []
    for line in printout.filled:
        text = line.text if words else _with_only_its_items(line.text)
        runs: list[list[re.Match[str]]] = [[]]
        end = 0
        for found in item.finditer(text):
            if runs[-1] and re.search(r"[^\W\d]|[:=]", text[end : found.start()]):
                runs.append([])
            runs[-1].append(found)
            end = found.end()
        if run := max(reversed(runs), key=len):
            before, after = text[: run[0].start()], text[run[-1].end() :]
            read = [words[found[0]] if words else as_written(found[0]) for found in run]
            is_headed = bool(re.search(r"[\w:]", before))
            is_bare = not re.search(r"\w", after)
            lists.append(
                Listed(line.number, text, read, is_bare, is_headed, is_prose(before, after, _NAMED))
            )
    return lists


def _with_only_its_items(text: str) -> str:
    return re.sub(_COUNTER, ":", re.sub(f"{_SUBSCRIPT}|{_ASIDE}", " ", text.replace("..", " ")))


def read_list(
    printout: Printout, say: Words, given: Sequence[Any], length: int
) -> Iterator[Reading]:
    """The last list that it prints. Those before it are the input, or the steps on the way."""
    lists = lists_in(printout, given)
    while len(lists) > 1 and _is_remark(lists[-1], length, given):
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
        joined = without_echo([item for one in block for item in one.items], given)
        how = say("printouts.list-over-lines", n=len(joined))
        is_clear = not is_long or len(joined) == length
        yield Reading([table_of([joined])], how, is_clear, not_offered(say, block))
        if not is_long:
            return
    how = say("printouts.list-on-a-line", n=len(last.items), line=last.line)
    is_clear = last.is_bare and 2 * len(last.items) > length
    yield Reading([table_of([last.items])], how, is_clear, not_offered(say, [last]))


def not_offered(say: Words, lists: Sequence[Listed]) -> str:
    """What is left over of a reading if all its lists are prose; otherwise nothing."""
    if lists and all(one.is_prose for one in lists):
        return say("printouts.doubt.prose", n=lists[-1].line)
    return ""


def _is_remark(listed: Listed, length: int, given: Sequence[Any]) -> bool:
    """Whether a list is only a total, a self-check, or the input once more."""
    if listed.is_bare and not listed.is_headed:
        return False
    is_input = re.search(_INPUT, listed.text) and all_agree(listed.items, given)
    is_aside = re.search(COSTS, listed.text) or re.search(REFERENCE, listed.text)
    return 2 * len(listed.items) < length or bool(is_aside or is_input)


def unlike(say: Words, found: Sequence[Any], due: Sequence[Any], row: int = 0) -> Iterator[Fault]:
    """Yield the faults of a list that is not the one that is due."""
    if len(found) != len(due):
        yield Fault(say("verdicts.faults.other-length", n=len(found), due=len(due)))
        return
    for place, (one, other) in enumerate(zip(found, due, strict=True)):
        if one != other and not agrees(one, other):
            items = {"found": as_printed(one), "due": as_printed(other)}
            message = say("verdicts.faults.other-item", n=place + say.base, **items)
            yield Fault(message, [Cell(row, place)])
