"""The bundled formats, offered through the same hook as anyone else's."""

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


@hookimpl
def dnc_formats() -> list[Format]:
    return [
        text.FORMAT,
        delimited.TSV,
        delimited.CSV,
        json.FORMAT,
        xlsx.FORMAT,
        npy.FORMAT,
        svg.FORMAT,
        png.FORMAT,
        pdf.FORMAT,
        pptx.FORMAT,
        tikz.FORMAT,
        beamer.FORMAT,
        gif.FORMAT,
        html.FORMAT,
    ]
