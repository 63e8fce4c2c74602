"""The files that a run reads, so that nothing it writes can replace one."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from dnc_gallery.errors import BadInput
from dnc_gallery.words.phrases import phrase

STANDARD_INPUT = Path("-")


class Inputs:
    """The files that a run has read, compared by identity so that no link or spelling hides one."""

    def __init__(self, paths: Iterable[object] = ()) -> None:
        self._paths: set[Path] = set()
        self.add(paths)

    def add(self, values: Iterable[object]) -> None:
        """Add those of the values that are paths, alone or in a list."""
        for value in values:
            if isinstance(value, Path):
                self._paths.add(value if value == STANDARD_INPUT else value.absolute())
            elif isinstance(value, list | tuple) and value and isinstance(value[0], Path):
                self.add(value)

    def __iter__(self) -> Iterator[Path]:
        return iter(self._paths)

    def among(self, paths: Iterable[Path]) -> list[Path]:
        paths = list(paths)
        # A plugin's imports are inputs too. They are many, so they are looked at only if need be.
        may_be_module = any(os.path.realpath(path).endswith(".py") for path in paths)
        known = [*self._paths, *_module_files()] if may_be_module else self._paths
        identities = {_identity(path) for path in known} - {None}
        return [path for path in paths if _identity(path) in identities]

    def protect(self, outputs: Iterable[Path]) -> None:
        for path in self.among(outputs):
            raise BadInput(phrase("reading.is-input", path=path))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Add every file that is read meanwhile, whichever option named it."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


_current: ContextVar[Inputs | None] = ContextVar("inputs", default=None)


def note_input(path: Path) -> None:
    if inputs := _current.get():
        inputs.add([path])


@contextmanager
def noting_what_is_used() -> Iterator[None]:
    """Note each module that is imported meanwhile, and each file that is opened and not emptied."""
    _listen_for_opening()
    inputs, modules = _current.get() or Inputs(), set(_module_files())
    _watching.append(inputs)
    try:
        yield
    finally:
        _watching.remove(inputs)
        inputs.add(set(_module_files()) - modules)


_watching: list[Inputs] = []  # not in the context, which a program's own threads would lack


@cache
def _listen_for_opening() -> None:
    """Install the hook that notes opened files. It is done once, since it cannot be removed."""

    def on_event(event: str, details: tuple[Any, ...]) -> None:
        if event in ("open", "sqlite3.connect") and _watching:
            file, is_emptied = details[0], event == "open" and details[2] & os.O_TRUNC
            if isinstance(file, str | bytes | os.PathLike) and not is_emptied:
                _watching[-1].add([Path(os.fsdecode(file)).absolute()])

    sys.addaudithook(on_event)


def _module_files() -> list[Path]:
    files = (getattr(module, "__dict__", {}).get("__file__") for module in [*sys.modules.values()])
    return [Path(file) for file in files if isinstance(file, str)]


def _identity(path: Path) -> object:
    with suppress(OSError, ValueError, AttributeError, RuntimeError):
        # Resolved first, since `new/../a` names `a` even while there is no folder `new`.
        found = os.fstat(sys.stdin.fileno()) if path == STANDARD_INPUT else path.resolve().stat()
        if stat.S_ISREG(found.st_mode):
            # Some network drives number no file.
            return (found.st_dev, found.st_ino) if found.st_ino else path.resolve()
    return None
