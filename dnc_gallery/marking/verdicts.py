"""Mark anyone's answer with a plugin's checker."""

from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.geometry import Array
from dnc_gallery.marking.answers import Answer, answers_in
from dnc_gallery.marking.checker import Checker, Fault
from dnc_gallery.reading.tables import read_table
from dnc_gallery.reading.text import name_of
from dnc_gallery.scene.words import Words

VALID, WRONG, UNREADABLE = 0, 1, 2  # also the exit statuses
MOST_FAULTS = 200


class Verdict(NamedTuple):
    """`table` and `faults` are those of the file's first wrong answer, or else of its last."""

    name: str
    status: int
    reason: str
    table: Array | None = None
    faults: tuple[Fault, ...] = ()

    def __str__(self) -> str:
        return f"{self.name}: {('valid', 'wrong', 'unreadable')[self.status]}: {self.reason}"


def verdict_on(
    path: Path,
    checker: Checker,
    say: Words,
    options: Mapping[str, Any],
    *,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Verdict:
    name = name_of(path)
    try:
        file = read_table(path, limits.ANSWER_BYTES, "answer", encoding=encoding, sheet=sheet)
        answers = answers_in(checker.prepare(file.text) if checker.prepare else file.text)
    except BadInput as error:
        return Verdict(name, UNREADABLE, str(error).rstrip("."))
    marked = [(answer, *_marked(answer, checker, say, options)) for answer in answers]
    wrong = [entry for entry in marked if entry[2]]
    answer, table, faults = wrong[0] if wrong else marked[-1]
    if table is not None:
        among = f", among {len(answers)} tables" if len(answers) > 1 else ""
        ends = f"first {quoted(table[0, 0])}, last {quoted(table[-1, -1])}".replace("'", "")
        file.report("a {} × {} table".format(*table.shape) + among, ends)
    if not wrong:
        size = "" if table is None else say("a table of {size}", size=table.shape)
        return Verdict(name, VALID, f"{len(answers)} tables" if len(answers) > 1 else size, table)
    reason = f"{answer.case}: " * bool(answer.case) + faults[0].message
    if more := len(faults) - 1:
        reason += f" (and {'at least ' * (len(faults) == MOST_FAULTS)}{more} more)"
    if len(wrong) > 1:
        reason += f"; {len(wrong)} of {len(answers)} tables are wrong"
    return Verdict(name, WRONG, reason, table, faults)


def _marked(
    answer: Answer, checker: Checker, say: Words, options: Mapping[str, Any]
) -> tuple[Array | None, tuple[Fault, ...]]:
    outcomes = []
    for table in answer.readings:
        faults = tuple(islice(checker.check(table, say, **options), MOST_FAULTS))
        if not faults:
            return table, ()
        outcomes.append((table, faults))
    return outcomes[0] if outcomes else (None, (Fault(answer.ragged),))
