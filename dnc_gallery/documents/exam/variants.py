"""The variants of one question: problems that differ, are fair, and are about equally hard."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, islice
from math import log
from operator import eq
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from dnc_gallery.documents.exam.request import Request
from dnc_gallery.errors import BadInput, notify
from dnc_gallery.geometry import Window
from dnc_gallery.host import exercises
from dnc_gallery.host.showing import Showing
from dnc_gallery.kinds.exam import Exam
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.views.questions import ties_of
from dnc_gallery.words.phrases import phrase

CANDIDATES, TRIES, MORE_TRIES = 3, 20, 150  # for each variant; draws for each of those, and besides
FEW_REPEATS, MOST_REPEATS = 6, 50  # draws in a row that bring nothing new
ALL_ALIKE = 12  # draws of one problem, after which the options are taken to fix it
ALIKE = 1.1  # a ratio of efforts that is as good as none
Content = TypeVar("Content")


class Posed(NamedTuple, Generic[Content]):
    """What a type of question makes of one problem.

    Two are the same question if they have the same `identity`. They are marked alike if they have
    equally many `steps`, and are easy to copy if the words of their `answer` agree.
    """

    stage: Stage
    content: Content
    identity: str
    steps: int
    answer: Sequence[str]


class _Faults(NamedTuple):
    """What speaks against setting a problem, with the worst first."""

    has_ties: bool
    is_unfair: bool
    is_set_already: bool = False


def exam_of(showing: Showing, stage: Stage) -> Exam:
    """The plugin's own ways, unless the problem is a base case."""
    return showing.algorithm.exam if stage.solved.root.call.children else Exam()


def variants(
    request: Request,
    showing: Showing,
    pose: Callable[[Stage], Posed[Content] | None],
    taken: Container[str],
) -> list[Posed[Content]]:
    """As many as are wanted, or fewer if no more differ. `taken` are the identities to avoid.

    A problem with a fault is set only if the entry's options leave no better one.
    """
    fixed, enough, repeats = request.entry.options, CANDIDATES * request.wanted, 0
    piles = defaultdict[_Faults, dict[str, Posed[Content]]](dict)
    for exercise in _exercises(showing, fixed, TRIES * enough + MORE_TRIES, request.chance):
        stage = showing.posed(False, exercise)
        faults = _Faults(bool(ties_of(stage)), not _is_fair(showing, stage, bool(fixed)))
        if any(faults) and piles and (min(piles) < faults or len(piles.get(faults, ())) >= enough):
            continue
        repeats += 1
        if posed := pose(stage):
            pile = piles[faults._replace(is_set_already=posed.identity in taken)]
            repeats = repeats if posed.identity in pile else 0
            pile.setdefault(posed.identity, posed)
            if repeats >= ALL_ALIKE and sum(map(len, piles.values())) == 1:
                break
        found = len(piles.get(_Faults(False, False), ()))
        if found == enough or repeats >= (FEW_REPEATS if found > request.wanted else MOST_REPEATS):
            break
    if not piles:
        return []
    if min(piles).is_unfair:
        notify(phrase("questions.notices.easy", name=request.entry.text))
    best = [*piles[min(piles)].values()]
    best = _commonest(best, request.wanted, lambda one: _group(showing, one.stage))
    best = _commonest(best, request.wanted, lambda one: one.steps)
    return _unlike(_alike(best, request.wanted), request.wanted)


def _is_fair(showing: Showing, stage: Stage, has_options: bool) -> bool:
    """A base case is not. Looking at the calls is slow, so a plugin's own exercise is trusted."""
    is_fair = showing.algorithm.exam.is_fair
    is_trusted = is_fair and showing.algorithm.exercise and not has_options
    if not (is_trusted or stage.solved.root.call.children):
        return False
    return is_fair is None or is_fair(stage)


