"""Choose among the things that a program's calls may be meant to do."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from dnc_gallery.faults.attempts import Attempt, CannotTell
from dnc_gallery.faults.spans import Recursion, Span
from dnc_gallery.faults.standard import Standard
from dnc_gallery.words.phrases import phrase

Numbers = Mapping[str, int]


def size_readings(names: Sequence[str], largest_power: int) -> Iterator[Callable[[Numbers], int]]:
    """The ways in which arguments may give a size: itself, its power of 2, or its two ends.

    The ends may count the last place or not. An exponent over `largest_power` gives 0.
    """

    def itself(name: str) -> Callable[[Numbers], int]:
        return lambda numbers: numbers[name]

    def power(name: str) -> Callable[[Numbers], int]:
        return lambda numbers: 1 << numbers[name] if 0 <= numbers[name] <= largest_power else 0

    def between(first: str, last: str, extra: int) -> Callable[[Numbers], int]:
        return lambda numbers: numbers[last] - numbers[first] + extra

    yield from map(itself, names)
    yield from map(power, names)
    pairs = ((first, last) for first in names for last in names if first != last)
    yield from (between(*ends, extra) for ends in pairs for extra in (1, 0))


def likeliest(spans: Sequence[Span], meanings: Callable[[Span], Iterable[Standard]]) -> Standard:
    """The first standard under which every call is right, or else the one that fits best.

    `meanings` gives those that are usual for a span, the commonest first, and at least one for
    some span. A span's own `broken` is added to each.
    """
    scored: list[tuple[tuple[int, ...], Standard, list[Attempt]]] = []
    recursion = spans[0].recursion
    for span in spans:
        for meaning in meanings(span):
            standard = _for_span(meaning, span)
            wrong = wrong_calls(standard, recursion)
            if not wrong and recursion.top.has_returned:
                return standard
            if not span.is_spare:
                scored.append(((*span.doubt, len(wrong)), standard, wrong))
    if len(recursion.attempts) == 1 and len(spans[0].positions(recursion.top)) < 2:
        raise CannotTell(phrase("checks.too-small"))
    _, standard, wrong = min(scored, key=lambda entry: entry[0])
    is_answer_right = recursion.top.has_returned and recursion.top not in wrong
    if is_answer_right and len(wrong) > len(recursion.attempts) / 2:
        return replace(standard, is_whole_run=True)  # the inner calls must mean something else
    return standard


def _for_span(meaning: Standard, span: Span) -> Standard:
    return replace(
        meaning,
        judge=lambda attempt: None if span.broken(attempt) else meaning.judge(attempt),
        broken=lambda attempt: span.broken(attempt) or meaning.broken(attempt),
        function=span.recursion.top.function,
        is_whole_run=span.is_whole_run,
    )


def wrong_calls(standard: Standard, recursion: Recursion) -> list[Attempt]:
    """All the calls that fail a standard."""
    attempts = [recursion.top] if standard.is_whole_run else recursion.attempts
    return [attempt for attempt in attempts if _is_wrong(standard, attempt)]


def _is_wrong(standard: Standard, attempt: Attempt) -> bool:
    with suppress(CannotTell):
        if attempt.caller and standard.broken(attempt):
            return not attempt.caller.has_returned or _is_wrong(standard, attempt.caller)
        return attempt.has_returned and standard.judge(attempt) is not None
    return False
