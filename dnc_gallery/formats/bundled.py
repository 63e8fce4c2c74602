"""The bundled formats, offered through the same hook as anyone else's."""

from collections.abc import Callable
from functools import partial
from typing import Any

from dnc_gallery.formats import (
    beamer,
    delimited,
    gif,
    html,
    json,
    npy,
    pdf,
    png,
    pptx,
    svg,
    text,
    tikz,
    xlsx,
)
from dnc_gallery.formats.format import Format
from dnc_gallery.hooks import hookimpl
from dnc_gallery.words.phrases import phrase


def _format(name: str, write: Callable[..., None], *suffixes: str, **traits: Any) -> Format:
    return Format(name, phrase(f"formats.help.{name}"), write, suffixes, **traits)


TEXT = _format("text", text.write, ".txt", ".text")


@hookimpl
def dnc_formats() -> list[Format]:
    return [
        TEXT,
        _format("tsv", partial(delimited.write, "\t")),
        _format("csv", partial(delimited.write, ",")),
        _format("json", json.write),
        _format("xlsx", xlsx.write, binary=True),
        _format("npy", npy.write, binary=True),
        _format("svg", svg.write, figure=True, one_frame=True),
        _format("png", png.write, figure=True, binary=True, one_frame=True),
        _format("pdf", pdf.write, figure=True, binary=True, is_printed=True),
        _format("pptx", pptx.write, figure=True, binary=True, room=pptx.room),
        _format("tikz", tikz.write, ".tex", ".tikz", figure=True, one_frame=True),
        _format("beamer", beamer.write, ".tex", figure=True),
        _format("gif", gif.write, figure=True, binary=True),
        _format("html", html.write, ".html", ".htm", figure=True, lays_out=True),
    ]
