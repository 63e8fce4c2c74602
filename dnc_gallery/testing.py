"""The checks that any plugin can run on itself, in one call: `check_plugin(my_module)`."""

import random
from collections.abc import Iterator, Sequence
from typing import Any
from xml.etree import ElementTree

import numpy as np

from dnc_gallery.errors import BadInput
from dnc_gallery.formats.bundled import TEXT
from dnc_gallery.formats.svg import SvgWriter
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.host import Host
from dnc_gallery.host.result import Result
from dnc_gallery.host.settings import SOLVING, views_of
from dnc_gallery.host.slips import STEP_KINDS, files_that_ran, slips_in, tags_of
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import ANCHOR_SHARE, Box, Scene, Text
from dnc_gallery.scene.view import uncoloured
from dnc_gallery.views.cost import Cost
from dnc_gallery.views.steps import deepest_within

__all__ = ["check_plugin", "layout_faults"]
WINDOWS = 25
SMALLEST_TEXT = 10  # in the units of a scene, of which a slide is 1920 across


def check_plugin(plugin: object, name: str | None = None, /, **options: Any) -> None:
    """Raise AssertionError unless windows agree with the whole, views render and output repeats.

    A stated recurrence must also fit the counts, here and at a few larger sizes, and each step
    in the plugin's words must have a tag.

    Checks the algorithm called `name`, or else every one, on the problem that `options` set.
    """
    host = Host(plugins=[plugin])
    for listing in host.listings():
        _require(not listing.fault, f"the plugin cannot be loaded: {listing.fault}")
    for algorithm in [host.algorithm(name)] if name else host.algorithms():
        result = host.run(algorithm.name, **options)
        again = host.run(algorithm.name, **options)
        if result.solved.has_table:
            _check_windows(result)
        _require(
            result.render("json") == again.render("json"),
            "two runs differ; if the rule is random, check it with a fixed seed",
        )
        if result.solved.recursive:
            _check_cost(result)
            _check_names(algorithm, result)
        for view in views_of(algorithm).values():
            if result.solved.recursive or not view.teaches_recursion:
                for lang in SOLVING["lang"].words:
                    _check_view(result, again, {"view": view.name, "lang": lang})


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


def _check_windows(result: Result) -> None:
    whole, chance = np.asarray(result.solved.grid), random.Random(0)
    for _ in range(WINDOWS):
        (top, bottom), (left, right) = (sorted(chance.sample(range(n + 1), 2)) for n in whole.shape)
        window = top, left, bottom - top, right - left
        _require(
            np.array_equal(result.solved.grid.window(*window), whole[top:bottom, left:right]),
            f"the window {window} differs from that part of the whole table",
        )


def _check_cost(result: Result) -> None:
    with result.showing({"view": "tree"}) as showing:
        faults = list(Cost(showing.text_stage).faults())
    _require(not faults, "".join(faults[:1]))


def _check_names(algorithm: Algorithm, result: Result) -> None:
    """An entry or a line of C++ that hangs on nothing would never be shown or lit."""
    if algorithm.words is None:
        return
    files = files_that_ran(result.solved)
    slips = slips_in(algorithm, files)
    _require(not slips, " ".join(slips))
    if algorithm.cpp and (tags := tags_of(algorithm.words, files)):
        with result.showing({}) as showing:
            stage = showing.text_stage
            try:
                lines = list(algorithm.cpp(stage).lines(stage.say))
            except BadInput:  # the listing is not for this problem
                return
        for tag in (tag for line in lines for tag in line.tags):
            is_known = tag.partition(".")[0] in tags | STEP_KINDS
            _require(is_known, f"the C++ has the tag {tag}, and no line of the rule has")


def _check_view(result: Result, again: Result, options: dict[str, Any]) -> None:
    where = "the {view} view in {lang}".format(**options)
    if options["view"] == "steps":
        with result.showing(options) as showing:
            options["depth"] = max(1, deepest_within(showing.text_stage, 100))
    with result.showing(options) as showing:
        scenes, text = showing.scenes(), "".join(map(uncoloured, showing.lines()))
        svg = SvgWriter(showing.document(TEXT))
    _require(text.strip(), f"{where} has no text")
    _require(len({scene[:2] for scene in scenes}) == 1, f"{where} has frames of different sizes")
    for number, scene in enumerate(scenes, 1):
        for fault in layout_faults(scene):
            raise AssertionError(f"{where}, frame {number}: {fault}")
    ElementTree.fromstring(last := svg.markup(scenes[-1]))
    _require(last == svg.markup(again.scenes(**options)[-1]), f"{where} does not repeat")


def layout_faults(scene: Scene) -> Iterator[str]:
    """Text that is too small to read, leaves the canvas, or overlaps other text."""
    texts = [mark for mark in scene.marks if isinstance(mark, Text)]
    for tiny in (text for text in texts if text.size < SMALLEST_TEXT):
        yield f"{tiny.text!r} is too small to read: {tiny.size:.1f} is under {SMALLEST_TEXT}"
    placed: Sequence[tuple[Box, str]] = sorted((_box_of(text), text.text) for text in texts)
    for index, (box, text) in enumerate(placed):
        if min(box.x, box.y, scene.width - box.right, scene.height - box.bottom) < -0.5:
            yield f"{text!r} leaves the canvas"
        for other, other_text in placed[index + 1 :]:
            if other.x >= box.right - 0.5:
                break
            if min(box.bottom, other.bottom) - max(box.y, other.y) > 0.5:
                yield f"{text!r} overlaps {other_text!r}"


def _box_of(text: Text) -> Box:
    width = text_width(text.text, text.mono) * text.size
    return Box(text.x - width * ANCHOR_SHARE[text.anchor], text.y - text.size / 2, width, text.size)
