"""A Python file that is run as a script, or loaded as a module so that one call can be made."""

from __future__ import annotations

import importlib.util
import linecache
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.reading.text import decoded, read_bytes
from dnc_gallery.recorders.python.caches import is_cache
from dnc_gallery.words.phrases import phrase

CALL_FILE = "<call>"


class Program:
    """A file and a call, both compiled at once, so that a slip is found before any run."""

    def __init__(self, path: Path, call: str | None) -> None:
        if str(path) == "-":
            raise BadInput(phrase("trace.program.not-a-file"))
        self.path, self.filename = path, os.path.abspath(path)  # noqa: PTH100  (links stay as named)
        source = _source_of(path)
        self.code = _compiled(source, self.filename, "exec", str(path))
        # Figures quote the source as it was run, whatever its encoding and whoever edits it next.
        linecache.cache[self.filename] = (len(source), None, source.splitlines(True), self.filename)
        self.call: CodeType | None = None
        if call:
            typed = phrase("trace.place.typed-call", call=quoted(call))
            self.call = _compiled(call.strip(), CALL_FILE, "eval", typed)
        name = path.stem if path.stem != "__main__" else "program"
        self.module = ModuleType(name if call else "__main__")
        self.module.__file__ = self.filename

    def load(self) -> None:
        exec(self.code, vars(self.module))

    def forget_results(self) -> None:
        """Clear the file's caches, since results from its loading would hide calls."""
        for value in list(vars(self.module).values()):
            if is_cache(value):
                value.cache_clear()

    def evaluate(self) -> Any:
        assert self.call
        return eval(self.call, vars(self.module))

    @contextmanager
    def surroundings(self) -> Iterator[None]:
        """Give the program its own folder, arguments and module, and restore ours afterwards."""
        name, folder = self.module.__name__, str(Path(self.filename).parent)
        path, argv, former = sys.path[:], sys.argv, sys.modules.get(name)
        limit, here, loaded = sys.getrecursionlimit(), Path.cwd(), set(sys.modules)
        sys.path.insert(0, folder)
        sys.argv = [str(self.path)]
        takes_name = name == "__main__" or former is None
        if takes_name:
            sys.modules[name] = self.module
        try:
            yield
        finally:
            sys.path[:], sys.argv = path, argv
            sys.setrecursionlimit(limit)
            os.chdir(here)
            for added in set(sys.modules) - loaded:  # its neighbours may differ next time
                if os.path.dirname(getattr(sys.modules[added], "__file__", None) or "") == folder:  # noqa: PTH120
                    del sys.modules[added]
            if takes_name and former:
                sys.modules[name] = former


def _source_of(path: Path) -> str:
    data = read_bytes(path, limits.LIST_BYTES, "program")
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeError):  # Windows' editors save GBK and UTF-16 without saying so
        return decoded(data, str(path))


def _compiled(source: str, filename: str, mode: str, name: str) -> CodeType:
    """Compile source, or refuse it. `name` is what an error calls it: a file or the typed call."""
    try:
        code: CodeType = compile(source, filename, mode, dont_inherit=True)
    except SyntaxError as error:
        raise BadInput(_syntax_fault(error, name, is_file=mode == "exec")) from None
    except (ValueError, RecursionError, MemoryError) as error:
        cause = str(error) or phrase("trace.program.too-nested")
        raise BadInput(phrase("trace.program.not-python", place=name, cause=cause)) from None
    return code


def _syntax_fault(error: SyntaxError, name: str, is_file: bool) -> str:
    place = phrase("trace.place.line", file=name, line=error.lineno or 1) if is_file else name
    if is_file and error.text:
        line = quoted(error.text.strip())
        return phrase("trace.program.syntax-in-line", place=place, cause=error.msg, line=line)
    return phrase("trace.program.syntax", place=place, cause=error.msg)
