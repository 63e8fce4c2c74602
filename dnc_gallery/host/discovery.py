"""Find plugins and load each only when it is needed, so that one's fault stays its own.

Each gets its own pluggy manager, so that a misspelt hook cannot reach another plugin either.
"""

from __future__ import annotations

import contextlib
import importlib.util
import re
import sys
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

import pluggy

from dnc_gallery import hooks
from dnc_gallery.formats.format import Format
from dnc_gallery.host import hookspecs
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.blame import described
from dnc_gallery.host.entry_points import Distribution, installed_entry_points
from dnc_gallery.options import parameters_of
from dnc_gallery.words.phrases import phrase

DISTRIBUTION = "dnc-gallery"
ALGORITHMS, FORMATS = "dnc_gallery.algorithms", "dnc_gallery.formats"
RESERVED_NAMES = "dnc_gallery.reserved"
RESERVED = ("format", "output", "view", "window", "lang", "help")


class Offer(NamedTuple):
    """What a plugin gave when it was loaded, or why it gave nothing."""

    algorithms: tuple[Algorithm, ...] = ()
    formats: tuple[Format, ...] = ()
    fault: str = ""
    error: BaseException | None = None

    @property
    def names(self) -> list[str]:
        return [algorithm.name for algorithm in self.algorithms]


class Plugin:
    """A plugin, loaded on first use. `name` is its entry point's, and all that it may offer."""

    def __init__(
        self,
        load: Callable[[], object],
        label: str,
        name: str | None = None,
        distribution: Distribution | None = None,
    ) -> None:
        self._load = load
        self._label = label
        self._distribution = distribution
        self.name = name

    @cached_property
    def package(self) -> str:
        return self._distribution.metadata["Name"] if self._distribution else self._label

    @property
    def version(self) -> str:
        return self._distribution.metadata["Version"] if self._distribution else ""

    @cached_property
    def yields(self) -> bool:
        """Whether it is bundled under a name that a user's own plugin may already have."""
        if self._distribution is None or self.package != DISTRIBUTION:
            return False
        entries = self._distribution.entry_points
        return not any(e.group == RESERVED_NAMES and e.name == self.name for e in entries)

    @property
    def loaded(self) -> bool:
        return "offer" in vars(self)

    @property
    def names(self) -> list[str]:
        """The names that it claims. An installed plugin is not loaded for them."""
        return [self.name] if self.name else self.offer.names

    @cached_property
    def offer(self) -> Offer:
        try:
            # What a plugin prints while it loads must not end up in a table.
            with contextlib.redirect_stdout(sys.stderr):
                return _offer_of(self._load())
        except pluggy.PluginValidationError as error:
            cause = str(error).split(" in plugin <")[0].splitlines()[0]
            return Offer(fault=phrase("plugins.faults.wrong-hook", cause=cause))
        except (Exception, SystemExit) as error:
            return Offer(fault=described(error), error=error)


def _offer_of(plugin: object) -> Offer:
    manager = pluggy.PluginManager(hooks.PROJECT)
    manager.add_hookspecs(hookspecs)
    manager.register(plugin)
    manager.check_pending()
    algorithms = _gathered(manager.hook.dnc_algorithms(), Algorithm)
    formats = _gathered(manager.hook.dnc_formats(), Format)
    if not algorithms and not formats:
        return Offer(fault=phrase("plugins.faults.offers-nothing"))
    for algorithm in algorithms:
        if not re.fullmatch(r"\w[\w.-]*", algorithm.name):
            return Offer(fault=phrase("plugins.faults.bad-name", name=repr(algorithm.name)))
        if taken := parameters_of(algorithm.solve, False).keys() & RESERVED:
            return Offer(fault=phrase("plugins.faults.reserved-option", option=repr(min(taken))))
    return Offer(algorithms, formats)


def _gathered(results: list[Any], kind: type) -> tuple[Any, ...]:
    items = tuple(item for r in results for item in ([r] if isinstance(r, kind) else r))
    for item in items:
        if not isinstance(item, kind):
            raise TypeError(f"a hook returned {item!r} in place of {kind.__name__}(...)")
    return items


def from_object(plugin: object) -> Plugin:
    return Plugin(lambda: plugin, getattr(plugin, "__name__", type(plugin).__name__))


def from_file(path: Path) -> Plugin:
    return Plugin(partial(_import_file, path), str(path))


def _import_file(path: Path) -> object:
    from importlib.machinery import SourceFileLoader

    name = f"dnc_file_{re.sub(r'[^0-9A-Za-z]', '_', path.stem)}"
    loader = SourceFileLoader(name, str(path.resolve()))
    spec = importlib.util.spec_from_loader(name, loader)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # Compiled afresh: a cached copy can miss an edit made within the same second.
    exec(loader.source_to_code(path.read_bytes(), loader.path), vars(module))
    return module


def installed() -> Iterator[tuple[str, Plugin]]:
    """Each entry point of ours, with its group."""
    for entry, distribution in installed_entry_points().items():
        if entry.group in (ALGORITHMS, FORMATS):
            yield entry.group, Plugin(entry.load, entry.value, entry.name, distribution)
