"""A rule's own source text, for the lesson and for naming its calls."""

import inspect
import linecache
import re
import textwrap
from collections.abc import Callable
from itertools import islice
from typing import Any

from dnc_gallery.recursion.calls import Site


def source_of(rule: Callable[..., Any]) -> list[str]:
    """The rule's lines; none if it was typed at a prompt."""
    try:
        return textwrap.dedent(inspect.getsource(rule)).expandtabs(4).rstrip().splitlines()
    except OSError:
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
    call = re.sub(r", (\w+)=\1\b", "", call)  # a setting that is only handed on
    whole_statement = re.fullmatch(r"\w+ = ", before) and not line[end:].strip()
    return before + call if whole_statement else call


def joining_lines(rule: Callable[..., Any]) -> list[str]:
    """What the rule does after its last recursive call."""
    lines = source_of(rule)
    calls = [index for index, line in enumerate(lines) if f"{rule.__name__}(" in line]
    if len(calls) < 2:
        return []
    return textwrap.dedent("\n".join(lines[calls[-1] + 1 :] or lines[-1:])).strip().splitlines()
