"""The terminal: its encoding, messages on standard error, and the progress bar."""

import codecs
import io
import os
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from dnc_gallery import progress
from dnc_gallery.errors import Notice
from dnc_gallery.figures.lettering import printable

PATIENCE = 0.8  # seconds before a progress bar appears
_STAND_INS = {
    "×": "x",
    "÷": "/",
    "−": "-",
    "–": "-",
    "…": "...",
    "Θ": "Theta",
    "²": "^2",
    "³": "^3",
}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(character, "?") for character in missing), error.end


def prepare_streams() -> None:
    """A pipe or a file gets UTF-8; a console keeps its encoding, and gets what it can show."""
    codecs.register_error("dnc", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="dnc")


class _Bar:
    def __init__(self) -> None:
        self._started = time.monotonic()
        self._shown: Any = None

    def __call__(self, done: int, total: int) -> None:
        if self._shown is None and time.monotonic() - self._started > PATIENCE:
            from rich.console import Console
            from rich.progress import Progress

            console = Console(stderr=True)
            self._shown = Progress(console=console, transient=True, redirect_stdout=False)
            self._shown.add_task("Working")
            self._shown.start()
        if self._shown:
            self._shown.update(self._shown.task_ids[0], completed=done, total=total)

    def hide(self) -> None:
        if self._shown:
            self._shown.stop()
            self._shown = None


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[None]:
    """Not `wanted` while results stream to the same screen."""
    bar = _Bar()
    token = progress.listener.set(bar if wanted and sys.stderr.isatty() else None)
    try:
        yield
    finally:
        progress.listener.reset(token)
        bar.hide()


def tell(message: str) -> None:
    print(printable(message), file=sys.stderr)


@contextmanager
def notices() -> Iterator[None]:
    """Show each Notice once, as a plain line."""
    told: set[str] = set()
    with warnings.catch_warnings():
        show_other = warnings.showwarning

        def show(message: Warning | str, category: type[Warning], *details: Any) -> None:
            if not issubclass(category, Notice):
                show_other(message, category, *details)
            elif str(message) not in told:
                told.add(str(message))
                tell(f"Note: {message}")

        warnings.simplefilter("always", Notice)
        warnings.showwarning = show  # type: ignore[assignment]
        yield
