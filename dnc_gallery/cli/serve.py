"""dnc serve: the live page."""

import os
import threading
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from dnc_gallery.cli import console
from dnc_gallery.cli.commands import command
from dnc_gallery.errors import BadInput
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.options import Count, parameters_of, read_options
from dnc_gallery.words.phrases import ENGLISH, phrase

LAST_PORT = 65_535


def _options(
    *,
    port: Annotated[Count | None, "The port. Default: 8642, or any other if that is busy."] = None,
    browser: Annotated[bool, "Open the page in your browser."] = True,
    trace: Annotated[bool, "Let the page run and trace programs, with your rights."] = False,
) -> None: ...


_OPTIONS = {
    **parameters_of(_options),
    "lang": settings.SOLVING["lang"]._replace(help="The page's language. Default: the browser's."),
}


def _serve(host: Host, given: dict[str, Any]) -> None:
    import webbrowser

    from dnc_gallery.web.server import serving

    own = read_options(_OPTIONS, given)
    if (own["port"] or 0) > LAST_PORT:
        raise BadInput(phrase("commands.serve.large-port", most=LAST_PORT))
    lang = settings.language(own["lang"]) if own["lang"] or os.environ.get("DNC_LANG") else None
    for plugin in host.files:
        if plugin.offer.fault:
            raise BadInput(
                phrase("plugins.unusable", plugin=plugin.package, fault=plugin.offer.fault)
            )
    server = serving(host.plugin_paths, own["port"], lang, own["trace"])
    with suppress(KeyboardInterrupt), server as running:
        print(running.address, flush=True)
        console.tell(phrase("commands.serve.started").worded(lang or ENGLISH))
        if own["browser"]:  # in a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[running.address], daemon=True).start()
        running.server.serve_forever()


def build(host: Host) -> Any:
    return command(
        "serve",
        partial(_serve, host),
        "Open a live page, on this machine alone.",
        {"Server": _OPTIONS},
    )
