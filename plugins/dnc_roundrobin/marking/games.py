"""From games, each on its day, to a table with a row for each player."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery import Cell, Fault, Reading, TooLarge, Words, limits
from dnc_roundrobin.marking.faults import NOBODY
from dnc_roundrobin.words import WORDS

Entrants = Sequence[str] | None
REST_WORDS = (
    r"bye|byes|rests?|resting|off|free|idle|none|null|dummy|sits out|轮空|休息|休战|空|休|无"
)


class Game(NamedTuple):
    """Two players who meet on a day. With no `other`, it is a rest."""

    day: Hashable
    one: str
    other: str | None


def is_rest_word(word: str) -> bool:
    return bool(re.fullmatch(rf"(?i)\W*(?:{REST_WORDS}|-1)?\W*", word))


def numbering(names: Sequence[str], entrants: Entrants) -> dict[str, Any]:
    """Each name's label in the table: its number, where the names plainly have them."""
    if entrants and set(names) == set(entrants):
        return {name: number for number, name in enumerate(entrants, 1)}
    found = [re.fullmatch(r"([^0-9]*)([0-9]{1,9})([^0-9]*)", name) for name in names]
    numbers = {name: int(parts[2]) for name, parts in zip(names, found, strict=True) if parts}
    if sorted(numbers.values()) in (list(range(len(names))), list(range(1, len(names) + 1))):
        return dict(sorted(numbers.items(), key=lambda pair: pair[1]))
    return {name: name for name in names}


def reading_of(
    games: list[Game], how: str, say: Words, entrants: Entrants, is_one_way: bool = False
) -> Reading:
    """Read games as a table. If it `is_one_way`, each gives only the first player's opponent."""
    if not is_one_way:
        games = _once_each(games)
    names = dict.fromkeys(name for game in games for name in game[1:] if name is not None)
    labels = numbering(list(names), entrants)
    row_of = {name: row for row, name in enumerate(labels)}
    days = {day: col for col, day in enumerate(dict.fromkeys(game.day for game in games), 1)}
    if len(labels) * len(days) > limits.JUDGE_CELLS // 4:
        raise TooLarge(WORDS("errors.limits.answer", players=len(labels), days=len(days)))
    first = next(iter(labels.values()))
    rest = NOBODY if isinstance(first, str) else first - 1
    table = np.full((len(labels), len(days) + 1), rest, object if rest == NOBODY else np.int64)
    table[:, 0] = list(labels.values())
    booked: dict[Cell, str | None] = {}
    faults = []
    for day, one, other in games:
        sides = [(one, other)]
        if other is not None and not is_one_way and one != other:
            sides.append((other, one))
        for player, opponent in sides:
            cell = Cell(row_of[player], days[day])
            if cell not in booked:
                booked[cell] = opponent
                table[cell] = rest if opponent is None else labels[opponent]
            elif opponent or booked[cell]:
                plays_both = opponent and booked[cell]
                key = "faults.plays-twice" if plays_both else "faults.plays-and-rests"
                faults.append(Fault(say(key, day=cell.col, player=str(player)), [cell]))
    return Reading([table], how, faults=faults)


def _once_each(games: list[Game]) -> list[Game]:
    """The games without repeats, if each was listed from both sides.

    Programs that do so still list a match against the dummy 0 only once.
    """
    times = Counter(game for game in games if not {None, "0"} & {game.one, game.other})
    if any(n != 1 or Game(day, str(b), a) not in times for (day, a, b), n in times.items()):
        return games
    listed = set(games)
    return [
        Game(day, one, other)
        for day, one, other in games
        if Game(day, str(other), one) not in listed or one <= str(other)
    ]
