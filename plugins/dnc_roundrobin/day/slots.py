"""Pack the rounds' matches into the fewest slots, as near to their order as can be."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple


class Match(NamedTuple):
    """One match. `number` is its place in its round."""

    round: int
    number: int
    home: int
    away: int


Slot = list[Match]


def packed(rounds: Sequence[Slot], courts: int) -> list[Slot]:
    """The matches in slots, of which all but the last are full.

    No round may have fewer matches than there are `courts`.
    """
    slots: list[Slot] = []
    last_slot: dict[int, int] = {}  # in which each player has played so far

    def readiness(match: Match) -> tuple[int, int, int]:
        played = last_slot.get(match.home, -2), last_slot.get(match.away, -2)
        return match.round, max(played), min(played)

    def fill(matches: Slot) -> None:
        last_slot.update((player, len(slots)) for match in matches for player in match[2:])
        slots.append(matches)

    left: Slot = []
    for matches, following in pairwise([*rounds, []]):
        last_slot.update((player, len(slots)) for match in left for player in match[2:])
        waiting = sorted(matches, key=readiness)
        spare = (len(left) + len(waiting)) % courts
        if courts + spare > len(following) > 0:  # else any matches will do to be left over
            waiting = _with_close_ones_last(waiting, spare, left, following, courts)
        if left:
            shared, waiting = _topped_up(left, waiting, courts)
            fill(shared)
        while len(waiting) >= courts:
            fill(waiting[:courts])
            del waiting[:courts]
        left = waiting
    if left:
        fill(left)
    return slots


def _by_player(matches: Slot) -> dict[int, Match]:
    return {player: match for match in matches for player in match[2:]}


def _with_close_ones_last(
    waiting: Slot, spare: int, left: Slot, following: Slot, courts: int
) -> Slot:
    """Order the waiting matches so that those left over block little of the next round.

    They will share a slot with it.
    """
    own, later, busy = _by_player(waiting), _by_player(following), _by_player(left)
    has_no_own_slot = bool(left) and len(left) + len(waiting) < 2 * courts
    last = [match for match in waiting if has_no_own_slot and busy.keys() & match[2:]]
    chosen, others, seen = dict.fromkeys(last), reversed(waiting), 0
    while len(chosen) < spare:
        if seen == len(last):
            last.append(next(match for match in others if match not in chosen))
            chosen[last[-1]] = None
        blocked = [later[player] for player in last[seen][2:] if player in later]
        seen += 1
        for near in (own[player] for match in blocked for player in match[2:] if player in own):
            if near not in chosen and len(chosen) < spare:
                last.append(near)
                chosen[near] = None
    return sorted(waiting, key=chosen.__contains__)


class Chain(NamedTuple):
    """A path or a cycle on which the matches of two slots alternate.

    Swapping its two parts leaves nobody in two places, and moves `surplus` matches to the first.
    """

    first: Slot
    second: Slot

    @property
    def surplus(self) -> int:
        return len(self.second) - len(self.first)


def _chains(first: Slot, second: Slot) -> Iterator[Chain]:
    sides, seen = (_by_player(first), _by_player(second)), set[Match]()
    for start in [(1, match) for match in second] + [(0, match) for match in first]:
        if start[1] in seen:
            continue
        found = [start]
        seen.add(start[1])
        for side, match in found:
            for near in filter(None, map(sides[1 - side].get, match[2:])):
                if near not in seen:
                    found.append((1 - side, near))
                    seen.add(near)
        yield Chain(*([match for side, match in found if side == own] for own in (0, 1)))


def _topped_up(few: Slot, many: Slot, courts: int) -> tuple[Slot, Slot]:
    """A full slot, and the other matches. There are always enough chains with a surplus for it."""

    def upset(chain: Chain) -> tuple[int, int]:
        """How much a chain's swap disturbs the order. A late match should not be put off again."""
        return -min(match.round for match in chain.first + chain.second), len(chain.first)

    chains = sorted((chain for chain in _chains(few, many) if chain.surplus > 0), key=upset)
    moved = {match for chain in chains[: courts - len(few)] for part in chain for match in part}
    slot = [m for m in few if m not in moved] + [m for m in many if m in moved]
    return slot, [m for m in few if m in moved] + [m for m in many if m not in moved]
