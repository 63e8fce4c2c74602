"""The rests between a player's matches."""

import random
from collections.abc import Sequence
from itertools import pairwise

from dnc_roundrobin.day.slots import Match, Slot

SWAPS_A_MATCH, MOST_SWAPS = 300, 40_000  # tried in search of more rests
UPHILL = 0.02  # the chance that a swap is kept though it costs one rest


def with_more_rests(slots: list[Slot], players: int) -> list[Slot]:
    """Swap matches of one round, so that fewer players have two slots in a row."""
    busy = [set(), *({player for m in slot for player in m[2:]} for slot in slots), set()]
    cost = sum(len(one & other) for one, other in pairwise(busy))
    least = sum(max(0, len(one) + len(other) - players) for one, other in pairwise(busy))
    places: dict[int, list[tuple[int, int]]] = {}
    for at, slot in enumerate(slots):
        for court, match in enumerate(slot):
            places.setdefault(match.round, []).append((at, court))
    every = [place for of_round in places.values() for place in of_round]

    def in_a_row(match: Match, at: int) -> int:
        return sum(player in busy[near] for player in match[2:] for near in (at, at + 2))

    def move(out: Match, at: int, court: int, into: Match) -> None:
        slots[at][court] = into
        busy[at + 1] ^= {*out[2:], *into[2:]}

    chance, swaps, best = random.Random(0), [], (cost, 0)
    for _ in range(min(MOST_SWAPS, SWAPS_A_MATCH * len(every))):
        if cost == least:
            break
        a, court_a = chance.choice(every)
        b, court_b = chance.choice(places[(one := slots[a][court_a]).round])
        other = slots[b][court_b]
        if busy[b + 1].intersection(one[2:]) or busy[a + 1].intersection(other[2:]):
            continue
        change = in_a_row(one, b) + in_a_row(other, a) - in_a_row(one, a) - in_a_row(other, b)
        if abs(a - b) == 1:  # each match has then been counted beside itself
            change -= 4
        if change <= 0 or chance.random() < UPHILL**change:
            move(one, a, court_a, other)
            move(other, b, court_b, one)
            swaps.append((a, court_a, b, court_b))
            cost += change
            best = min(best, (cost, len(swaps)))
    for a, court_a, b, court_b in reversed(swaps[best[1] :]):
        slots[a][court_a], slots[b][court_b] = slots[b][court_b], slots[a][court_a]
    return slots


def waits(slots: Sequence[Slot]) -> list[int]:
    """The slots that lie between each two of a player's matches."""
    last_slot: dict[int, int] = {}
    found = []
    for at, slot in enumerate(slots):
        for player in (player for match in slot for player in match[2:]):
            found += [at - last_slot[player] - 1] if player in last_slot else []
            last_slot[player] = at
    return found
