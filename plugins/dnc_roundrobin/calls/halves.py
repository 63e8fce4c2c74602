"""Which arguments of a student's function say whose schedule a call is to make."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from dnc_gallery.toolkit import Attempt, size_readings

Numbers = Mapping[str, int]
Measure = Callable[[Numbers], int]
SAMPLE, LARGEST_POWER = 60, 10


def numbers_of(attempt: Attempt) -> dict[str, int]:
    """A call's whole-number arguments, and the length of any list of players."""
    given = attempt.call.given
    lists = {name: v for name, v in given.items() if isinstance(v, list) and v}
    lengths = {f"len({name})": len(v) for name, v in lists.items() if type(v[0]) is int}
    return {name: n for name, n in attempt.numbers.items() if name in given} | lengths


def counts(names: Sequence[str]) -> Iterator[Measure]:
    """The ways to give a number of players."""
    return size_readings(names, LARGEST_POWER)


class Reading(NamedTuple):
    """A call's players: how many, and the argument that tells the first, if there is one."""

    count: Measure
    start: str | None

    def players(self, attempt: Attempt) -> range:
        """They are counted from 0, which is the outermost call's first."""
        numbers = numbers_of(attempt)
        start = numbers[self.start] - numbers_of(attempt.root)[self.start] if self.start else 0
        return range(start, start + self.count(numbers))


def is_half(part: range, whole: range) -> bool:
    """Whether a call may hand these players on. An odd number may be made even first."""
    if len(whole) % 2 and part == range(whole.start, whole.stop + 1):
        return True
    lengths = {len(whole) // 2, (len(whole) + 1) // 2}
    is_at_an_end = part.start == whole.start or part.stop in (
        whole.stop,
        whole.stop + len(whole) % 2,
    )
    return len(whole) > 1 and len(part) in lengths and is_at_an_end


def reading_of(root: Attempt, room: int) -> Reading | None:
    """The reading by which most calls get half of their caller's players, who fit the `room`."""
    every = [attempt for attempt in root.everything() if attempt.function == root.function]
    pairs = [
        (one, child)
        for one in islice(every, SAMPLE)
        for child in one.calls
        if child.function == one.function
    ]
    names = [name for name in numbers_of(root) if all(name in numbers_of(one) for one in every)]
    # A function that divides a table into quadrants gives each call only a part of the days.
    if not pairs or any(len(attempt.calls) > 2 for attempt in every):
        return None

    def fit(reading: Reading) -> int:
        handed = ((caller, reading.players(child)) for caller, child in pairs)
        return len({pair for pair in handed if is_half(pair[1], reading.players(pair[0]))})

    fitting = [measure for measure in counts(names) if 1 < measure(numbers_of(root)) <= room]
    readings = [Reading(measure, start) for measure in fitting for start in (*names, None)]
    best = max(readings, key=fit, default=None)
    return best if best and 2 * fit(best) >= len(pairs) else None
