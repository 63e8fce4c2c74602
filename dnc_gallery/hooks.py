"""The two hooks. A plugin is any module or object that implements one of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from dnc_gallery.formats.format import Format
    from dnc_gallery.host.algorithm import Algorithm

PROJECT = "dnc_gallery"
hookimpl = pluggy.HookimplMarker(PROJECT)
hookspec = pluggy.HookspecMarker(PROJECT)


@hookspec
def dnc_algorithms() -> Sequence[Algorithm]:
    """The algorithms that the plugin offers."""
    return ()


@hookspec
def dnc_formats() -> Sequence[Format]:
    """The output formats that the plugin offers."""
    return ()
