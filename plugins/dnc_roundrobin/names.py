"""The entrants' names, from the command line, a Python list or a file."""

from collections.abc import Iterable, Sequence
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
from dnc_roundrobin.roster import parse_columns, read_roster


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
    names = [" ".join(str(item).split()) for item in islice(items, 2 * ENTRANTS)]
    if isinstance(value, str) and (mixed := [n for n in names if {*n} & {*"、;；"} - {delimiter}]):
        notify(
            f"{quoted(mixed[0])} is read as one name, since the list is split at "
            f"{quoted(delimiter)} only."
        )
    return _checked([(f"entry {at}", name) for at, name in enumerate(names, 1) if name], "the list")


def _checked(entries: Sequence[tuple[str, str]], source: str) -> tuple[str, ...]:
    """Each entry is where a name stands, and the name."""
    if not entries:
        raise BadInput(f"{source} has no names: it is empty from line 1, or has only a header.")
    if len(entries) > ENTRANTS:
        raise TooLarge(f"{source} has over {ENTRANTS:,} names; that is the limit, so split it.")
    places: dict[str, str] = {}
    for place, text in entries:
        name = lettering.printable(text)
        if len(name) > NAME_CHARACTERS:
            raise TooLarge(
                f"{source}, {place}: a name has {len(name):,} characters; shorten it to "
                f"{NAME_CHARACTERS}."
            )
        if name in places:
            raise BadInput(
                f"{source}, {place}: {quoted(name)} is a duplicate of {places[name]}; make the "
                "two names differ."
            )
        places[name] = place
    return tuple(places)


def check_count(players: int | None, names: tuple[str, ...], source: str) -> None:
    if players not in (None, len(names)):
        raise BadInput(
            f"--players is {players}, but there are {len(names)} names in {source}; leave "
            "--players out, or mend the list."
        )


def read_names(
    path: Path,
    column: str | Sequence[str] | None,
    *,
    header: bool | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    players: int | None = None,
) -> tuple[tuple[str, ...], str]:
    """The names, and where they were found. There must be as many as `players`, if it is given."""
    file = read_table(path, limits.LIST_BYTES, "names file", encoding=encoding, sheet=sheet)
    entries, details = read_roster(file, parse_columns(() if column is None else column), header)
    names = _checked([(f"line {line}", name) for line, name in entries], file.name)
    source = f"{file.name} (line {entries[0][0]} to line {entries[-1][0]})"
    check_count(players, names, source)
    ends = file.phrase("first {first}, last {last}", first=quoted(names[0]), last=quoted(names[-1]))
    count = file.phrase("{n:,} names", n=len(names)) if len(names) > 1 else file.phrase("1 name")
    file.report(count, ends, *details)
    return names, source
