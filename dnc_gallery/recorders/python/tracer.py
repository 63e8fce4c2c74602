"""One observed run of someone's code, from its start to its record."""

from __future__ import annotations

import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any

from dnc_gallery import limits
from dnc_gallery.depth import room_to_recurse
from dnc_gallery.errors import BadInput, RunawayRule
from dnc_gallery.reading.inputs import noting_what_is_used
from dnc_gallery.record.calls import Call
from dnc_gallery.record.functions import Function, Place
from dnc_gallery.record.observed import Observed
from dnc_gallery.recorders.diagnosis import Reason, diagnosis, endless
from dnc_gallery.recorders.python.allowance import nodes_rationed
from dnc_gallery.recorders.python.answers import Answers
from dnc_gallery.recorders.python.candidates import HOST, is_generated, is_library
from dnc_gallery.recorders.python.capture import Capture
from dnc_gallery.recorders.python.journal import Journal
from dnc_gallery.recorders.python.observer import Observer, is_observing
from dnc_gallery.recorders.python.program import CALL_FILE, Program
from dnc_gallery.recorders.python.supervisor import Stopped, supervised
from dnc_gallery.words.phrases import phrase

USUAL_DEPTH = 1000


class Tracer:
    """Runs and records someone's code. Its package, `home`, is the user's even if installed.

    It is given a `journal` if it has a process to itself, which can be ended from outside.
    """

    def __init__(
        self, home: str, seconds: float, stdin: str | None = None, journal: Journal | None = None
    ) -> None:
        top = Call(Function("program"), {})
        self._observer = Observer(top, home, limits.TRACE_CALLS, self._on_overflow, thorough=True)
        self._observer.journal = journal
        self._has_exited = False
        self._seconds, self._stdin, self._thread = seconds, stdin, 0
        self._refusal, self._set_its_own_limit = "", False
        self._stopped_at: Place | None = None
        self._answer: Any = None
        self._answers = Answers()
        self._error: BaseException | None = None

    def run(self, work: Callable[[], Any], prepare: Callable[[], None] = lambda: None) -> None:
        """Observe `work` within the limits. `prepare` has the same limits, and is not observed."""

        def observed() -> Any:
            self._thread = threading.get_ident()
            prepare()
            with nodes_rationed(lambda: len(self._observer.stack)), self._observer.watching():
                answer = work()
                return list(answer) if isinstance(answer, Iterator) else answer

        capture, caches = Capture(self._observer.note_printed, self._stdin), self._observer.caches
        with room_to_recurse(), capture.active(), noting_what_is_used(), caches.watched():
            limit = sys.getrecursionlimit()
            try:
                self._answer = supervised(
                    observed,
                    self._seconds,
                    capture,
                    self._stop,
                    has_exited=lambda: self._has_exited,
                    is_recording=lambda: is_observing(self._running_frame()),
                    can_be_ended=self._observer.journal is not None,
                )
            except Stopped:
                if not (self._refusal or self._has_exited):
                    raise  # the limit was that of a rule around this trace
            except KeyboardInterrupt:
                raise
            except (RecursionError, MemoryError) as error:
                self._refusal = self._refusal or self._overflow_text(error)
            except BaseException as error:
                self._error = error
            self._set_its_own_limit = sys.getrecursionlimit() != limit

    def run_script(self, work: Callable[[], Any]) -> None:
        """Observe a script, whose answer is the result of a call within it."""
        self._observer.answers = self._answers
        self.run(work)

    def observe_file(self, program: Program) -> Observed:
        program.take_over()
        if program.call:
            self.run(program.evaluate, program.prepare_call)
        else:
            self.run_script(program.load)
        return self.observed(program.typed_call)

    def exit(self, status: int) -> Any:
        """Stand in for `os._exit`: the program runs no further, and its record is kept."""
        self._freeze()
        frame = sys._getframe(1)
        place = TracebackType(None, frame, frame.f_lasti, frame.f_lineno)
        self._error, self._has_exited = SystemExit(status).with_traceback(place), True
        threading.Event().wait()

    def raise_if_stopped(self) -> None:
        """Raise the error that says why the program was stopped, if it was."""
        if self._refusal:
            raise RunawayRule(self._refusal)

    def _on_overflow(self) -> None:
        self._stop("depth" if len(self._observer.stack) > limits.RULE_DEPTH else "calls")
        raise Stopped

    def _running_frame(self) -> FrameType | None:
        return sys._current_frames().get(self._thread)

    def _stop(self, reason: Reason) -> None:
        self._stopped_at = self._stopped_at or _place_of(self._running_frame())
        at = self._stopped_at
        place = _line_in(at.file, at.line) if at else phrase("trace.place.the-call")
        stack = self._freeze()
        self._refusal = self._refusal or diagnosis(
            reason, stack, self._observer.calls, place, self._seconds
        )

    def _freeze(self) -> list[Call]:
        """Observe no more. The open calls, which are returned, stay unfinished whatever follows."""
        running = self._observer.stack[:]
        stack = [call for entry in running if (call := getattr(entry, "call", None))]
        for call in stack:
            call.times = call.times[0], self._observer.lists.memory.now
        self._observer.is_complete = False
        self._observer.stack.clear()
        return stack

    def _overflow_text(self, error: BaseException) -> str:
        """The message for a RecursionError or a MemoryError.

        Python's own limit was met first: the program lowered it, or was not yet observed.
        """
        stack, call = list[Call](), self._observer.top
        while call.children and (call := call.children[-1]).outcome != "returned":
            stack.append(call)
        place = _last_place(_own_frames(error)) or phrase("trace.place.start")
        if isinstance(error, MemoryError):
            return diagnosis("memory", stack, self._observer.calls, place, self._seconds)
        return endless(stack) or phrase("trace.stopped.pythons-limit", place=place)

    def observed(self, call: str | None) -> Observed:
        """All that was seen. If `call` could not be made at all, that is raised."""
        observer, error = self._observer, self._error
        if self._refusal or (isinstance(error, SystemExit) and error.code in (None, 0)):
            error = None
        if not observer.top.children and not self._refusal:
            self._raise_if_not_made(call, error)
        return Observed(
            observer.top,
            observer.callees,
            {f.described: f.code.co_qualname.replace("<locals>.", "") for f in observer.seen},
            suspects={
                f.described
                for f in observer.seen
                if f.may_recurse and not f.is_decorator and f.name != "__init__"
            },
            printed=observer.printed,
            answer=self._answer,
            results={call: whole for call, whole in self._answers.items() if whole is not None},
            error=type(error).__name__ if error else "",
            traceback=_traceback_text(error) if error else "",
            exception=error,
            stopped=self._refusal,
            last_place=self._stopped_at or _place_raised(error),
            usual_depth=None if self._set_its_own_limit else USUAL_DEPTH,
        )

    def _raise_if_not_made(self, call: str | None, error: BaseException | None) -> None:
        if isinstance(error, Exception) and not _own_frames(error):
            if isinstance(error, BadInput):
                raise error
            raise BadInput(
                phrase("trace.call.impossible", error=type(error).__name__, cause=str(error))
            )
        if not error and callable(self._answer):
            raise BadInput(phrase("trace.call.not-called", call=call))


