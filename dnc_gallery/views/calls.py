"""What the views of calls share: how deep to go, and calls as lines, rows and pictures."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from dnc_gallery import limits
from dnc_gallery.errors import TooLarge
from dnc_gallery.kinds.plain.narration import printed_lines
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.options import Count
from dnc_gallery.parts.values import SIZE
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.picture import Picture, centred, wrapped_rows
from dnc_gallery.scene.view import Room, Table
from dnc_gallery.words.phrases import phrase

Depth = Annotated[Count | None, phrase("views.option.depth")]
Caption = Annotated[bool, phrase("views.option.caption")]


def last_depth(stage: Stage, depth: int | None) -> int:
    deepest = stage.solved.root.call.height
    return deepest if depth is None else min(depth, deepest)


def listed_depth(stage: Stage, depth: int | None) -> int:
    """The last depth of a text or a table. One that would list too many calls is refused."""
    solved, deepest = stage.solved, last_depth(stage, depth)
    if (calls := solved.count_calls(deepest)) > limits.TRACE_CALLS:
        fits = max(d for d in range(deepest) if solved.count_calls(d) <= limits.TRACE_CALLS)
        raise TooLarge(
            phrase("views.errors.too-many-calls", calls=calls, limit=limits.TRACE_CALLS, depth=fits)
        )
    return deepest


def calls_table(stage: Stage, visits: Iterable[Visit]) -> Table:
    header = list(stage.kind.record(stage.solved.root))
    return Table.of_records(header, (list(stage.kind.record(visit).values()) for visit in visits))


def with_output(stage: Stage, lines: Iterable[str]) -> Iterator[str]:
    """The lines, between what a traced program printed before its calls and after them."""
    before, after, *_ = stage.solved.traced or ("", "")
    yield from printed_lines(before)
    yield from lines
    yield from printed_lines(after)


def indented(lines: Iterable[str], depth: int) -> list[str]:
    return ["  " * depth + printable(line) for line in lines]


def as_many_as_fit(
    stage: Stage, pictures: Sequence[Picture], total: int, room: Room, gaps: tuple[float, float]
) -> Picture:
    """The first few of `total` calls in rows, with a note of how many more there are."""
    shown = list(pictures)
    while True:
        more = total - len(shown)
        note = [centred(stage.say("common.and-more", n=more), SIZE, "muted")] if more else []
        whole = wrapped_rows([*shown, *note], room[0], *gaps)
        if whole.height <= room[1] or len(shown) == 1:
            return whole
        shown.pop()
