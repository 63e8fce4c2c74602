"""Pictures of the call stack, whose frames stand one on another."""

from collections.abc import Sequence

from dnc_gallery import Colour, On, Picture, Words, picture
from dnc_gallery.toolkit import Call, Run
from dnc_gallery_recursion.figures import BASE, RUNNING, WAITING, chain, product

GAP, TALLEST_FRAME, UNDER = 14, 104, 84


def _frame(call: Call, has_ended: bool, fill: Colour, width: float, height: float) -> Picture:
    lines = [f"n = {call.given['n']}", product(call, has_ended)]
    if picture.centred(lines[1], 27).width > width - 8:
        lines[1] = str(call.returned)
    texts = [picture.centred(text, 30, On(fill)) for text in lines]
    return picture.card(picture.column(texts, -4, 0.5), width, height, fill, "outline")


def _stack(frames: Sequence[Picture]) -> Picture:
    """The first frame is at the bottom."""
    return picture.column(frames[::-1], 0)


def _phase(text: str, length: float, colour: Colour) -> Picture:
    arrow = Picture(length, 24, picture.arrow((0, 12), (length, 12), colour, 4))
    return picture.column([arrow, picture.centred(text, 34, colour)], 0, 0.5)


def history(run: Run, width: float, height: float) -> Picture:
    """The stack at each moment from the first call to the last return, from left to right."""
    calls = chain(run)
    sizes = [*range(1, len(calls)), *range(len(calls), 0, -1)]
    pitch = (width + GAP) / len(sizes)
    frame = pitch - GAP, min(TALLEST_FRAME, (height - UNDER) / len(calls))
    stacks = []
    for moment, size in enumerate(sizes):
        *waiting, top = calls[:size]
        frames = [_frame(call, False, WAITING, *frame) for call in waiting]
        frames.append(_frame(top, moment >= len(calls), RUNNING if top.children else BASE, *frame))
        stacks.append(_stack(frames))
    half = width / 2 - GAP
    phases = [
        _phase(run.say("figure.push"), half, "accent-a"),
        _phase(run.say("figure.pop"), half, "depth1"),
    ]
    return picture.column([picture.row(stacks, GAP, 1), picture.row(phases, 2 * GAP)], 12)


def overflow(say: Words, n: int) -> Picture:
    """The deepest stack of factorial(n), beside that of the same function without its test."""
    width, height, room = 340, 62, n + 5

    def frame(text: str, fill: Colour) -> Picture:
        return picture.card(picture.centred(text, 32, On(fill)), width, height, fill, "outline")

    def call(number: int, fill: Colour = WAITING) -> Picture:
        return frame(f"factorial({number})".replace("-", "−"), fill)

    ending = [*map(call, range(n, 0, -1)), call(0, BASE)]
    endless = [*map(call, range(n, -4, -1)), frame("…", WAITING)]
    endless.append(frame(say("figure.overflow"), "ink"))
    stacks = [
        picture.column([_stack(frames), picture.centred(say(key), 34)], 10, 0.5)
        for frames, key in ((ending, "figure.with-base"), (endless, "figure.without-base"))
    ]
    whole = picture.row(stacks, 120, 1)
    limit = (len(endless) - room) * height
    whole.add(picture.dashed((0, limit), (whole.width, limit), "depth1"))
    return whole.put(picture.label(say("figure.limit"), 30, "depth1"), 0, limit - 46)
