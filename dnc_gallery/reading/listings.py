"""The lines of a program's source, and the tags that its author gave them.

A tag stands in a comment that ends its line: `#: pivot` in Python, and `//: pivot` in C, C++ and
Java. No figure shows that comment.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

# Only one word is a tag in Python, since Sphinx begins comments of its own with `#:`.
_AFTER_HASH = re.compile(r"\s#: ([a-z][a-z0-9-]*)\s*$")
_AFTER_SLASHES = re.compile(r"//: (.*)")


class SourceLine(NamedTuple):
    text: str
    tags: Sequence[str] = ()
    is_shown: bool = True


def tagged_line(line: str, language: str) -> SourceLine:
    """Part a line from its tags, which `|` separates. `language` is its files' usual suffix."""
    found = (_AFTER_HASH if language == "py" else _AFTER_SLASHES).search(line)
    if not found:
        return SourceLine(line.rstrip())
    tags = [tag.strip() for tag in found[1].split("|")] if found[1] else []
    return SourceLine(line[: found.start()].rstrip(), tags)


def tags_in(source: str, language: str = "py") -> set[str]:
    return {tag for line in source.splitlines() for tag in tagged_line(line, language).tags}


def chosen_lines(
    lines: Iterable[SourceLine], choices: Mapping[str, object]
) -> Iterator[SourceLine]:
    """Obey the tags that stand alone on their lines: `show`, `hide`, `if NAME=VALUE` and `end`."""
    is_shown, is_kept = False, True
    for line in lines:
        if line.text or not line.tags:
            if is_kept:
                yield line._replace(is_shown=is_shown)
        elif (order := line.tags[0]) in ("show", "hide"):
            if is_kept:
                is_shown = order == "show"
        else:
            name, _, value = order.removeprefix("if ").partition("=")
            is_kept = order == "end" or str(choices[name]) == value
