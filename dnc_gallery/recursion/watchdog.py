"""Stop a rule that loops for ever inside one call, where no count of calls can see it."""

import ctypes
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from dnc_gallery.errors import RunawayRule
from dnc_gallery.recursion.shared import Recording

TICK = 0.1


class _Stalled(BaseException):
    """Not an Exception, so that a rule's own `except Exception` lets it through."""


@contextmanager
def watchdog(record: Recording, seconds: float) -> Iterator[None]:
    """Refuse a call that runs for `seconds` without recursing or returning. 0 waits for ever."""
    if not seconds or sys.gettrace():  # a debugger stops for as long as it likes
        yield
        return
    finished = threading.Event()
    solver = threading.get_ident()

    def watch() -> None:
        last, ticks = (0, 0), 0
        while not finished.wait(TICK):
            now = record.started, len(record.stack)
            ticks = ticks + 1 if now == last and len(record.stack) > 1 else 1
            last = now
            if ticks > 1 and ticks * TICK >= seconds:
                # Signals would do this too, but not on Windows or off the main thread.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(solver), ctypes.py_object(_Stalled)
                )
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    except _Stalled:
        raise RunawayRule(
            f"one call of the rule ran for {seconds:g} seconds without recursing or returning. "
            "If it is slow rather than endless, allow more with --time-limit 60."
        ) from None
    finally:
        finished.set()
