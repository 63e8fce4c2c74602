"""Check anyone's index. Where the target is repeated, any of its places will do."""

import re
from collections.abc import Iterator
from functools import partial

from dnc_gallery import Array, Checker, Doubt, Fault, Reading, Solved, Words
from dnc_gallery.toolkit import Exact, Printout, as_printed, read_numbers, table_of

ABSENT = -1
_ORDINAL = (
    r"第 *([0-9]{1,9}) *(?:位|项|个(?=元素|数|位置|\W|$))"
    r"|\b([0-9]{1,9})(?:st|nd|rd|th)\b(?= *(?:element|item|one|number|place|position|in\b|\W*$))"
)
# Words such as "not in" and 没有 count only where they speak of the target or the list.
_SAYS_ABSENT = (
    r"(?im)not (?:be )?(?:found|present|exist)|not in (?:\w+ ){0,2}(?:list|arr|sequence|\[|a$)"
    r"|[0-9] (?:is )?not in\b|(?:cannot|can't|could not|failed to) find|search failed"
    r"|(?:^|[:=]|\bis|\breturn\w*|index) *(?:none|null)\W*$"
    r"|未找到|没有?找到|找不到|不存在|不在\w{0,3}(?:数组|序列|表|其中)|(?:查找|搜索|检索|查询)失败"
    r"|没有 *(?:[该此]|这个|目标|元素|要?查?找|-?[0-9]+\W*$|\W*$)"
)
_NAMED = "index|position|found|locat|is at|下标|位置|索引|找到"


def read(printout: Printout, say: Words, solved: Solved, *, exact: bool) -> Iterator[Reading]:
    items, target = solved.details, solved.options["target"]
    if re.search(_SAYS_ABSENT, "\n".join(line.text for line in printout.filled[-2:])):
        yield Reading([table_of([[ABSENT]])], say("figure.not-found"))
    elif len(ordinals := re.findall(_ORDINAL, printout.text)) == 1:
        place = int("".join(ordinals[0]))
        how = say("marking.ordinal", n=place)
        yield Reading([table_of([[place - 1 + say.base]])], how, is_clear=False)
    else:
        yield from read_numbers(printout, say, _NAMED, echo=items, given=[target])


def check(table: Array, say: Words, solved: Solved, *, exact: Exact = False) -> Iterator[Fault]:
    """Check the index that a binary search gives, or that it rightly finds nothing."""
    found, target = table[0, 0], solved.options["target"]
    places = [at + say.base for at, item in enumerate(solved.details) if item == target]
    due = [solved.answer + say.base] if exact and places else places
    if found in due or (not places and found < say.base):
        return
    said = partial(say, found=as_printed(found), target=str(target))
    if not places:
        yield Fault(said("marking.not-there"))
    elif found == ABSENT:
        yield Fault(said("marking.missed", due=due[0]))
    elif found - 1 in due and not say.base and found not in places:
        yield Doubt(said("marking.one-based"))
    else:
        yield Fault(said("marking.wrong-index", due=due[0]))


CHECKER = Checker(check, read=read, needs_run=True)
