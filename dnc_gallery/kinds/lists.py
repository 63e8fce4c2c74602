"""The figures that a rule on a list gets unless it has its own: its calls as rows, by depth.

Each gives None where the problem is no list, or where the calls do not show their spans.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from dnc_gallery.kinds.drawn import Drawn, Shown
from dnc_gallery.kinds.plain.answer import exact_text
from dnc_gallery.kinds.run import Run, remembered
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.cells import Tone, item_text, widest_text
from dnc_gallery.parts.strips import Part, Strip, revealed
from dnc_gallery.parts.values import brief
from dnc_gallery.record.calls import Call, distinct_calls
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.view import Room

WIDTH, HEIGHT = 1740, 780
MOST_WIDENED, MARGINS = 40, 640
ITEMS_ON_A_LINE, LONGEST_RESULT, MOST_ROWS, MOST_ITEMS_IN_ROWS = 20, 14, 5, 32
IN_TURN: tuple[Tone, Tone] = "left", "right"


def problem(run: Run) -> Strip | None:
    """The list. In a lesson numbers have bars, since a row alone would leave the slide empty."""
    if run.given is None:
        return None
    are_numbers = bool(run.given) and not isinstance(run.given[0], str)
    return Strip(run.items, numbered=True, bars=are_numbers and run.is_in_lesson)


def problem_lines(run: Run) -> Iterable[str] | None:
    return None if run.given is None else item_lines(run.given)


def answer(run: Run) -> list[Strip] | None:
    if run.given is None:
        return None
    if _is_row_of_items(run.answer):
        return before_and_after(run, run.say("figures.list.answer"))
    return [Strip(run.items, note=f"→ {_value_text(run, run.answer, 44)}", numbered=True)]


def sorted_answer(run: Run) -> list[Strip]:
    return before_and_after(run, run.say("figures.list.sorted"))


def before_and_after(run: Run, name: str) -> list[Strip]:
    return [Strip(run.items, name=run.say("figures.list.given")), Strip(run.answer, name=name)]


def room(run: Run) -> Room:
    return room_for(run.items)


def room_for(items: Sequence[Any]) -> Room:
    """A slide's room, or a wider one where a short list has wide items."""
    if len(items) > MOST_WIDENED:
        return WIDTH, HEIGHT
    needed = len(items) * (widest_text(items) * 26 + 16) / 0.8 + MARGINS
    return max(WIDTH, min(2 * WIDTH, needed)), HEIGHT


def whole(run: Run) -> list[Strip] | None:
    if not _has_rows(run) or run.root.height >= MOST_ROWS:
        return None
    return [_solved_row(run, depth) for depth in range(run.root.height + 1)]


def level(run: Run, depth: int) -> list[Strip] | None:
    if rows := whole(run):
        return revealed(rows, depth + 1)
    return [_solved_row(run, depth)] if _has_rows(run) else None


def with_ring(run: Run, level: Drawn | None, call: Call) -> list[Strip] | None:
    """A level with the call's places ringed in its newest row, if it is rows of the whole list."""
    span = run.solved.digest.span(call) or run.spans.of.get(call)
    rows = [level] if isinstance(level, Strip) else level
    if not (span and isinstance(rows, list)):
        return None
    newest = [strip for strip in rows if not strip.hidden][-1]
    if newest.start or len(newest.items) != len(run.span(run.root)):
        return None
    return [strip._replace(ringed=span) if strip is newest else strip for strip in rows]


def split(run: Run) -> Shown | None:
    if not _has_rows(run):
        return None
    say, root = run.say, run.root
    parts = [Part(run.span(call), IN_TURN[n % 2]) for n, call in enumerate(root.children)]
    divided = _row(run, [root], lambda call: _given(run, call), parts)
    rows = [
        divided._replace(name=say("narration.rule.divide"), numbered=True),
        _solved_row(run, 1)._replace(name=say("figures.list.solve")),
        _solved_row(run, 0, "done")._replace(name=say("narration.rule.combine")),
    ]
    return Shown(rows, run.drawing.rule_notes() or _split_sentences(run))


def _split_sentences(run: Run) -> list[str]:
    say, root = run.say, run.root
    lengths = [len(run.span(call)) for call in root.children]
    sizes = {"size": len(run.span(root)), "n": len(lengths), "sizes": say.listed(lengths)}
    if not _returns_values(run):
        return [say("figures.split.divide", **sizes), say("figures.split.in-place", **sizes)]
    results = say.listed(_result_text(run, call, 30) for call in root.children)
    return [
        say("figures.split.divide", **sizes),
        say("figures.split.solve", results=results, **sizes),
        say("figures.split.combine", result=_result_text(run, root, 44)),
    ]


