"""The parts of a rule's source that the views show, taken from the record."""

import re
import textwrap
from collections.abc import Sequence
from itertools import dropwhile

from dnc_gallery.kinds.solved import Solved
from dnc_gallery.record.calls import Call, Moment
from dnc_gallery.record.functions import Function, Lines


def _unindented(lines: Sequence[str]) -> list[str]:
    return textwrap.dedent("\n".join(lines).expandtabs(4)).rstrip().splitlines()


def source_of(rule: Function) -> list[str]:
    """The rule as it is written; nothing if it was typed at a prompt."""
    return _unindented(list(rule.source.values()))


def rule_listings(solved: Solved) -> list[Lines]:
    """The rules, and then the functions beside them that they name or were seen to call."""
    rules = solved.digest.rules
    seen = [entry.code for entry in solved.root.call.timeline or () if isinstance(entry, Moment)]
    neighbours = (function for function in {*rules, *seen} if function.file == rules[0].file)
    beside = {min(lines): lines for function in neighbours for lines in function.beside}
    found = [rule.listing for rule in rules if rule.listing]
    return found + [beside[first] for first in sorted(beside) if beside[first] not in found]


def lines_around_calls(call: Call) -> tuple[list[str], list[str]]:
    """The lines of a call's own function that ran before its first call, and from then on."""
    timeline = call.timeline or ()
    first = next((at for at, entry in enumerate(timeline) if isinstance(entry, Call)), None)
    if first is None:
        return [], []
    # A line that only makes a call joins nothing.
    calls = {site.place for site in call.sites if site and site.fills_line}

    def source(entries: Sequence[Moment | Call]) -> list[str]:
        ran = {entry.place for entry in entries if isinstance(entry, Moment) and not entry.helpers}
        return _unindented([call.rule.source.get(place.line, "") for place in sorted(ran - calls)])

    # The tests for base cases did not hold, so they are no part of dividing.
    dividing = dropwhile(re.compile(r"(el|else )?if\b").match, source(timeline[:first]))
    return _unindented(list(dividing)), source(timeline[first:])
