"""pptx: a slide for each frame, of text, tables and shapes that a lecturer can edit."""

from pathlib import Path
from typing import Annotated, BinaryIO

from dnc_gallery.errors import notify, quoted
from dnc_gallery.formats import families
from dnc_gallery.formats.format import Document, Format
from dnc_gallery.progress import tracked
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.scene.view import Room

Template = Annotated[Path | None, "A .pptx or .potx whose size, layouts and fonts to use."]
Layout = Annotated[str | None, "The template's layout, by name or from 1. Default: the plainest."]


def write(
    document: Document, stream: BinaryIO, *, template: Template = None, layout: Layout = None
) -> None:
    from dnc_gallery.formats import decks
    from dnc_gallery.formats.deck_slide import SlideWriter

    if template is None:
        deck = decks.own_deck(document.theme, document.transparent, families.own_family(document))
    else:
        deck = decks.deck_from(template, layout)
        if deck.scale < 0.99:
            notify(
                f"the layout {quoted(deck.layout.name)} has little room, so slides are "
                f"shrunk to {deck.scale:.0%}; --layout picks another."
            )
        if deck.is_dark and document.theme["background"] == "#FFFFFF":
            notify("the template is dark, so the figures take the dark theme.")
            document = document._replace(theme=load_theme("dark"))
    for number, scene in enumerate(tracked(document.scenes, len(document.scenes)), 1):
        SlideWriter(deck, document, scene).write(number)
    properties = deck.file.core_properties
    properties.title = document.scenes[0].title[:255]
    if template is None:
        properties.author = properties.last_modified_by = properties.comments = ""
    decks.list_notes_master(deck.file)
    stream.write(decks.saved(deck.file))


def room(*, template: Path | None, layout: str | None) -> Room | None:
    from dnc_gallery.formats.decks import deck_from

    return deck_from(template, layout).room if template else None


FORMAT = Format("pptx", "Slides that can be edited", write, figure=True, binary=True, room=room)
