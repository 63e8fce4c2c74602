"""Lay out the parts of one step: beside its listing, without one, or as a lesson's example."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from dnc_gallery.scene.lettering import isolated, text_width, within, wrapped
from dnc_gallery.scene.listing import MARGIN, PITCH, cropped
from dnc_gallery.scene.marks import Box, Text
from dnc_gallery.scene.meanings import Group
from dnc_gallery.scene.picture import (
    LINE_HEIGHT,
    SENTENCE_SIZE,
    SMALLEST_SIZE,
    Picture,
    boxed,
    centred,
    column,
    fit,
    label,
    paragraph,
    rectangle,
    row,
)
from dnc_gallery.scene.prose import GAP, legible, sentences
from dnc_gallery.scene.view import Frame, Parts, Room
from dnc_gallery.scene.words import Words

STACK_SIZE, STACK_ROW, INDENT = 28, 38, 14
CODE_WIDTH, CODE_GAP, CALLS_UNDER_CODE = 875, 25, 4
THREE_LINES = 3 * SENTENCE_SIZE * LINE_HEIGHT
EXAMPLE_SIDE, EXAMPLE_WORDS, EXAMPLE_SCALE = 640, 350, 1.25
EXAMPLE_BAND, LONGEST_SENTENCE = 224, 58  # the second is in ems
SMALL_CODE, SMALL_CODE_WIDTH, SHORT_LISTING = 0.78, 980, 10
EVIDENCE_TEXT, LEAST_EVIDENCE = 36, 380
LARGE_FIGURE, SIDE_WIDTH, SIDE_HEIGHT, SIDE_CALLS = (1120, 842), 740, 800, 8


def with_listing(parts: Parts, say: Words, room: Room) -> Frame:
    """A slide with the figure over its sentence, and beside them the listing over the stack."""
    width, height = room[0] - CODE_WIDTH - CODE_GAP, room[1]
    figure = parts.drawn(width, height - THREE_LINES - 8)
    left = column([figure, _three_lines(say.sentences(parts.sentences), parts.so_far, width)], 8)
    rows = int((height - CALLS_UNDER_CODE * (STACK_ROW + 4) - 46 - MARGIN) / PITCH)
    stack = _stack(say, parts.stack or (), CODE_WIDTH, CALLS_UNDER_CODE)
    side = column([cropped(parts.listings[0], CODE_WIDTH, rows), stack], 12)
    body = row([left, boxed(side, CODE_WIDTH, height, (0, 0))], CODE_GAP, 0)
    panel = column([fit(centred(parts.title, 44), width), left], 10, 0.5)
    return Frame(body, heading=parts.title, panel=panel)


def with_evidence(parts: Parts, say: Words, room: Room) -> list[Frame]:
    """Like `with_listing`, but its sentences are never cut, and more of the listing is seen."""
    width, height = room[0] - SMALL_CODE_WIDTH - 2 * CODE_GAP, room[1]
    words = paragraph(say.sentences(parts.sentences), width, EVIDENCE_TEXT)
    words = fit(words, width, height - LEAST_EVIDENCE)
    left = column([parts.drawn(width, height - words.height - 30), words], 30)
    calls = SIDE_CALLS if len(parts.listings[0].lines) <= SHORT_LISTING else CALLS_UNDER_CODE
    stack = _stack(say, parts.stack or (), SMALL_CODE_WIDTH, calls)
    rows = int(((height - stack.height - 12) / SMALL_CODE - MARGIN) / PITCH)
    code = fit(cropped(parts.listings[0], SMALL_CODE_WIDTH / SMALL_CODE, rows), SMALL_CODE_WIDTH)
    sides = boxed(left, width, height, (0, 0)), column([code, stack], 12)
    return [Frame(row(sides, 2 * CODE_GAP, 0), heading=parts.title)]


def _three_lines(sentence: str, count: str, width: float) -> Picture:
    """A sentence that is cut to three lines, with the count in the third if that is free."""
    ems = width / SENTENCE_SIZE
    for most in (2.7, 2.3, 1.9):
        if len(lines := wrapped(sentence, ems)) > 3:
            sentence = within(sentence, most * ems)
    words = Picture(width, THREE_LINES).put(sentences([sentence], width), 0, 0)
    if len(lines) < 3:
        words.put(label(count, 32, "muted"), 0, THREE_LINES - 46)
    return words


def without_listing(parts: Parts, say: Words) -> Frame:
    """A large figure, and beside it the title, the sentence and a long stack."""
    figure = parts.drawn(*LARGE_FIGURE)
    sentence = paragraph(say.sentences(parts.sentences), SIDE_WIDTH, 32)
    side = [
        fit(label(parts.title, 42), SIDE_WIDTH),
        boxed(sentence, SIDE_WIDTH, 190, (0, 0)),
        label(say("narration.stack"), 27, "muted"),
        _long_stack(parts.stack or ()),
    ]
    body = row([figure, boxed(column(side, 14), SIDE_WIDTH, SIDE_HEIGHT, (0, 0))], 60, 0.5)
    panel = column([fit(centred(parts.title, 70), figure.width), figure], 10, 0.5)
    return Frame(body, panel=panel)


def alone(parts: Parts, say: Words, room: Room) -> Frame:
    """A slide with no listing and no stack, laid out as a lesson's is."""
    body = as_example(parts, say, room).picture
    panel = column([fit(centred(parts.title, 70), room[0]), body], 10, 0.5)
    return Frame(body, heading=parts.title, panel=panel)


