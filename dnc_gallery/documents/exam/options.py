"""A question of multiple choice before its options have their letters."""

from collections.abc import Sequence
from typing import NamedTuple

from dnc_gallery.documents.exam.model import Part

WRONG = 3  # options beside the right one


class Wrong(NamedTuple):
    """An option, and the mistake that leads to it."""

    text: str
    why: str


class Asked(NamedTuple):
    """The key gives its `reason`, if it has one. Its `subject` tells it from others of its sort."""

    stem: Sequence[Part]
    right: str
    wrong: Sequence[Wrong]
    reason: str = ""
    subject: str = ""
