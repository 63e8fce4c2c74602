"""Which algorithms and formats there are."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from dnc_gallery.errors import BadInput, RunFailed, unknown
from dnc_gallery.formats import bundled
from dnc_gallery.formats.format import Format
from dnc_gallery.host import discovery
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.discovery import ALGORITHMS, DISTRIBUTION, FORMATS, Plugin
from dnc_gallery.words.phrases import Translations, phrase

NO_TOPIC = phrase("topics.others")
PluginFile = str | os.PathLike[str]


class Listing(NamedTuple):
    """One line of `dnc list`: an algorithm that works, or a fault."""

    name: str
    plugin: Plugin
    algorithm: Algorithm | None = None
    fault: str = ""


class Catalogue:
    """Finds algorithms and formats. Given `plugins`, it ignores whatever is installed."""

    def __init__(
        self, plugins: Iterable[object] | None = None, files: Iterable[PluginFile] = ()
    ) -> None:
        self.plugin_paths = paths = [Path(file) for file in files]
        for path in paths:
            if not path.is_file():
                raise BadInput(phrase("plugins.no-file", path=path))
        self.files = [discovery.from_file(path) for path in paths]
        self._given = None if plugins is None else [discovery.from_object(p) for p in plugins]
        self._bundled_formats = discovery.from_object(bundled)

    @cached_property
    def _installed(self) -> list[tuple[str, Plugin]]:
        return list(discovery.installed()) if self._given is None else []

    def _plugins(self, group: str, name: str | None = None) -> list[Plugin]:
        """The plugins that may offer `name`, in order of precedence.

        Our reserved names come first, then the user's files, other packages, and the rest of ours.
        """
        found = [p for g, p in self._installed if g == group and name in (None, p.name)]
        unnamed = [*(self._given or ()), *self.files]
        if len(found) + len(unnamed) < 2:  # reading a package's name is slow
            return found + unnamed
        found.sort(key=lambda plugin: (plugin.name or "", plugin.package))
        first = [p for p in found if p.package == DISTRIBUTION and not p.yields]
        others = [plugin for plugin in found if plugin.package != DISTRIBUTION]
        return [*first, *unnamed, *others, *(plugin for plugin in found if plugin.yields)]

    def algorithm(self, name: str) -> Algorithm:
        plugins = self._plugins(ALGORITHMS, name)
        for plugin in plugins:
            if any(other.name for other in plugins if other is not plugin) and plugin.yields:
                break  # the user's own plugin is broken, and ours must not quietly stand in for it
            for algorithm in plugin.offer.algorithms:
                if algorithm.name == name:
                    return algorithm
        for plugin in plugins:
            if fault := _fault_of(plugin):
                message = phrase(
                    "plugins.unusable-for", plugin=plugin.package, name=name, fault=fault
                )
                raise RunFailed(message) from plugin.offer.error
        raise unknown(phrase("nouns.algorithm"), name, self.algorithm_names())

    def algorithm_names(self) -> list[str]:
        """The names of all the algorithms, found without importing an installed plugin."""
        plugins = self._plugins(ALGORITHMS)
        return list(dict.fromkeys(name for plugin in plugins for name in plugin.names))

    def loaded_translations(self) -> list[Translations]:
        """The translations of the algorithms that this run has loaded."""
        installed = (plugin for _, plugin in vars(self).get("_installed", ()))
        plugins = (p for p in (*(self._given or ()), *self.files, *installed) if p.loaded)
        return [algorithm.translations for p in plugins for algorithm in p.offer.algorithms]

    def taken_names(self) -> list[str]:
        """The names that a new plugin could not have."""
        plugins = (plugin for plugin in self._plugins(ALGORITHMS) if not plugin.yields)
        return [name for plugin in plugins for name in plugin.names]

    def topics(self) -> dict[str, list[Listing]]:
        """The listings under their topics, in teaching order. Those with none come last."""
        found: dict[str, list[Listing]] = {}
        for listing in sorted(self.listings(), key=_teaching_order):
            topic = listing.algorithm.topic if listing.algorithm else ""
            found.setdefault(topic or NO_TOPIC, []).append(listing)
        return found

    def listings(self) -> Iterator[Listing]:
        """Every algorithm and every fault, loading each plugin as it is reached."""
        owners: dict[str, Plugin] = {}
        claimed: set[str | None] = set()
        for plugin in self._plugins(ALGORITHMS):
            if plugin.yields and plugin.name in {*owners, *claimed}:
                continue
            claimed.add(plugin.name)
            if plugin.name not in owners and (fault := _fault_of(plugin)):
                yield Listing(plugin.name or Path(plugin.package).stem, plugin, fault=fault)
                continue
            for name in plugin.names:
                if name in owners:
                    fault = phrase("plugins.faults.name-taken", plugin=owners[name].package)
                    yield Listing(name, plugin, fault=fault)
                else:
                    owners[name] = plugin
                    offered = (found for found in plugin.offer.algorithms if found.name == name)
                    yield Listing(name, plugin, next(offered))

    def algorithms(self) -> Iterator[Algorithm]:
        return (listing.algorithm for listing in self.listings() if listing.algorithm)

    def format_listings(self) -> Iterator[Listing]:
        """The installed format plugins."""
        taken = {format.name for format in self._bundled_formats.offer.formats}
        for plugin in self._plugins(FORMATS):
            if plugin.name:
                is_taken = plugin.name in taken
                fault = phrase("plugins.faults.format-taken") if is_taken else plugin.offer.fault
                yield Listing(plugin.name, plugin, fault=fault)
                taken.add(plugin.name)

    def formats(self, wanted: Iterable[str] = ()) -> dict[str, Format]:
        """The bundled formats, those of plugins already loaded, and any others that are wanted."""
        known = {format.name: format for format in self._bundled_formats.offer.formats}
        missing = set(wanted) - known.keys()
        others = [*(self._given or ()), *self.files, *(p for _, p in self._installed)]
        named = [p for group, p in self._installed if group == FORMATS and p.name in missing]
        for plugin in others:
            if plugin.loaded or plugin in named or (missing and plugin.name is None):
                for format in plugin.offer.formats:
                    known.setdefault(format.name, format)
        return known

    def format_names(self) -> list[str]:
        installed = (p.name for group, p in self._installed if group == FORMATS and p.name)
        return list(dict.fromkeys([*self.formats(), *installed]))

    def format(self, name: str) -> Format:
        if found := self.formats([name]).get(name):
            return found
        for plugin in self._plugins(FORMATS, name):
            if plugin.name and plugin.offer.fault:
                message = phrase(
                    "plugins.unusable", plugin=plugin.package, fault=plugin.offer.fault
                )
                raise RunFailed(message) from plugin.offer.error
        raise unknown(phrase("nouns.format"), name, self.format_names())

    def format_for(self, path: Path) -> Format:
        """The format that a file's suffix stands for."""
        suffix = path.suffix.lower()
        for wanted in ((), [suffix[1:]], self.format_names()):
            for format in self.formats(wanted).values():
                if suffix in (format.suffix, *format.suffixes):
                    return format
        suffixes = ", ".join(dict.fromkeys(format.suffix for format in self.formats().values()))
        raise BadInput(phrase("output.no-format", path=path, suffixes=suffixes))


def _teaching_order(listing: Listing) -> tuple[bool, float]:
    algorithm = listing.algorithm
    return (not algorithm.topic, algorithm.place) if algorithm else (True, math.inf)


def _fault_of(plugin: Plugin) -> str:
    if plugin.offer.fault or plugin.name is None or plugin.name in plugin.offer.names:
        return plugin.offer.fault
    offered = ", ".join(plugin.offer.names) or phrase("plugins.faults.no-algorithm")
    return phrase("plugins.faults.wrong-entry-point", name=plugin.name, offered=offered)
