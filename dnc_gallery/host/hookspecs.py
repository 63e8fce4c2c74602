"""The two hooks. A plugin is any module or object that implements one of them."""

from collections.abc import Sequence

from dnc_gallery.formats.format import Format
from dnc_gallery.hooks import hookspec
from dnc_gallery.host.algorithm import Algorithm


@hookspec
def dnc_algorithms() -> Sequence[Algorithm]:
    """The algorithms that the plugin offers."""
    return ()


@hookspec
def dnc_formats() -> Sequence[Format]:
    """The output formats that the plugin offers."""
    return ()
