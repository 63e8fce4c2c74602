"""Matches that are printed with a column for each day."""

import re

from dnc_gallery.toolkit import Printout
from dnc_roundrobin.marking.days import Stretch, days_across
from dnc_roundrobin.marking.games import REST_WORDS
from dnc_roundrobin.marking.pairs import items_in

_SEPARATORS = (
    r"[|│┃║]",
    r"\t",
    r" {2,}",
    r"[,;](?![^()\[\]]*[)\]])",  # but not the comma within a pair
    r"(?<=[)\]]) *(?=[(\[])",
    r"(?i)(?<!vs)(?<!vs\.)(?<! v)(?<![-,]) +(?!vs|v |-)",  # but not the spaces round a link
)


def columns_of(printout: Printout) -> tuple[list[Stretch], list[Stretch]]:
    """The cells under a header that names several days, and the lines there that fit no columns.

    The cells come day by day. There are none if they hold opponents and not matches.
    """
    by_day: dict[str, list[Stretch]] = {}
    others: list[Stretch] = []
    days: list[str] = []
    for line in printout.filled:
        if header := days_across(line.text):
            days = header
        elif days and re.search(r"\w", line.text):
            cells = _cells_in(line.text, len(days))
            if not (by_day or cells or _has_pair(line.text)):
                return [], []
            if cells:
                for day, cell in zip(days, cells, strict=True):
                    by_day.setdefault(day, []).append(Stretch(line.number, day, cell))
            else:
                others.append(Stretch(line.number, None, line.text))
    return [cell for column in by_day.values() for cell in column], others


def _cells_in(text: str, count: int) -> list[str]:
    """Split a line into `count` cells, or give none if it has not so many.

    Each holds a match, a rest or nothing. A label may come first.
    """
    for separator in _SEPARATORS:
        cells = [cell.strip(' "') for cell in re.split(separator, _unframed(text))]
        if len(cells) > count and not cells[-1]:  # many programs end each cell with the separator
            cells.pop()
        if len(cells) == count + 1 and not _has_pair(cells[0]):
            del cells[0]
        if len(cells) == count and all(map(_is_cell, cells)):
            return [re.sub(r"^([0-9]+) +([0-9]+)$", r"\1-\2", cell) for cell in cells]
    return []


def _unframed(text: str) -> str:
    return re.sub(r"^ *[|│┃║]", "", text).strip(" ")


def _has_pair(text: str) -> bool:
    return any(len(item) == 2 for item in items_in(text))


def _is_cell(text: str) -> bool:
    if pairs := [item for item in items_in(text) if len(item) == 2]:
        return len(pairs) == 1
    return bool(re.search(rf"(?i)^\W*$|^[0-9]+ +[0-9]+$|{REST_WORDS}", text))
