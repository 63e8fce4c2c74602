"""Fixtures under a header, as dnc and spreadsheets write them."""

import re
from itertools import islice
from typing import NamedTuple

from dnc_gallery import BadInput, limits, rows_of
from dnc_roundrobin.marking.games import Game, is_rest_word

DAYS, MATCHES = {"round", "day", "天", "轮次"}, {"match", "场次"}
SIDES = (
    ("home", "away"),
    ("主场", "客场"),
    ("white", "black"),
    ("player1", "player2"),
    ("team1", "team2"),
)
_ALIGNED = r"(?m)^ *(Day|Round|天|轮次)  +(Match|场次)  "
HEADER_LINES = 50


class Columns(NamedTuple):
    day: int
    one: int
    other: int
    match: int | None

    def game(self, cells: list[str]) -> Game:
        cells = [*cells, *[""] * (max(self[:3]) + (self.match or 0) + 1)]
        has_number = self.match is not None and cells[self.match] not in ("", "-")
        other = cells[self.other]
        is_rest = not other or (is_rest_word(other) and not has_number)
        return Game(cells[self.day], cells[self.one], None if is_rest else other)


def _columns(cells: list[str]) -> Columns | None:
    """The columns that a header names, if it has the day's and the two sides'.

    Sides that are not named follow the match's column.
    """
    header = [re.sub(r"[ _]", "", cell.lower()) for cell in cells]
    day, match = (
        next((at for at, name in enumerate(header) if name in own), None) for own in (DAYS, MATCHES)
    )
    sides = [tuple(map(header.index, pair)) for pair in SIDES if {*pair} <= {*header}]
    if match is not None and match + 2 < len(header):
        sides.append((match + 1, match + 2))
    return Columns(day, sides[0][0], sides[0][1], match) if day is not None and sides else None


def recorded_games(text: str) -> list[Game]:
    if DAYS.isdisjoint(re.findall(r"\w+", text.lstrip()[:4000].lower())):
        return []
    if re.search(_ALIGNED, text):
        text = re.sub(r"(?<=\S) {2,}", "\t", text)
    try:
        rows = [row.cells for row in islice(rows_of(text, "it"), limits.TABLE_SIDE)]
    except BadInput:
        return []
    for at, cells in enumerate(rows[:HEADER_LINES]):
        if columns := _columns(cells):
            return [columns.game(row) for row in rows[at + 1 :] if len(row) > min(2, columns.one)]
    return []
