"""Stop a rule or a traced program that overruns, by raising `Stopped` in its thread.

Other work runs in a process, which is simply ended. These two cannot be: `trace` and `run` take
live objects and give them back, and a traced file's process must live on to send its record. Nor
would a check in the observer do. It sees a loop only while it follows lines, which makes a loop
three times slower, so it does not follow those of a large run. It does check the number and the
depth of calls.
"""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from dnc_gallery import limits
from dnc_gallery.depth import DeepThread, interrupt
from dnc_gallery.errors import RunawayRule
from dnc_gallery.stopwatch import Overrun, Stopwatch, waiting_bound, watched
from dnc_gallery.words.phrases import phrase

if TYPE_CHECKING:
    from dnc_gallery.recorders.diagnosis import Reason
    from dnc_gallery.recorders.python.capture import Capture

TICK, GRACE = 0.02, 0.3


class Stopped(BaseException):
    """Ends the work. It is no Exception, so that the work's `except Exception` lets it through."""


@contextmanager
def each_call_limited(
    seconds: float, progress: Callable[[], object], thread: Callable[[], int]
) -> Iterator[None]:
    """Refuse a call of a rule that works for `seconds` without recursing or returning.

    `progress` changes whenever a call begins or ends, and is None outside a rule. `thread` gives
    the one that runs the rule: the caller's own, which a plugin may rely on, unless it goes deep.
    """
    refusal = ""

    def stop(overrun: Overrun) -> None:
        nonlocal refusal
        if overrun == "waiting":
            refusal = phrase("rules.limit.waiting", seconds=waiting_bound(seconds))
        else:
            refusal = phrase("rules.limit.time", seconds=seconds)
        interrupt(thread(), Stopped)

    try:
        with watched(seconds, stop, progress=progress):
            yield
    except Stopped:
        if not refusal:  # the limit was that of a trace or a rule around this one
            raise
        raise RunawayRule(refusal) from None


def supervised(
    work: Callable[[], Any],
    seconds: float,
    capture: Capture,
    stop: Callable[[Reason], None],
    has_exited: Callable[[], bool],
    is_recording: Callable[[], bool],
    can_be_ended: bool,
) -> Any:
    """Run a whole program within limits of time and memory, and return what it returns.

    It has a thread of its own, which can be left behind if it will not stop. `stop` is told why
    the program must end, before it is interrupted. Unless this process `can_be_ended` from outside,
    the program is also stopped before a step that would far outlast the limit.

    A tick that ends while dnc `is_recording` is not charged to the program, up to a limit of its
    own. Such samples cost the program nothing, as a clock read at each of its calls would.
    """
    thread, memory = DeepThread(work), _peak_memory()
    stopwatch, used = Stopwatch(seconds), 0.0
    thread.start()
    try:
        while thread.is_alive():
            thread.join(TICK)
            if has_exited():
                raise Stopped
            is_spared = is_recording() and stopwatch.spared < limits.RECORDING_FACTOR * seconds
            if is_spared:  # a longer tick was held up by a step of the program's
                stopwatch.spared += min(stopwatch.used() - used, 2 * TICK)
            reason: Reason | None = stopwatch.overrun(is_excused=is_spared or capture.is_reading)
            before, used = used, stopwatch.used()
            # One step on huge numbers cannot be interrupted, and the next takes thrice as long.
            if seconds and not can_be_ended and used + 3 * (used - before) - 1.5 > seconds:
                reason = "time"
            if _peak_memory() - memory > limits.TRACE_BYTES:
                reason = "memory"
            if reason and thread.is_alive():
                stop(reason)
                raise Stopped
    finally:
        if thread.is_alive():
            _end(thread, capture)
    return thread.outcome()


def _end(thread: DeepThread[Any], capture: Capture) -> None:
    """Interrupt a thread again and again, since a bare `except:` swallows each interruption."""
    # One may land in a finaliser or in the thread's own tidying up, and Python would print it.
    # The hooks that drop it must be built in, or the next one could land in them.
    hooks = sys.unraisablehook, threading.excepthook
    sys.unraisablehook = threading.excepthook = id
    try:
        deadline = time.monotonic() + GRACE
        while thread.is_alive() and thread.ident and time.monotonic() < deadline:
            capture.is_shut = deadline - time.monotonic() < GRACE / 2
            if not thread.has_finished:
                interrupt(thread.ident, Stopped)
            thread.join(0.001)
    finally:
        sys.unraisablehook, threading.excepthook = hooks


def _peak_memory() -> int:
    """The most that this process has had at once, in bytes."""
    if sys.platform == "win32":
        import ctypes

        counters = (ctypes.c_size_t * 10)()  # two 32-bit fields, and then the peak
        ctypes.windll.psapi.GetProcessMemoryInfo(
            ctypes.c_void_p(-1), counters, ctypes.sizeof(counters)
        )
        return int(counters[8 // ctypes.sizeof(ctypes.c_size_t)])
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
