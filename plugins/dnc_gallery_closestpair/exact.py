"""Distances compared as the coordinates were written, free of floating-point noise."""

from fractions import Fraction

from dnc_gallery.toolkit import length_text
from dnc_gallery_closestpair.rule import Pair, Point

MOST_DECIMALS = 15


def squared(p: Point, q: Point) -> Fraction:
    across, up = (Fraction(str(a)) - Fraction(str(b)) for a, b in zip(p, q, strict=True))
    return across**2 + up**2


def distance_texts(one: Pair, other: Pair) -> tuple[str, str]:
    """The distances of two pairs, with as many decimals as it takes to show that they differ."""
    usual = length_text(one[0]), length_text(other[0])
    if squared(*one[1:]) == squared(*other[1:]):
        return usual[1], usual[1]
    if usual[0] != usual[1]:
        return usual
    first = len(usual[0].partition(".")[2])
    longer = ((f"{one[0]:,.{n}f}", f"{other[0]:,.{n}f}") for n in range(first, MOST_DECIMALS))
    return next((texts for texts in longer if texts[0] != texts[1]), usual)
