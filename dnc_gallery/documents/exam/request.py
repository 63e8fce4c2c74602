"""What a type of question is, and what the paper asks of one."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from dnc_gallery import limits
from dnc_gallery.documents.exam.model import Question
from dnc_gallery.errors import Notice, TooLarge, quoted
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.host import Host
from dnc_gallery.host.result import Result
from dnc_gallery.host.showing import Showing
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase


class Entry(NamedTuple):
    """One argument of dnc exam, such as NAME:type=choice:marks=4:size=8, taken apart.

    The `options` are the algorithm's, and the `settings` are the type's. Their values are as they
    were typed, or True for a bare name.
    """

    text: str
    name: str
    type: str
    marks: Fraction | None
    algorithm: Algorithm | None
    options: Mapping[str, Any]
    settings: Mapping[str, Any]


class Request(NamedTuple):
    """One question of the paper, of which a different one is `wanted` for each variant.

    `earlier` has the questions that were set before it, in all variants. `entries` has every entry
    of the paper, this one and the later ones too.
    """

    host: Host
    entry: Entry
    wanted: int
    say: Words
    chance: Random
    earlier: Sequence[Question] = ()
    entries: Sequence[Entry] = ()

    @contextmanager
    def showing(self) -> Iterator[Showing]:
        """The example of the entry's algorithm, solved with the entry's options."""
        entry, say = self.entry, self.say
        assert entry.algorithm
        given = {"lang": say.lang, "one_based": bool(say.base), **entry.options}
        with warnings.catch_warnings(action="ignore", category=Notice):  # of a seed never used
            example = Result(self.host, entry.algorithm, given)
        if entry.options and _size_of(example.solved) > limits.EXAM_SIZE:
            raise TooLarge(phrase("exam.errors.too-large", question=quoted(entry.text)))
        with example.showing({}) as showing:
            showing.require_recursion(phrase("exam.errors.an-exam"))
            yield showing


class QuestionType(NamedTuple):
    """`questions` gives as many as are wanted, or fewer if no more differ, but at least one.

    It may be asked of any algorithm if it is `of_algorithms`, and of the other `names`, for which
    the entry has no algorithm. `settings` are the names of its own, and `marks` its usual marks.
    """

    questions: Callable[[Request], Sequence[Question]]
    marks: int
    settings: Sequence[str] = ()
    names: Sequence[str] = ()
    of_algorithms: bool = True


def _size_of(solved: Solved) -> int:
    if solved.repeatable:
        return solved.repeatable.size
    return min(solved.grid.shape) if solved.fills_grid else 0
