"""dnc new NAME: start a plugin."""

from functools import partial
from pathlib import Path
from typing import Any

from dnc_gallery.cli import console
from dnc_gallery.cli.commands import argument, command, verbatim
from dnc_gallery.documents.scaffold import write_plugin
from dnc_gallery.errors import BadInput
from dnc_gallery.host.host import Host
from dnc_gallery.words.phrases import phrase


def _new(host: Host, given: dict[str, Any]) -> None:
    if "name" not in given:
        raise BadInput(phrase("commands.new.no-name"))
    name = given["name"]
    folder = write_plugin(name, Path(), taken=host.taken_names())
    console.tell(f"Wrote {folder}. Next:")
    console.tell(f"    pip install -e ./{folder}")
    console.tell(f"    dnc run {name}")


def build(host: Host) -> Any:
    return command(
        "new",
        partial(_new, host),
        "Start a plugin of your own, in ./dnc-NAME/.",
        arguments=[argument("name", "The algorithm's name: small letters, digits and hyphens.")],
        epilog=verbatim("Examples", ["dnc new carpet"]),
    )
