"""dnc list: the algorithms, where each comes from, and any plugin's fault."""

from functools import partial
from itertools import islice
from typing import Any

from dnc_gallery.cli.commands import command
from dnc_gallery.host.catalogue import Listing
from dnc_gallery.host.host import Host
from dnc_gallery.scene.lettering import aligned, printable


def _row(listing: Listing) -> list[str]:
    algorithm, plugin = listing.algorithm, listing.plugin
    about = (algorithm.title or algorithm.description) if algorithm else "A format"
    about = f"FAULT: {listing.fault}" if listing.fault else about
    return [printable(text) for text in (listing.name, plugin.package, plugin.version, about)]


def _list(host: Host, given: dict[str, Any]) -> None:
    groups = {**host.topics(), "Installed formats": list(host.format_listings())}
    rows = [_row(listing) for listings in groups.values() for listing in listings]
    lines = iter(aligned([["Name", "Package", "Version", "About"], *rows], right=False))
    print(next(lines))
    for topic, listings in groups.items():
        if listings:
            print(f"\n{printable(topic)}:", *islice(lines, len(listings)), sep="\n")
    print("\nFormats:", ", ".join(host.format_names()))


def build(host: Host) -> Any:
    return command("list", partial(_list, host), "List the algorithms, and any plugin's fault.")
