"""Give each match of a slot its court, so that each player is spread over the courts."""

import random
from collections.abc import Sequence
from itertools import combinations

from dnc_roundrobin.day.slots import Match, Slot

MOST_SWAPS, MOST_SWEEPS = 120_000, 60
Row = list[Match | None]  # a slot's match on each court


def on_courts(slots: Sequence[Slot], courts: int, players: int) -> list[Row]:
    times = [[0] * courts for _ in range(players + 1)]  # that each has played on each court

    def count(match: Match | None, court: int, change: int) -> None:
        for player in match[2:] if match else ():
            times[player][court] += change

    def gain(match: Match | None, old: int, new: int) -> int:
        """How much a move evens out the courts: half the fall in the sum of squares of `times`."""
        if match is None:
            return 0
        home, away = times[match.home], times[match.away]
        return home[old] + away[old] - home[new] - away[new] - 2

    rows = []
    for slot in slots:
        row: Row = [None] * courts
        free = list(range(courts))
        for match in slot:
            home, away = times[match.home], times[match.away]
            _, court = min((home[court] + away[court], court) for court in free)
            free.remove(court)
            row[court] = match
            count(match, court, 1)
        rows.append(row)

    chance, pairs = random.Random(0), list(combinations(range(courts), 2))
    for _ in range(min(MOST_SWEEPS, MOST_SWAPS // max(1, len(rows) * len(pairs)))):
        if all(max(counts) - min(counts) <= 1 for counts in times):
            break
        for row in rows:
            for a, b in pairs:
                saved = gain(row[a], a, b) + gain(row[b], b, a)
                # A swap that changes nothing may open the way to one that helps.
                if saved > 0 or (saved == 0 and chance.random() < 0.5):
                    for old, new in ((a, b), (b, a)):
                        count(row[old], old, -1)
                        count(row[old], new, 1)
                    row[a], row[b] = row[b], row[a]
    return rows
