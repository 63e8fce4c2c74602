"""What a view is, and the three things that it can give: frames, lines of text, or a table."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery.geometry import Array
from dnc_gallery.scene.marks import Colour
from dnc_gallery.scene.picture import Picture
from dnc_gallery.words.phrases import phrase

Room = tuple[float, float]  # a width and a height
Figure = Callable[[float, float], Picture]  # draws itself for a room


class Apart(NamedTuple):
    """A frame's figure and its sentences, for a slide that sets them out itself."""

    figure: Figure
    sentences: Sequence[str] = ()
    numbered: int = 0


class Frame(NamedTuple):
    """A picture, and what it shows in words. A `heading` makes it a whole slide.

    `panel` is a plainer picture, for when the frames are shown side by side. `notes` are for the
    speaker.
    """

    picture: Picture
    caption: str = ""
    heading: str = ""
    panel: Picture | None = None
    notes: str = ""
    apart: Apart | None = None
    counter: str = ""  # as in a Scene


class Frames(NamedTuple):
    """Frames of one size, drawn only when asked. `fewer` says how to get fewer of them."""

    total: int
    draw: Callable[[int], Frame]
    fewer: str = phrase("views.fewer.smaller-problem")


class Span(NamedTuple):
    """Part of a line of text, with the colour behind it on a terminal, or else its own `ink`."""

    text: str
    fill: Colour | None = None
    ink: Colour | None = None


Line = str | Sequence[Span]


def uncoloured(line: Line) -> str:
    return line if isinstance(line, str) else "".join(span.text for span in line)


def date_text(value: Any) -> Any:
    """A date or a time, to the minute. Anything else stays as it is."""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes")
    if isinstance(value, datetime.time):
        return value.isoformat("minutes")
    return value.isoformat() if isinstance(value, datetime.date) else value


class Table(NamedTuple):
    """Rows, a band at a time. `labels[column][value]` is the text or date that a number stands for.

    `for_people` gives a bare table again, with the headings and the names that its figure has.
    """

    bands: Iterable[Array]
    header: Sequence[str] = ()
    labels: Mapping[int, Sequence[Any]] = MappingProxyType({})
    shape: tuple[int, int] | None = None
    for_people: Callable[[], Table] | None = None

    @classmethod
    def of_records(cls, header: Sequence[str], records: Iterable[Sequence[Any]]) -> Table:
        return cls((np.array([record], object) for record in records), header)

    def with_dates_as_text(self) -> Table:
        return self._replace(
            labels={at: list(map(date_text, own)) for at, own in self.labels.items()}
        )

    def rows_of(self, band: Array) -> Iterator[list[Any]]:
        """A band's rows as Python values, with labels in place of their numbers."""
        for values in band.tolist():
            for index, labels in self.labels.items():
                values[index] = labels[values[index]]
            yield values


@dataclass(frozen=True, eq=False)
class View:
    """A way to show a result. Each function takes a Stage, then its own options by keyword.

    With no `text`, the frames' captions are the text. A view that `teaches_recursion` is refused
    for an answer that came from no rule; one that is not `windowed` ignores `--window`.

    For a format that is printed, `pages(stage, title)` may give whole pages in place of the figure.
    """

    name: str
    help: str
    figure: Callable[..., Frame | Frames | Sequence[Frame]]
    text: Callable[..., Iterable[Line]] | None = None
    table: Callable[..., Table] | None = None
    teaches_recursion: bool = False
    windowed: bool = False
    default_format: str = "svg"
    pages: Callable[..., Frames | None] | None = None
