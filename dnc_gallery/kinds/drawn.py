"""What the functions of a plugin's `Figures` give back. All of it is plain data."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from dnc_gallery.parts.strips import Strip, strips
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.view import Figure
from dnc_gallery.scene.words import Words

# A finished picture, a function of a width and a height, or lists one under another.
Drawn = Picture | Figure | Strip | Sequence[Strip]


class Shown(NamedTuple):
    """A figure with what is said of it. For a split, the last sentence is the conclusion."""

    figure: Drawn
    sentences: Sequence[str]


class Told(NamedTuple):
    """How a step is told. Its entry in the plugin's words gets `fields` besides the variables.

    That is the entry of its tag, unless `entry` names another. A `sentence` takes its place.
    """

    fields: Mapping[str, Any] = MappingProxyType({})
    title: str = ""
    entry: str = ""
    sentence: str = ""
    headline: str = ""  # the title of its slide in a lesson, in place of `titles.NAME`


class Name(NamedTuple):
    """A call as text: in a sentence or a stack, in a small tree, and what came of it.

    What is left out is written in the general way. An empty `result` is not written at all.
    """

    text: str = ""
    label: str = ""
    result: str | None = None


class Card(NamedTuple):
    """A call as pictures. What is left out is drawn in the general way.

    `given` and `result` are the two halves of its box in the tree. A lesson shows the call alone,
    as a `question` and when it is `solved`, in a room that is only a hint.
    """

    given: Picture | None = None
    result: Picture | None = None
    question: Drawn | None = None
    solved: Drawn | None = None


def picture_of(say: Words, drawn: Drawn, width: float, height: float) -> Picture:
    if isinstance(drawn, Picture):
        return drawn
    if callable(drawn):
        return drawn(width, height)
    return strips(say, [drawn] if isinstance(drawn, Strip) else drawn, width, height)