def _place_of(frame: FrameType | None) -> Place | None:
    while frame and (is_library(frame.f_code.co_filename) or is_generated(frame.f_code)):
        frame = frame.f_back
    if frame is None or frame.f_code.co_filename == CALL_FILE:
        return None
    return Place(frame.f_code.co_filename, frame.f_lineno or 0)


def _place_raised(error: BaseException | None) -> Place | None:
    frames = [f for f in _own_frames(error) if not is_library(f.filename)] if error else []
    return Place(frames[-1].filename, frames[-1].lineno or 0) if frames else None


def _line_in(filename: str, line: int | None) -> str:
    return phrase("trace.place.line", file=Path(filename).name, line=line)


def _last_place(frames: Sequence[traceback.FrameSummary]) -> str:
    return _line_in(frames[-1].filename, frames[-1].lineno) if frames else ""


def _is_own(frame: traceback.FrameSummary) -> bool:
    return frame.filename != CALL_FILE and not Path(frame.filename).is_relative_to(HOST)


def _own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    return list(filter(_is_own, traceback.extract_tb(error.__traceback__)))


def _traceback_text(error: BaseException) -> str:
    """An error's traceback as Python would print it, without dnc's frames."""
    if isinstance(error, SystemExit):
        frames = [frame for frame in _own_frames(error) if not is_library(frame.filename)]
        if place := _last_place(frames):
            return phrase("trace.program.exited-at", code=repr(error.code), place=place)
        return phrase("trace.program.exited", code=repr(error.code))
    whole = traceback.TracebackException.from_exception(error)
    part: traceback.TracebackException | None = whole
    while part:
        part.stack[:] = filter(_is_own, part.stack)
        part = part.__cause__ or part.__context__
    return "".join(whole.format()).rstrip()
