"""Each match with its slot, its court and its time."""

import datetime
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from dnc_gallery import BadInput, TooLarge, notify
from dnc_roundrobin.bounds import PLANNED_MATCHES
from dnc_roundrobin.day.clock import EXAMPLE, minutes_in
from dnc_roundrobin.day.courts import on_courts
from dnc_roundrobin.day.holidays import ends_of
from dnc_roundrobin.day.rests import waits, with_more_rests
from dnc_roundrobin.day.slots import Match, Slot, packed
from dnc_roundrobin.tournament import Tournament
from dnc_roundrobin.words import WORDS

A_DAY = 24 * 60
Moment = datetime.datetime | datetime.date | datetime.time


class Booking(NamedTuple):
    """A match with its slot and its court, from 1. With no courts given, a round is one slot."""

    match: Match
    slot: int
    court: int


class Plan:
    """A tournament's timetable. With `every`, it is a league: no slot mixes two rounds."""

    def __init__(
        self,
        tournament: Tournament,
        courts: int | None,
        start: str | None,
        slot: str | None,
        every: str | None,
        skip: Sequence[str] | None = None,
    ) -> None:
        self.holidays = sorted(map(ends_of, skip or ()))
        self.tournament, self.has_courts, self.start = tournament, courts is not None, start
        self.slot, self.every = (minutes_in(length) if length else 0 for length in (slot, every))
        a_round = max(1, tournament.players // 2)
        self.courts = min(courts or a_round, a_round)
        self.slots_a_round = -(-a_round // self.courts)
        self.slots = -(-tournament.matches // self.courts)
        if every:
            self.slots = self.slots_a_round * tournament.days
        self._check()

    @property
    def mixes_rounds(self) -> bool:
        return self.has_courts and not self.every

    def _check(self) -> None:
        if self.tournament.matches > PLANNED_MATCHES:
            raise TooLarge(WORDS("errors.limits.slots", most=PLANNED_MATCHES))
        if self.holidays and not (self.every and "-" in (self.start or "")):
            raise BadInput(WORDS("errors.skip.no-league"))
        if not self.start:
            if self.slot or self.every:
                raise BadInput(WORDS("errors.plan.no-start", example=EXAMPLE))
            return
        if not (self.slot or self.every):
            raise BadInput(WORDS("errors.plan.no-step"))
        if self.every and self.slots_a_round > 1 and not self.slot:
            raise BadInput(WORDS("errors.plan.no-slot", n=self.slots_a_round))
        if self.every and self.slots_a_round * self.slot > self.every:
            raise BadInput(WORDS("errors.plan.overlap", minutes=self.slots_a_round * self.slot))
        try:
            last = self._moment(max(1, self.slots))
        except OverflowError:
            raise BadInput(WORDS("errors.plan.too-late")) from None
        if ":" not in self.start and any(
            self._offset(slot) % A_DAY for slot in range(1, self.slots + 1)
        ):
            raise BadInput(WORDS("errors.plan.no-time", date=self.start))
        if "-" not in self.start and last.date() != self._moment(1).date():
            raise BadInput(WORDS("errors.plan.no-date", example=EXAMPLE))
        if self.holidays and self._steps[-1] == len(self._steps) - 1:
            notify(WORDS("notices.idle-skip"))

    @cached_property
    def _steps(self) -> list[int]:
        """For each round of a league, how many times `every` has passed since the start.

        A round is put off by whole steps until no holiday lies between its first and last slots.
        """
        every = datetime.timedelta(minutes=self.every)
        to_last_slot = datetime.timedelta(minutes=(self.slots_a_round - 1) * self.slot)
        steps, step = [], 0
        for _ in range(max(1, self.tournament.days)):
            for first, last in self.holidays:  # they are in order, so one pass clears them all
                begins = self._beginning + step * every
                if begins.date() <= last and first <= (begins + to_last_slot).date():
                    holiday_end = datetime.datetime.combine(last, datetime.time.max)
                    step = (holiday_end - self._beginning) // every + 1
            steps.append(step)
            step += 1
        return steps

    @cached_property
    def _beginning(self) -> datetime.datetime:
        assert self.start
        start = self.start if "-" in self.start else f"2000-01-01 {self.start}"
        return datetime.datetime.fromisoformat(start)

    def _offset(self, slot: int) -> int:
        """The minutes from the start to a slot."""
        if not self.every:
            return (slot - 1) * self.slot
        rounds, within = divmod(slot - 1, self.slots_a_round)
        return self._steps[rounds] * self.every + within * self.slot

    def _moment(self, slot: int) -> datetime.datetime:
        return self._beginning + datetime.timedelta(minutes=self._offset(slot))

    def time_of(self, slot: int) -> Moment:
        """When a slot begins: a date, a time or both, as the start was given."""
        moment, start = self._moment(slot), self.start or ""
        return moment.date() if ":" not in start else moment if "-" in start else moment.time()

    @cached_property
    def _slots(self) -> list[Slot]:
        rounds = [
            [Match(day.number, number, *pair) for number, pair in enumerate(day.pairs(), 1)]
            for day in self.tournament.all_days()
        ]
        if self.mixes_rounds and self.slots_a_round > 1:
            return with_more_rests(packed(rounds, self.courts), self.tournament.players)
        return [
            one[at : at + self.courts] for one in rounds for at in range(0, len(one), self.courts)
        ]

    @cached_property
    def bookings(self) -> list[Booking]:
        """Every match with its slot and its court, in the order of play."""
        rows: Sequence[Sequence[Match | None]] = self._slots
        if self.has_courts:
            rows = on_courts(self._slots, self.courts, self.tournament.players)
        return [
            Booking(match, slot, court)
            for slot, row in enumerate(rows, 1)
            for court, match in enumerate(row, 1)
            if match
        ]

    @cached_property
    def waits(self) -> tuple[int, int] | None:
        """The shortest and the longest wait between matches, in slots. A league has none."""
        found = waits(self._slots) if self.mixes_rounds else []
        return (min(found), max(found)) if found else None

    @property
    def has_three_homes(self) -> bool:
        """Whether anyone is at home three times running, in the order of play."""
        running: Counter[int] = Counter()
        for match in chain.from_iterable(self._slots):
            running[match.home] += 1
            running[match.away] = 0
            if running[match.home] == 3:
                return True
        return False
