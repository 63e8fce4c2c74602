"""dnc gallery [FOLDER]: a site that shows every installed algorithm."""

from functools import partial
from pathlib import Path
from typing import Any

from dnc_gallery.cli import console
from dnc_gallery.cli.commands import argument, command
from dnc_gallery.documents.gallery import write_gallery
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.options import read_options
from dnc_gallery.output import delivery
from dnc_gallery.words.phrases import phrase

_OPTIONS = {"lang": settings.SOLVING["lang"]}


def _gallery(host: Host, given: dict[str, Any]) -> None:
    folder = Path(given.get("folder", delivery.FOLDER / "gallery"))
    lang = settings.language(read_options(_OPTIONS, given)["lang"])
    with console.progress_bar():
        index = write_gallery(host, folder, lang)
    console.tell(phrase("console.saved", path=index).worded(lang))


def build(host: Host) -> Any:
    return command(
        "gallery",
        partial(_gallery, host),
        "Build a site of every algorithm, which works offline.",
        {"Output": _OPTIONS},
        [argument("folder", "Where to put it; by default, output/gallery.")],
    )
