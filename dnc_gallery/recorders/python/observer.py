"""Watch a program run, through `sys.settrace`. Nothing of it is wrapped but its caches."""

from __future__ import annotations

import ast
import dis
import inspect
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any

from dnc_gallery import limits
from dnc_gallery.record.calls import MOST_PRINTED, NOTHING, Call, Moment
from dnc_gallery.record.functions import Function, Site
from dnc_gallery.record.snapshots import (
    ATOMS,
    EXCERPT_ITEMS,
    MOST_ITEMS,
    Excerpt,
    items_left_out,
    snapshot,
    whole_snapshot,
)
from dnc_gallery.recorders.python import measures
from dnc_gallery.recorders.python.answers import Answers
from dnc_gallery.recorders.python.arguments import Variables, begun, ended
from dnc_gallery.recorders.python.caches import Caches
from dnc_gallery.recorders.python.candidates import (
    Candidates,
    function_behind,
    is_decorator,
    is_generated,
    is_library,
    package_of,
)
from dnc_gallery.recorders.python.comprehensions import Outline, outline_of
from dnc_gallery.recorders.python.listings import Sites, described, source_file
from dnc_gallery.recorders.python.lists import Lists, is_array
from dnc_gallery.recorders.python.meter import running_meter
from dnc_gallery.recorders.python.outside import Outside
from dnc_gallery.recorders.python.syntax import comparison_in, tests_in
from dnc_gallery.recorders.python.uses import Uses

if TYPE_CHECKING:
    from dnc_gallery.recorders.python.journal import Journal

MOST_LINES = 8000  # a longer run keeps its calls, but not its lines
MOST_COPIES = 6000  # of outside containers other than lists, each of which is copied for each call
MOST_RESULT_ITEMS = 2**18  # in all the long results of a run that are kept whole
_RETURNS = {dis.opmap[name] for name in ("RETURN_VALUE", "RETURN_CONST") if name in dis.opmap}
_PAUSES = {dis.opmap["YIELD_VALUE"], dis.opmap["RESUME"]}
_RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR


class Watched:
    """What is worked out once for each function that is seen to run."""

    def __init__(self, frame: FrameType, may_recurse: bool, is_plain: bool) -> None:
        code = frame.f_code
        self.name, self._is_plain = _name_of(frame), is_plain
        self.measures = measures.BY_CODE.get(code)
        self.code, self.may_recurse = code, may_recurse or self.measures is not None
        self.is_decorator = is_decorator(frame)
        self.is_resumable = bool(code.co_flags & _RESUMABLE)
        starred = (code.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS)).bit_count()
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
        self.outside = Outside(only_lists=is_plain)
        self.sites: dict[int, Site | None] = {}  # of the calls that it makes, by their offsets

    @cached_property
    def described(self) -> Function:
        """What the record holds of it."""
        function = described(self.code, self.name, self._is_plain)
        function.is_wrapper, function.assigns = self.is_decorator, self.outside.assigned
        return function

    @cached_property
    def tests(self) -> dict[int, ast.expr]:
        return tests_in(source_file(self.code.co_filename, self._is_plain).nodes_of(self.code))

    @cached_property
    def outline(self) -> Outline:
        return outline_of(self.code, self.parameters)


def _name_of(frame: FrameType) -> str:
    """The name of the running function. A lambda goes by the name that it was assigned to."""
    if (name := frame.f_code.co_name) == "<lambda>":
        for key, value in [*frame.f_globals.items(), *frame.f_locals.items()]:
            if (function := function_behind(value)) and function.__code__ is frame.f_code:
                return str(key)
    return name


