"""Keep what a program prints, and let it read its input without the clock running."""

from __future__ import annotations

import codecs
import io
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

LONGEST_PROMPT = 2000


class _Sink(io.RawIOBase):
    def __init__(self, keep: Callable[[str], None]) -> None:
        self._keep = keep
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._keep(self._decoder.decode(bytes(data)))
        return len(data)


class Capture:
    """Stands in for a program's standard streams. While it `is_reading`, it waits for input.

    The program reads dnc's own input, unless it is `given` a text.
    """

    def __init__(self, keep: Callable[[str], None], given: str | None = None) -> None:
        self._keep, self._stdin, self._stderr = keep, sys.stdin, sys.stderr
        self._given = given
        self.is_shut = self.is_reading = False
        self._unseen = ""  # what a person must see before they can answer

    def _printed(self, text: str) -> None:
        if self.is_shut:  # a program that will not stop waits here, and prints no more
            threading.Event().wait()
        self._unseen = (self._unseen + text)[-LONGEST_PROMPT:]
        self._keep(text)

    def _stream(self) -> TextIO:
        sink: Any = _Sink(self._printed)
        return io.TextIOWrapper(sink, "utf-8", "backslashreplace", newline="\n", write_through=True)

    @contextmanager
    def waiting(self) -> Iterator[None]:
        if self._unseen and self._stdin.isatty():
            print(self._unseen, end="", file=self._stderr, flush=True)
        self._unseen, self.is_reading = "", True
        try:
            yield
        finally:
            self.is_reading = False

    @contextmanager
    def _input(self) -> Iterator[Any]:
        if self._given is None:
            yield _Input(self._stdin, self)
            return
        with tempfile.TemporaryFile("w+", encoding="utf-8", errors="surrogateescape") as file:
            file.write(self._given)
            file.seek(0)
            with _diverted(0, file.fileno()):  # for `open(0).read()`
                yield file

    @contextmanager
    def active(self) -> Iterator[None]:
        with (
            redirect_stdout(self._stream()),
            redirect_stderr(self._stream()),
            _diverted(1, 2),  # for what bypasses `sys.stdout`, as `os.system("cls")` does
            self._input() as stdin,
        ):
            sys.stdin = stdin
            try:
                yield
            finally:
                sys.stdin = self._stdin


class _Input:
    def __init__(self, stream: Any, capture: Capture) -> None:
        self._stream, self._capture = stream, capture

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        if name == "buffer":
            return _Input(found, self._capture)
        if not name.startswith("read") or name == "readable":
            return found

        def read(*size: Any) -> Any:
            with self._capture.waiting():
                return found(*size)

        return read

    def __iter__(self) -> _Input:
        return self

    def __next__(self) -> Any:
        if line := self.readline():
            return line
        raise StopIteration


@contextmanager
def _diverted(descriptor: int, to: int) -> Iterator[None]:
    """Have one of the process's standard streams stand for another open file."""
    saved = None
    with suppress(OSError):
        saved = os.dup(descriptor)
        os.dup2(to, descriptor)
    try:
        yield
    finally:
        if saved is not None:
            os.dup2(saved, descriptor)
            os.close(saved)
