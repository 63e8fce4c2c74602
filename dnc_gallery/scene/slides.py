"""Lay a frame's parts out as slides.

Each general view names one of the layouts here. Within a layout, the arrangement follows from
which parts there are, and never from what the calls are about.
"""

import math
from collections.abc import Callable
from functools import cache

from dnc_gallery.notation import plain
from dnc_gallery.scene import listing, prose, step_slides
from dnc_gallery.scene.framing import ROOM
from dnc_gallery.scene.picture import (
    SENTENCE_SIZE,
    Picture,
    badge,
    boxed,
    centred,
    column,
    fit,
    paragraph,
    paragraphs,
    pointer,
    row,
)
from dnc_gallery.scene.view import Apart, Figure, Frame, Parts, Room
from dnc_gallery.scene.words import Words

Layout = Callable[[Parts, Words, Room], list[Frame]]
NOTES = 600  # the width of small sentences beside a figure
ARGUED_FIGURE, ARGUMENT = (920, 850), 790


def as_figure(picture: Picture) -> Figure:
    return lambda width, height: fit(picture, width, height)


def shrinking(draw: Callable[[], Picture]) -> Figure:
    """A figure that has only one size. It is drawn when first needed, and shrunk if need be."""
    drawn = cache(draw)
    return lambda width, height: fit(drawn(), width, height)


def laid_out(parts: Parts, layout: Layout, say: Words, room: Room) -> list[Frame]:
    """The frames of these parts. A layout gives their pictures, and the rest is filled in here."""
    if parts.finished:
        return [parts.finished._replace(parts=parts)]

    def completed(frame: Frame) -> Frame:
        own = frame.parts or parts
        return frame._replace(
            caption=frame.caption or _caption(parts, say),
            notes=parts.notes,
            apart=Apart(own.figure, own.sentences, own.numbered) if own.figure else None,
            counter=parts.counter,
            parts=own,
        )

    return list(map(completed, layout(parts, say, room)))


def _caption(parts: Parts, say: Words) -> str:
    texts = map(plain, parts.sentences) if parts.formulas else parts.sentences
    return parts.caption or say.sentences(texts)


def without_words(parts: Parts, say: Words) -> Parts:
    """The figure alone, for --no-caption."""
    if parts.finished and not parts.finished.apart:  # its words cannot be taken out
        return parts
    return Parts(figure=parts.figure, size=parts.size, caption=_caption(parts, say))


def step(parts: Parts, say: Words, room: Room) -> list[Frame]:
    if parts.listings:
        return [step_slides.with_listing(parts, say, room)]
    if parts.stack is None:
        return [step_slides.alone(parts, say, room)]
    return [step_slides.without_listing(parts, say)]


def level(parts: Parts, say: Words, room: Room) -> list[Frame]:
    """A figure over one line. Only a title goes above it when the frames stand side by side."""
    drawn, sentence = parts.drawn(*parts.size or ROOM), say.sentences(parts.sentences)
    figure, panel = boxed(drawn, *parts.size) if parts.size else drawn, None
    if parts.title:
        line = centred(parts.title, 36)
        panel = column([line, drawn], 16, 0.5)
    elif not sentence:
        return [Frame(fit(figure, *ROOM))]
    elif parts.size:
        line = fit(centred(sentence, SENTENCE_SIZE), ROOM[0] - 20)
    else:
        line = boxed(centred(sentence, 36), max(figure.width, 600), 56)
    return [Frame(column([figure, line], 16, 0.5), panel=panel)]


def rule(parts: Parts, say: Words, room: Room) -> list[Frame]:
    """A figure with the sentences that explain it."""
    if parts.annotated:
        picture = parts.annotated()
    elif not parts.sentences:
        picture = parts.drawn(*ROOM)
    elif parts.before_and_after:
        first, *others = parts.sentences
        picture = _before_and_after(*parts.before_and_after(), first, say.sentences(others))
    elif parts.colours:
        picture = _keyed(parts)
    elif parts.numbered:
        picture = _argued(parts)
    else:
        picture = row([parts.drawn(*ROOM), paragraphs(parts.sentences, NOTES)], 60)
    return [Frame(picture)]


def _before_and_after(before: Picture, after: Picture, first: str, then: str) -> Picture:
    height = max(before.height, after.height)
    left, right = (
        column([boxed(picture, picture.width, height, (0, 1)), paragraph(text, 640, 32)], 24, 0.5)
        for picture, text in ((before, first), (after, then))
    )
    return row([left, boxed(pointer(), 90, height), right], 30, 0)


def _keyed(parts: Parts) -> Picture:
    """The figure at its full size, beside a key to the numbers in it, and then any notes."""
    lines = [
        row([badge(at + 1, colour), paragraph(parts.sentences[at], NOTES - 60)], 18, 0)
        for at, colour in enumerate(parts.colours)
    ]
    lines += [paragraph(note, NOTES, 28, "muted") for note in parts.sentences[len(lines) :]]
    return row([parts.drawn(math.inf, math.inf), fit(column(lines, 26), NOTES, 860)], 50)


def _argued(parts: Parts) -> Picture:
    """The figure beside numbered points, and under those what follows from them."""
    lines = []
    for number, text in enumerate(parts.sentences, 1):
        if number <= parts.numbered:
            mark = boxed(badge(number, side=48), 48, 58)
            lines.append(row([mark, paragraph(text, ARGUMENT - 64, SENTENCE_SIZE)], 16, 0))
        else:
            lines.append(paragraph(text, ARGUMENT, SENTENCE_SIZE, "depth1"))
    return row([fit(parts.drawn(*ARGUED_FIGURE), *ARGUED_FIGURE), column(lines, 28)], 50)


def code(parts: Parts, say: Words, room: Room) -> list[Frame]:
    """Listings, on as many slides as they need."""
    return [
        Frame(picture, parts=parts._replace(listings=shown))
        for picture, shown in listing.pages(parts.listings, *room)
    ]


def lesson(parts: Parts, say: Words, room: Room) -> list[Frame]:
    """One point of a lesson, on as many slides as it needs."""
    if _needs_own_slide_for_working(parts, room):
        working, others = parts.sentences[: parts.numbered], parts.sentences[parts.numbered :]
        answer = parts._replace(sentences=others, numbered=0, working_title="")
        rest = answer._replace(
            title=parts.working_title, figure=None, sentences=working, numbered=parts.numbered
        )
        return [*lesson(answer, say, room), *lesson(rest, say, room)]
    if parts.is_step:
        frames = [step_slides.as_example(parts, say, room)]
    elif parts.listings:
        frames = code(parts, say, room)
    else:
        frames = prose.enlarged(
            prose.concluded if parts.conclusions else prose.composed, parts, room
        )
    slides = []
    for number, frame in enumerate(frames, 1):
        title = counted(say, parts.title, number, len(frames))
        shown = (frame.parts or parts)._replace(title=title)
        slides.append(Frame(frame.picture, _caption(parts, say) or title, title, parts=shown))
    return slides


def _needs_own_slide_for_working(parts: Parts, room: Room) -> bool:
    if not parts.working_title or len(parts.sentences) <= 3:
        return False
    return parts.drawn(*room).width > room[0] - prose.BESIDE


def counted(say: Words, title: str, number: int, total: int) -> str:
    """The title of one slide among several on the same point."""
    return title if total == 1 else say("slides.continued", name=title, n=number, total=total)
