"""The plausible readings of a printed schedule, and which of them are clear."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import numpy as np

from dnc_gallery import Array, Reading, Shape, Words
from dnc_gallery.toolkit import Layout, Printout, is_blank, layouts, lists_in, not_offered
from dnc_roundrobin.marking.faults import NOBODY, days_a_leg, is_in_order, with_players
from dnc_roundrobin.marking.games import Entrants, Game, is_rest_word, numbering, reading_of
from dnc_roundrobin.marking.match_lists import match_lists


def readings(
    printout: Printout, say: Words, players: int | None, legs: int | None, entrants: Entrants
) -> Iterator[Reading]:
    if re.fullmatch(r"\s*(?:Player|选手)?\s*1\s*", printout.text):  # a table for one has no days
        yield Reading([np.array([[1]])], say("read-as.table", size=(1, 1)))
        return
    lists = list(match_lists(printout, say, entrants))
    yield from (reading for reading in lists if reading.is_clear)
    shapes = _shapes(players, legs or 1) if players else []
    later: list[Iterable[Reading]] = []
    for known in [(), *filter(None, [_recurring_words(printout)])]:
        for layout in layouts(printout, say, shapes, known):
            if not layout.tables:
                later.append([layout.reading(layout.is_plain)])
            elif min(layout.tables[-1].shape) > 1 or layout.tables[-1].size == players == 2:
                if layout.tables[-1].size == 2 and not layout.left_over:  # as a sentence may hold
                    layout = layout._replace(left_over=not_offered(say, lists_in(printout, ())))
                found = _of_a_layout(layout, say, players, entrants)
                # A table that begins with its players, in order, is the least likely to be misread.
                first = layout.tables[-1][:, 0]
                if is_in_order(first) and len(first) == (players or len(first)):
                    yield from found
                else:
                    later.append(found)
    yield from chain(*later)
    yield from (reading for reading in lists if not reading.is_clear)


def _shapes(players: int, legs: int) -> list[Shape]:
    """The shapes that a schedule may have.

    It goes by player or by day, with or without the players themselves, and perhaps with a dummy.
    """
    days = days_a_leg(players) * legs
    counts = [players, players + 1] if players % 2 else [players]
    by_player = [(count, days + more) for count in counts for more in (1, 0)]
    return list(dict.fromkeys([*by_player, *((cols, rows) for rows, cols in by_player)]))


def _recurring_words(printout: Printout) -> set[str]:
    """The words that stand on most of the lines, as the names in a table do."""
    lines = [line.text for line in printout.filled]
    if not re.search(r"[^\W\d]", printout.text):
        return set()
    times: Counter[str] = Counter()
    for text in lines:
        fields = re.split(r"[\t,;|│:]| {2,}", re.sub(r"[\[\]\"']", "", text))
        times.update({*re.findall(r"[^\s\[\](){},;、\"'|│:]+", text), *map(str.strip, fields)})
    most = max(times.values())
    return {
        word for word, n in times.items() if n > 1 and 2 * n > most and re.search(r"[^\W\d]", word)
    }


def _of_a_layout(
    layout: Layout, say: Words, players: int | None, entrants: Entrants
) -> Iterator[Reading]:
    last = layout.tables[-1]
    by_player = say("read-as.player-rows"), layout.tables
    by_day = say("read-as.day-rows"), [table.T for table in layout.tables]
    ways = [by_day, by_player] if _seems_by_day(last, players) else [by_player, by_day]
    for place, (how, tables) in enumerate(ways):
        schedules = [s for table in tables if (s := _schedule(table, entrants)) is not None]
        # With no count to go by, a table that lacks a day would pass for a smaller one by day.
        is_stretched = not players and tables is by_day[1] and any(map(_has_dummy, schedules))
        if len(schedules) == len(tables) and not is_stretched:
            is_clear = place == 0 and _is_clear(layout, schedules[-1])
            yield layout._replace(tables=schedules).reading(is_clear, say(", "), how)
    if len(layout.tables) == 1 and layout.is_plain:
        for how, games, is_clear in _as_games(last, say):
            reading = reading_of(games, layout.how + say(", ") + how, say, entrants)
            yield reading._replace(is_clear=is_clear, left_over=layout.left_over)


def _has_dummy(schedule: Array) -> bool:
    return bool(schedule.dtype != object and schedule.max() > schedule[:, 0].max())


def _seems_by_day(table: Array, players: int | None) -> bool:
    rows, cols = table.shape
    if is_in_order(table[:, 0]):
        return False
    if players:
        return rows not in (players, players + players % 2) and cols >= players
    return is_in_order(table[0]) or (rows == cols - 1 and cols % 2 == 0 and table[0, 0] != 1)


def _is_clear(layout: Layout, schedule: Array) -> bool:
    """Whether a table is plainly a schedule: a third of its entries must be other players."""
    players = set(schedule[:, 0].tolist())
    sample = [(row[0], entry) for row in schedule[:64].tolist() for entry in row[1:]]
    opponents = sum(entry in players and entry != player for player, entry in sample)
    is_of_players = 3 * opponents >= len(sample) > 1
    has_own_players = schedule.shape in (layout.tables[-1].shape, layout.tables[-1].shape[::-1])
    is_listed = has_own_players and len(players) == len(schedule) and min(schedule.shape) > 1
    return is_of_players and (layout.fits or (layout.is_plain and is_listed))


def _schedule(table: Array, entrants: Entrants) -> Array | None:
    """A table as a schedule, with the players' column and with one way to write a rest."""
    if table.dtype != object:
        return with_players(table)
    names = [str(cell) for cell in table[:, 0]]
    if sum(isinstance(cell, str) and not is_rest_word(cell) for cell in table[:, 0]) > 1:
        labels = numbering(names, entrants)
        rest: Any = NOBODY if names[0] == labels[names[0]] else min(labels.values()) - 1
        stranger: Any = None if rest == NOBODY else len(names) + 2
        cells = [
            labels.get(c, rest if is_rest_word(c) or c == "0" else stranger or c)
            for c in map(str, table.flat)
        ]
        return np.array(cells, object if rest == NOBODY else np.int64).reshape(table.shape)
    numbers = [cell for cell in table.flat if isinstance(cell, int)]
    if 2 * len(numbers) < table.size or any(abs(number) > 2**62 for number in numbers):
        return None
    if not all(isinstance(cell, int) or not re.search("[0-9]", str(cell)) for cell in table.flat):
        return None
    rest = -1 if 0 in numbers else 0
    cells = [cell if isinstance(cell, int) else rest for cell in table.flat]
    return with_players(np.reshape(cells, table.shape))


