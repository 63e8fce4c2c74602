"""Solve both halves. A closer pair must then cross the cut, within a narrow strip.

A call is given its points in the order of x, and returns them in the order of y.
"""

from itertools import combinations, starmap
from math import dist
from operator import itemgetter

from dnc_gallery import measured
from dnc_gallery.toolkit import counted

Point = tuple[float, float]
Pair = tuple[float, Point, Point]  # the distance comes first, so the closest pair is the least
y_of = itemgetter(1)


@measured(size=len, work=len)
def closest(points: list[Point]) -> tuple[Pair, list[Point]]:
    if len(points) <= 3:
        pairs = combinations(points, 2)
        best = min(starmap(pair, pairs))
        return best, sorted(points, key=y_of)  #: few-points
    mid = (len(points) + 1) // 2
    left, ly = closest(points[:mid])
    right, ry = closest(points[mid:])
    best = min(left, right)
    by_y = sorted(ly + ry, key=y_of)  # one merge
    strip = near(by_y, cut_of(points), best[0])  #: strip
    return scan(strip, best), by_y  #: scan


def scan(strip: list[Point], best: Pair) -> Pair:
    for i, p in enumerate(strip):
        for q in strip[i + 1 : i + 8]:
            if q[1] - p[1] >= best[0]:
                break
            best = min(best, pair(p, q))
    return best


def cut_of(points: list[Point]) -> float:
    """Midway between the halves."""
    mid = (len(points) + 1) // 2
    return (points[mid - 1][0] + points[mid][0]) / 2


def near(points: list[Point], cut: float, delta: float) -> list[Point]:
    return [p for p in points if abs(p[0] - cut) < delta]


@counted(lambda p, q: 1)
def pair(p: Point, q: Point) -> Pair:
    return dist(p, q), p, q  #: measure
