"""The entrants' names, from a list or a table in a file."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from dnc_gallery import BadInput, Row, TableFile, quoted
from dnc_roundrobin import headers
from dnc_roundrobin.bounds import ENTRANTS
from dnc_roundrobin.headers import are_numbers
from dnc_roundrobin.words import WORDS

WHOLE_LINES = "\x1f"  # a delimiter that no list has
MOST_FOOTERS = 6


def parse_columns(value: Any) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, list | tuple) else (str(value),)


def source_of(file: TableFile) -> str:
    """What an error calls the list. A file keeps its name in every language."""
    return WORDS("names.standard-input") if file.name == "standard input" else file.name


def read_roster(
    file: TableFile, columns: Sequence[str] = (), has_header: bool | None = None
) -> tuple[list[tuple[int, str]], list[str]]:
    """Each name after the number of its line, and the details of how the file was read.

    Several `columns` are joined. With `has_header` None, the rows themselves decide.
    """
    if re.fullmatch(r'\s*\[\s*".*"\s*\]\s*', file.text, re.S):  # a list in JSON or Python
        file = file._replace(
            text=re.sub(r'(?<="),[ \t]*\n', "\n", file.text.replace("[", " ", 1).rstrip()[:-1])
        )
    rows, totals = _rows(file)
    headings = [name for name in columns if not name.strip().isdecimal()]
    top = _header(rows, headings, has_header)
    if has_header is None:
        _refuse_doubt(source_of(file), rows, top, headings)
    if top is None and not columns:
        if len(rows) == 1:  # all on one line
            rows = [Row(rows[0].line, [cell]) for cell in rows[0].filled]
        elif 2 * sum(len(row.filled) > 1 for row in rows) < len(rows) and _splits(rows):
            rows, totals = _rows(file, WHOLE_LINES)  # a list in which a few names have a comma
    elif top is not None and len(rows[top].cells) == 1 and _splits(rows):
        first = rows[top].line
        rows, totals = _rows(file, WHOLE_LINES)
        top = [row.line for row in rows].index(first)
    header, body = (None, rows) if top is None else (rows[top], rows[top + 1 :])
    notes = [row for row in body[:2] if header and headers.is_gradebook_note(row)]
    body = body[body.index(notes[-1]) + 1 :] if notes else body
    indices = _columns(source_of(file), header, body, columns) if body else [0]
    details = _layout(file, header, indices, bool(top), has_header is None, notes + totals)
    return [(row.line, _name(file, row, indices)) for row in body], list(details)


def _layout(
    file: TableFile,
    header: Row | None,
    indices: list[int],
    titled: bool,
    guessed: bool,
    skipped: list[Row],
) -> Iterator[str]:
    phrase = file.phrase
    columns = " + ".join(
        f"{at + 1} {quoted(header.cell(at))}" if header else str(at + 1) for at in indices
    )
    if header:
        place = phrase("reading.header", columns=columns, n=header.line)
        may_be_name = guessed and len(header.filled) == 1
        yield phrase("reading.header.guessed", place=place) if may_be_name else place
    else:
        place = phrase("reading.no-header", columns=columns)
        yield phrase("reading.no-header.guessed", place=place) if guessed else place
    if titled:
        yield phrase("reading.title-left-out")
    for row in skipped:
        text = quoted(row.filled[0])
        yield phrase("reading.line-left-out", n=row.line, text=text)


def _rows(file: TableFile, delimiter: str | None = None) -> tuple[list[Row], list[Row]]:
    """The rows without ruled lines, no more than it takes to see too many; and the totals."""
    rows = file.rows(delimiter)
    worded = (row for row in rows if not re.fullmatch(r"[-=_: ]{3,}", "".join(row.cells)))
    kept = list(islice(worded, ENTRANTS + headers.TITLE_ROWS + MOST_FOOTERS + 4))
    start = max(1, len(kept) - MOST_FOOTERS)
    for at in range(start, len(kept)):
        if headers.is_footer(kept[at], at) and all(map(_may_follow_footer, kept[at + 1 :])):
            return kept[:at], kept[at:]
    return kept, []


def _may_follow_footer(row: Row) -> bool:
    """Max and Min are names too, so they are footers only under another footer."""
    return headers.is_footer(row, 0) or row.cells[0].casefold() in ("max", "min")


def _splits(rows: list[Row]) -> bool:
    return any(len(row.filled) > 1 for row in rows)


def _header(rows: list[Row], headings: list[str], has_header: bool | None) -> int | None:
    if has_header is False or not rows:
        return None
    found = headers.find_header(rows, headings)
    return 0 if found is None and has_header else found


def _refuse_doubt(source: str, rows: list[Row], top: int | None, headings: list[str]) -> None:
    """Refuse an unclear header, since a guess might drop an entrant or enter a heading."""
    if len(rows) == 1 and headers.is_known(rows[0]):
        raise BadInput(WORDS("errors.names.only-header", source=source, line=rows[0].line))
    if top is None or headers.is_known(row := rows[top]):
        return
    if not any(headers.headed(row, name) for name in headings):
        text = quoted(",".join(row.cells))
        raise BadInput(
            WORDS("errors.names.unclear-header", source=source, line=row.line, text=text)
        )


def _name(file: TableFile, row: Row, indices: list[int]) -> str:
    if not (parts := [cell for at in indices if (cell := row.cell(at))]):
        raise BadInput(WORDS("errors.names.missing", source=source_of(file), line=row.line))
    is_east_asian = re.fullmatch("[ぁ-鿿가-힣]+", "".join(parts))
    return ("" if is_east_asian else " ").join(parts)


def _columns(source: str, header: Row | None, body: list[Row], columns: Sequence[str]) -> list[int]:
    top = header or body[0]
    used = sorted({at for row in body for at in row.places})

    def only(candidates: list[int], column: str | None = None) -> int:
        if len(candidates) == 1:
            return candidates[0]
        listing = ", ".join(f"{at + 1} {quoted(top.cell(at))}" for at in used[:30])
        if column is not None and not candidates:
            cause = WORDS("errors.column.missing", column=quoted(column))
        else:
            cause = WORDS("errors.column.ambiguous")
        key = "errors.column.with-header" if header else "errors.column.without-header"
        raise BadInput(WORDS(key, source=source, line=top.line, cause=cause, columns=listing))

    def picked(column: str) -> int:
        if column.strip().isdecimal():
            return only([at for at in used if str(at + 1) == column.strip().lstrip("0")], column)
        return only(headers.headed(header, column) if header else [], column)

    if columns:
        return [picked(column) for column in columns]
    worded = used if len(used) == 1 else [at for at in used if not are_numbers(body, at)]
    if header is None:
        return [only(worded)]
    named = headers.name_columns(header)
    if (halves := headers.halves_of_a_name(header)) and set(named) <= set(halves):
        return halves
    return [only(named or [at for at in headers.group_columns(header) if at in worded] or worded)]
