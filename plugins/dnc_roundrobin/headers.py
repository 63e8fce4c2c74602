"""Tell a list's header, title and totals from its names."""

import re
import tomllib
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path

from dnc_gallery import Row

TITLE_ROWS = 12  # how far down a table's header is sought
LIST_TITLE_ROWS = 3  # the same in a bare list, where a title looks just like a name
_YOUR_NAME = r"(\w+ ){1,2}name|\w{1,3}姓名"  # a heading only where it has others beside it


@cache
def _word_lists() -> dict[str, str]:
    """Each list of words in headers.toml, as one pattern."""
    lists = tomllib.loads(Path(__file__).with_name("headers.toml").read_text("utf-8"))
    return {name: f"(?:{'|'.join(words)})" for name, words in lists.items()}


def are_numbers(rows: list[Row], index: int) -> bool:
    return all(re.fullmatch(r"[0-9]+([.,][0-9]*)?", row.cell(index)) for row in rows)


def _key(heading: str) -> str:
    plain = unicodedata.normalize("NFKC", heading).casefold()
    plain = " ".join(re.sub(r"\(.*\)|[-_:*#.]", " ", plain).split())
    return plain.replace(" ", "") if re.search("[一-鿿]", plain) else plain


def _matching(row: Row, pattern: str) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if re.fullmatch(pattern, _key(cell))]


def _where(row: Row, word_list: str) -> list[int]:
    """The columns whose heading is in one of the lists of words."""
    return _matching(row, _word_lists()[word_list])


def headed(row: Row, heading: str) -> list[int]:
    """The columns that have this heading."""
    return [at for at in row.places if _key(row.cells[at]) == _key(heading)]


def name_columns(row: Row) -> list[int]:
    """The columns that this row would offer for the names, were it the header."""
    loosely = _matching(row, _YOUR_NAME) if len(row.filled) > 1 else []
    return sorted({*_where(row, "names"), *loosely})


def group_columns(row: Row) -> list[int]:
    return _where(row, "groups")


def serial_columns(row: Row) -> list[int]:
    return _where(row, "serials") or [at for at, cell in enumerate(row.cells) if cell == "#"]


def is_known(row: Row) -> bool:
    """Whether any of its cells is a word that heads columns."""
    return any(
        find(row) for find in (name_columns, group_columns, halves_of_a_name, serial_columns)
    )


def halves_of_a_name(row: Row) -> list[int]:
    """The columns of a given name and a family name, in the table's order, if it has both."""
    given, family = _where(row, "given-name"), _where(row, "family-name")
    return sorted(given + family) if len(given) == len(family) == 1 else []


def find_header(rows: list[Row], headings: list[str]) -> int | None:
    """Which row is the header, if any.

    A title has fewer cells than the table, or comes before another header.
    """
    if not rows:
        return None
    usual = Counter(len(row.filled) for row in reversed(rows)).most_common(1)[0][0]

    def is_header(row: Row) -> bool:
        return bool(headed(row, headings[0]) if headings else name_columns(row))

    found = [at for at, row in enumerate(rows[:TITLE_ROWS]) if is_header(row)]
    if wide := [at for at in found if len(rows[at].filled) > 1]:
        # Lines such as "Team,Owls" over a blank line describe the list, and do not head it.
        after_gap = [at for at in wide[1:] if rows[at].line > rows[at - 1].line + 1]
        top = after_gap[0] if after_gap else wide[0]
        # First and Last may stand under a cell that says Name across both.
        has_subheading = any(map(halves_of_a_name, rows[top + 1 : top + 2]))
        return top + 1 if has_subheading else top
    if usual == 1 and (near := [at for at in found if at <= LIST_TITLE_ROWS]):
        return near[0] + (near[1:2] == [near[0] + 1] and _key(rows[near[0]].cells[0]).endswith("s"))
    if found and found[0] == 0 and len(rows[0].cells) == 1 and not headings:
        return 0
    start = next(at for at, row in enumerate(rows) if len(row.filled) >= usual)
    if usual == 1 and len(rows) > 2 and rows[1].line > rows[0].line + 1 and group_columns(rows[1]):
        return 1  # under a title and a blank line
    first, *rest = rows[start:]
    is_worded = not any(are_numbers([first], at) for at in range(len(first.cells)))
    if rest and is_worded and (group_columns(first) or halves_of_a_name(first)):
        return start
    # An unknown header still shows, as a word over a column that counts the rows.
    worded = (at for at in first.places if not are_numbers([first], at))
    counts = [str(number) for number in range(1, len(rest) + 1)]
    numbered = any([row.cell(at) for row in rest] == counts for at in worded)
    return start if usual > 1 and rest and numbered else None


def is_footer(row: Row, above: int) -> bool:
    """Whether a row is a total, a statistic or a date stamp.

    A team may be called Total or Total 90, so a total needs a count or a colon to show it.
    """
    cells = [unicodedata.normalize("NFKC", cell).casefold() for cell in row.filled]
    words = _word_lists()
    total, units = words["total"], words["units"]
    if re.fullmatch(words["statistic"], cells[0]) and len(cells) > 1:
        return all(re.fullmatch(r"[-0-9.,% ]+", cell) for cell in cells[1:])
    if re.match(words["stamp"], cells[0]):
        return True
    if re.fullmatch(rf"{total} ?:?", cells[0]):
        return len(cells) > 1 or not cells[0].isascii()
    if re.fullmatch(rf"{total}( \w+)* ?: ?[0-9]+.*|{total} ?[0-9]+ ?{units}\W?", cells[0]):
        return True
    counted = re.fullmatch(
        rf"{total} ?([0-9]{{1,5}})|\(?([0-9]{{1,5}}) ?{units}( in all| total)?\)?", cells[0]
    )
    return counted is not None and 0 <= above - int(counted[1] or counted[2]) <= 1


def is_gradebook_note(row: Row) -> bool:
    """Whether it is the row of greatest marks that a gradebook has under its header."""
    return bool(_where(row, "maxima")) and len(row.filled) > 1
