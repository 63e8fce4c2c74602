"""The whole list after each partition, as exams ask for it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery import Frame, Picture, Solved, Stage, Table, TooLarge, View, lettering
from dnc_gallery.toolkit import Part, Strip, at, strips
from dnc_gallery_quicksort.bounds import PASSES_ITEMS
from dnc_gallery_quicksort.figures import partitioned, sides
from dnc_gallery_quicksort.rule import Partition
from dnc_gallery_quicksort.running import sort
from dnc_gallery_quicksort.words import WORDS

ROW = 100


class Pass(NamedTuple):
    items: list[Any]
    span: range
    pivot: int


def passes_of(solved: Solved, method: str | None = None) -> list[Pass]:
    items, options, found = list(solved.details), solved.options, list[Pass]()
    if len(items) > PASSES_ITEMS:
        raise TooLarge(WORDS("errors.too-many-for-passes", most=PASSES_ITEMS, n=len(items)))

    def watched(partition: Partition) -> Partition:
        def noted(a: list[Any], lo: int, hi: int) -> int:
            pivot = partition(a, lo, hi)
            found.append(Pass(a.copy(), range(lo, hi + 1), pivot))
            return pivot

        return noted

    seed = options["seed"] if options["random_pivot"] else None
    sort(items, method or options["partition"], seed, watched)
    return found


def passes_picture(stage: Stage, width: float, height: float) -> Picture:
    say, passes = stage.say, passes_of(stage.solved)
    if stage.run.is_small:  # the record tells equal items apart
        calls = [call for call in stage.solved.digest.calls if call.children]
        passes = [
            one._replace(items=partitioned(call)) for one, call in zip(passes, calls, strict=True)
        ]
    rows, settled = [Strip(stage.run.items, name=say("figure.given"))], list[Part]()
    for number, (items, span, pivot) in enumerate(passes, 1):
        parts = [*settled, Part(range(span.start), "done"), *sides(span, pivot)]
        rows.append(Strip(items, parts, say("passes.row", n=number)))
        settled = [*settled, Part(at(pivot), "done")]
    return strips(say, rows, width, height)


def figure(stage: Stage) -> Frame:
    count = len(passes_of(stage.solved))
    caption = stage.say("passes.caption", n=count)
    return Frame(passes_picture(stage, 1740, max(780, min(2000, ROW * (count + 1)))), caption)


def text(stage: Stage) -> Iterator[str]:
    rows = [
        [lettering.printable(str(item)) for item in one.items] for one in passes_of(stage.solved)
    ]
    yield from lettering.aligned(rows) or [stage.say("passes.none")]


def table(stage: Stage) -> Table:
    rows = [one.items for one in passes_of(stage.solved)]
    are_numbers = rows and not isinstance(rows[0][0], str)
    shape = (len(rows), len(rows[0])) if are_numbers else None
    return Table([np.array(rows, object)] if rows else [], shape=shape)


PASSES = View("passes", WORDS("passes.help"), figure, text, table)
