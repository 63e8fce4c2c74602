"""Mark anyone's answer: list the readings of a printout, and let the checker choose.

No one parser fits what programs print. A wrong guess costs nothing, since only a clear reading can
make an answer wrong.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.geometry import Array, Cell
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.marking.checker import Checker, Doubt, Fault, Reading
from dnc_gallery.marking.number_tables import number_tables
from dnc_gallery.marking.printout import Line, Printout, printout_of
from dnc_gallery.marking.prose import error_lines
from dnc_gallery.reading.entries import unclear_digits
from dnc_gallery.reading.text import without_colours
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import message_of

VALID, WRONG, UNREADABLE = 0, 1, 2  # also the exit statuses
_WORDS = {VALID: "verdicts.valid", WRONG: "verdicts.wrong", UNREADABLE: "verdicts.unreadable"}
MOST_FAULTS = 200
Options = Mapping[str, Any]
_LONG_LABEL = r"([!-~]{60})[!-~]{20,}"


class Unreadable(BadInput):
    """A fault of one printout. Any other BadInput is a fault in the problem that was set."""


@contextmanager
def _of_the_printout() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise Unreadable(message_of(error)) from None


class Verdict(NamedTuple):
    """The mark for one printout.

    `tables` are the answers as understood. `faults` are those of the last, and `hints` why.
    """

    status: int
    reason: str = ""
    read_as: str = ""
    tables: Sequence[Array] = ()
    faults: Sequence[Fault] = ()
    hints: Sequence[str] = ()

    def word(self, say: Words) -> str:
        return say(_WORDS[self.status])

    def feedback(self, say: Words) -> str:
        return say("common.semicolon").join(filter(None, [self.reason, *self.hints]))

    def in_full(self, say: Words) -> str:
        how = self.read_as and say("verdicts.read-as", how=self.read_as)
        return say("common.semicolon").join(filter(None, [self.feedback(say), how]))


def in_unclear_digits(say: Words, line: Line) -> Verdict:
    """The verdict on an answer that depends on a line with a number such as 10²."""
    text, cause = quoted(line.text.strip()), say(unclear_digits(line.text))
    return Verdict(UNREADABLE, say("verdicts.doubts.digits", n=line.number, text=text, cause=cause))


class Marker(NamedTuple):
    """Marks printouts with one checker.

    `solved` is for a checker that needs the run. `exact` is the one table that will do.
    """

    checker: Checker
    say: Words
    solved: Solved | None = None
    exact: Array | None = None

    def verdict(self, text: str, *problems: Options) -> Verdict:
        """Mark a printout, whose answers are all to the one problem, or else each to its own."""
        say, prepare = self.say, self.checker.prepare
        with _of_the_printout():
            cases = printout_of(prepare(without_colours(text)) if prepare else text).cases()
        verdicts: list[Verdict] = []
        answered = 0
        for before, case in zip([None, *cases], cases, strict=False):
            if before and before.case and case.case and case.case > before.case + 1:
                missing = Verdict(WRONG, say("verdicts.faults.missing-case"))
                verdicts.append(self._of_case(before.case + 1, missing))
            verdict = self._of_plain_digits(case, problems[min(answered, len(problems) - 1) :])
            answered += len(verdict.tables)
            verdicts.append(self._of_case(case.case, verdict))
        whole = self._together(verdicts)
        return whole._replace(reason=re.sub(_LONG_LABEL, r"\1…", whole.reason))

    def _of_case(self, number: int | None, verdict: Verdict) -> Verdict:
        if number is None or not verdict.reason:
            return verdict
        reason = self.say("verdicts.in-case", n=number, reason=verdict.reason)
        return verdict._replace(reason=reason)

    def _together(self, verdicts: list[Verdict]) -> Verdict:
        """Combine the verdicts of several cases. One that is plainly wrong settles it."""
        say = self.say
        wrong = [verdict for verdict in verdicts if verdict.status == WRONG]
        if len(wrong) > 1:
            count = say("verdicts.wrong-cases", n=len(wrong), total=len(verdicts))
            return wrong[0]._replace(hints=[*wrong[0].hints, count])
        if failed := wrong or [verdict for verdict in verdicts if verdict.status]:
            return failed[0]
        if len(verdicts) == 1:
            return verdicts[0]
        distinct = dict.fromkeys(verdict.read_as for verdict in verdicts)
        ways = say("common.semicolon").join(islice(distinct, 3))
        how = say("verdicts.cases", n=len(verdicts), ways=ways)
        return Verdict(VALID, "", how, [table for one in verdicts for table in one.tables])

    def _of_plain_digits(self, case: Printout, problems: Sequence[Options]) -> Verdict:
        """A case's verdict, which stands only if it owes nothing to a number such as 10²."""
        verdict = self._apart_from_errors(case, problems)
        if not (unclear := [line for line in case.lines if unclear_digits(line.text)]):
            return verdict
        other = self._apart_from_errors(case.without(unclear), problems)
        if verdict.status != UNREADABLE and other[:3] == verdict[:3]:
            return verdict
        return in_unclear_digits(self.say, unclear[0])

    def _apart_from_errors(self, case: Printout, problems: Sequence[Options]) -> Verdict:
        """A case's verdict, which stands only if it owes nothing to an error message."""
        verdict = self._best(case, problems)
        if not (errors := error_lines(case)):
            return verdict
        rest = case.without(errors)
        if rest.filled and self._best(rest, problems).status == verdict.status:
            return verdict
        text = quoted(errors[0].text.strip())
        reason = self.say("verdicts.doubts.error-message", n=errors[0].number, text=text)
        return Verdict(UNREADABLE, reason)

    def _best(self, case: Printout, problems: Sequence[Options]) -> Verdict:
        """The verdict of the best reading. One without fault wins, even if it is not whole."""
        nearly = clear = unclear = None
        for reading in self._readings(case, problems):
            at, faults = self._first_faults(reading, problems)
            if not faults and not reading.left_over:
                if not (differences := self._differences(reading)):
                    return Verdict(VALID, "", reading.how, reading.tables)
                nearly = nearly or self._wrong(reading, *differences)
            elif not faults:
                reason = self.say("verdicts.doubts.nearly-valid", why=reading.left_over)
                nearly = nearly or Verdict(UNREADABLE, reason, reading.how, reading.tables)
            elif reading.is_clear and not reading.left_over:
                clear = clear or self._judged(reading, at, faults, problems)
            else:
                unclear = unclear or self._in_doubt(reading, faults)
        return nearly or clear or unclear or self._nothing_in(case)

    @property
    def _given(self) -> tuple[Any, ...]:
        say = self.say.borrowing(self.checker.check, self.checker.read, self.checker.explain)
        return (say, self.solved) if self.checker.needs_run else (say,)

    def _readings(self, case: Printout, problems: Sequence[Options]) -> Iterator[Reading]:
        with _of_the_printout():
            if self.checker.read:
                yield from self.checker.read(case, *self._given, **problems[0])
            else:
                shapes = [] if self.exact is None else [(len(self.exact), self.exact.shape[1])]
                yield from number_tables(case, self.say, shapes)

    def _first_faults(
        self, reading: Reading, problems: Sequence[Options]
    ) -> tuple[int, list[Fault]]:
        """The index of the first table that has faults, and those faults."""
        for at, table in enumerate(reading.tables):
            found = self.checker.check(table, *self._given, **problems[min(at, len(problems) - 1)])
            if faults := list(islice(chain(reading.faults, found), MOST_FAULTS)):
                return at, faults
        return 0, list(reading.faults)

    def _differences(self, reading: Reading) -> tuple[int, list[Fault]] | None:
        """The index of the first table that is not the `exact` one, and how it differs."""
        if self.exact is not None:
            for at, table in enumerate(reading.tables):
                if faults := list(islice(self._unlike(table, self.exact), MOST_FAULTS)):
                    return at, faults
        return None

    def _unlike(self, table: Array, exact: Array) -> Iterator[Fault]:
        say = self.say
        if table.shape != exact.shape:
            yield Fault(say("verdicts.faults.other-size", found=table.shape, size=exact.shape))
            return
        differs = table != exact
        if self.checker.read:  # a hole or a rest may have any mark, and the checker has seen to it
            differs &= exact != 0
        for row, col in np.argwhere(differs).tolist():
            at, found, due = Cell(row, col), str(table[row, col]), str(exact[row, col])
            yield Fault(say("verdicts.faults.other-cell", at=at, found=found, due=due), [at])

    def _judged(
        self, reading: Reading, at: int, faults: list[Fault], problems: Sequence[Options]
    ) -> Verdict:
        if not (sure := [fault for fault in faults if not isinstance(fault, Doubt)]):
            tables = reading.tables[: at + 1]
            return Verdict(UNREADABLE, faults[0].message, reading.how, tables, faults)
        verdict = self._wrong(reading, at, sure)
        if self.checker.explain and reading.tables:
            problem = problems[min(at, len(problems) - 1)]
            hints = self.checker.explain(reading.tables[at], sure, *self._given, **problem)
            return verdict._replace(hints=list(hints))
        return verdict

    def _wrong(self, reading: Reading, at: int, faults: list[Fault]) -> Verdict:
        say, reason, more = self.say, faults[0].message, len(faults) - 1
        if len(faults) == MOST_FAULTS:
            reason = say("verdicts.many-more-faults", reason=reason, n=more)
        elif more:
            reason = say("verdicts.more-faults", reason=reason, n=more)
        if len(reading.tables) > 1:
            reason = say("verdicts.in-table", n=at + 1, reason=reason)
        return Verdict(WRONG, reason, reading.how, reading.tables[: at + 1], faults)

    def _in_doubt(self, reading: Reading, faults: list[Fault]) -> Verdict:
        fault = reading.left_over or faults[0].message
        reason = self.say("verdicts.doubts.no-sure-reading", fault=fault)
        return Verdict(UNREADABLE, reason, reading.how, reading.tables)

    def _nothing_in(self, case: Printout) -> Verdict:
        say, lines = self.say, [line for line in case.filled if line.text.strip(": ")]
        if not lines and case.case is not None:
            return Verdict(WRONG, say("verdicts.faults.no-table"))
        if not lines:
            return Verdict(UNREADABLE, say("verdicts.doubts.empty"))
        reason = say("verdicts.doubts.no-answer", n=len(lines), first=quoted(lines[0].text.strip()))
        return Verdict(UNREADABLE, reason)
