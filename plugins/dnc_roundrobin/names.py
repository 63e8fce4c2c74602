"""The entrants' names, from the command line, a Python list, or a list or table in a file."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from dnc_gallery import (
    BadInput,
    Row,
    TooLarge,
    lettering,
    limits,
    name_of,
    notify,
    quoted,
    read_text,
    rows_of,
)

_HEADER = re.compile(
    r"((full|team|player|club|entrant|participant|student)s? ?)?names?"
    r"|(team|player|club|entrant|participant|competitor)s?"
    r"|(选手|学生|队员|球队|队伍|参赛者?)?(姓名|名字|名称)|队名|(参赛)?(选手|队伍|球队)|参赛[者队]|隊名|選手"
)
_TOTAL = re.compile(r"totals?|合计|总计|共计")
WHOLE_LINES = "\x1f"  # a delimiter that no list has
TITLE_ROWS = 12  # how far down a table's header is sought
LIST_TITLE_ROWS = 3  # the same in a bare list, where a title looks just like a name


def parse_names(value: Any) -> tuple[str, ...]:
    if isinstance(value, str):
        delimiter = next((mark for mark in ",，、;；\t" if mark in value), ",")
        text = value.replace("，", ",") if delimiter == "," else value
        items: Iterable[Any] = (
            c for row in rows_of(text, "the list", delimiter) for c in row.cells
        )
    elif isinstance(value, Iterable):
        items = value
    else:
        raise BadInput(f"{quoted(value)} is not a list of names; give one such as Ash,Birch.")
    names = (" ".join(str(item).split()) for item in islice(items, 2 * limits.ENTRANTS))
    return _checked([(f"entry {at}", name) for at, name in enumerate(names, 1) if name], "the list")


def _checked(entries: Sequence[tuple[str, str]], source: str) -> tuple[str, ...]:
    """Each entry is where a name stands, and the name."""
    if not entries:
        raise BadInput(f"{source} has no names: it is empty from line 1, or has only a header.")
    if len(entries) > limits.ENTRANTS:
        raise TooLarge(
            f"{source} has over {limits.ENTRANTS:,} names; that is the limit, so split it."
        )
    places: dict[str, str] = {}
    for place, text in entries:
        name = lettering.printable(text)
        if len(name) > limits.NAME_CHARACTERS:
            raise TooLarge(
                f"{source}, {place}: a name has {len(name):,} characters; shorten it to "
                f"{limits.NAME_CHARACTERS}."
            )
        if name in places:
            raise BadInput(
                f"{source}, {place}: {quoted(name)} is a duplicate of {places[name]}; make the "
                "two names differ."
            )
        places[name] = place
    return tuple(places)


def read_names(path: Path, column: str | None) -> tuple[tuple[str, ...], str]:
    """The names, and where they were found."""
    source, text = name_of(path), read_text(path, limits.LIST_BYTES, "names file")
    rows = _rows(text, source)
    if rows and _filled(rows[-1]) > 1 and _TOTAL.fullmatch(_key(rows[-1].cells[0])):
        notify(f"{source}: line {rows.pop().line} is a total, and is left out.")
    header = _header(rows, column)
    if header is None and column is None:
        if len(rows) == 1:  # all on one line
            rows = [Row(rows[0].line, [cell]) for cell in rows[0].cells if cell]
        elif 2 * sum(_filled(row) > 1 for row in rows) < len(rows) and _splits(rows):
            rows = _rows(text, source, WHOLE_LINES)  # a list in which a few names have a comma
    elif header is not None and len(rows[header].cells) == 1 and _splits(rows):
        first = rows[header].line
        rows, header = [row for row in _rows(text, source, WHOLE_LINES) if row.line >= first], 0
    body = rows if header is None else rows[header + 1 :]
    if header and _filled(rows[header]) == 1:
        notify(f"{source}: what stands above the header on line {rows[header].line} is a title.")
    index = _column(source, None if header is None else rows[header], body, column) if body else 0
    for row in body:
        if not _cell(row, index):
            raise BadInput(
                f"{source}, line {row.line}: the name is missing; add it or drop the row."
            )
    names = _checked([(f"line {row.line}", row.cells[index]) for row in body], source)
    return names, f"{source} (line {body[0].line} to line {body[-1].line})"


def _rows(text: str, source: str, delimiter: str | None = None) -> list[Row]:
    """Without ruled lines, and no further than it takes to see that there are too many."""
    rows = rows_of(text, source, delimiter)
    worded = (row for row in rows if not re.fullmatch(r"[-=_: ]{3,}", "".join(row.cells)))
    return list(islice(worded, limits.ENTRANTS + TITLE_ROWS + 2))


def _splits(rows: list[Row]) -> bool:
    return any(_filled(row) > 1 for row in rows)


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _cell(row: Row, index: int) -> str:
    return row.cells[index] if index < len(row.cells) else ""


def _key(heading: str) -> str:
    plain = unicodedata.normalize("NFKC", heading).casefold()
    plain = " ".join(re.sub(r"\(.*\)|[-_:*#.]", " ", plain).split())
    return plain if plain.isascii() else plain.replace(" ", "")


def _matches(row: Row, column: str | None) -> list[int]:
    """The columns that this row would offer, were it the header."""
    if column is not None and not column.strip().isdecimal():
        return [at for at, cell in enumerate(row.cells) if cell and _key(cell) == _key(column)]
    loosely = r"(\w+ ){1,2}name|\w{1,3}姓名" if _filled(row) > 1 else _HEADER  # "Your name"
    keys = enumerate(map(_key, row.cells))
    return [at for at, key in keys if _HEADER.fullmatch(key) or re.fullmatch(loosely, key)]


def _header(rows: list[Row], column: str | None) -> int | None:
    """A title has fewer cells than the table, or comes before another header."""
    if not rows:
        return None
    usual = Counter(map(_filled, reversed(rows))).most_common(1)[0][0]
    found = [at for at, row in enumerate(rows[:TITLE_ROWS]) if _matches(row, column)]
    if wide := [at for at in found if _filled(rows[at]) > 1]:
        return wide[0]
    if usual == 1 and (near := [at for at in found if at <= LIST_TITLE_ROWS]):
        return near[0] + (near[1:2] == [near[0] + 1] and _key(rows[near[0]].cells[0]).endswith("s"))
    if found and found[0] == 0 and len(rows[0].cells) == 1 and column is None:
        return 0
    # An unknown header still shows, as a word over a column that counts the rows.
    start = next(at for at, row in enumerate(rows) if _filled(row) >= usual)
    first, *rest = rows[start:]
    worded = (at for at, cell in enumerate(first.cells) if cell and not _is_numbers([first], at))
    counts = [str(number) for number in range(1, len(rest) + 1)]
    numbered = any([_cell(row, at) for row in rest] == counts for at in worded)
    return start if usual > 1 and rest and numbered else None


def _is_numbers(rows: list[Row], index: int) -> bool:
    return all(re.fullmatch(r"[0-9]+([.,][0-9]*)?", _cell(row, index)) for row in rows)


def _column(source: str, header: Row | None, body: list[Row], column: str | None) -> int:
    top = header or body[0]
    used = [at for at in range(max(len(r.cells) for r in body)) if any(_cell(r, at) for r in body)]
    if column is not None and column.strip().isdecimal():
        candidates = [at for at in used if str(at + 1) == column.strip().lstrip("0")]
        if candidates and header is None and len(used) > 1:
            notify(f"{source} has no header that is known, so line {top.line} is read as a name.")
    elif column is not None:
        candidates = _matches(header, column) if header else []
    else:
        worded = used if len(used) == 1 else [at for at in used if not _is_numbers(body, at)]
        candidates = (_matches(header, None) if header else []) or worded
        if header and len(candidates) == 1 and not _matches(header, None):
            notify(f"{source}: the names are taken from {quoted(_cell(top, candidates[0]))}.")
    if len(candidates) == 1:
        return candidates[0]
    listing = ", ".join(f"{at + 1} {quoted(_cell(top, at))}" for at in used[:30])
    cause = "it is ambiguous which column has the names"
    if column is not None and not candidates:
        cause = f"there is no column {quoted(column)}"
    remedy = "" if header else " If each line is one name, add a first line that says Name."
    raise BadInput(
        f"{source}, line {top.line}: {cause}; pick one with --column: {listing}.{remedy}"
    )
