"""What a plugin may add to the questions that an exam sets on it. All of it is optional."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from dnc_gallery.kinds.run import Run
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.cells import items_text, value_of
from dnc_gallery.parts.worksheet import Cells, cells_of

Passages = Sequence[str | Cells]  # paragraphs and tables


class Worked(NamedTuple):
    """A problem worked by hand: the steps that earn marks, each with its values.

    The steps weigh the same unless they have `weights`. `asked` takes the place of the problem's
    figure on the paper, and `answer` that of the answer's figure in the key.
    """

    steps: Sequence[str]
    weights: Sequence[int] = ()
    asked: Passages | None = None
    answer: Passages | None = None


class Choice(NamedTuple):
    """A question with its right option, and what each usual mistake would give, by its name.

    The key explains a mistake by the entry `choice.mistake.NAME`. dnc has words of its own for
    `too-few` and `too-many` steps. It drops an option that reads like another, and needs three to
    be left. `given` takes the place of the problem's figure.
    """

    question: Sequence[str]
    right: str
    wrong: Mapping[str, str]
    given: Passages | None = None


@dataclass(frozen=True, kw_only=True)
class Exam:
    """Functions of a solved problem. None is asked of a base case that options lead to.

    A problem `is_fair` if it needs every part of the rule, and offers no short cut. `state` asks
    about one moment of the run, or gives None for a problem that does not suit it. `recurrence`
    is for a question on cost, where that of the algorithm gives no Θ. The variants of a question
    are of one `group`, if there are enough.
    """

    is_fair: Callable[[Stage], bool] | None = None
    worked: Callable[[Stage], Worked] | None = None
    state: Callable[[Stage, Random], Choice | None] | None = None
    recurrence: str = ""
    group: Callable[[Stage], str] | None = None


PLAIN_EXAM = Exam()  # for an algorithm that says nothing of exams


def listed(items: Sequence[Any], between: str = " ") -> str:
    """All of a list on one line, with nothing to tell equal items apart."""
    return items_text([value_of(item) for item in items], len(items), between)


def numbered_list(run: Run) -> Cells:
    """The problem's list, under the numbers of its places."""
    items = run.given or []
    return cells_of([items], range(run.say.base, run.say.base + len(items)))


def is_well_mixed(items: Sequence[Any]) -> bool:
    """Whether a list is far from sorted and from reversed, by its pairs that are out of order."""
    pairs = list(combinations(items, 2))
    return len(pairs) <= 3 * sum(one > other for one, other in pairs) <= 2 * len(pairs)