def as_example(parts: Parts, say: Words, room: Room) -> Frame:
    """A lesson's slide, whose text is large enough for the back of the room.

    The words stand beside the figure, or under one that is much larger for having the whole width.
    """
    width, height = room
    side = EXAMPLE_SIDE if parts.sentences or parts.stack is not None else -GAP
    tall, wide = (width - side - GAP, height), (width, height - EXAMPLE_BAND - GAP / 2)
    is_wide = side > 0 and _is_better_wide(parts, tall, wide)
    area = wide if is_wide else tall
    figure = boxed(legible(parts.drawn(*area), *area), *area)
    if is_wide:
        return Frame(column([figure, _words_under(parts, say, width)], GAP / 2))
    return Frame(row([figure, _words_beside(parts, say, height)], GAP, 0) if side > 0 else figure)


def _is_better_wide(parts: Parts, tall: Room, wide: Room) -> bool:
    if parts.extent is None or (taken := parts.extent(tall))[1] > wide[1]:
        return False
    return math.prod(parts.extent(wide)) > 1.15 * math.prod(taken)


def _example_words(parts: Parts, width: float) -> Picture:
    return sentences([within(text, LONGEST_SENTENCE) for text in parts.sentences], width)


def _words_beside(parts: Parts, say: Words, height: float) -> Picture:
    side, words = EXAMPLE_SIDE, _example_words(parts, EXAMPLE_SIDE)
    beside = [
        boxed(words, side, max(EXAMPLE_WORDS - 60, words.height), (0, 0)),
        label(parts.so_far, 32, "muted"),
    ]
    if parts.stack is not None:
        rows = min(7, int((height - EXAMPLE_WORDS - 50) / (STACK_ROW * EXAMPLE_SCALE + 4)))
        beside.append(_stack(say, parts.stack, side, rows, EXAMPLE_SCALE))
    return boxed(column(beside, 7), side, height, (0, 0))


def _words_under(parts: Parts, say: Words, width: float) -> Picture:
    across = width if parts.stack is None else width - EXAMPLE_SIDE - GAP
    band = Picture(width, EXAMPLE_BAND)
    band.put(column([_example_words(parts, across), label(parts.so_far, 32, "muted")], 4), 0, 0)
    if parts.stack is not None:
        stack = _stack(say, parts.stack, EXAMPLE_SIDE, CALLS_UNDER_CODE, 1.1)
        band.put(stack, width - EXAMPLE_SIDE, 0)
    return band


def _stack(say: Words, calls: Sequence[str], width: float, most: int, scale: float = 1) -> Picture:
    """The innermost calls in at most so many rows, of which the first may count the others."""
    hidden = len(calls) - most + 1 if len(calls) > most else 0
    texts = [_items_isolated(call) for call in calls[hidden:]]
    if hidden:
        texts.insert(0, say("tree.folded-beside", n=hidden))
    entries = [label(say("narration.stack"), SMALLEST_SIZE * scale, "muted")]
    for place, text in enumerate(texts):
        box = Box(INDENT * place, 0, width - INDENT * place, STACK_ROW * scale)
        is_top, room = place == len(texts) - 1, box.width - 28
        fill, edge = ("background", "highlight") if is_top else ("panel", None)
        size = max(SMALLEST_SIZE, min(STACK_SIZE * scale, room / text_width(text)))
        shown, colour = within(text, room / size + 1e-6), "ink" if is_top else "muted"
        words = Text(shown, box.x + 14, box.height / 2, size, colour, "start")
        entries.append(Picture(width, box.height, [rectangle(box, fill, edge, 3), words]))
    return column(entries, 4).meant(Group("Call stack"))


def _items_isolated(call: str) -> str:
    return re.sub(r"[^,()\[\]{} ][^,()\[\]{}]*", lambda item: isolated(item[0]), call)


def _long_stack(calls: Sequence[str]) -> Picture:
    """The two outermost calls and the innermost few, each indented by its depth."""
    depths = range(len(calls))
    shown = [*depths[:2], *depths[2:][2 - SIDE_CALLS :]]
    entries = [_entry(calls[depth], depth, depth == depths[-1]) for depth in shown]
    if len(calls) > SIDE_CALLS:
        entries[2] = label("…", colour="muted")
    return column(entries, 8)


@lru_cache(maxsize=64)  # a call stays on the stack for many steps
def _entry(call: str, depth: int, is_active: bool) -> Picture:
    indent = 18 * min(depth, SIDE_CALLS)
    box = Box(indent, 0, SIDE_WIDTH - indent, 50)
    marks = [rectangle(box, "panel", "highlight" if is_active else None, 3)]
    text = label(call, 27, "ink" if is_active else "muted")
    inner = boxed(text, box.width - 28, box.height, (0, 0.5))
    return Picture(SIDE_WIDTH, box.height, marks).put(inner, indent + 14, 0)
