"""A rule in C++: a whole program, and how its lines and calls answer to the steps of a run."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from string import Template
from types import MappingProxyType
from typing import NamedTuple

from dnc_gallery.kinds.step import Step
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.words import Words


class SourceLine(NamedTuple):
    text: str
    tags: Sequence[str] = ()
    is_shown: bool = True


class Program(NamedTuple):
    """The `source` file has marks, in comments that begin with `//:`, which the reader never sees.

    Slides have the lines from `//: show` to `//: hide`. Those from `//: if NAME=VALUE` to `//: end`
    are kept only if that is among the `choices`, and `$NAME` stands for a choice. At the end of a
    line stand its tags, parted by `|`. The line is lit for a step of that name, or when the
    Python line with that tag is lit. `call` stands for the heading of the rule.

    If the rule has no tags, a tag here is instead a piece of the Python line that ran, or of what
    `place` gives for the step.

    `call` writes a call as the program makes it, from its visit and its path from the first call.
    `helpers` writes those that a step lies within, above its innermost call.
    """

    source: Path
    call: Callable[[Visit, Sequence[int]], str]
    place: Callable[[Step], str] = lambda step: ""
    helpers: Callable[[Step], Sequence[str]] = lambda step: ()
    choices: Mapping[str, object] = MappingProxyType({})

    def lines(self, say: Words) -> Iterator[SourceLine]:
        """With each comment in the reader's language."""
        source = Template(self.source.read_text("utf-8")).substitute(self.choices)
        is_shown, is_kept = False, True
        for line in source.splitlines():
            text, _, mark = line.partition("//: ")
            if text.strip() or not mark:
                text = re.sub("(?<=// ).*", lambda comment: say(comment[0]), text.rstrip())
                tags = [tag.strip() for tag in mark.split("|") if mark]
                yield from [SourceLine(text, tags, is_shown)] * is_kept
            elif mark in ("show", "hide"):
                is_shown = mark == "show" if is_kept else is_shown
            else:
                name, _, value = mark.removeprefix("if ").partition("=")
                is_kept = mark == "end" or str(self.choices[name]) == value
