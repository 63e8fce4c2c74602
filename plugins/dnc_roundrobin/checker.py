"""Check anyone's schedule. This knows the problem, and nothing of the rules that solve it."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import numpy as np

from dnc_gallery import Array, Cell, Drawing, Fault, Size, Words, ramp

REST = -1


def check(
    table: Array,
    say: Words,
    *,
    players: Annotated[Size | None, "How many should play."] = None,
    legs: Annotated[Size | None, "How many legs. Default: 1 with --players, else any."] = None,
) -> Iterator[Fault]:
    """Check round-robin schedules: a row for each player, and a column for each day."""
    count, width = table.shape
    if players and count != players + (players % 2 and count > players):  # a dummy may be listed
        yield Fault(f"the table has {count} players, but {players} were set")
        return
    needed = count - 1 + count % 2
    first = table[:, 0].tolist()
    in_order = first in (list(range(count)), list(range(1, count + 1)))
    labelled = in_order or (width > 1 and (width - 1) % needed == 0)
    from_one = bool(count % 2 or table.max() >= count or table.min() > 0)
    labels = first if labelled else list(range(from_one, count + from_one))
    days = width - labelled
    due = needed * (legs or (1 if players else max(1, days // needed)))
    if sorted(labels) not in (list(range(count)), list(range(1, count + 1))):
        times = Counter(labels)
        odd_ones = [row for row, n in enumerate(labels) if times[n] > 1 or not 0 < n <= count]
        message = f"the first column should list the players 1 to {count}, once each"
        yield Fault(message, [Cell(row, 0) for row in odd_ones])
    elif days != due and (days or count > 1):
        found = say("{n} {n:day|days}", n=days)
        yield Fault(f"the table has {found}, but {count} players need {due}")
    else:
        yield from _Schedule(table[:, labelled:], labels, int(labelled)).faults(needed)


class _Schedule:
    """`met[row, day]` is the opponent's row, or REST."""

    def __init__(self, entries: Array, labels: list[int], first_column: int) -> None:
        self.entries, self.labels, self.first_column = entries, labels, first_column
        count, least = len(labels), min(labels)
        self.rows = np.arange(count)[:, None]
        known = (entries >= least) & (entries < least + count)
        self.met = np.where(
            known, np.argsort(labels)[np.where(known, entries - least, 0).astype(int)], REST
        )
        # A rest is written as 0, -1, a dummy player, or oneself.
        self.unknown = ~known & (entries != 0) & (entries != -1)
        if count % 2:
            self.unknown &= entries != least + count
            self.met[self.met == self.rows] = REST

    def _fault(self, message: str, *places: tuple[int, int]) -> Fault:
        return Fault(message, [Cell(int(row), int(day) + self.first_column) for row, day in places])

    def faults(self, days_a_leg: int) -> Iterator[Fault]:
        labels, met = self.labels, self.met
        for day, row in np.argwhere((self.unknown | (met == self.rows)).T):
            whom = (
                f"{self.entries[row, day]}, who is not a player"
                if self.unknown[row, day]
                else "themselves, or plays twice"
            )
            yield self._fault(f"on day {day + 1}, player {labels[row]} meets {whom}", (row, day))
        answered = np.take_along_axis(met, met, axis=0)
        for day, row in np.argwhere(((met != REST) & (answered != self.rows)).T):
            other, third = met[row, day], answered[row, day]
            does = "rests" if third == REST else f"meets {labels[third]}"
            yield self._fault(
                f"on day {day + 1}, player {labels[row]} meets {labels[other]} "
                f"but {labels[other]} {does}",
                (row, day),
                (other, day),
            )
        for start in range(0, met.shape[1], days_a_leg):
            yield from self._unmet(start, met[:, start : start + days_a_leg])

    def _unmet(self, start: int, leg: Array) -> Iterator[Fault]:
        labels = self.labels
        for row, opponents in enumerate(leg):
            times = np.bincount(opponents[opponents != REST], minlength=len(labels))
            times[row] = 1
            if times.min():
                continue
            message = f"player {labels[row]} never meets {labels[times.argmin()]}"
            again = times.argmax() if times.max() > 1 else REST
            days = (np.flatnonzero(opponents == again) + start).tolist()
            if again != REST:
                message += f", and meets {labels[again]} on days {days[0] + 1} and {days[1] + 1}"
            yield self._fault(message, *((row, day) for day in days))


class ScheduleDrawing(Drawing):
    shades = ramp("panel", "block-a")