def step(run: Run, step: Step) -> list[Strip] | None:
    """The calls that have begun. Those that have ended show what they gave."""
    if not _has_rows(run):
        return None
    running, has_ended = step.call, _ends_call(step)
    ended = {call for child in step.ended for call in distinct_calls(child)}
    if has_ended:
        ended.update(distinct_calls(running))
    begun = ended | {visit.call for visit in step.stack}

    def items(call: Call) -> Sequence[Any]:
        if call in ended:
            return _solved(run, call)
        is_seen = call is running and step.moment and not step.moment.helpers
        if is_seen and step.moment and run.solved.digest.bounds:
            return run.spans.items(call, {**call.outer, **step.moment.after})
        return _given(run, call)

    def part(call: Call) -> Part:
        tone: Tone = "right" if call is running else "left" if call in ended else "plain"
        return Part(run.span(call), tone, _outcome(run, call) if call in ended else "?")

    depths: Iterable[int] = range(run.root.height + 1)
    if run.root.height >= MOST_ROWS:
        first = max(1, min(len(step.path) - 1, run.root.height - 2))
        depths = [0, first, first + 1, first + 2]
    rows = []
    for depth in depths:
        calls = [call for call in run.by_depth[depth] if call in begun]
        row = _row(run, calls, items, list(map(part, calls)))
        # A row that has not begun keeps the room of one that has, so that nothing moves.
        waiting = _solved_row(run, depth)._replace(
            parts=[Part(range(1), "plain", "?")], hidden=True
        )
        rows.append(row if calls else waiting)
    return [rows[0]._replace(numbered=True), *rows[1:]]


def _ends_call(step: Step) -> bool:
    """Whether the call has its result: a `return` line is told before the calls that it makes."""
    if step.moment is None:
        return step.kind != "call"
    return step.moment is step.call.last_line


@remembered
def _has_rows(run: Run) -> bool:
    """Whether each depth can be one row: the calls have spans, and those of a depth lie apart."""
    if run.given is None or not run.spans.of or not run.root.children:
        return False
    rows = (sorted(filter(None, map(run.span, calls)), key=min) for calls in run.by_depth)
    are_apart = all(a.stop <= b.start for spans in rows for a, b in pairwise(spans))
    return are_apart and run.span(run.root).stop <= MOST_ITEMS_IN_ROWS


def _row(
    run: Run, calls: Sequence[Call], items: Callable[[Call], Sequence[Any]], parts: Sequence[Part]
) -> Strip:
    cells: list[Any] = [None] * run.span(run.root).stop
    for call in calls:
        for place, item in zip(run.span(call), items(call), strict=True):
            cells[place] = item
    return Strip(cells, parts)


def _solved_row(run: Run, depth: int, tone: Tone | None = None) -> Strip:
    calls = run.by_depth[depth]
    parts = [
        Part(run.span(call), tone or IN_TURN[number % 2], _outcome(run, call))
        for number, call in enumerate(calls)
    ]
    return _row(run, calls, lambda call: _solved(run, call), parts)


def _given(run: Run, call: Call) -> Sequence[Any]:
    return run.spans.items(call, {**call.given, **call.outer})


def _solved(run: Run, call: Call) -> Sequence[Any]:
    """The list that a call returned, if it stands for its span; else its span as it left it."""
    if _returns_rows(run):
        return list(call.returned)
    left = {**call.given, **call.outer, **call.changed}
    return run.spans.items(call, left) if run.solved.digest.bounds else _given(run, call)


@remembered
def _returns_rows(run: Run) -> bool:
    return all(
        _is_row_of_items(call.returned) and len(call.returned) == len(span)
        for call, span in run.spans.of.items()
    )


@remembered
def _returns_values(run: Run) -> bool:
    """None is an answer only from a rule that sometimes gives another."""
    return any(call.returned is not None for call in run.spans.of)


def _outcome(run: Run, call: Call) -> str:
    """What stands under the span of a call that has ended."""
    if _returns_values(run) and not _returns_rows(run):
        return _result_text(run, call, LONGEST_RESULT)
    return "✓"


def _result_text(run: Run, call: Call, longest: int) -> str:
    return run.name(call).result or _value_text(run, call.returned, longest)


def _value_text(run: Run, value: Any, longest: int) -> str:
    if value is None:
        return run.say("figures.list.none")
    if isinstance(value, int | float | str):
        return item_text(value)
    text = brief(value, longest)
    return text if "'" in text or '"' in text else text.replace("-", "−")


def _is_row_of_items(value: Any) -> bool:
    return type(value) is list and not any(isinstance(item, list | tuple | dict) for item in value)


def item_lines(items: Sequence[object]) -> Iterator[str]:
    """A list as it may be typed again. Commas part words, which may have spaces in them."""
    between = ", " if items and isinstance(items[0], str) else " "
    for start in range(0, len(items) or 1, ITEMS_ON_A_LINE):
        line = between.join(map(exact_text, items[start : start + ITEMS_ON_A_LINE]))
        yield printable(line) or "[]"


def half_at(size: int, path: Sequence[int]) -> range:
    """The places of the call that a path leads to, where a left half has the odd item."""
    span = range(size)
    for is_right in path:
        middle = (len(span) + 1) // 2
        span = span[middle:] if is_right else span[:middle]
    return span


def cpp_type(items: Sequence[Any]) -> str:
    """The type that a listing in C++ needs for these items."""
    types = set(map(type, items))
    return "string" if str in types else "double" if float in types else "long long"
