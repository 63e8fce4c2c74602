"""A rule in C++: a whole program, and how its lines and calls match the steps of a run.

The C++ is written by hand and not generated, so that students get the textbook's signatures. It
carries the rule's tags, and the tests hold its output and its calls to the rule's.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from string import Template
from types import MappingProxyType
from typing import NamedTuple

from dnc_gallery.kinds.step import Step
from dnc_gallery.reading.listings import SourceLine, chosen_lines, marked_line
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.words import Words


class Program(NamedTuple):
    """A rule written in C++, as a whole program.

    The `source` file has marks, in comments that begin with `//:`, which the reader never sees.

    Slides have the lines from `//: show` to `//: hide`. Those from `//: if NAME=VALUE` to `//: end`
    are kept only if that is among the `choices`, and `$NAME` stands for a choice. At the end of a
    line stand its tags, parted by `|`. The line is lit for a step of that name, or when the
    Python line with that tag is lit. `call` stands for the heading of the rule.

    An exam's blanks are in the same lines. `//: show slides` and `//: show exam` begin lines that
    only one of the two has. Last on a line, `//? 2: lo > hi` says that `lo > hi` may be left out,
    as the blank of group 2.

    If the rule has no tags, a tag here is instead a piece of the Python line that ran, or of what
    `place` gives for the step.

    `call` writes a call as the program makes it. It is a template of the rule's arguments, such as
    "sort(a, {lo}, {hi})", or a function of the call's visit and its path from the first call.
    `helpers` writes those that a step lies within, above its innermost call.
    """

    source: Path
    call: str | Callable[[Visit, Sequence[int]], str]
    place: Callable[[Step], str] = lambda step: ""
    helpers: Callable[[Step], Sequence[str]] = lambda step: ()
    choices: Mapping[str, object] = MappingProxyType({})

    def lines(self, say: Words) -> Iterator[SourceLine]:
        """The lines of the chosen program, with each comment in the reader's language."""
        source = Template(self.source.read_text("utf-8-sig")).substitute(self.choices)
        for line in chosen_lines(map(marked_line, source.splitlines()), self.choices):
            yield line._replace(text=re.sub("(?<=// ).*", lambda found: say(found[0]), line.text))
