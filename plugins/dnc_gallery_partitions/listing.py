"""The partitions themselves, which the rule only counts."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

import numpy as np

from dnc_gallery import Frame, Stage, Table, TooLarge, View, lettering, picture
from dnc_gallery_partitions.bounds import LISTED_PARTITIONS
from dnc_gallery_partitions.words import WORDS

MOST_DRAWN, WIDTH = 120, 1740


def partitions_of(n: int, largest: int) -> Iterator[tuple[int, ...]]:
    """The partitions of n with no part over m, from the largest first part down."""
    if n == 0 or largest == 1:
        yield (1,) * n
        return
    for first in range(min(n, largest), 0, -1):
        yield from ((first, *rest) for rest in partitions_of(n - first, first))


def sum_text(parts: Sequence[int]) -> str:
    return "+".join(map(str, parts)) or "0"


def _all(stage: Stage) -> Iterator[tuple[int, ...]]:
    if stage.solved.answer > LISTED_PARTITIONS:
        raise TooLarge(
            WORDS("errors.too-many-to-list", n=stage.solved.answer, limit=LISTED_PARTITIONS)
        )
    return partitions_of(*stage.solved.details)


def figure(stage: Stage) -> Frame:
    """A line for each largest part, as textbooks print them."""
    shown = islice(partitions_of(*stage.solved.details), MOST_DRAWN)
    lines = [
        picture.wrapped_rows(
            [picture.label(lettering.within(sum_text(parts), 30), 36) for parts in found],
            WIDTH,
            50,
            4,
            align=0,
        )
        for _, found in groupby(shown, lambda parts: parts[:1])
    ]
    if (more := stage.solved.answer - MOST_DRAWN) > 0:
        lines.append(picture.label(stage.say("figure.more", n=more), 36, "muted"))
    return Frame(picture.column(lines, 14), stage.drawing.summary())


def text(stage: Stage) -> Iterator[str]:
    return map(sum_text, _all(stage))


def table(stage: Stage) -> Table:
    return Table(np.array([parts], object) for parts in _all(stage))


LIST = View("list", WORDS("views.list"), figure, text, table)
