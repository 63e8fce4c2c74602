"""A solved problem as a plugin's figures see it: its answer, its calls, and the language."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from dnc_gallery.kinds.counting import Counting
from dnc_gallery.kinds.drawn import Name
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.level_words import level_sentence
from dnc_gallery.record.calls import Call, Extent
from dnc_gallery.record.items import told_apart
from dnc_gallery.record.snapshots import MOST_ITEMS, Excerpt, is_row, shape_of
from dnc_gallery.record.spans import Spans

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


class Run:
    """Asking for `root`, or for anything else about the calls, may run a large problem again."""

    def __init__(
        self,
        painter: Painter,
        is_small: Callable[[Run], bool],
        name: Callable[[Run, Call], Name] | None = None,
    ) -> None:
        self.solved, self.drawing, self.say = painter.solved, painter.drawing, painter.say
        self.answer, self.details = self.solved.answer, self.solved.details
        self.options = self.solved.options
        self.memo: dict[object, Any] = {}
        self._painter, self._is_small, self._name = painter, is_small, name

    @property
    def size(self) -> int:
        """The size of the problem: as stated, or else the length of its longest list, or 0."""
        if self.solved.repeatable:
            return self.solved.repeatable.size
        if self.given is not None:
            return len(self.given)
        arguments = self.root.given.values() if self.solved.recursive else ()
        return max((shape_of(value)[0] for value in arguments if is_row(value)), default=0)

    @property
    def is_kept_whole(self) -> bool:
        """Whether the record has all of the problem, and not only the start of a long list."""
        if self.size > MOST_ITEMS:
            return False
        if self.solved.repeatable or not self.solved.recursive:
            return True
        return not any(map(_is_cut, [*self.root.given.values(), self.root.returned]))

    @cached_property
    def is_small(self) -> bool:
        """Whether its calls are drawn one by one."""
        return self._is_small(self)

    @property
    def is_in_lesson(self) -> bool:
        """Whether its figures are for a lesson, where each has most of a slide to fill."""
        return self.drawing.shown_in == "lesson"

    @property
    def rows_shown(self) -> range | None:
        """The rows of the answer that --window asks for, if it does."""
        return self._painter.window.rows if self._painter.windowed else None

    @cached_property
    def given(self) -> list[Any] | None:
        """The problem's list of numbers or words: its `details`, or else its one such option."""
        candidates = self.options.values() if self.details is None else [self.details]
        lists = [
            value
            for value in candidates
            if type(value) is list and all(isinstance(v, int | float | str) for v in value[:1])
        ]
        return lists[0] if len(lists) == 1 else None

    @cached_property
    def items(self) -> Sequence[Any]:
        """That list as figures show it. Where the run follows its items, equal ones differ."""
        given = self.given or []
        return told_apart(given) if self.is_small and self.solved.repeatable else given

    @property
    def root(self) -> Call:
        return self.solved.root.call

    @cached_property
    def by_depth(self) -> list[list[Call]]:
        """The calls at each depth, in the order in which they were made."""
        return [list(level.times) for level in self.solved.levels]

    @cached_property
    def spans(self) -> Spans:
        return Spans(self.solved.digest)

    def span(self, call: Call) -> range:
        """The places of the list that a call works on."""
        span = self.solved.digest.span(call)
        return self.spans.of[call] if span is None else span

    def name(self, call: Call) -> Name:
        """What the plugin calls it."""
        return self._name(self, call) if self._name else Name()

    def size_of(self, call: Call) -> Extent:
        return self.solved.size_of(call)

    def variables(self, call: Call) -> Mapping[str, Any]:
        """A call's variables as it ended. None are known of a run too long to keep its lines."""
        return last.after if (last := call.last_line) else {}

    @cached_property
    def _list_name(self) -> str:
        """The rule's own, if it is handed a list and two ends and need not run again to show it."""
        is_observed = self.solved.has_record and not self.solved.repeatable
        bounds = self.solved.digest.bounds if is_observed else None
        return bounds.items if bounds else "a"

    def place(self, index: int) -> str:
        """One place as a sentence writes it, such as a[3]."""
        return f"{self._list_name}[{index + self.say.base}]"

    def places(self, span: range) -> str:
        if len(span) == 1:
            return self.place(span.start)
        first, last = span.start + self.say.base, span.stop - 1 + self.say.base
        return f"{self._list_name}[{first}..{last}]"

    def amount(self, n: int) -> str:
        """So many of what the run counts, such as "3 comparisons"; empty if it counts nothing."""
        return self.drawing.amount(n) if isinstance(self.drawing, Counting) else ""

    def level_sentence(self, depth: int) -> str:
        """How many calls there are at a depth, and of what size."""
        return level_sentence(self.say, self.solved.levels[depth])


def _is_cut(kept: Any) -> bool:
    return isinstance(kept, Excerpt) or (isinstance(kept, list | tuple) and any(map(_is_cut, kept)))


def remembered(
    work: Callable[Concatenate[Run, Arguments], Value],
) -> Callable[Concatenate[Run, Arguments], Value]:
    """Have a function of a run worked out once for each set of arguments, while the run lasts."""

    @wraps(work)
    def recalled(run: Run, /, *args: Arguments.args, **keywords: Arguments.kwargs) -> Value:
        key = work, args, *keywords.items()
        if key not in run.memo:
            run.memo[key] = work(run, *args, **keywords)
        value: Value = run.memo[key]
        return value

    return recalled
