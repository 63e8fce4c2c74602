from itertools import combinations
from math import dist


def closest(points):
    if len(points) <= 3:
        return min(dist(p, q) for p, q in combinations(points, 2))
    half = len(points) // 2
    delta = min(closest(points[:half]), closest(points[half:]))
    strip = [p for p in points if abs(p[0] - points[half][0]) < delta]
    return min([delta, *(dist(p, q) for p, q in combinations(strip, 2))])


print(closest([(1, 2), (2, 7), (3, 4), (5, 1), (6, 6), (8, 3), (9, 7), (11, 2), (12, 5)]))
