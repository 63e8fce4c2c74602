"""dnc list: the algorithms, where each comes from, and any plugin's fault."""

from functools import partial
from itertools import islice
from typing import Any

from dnc_gallery.cli.commands import command
from dnc_gallery.host import settings
from dnc_gallery.host.catalogue import Listing
from dnc_gallery.host.host import Host
from dnc_gallery.messages import Messages
from dnc_gallery.options import read_options
from dnc_gallery.scene.lettering import aligned, printable
from dnc_gallery.scene.words import Words

_OPTIONS = {"lang": settings.SOLVING["lang"]}


def _words_of(listing: Listing, lang: str) -> Words:
    return Words(lang, listing.algorithm.translations if listing.algorithm else None)


def _row(listing: Listing, lang: str) -> list[str]:
    algorithm, plugin, say = listing.algorithm, listing.plugin, _words_of(listing, lang)
    if listing.fault:
        about = say("FAULT: {cause}", cause=Messages(lang)(listing.fault))
    elif algorithm:
        about = say(algorithm.title or algorithm.description)
    else:
        about = say("A format")
    return [printable(text) for text in (listing.name, plugin.package, plugin.version, about)]


def _list(host: Host, given: dict[str, Any]) -> None:
    lang = settings.language(read_options(_OPTIONS, given)["lang"])
    say = Words(lang)
    groups = {**host.topics(), say("Installed formats"): list(host.format_listings())}
    header = say("Name, Package, Version, About").split(say(", "))
    rows = [_row(listing, lang) for listings in groups.values() for listing in listings]
    lines = iter(aligned([header, *rows], right=False))
    print(next(lines))
    for topic, listings in groups.items():
        if listings:
            heading = say("{topic}:", topic=printable(_words_of(listings[0], lang)(topic)))
            print(f"\n{heading}", *islice(lines, len(listings)), sep="\n")
    print("\n" + say("Formats: {names}", names=say(", ").join(host.format_names())))


def build(host: Host) -> Any:
    help = "List the algorithms, and any plugin's fault."
    return command("list", partial(_list, host), help, {"Output": _OPTIONS})
