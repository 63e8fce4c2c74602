"""The speed of an animation, as an option."""

from typing import Annotated

from dnc_gallery.errors import BadInput
from dnc_gallery.options import Option
from dnc_gallery.reading.numbers import parse_real
from dnc_gallery.words.phrases import phrase

SLOWEST, FASTEST = 0.01, 50  # a GIF counts in hundredths of a second, and players need two


def _parse_fps(value: object) -> float:
    if not SLOWEST <= (fps := parse_real(value)) <= FASTEST:
        raise BadInput(phrase("formats.picture.speed", fps=fps, slowest=SLOWEST, fastest=FASTEST))
    return fps


Fps = Annotated[float, Option(phrase("formats.option.fps"), _parse_fps, "X")]
