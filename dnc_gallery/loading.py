"""Imports that happen when a name is first used, so that a command loads only what it needs.

They are written as ordinary imports, and so mypy, an editor and the test of layers all see them.
"""

import builtins
import sys
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any, TypeVar, cast

T = TypeVar("T")
Namespace = dict[str, Any]
_SWAPPING = threading.RLock()


class _StandIn:
    """Holds the place of an imported name until it is called, or asked for an attribute.

    With no `name`, it stands for the module itself.
    """

    def __init__(self, module: str, name: str, namespace: Namespace) -> None:
        self._from_module, self.__name, self.__namespace = module, name, namespace

    def _load_in_place(self) -> Any:
        module = __import__(self._from_module, fromlist=[self.__name])
        real = getattr(module, self.__name) if self.__name else module
        names = [name for name, value in self.__namespace.copy().items() if value is self]
        self.__namespace.update(dict.fromkeys(names, real))
        return real

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self._load_in_place()(*arguments, **keywords)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._load_in_place(), name)

    def __or__(self, other: Any) -> Any:
        """For an annotation such as `Task | None`, when someone asks for the type hints."""
        return self._load_in_place() | other

    def __ror__(self, other: Any) -> Any:
        return other | self._load_in_place()


def loaded(value: T) -> T:
    """The value itself, or what it stands in for."""
    return cast(T, value._load_in_place()) if isinstance(value, _StandIn) else value


@contextmanager
def on_first_use(namespace: Namespace) -> Iterator[None]:
    """Within `with on_first_use(globals()):`, each import waits until its name is needed.

    In this module, such a name may be called, asked for an attribute, or given as a field of an
    Algorithm. For anything else, such as `isinstance`, it must be imported in the usual way.
    """
    with _putting_off(lambda module, names, importer: importer is namespace):
        yield
    module = sys.modules.get(namespace.get("__name__", ""))
    if type(module) is ModuleType and vars(module) is namespace:
        module.__class__ = _ModuleThatWaits


def import_without(library: str, unused: Collection[str]) -> None:
    """Import a library, but put off its own imports of some modules, and from them.

    It must only call what it takes from those, or ask it for attributes.
    """

    def waits(module: str, names: Sequence[str], importer: Namespace) -> bool:
        is_unused = module in unused or (len(names) == 1 and f"{module}.{names[0]}" in unused)
        return is_unused and importer.get("__name__", "").partition(".")[0] == library

    with _putting_off(waits):
        __import__(library)


@contextmanager
def _putting_off(waits: Callable[[str, Sequence[str], Namespace], bool]) -> Iterator[None]:
    """Give stand-ins for each import that `waits`, unless it is relative or `import a.b`."""

    def importing(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        if globals and not level and waits(name, fromlist or (), globals):
            if fromlist:
                return SimpleNamespace(**{one: _StandIn(name, one, globals) for one in fromlist})
            if "." not in name:
                return _StandIn(name, "", globals)
        return usual(name, globals, locals, fromlist, level)

    with _SWAPPING:
        usual, builtins.__import__ = builtins.__import__, importing
        try:
            yield
        finally:
            builtins.__import__ = usual


class LoadsFields:
    """A record whose fields may be given names that wait. Reading such a field loads it."""

    if not TYPE_CHECKING:  # or mypy would accept any attribute

        def __getattribute__(self, name: str) -> Any:
            return loaded(super().__getattribute__(name))


class _ModuleThatWaits(LoadsFields, ModuleType):
    """Whoever imports a name from such a module gets the thing itself, and never a stand-in."""

    def __setattr__(self, name: str, value: Any) -> None:
        # A package's `lecture` may wait for the module `lecture`, which Python would put there.
        if not (isinstance(value, ModuleType) and type(vars(self).get(name)) is _StandIn):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        """Without the names that wait, unless they are public, since pluggy reads every one."""
        public = vars(self).get("__all__", ())
        return [n for n, value in vars(self).items() if type(value) is not _StandIn or n in public]
