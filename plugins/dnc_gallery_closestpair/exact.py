"""Distances compared as the coordinates were written, free of floating-point noise."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from math import dist

from dnc_gallery.toolkit import length_text
from dnc_gallery_closestpair.rule import Pair, Point

MOST_DECIMALS = 15


def squared(p: Point, q: Point) -> Fraction:
    across, up = (Fraction(str(a)) - Fraction(str(b)) for a, b in zip(p, q, strict=True))
    return across**2 + up**2


def closest_pairs(points: Sequence[Point]) -> list[tuple[Point, Point]]:
    """The pairs that tie for the least distance. It tries them all, so it is for few points."""
    pairs = sorted(set(combinations(sorted(points), 2)))
    rough = min(dist(*pair) for pair in pairs)
    squares = {pair: squared(*pair) for pair in pairs if dist(*pair) <= 2 * rough}
    least = min(squares.values())
    return [pair for pair, square in squares.items() if square == least]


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
