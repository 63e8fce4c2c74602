"""From options to a solved problem, and from that to the same problem at other sizes."""

import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from dnc_gallery.depth import room_to_recurse
from dnc_gallery.errors import BadInput, RunawayRule, RunFailed
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.settings import problem_parameters
from dnc_gallery.kinds.answers import same_answer
from dnc_gallery.kinds.solved import Solution, Solved
from dnc_gallery.loading import on_first_use
from dnc_gallery.options import read_options
from dnc_gallery.record.calls import Call
from dnc_gallery.record.snapshots import same
from dnc_gallery.recorders.python import repeatable
from dnc_gallery.recorders.python.repeatable import Repeatable
from dnc_gallery.words.phrases import phrase

with on_first_use(globals()):
    from dnc_gallery.recorders.python.running import run_rule

DOUBLINGS, SMALL_ENOUGH = 4, 300  # calls
_kept = ContextVar[list[tuple[Algorithm, Mapping[str, Any], list[Solved]]]]("kept")


def solve(
    algorithm: Algorithm, options: Mapping[str, Any], seconds: float, for_calls: bool = False
) -> Solved:
    """Solve a problem. If it is `for_calls` to be shown, too many calls are refused first."""

    def run(given: Mapping[str, Any], whole: bool) -> tuple[Solution, Call | None]:
        try:
            answer, top = run_rule(algorithm.solve, given, seconds, whole)
        except RunawayRule as error:
            raise RunawayRule(
                phrase("plugins.runaway", plugin=algorithm.name, error=error)
            ) from None
        return answer if isinstance(answer, Solution) else Solution(answer), top

    def observed() -> Call:
        """Run again, with any random choice settled. Only the same run may be shown."""
        again, top = run({**options, **solution.chosen}, whole=True)
        if top is None or not same_answer(again.answer, solved.answer):
            raise BadInput(phrase("showing.not-repeated"))
        return top

    solution, top = run(options, whole=False)
    if isinstance(solution.answer, Repeatable):
        return _repeated(solution, options, seconds, for_calls)
    with room_to_recurse():
        solved = Solved(solution, top or observed, options)
    return solved


def _repeated(
    solution: Solution, options: Mapping[str, Any], seconds: float, for_calls: bool
) -> Solved:
    """Take the answer from an unobserved run, at full speed, and the calls from another."""
    run = solution.answer

    def observed() -> Call:
        if not for_calls:
            repeatable.check_observable(run)
        again, top = repeatable.observed(run, seconds)
        if top is None or not same_answer(again, answer):
            raise RunFailed(phrase("plugins.not-repeatable"))
        return top

    if for_calls:
        repeatable.check_observable(run)
    answer = repeatable.answer_of(run)
    return Solved(solution._replace(answer=answer), observed, options, repeatable=run)


def varied(
    algorithm: Algorithm, solved: Solved, changes: Mapping[str, Any], seconds: float
) -> Solved:
    """The same problem with some options changed. None restores an option's default."""
    changed = {name: p for name, p in problem_parameters(algorithm).items() if name in changes}
    return solve(algorithm, {**solved.options, **read_options(changed, changes)}, seconds)


def larger(algorithm: Algorithm, solved: Solved, seconds: float) -> list[Solved]:
    """Solve larger problems: those that the plugin chooses, or else this one doubled in size."""
    kept = _kept.get([])
    for other, options, found in kept:
        if other is algorithm and same(options, solved.options):
            return found
    found = _larger(algorithm, solved, seconds)
    kept.append((algorithm, solved.options, found))
    return found


@contextmanager
def keeping_larger() -> Iterator[None]:
    """Within this, a problem that is shown several times has its larger ones solved only once."""
    token = _kept.set([])
    try:
        yield
    finally:
        _kept.reset(token)


def _larger(algorithm: Algorithm, solved: Solved, seconds: float) -> list[Solved]:
    if algorithm.checked_at:
        return [varied(algorithm, solved, changes, seconds) for changes in algorithm.checked_at]
    found = [solved]
    # A guess may break an assumption that the plugin never checks.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        while len(found) <= DOUBLINGS and len(found[-1].digest.calls) < SMALL_ENOUGH:
            size = max(found[-1].size_of(found[-1].root.call))
            changes = {
                name: value * 2
                for name, value in found[-1].options.items()
                if (len(value) if type(value) is list else type(value) is int and value) == size
                and name != "seed"
            }
            other = varied(algorithm, found[-1], changes, seconds) if changes else None
            if not (other and other.has_record):
                break
            found.append(other)
    return found[1:]
