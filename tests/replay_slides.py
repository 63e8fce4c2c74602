"""Holds the steps that dnc shows against a replay, reading only its text and its marks.

A replay is the algorithm written afresh in a test. It gives an Event for everything that a frame
could show, and the test's `check` compares one frame's figure with one event.
"""

import re
from random import Random
from typing import Any, NamedTuple

import pytest

from dnc_gallery import Box, Polygon, Text, run
from support import thorough

WHOLE = 99  # a depth that opens every call
LANGUAGES = "en", "zh"


def seeds(usual):
    return pytest.mark.parametrize("seed", [*range(usual), *thorough(*range(usual, 8))])


def chance_of(*names):
    return Random(" ".join(map(str, names)))


class Event(NamedTuple):
    """`depth` is that of the call it belongs to.

    Its `kind` is "leaf" for a call that makes none, "own" for other work of a call that is opened,
    and "whole" for a call that is told in one step.
    """

    kind: str
    depth: int
    en: str
    zh: str
    figure: Any
    call: str = ""  # on top of the stack, in English
    count: int | None = None  # after "So far"

    def is_shown(self, deepest):
        if self.kind == "whole":
            return self.depth == deepest
        return self.depth < deepest or (self.kind == "leaf" and self.depth == deepest)


def check_steps(name, options, events, check, depth=WHOLE, **looks):
    """Every sentence in both languages, and every figure."""
    due = [event for event in events if event.is_shown(depth)]
    result = run(name, view="steps", depth=depth, **options, **looks)
    for lang in LANGUAGES:
        told = re.findall(r"(?m)^ *\d+\. (.*)", result.render("text", lang=lang).decode())
        for sentence, event in zip(told, due, strict=True):
            assert sentence == getattr(event, lang), f"{sentence} / {getattr(event, lang)}"
    for scene, event in zip(result.scenes()[1:], due, strict=True):
        _check_frame(scene, event, "en", check, event is due[-1])


def check_lesson(name, options, events, check, lang, **looks):
    """Its example may skip, but each slide is a later moment of the run, and the last its end."""
    slides = run(name, lang=lang, **options, **looks).scenes(view="lesson")
    example = [slide for slide in slides if slide.parts.is_step]
    assert example
    ahead = iter(events)
    for slide in example:
        faults = []
        for event in (event for event in ahead if getattr(event, lang) == slide.caption):
            try:
                _check_frame(slide, event, lang, check, slide is example[-1])
                break
            except AssertionError as fault:  # the same words may fit a later moment
                faults.append(fault)
        else:
            raise AssertionError(f"{slide.title}: {slide.caption} {faults[:1]}")
    assert all(event.kind == "whole" for event in ahead)
    return slides


def _check_frame(scene, event, lang, check, is_last):
    assert scene.caption == getattr(event, lang)
    words = texts(scene)
    assert _squeezed(scene.caption) in _squeezed("".join(words))
    for count in (text for text in words if text.startswith(("So far", "累计"))):
        assert re.findall(r"\d+", count.replace(",", "")) == [str(event.count)], count
    if event.call and lang == "en":
        calls = [text for text in words[words.index("Call stack") :] if re.match(r"\w+\(", text)]
        assert calls[-1] == event.call or (
            calls[-1].endswith("…") and event.call.startswith(calls[-1][:-1].rstrip())
        )
    check(scene, event.figure, is_last)


def _squeezed(text):
    return "".join(text.split())


def text_marks(scene):
    return [mark for mark in scene.marks if isinstance(mark, Text)]


def texts(scene):
    return [mark.text for mark in text_marks(scene)]


def polygons(scene):
    return [mark for mark in scene.marks if isinstance(mark, Polygon)]


