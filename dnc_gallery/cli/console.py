"""The terminal: its encoding, messages on standard error, and the progress bar."""

import codecs
import io
import os
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO, cast

from dnc_gallery import progress
from dnc_gallery.errors import Notice
from dnc_gallery.host.files import STANDARD_OUTPUT, writing
from dnc_gallery.host.streams import is_terminal
from dnc_gallery.notation import SUBSCRIPTS, SUPERSCRIPTS
from dnc_gallery.scene.lettering import printable

PATIENCE = 0.8  # seconds before a progress bar appears
_STAND_INS = {
    "×": "x",
    "÷": "/",
    "−": "-",
    "–": "-",
    "…": "...",
    "Θ": "Theta",
    **{raised: f"^{digit}" for digit, raised in enumerate(SUPERSCRIPTS)},
    **{lowered: f"_{digit}" for digit, lowered in enumerate(SUBSCRIPTS)},
    **{"≤": "<=", "≥": ">=", "≈": "~", "√": "sqrt ", "·": "*", "→": "->", "»": ">>"},
    **{"⌊": "floor(", "⌋": ")", "⌈": "ceil(", "⌉": ")", "∫": "integral", "Σ": "sum"},
    **{"ε": "eps", "ρ": "rho", "Ω": "Omega"},
}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(character, "?") for character in missing), error.end


class _Output:
    """Standard output, whose faults are reported as its own, whoever was printing."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with writing(STANDARD_OUTPUT):
            return self._stream.write(text)

    def flush(self) -> None:
        with writing(STANDARD_OUTPUT):
            self._stream.flush()


@contextmanager
def prepared_streams() -> Iterator[None]:
    """A pipe or a file gets UTF-8; a console keeps its encoding, and gets what it can show."""
    _replace_closed_streams()
    codecs.register_error("dnc", _stand_in)
    streams = sys.stdout, sys.stderr
    for stream in streams:
        if isinstance(stream, io.TextIOWrapper):
            chosen = is_terminal(stream) or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="dnc")
    try:
        with redirect_stdout(cast(TextIO, _Output(sys.stdout))):
            yield
    finally:
        for stream in streams:
            _flush_or_discard(stream)


def _replace_closed_streams() -> None:
    """Closed input is empty, messages to a closed stream are dropped, and results to one fail."""
    for name, access, mode in (
        ("stdin", os.O_RDONLY, "r"),
        ("stdout", os.O_RDONLY, "w"),
        ("stderr", os.O_WRONLY, "w"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode))


def _flush_or_discard(stream: TextIO) -> None:
    """Python would try again on the way out, complain, and change the exit status."""
    try:
        stream.flush()
    except OSError:
        with suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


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
    token = progress.listener.set(bar if wanted and is_terminal(sys.stderr) else None)
    try:
        yield
    finally:
        progress.listener.reset(token)
        bar.hide()


def tell(message: str) -> None:
    with suppress(OSError):  # a message that cannot be shown does not spoil the run
        print(printable(message), file=sys.stderr)


@contextmanager
def notices(worded: Callable[[str], str] = str) -> Iterator[None]:
    """Show each Notice once, as a plain line."""
    told: set[str] = set()
    with warnings.catch_warnings():
        show_other = warnings.showwarning

        def show(message: Warning | str, category: type[Warning], *details: Any) -> None:
            if not issubclass(category, Notice):
                show_other(message, category, *details)
            elif str(message) not in told:
                told.add(str(message))
                tell(worded("Note: ") + worded(str(message)))

        warnings.simplefilter("always", Notice)
        warnings.showwarning = show  # type: ignore[assignment]
        yield
