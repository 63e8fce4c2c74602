"""The temporary files of one write, which are removed however the write ends."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


class Drafts:
    def __init__(self) -> None:
        self._paths: list[Path] = []
        self._stream: BinaryIO | None = None

    def open_beside(self, target: Path) -> tuple[Path, BinaryIO]:
        """Open a draft in the target's own folder, so that renaming it is one step."""
        path = target.with_name(f".dnc-{os.urandom(6).hex()}.tmp")
        self._paths.append(path)
        self._stream = path.open("xb")
        return path, self._stream

    def remove(self) -> None:
        if self._stream and sys.platform == "win32":  # which does not delete an open file
            with suppress(OSError):
                self._stream.close()
        for path in self._paths:
            with suppress(OSError):
                path.unlink(missing_ok=True)


@contextmanager
def drafting() -> Iterator[Drafts]:
    drafts = Drafts()
    with _before_a_hangup(drafts.remove):
        try:
            yield drafts
        finally:
            drafts.remove()


if sys.platform == "win32":

    @contextmanager
    def _before_a_hangup(clean_up: Callable[[], None]) -> Iterator[None]:
        """Clean up if the console is closed, which ends the process once its handlers return."""
        import ctypes

        def handle(event: int) -> bool:
            if event != signal.CTRL_C_EVENT:  # that one becomes a KeyboardInterrupt
                clean_up()
            return False

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(handle)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)

else:

    @contextmanager
    def _before_a_hangup(clean_up: Callable[[], None]) -> Iterator[None]:
        """Clean up before a signal ends the process. An ignored one stays so, for `nohup`."""

        def handle(number: int, frame: object) -> None:
            clean_up()
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

        may_handle = threading.current_thread() is threading.main_thread()
        fatal = [
            number
            for number in (signal.SIGHUP, signal.SIGTERM, signal.SIGQUIT, signal.SIGXCPU)
            if may_handle and signal.getsignal(number) == signal.SIG_DFL
        ]
        for number in fatal:
            signal.signal(number, handle)
        try:
            yield
        finally:
            for number in fatal:
                signal.signal(number, signal.SIG_DFL)
