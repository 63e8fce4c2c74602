"""Text for people, coloured on a terminal."""

from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import BinaryIO

from dnc_gallery.formats.format import Document
from dnc_gallery.scene.marks import Colour, On
from dnc_gallery.scene.themes import Theme
from dnc_gallery.scene.view import Span

LINES_AT_ONCE = 500
INKS: dict[Colour, str] = {"accent-a": "cyan", "accent-b": "yellow", "muted": "green"}


def write(document: Document, stream: BinaryIO) -> None:
    show = _colouring(document.theme) if document.coloured else _plain
    lines = iter(document.lines())
    while batch := list(islice(lines, LINES_AT_ONCE)):
        texts = [
            (line if isinstance(line, str) else "".join(map(show, line))).rstrip() for line in batch
        ]
        stream.write("\n".join([*texts, ""]).encode(errors="replace"))


def _plain(span: Span) -> str:
    return span.text


def _colouring(theme: Theme) -> Callable[[Span], str]:
    from rich.console import COLOR_SYSTEMS, Console
    from rich.style import Style

    console = Console()
    if console.legacy_windows or not console.color_system:
        return _plain
    system = COLOR_SYSTEMS[console.color_system]

    @cache
    def show(span: Span) -> str:
        if span.ink:  # the terminal's own palette suits its background, which a theme may not
            return Style(color=INKS.get(span.ink)).render(span.text, color_system=system)
        if span.fill is None:
            return span.text
        style = Style(color=theme[On(span.fill)], bgcolor=theme[span.fill])
        return style.render(span.text, color_system=system)

    return show