class Observer:
    """Records the calls of the user's functions under `top`, helpers and all.

    `home` is the package whose code is the user's even if it is installed. Unless it is
    `thorough`, it passes over functions that do not look recursive, outside those that do. After
    `most_calls`, or too deep, it calls `on_overflow`.
    """

    def __init__(
        self, top: Call, home: str, most_calls: int, on_overflow: Callable[[], None], thorough: bool
    ) -> None:
        self.top, self.calls, self.is_complete = top, 0, True
        self.stack: list[_Running] = []
        self.functions: dict[int, Watched | None] = {}
        self.callees: dict[Function, set[Function]] = defaultdict(set)
        self.sites, self.lists = Sites(is_plain=not thorough), Lists(thorough, self._knows_uses)
        self.uses = Uses(self.lists.memory, self._is_own, is_plain=not thorough)
        self.lines_left, self._copies_left = MOST_LINES, MOST_COPIES
        self._items_left = MOST_RESULT_ITEMS
        self.printed: list[tuple[int, str]] = []  # outside any call, after so many calls
        self._home, self._most_calls, self._on_overflow = home, most_calls, on_overflow
        self._thorough = thorough
        self._candidates, self.is_in_loops = Candidates(), False
        self._codes: list[CodeType] = []  # kept, so that their ids stay theirs
        self._former: Any = None
        self.caches = Caches(self._on_hit, self._is_own, lambda: sys.gettrace() == self._on_call)
        self._unrun: dict[CodeType, Function] = {}  # functions known only from their cache's hits
        self._signature = cache(inspect.signature)
        self.answers: Answers | None = None  # kept only for a script
        self.journal: Journal | None = None  # kept only in a process of the program's own
        self.meter = running_meter()
        if self.meter:
            self.meter.compared = []

    @property
    def seen(self) -> list[Watched]:
        """The user's functions that ran."""
        return [function for function in self.functions.values() if function]

    @contextmanager
    def watching(self) -> Iterator[None]:
        self._former = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(self._former)

    def _knows_uses(self) -> bool:
        """Whether the latest line was rehearsed. The outermost call takes nothing on trust."""
        is_within = len(self.stack) > 1 and self.stack[-2]._timeline is not None
        return is_within and self.lines_left > 0 and self.uses.follows_kept_lines

    def give_up(self) -> None:
        """Stop observing, and let the program go on at its full speed."""
        if self.is_complete:
            self.is_complete = False
            sys.settrace(self._former)
            for running in self.stack:
                running.frame.f_trace = None
            self.stack.clear()

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if (identity := id(code)) not in self.functions:
            self._codes.append(code)
            self.functions[identity] = self._watched(frame)
        if (function := self.functions[identity]) is None or not self.is_complete:
            is_script = code.co_name == "<module>" and not self._is_foreign(code, frame.f_globals)
            return self.uses.trace_script if is_script and self.uses.follows_other_lines else None
        if function.is_resumable and isinstance(resumed := frame.f_trace, _Running):
            self.stack.append(resumed)
            return resumed
        caller = self.stack[-1] if self.stack else None
        if not (caller or function.may_recurse or self._thorough):
            return None
        if not self._count_call():
            return None
        running = _Running(self, frame, function, caller)
        if self.answers is not None and not (caller and caller.function is function):
            self.answers.note_begun(running.call, (outer.call for outer in self.stack))
        self.stack.append(running)
        return running

    def _count_call(self) -> bool:
        """Count one more call, and say whether it is within the limits."""
        self.calls += 1
        if self.calls > self._most_calls or len(self.stack) > limits.RULE_DEPTH:
            self._on_overflow()
            return False
        return True

    def _on_hit(self, cached: Any, args: Any, keywords: Any, result: Any, frame: FrameType) -> None:
        """Record a call that a cache answered, so that its function never ran."""
        function = function_behind(cached)
        if not function or not self._count_call():
            return
        code, given = function.__code__, {}
        with suppress(TypeError):  # a decorator under the cache may take other arguments
            bound = self._signature(function).bind(*args, **keywords)
            bound.apply_defaults()
            given = dict(bound.arguments)
        if watched := self.functions.get(id(code)):
            rule = watched.described
        else:
            rule = self._unrun.setdefault(code, described(code, code.co_name, is_plain=False))
        # Its lists are those of the call that is running, so that its span can be drawn.
        caller = self.stack[-1] if self.stack else None
        outer = {}
        if caller and caller.function is watched:
            found = caller.function.outside.read(caller.frame)
            outer = {name: value for name, value in found.items() if type(value) is list}
        call = begun(rule, self.lists.state, given, outer)
        call.outcome, call.returned = "returned", snapshot(result)
        call.is_cached, call.timeline = True, []
        call.times = self.lists.memory.now, self.lists.memory.now
        self.add(call, frame)

    def affordable(self, outer: Variables) -> Variables:
        """Outside state, less the containers that a long run can no longer afford to copy."""
        kept = {n: v for n, v in outer.items() if type(v) in (*ATOMS, list) or is_array(v)}
        self._copies_left -= len(outer) - len(kept)
        return outer if self._copies_left >= 0 else kept

    def keep_whole(self, call: Call, result: Any) -> None:
        """Copy a result that its snapshot cuts short, so that a check can judge it."""
        if self._thorough and self._items_left > 0 and (items := items_left_out(call.returned)):
            self._items_left -= items
            call.whole_returned = whole_snapshot(result, MOST_RESULT_ITEMS)

    def add(self, call: Call, frame: FrameType) -> None:
        """Put a call that has just begun under the one that is running."""
        caller = self.stack[-1] if self.stack else None
        site = caller.site_of(frame) if caller else _site_of(frame, self.sites)
        (caller.call if caller else self.top).add(call, site)
        if self.journal:
            self.journal.note_begun(call, caller.call if caller else None, site)
        if caller:
            caller.printed_at.append(len(caller.call.printed))
            self.callees[caller.call.rule].add(call.rule)
            if caller._timeline is not None:
                caller._timeline.append(call)

    def _is_foreign(self, code: CodeType, namespace: dict[str, Any]) -> bool:
        return is_library(code.co_filename) and package_of(namespace) != self._home

    def _is_own(self, value: Any) -> bool:
        function = function_behind(value)
        return function is not None and not self._is_foreign(
            function.__code__, function.__globals__
        )

    def _watched(self, frame: FrameType) -> Watched | None:
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_NEWLOCALS and code.co_flags & inspect.CO_OPTIMIZED
        is_comprehension = code.co_name.startswith("<") and code.co_name != "<lambda>"
        is_foreign = self._is_foreign(code, frame.f_globals)
        if not is_function or is_comprehension or is_foreign or is_generated(code):
            return None
        watched = Watched(frame, self._candidates.may_recurse(frame), is_plain=not self._thorough)
        self._note_whether_in_loops(frame, watched)
        if code in self._unrun:
            watched.described = self._unrun[code]
        self.caches.adopt(frame)
        return watched

    def _note_whether_in_loops(self, frame: FrameType, function: Watched) -> None:
        """A program with no recursion has all its lines followed, since they are all it has."""
        if self._thorough and not self.seen:
            self.is_in_loops = self._candidates.is_all_loops(frame)
        if self.is_in_loops and function.may_recurse:  # it was defined later, or elsewhere
            self.is_in_loops, self.lines_left = False, MOST_LINES

    def note_printed(self, text: str) -> None:
        if self.journal:
            self.journal.note_printed(self.stack[-1].call if self.stack else None, text)
        if self.stack:
            self.stack[-1].note_printed(text)
        elif len(self.printed) < MOST_PRINTED:
            self.printed.append((len(self.top.children), text))


