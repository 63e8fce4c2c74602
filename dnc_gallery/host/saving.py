"""What `Result.save` decides before it writes: the format, the file's name, and what to warn of."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dnc_gallery.errors import notify
from dnc_gallery.formats.format import Format
from dnc_gallery.host import settings
from dnc_gallery.host.catalogue import Catalogue
from dnc_gallery.host.showing import Showing
from dnc_gallery.options import flag_of
from dnc_gallery.output import delivery
from dnc_gallery.words.phrases import ENGLISH, phrase


def chosen_format(host: Catalogue, showing: Showing, target: Path | None) -> Format:
    """The format that was named, or else that of the target's suffix, or else the view's own."""
    output, named = showing.settings.output, showing.settings.format
    if named:
        format = host.format(named)
        _report_other_suffix(host, format, target)
        return format
    if target:
        return host.format_for(target)
    return host.format("text" if output else showing.view.default_format)


def default_path(showing: Showing, format: Format) -> Path:
    """A path under `output/`, named after the options that differ from their defaults."""
    used, own = showing.parameters(format), settings.problem_parameters(showing.algorithm)
    values = {**showing.read(used), "lang": showing.lang, **showing.solved.options}
    defaults = {name: p.default for name, p in (used | own).items()} | {"lang": ENGLISH}
    changed = {
        name: values[name]
        for name in dict.fromkeys([*own, *used])
        if values[name] != defaults[name] and name not in ("format", "output", "time_limit")
    }
    return delivery.default_path(showing.algorithm.name, changed, format.suffix)


def _report_other_suffix(host: Catalogue, format: Format, target: Path | None) -> None:
    for other in host.formats().values():
        if target and other.figure and target.suffix == other.suffix != format.suffix:
            notify(phrase("output.other-suffix", path=target, format=format.name, other=other.name))


def report_unused(showing: Showing, format: Format, given: Mapping[str, Any]) -> None:
    used = showing.parameters(format)
    if idle := [flag_of(name) for name, v in given.items() if v is not None and name not in used]:
        key = "output.unused-option" if len(idle) == 1 else "output.unused-options"
        notify(phrase(key, flags=", ".join(idle), view=showing.view.name, format=format.name))
