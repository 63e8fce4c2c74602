"""Check and read the options that say how a result is shown, before any work is done."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from dnc_gallery.errors import unknown
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.catalogue import Catalogue
from dnc_gallery.options import Parameter, read_options, shifted
from dnc_gallery.words.phrases import phrase


class Given:
    """The options that are not the problem's own, each read once. They add to any `earlier` ones.

    The host's are in `settings`. A drawing, a view or a format gets its own from `read`.
    """

    def __init__(
        self,
        host: Catalogue,
        algorithm: Algorithm,
        typed: Mapping[str, Any],
        earlier: "Given | None" = None,
    ) -> None:
        self.typed: dict[str, Any] = {**(earlier.typed if earlier else {}), **typed}
        self._values: dict[str, tuple[Parameter, Any]] = dict(earlier._values) if earlier else {}
        known = _known(host, algorithm, typed)
        for name, value in typed.items():
            if name not in known:
                own = settings.problem_parameters(algorithm)
                raise unknown(phrase("nouns.option"), name, [*own, *known])
            if value is not None:
                self._values[name] = known[name], known[name].read(value)
        self.settings = settings.Settings(**self.read(settings.GENERAL))

    def read(self, parameters: Mapping[str, Parameter], base: int = 0) -> dict[str, Any]:
        """A value for each parameter. A Cell that the user counted from `base` counts from 0."""
        values = {}
        for name, parameter in parameters.items():
            reader, value = self._values.get(name, (None, None))
            if self.typed.get(name) is not None and reader and reader.reads_like(parameter):
                # A plugin may change a list that it is given, and will be given it again.
                values[name] = copy(value) if type(value) in (list, dict, set) else value
                values[name] = shifted(values[name], -base)
            else:  # it was left out, or two owners have one name for different options
                values |= read_options({name: parameter}, self.typed, base)
        return values


def _known(host: Catalogue, algorithm: Algorithm, typed: Mapping[str, Any]) -> settings.Parameters:
    """The options that may be given. Views and formats are loaded only if they may be needed."""
    if typed.get("format") is not None:
        host.format(settings.CHOOSING["format"].read(typed["format"]))
    if typed.keys() <= settings.OUTPUT.keys():
        return settings.OUTPUT
    known = settings.all_showing_parameters(algorithm, host.formats().values())
    if typed.keys() <= known.keys():
        return known
    return settings.all_showing_parameters(algorithm, host.formats(host.format_names()).values())
