"""A rule's own source text, for the lesson and for naming its calls."""

import inspect
import linecache
import re
import textwrap
import tokenize
from collections.abc import Sequence
from itertools import dropwhile, islice
from typing import Any

from dnc_gallery.recursion.calls import Call, Moment, Site


def source_of(rule: Any) -> list[str]:
    """The rule's lines; none if it was typed at a prompt."""
    try:
        return textwrap.dedent(inspect.getsource(rule.__code__)).expandtabs(4).rstrip().splitlines()
    except (OSError, TypeError, AttributeError, SyntaxError, tokenize.TokenError):
        return []


def call_text(site: Site | None) -> str | None:
    """A call as the rule writes it, with the name that its result is given."""
    if site is None:
        return None
    code, offset = site
    first, last, start, end = next(islice(code.co_positions(), offset // 2, None))
    line = linecache.getline(code.co_filename, first or 0).encode()
    if not line or first != last or start is None:
        return None
    before, call = line[:start].decode().lstrip(), line[start:end].decode()
    call = _without_settings(call)
    whole_statement = re.fullmatch(r"\w+ = ", before) and not line[end:].strip()
    return before + call if whole_statement else call


def lines_around_calls(call: Call) -> tuple[list[str], list[str]]:
    """The lines of a call's own function that ran before its first call, and from then on."""
    timeline = call.timeline or ()
    places = [at for at, entry in enumerate(timeline) if isinstance(entry, Call)]
    if not places:
        return [], []
    # A line that only makes a call joins nothing.
    calls = set(map(call_text, call.sites))

    def source(entries: Sequence[Moment | Call]) -> list[str]:
        ran = {entry.line for entry in entries if isinstance(entry, Moment) and not entry.helpers}
        lines = [linecache.getline(call.rule.__code__.co_filename, n) for n in sorted(ran)]
        lines = [
            line for line in lines if _without_settings(line.split("#")[0].strip()) not in calls
        ]
        return textwrap.dedent("".join(lines).expandtabs(4)).rstrip().splitlines()

    # The tests for base cases did not hold, so they are no part of dividing.
    dividing = dropwhile(re.compile(r"(el)?if\b").match, source(timeline[: places[0]]))
    return textwrap.dedent("\n".join(dividing)).splitlines(), source(timeline[places[0] :])


def _without_settings(text: str) -> str:
    """A setting that is only handed on says nothing of the sub-problem."""
    return re.sub(r", (\w+)=\1\b", "", text)
