"""What a plugin offers for marking: a judge's dialect, and a reader and a checker of answers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from dnc_gallery.geometry import Array, Cell
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.marking.tokens import Tokens

# For a checker that compares with dnc's own answer in a way of its own.
Exact = Annotated[bool, "Accept only what dnc run gives with the same options."]


class Trial(NamedTuple):
    """One input for a student's program.

    `problems` holds the checker's options for each answer that is due. With none, the output must
    be the dialect's own. `fields` are the values from which a course may write its own input.
    """

    input: str
    problems: Sequence[Mapping[str, Any]] = ()
    fields: Mapping[str, int] = MappingProxyType({})


@dataclass(frozen=True, eq=False)
class Dialect:
    """A judge's problem. `answer` reads all its input, then returns the output in pieces.

    `trials(largest)` gives inputs up to that size, smallest first.
    """

    name: str
    help: str
    answer: Callable[[Tokens], Iterable[str | bytes]]
    trials: Callable[[int], Iterable[Trial]] | None = None


class Fault(NamedTuple):
    """One thing wrong with an answer, and the cells of its table to mark."""

    message: str
    cells: Sequence[Cell] = ()


class Doubt(Fault):
    """Something that keeps an answer from being valid, though the work may well be right."""


class Reading(NamedTuple):
    """One way to understand a printout: the tables that it holds, and `how`, in words.

    Only a reading that `is_clear` can make the answer wrong. One with something `left_over`, which
    says what, can make it neither valid nor wrong. `faults` were found while reading.
    """

    tables: Sequence[Array]
    how: str
    is_clear: bool = True
    left_over: str = ""
    faults: Sequence[Fault] = ()


@dataclass(frozen=True, eq=False)
class Checker:
    """How to mark anyone's answer: `check(table, say, *, options)` yields its faults.

    `read(printout, say, **options)` yields its plausible readings, likeliest first. With none, they
    are its tables of whole numbers, and `prepare` may first rewrite the text as one.
    `explain(table, faults, say, **options)` adds where and why a wrong answer went wrong, and
    `drawing` shows it.

    A checker that `needs_run` takes the options of `dnc run`, and each of its functions is given
    the solved problem after `say`.
    """

    check: Callable[..., Iterable[Fault]]
    prepare: Callable[[str], str] | None = None
    drawing: type[Drawing] = Drawing
    read: Callable[..., Iterable[Reading]] | None = None
    explain: Callable[..., Iterable[str]] | None = None
    needs_run: bool = False
