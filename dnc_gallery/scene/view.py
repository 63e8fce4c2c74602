"""What a view is, and what it can give: frames or their parts, lines of text, or a table."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery.geometry import Array
from dnc_gallery.loading import on_first_use
from dnc_gallery.scene.marks import Colour
from dnc_gallery.scene.picture import Picture, fit
from dnc_gallery.words.phrases import phrase

with on_first_use(globals()):
    from dnc_gallery.scene.listing import Listing

Room = tuple[float, float]  # a width and a height
Figure = Callable[[float, float], Picture]  # draws itself for a room


class Apart(NamedTuple):
    """A figure and its sentences, of which the first few may be numbered."""

    figure: Figure
    sentences: Sequence[str] = ()
    numbered: int = 0


class Parts(NamedTuple):
    """What a frame shows, before any layout. No text in it is wrapped, cropped or cut short.

    Its figure is a function, so that it is drawn for the room that a layout leaves it, and is not
    shrunk into that room. Any part may be left out.
    """

    title: str = ""
    figure: Figure | None = None
    sentences: Sequence[str] = ()
    numbered: int = 0  # how many of the first sentences are
    conclusions: Sequence[str] = ()  # follow the sentences, and the first is set large
    formulas: bool = False  # whether those two may hold ^{…} and _{…}
    listings: Sequence[Listing] = ()  # one for each function
    stack: Sequence[str] | None = None  # every call that has not ended, the outermost first
    so_far: str = ""  # what has been counted up to this step
    caption: str = ""  # the frame in words, where its sentences are not that
    notes: str = ""  # for the speaker
    counter: str = ""  # as in a Scene
    part: str = ""  # of a lesson, as `--parts` names it
    topic: str = ""  # within that part, such as "induction"
    is_answer: bool = False  # whether it gives away the answer to the exercise

    # The rest only help slides, and any other layout may ignore them.
    is_step: bool = False  # whether its figure must stand still from one frame to the next
    is_aside: bool = False  # whether its figure gives up labels sooner than take a slide alone
    size: Room | None = None  # of each figure in its series
    extent: Callable[[Room], Room] | None = None  # how much of a room those figures take
    colours: Sequence[Colour] = ()  # in which the figure shows the numbered sentences' numbers
    working_title: str = ""  # for the numbered sentences, if they need a slide of their own
    before_and_after: Callable[[], tuple[Picture, Picture]] | None = None  # the figure's halves
    annotated: Callable[[], Picture] | None = None  # a fuller figure, with the sentences in it
    finished: Frame | None = None  # what a kind drew whole, which is shown as it is

    @classmethod
    def of_finished(cls, frame: Frame) -> Parts:
        """As much as can be told of a frame that is laid out already."""
        figure, sentences, numbered = frame.apart or Apart(partial(fit, frame.picture))
        return cls(
            frame.heading, figure, sentences, numbered, caption=frame.caption, finished=frame
        )

    def drawn(self, width: float, height: float) -> Picture:
        return self.figure(width, height) if self.figure else Picture(0, 0)

    def texts(self) -> Parts:
        """Only the parts that are text, which can be compared and pickled."""
        return self._replace(
            figure=None, extent=None, before_and_after=None, annotated=None, finished=None
        )


class Series(NamedTuple):
    """The parts of many frames, each made only when asked. `fewer` is as in `Frames`."""

    total: int
    at: Callable[[int], Parts]
    fewer: str = phrase("views.fewer.smaller-problem")


class Frame(NamedTuple):
    """A picture, and what it shows in words. A `heading` makes it a whole slide.

    `panel` is a plainer picture, for when the frames are shown side by side. `notes` are for the
    speaker. A frame that was laid out from `parts` keeps those that it shows.
    """

    picture: Picture
    caption: str = ""
    heading: str = ""
    panel: Picture | None = None
    notes: str = ""
    apart: Apart | None = None
    counter: str = ""  # as in a Scene
    parts: Parts | None = None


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
    `parts` takes the figure's options, and gives what the figure shows with no layout done.
    `opening` gives the index of the frame at which a player opens.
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
    parts: Callable[..., Series | Sequence[Parts]] | None = None
    opening: Callable[..., int] | None = None