def bounds(polygon):
    xs, ys = zip(*polygon.points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def is_rectangle(mark):
    return isinstance(mark, Polygon) and mark.closed and len(mark.points) == 4


def holds(box, x, y):
    return box.x < x < box.right and box.y < y < box.bottom


class Labelled(NamedTuple):
    box: Box
    fill: Any
    stroke: Any
    text: str


def boxes(scene):
    """Each filled rectangle, with the text at its centre, if any."""
    centred = {(round(text.x), round(text.y)): text.text for text in text_marks(scene)}

    def text_in(box):
        x, y = map(round, box.centre)
        near = ((x + across, y + down) for across in (0, -1, 1) for down in (0, -1, 1))
        return next((centred[at] for at in near if at in centred), "")

    filled = (mark for mark in scene.marks if is_rectangle(mark) and mark.fill)
    return [Labelled(bounds(m), m.fill, m.stroke, text_in(bounds(m))) for m in filled]


def lined_up(found, axis):
    """Boxes as rows (axis 1) from the top, or as columns (axis 0) from the left."""
    lines = {}
    for one in sorted(found, key=lambda one: one.box[1 - axis]):
        lines.setdefault(round(one.box[axis], 2), []).append(one)
    return [lines[at] for at in sorted(lines)]


def signed(number):
    return str(number).replace("-", "−")


def raised(number):
    return str(number).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def lowered(text):
    return str(text).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


class Board:
    """A table of a known shape, within the largest frame on a slide."""

    def __init__(self, scene, shape):
        self.scene, self.shape = scene, shape
        self.frame = max(self._outlines("ink"), key=lambda box: box.width * box.height)
        self.across, self.down = self.frame.width / shape[1], self.frame.height / shape[0]

    def _outlines(self, colour):
        marks = filter(is_rectangle, self.scene.marks)
        return [bounds(mark) for mark in marks if mark.stroke == colour and not mark.fill]

    def holds(self, x, y):
        return holds(self.frame, x, y)

    def cell_at(self, x, y):
        return int((y - self.frame.y) / self.down), int((x - self.frame.x) / self.across)

    def centre_of(self, row, col):
        return self.frame.x + (col + 0.5) * self.across, self.frame.y + (row + 0.5) * self.down

    @property
    def labels(self):
        inside = [text for text in text_marks(self.scene) if self.holds(text.x, text.y)]
        found = {self.cell_at(text.x, text.y): text.text for text in inside}
        assert len(found) == len(inside)
        return found

    @property
    def headings(self):
        """Over the columns, by column. A narrow table has only some."""
        above = (t for t in text_marks(self.scene) if 0 < self.frame.y - t.y < 40)
        return {
            self.cell_at(text.x, 0)[1]: text.text
            for text in above
            if self.frame.x < text.x < self.frame.right
        }

    def outlined(self, colour):
        """Blocks, as (row, column, height, width). The frame is not among them."""
        found = [box for box in self._outlines(colour) if self.holds(*box.centre)]
        if colour == "ink":
            found.remove(self.frame)
        return [
            (
                round((box.y - self.frame.y) / self.down),
                round((box.x - self.frame.x) / self.across),
                round(box.height / self.down),
                round(box.width / self.across),
            )
            for box in found
        ]

    def check_marked(self, block, source, is_last):
        """The last frame shows the answer, with nothing marked."""
        assert self.outlined("highlight") == ([] if is_last else [block])
        assert self.outlined("ink") == ([] if is_last or not source else [source])

    def check_numbered(self, base):
        assert self.headings
        assert all(text == str(col + base) for col, text in self.headings.items())


def cells_of(top, left, height, width):
    return [(top + row, left + col) for row in range(height) for col in range(width)]


def check_tree(scene, calls):
    """`calls` has a path, a state and the right labels for each call so far, in their order."""
    fills = {"ended": "block-a", "waiting": "background", "running": "block-b"}
    nodes = [
        one
        for one in boxes(scene)
        if one.stroke == "outline" or (one.stroke == "highlight" and one.fill == "block-b")
    ]
    drawn = [(depth, node) for depth, row in enumerate(lined_up(nodes, 1)) for node in row]
    for (depth, node), (path, state, labels) in zip(
        drawn, sorted(calls, key=lambda call: len(call[0])), strict=True
    ):
        assert (depth, node.fill) == (len(path), fills[state])
        assert node.text in ("", *labels)


def state_of(path, running):
    """Of a call that has begun."""
    if path == running:
        return "running"
    return "waiting" if path == running[: len(path)] else "ended"


def formulas(scene, pattern):
    """The lines of a figure that match, each with its colour."""
    marks = text_marks(scene)
    return [(m.text, m.colour) for m in marks if not m.mono and re.match(pattern, m.text)]
