"""The entry points of installed packages, read from their `entry_points.txt`.

`importlib.metadata` does this too, but loading it and its search take longer than a small run's
own work. It is asked only for a package's name and version, which few commands need.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache, reduce
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, NamedTuple

from dnc_gallery.hooks import PROJECT
from dnc_gallery.loading import on_first_use

with on_first_use(globals()):
    from importlib.metadata import DistributionFinder, PathDistribution
    from zipfile import Path as ZipPath

_METADATA = "dist-info", "egg-info"


class EntryPoint(NamedTuple):
    """A line `name = value` under the heading `[group]`."""

    group: str
    name: str
    value: str

    def load(self) -> object:
        """What a value such as `package.module:attribute [extra]` names."""
        module, _, attribute = self.value.partition("[")[0].partition(":")
        return reduce(getattr, re.findall(r"\w+", attribute), import_module(module.strip()))


class Distribution:
    """An installed package, known by the folder of its metadata."""

    def __init__(self, folder: Any) -> None:
        self._folder = folder
        text = (folder / "entry_points.txt").read_text(encoding="utf-8")
        self.entry_points = list(_entries_in(text)) if PROJECT in text else []

    @cached_property
    def metadata(self) -> Any:
        return PathDistribution(self._folder).metadata


def _entries_in(text: str) -> Iterator[EntryPoint]:
    group = ""
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            group = line.strip("[]")
        elif line and not line.startswith("#"):
            name, value = map(str.strip, line.split("=", 1))
            yield EntryPoint(group, name, value)


def installed_entry_points() -> dict[EntryPoint, Distribution]:
    """Those of the packages that mention this project. The first on Python's path wins."""
    return _from_other_finders() | _entry_points(tuple(map(_stamp, sys.path)))


def _from_other_finders() -> dict[EntryPoint, Distribution]:
    """Those of packages that are in no folder, as in an application that is frozen into a file."""
    return {
        EntryPoint(entry.group, entry.name, entry.value): package
        for finder in sys.meta_path
        if finder is not PathFinder and hasattr(finder, "find_distributions")
        for package in finder.find_distributions(DistributionFinder.Context())
        if PROJECT in (package.read_text("entry_points.txt") or "")
        for entry in package.entry_points
    }


def _stamp(folder: str) -> tuple[Path, int] | None:
    """A value that changes when a package is installed in the folder, or removed from it."""
    with suppress(OSError, TypeError, ValueError):
        return Path(folder).absolute(), Path(folder).stat().st_mtime_ns
    return None


@lru_cache(maxsize=1)
def _entry_points(stamps: tuple[tuple[Path, int] | None, ...]) -> dict[EntryPoint, Distribution]:
    found: dict[EntryPoint, Distribution] = {}
    for place, _ in filter(None, stamps):
        for folder in _metadata_folders(place):
            with suppress(OSError, ValueError):  # it has none, or they are damaged
                distribution = Distribution(folder)
                for entry in distribution.entry_points:
                    found.setdefault(entry, distribution)
    return found


def _metadata_folders(place: Path) -> list[Any]:
    """The metadata of the packages in a folder or a zip file."""
    with suppress(Exception):  # Python passes over what it cannot read on its path, too
        root: Any = ZipPath(place) if place.is_file() else place
        # A folder's entries are quicker to make than its paths, and most are passed over.
        inside = os.scandir(place) if root is place else root.iterdir()
        return [root / one.name for one in inside if one.name.lower().endswith(_METADATA)]
    return []
