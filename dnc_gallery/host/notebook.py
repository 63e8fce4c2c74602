"""What a result shows in a notebook: a figure, a player, or why there is neither."""

from __future__ import annotations

import base64
import gzip
import json
from collections.abc import Callable
from contextlib import suppress
from html import escape
from itertools import islice
from typing import NamedTuple

from dnc_gallery import limits
from dnc_gallery.compat.messages import Messages
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.host.showing import Showing
from dnc_gallery.scene.view import uncoloured
from dnc_gallery.words.phrases import phrase

MOST_PANELS, PREVIEW_LINES, PREVIEW_COLUMNS = 4, 20, 200
LEAST_MARK_BYTES = 50
_UNPACKER = """<script>fetch("data:;base64,{}")
.then(packed => new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).text())
.then(page => {{ document.open(); document.write(page); document.close(); }});</script>"""

Render = Callable[..., bytes]


class Display(NamedTuple):
    svg: str | None = None
    html: str | None = None
    reason: str = ""


def display_of(showing: Showing, render: Render) -> Display:
    try:
        frames = len(showing.frames())
        if frames > MOST_PANELS and showing.is_series:
            return Display(html=_player(render("html")))
        # A count of the marks refuses a huge figure without writing it.
        _check(LEAST_MARK_BYTES * sum(len(scene.marks) for scene in showing.scenes()))
        svg = render("svg", **{"panels": True} if showing.is_series and frames > 1 else {}).decode()
        _check(_stored(svg))
        return Display(svg=svg)
    except TooLarge as error:
        worded = Messages(showing.lang, [showing.algorithm.translations])
        reason = worded(phrase("showing.no-figure", error=error))
        return Display(html=f"<p>{escape(reason)}</p>{_preview(showing)}", reason=reason)


def _stored(text: str) -> int:
    """The size that the text would have in a notebook's file."""
    return len(json.dumps(text))


def _check(size: int) -> None:
    if size > limits.NOTEBOOK_BYTES:
        raise TooLarge(phrase("showing.large-notebook", most=limits.NOTEBOOK_BYTES / 10**6))


def _player(page: bytes) -> str:
    """The player's page in an iframe, so that its styles and keys leave the notebook alone."""
    source = escape(page.decode())
    if _stored(source) > limits.NOTEBOOK_BYTES:
        source = escape(_UNPACKER.format(base64.b64encode(gzip.compress(page, mtime=0)).decode()))
    _check(_stored(source))
    style = "width: 100%; height: 34em; border: 0"
    return f'<iframe title="dnc" srcdoc="{source}" style="{style}"></iframe>'


def _preview(showing: Showing) -> str:
    with suppress(BadInput):
        lines = [
            uncoloured(line)[:PREVIEW_COLUMNS] for line in islice(showing.lines(), PREVIEW_LINES)
        ]
        return "<pre>{}</pre>".format(escape("\n".join([*lines, "…"])))
    return ""
