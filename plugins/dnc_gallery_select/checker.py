"""Check anyone's item of the rank that was set, or their items of several ranks."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from dnc_gallery import Array, Cell, Checker, Fault, Reading, Solved, Words, entries
from dnc_gallery.toolkit import Printout, agrees, as_printed, one_number, table_of

ONE_ITEM = one_number(
    "smallest|rank|median|select|k-?th|element|item|小的|[0-9k] *小|中位|元素",
    lambda solved: [solved.options["rank"], len(solved.details)],
)
_BETWEEN_RANKS = r"[;,] *(?=[^,;0-9]*[0-9]+[^,;0-9]+[0-9])"
_RANK_WORDS = r"(?i)rank|smallest|select|\bk\b|kth|小|排名|[0-9](?:st|nd|rd|th)\b"
_DESCENDING = r"(?i)largest|biggest|greatest|大的|[0-9] *大"


class Ranked(NamedTuple):
    """A clause such as "rank 2: 6", and its `words` without those two."""

    line: int
    rank: int
    item: Any
    words: str


def read(printout: Printout, say: Words, solved: Solved) -> Iterator[Reading]:
    assert ONE_ITEM.read
    found = list(_ranked(printout, solved.details))
    named = [one for one in found if re.search(_RANK_WORDS, one.words)]
    rows = named or [one for one in found if not re.search(r"[^\W\d]", one.words)]
    ranks, every = [one.rank for one in rows], range(1, len(solved.details) + 1)
    are_ranks = len(set(ranks)) == len(ranks) and all(rank in every for rank in ranks)
    is_asked = solved.options["rank"] in ranks
    if len(rows) < 2 or not (are_ranks and is_asked) or not (named or ranks == list(every)):
        yield from ONE_ITEM.read(printout, say, solved)
        return
    table = table_of([[one.rank, one.item] for one in rows])
    due = next(one.item for one in rows if one.rank == solved.options["rank"])
    after = Printout([line for line in printout.lines if line.number > rows[-1].line])
    is_contradicted = any(
        not agrees(other.tables[0][0, 0], due) for other in ONE_ITEM.read(after, say, solved)
    )
    left_over = say("marking.contradicted") if is_contradicted else ""
    yield Reading([table], say("marking.several-ranks", n=len(rows)), bool(named), left_over)


def _ranked(printout: Printout, items: list[Any]) -> Iterator[Ranked]:
    words = {entries.folded(item): item for item in items if isinstance(item, str)}
    item = "|".join(map(re.escape, words)) or r"-?[0-9]{1,60}(?:\.[0-9]{1,60})?"
    clause = re.compile(rf"([^0-9]*([0-9]{{1,9}})[^0-9]+?)({item})['\"\s.。,;]*")
    for line in printout.filled:
        for text in re.split(_BETWEEN_RANKS, line.text):
            if (found := clause.fullmatch(text)) and not re.search(_DESCENDING, found[1]):
                value = words[found[3]] if words else entries.as_written(found[3])
                yield Ranked(line.number, int(found[2]), value, found[1])


def check(table: Array, say: Words, solved: Solved) -> Iterator[Fault]:
    """Check the item that a program prints. If it prints several ranks, each must be right."""
    if len(table) == 1:
        yield from ONE_ITEM.check(table, say, solved)
        return
    in_order = sorted(solved.details)
    for row, (rank, item) in enumerate(table.tolist()):
        if not agrees(item, due := in_order[rank - 1]):
            message = say("marking.wrong-item", found=as_printed(item), n=rank, due=as_printed(due))
            yield Fault(message, [Cell(row, 1)])


CHECKER = Checker(check, read=read, needs_run=True)
