"""What a format is, and what it is given to write."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from dnc_gallery.loading import LoadsFields
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.themes import Theme
from dnc_gallery.scene.view import Line, Room, Table
from dnc_gallery.scene.words import Words


class Document(NamedTuple):
    """One view of one result. A figure format reads `scenes`; others call for what they need."""

    algorithm: str
    options: Mapping[str, Any]
    scenes: Sequence[Scene]
    lines: Callable[[], Iterable[Line]]
    table: Callable[[], Table]
    summary: Callable[[], Mapping[str, Any]]
    say: Words
    theme: Theme
    transparent: bool = False
    font: Path | None = None
    coloured: bool = False  # whether the text goes to a terminal that wants colour
    fields: Callable[[], Mapping[str, Any]] = dict  # more for JSON, such as the answer
    opening: int = 0  # the index of the scene at which a player opens
    author: str = ""


@dataclass(frozen=True, eq=False)
class Format(LoadsFields):
    """`write(document, stream, *, options)` writes bytes. The first suffix is the usual one.

    A `figure` or `binary` format is never written to a terminal. With `one_frame`, `write` is
    called for each scene, with a file for each. `room` takes the same options as `write`, and gives
    the space that they leave for a slide's body, if that is not the usual one. A format that
    `is_printed` gets a view's pages, if it has any. One that `lays_out` the frames itself gets
    scenes whose marks are only the figure, and whose `parts` hold the words.
    """

    name: str
    help: str
    write: Callable[..., None]
    suffixes: Sequence[str] = ()
    figure: bool = False
    binary: bool = False
    one_frame: bool = False
    room: Callable[..., Room | None] | None = None
    is_printed: bool = False
    lays_out: bool = False

    @property
    def suffix(self) -> str:
        return self.suffixes[0] if self.suffixes else f".{self.name}"
