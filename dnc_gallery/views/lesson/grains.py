"""Choose the steps of a worked example: the whole run, as finely as there is room to tell it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, zip_longest
from typing import NamedTuple

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step

FEW_STEPS, MOST_STEPS, MOST_THINNED, MOST_DEPTH = 14, 22, 28, 6
LONGEST_WALK = 400


class Stop(NamedTuple):
    """A step that gets a slide, and what was left out just before it."""

    step: Step
    follows_loop: bool = False
    calls_skipped: int = 0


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
    call = stage.solved.root.call
    path: list[int] = []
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


def _without_loops(steps: Sequence[Step], from_depth: int) -> list[Stop]:
    """The steps without the rounds of any loop in the calls at this depth or deeper."""
    kept, loop_in = [], None
    for (is_line, path), run in groupby(steps, lambda step: (bool(step.moment), step.path)):
        lines = list(run)
        rounds = _rounds(lines) if is_line and len(path) >= from_depth else range(0)
        for at, step in enumerate(lines):
            if at in rounds:
                loop_in = path
            else:
                kept.append(Stop(step, follows_loop=loop_in == path))
                loop_in = None
    return kept


def _rounds(lines: Sequence[Step]) -> range:
    """Where a loop lies among some lines: from the first to the last of those that run again."""
    places = [step.moment and step.moment.place for step in lines]
    times = Counter(places)
    again = [at for at, place in enumerate(places) if times[place] > 1]
    return range(again[0], again[-1] + 1) if again else range(0)


def _without_middle_calls(stops: Sequence[Stop]) -> list[Stop]:
    """The stops with only the first and the last of each run of calls that are not opened."""

    def sort(stop: Stop) -> tuple[bool, tuple[int, ...]]:
        return stop.step.kind == "solve", stop.step.path[:-1]

    kept: list[Stop] = []
    for (is_unopened, _), run in groupby(stops, sort):
        calls = list(run)
        if is_unopened and len(calls) > 2:
            calls = [calls[0], calls[-1]._replace(calls_skipped=len(calls) - 2)]
        kept += calls
    return kept


def _grains(stage: Stage, wanted: int) -> Iterator[list[Stop]]:
    """Ways to tell the whole run. Each opens more of the first branch, until that is too much."""
    path = _first_branch(stage)
    for depth in range(len(path) + 1):
        steps = _at_most(_walk(stage, path[:depth]), LONGEST_WALK)
        for from_depth in range(depth + 1, -1, -1):
            coarser = _without_loops(steps, from_depth)
            yield coarser
            yield [stop for stop in coarser if stop.step.kind != "call" or not stop.step.path]
            yield (barest := [stop for stop in coarser if stop.step.kind != "call"])
        if not 0 < len(barest) < wanted:
            return


def stops_within(stage: Stage, wanted: int, most: int) -> list[Stop]:
    """The whole run in as many steps as are `wanted`, or else in the fewest, up to `most`.

    There are none if even those are too many, since a run is never cut off in the middle.
    """
    steps, is_whole = worked_steps(stage)
    full = [Stop(step) for step in steps]
    if is_whole and len(full) <= wanted:
        return full
    grains = [stops for stops in _grains(stage, wanted) if 1 < len(stops) <= len(full)]
    grains += [full] if is_whole else []
    if fitting := [stops for stops in grains if len(stops) <= wanted]:
        return max(fitting, key=_detail)
    return next((s for s in _ever_fewer(min(grains, key=len, default=[])) if len(s) <= most), [])


def _ever_fewer(stops: list[Stop]) -> Iterator[list[Stop]]:
    """The stops, and then the last resorts, each of which leaves out more."""
    yield stops
    yield (stops := _without_middle_calls(stops))
    yield [
        stop
        for stop, following in zip_longest(stops, stops[1:])
        if not (stop.step.moment and following and following.step.moment)
    ]


def _detail(stops: Sequence[Stop]) -> tuple[int, int]:
    """How much they tell. A step that only enters a call tells least."""
    return sum(stop.step.kind != "call" for stop in stops), len(stops)
