"""pptx: a slide for each frame, of text, tables and shapes that a lecturer can edit."""

from pathlib import Path
from typing import Annotated, BinaryIO

from dnc_gallery.errors import notify, quoted
from dnc_gallery.formats import families
from dnc_gallery.formats.format import Document
from dnc_gallery.progress import tracked
from dnc_gallery.scene.lettering import printable, text_width
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.scene.view import Room
from dnc_gallery.words.phrases import phrase

Template = Annotated[Path | None, phrase("formats.option.template")]
Layout = Annotated[str | None, phrase("formats.option.layout")]


def write(
    document: Document, stream: BinaryIO, *, template: Template = None, layout: Layout = None
) -> None:
    from dnc_gallery.formats import decks, office
    from dnc_gallery.formats.deck_slide import SlideWriter

    if template is None:
        deck = decks.own_deck(document.theme, document.transparent, families.own_family(document))
    else:
        deck = decks.deck_from(template, layout)
        if deck.scale < 0.99:
            notify(
                phrase(
                    "formats.template.little-room",
                    layout=quoted(deck.layout.name),
                    scale=deck.scale,
                )
            )
        if deck.is_dark and document.theme["background"] == "#FFFFFF":
            notify(phrase("formats.template.dark"))
            document = document._replace(theme=load_theme("dark"))
    longest_title = max([1, *(text_width(s.title) for s in document.scenes if not s.role)])
    for number, scene in enumerate(tracked(document.scenes, len(document.scenes)), 1):
        SlideWriter(deck, document, scene, longest_title).write(number)
    properties = deck.file.core_properties
    properties.title = document.scenes[0].title[:255]
    if template is None:
        properties.author = properties.last_modified_by = properties.comments = ""
    if document.author:
        properties.author = printable(document.author)[:255]
    if any(scene.section for scene in document.scenes):
        decks.list_sections(deck.file, [s.section or properties.title for s in document.scenes])
    decks.list_notes_master(deck.file)
    stream.write(office.saved(deck.file))


def room(*, template: Path | None, layout: str | None) -> Room | None:
    from dnc_gallery.formats.decks import deck_from

    return deck_from(template, layout).room if template else None