def _proposals(showing: Showing, fixed: Container[str], chance: Random) -> Iterator[dict[str, Any]]:
    """Options for new questions: the plugin's exercise, varied in the first way it allows."""
    algorithm, example = showing.algorithm, showing.solved
    if algorithm.exercise:
        usual = dict(algorithm.exercise(example))
    else:
        other, window = exercises.exercise(algorithm, example, showing.settings.time_limit)
        usual = {
            n: v for n, v in other.options.items() if v != example.options[n] and n not in fixed
        }
        usual["window"] = window if usual else None
    variant, numbers = showing.text_stage.lecture.variant, exercises.shrinking_numbers(example)
    free = [name for name, value in numbers.items() if value > 2 and name not in fixed]
    while True:
        own: Mapping[str, Any] = {}
        if variant:
            own = variant(chance)
        elif "seed" in example.options:
            own = {"seed": chance.randrange(1, 10**6)}
        elif (
            not (own := exercises.other_lists(algorithm, example, chance))
            and free
            and not example.fills_grid
        ):
            value = usual.get(name := chance.choice(free)) or numbers[name]
            own = {name: value + chance.randint(-2, max(2, value // 4))}
        yield {name: value for name, value in {**usual, **own}.items() if name not in fixed}


def _exercises(
    showing: Showing, fixed: Container[str], tries: int, chance: Random
) -> Iterator[exercises.Exercise]:
    """Solved problems to set as questions.

    Where the `fixed` options rule out every proposal, only the seed is varied, or nothing.
    """
    algorithm, example = showing.algorithm, showing.solved
    is_guess = not (algorithm.exercise or showing.text_stage.lecture.variant)
    seeds = ({"seed": chance.randrange(1, 10**6)} for _ in range(0 if "seed" in fixed else tries))
    for proposals in (islice(_proposals(showing, fixed, chance), tries), seeds):
        has_found = False
        for changes in proposals:
            # A guess may break an assumption that the plugin never checks.
            with suppress(Exception if is_guess else BadInput):
                solved, window = exercises.changed(
                    algorithm, example, changes, showing.settings.time_limit
                )
                if not is_guess or exercises.is_worth_doing(solved, example):
                    has_found = True
                    window = window or (exercises.part_of(solved) if is_guess else None)
                    yield exercises.Exercise(
                        solved, _moved(window, solved, chance) if is_guess else window
                    )
        if has_found:
            return
    yield exercises.Exercise(example)


def _moved(window: Window | None, solved: Solved, chance: Random) -> Window | None:
    """The window, moved at random to a block of its size.

    That is not in the first quadrant, which is often only the smaller table again.
    """
    if window is None:
        return None
    rows, cols = solved.grid.shape
    for _ in range(TRIES):
        top = chance.randrange(rows // window.height) * window.height
        left = chance.randrange(cols // window.width) * window.width
        if 2 * top >= rows or 2 * left >= cols:
            return window._replace(row=top, col=left)
    return window


def _effort(stage: Stage) -> float:
    """How hard a question is: the logarithm of its calls and their work."""
    return log(sum(level.calls + level.work for level in stage.kind.levels))


def _group(showing: Showing, stage: Stage) -> str:
    group = showing.algorithm.exam.group and exam_of(showing, stage).group
    return group(stage) if group else ""


def _commonest(
    found: list[Posed[Content]], wanted: int, key: Callable[[Posed[Content]], int | str]
) -> list[Posed[Content]]:
    """Those that share the commonest key, or all if they are too few."""
    groups = (list(group) for _, group in groupby(sorted(found, key=key), key))
    return commonest if len(commonest := max(groups, key=len)) >= wanted else found


def _alike(found: list[Posed[Content]], wanted: int) -> list[Posed[Content]]:
    """Those that are most nearly equally hard."""
    efforts = [_effort(one.stage) for one in found]
    ordered = sorted(efforts)
    runs = [ordered[at : at + wanted] for at in range(max(1, len(ordered) - wanted + 1))]
    usual = ordered[len(ordered) // 2]
    # The most alike, and of those the most usual.
    best = min(runs, key=lambda run: run[-1] - run[0] + abs(run[0] - usual) / 4)
    most = max(best[-1], best[0] + log(ALIKE))
    return [one for one, effort in zip(found, efforts, strict=True) if best[0] <= effort <= most]


def _unlike(candidates: list[Posed[Content]], wanted: int) -> list[Posed[Content]]:
    """Choose the questions whose answers differ most, so that copying is of little use."""

    def likeness(one: Posed[Content]) -> int:
        return max((sum(map(eq, one.answer, other.answer)) for other in chosen), default=0)

    chosen: list[Posed[Content]] = []
    while candidates and len(chosen) < wanted:
        chosen.append(min(candidates, key=likeness))
        candidates = [one for one in candidates if one is not chosen[-1]]
    return chosen
