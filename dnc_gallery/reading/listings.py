"""The lines of a program's source, and the tags that its author gave them.

A tag stands in a comment that ends its line: `#: pivot` in Python, and `//: pivot` in C, C++ and
Java. No figure shows that comment. After it, a plugin's C++ may mark what an exam can leave out, as
in `//? 1: lo > hi`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

# Only one word is a tag in Python, since Sphinx begins comments of its own with `#:`.
_AFTER_HASH = re.compile(r"\s#: ([a-z][a-z0-9-]*)\s*$")
_AFTER_SLASHES = re.compile(r"//: (.*)")
_BLANK_MARK = re.compile(r"\s*//\? (\d+): ")
# Whether the lines after each order are on the slides, and whether they are in an exam.
_PLACES = {
    "show": (True, True),
    "show slides": (True, False),
    "show exam": (False, True),
    "hide": (False, False),
}


class Blank(NamedTuple):
    """An expression that an exam may leave out. Those of one `group` are equally hard."""

    group: int
    text: str


class SourceLine(NamedTuple):
    text: str
    tags: Sequence[str] = ()
    is_shown: bool = True
    is_in_exam: bool = True
    blanks: Sequence[Blank] = ()


def tagged_line(line: str, language: str) -> SourceLine:
    """Part a line from its tags, which `|` separates. `language` is its files' usual suffix."""
    found = (_AFTER_HASH if language == "py" else _AFTER_SLASHES).search(line)
    if not found:
        return SourceLine(line.rstrip())
    tags = [tag.strip() for tag in found[1].split("|")] if found[1] else []
    return SourceLine(line[: found.start()].rstrip(), tags)


def marked_line(line: str) -> SourceLine:
    """Part a line of a plugin's C++ from its tags and from the marks of its blanks."""
    rest, *marks = _BLANK_MARK.split(line)
    pairs = zip(marks[::2], marks[1::2], strict=True)
    blanks = [Blank(int(group), text.strip()) for group, text in pairs]
    return tagged_line(rest, "cpp")._replace(blanks=blanks)


def tags_in(source: str) -> set[str]:
    return {tag for line in source.splitlines() for tag in tagged_line(line, "py").tags}


def chosen_lines(
    lines: Iterable[SourceLine], choices: Mapping[str, object]
) -> Iterator[SourceLine]:
    """Obey the tags that stand alone on their lines: `show`, `hide`, `if NAME=VALUE` and `end`."""
    (is_shown, is_in_exam), is_kept = _PLACES["hide"], True
    for line in lines:
        if line.text or not line.tags:
            if is_kept:
                yield line._replace(is_shown=is_shown, is_in_exam=is_in_exam)
        elif (order := line.tags[0]) in _PLACES:
            if is_kept:
                is_shown, is_in_exam = _PLACES[order]
        else:
            name, _, value = order.removeprefix("if ").partition("=")
            is_kept = order == "end" or str(choices[name]) == value