def _as_games(table: Array, say: Words) -> Iterator[tuple[str, list[Game], bool]]:
    """Read a table that is not of opponents as games: how, the games, and whether it is clear."""
    rows, cols = table.shape
    if table.size > 2**16:
        return
    cells = [[str(cell) for cell in row] for row in table.tolist()]
    days = table[:, 0]
    are_days = table.dtype != object and days[0] == 1 and {*np.diff(days)} <= {0, 1}
    if cols == 3 and rows > 2 and are_days:
        yield say("read-as.match-lines"), [_game(*row) for row in cells], rows > 5
    if cols % 2 == 0 and cols > 2:
        games = [
            _game(day, *row[at : at + 2])
            for day, row in enumerate(cells)
            for at in range(0, cols, 2)
        ]
        yield say("read-as.pair-rows"), games, False
    diagonal = set(table.diagonal().tolist())
    is_symmetric = rows == cols > 2 and (table == table.T).all()
    is_unplayed = len(diagonal) == 1 and (is_blank(*diagonal) or isinstance(table[0, 0], str))
    if is_symmetric and is_unplayed:
        games = [Game(cells[a][b], str(a + 1), str(b + 1)) for b in range(rows) for a in range(b)]
        games.sort(key=lambda game: (len(str(game.day)), str(game.day)))
        yield say("read-as.meeting-days"), games, False


def _game(day: object, one: str, other: str) -> Game:
    one, other = (other, one) if is_rest_word(one) else (one, other)
    return Game(day, one, None if is_rest_word(other) else other)
