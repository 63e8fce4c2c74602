"""The files that a run reads, so that nothing it writes can replace one."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from dnc_gallery.errors import BadInput

STANDARD_INPUT = Path("-")


class Inputs:
    """Files are compared by identity, so no link and no other spelling hides one."""

    def __init__(self, paths: Iterable[object] = ()) -> None:
        self._paths: set[Path] = set()
        self.add(paths)

    def add(self, values: Iterable[object]) -> None:
        """Those of the values that are paths, alone or in a list."""
        for value in values:
            if isinstance(value, Path):
                self._paths.add(value if value == STANDARD_INPUT else value.absolute())
            elif isinstance(value, list | tuple) and value and isinstance(value[0], Path):
                self.add(value)

    def __iter__(self) -> Iterator[Path]:
        return iter(self._paths)

    def among(self, paths: Iterable[Path]) -> list[Path]:
        identities = {_identity(path) for path in self._paths} - {None}
        return [path for path in paths if _identity(path) in identities]

    def protect(self, outputs: Iterable[Path]) -> None:
        for path in self.among(outputs):
            raise BadInput(f"{path} is this run's input, and would be lost; choose another output.")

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


def _identity(path: Path) -> object:
    with suppress(OSError, ValueError, AttributeError, RuntimeError):
        # Resolved first, since `new/../a` names `a` even while there is no folder `new`.
        found = os.fstat(sys.stdin.fileno()) if path == STANDARD_INPUT else path.resolve().stat()
        if stat.S_ISREG(found.st_mode):
            # Some network drives number no file.
            return (found.st_dev, found.st_ino) if found.st_ino else path.resolve()
    return None
