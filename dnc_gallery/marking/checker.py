"""What a plugin offers for marking: a judge's dialect, and a checker of answers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dnc_gallery.geometry import Cell
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.marking.tokens import Tokens


@dataclass(frozen=True, eq=False)
class Dialect:
    """A judge's problem. `answer` reads all its input, then returns the output in pieces."""

    name: str
    help: str
    answer: Callable[[Tokens], Iterable[str | bytes]]


class Fault(NamedTuple):
    """One thing wrong with an answer, and the cells of its table to mark."""

    message: str
    cells: Sequence[Cell] = ()


@dataclass(frozen=True, eq=False)
class Checker:
    """`check(table, say, *, options)` yields the faults of anyone's answer.

    `prepare` may rewrite a file that is not a table of numbers as one. `drawing` shows an answer
    whose faults are to be marked.
    """

    check: Callable[..., Iterable[Fault]]
    prepare: Callable[[str], str] | None = None
    drawing: type[Drawing] = Drawing
