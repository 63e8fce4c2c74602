"""Stop a rule that loops for ever inside one call, where no count of calls can see it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dnc_gallery.depth import interrupt
from dnc_gallery.errors import RunawayRule
from dnc_gallery.stopwatch import Overrun, Stopwatch, waiting_bound
from dnc_gallery.words.phrases import phrase

TICK = 0.1


class _Stalled(BaseException):
    """Not an Exception, so that a rule's own `except Exception` lets it through."""


@contextmanager
def watchdog(
    progress: Callable[[], object], thread: Callable[[], int], seconds: float
) -> Iterator[None]:
    """Refuse a call that works for `seconds` without recursing or returning. 0 waits for ever.

    `progress` changes whenever a call begins or ends, and is None outside a rule. `thread` is the
    one on which the rule is running.
    """
    if not seconds:
        yield
        return
    finished = threading.Event()
    overrun: Overrun | None = None

    def watch() -> None:
        nonlocal overrun
        last, stopwatch = None, Stopwatch(seconds)
        while not finished.wait(TICK):
            now = progress()
            if now is None or now != last:
                last, stopwatch = now, Stopwatch(seconds)
            elif overrun := stopwatch.overrun():
                interrupt(thread(), _Stalled)
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    except _Stalled:
        if overrun == "waiting":
            raise RunawayRule(
                phrase("rules.limit.waiting", seconds=waiting_bound(seconds))
            ) from None
        raise RunawayRule(phrase("rules.limit.time", seconds=seconds)) from None
    finally:
        finished.set()
