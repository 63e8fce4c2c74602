"""`dnc solve` as an algorithm, so that it has every format, theme and output option."""

from __future__ import annotations

from typing import Annotated, Any

from dnc_gallery import limits
from dnc_gallery.analysis.analysis import analyse_or_list_cases
from dnc_gallery.analysis.working import conclusion_of, record_of
from dnc_gallery.errors import TooLarge, quoted
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.solved import Solution
from dnc_gallery.notation import plain
from dnc_gallery.options import Option
from dnc_gallery.reading.numbers import parse_count
from dnc_gallery.scene.words import Words
from dnc_gallery.views.recurrence import VIEWS
from dnc_gallery.words.phrases import HOST_BOOKS, phrase


def _parse_bases(value: Any) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, list | tuple) else (str(value),)


def _parse_at(value: Any) -> int:
    if (size := parse_count(value)) > limits.RECURRENCE_SIZE:
        raise TooLarge(phrase("solve-command.errors.large-size", value=quoted(value)))
    return size


Bases = Annotated[tuple[str, ...], Option(parse=_parse_bases, metavar="TEXT", repeats=True)]
At = Annotated[int | None, Option(parse=_parse_at, metavar="N")]


def solve(recurrence: str, base: Bases = (), at: At = None) -> Solution:
    found = analyse_or_list_cases(recurrence, base, at)
    return Solution(record_of(Words(), found), found)


class _Wording(Drawing):
    def subject(self) -> str:
        return plain(str(self.solved.details.equation))

    def summary(self) -> str:
        return plain(conclusion_of(self.say, self.solved.details))

    def facts(self) -> dict[str, Any]:
        return {name: self.solved.answer[name] for name in ("recurrence", "solution")}

    def fields(self) -> dict[str, Any]:
        return record_of(self.say, self.solved.details)


SOLVE = Algorithm(
    "solve",
    solve,
    drawing=_Wording,
    views=VIEWS,
    has_general_views=False,
    words=HOST_BOOKS["solve-command"],
)
