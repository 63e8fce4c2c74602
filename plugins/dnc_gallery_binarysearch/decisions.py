"""The decision tree: every comparison that the rule could make, found by running it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from dnc_gallery import Frame, Stage, TooLarge, View
from dnc_gallery.toolkit import Link, Part, Strip, at, item_text, strips, told_apart, value_of
from dnc_gallery_binarysearch.rule import search
from dnc_gallery_binarysearch.words import WORDS

MOST_ITEMS = 128


class _Probed(list[Any]):
    """A list that remembers which of its places were looked at."""

    def __getitem__(self, place: Any) -> Any:
        self.places[place] = None
        return super().__getitem__(place)

    def path(self, target: Any) -> list[int]:
        self.places: dict[int, None] = {}
        search(self, target, 0, len(self) - 1)
        return list(self.places)


def _paths(size: int) -> list[list[int]]:
    return list(map(_Probed(range(size)).path, range(size)))


def decision_rows(items: Sequence[Any], target: Any) -> list[Strip]:
    """The decision tree as rows. Each item is in its own column, at the depth of its comparison."""
    paths, taken = _paths(len(items)), _Probed(map(value_of, items)).path(target)
    rows = []
    for depth in range(max(map(len, paths), default=1)):
        ends = [path for path in paths if len(path) == depth + 1]
        shown = [
            item if len(path) == depth + 1 else None
            for item, path in zip(items, paths, strict=True)
        ]
        links = [
            Link(above, below, "key" if below in taken else "plain")
            for path in ends
            for above, below in pairwise(path[-2:])
        ]
        rows.append(Strip(shown, [Part(at(place), "key") for place in taken], links=links))
    return rows


def _items(stage: Stage) -> Sequence[Any]:
    if (size := len(stage.solved.details)) > MOST_ITEMS:
        raise TooLarge(WORDS("errors.too-many-for-decisions", most=MOST_ITEMS, n=size))
    return told_apart(stage.solved.details)


def _caption(stage: Stage, size: int) -> str:
    most = max(map(len, _paths(size)), default=0)
    return stage.say("decisions.caption", n=most)


def figure(stage: Stage) -> Frame:
    rows = decision_rows(items := _items(stage), stage.solved.options["target"])
    named = [row._replace(name=stage.say("decisions.row", n=n)) for n, row in enumerate(rows, 1)]
    return Frame(
        strips(stage.say, named if items else rows, 1740, 780), _caption(stage, len(items))
    )


def text(stage: Stage) -> Iterator[str]:
    items = _items(stage)
    for path in sorted(_paths(len(items))):
        place = path[-1] + stage.say.base
        yield f"{'  ' * (len(path) - 1)}a[{place}] = {item_text(items[path[-1]])}"
    yield _caption(stage, len(items))


DECISIONS = View("decisions", WORDS("decisions.help"), figure, text)
