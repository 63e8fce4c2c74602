"""What a plugin may say of its looks, as functions of a `Run`. Every one of them is optional."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from dnc_gallery.kinds import lists
from dnc_gallery.kinds.drawn import Card, Drawn, Name, Shown, Told
from dnc_gallery.kinds.run import Run
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.cells import Tone
from dnc_gallery.record.calls import Call
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.view import Line, Parts, Room, Table


def up_to(largest: int) -> Callable[[Run], bool]:
    """For `is_small`: the problems of at most this size."""
    return lambda run: run.size <= largest and run.is_kept_whole


def downwards(deepest: int) -> Sequence[int]:
    return range(deepest + 1)


def upwards(deepest: int) -> Sequence[int]:
    """For `depths`: from the base cases to the first call."""
    return range(deepest, -1, -1)


@dataclass(frozen=True, kw_only=True)
class Written:
    """The problem and its answer as text. A function that gives None leaves that to dnc."""

    problem: Callable[[Run], Iterable[Line] | None] = lists.problem_lines
    answer: Callable[[Run], Iterable[Line] | None] | None = None
    table: Callable[[Run], Table | None] | None = None
    task: Callable[[Run], str] | None = None  # of an exercise that asks for some rows only
    working: Callable[[Run], list[str]] | None = None  # in its key; by default, the split's words
    is_abridged: bool = False  # whether the figure of a large problem leaves numbers out


@dataclass(frozen=True, kw_only=True)
class Figures:
    """A textbook's figures for a small run, and an outline for a large one.

    Where a function is None or gives None, the general figure is drawn.
    """

    # At any size, so these should not ask for the calls.
    problem: Callable[[Run], Drawn | None] = lists.problem
    answer: Callable[[Run], Drawn | None] | None = lists.answer
    key: Callable[[Run], Mapping[Tone, str]] | None = None
    text: Written = Written()

    # Only for a run that is small. A split that needs a layout of its own gives Parts.
    is_small: Callable[[Run], bool] = lambda run: run.is_kept_whole
    whole: Callable[[Run], Drawn | None] | None = lists.whole
    split: Callable[[Run], Shown | Parts | None] | None = lists.split
    level: Callable[[Run, int], Drawn | Shown | None] | None = lists.level
    highlight: Callable[[Run, Call, int], Drawn | None] | None = None  # a level, with a call ringed
    step: Callable[[Run, Step], Drawn | None] | None = lists.step
    tell: Callable[[Run, Step], Told | None] | None = None

    # Whenever the calls are shown.
    large_split: Callable[[Run], Shown] | None = None
    name: Callable[[Run, Call], Name] | None = None
    card: Callable[[Run, Call], Card] | None = None
    tag: Callable[[Run, Step], str | None] | None = None
    count: Callable[[Run, Step], str] | None = None
    walk: Callable[[Visit, int], Iterator[Step]] | None = None

    depths: Callable[[int], Sequence[int]] = downwards
    room: Callable[[Run], Room] = lists.room  # for a figure that need not fit a slide
    shows_tree: bool = False  # whether `step` stands under the tree so far, at any size
    work_is_exact: bool = False  # whether a call's size settles its work, whatever the data
    may_reorder: bool = True  # whether the items in another order are a problem too
    marks_repeats: bool = True  # whether calls with the same arguments do the same work again
