"""A deck's cover, and the slide that opens a section."""

from collections.abc import Sequence

from dnc_gallery.scene.framing import slide_of
from dnc_gallery.scene.marks import Box, Scene
from dnc_gallery.scene.meanings import Item, Run, plain_text
from dnc_gallery.scene.passages import passage
from dnc_gallery.scene.picture import Picture, boxed, column, fit, rectangle, row
from dnc_gallery.scene.view import Frame, Room

COVER_SIZE, SECTION_SIZE, UNDER_SIZE = 96, 80, 44
BAR, GAP, INSET = 16, 48, 80


def cover(title: Sequence[Run], lines: Sequence[Sequence[Run]], notes: str, room: Room) -> Scene:
    return _title_slide(title, lines, COVER_SIZE, room)._replace(role="cover", notes=notes)


def section_title(title: Sequence[Run], place: str, notes: str, room: Room) -> Scene:
    scene = _title_slide(title, [[Run(place)]], SECTION_SIZE, room)
    return scene._replace(role="section", notes=notes, section=scene.title)


def _title_slide(
    title: Sequence[Run], lines: Sequence[Sequence[Run]], size: float, room: Room
) -> Scene:
    """A large title over a few lines, beside a bar. It has no heading at its top."""
    width = room[0] - 2 * INSET - BAR - GAP
    texts = [passage([Item(title)], width, size)]
    if lines:
        items = [Item(line) for line in lines]
        texts.append(passage(items, width, UNDER_SIZE, "muted", body=True))
    words = fit(column(texts, 30), width, room[1])
    bar = Picture(BAR, words.height, [rectangle(Box(0, 0, BAR, words.height), "accent-a")])
    body = boxed(row([bar, words], GAP), *room, (0.5, 0.35))
    return slide_of(Frame(body, " ".join(map(plain_text, lines))), room)._replace(
        title=plain_text(title)
    )
