"""Where a value stands, for an error to name."""

from collections.abc import Callable

from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.words.phrases import foreign, phrase

# A list may have a million values, so a place may be a function, which only an error calls.
Place = str | Callable[[], str]
PlaceAt = Callable[[int], str]  # of the value at an index


def named(place: Place) -> str:
    return place() if callable(place) else foreign(place)


def refusal(key: str, place: Place, value: object) -> BadInput:
    """The error for one value, from an entry of the words that names its place and quotes it."""
    return BadInput(phrase(key, place=named(place), value=quoted(value)))


def item_at(index: int) -> str:
    return phrase("values.item", n=index + 1)


def point_at(index: int) -> str:
    return phrase("values.point", n=index + 1)


def on_lines(name: str, lines: list[int]) -> PlaceAt:
    """A function that names a value's place, for values that stand on these lines of a file."""
    return lambda index: phrase("values.line", name=name, n=lines[index])
