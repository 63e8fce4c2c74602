"""dnc list: the algorithms, where each comes from, and any plugin's fault."""

from functools import partial
from itertools import islice
from typing import Any

from dnc_gallery.cli.commands import command
from dnc_gallery.host import settings
from dnc_gallery.host.catalogue import Listing
from dnc_gallery.host.host import Host
from dnc_gallery.options import read_options
from dnc_gallery.scene.lettering import aligned, printable
from dnc_gallery.scene.words import Words

_OPTIONS = {"lang": settings.SOLVING["lang"]}


def _words_of(listing: Listing, lang: str) -> Words:
    return Words(lang, listing.algorithm.translations if listing.algorithm else None)


def _row(listing: Listing, lang: str) -> list[str]:
    algorithm, plugin, say = listing.algorithm, listing.plugin, _words_of(listing, lang)
    if listing.fault:
        about = say("commands.list.fault", cause=listing.fault)
    elif algorithm:
        about = say(algorithm.title or algorithm.description)
    else:
        about = say("commands.list.a-format")
    return [printable(text) for text in (listing.name, plugin.package, plugin.version, about)]


def _list(host: Host, given: dict[str, Any]) -> None:
    lang = settings.language(read_options(_OPTIONS, given)["lang"])
    say = Words(lang)
    groups = {**host.topics(), say("commands.list.installed-formats"): list(host.format_listings())}
    header = [
        say("commands.list.name"),
        say("commands.list.package"),
        say("commands.list.version"),
        say("commands.list.about"),
    ]
    rows = [_row(listing, lang) for listings in groups.values() for listing in listings]
    lines = iter(aligned([header, *rows], right=False))
    print(next(lines))
    for topic, listings in groups.items():
        if listings:
            heading = say(
                "commands.list.topic", topic=printable(_words_of(listings[0], lang)(topic))
            )
            print(f"\n{heading}", *islice(lines, len(listings)), sep="\n")
    print("\n" + say("commands.list.formats", names=say("common.comma").join(host.format_names())))


def build(host: Host) -> Any:
    help = "List the algorithms, and any plugin's fault."
    return command("list", partial(_list, host), help, {"Output": _OPTIONS})
