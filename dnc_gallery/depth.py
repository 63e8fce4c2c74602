"""Room for deep recursion, which is given back afterwards."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from typing import Any, Generic, TypeVar

from dnc_gallery import limits

R = TypeVar("R")
STACK_BYTES = 128 * 2**20
# Python frames for each call of a rule. The smaller number is safe on a thread of any size.
FRAMES_PER_CALL, PLAIN_FRAMES_PER_CALL = 8, 2

_lock = threading.Lock()
_limits: list[int] = []  # the one that was found, then those that are needed now


@contextmanager
def room_to_recurse(frames_per_call: int = FRAMES_PER_CALL) -> Iterator[None]:
    """Raise Python's recursion limit, and put it back as it was found."""
    needed = 1000 + limits.RULE_DEPTH * frames_per_call
    with _lock:
        _limits[:] = [*(_limits or [sys.getrecursionlimit()]), needed]
        sys.setrecursionlimit(max(_limits))
    try:
        yield
    finally:
        with _lock:
            del _limits[_limits.index(needed, 1)]
            sys.setrecursionlimit(max(_limits))
            if len(_limits) == 1:
                _limits.clear()


class DeepThread(threading.Thread, Generic[R]):
    """Does some work on a stack that holds the deepest recursion allowed.

    Before Python 3.12, a call through a wrapper takes room on the thread's own stack, and
    running out of that ends the process.
    """

    def __init__(self, work: Callable[[], R]) -> None:
        super().__init__(daemon=True)
        self._work, self._variables = work, copy_context()
        self._value: Any = None
        self._error: BaseException | None = None
        self.has_finished = False

    def start(self) -> None:
        with _lock:
            usual = threading.stack_size(STACK_BYTES)
            try:
                super().start()
            finally:
                threading.stack_size(usual)

    def run(self) -> None:
        try:
            self._value = self._variables.run(self._work)
        except BaseException as error:
            self._error = error
        finally:
            self.has_finished = True

    def outcome(self) -> R:
        """Wait for the work, and return what it returned or raise what it raised."""
        while self.is_alive():
            self.join(0.1)  # in turns, so that Ctrl+C is noticed on Windows
        if self._error:
            raise self._error
        value: R = self._value
        return value


def interrupt(thread: int, error: type[BaseException]) -> None:
    """Raise an error in a running thread. A signal would not reach it on Windows."""
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(error))
