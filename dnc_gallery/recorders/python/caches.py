"""See the calls that `functools.cache` and `lru_cache` answer.

They are answered in C, and Python reports nothing. So while a program is traced, each of its caches
has a function in front of it. That hands every call on to the real cache, and asks whether it hit.
"""

import functools
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import CellType, FrameType
from typing import Any

from dnc_gallery.recorders.python.candidates import function_behind

_MAKER = "_lru_cache_wrapper"  # through which functools makes every cache
_CACHE: Any = type(functools.cache(id))
_HIGHEST_LIMIT = 2**31 - 1

# Is given the cache, the arguments and keywords, the result, and the frame of the stand-in.
OnHit = Callable[[Any, tuple[Any, ...], dict[str, Any], Any, FrameType], None]


def is_cache(value: Any) -> bool:
    """Whether a value is one of functools' caches, or stands in front of one."""
    if type(value) is type(is_cache):
        value = getattr(vars(value).get("cache_info"), "__self__", None)
    return type(value) is _CACHE


class Caches:
    """Reports the hits of caches whose function `is_own`, at times when it `is_watching`."""

    def __init__(
        self, on_hit: OnHit, is_own: Callable[[Any], bool], is_watching: Callable[[], bool]
    ) -> None:
        self._on_hit, self._is_own, self._is_watching = on_hit, is_own, is_watching
        self._undo: ExitStack | None = None

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Watch the caches that are made meanwhile. All that `adopt` replaces is put back."""
        make = getattr(functools, _MAKER)

        def made(function: Any, *settings: Any) -> Any:
            cache = make(function, *settings)
            if not self._is_own(function):
                return cache
            return self._stand_in(functools.update_wrapper(cache, function))

        with ExitStack() as self._undo:
            self._undo.callback(setattr, functools, _MAKER, make)
            setattr(functools, _MAKER, made)
            yield

    def adopt(self, frame: FrameType) -> None:
        """Watch the older caches that a function names, in its module, closure or class."""
        code, variables = frame.f_code, frame.f_locals
        classes = type(variables["self"]).__mro__ if "self" in variables else ()
        for name in code.co_names:
            self._replace(frame.f_globals.get(name), frame.f_globals.__setitem__, name)
            for owner in classes:
                self._replace(vars(owner).get(name), setattr, owner, name)
        for name in code.co_freevars:
            if type(cache := variables.get(name)) is _CACHE:
                for cell in _cells_holding(cache):
                    self._replace(cache, setattr, cell, "cell_contents")

    def _replace(self, cache: Any, put: Callable[..., None], *place: Any) -> None:
        if self._undo and type(cache) is _CACHE and self._is_own(cache):
            self._undo.callback(put, *place, cache)
            put(*place, self._stand_in(cache))

    def _stand_in(self, cache: Any) -> Any:
        def stand_in(*args: Any, **keywords: Any) -> Any:
            if not self._is_watching():
                return cache(*args, **keywords)
            before, limit = cache.cache_info(), sys.getrecursionlimit()
            raised = min(limit + 1, _HIGHEST_LIMIT)  # this frame must not count against the program
            sys.setrecursionlimit(raised)
            try:
                result = cache(*args, **keywords)
            finally:
                if sys.getrecursionlimit() == raised:
                    sys.setrecursionlimit(limit)
            after = cache.cache_info()
            if (after.hits, after.misses) == (before.hits + 1, before.misses):
                self._on_hit(cache, args, keywords, result, sys._getframe())
            return result

        functools.update_wrapper(stand_in, cache)
        vars(stand_in).update(
            __wrapped__=cache.__wrapped__,
            cache_info=cache.cache_info,
            cache_clear=cache.cache_clear,
        )
        return stand_in


def _cells_holding(cache: Any) -> list[CellType]:
    """The variables through which a nested function calls its own cache."""
    function, found = function_behind(cache), []
    for cell in (function and function.__closure__) or ():
        with suppress(ValueError):  # it has no value yet
            if cell.cell_contents is cache:
                found.append(cell)
    return found