class _Running:
    """A call that has begun and not ended. It is the trace function of that call's frame."""

    call: Call
    _line: int  # the one that is running, or 0 if its lines are not followed

    def __init__(
        self, observer: Observer, frame: FrameType, function: Watched, caller: _Running | None
    ) -> None:
        self._observer, self.frame, self.function = observer, frame, function
        self.printed_at: list[int] = []
        variables = frame.f_locals
        self._live = live = {name: variables.get(name) for name in function.parameters}
        found = function.outside.read(frame)
        outer = observer.affordable(found) if found else NOTHING
        memory = observer.lists.memory
        memory.writer = (caller.call.rule, caller._line) if caller else (None, 0)
        self.call = call = begun(function.described, observer.lists.state, live, outer)
        call.times = memory.now, memory.now
        if len(outer) < len(found):
            call.is_partly_seen = True
        if function.measures:
            names, count = function.parameters, function.code.co_argcount
            settings = {
                name: live[name] for name in names[count:][: function.code.co_kwonlyargcount]
            }
            call.stated = function.measures.of([live[name] for name in names[:count]], settings)
        if meter := observer.meter:
            call.readings = meter.total, meter.total
            meter.add_call(frame)
        observer.add(call, frame)
        inside = caller is not None and caller._timeline is not None
        has_lines = observer.lines_left > 0 and (
            inside or function.may_recurse or observer.is_in_loops
        )
        self._timeline: list[Moment | Call] | None = [] if has_lines else None
        call.timeline = self._timeline
        frame.f_trace_lines = has_lines or observer.uses.follows_other_lines
        call.printed_at = self.printed_at
        self._line = self._offset = self._yields = 0
        self._values: list[Any] = []  # the first of those that it has yielded
        self._printed = ""
        self._raised: tuple[int, str] = -1, ""

    def __call__(self, frame: FrameType, event: str, argument: Any) -> _Running:
        if event == "line" and self._timeline is None:
            self._observer.uses.note_other_line(frame, self.call)
        elif event == "line":
            self._on_line_event(frame)
        elif event == "exception":
            self._raised = frame.f_lasti, argument[0].__name__
        elif event == "return" and (stack := self._observer.stack) and stack[-1] is self:
            if self._timeline is not None:
                self._on_line(0)
            memory = self._observer.lists.memory
            memory.writer = self.call.rule, 0
            self._on_return(frame, argument)
            self.call.times = self.call.times[0], memory.now
            if (meter := self._observer.meter) and self.call.readings:
                self.call.readings = self.call.readings[0], meter.total
            if self._observer.journal:
                self._observer.journal.note_ended(self.call)
            stack.pop()
            if not (self.function.is_resumable and frame.f_code.co_code[frame.f_lasti] in _PAUSES):
                vars(self).clear()  # or the frame and all its values would outlive the call
            if stack and stack[-1]._line:  # what this call changed is not its caller's doing
                stack[-1]._before = stack[-1]._variables()
        return self

    def site_of(self, callee: FrameType) -> Site | None:
        """Where a call under this one was written. That of a direct one is looked up only once."""
        if callee.f_back is not self.frame:
            return _site_of(callee, self._observer.sites)
        if (offset := self.frame.f_lasti) not in self.function.sites:
            self.function.sites[offset] = _site_of(callee, self._observer.sites)
        return self.function.sites[offset]

    def _on_line_event(self, frame: FrameType) -> None:
        """Note a line. All the turns and lines of a comprehension count as its first line, once."""
        outline, line, offset = self.function.outline, frame.f_lineno, frame.f_lasti
        if offset in outline.inlined:
            self._offset = offset
            return
        is_onward, self._offset = offset > self._offset, offset
        if line not in outline.first_lines:
            self._on_line(line)
        elif outline.first_lines[line] != self._line or not is_onward:
            self._on_line(outline.first_lines[line])

    def _on_return(self, frame: FrameType, value: Any) -> None:
        """Note a call's end. Python sends this event too for a yield and for an exception."""
        call, instruction = self.call, self.function.code.co_code[frame.f_lasti]
        if not self.function.code.co_flags & inspect.CO_GENERATOR:
            if instruction in _RETURNS or instruction in _PAUSES:
                self._end(value)
                return
        elif instruction in _RETURNS or self._raised[1] == "GeneratorExit":
            self._end(None)
            call.outcome, call.returned = "yielded", self._yielded()
            return
        elif instruction in _PAUSES and self._raised[0] != frame.f_lasti:
            self._note_yield(value)
            return
        self._end(None)
        call.outcome, call.error = "raised", self._raised[1] or "an exception"

    def _end(self, value: Any) -> None:
        call, outer = self.call, NOTHING
        if call.outer:
            found = self.function.outside.read(self.frame)
            outer = {name: found[name] for name in call.outer if name in found}
        ended(call, self._observer.lists.state, self._live, snapshot(value), outer)
        if type(value) not in ATOMS:
            self._observer.keep_whole(call, value)
        if self._observer.answers:
            self._observer.answers.note_returned(self.call, value)

    def _note_yield(self, value: Any) -> None:
        if self._observer.answers:
            self._observer.answers.note_yielded(self.call, value)
        self._yields += 1
        if self._yields <= MOST_ITEMS:
            self._values.append(snapshot(value))
        self.call.outcome, self.call.returned = "yielded", self._yielded()

    def _yielded(self) -> Any:
        if self._yields > MOST_ITEMS:
            return Excerpt((self._yields,), 0, self._values[:EXCERPT_ITEMS])
        return self._values

    def _variables(self) -> tuple[Variables, Variables]:
        """The call's variables as the record keeps them, and then the objects themselves."""
        outline, own = self.function.outline, dict(self.frame.f_locals)
        for name in outline.inlined.get(self.frame.f_lasti, ()):
            own.pop(name, None)
            if self._line and name in self._before[1]:
                own[name] = self._before[1][name]
        in_order = {name: own[name] for name in outline.variables if name in own}
        outer = self.function.outside.read(self.frame)
        outer_lists = {name: value for name, value in outer.items() if type(value) is list}
        live = {**outer_lists, **in_order, **own, **outer}
        live = {name: value for name, value in live.items() if not callable(value)}
        return self._observer.lists.state(live), live

    def _on_line(self, line: int) -> None:
        """Record the line that has just run, as `line` begins. 0 stands for the end of the call."""
        self._observer.lines_left -= 1
        if self._timeline is None or self._observer.lines_left < 0:
            self.call.timeline = self._timeline = None
            self.frame.f_trace_lines, self._line = False, 0
            if self._observer.meter:
                self._observer.meter.compared = None
            return
        self._observer.lists.memory.writer = self.call.rule, self._line
        now, live = self._variables()
        if self._line:
            before, were = self._before
            rebound = frozenset(
                name for name in live if name not in were or were[name] is not live[name]
            )
            moment = Moment(self.call.rule, self._line, before, now, rebound, self._printed)
            if test := self.function.tests.get(self._line):
                moment = moment._replace(test=comparison_in(test, before))
            if meter := self._observer.meter:
                moment = moment._replace(compared=tuple(meter.compared or ()), reading=meter.total)
                meter.compared = []
            self._timeline.append(moment)
        self._before: tuple[Variables, Variables] = now, live
        self._line, self._printed = line, ""
        if line:
            self._observer.uses.note_line(self.frame, line, self.call)

    def note_printed(self, text: str) -> None:
        if len(self.call.printed) < MOST_PRINTED:
            self.call.printed += text[:MOST_PRINTED]
            self._printed += text[:MOST_PRINTED] if self._line else ""


_TRACE_FUNCTIONS = Observer._on_call, _Running.__call__, Uses.trace_script


def is_observing(frame: FrameType | None) -> bool:
    """Whether a thread with this innermost frame is at work for an observer."""
    while frame and frame.f_trace is None:  # which the program's own frames have
        if any(frame.f_code is function.__code__ for function in _TRACE_FUNCTIONS):
            return True
        frame = frame.f_back
    return False


def _site_of(frame: FrameType, sites: Sites) -> Site | None:
    """Where the call was written, behind any wrapper from a library."""
    caller = frame.f_back
    while caller:
        if caller.f_globals is frame.f_globals or not is_library(caller.f_code.co_filename):
            return sites.at(caller.f_code, caller.f_lasti)
        caller = caller.f_back
    return None
