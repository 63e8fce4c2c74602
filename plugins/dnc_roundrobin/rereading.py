"""Turn named tables, fixture lists and a line for each day into a table of numbers."""

import json
import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from typing import Any

from dnc_gallery import BadInput, TooLarge, limits, rows_of

_FIELDS = ("round", "match", "home", "away")
_DAY_LINE = r"(?im)^[^\w\n]*(?:(?:day|round) *([0-9]+)|第 *([0-9]+) *[天轮]) *[:：](.*[0-9].*)$"
_PAIR = r"(?i)([0-9]+) *(?:vs?\.?|[-–—:对]|<->) *([0-9]+)|\(([0-9]+) *, *([0-9]+)\)"
_GAP = re.compile(r" {2,}")
_REST = re.compile(r"\(*(rest|轮空)\)*")


def as_numbers(text: str) -> str:
    """Any other text comes back as it is."""
    start = text.lstrip()[:4000]
    if start.startswith("{") and re.search(r'"table": \[\s*\{\s*"round"', text):
        try:
            saved = json.loads(text)["table"]
            return _from_fixtures([[match[name] for name in _FIELDS] for match in saved])
        except (json.JSONDecodeError, KeyError, TypeError, RecursionError):
            raise BadInput("it is not a whole list of fixtures in JSON") from None
    if any(set(re.findall(r"\w+", line)) >= {*_FIELDS} for line in start.lower().split("\n")):
        return _from_fixtures(_records(text))
    if re.fullmatch(r"(Player|选手)\s+1\s*", start):  # a table for one has no days
        return "1"
    if by_day := re.findall(_DAY_LINE, text):
        return _from_days(by_day) or text
    if not re.match(r"(Day|天|Player|选手)  ", start) or "--format tsv" in text:
        return text
    header, *lines = (_GAP.split(line.strip()) for line in text.splitlines() if line.strip())
    lines = [line for line in lines if len(line) > 1]
    if header in (["Day", "Match", "Home", "Away"], ["天", "场次", "主场", "客场"]):
        return _from_fixtures([[*line, "", ""][:4] for line in lines])
    if not re.fullmatch(r"Day 1|第 1 天", header[1]):
        return text
    numbers = _numbers([line[0] for line in lines])

    def number(name: str) -> str:
        if name in numbers or _REST.fullmatch(name):
            return str(numbers.get(name, 0))
        return name if name.isdecimal() else str(len(numbers) + 2)  # neither a player nor a dummy

    return "\n".join(" ".join(map(number, line)) for line in lines)


def _from_days(lines: list[tuple[str, str, str]]) -> str | None:
    """A line for each day, with either its pairs or every player's opponent."""
    days = [(english or chinese, rest) for english, chinese, rest in lines]
    pairs = [
        [day, 1, *filter(None, found)] for day, rest in days for found in re.findall(_PAIR, rest)
    ]
    if pairs:
        return _from_fixtures(pairs)
    columns = [re.findall(r"-?[0-9]+", rest) for _, rest in days]
    if len({len(column) for column in columns}) > 1:
        return None
    return "\n".join(" ".join(row) for row in zip(*columns, strict=True))


def _records(text: str) -> list[list[str]]:
    rows = (row.cells for row in islice(rows_of(text, "it"), limits.TABLE_SIDE))
    for cells in rows:
        if set(header := [cell.lower() for cell in cells]) >= {*_FIELDS}:
            places = [header.index(name) for name in _FIELDS]
            return [[row[at] if at < len(row) else "" for at in places] for row in rows]
    return []


def _numbers(names: Sequence[str]) -> dict[str, int]:
    """Names that are 1 to n keep their numbers."""
    distinct = list(dict.fromkeys(names))
    if set(distinct) == {str(number + 1) for number in range(len(distinct))}:
        distinct.sort(key=int)
    return {name: number for number, name in enumerate(distinct, 1)}


def _from_fixtures(records: list[list[Any]]) -> str:
    if not records:
        raise BadInput("it lists no matches")
    games = [
        (
            unicodedata.normalize("NFKC", str(day)),
            str(home),
            None if match in (None, "", "-") else str(away),
        )
        for day, match, home, away in records
    ]
    numbers = _numbers([name for _, *pair in games for name in pair if name is not None])
    days = _numbers([day for day, _, _ in games])
    if len(numbers) * len(days) > limits.JUDGE_CELLS // 4:
        raise TooLarge(f"it has {len(numbers):,} players on {len(days):,} days, which is too many")
    table = [[number, *[0] * len(days)] for number in numbers.values()]
    for day, home, away in games:
        for player, opponent in ((home, away), (away, home)):
            if player is not None and opponent is not None:
                row = table[numbers[player] - 1]
                # Two games in a day cannot be written down, so they become a game with oneself.
                row[days[day]] = row[0] if row[days[day]] else numbers[opponent]
    return "\n".join(" ".join(map(str, row)) for row in table)
