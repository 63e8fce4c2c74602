"""Choose the steps of a worked example: the whole run, as finely as there is room to tell it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step

FEW_STEPS, MOST_STEPS, MOST_THINNED, MOST_DEPTH = 14, 22, 28, 6
LONGEST_WALK = 400


def _walk(stage: Stage, opened: tuple[int, ...], depth: int = 0) -> Iterator[Step]:
    """The steps of a run in which the calls on one path are opened, and any other is one step."""
    has_begun = has_descended = False
    for step in stage.kind.steps(depth + 1):
        if step.path[:depth] != opened[:depth]:
            if has_begun:
                return
            continue
        has_begun = True
        if depth < len(opened) and step.path[: depth + 1] == opened[: depth + 1]:
            if not has_descended:
                has_descended = True
                yield from _walk(stage, opened, depth + 1)
        elif stage.kind.shows(step) and not (step.kind == "call" and len(step.path) > depth):
            yield step


def _thinned(steps: Iterable[Step]) -> Iterator[Step]:
    """The steps, with only the last of each run of lines in any call but the first."""
    for is_inner_line, run in groupby(steps, lambda step: bool(step.moment) and step.path):
        lines = list(run)
        yield from lines[-1:] if is_inner_line else lines


def _first_branch(stage: Stage) -> tuple[int, ...]:
    """The path that always takes the first call which divides again."""
    call, path = stage.solved.root.call, []
    while len(path) < MOST_DEPTH and (inner := [c for c in call.children if c.children]):
        path.append(call.children.index(inner[0]))
        call = inner[0]
    return tuple(path)


def _at_most(steps: Iterable[Step], most: int) -> list[Step]:
    """The steps, or none if there are more than this."""
    found = list(islice(steps, most + 1))
    return found if len(found) <= most else []


def _every_step(stage: Stage, most: int) -> list[Step]:
    kind, solved = stage.kind, stage.solved
    if solved.digest.total > 2 * most:
        return []
    return _at_most(filter(kind.shows, kind.steps(solved.root.call.height)), most)


def worked_steps(stage: Stage) -> tuple[list[Step], bool]:
    """As many steps as a class will follow, and whether they reach the end of the run."""
    if steps := _every_step(stage, FEW_STEPS):
        return steps, True
    path = _first_branch(stage)
    for depth in range(len(path), -1, -1):
        steps = _at_most(_walk(stage, path[:depth]), MOST_STEPS)
        if steps := steps or _at_most(_thinned(_walk(stage, path[:depth])), MOST_THINNED):
            return steps, True
    steps = list(islice((step for step in _walk(stage, ()) if not step.moment), MOST_STEPS + 1))
    return steps[:MOST_STEPS], len(steps) <= MOST_STEPS


def _without_loops(steps: Sequence[Step], from_depth: int) -> list[Step]:
    """The steps without the rounds of any loop in the calls at this depth or deeper."""
    kept: list[Step] = []
    for (is_line, path), run in groupby(steps, lambda step: (bool(step.moment), step.path)):
        lines = list(run)
        if is_line and len(path) >= from_depth:
            places = [step.moment and step.moment.place for step in lines]
            times = Counter(places)
            if again := [at for at, place in enumerate(places) if times[place] > 1]:
                del lines[again[0] : again[-1] + 1]
        kept += lines
    return kept


def _without_middle_calls(steps: Sequence[Step]) -> list[Step]:
    """The steps with only the first and the last of each run of calls that are not opened."""
    kept: list[Step] = []
    for (is_unopened, _), run in groupby(steps, lambda s: (s.kind == "solve", s.path[:-1])):
        calls = list(run)
        kept += [calls[0], calls[-1]] if is_unopened and len(calls) > 2 else calls
    return kept


def calls_between(earlier: Step, step: Step) -> int:
    """How many calls were left out between two that have one caller and are not opened."""
    are_alike = earlier.kind == step.kind == "solve" and earlier.path[:-1] == step.path[:-1]
    return max(0, step.path[-1] - earlier.path[-1] - 1) if are_alike and step.path else 0


def _grains(stage: Stage, wanted: int) -> Iterator[list[Step]]:
    """Ways to tell the whole run. Each opens more of the first branch, until that is too much."""
    path = _first_branch(stage)
    for depth in range(len(path) + 1):
        steps = _at_most(_walk(stage, path[:depth]), LONGEST_WALK)
        for from_depth in range(depth + 1, -1, -1):
            coarser = _without_loops(steps, from_depth)
            yield coarser
            yield (barest := [step for step in coarser if step.kind != "call" or not step.path])
        if not 0 < len(barest) < wanted:
            return


def steps_within(stage: Stage, wanted: int, most: int) -> list[Step]:
    """The whole run in as many steps as are `wanted`, or else in the fewest, up to `most`.

    There are none if even those are too many, since a run is never cut off in the middle.
    """
    full, is_whole = worked_steps(stage)
    if is_whole and len(full) <= wanted:
        return full
    grains = [steps for steps in _grains(stage, wanted) if 1 < len(steps) <= len(full)]
    grains += [full] if is_whole else []
    if fitting := [steps for steps in grains if len(steps) <= wanted]:
        return max(fitting, key=lambda steps: (sum(s.kind != "call" for s in steps), len(steps)))
    fewest = min(grains, key=len, default=[])
    return _at_most(fewest, most) or _at_most(_without_middle_calls(fewest), most)
