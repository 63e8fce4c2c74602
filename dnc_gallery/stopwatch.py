"""Limits on time. They count CPU time, so that a busy machine is never blamed on the work."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from dnc_gallery import limits

Overrun = Literal["time", "waiting"]
TICK = 0.1
LONGEST_TICK = 0.5  # a longer gap between two looks means that dnc itself was paused


def waiting_bound(seconds: float) -> float:
    """The seconds by the clock after which work with this limit is taken to sleep or hang."""
    return limits.WAITING_SECONDS + limits.WAITING_FACTOR * seconds


def _other_threads() -> float:
    """The CPU time of this process, apart from the thread that does the watching."""
    return time.process_time() - time.thread_time()


class Stopwatch:
    """Holds some work to `seconds` of CPU time, or to no limit if that is 0. Look at it often.

    `cpu` reads the work's CPU time. Work on several cores at once counts as work on one. A
    process that `is_new` has used none yet, which spares a reading for each of many short runs.
    """

    def __init__(
        self, seconds: float, cpu: Callable[[], float] = _other_threads, is_new: bool = False
    ) -> None:
        self._seconds, self._cpu = seconds, cpu
        self._cpu_at_start = 0.0 if is_new else cpu()
        self._started = self._last_look = time.monotonic()
        self._watched = 0.0
        self.spared = 0.0  # the CPU time that is not charged to the work

    def used(self) -> float:
        spent = min(self._cpu() - self._cpu_at_start, time.monotonic() - self._started)
        return spent - self.spared

    def overrun(self, is_excused: bool = False) -> Overrun | None:
        """Why the work must be stopped, if it must. It `is_excused` while a person keeps it."""
        now = time.monotonic()
        if not is_excused:
            self._watched += min(now - self._last_look, LONGEST_TICK)
        self._last_look = now
        if not self._seconds or now - self._started <= self._seconds:
            return None
        if self.used() > self._seconds:
            return "time"
        return "waiting" if self._watched > waiting_bound(self._seconds) else None


@contextmanager
def watched(
    seconds: float,
    stop: Callable[[Overrun], None],
    cpu: Callable[[], float] = _other_threads,
    progress: Callable[[], object] = lambda: True,
) -> Iterator[None]:
    """Hold the work within to a limit, from another thread, which calls `stop` if it overruns.

    The time starts afresh whenever `progress` changes, and does not count while that is None.
    Most work ends within the first tick, and so never pays for a reading of `cpu`.
    """
    finished = threading.Event()

    def watch() -> None:
        last, stopwatch = None, None
        while not finished.wait(TICK):
            now = progress()
            if stopwatch is None or now is None or now != last:
                last, stopwatch = now, Stopwatch(seconds, cpu)
            elif overrun := stopwatch.overrun():
                stop(overrun)
                return

    if seconds:
        threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


class Usage(NamedTuple):
    """What a process and those that it started have used, since a launcher uses little itself."""

    seconds: float  # of CPU time
    memory: int  # the bytes that they hold now
    processes: int


def usage_of(pid: int) -> Usage:
    import psutil

    seconds, memory, processes = 0.0, 0, 0
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for member in [process, *process.children(recursive=True)]:
            with suppress(psutil.Error):
                times = member.cpu_times()
                seconds += times.user + times.system + times.children_user + times.children_system
                memory, processes = memory + member.memory_info().rss, processes + 1
    return Usage(seconds, memory, processes)


def cpu_time_of(pid: int) -> float:
    return usage_of(pid).seconds


def memory_of(pid: int) -> float:
    return usage_of(pid).memory
