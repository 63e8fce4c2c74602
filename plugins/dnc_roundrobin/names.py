"""The entrants' names, from the command line, a Python list or a file."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from dnc_gallery import (
    BadInput,
    TooLarge,
    lettering,
    limits,
    notify,
    quoted,
    read_table,
    rows_of,
)
from dnc_roundrobin.bounds import ENTRANTS, NAME_CHARACTERS
from dnc_roundrobin.roster import parse_columns, read_roster, source_of
from dnc_roundrobin.words import WORDS


def parse_names(value: Any) -> tuple[str, ...]:
    if isinstance(value, str):
        delimiter = next((mark for mark in ",，、;；\t" if mark in value), ",")
        lines = [line for line in value.splitlines() if line.strip()]
        if delimiter in ",，" and 2 * sum(delimiter in line for line in lines) < len(lines):
            delimiter = "\t"  # most lines hold one name, so a comma is part of a name
        text = value.replace("，", ",") if delimiter == "," else value
        rows = [
            row.cells for row in islice(rows_of(text, WORDS("names.list"), delimiter), 2 * ENTRANTS)
        ]
        _report_split_lines(rows)
        items: Iterable[Any] = (cell for cells in rows for cell in cells)
    elif isinstance(value, Iterable):
        items = value
    else:
        raise BadInput(WORDS("errors.names.not-a-list", value=quoted(value)))
    names = [" ".join(str(item).split()) for item in islice(items, 2 * ENTRANTS)]
    if isinstance(value, str) and (mixed := [n for n in names if {*n} & {*"、;；"} - {delimiter}]):
        name, separator = quoted(mixed[0]), quoted(delimiter)
        notify(WORDS("errors.names.mixed-separators", name=name, separator=separator))
    entries = [(WORDS("names.entry", n=at), name) for at, name in enumerate(names, 1) if name]
    return _checked(entries, WORDS("names.list"))


def _report_split_lines(rows: Sequence[Sequence[str]]) -> None:
    """Several lines with several names may be a table, or surnames with commas after them."""
    lines = [names for cells in rows if (names := [c.strip() for c in cells if c.strip()])]
    if len(lines) > 1 and (split := next((names for names in lines if len(names) > 1), None)):
        notify(WORDS("errors.names.split-line", first=quoted(split[0]), second=quoted(split[1])))


def _checked(entries: Sequence[tuple[str, str]], source: str) -> tuple[str, ...]:
    """The names, once they are found fit. Each entry is where a name stands, and the name."""
    if not entries:
        raise BadInput(WORDS("errors.names.none", source=source))
    if len(entries) > ENTRANTS:
        raise TooLarge(WORDS("errors.names.too-many", source=source, most=ENTRANTS))
    places: dict[str, str] = {}
    for place, text in entries:
        name = lettering.printable(text)
        complaint = partial(WORDS, source=source, place=place)
        if len(name) > NAME_CHARACTERS:
            raise TooLarge(complaint("errors.names.too-long", n=len(name), most=NAME_CHARACTERS))
        if earlier := places.get(name):
            raise BadInput(complaint("errors.names.duplicate", name=quoted(name), earlier=earlier))
        places[name] = place
    return tuple(places)


def check_count(players: int | None, names: tuple[str, ...]) -> None:
    if players not in (None, len(names)):
        raise BadInput(WORDS("errors.names.count", players=players, n=len(names)))


def read_names(
    path: Path,
    column: str | Sequence[str] | None,
    *,
    header: bool | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    players: int | None = None,
) -> tuple[str, ...]:
    """The names in a file. There must be as many as `players`, if that is given."""
    file = read_table(path, limits.LIST_BYTES, WORDS("names.file"), encoding=encoding, sheet=sheet)
    entries, details = read_roster(file, parse_columns(() if column is None else column), header)
    source = source_of(file)
    names = _checked([(WORDS("names.line", n=line), name) for line, name in entries], source)
    lines = {"first": entries[0][0], "last": entries[-1][0]}
    if players not in (None, len(names)):
        counts = {"players": players, "n": len(names)}
        raise BadInput(WORDS("errors.names.count-in-file", source=source, **counts, **lines))
    ends = file.phrase("reading.ends", first=quoted(names[0]), last=quoted(names[-1]))
    count = file.phrase("reading.names" if len(names) > 1 else "reading.one-name", n=len(names))
    file.report(count, ends, *details)
    return names
