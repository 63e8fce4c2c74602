"""A tournament: its table, its fixtures with their sides, and its breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery import Array, Grid, TooLarge, join, tracked
from dnc_roundrobin.bounds import BREAK_PLAYERS, ENTRANTS, FIXTURES
from dnc_roundrobin.sides import berger_board, berger_homes, bitwise_homes, chained_homes
from dnc_roundrobin.words import WORDS


class Day(NamedTuple):
    """One day's matches. Players are numbered from 1, and `resting` is 0 if nobody rests."""

    number: int
    home: Array
    away: Array
    resting: int

    def pairs(self) -> Iterator[tuple[int, int]]:
        return zip(self.home.tolist(), self.away.tolist(), strict=True)


@dataclass(eq=False)
class Tournament:
    """A schedule with its players and its legs.

    `leg` is one leg's table, by seat. `draw` is the player in each seat, if shuffled.
    """

    leg: Grid
    is_berger: bool
    legs: int
    swap_last: bool
    draw: Sequence[int]
    names: Sequence[str]
    sides: Sequence[str] | None  # the user's words for home and away
    plan: Any = None  # a Plan, if there are courts or times

    def __post_init__(self) -> None:
        self.players, self.days_a_leg = self.leg.shape[0], self.leg.shape[1] - 1
        self.swap_last = self.swap_last and self.days_a_leg > 1
        self.days = self.legs * self.days_a_leg
        self.matches = self.legs * self.players * (self.players - 1) // 2

    def name(self, player: int) -> str:
        return self.names[player - 1] if 0 < player <= len(self.names) else str(player)

    def table(self) -> Grid:
        leg, days = self.leg, self.days_a_leg
        blocks = {0: leg}
        if self.swap_last:
            blocks = {0: leg[:, :-2], days - 1: leg[:, -1:], days: leg[:, -2:-1]}
        blocks |= {1 + later * days: leg[:, 1:] for later in range(1, self.legs) if days}
        table = join({(0, col): block for col, block in blocks.items()}) if len(blocks) > 1 else leg
        return table.renumber([0, *self.draw, 0]) if self.draw else table

    def _order(self, leg: int) -> list[int]:
        """The days of a leg, as days of the first before any swap."""
        order = list(range(self.days_a_leg))
        if self.swap_last and leg == 0:
            order[-2:] = order[-1], order[-2]
        return order

    @cached_property
    def _opponents(self) -> Array:
        met = np.asarray(self.leg)[:, 1:].T.copy()
        opponents: Array = np.where(met > 0, met - 1, np.arange(self.players, dtype=met.dtype))
        return opponents

    @cached_property
    def _homes(self) -> Array:
        if self.is_berger:
            return berger_homes(self._opponents)
        if self.players.bit_count() == 1:
            return bitwise_homes(self._opponents)
        return chained_homes(self._opponents)

    def _games(self, leg: int) -> Array:
        """Whether each player's games of a leg are at home, in order, before the sides swap."""
        order, plays = self._order(leg), self._opponents != np.arange(self.players)
        homes: Array = self._homes[order].T[plays[order].T]
        return homes.reshape(self.players, -1).astype(bool)

    @property
    def has_three_homes(self) -> bool:
        """Whether anyone is at home three times running. One leg alone never has that."""
        if self.legs == 1 or not 2 < self.players <= BREAK_PLAYERS:
            return False
        homes = np.hstack([self._games(leg) ^ bool(leg % 2) for leg in range(min(self.legs, 3))])
        return bool((homes[:, :-2] & homes[:, 1:-1] & homes[:, 2:]).any())

    @cached_property
    def breaks(self) -> int | None:
        """Two home or two away games in a row; None where there are too many players to count."""
        if self.players > BREAK_PLAYERS:
            return None
        if self.players == 1:
            return 0
        first = self._games(0)
        later = self._games(1) if self.swap_last else first
        within = [np.count_nonzero(homes[:, 1:] == homes[:, :-1]) for homes in (first, later)]
        # The next leg has the sides swapped, so unlike sides make a break between legs.
        between = [np.count_nonzero(homes[:, -1] != later[:, 0]) for homes in (first, later)]
        total = within[0] + (self.legs - 1) * within[1]
        if self.legs > 1:
            total += between[0] + (self.legs - 2) * between[1]
        return int(total)

    def check_listable(self) -> None:
        if self.players > ENTRANTS or self.matches > FIXTURES:
            raise TooLarge(
                WORDS("errors.limits.matches", n=self.matches, players=ENTRANTS, matches=FIXTURES)
            )

    def day(self, index: int) -> Day:
        leg, within = divmod(index, self.days_a_leg)
        day = self._order(leg)[within] if self.swap_last else within
        opponents, seats = self._opponents[day], np.arange(self.players)
        first = np.flatnonzero(opponents > seats)
        home = np.where(self._homes[day, first], first, opponents[first])
        if self.is_berger:
            home = home[np.argsort(self._boards[day, home])]
        pair = (opponents[home], home) if leg % 2 else (home, opponents[home])
        resting = int(self._numbers[opponents == seats].sum())
        return Day(index + 1, self._numbers[pair[0]], self._numbers[pair[1]], resting)

    def all_days(self) -> Iterator[Day]:
        self.check_listable()
        return map(self.day, tracked(range(self.days), self.days))

    @cached_property
    def _numbers(self) -> Array:
        return np.array(self.draw or range(1, self.players + 1))

    @cached_property
    def _boards(self) -> Array:
        return berger_board(self.days_a_leg, np.arange(self.players))
