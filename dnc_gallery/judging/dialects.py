"""Find the judges' dialects that the plugins offer."""

from collections.abc import Iterator

from dnc_gallery.errors import unknown
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.host import Host
from dnc_gallery.marking.checker import Dialect
from dnc_gallery.words.phrases import phrase


def all_dialects(host: Host) -> Iterator[tuple[Algorithm, Dialect]]:
    return ((found, dialect) for found in host.algorithms() for dialect in found.dialects)


def dialect_names(host: Host, incomplete: str = "") -> list[str]:
    return [
        dialect.name for _, dialect in all_dialects(host) if dialect.name.startswith(incomplete)
    ]


def dialect_named(host: Host, name: str) -> tuple[Algorithm, Dialect]:
    found = next((pair for pair in all_dialects(host) if pair[1].name == name.lower()), None)
    if found is None:
        raise unknown(phrase("nouns.dialect"), name, dialect_names(host))
    return found
