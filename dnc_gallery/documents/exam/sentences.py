"""A sentence in dnc's notation as styled text."""

from dnc_gallery.reading.blocks import Inline, Inlines


def inlines_of(text: str | Inlines) -> Inlines:
    return [Inline(text)] if isinstance(text, str) else text
