"""The bundled formats, offered through the same hook as anyone else's."""

from collections.abc import Callable
from typing import Any

from dnc_gallery.formats.format import Format
from dnc_gallery.hooks import hookimpl
from dnc_gallery.loading import on_first_use
from dnc_gallery.words.phrases import phrase

with on_first_use(globals()):
    from dnc_gallery.formats.beamer import write as write_beamer
    from dnc_gallery.formats.delimited import write_csv, write_tsv
    from dnc_gallery.formats.gif import write as write_gif
    from dnc_gallery.formats.html import write as write_html
    from dnc_gallery.formats.json import write as write_json
    from dnc_gallery.formats.npy import write as write_npy
    from dnc_gallery.formats.pdf import write as write_pdf
    from dnc_gallery.formats.png import write as write_png
    from dnc_gallery.formats.pptx import room as pptx_room
    from dnc_gallery.formats.pptx import write as write_pptx
    from dnc_gallery.formats.svg import write as write_svg
    from dnc_gallery.formats.text import write as write_text
    from dnc_gallery.formats.tikz import write as write_tikz
    from dnc_gallery.formats.xlsx import write as write_xlsx


def _format(name: str, write: Callable[..., None], *suffixes: str, **traits: Any) -> Format:
    return Format(name, phrase(f"formats.help.{name}"), write, suffixes, **traits)


TEXT = _format("text", write_text, ".txt", ".text")


@hookimpl
def dnc_formats() -> list[Format]:
    return [
        TEXT,
        _format("tsv", write_tsv),
        _format("csv", write_csv),
        _format("json", write_json),
        _format("xlsx", write_xlsx, binary=True),
        _format("npy", write_npy, binary=True),
        _format("svg", write_svg, figure=True, one_frame=True),
        _format("png", write_png, figure=True, binary=True, one_frame=True),
        _format("pdf", write_pdf, figure=True, binary=True, is_printed=True),
        _format("pptx", write_pptx, figure=True, binary=True, room=pptx_room),
        _format("tikz", write_tikz, ".tex", ".tikz", figure=True, one_frame=True),
        _format("beamer", write_beamer, ".tex", figure=True),
        _format("gif", write_gif, figure=True, binary=True),
        _format("html", write_html, ".html", ".htm", figure=True, lays_out=True),
    ]
