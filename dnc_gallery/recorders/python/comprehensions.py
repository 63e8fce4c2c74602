"""A function's code as it is without its comprehensions, which is the same on every Python.

Python 3.11 runs a comprehension as a function of its own. Later ones run it within the function
that holds it, so its lines and its variables must be told from that function's.
"""

import dis
import linecache
import re
from types import CodeType
from typing import NamedTuple

_BEGINNINGS = "BUILD_LIST", "BUILD_SET", "BUILD_MAP"


class Outline(NamedTuple):
    """What is needed to show a function's comprehensions alike on every Python.

    `variables` are the function's own, in the order in which its source assigns them.

    `inlined` has the names that comprehensions have taken over, at each offset within one.
    `first_lines` has the line on which a comprehension begins, for each line of it.
    """

    variables: tuple[str, ...]
    inlined: dict[int, frozenset[str]]
    first_lines: dict[int, int]


def outline_of(code: CodeType, parameters: tuple[str, ...]) -> Outline:
    inlined: dict[int, frozenset[str]] = {}
    first_lines: dict[int, int] = {}
    assigned: list[tuple[int, int, str]] = []
    taken: list[str] = []  # by a comprehension whose loop is about to begin
    for step in dis.get_instructions(code):
        first, last, *_ = step.positions or (None, None)
        is_beginning = (taken and step.opname in _BEGINNINGS) or _is_comprehension(step.argval)
        if is_beginning and first and last:
            for line in range(first, last + 1):
                first_lines[line] = min(first, first_lines.get(line, first))
        if step.opname == "LOAD_FAST_AND_CLEAR":
            taken.append(step.argval)
        elif step.opname == "FOR_ITER" and taken:
            for offset in range(step.offset, step.argval + 1):
                inlined[offset] = inlined.get(offset, frozenset()).union(taken)
            taken = []
        elif first and step.offset not in inlined:
            text = linecache.getline(code.co_filename, first)
            assigned += [(first, _column_of(name, text), name) for name in _stored_by(step)]
    variables = [*parameters, *(name for _, _, name in sorted(assigned)), *code.co_freevars]
    return Outline(tuple(dict.fromkeys(variables)), inlined, first_lines)


def _is_comprehension(value: object) -> bool:
    return isinstance(value, CodeType) and value.co_name.endswith(("comp>", "<genexpr>"))


def _stored_by(step: dis.Instruction) -> tuple[str, ...]:
    """The variables that a step stores. From Python 3.13 it may store two, or also load one."""
    if not step.opname.startswith(("STORE_FAST", "STORE_DEREF")):
        return ()
    names = step.argval if isinstance(step.argval, tuple) else (step.argval,)
    return names[:1] if step.opname.endswith("LOAD_FAST") else names


def _column_of(name: str, line: str) -> int:
    """The column at which a name first stands in a line of source.

    The compiler stores `i, j = …` in either order, so only the source can tell.
    """
    found = re.search(rf"\b{re.escape(name)}\b", line)
    return found.start() if found else 0


def with_comprehensions(code: CodeType) -> list[CodeType]:
    """The code, and that of the comprehensions and lambdas within it."""
    found = [code]
    for part in found:  # which grows
        found += [c for c in part.co_consts if isinstance(c, CodeType) and c.co_name[0] == "<"]
    return found
