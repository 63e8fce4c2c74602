"""A printout's text, cut where it names a day; and the lists that give each player's opponents."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dnc_gallery.toolkit import Printout
from dnc_roundrobin.marking.games import REST_WORDS, Game, is_rest_word

_SPELT = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen"
_DAY = (
    rf"(?i)(?:\b(?:match ?day|day|round|week)|轮次|比赛日) *[#:]? *([0-9]+|(?:{_SPELT})\b)"
    r"(?: *(?:of|/) *[0-9]+)?"
    r"|第 *([0-9]+|[零一二两三四五六七八九十百]+) *(?:天|轮|日|周|回合)"
    r"|\b([0-9]+)(?:st|nd|rd|th) (?:day|round)"
    r"|^\s*<([0-9]+)>"
)
_DAY_GROUPS = re.compile(_DAY).groups
_DATE = r"[0-9]{4}[-/][0-9]{1,2}[-/][0-9]{1,2}"
_PLAYER = r"(?i)player|team|选手|队|运动员"
_OPPONENT = rf"(?i)-?[0-9]+|{REST_WORDS}|(?<!\S)-(?!\S)"


class Stretch(NamedTuple):
    """Part of a line, and the day that was last named. `lead` is what came before that name."""

    line: int
    day: str | None
    text: str
    lead: str = ""
    is_dated: bool = False  # whether the day is named just before it


def _at_days(text: str) -> tuple[str, list[tuple[str, str]]]:
    """Cut a line at the days that it names: what comes first, and each day with what follows it."""
    lead, *parts = re.split(_DAY, re.sub(_DATE, "", text))
    named = (parts[at : at + _DAY_GROUPS + 1] for at in range(0, len(parts), _DAY_GROUPS + 1))
    return lead, [(next(filter(None, names)), after) for *names, after in named]


def stretches_of(printout: Printout) -> Iterator[Stretch]:
    day = None
    for line in printout.lines:
        lead, days = _at_days(line.text)
        if not days:
            yield Stretch(line.number, day, lead)
        for day, text in days:
            yield Stretch(line.number, day, text, lead, is_dated=True)


def days_across(text: str) -> list[str]:
    """The days that a line names, if it is a header: it names several, with nothing between."""
    _, days = _at_days(text)
    is_header = len(days) > 1 and not any(re.search(r"\w", after) for _, after in days)
    return [day for day, _ in days] if is_header else []


def opponents_by_day(stretches: list[Stretch]) -> list[Game]:
    """The games, where each day has one row with every player's opponent in turn."""
    found = ((stretch, re.findall(_OPPONENT, stretch.text)) for stretch in stretches if stretch.day)
    rows = [(stretch, row) for stretch, row in found if len(row) > 1]
    is_bare = not any(
        re.search(r"\w", re.sub(_OPPONENT, "", s.text)) or re.search("[0-9]-", s.text)
        for s, _ in rows
    )
    if len(rows) < 2 or len({stretch.day for stretch, _ in rows}) < len(rows) or not is_bare:
        return []
    first = rows[0][1]
    base = 0 if "0" in first and str(len(first)) not in first and len(first) % 2 == 0 else 1
    nobody = str(base - 1)
    return [
        Game(stretch.day, str(player), None if is_rest_word(other) or other == nobody else other)
        for stretch, row in rows
        for player, other in enumerate(row, base)
    ]


def opponents_by_player(stretches: list[Stretch]) -> list[Game]:
    """The games, where a player is named, and then their opponent on each day."""
    games, player = [], None
    for stretch in stretches:
        heading = stretch.lead if stretch.is_dated else stretch.text
        if re.search(_PLAYER, heading) and len(numbers := re.findall("[0-9]+", heading)) == 1:
            player = numbers[0]
        found = re.findall(rf"(?i)[0-9]+|{REST_WORDS}", stretch.text)
        if player and stretch.is_dated and len(found) == 1:
            games.append(Game(stretch.day, player, None if is_rest_word(found[0]) else found[0]))
    players = {game.one for game in games}
    nobody = {"0"} - players
    games = [game._replace(other=None) if game.other in nobody else game for game in games]
    return games if len(players) > 1 else []
