"""Closest pair's sentences and figures, against a look at every pair, in exact squares."""

import re
from itertools import combinations
from math import sqrt
from random import Random

import pytest

from dnc_gallery import Text, run
from replay_lists import (
    LESSON_SEEDS,
    SEEDS,
    OneOf,
    Told,
    check_lesson,
    check_steps,
    figure,
    plural,
    shapes,
    written,
)

TONES = {"accent-a": "L", "accent-b": "R", "depth1": "K", "grid": "-"}


def problem(seed):
    """On so small a grid, distances tie, and points lie on the cut or on each other."""
    chance = Random(seed)
    count = chance.randint(4, 10)
    points = [(chance.randint(-3, 3), chance.randint(-3, 3)) for _ in range(count - 2)]
    return [(-4, chance.randint(-3, 3)), (4, chance.randint(-3, 3)), *points]


def square(p, q):
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2


def length(squared):
    return f"{sqrt(squared):.3g}"


def least(points):
    return min(square(*pair) for pair in combinations(points, 2))


def closest(points):
    return [tuple(sorted(p)) for p in combinations(points, 2) if square(*p) == least(points)]


class Replay:
    def __init__(self, points):
        self.points, self.count = sorted(points), 0
        self.steps = list(self.solve(self.points))

    def drawn(self, halves, cut=None, delta=None, key=()):
        """A half's pair is drawn only with the strip, and is left out if it is the key pair."""
        own = [point for half in halves for point in half]
        dots = [(point, "-") for point in self.points if point not in own]
        dots += [(point, tone) for half, tone in zip(halves, "LR", strict=False) for point in half]
        pairs = {"L": None, "R": None, "K": OneOf(key) if key else None}
        for half, tone in zip(halves, "LR", strict=True) if delta is not None else ():
            is_hidden = set(closest(half)) & set(key)
            pairs[tone] = OneOf([*closest(half), None] if is_hidden else closest(half))
        return sorted(dots), cut, None if delta is None else round(sqrt(delta), 3), pairs

    def solve(self, points):
        n, answer = len(points), length(least(points))
        if n <= 3:
            self.count += n * (n - 1) // 2
            yield Told(
                f"Only {n} points: measure every pair. The least is {answer}.",
                f"只有 {n} 个点，逐对计算，最小距离为 {answer}。",
                self.drawn([points], key=closest(points)),
                self.count,
            )
            return
        halves, cut, delta, strip = divided(points)
        words = (
            f"Cut these {n} points at the median x.",
            f"按 x 坐标的中位数，把这 {n} 个点分成两半。",
        )
        yield Told(*words, self.drawn(halves, cut), self.count)
        for half in halves:
            yield from self.solve(half)
        yield Told(
            f"{delta_text(halves)}. The strip holds {plural(len(strip), 'point')}.",
            f"{delta_text(halves)}，带状区域内有 {len(strip)} 个点。",
            self.drawn(halves, cut, delta),
            self.count,
        )
        best = delta
        for p, q in combinations(sorted(strip, key=lambda point: point[::-1]), 2):
            if (q[1] - p[1]) ** 2 < best:
                self.count += 1
                new, old = length(square(p, q)), length(best)
                english, chinese = (
                    ("beats", "小于") if square(p, q) < best else ("does not beat", "不小于")
                )
                yield Told(
                    f"This pair is {new} apart, which {english} {old}.",
                    f"这一对的距离为 {new}，{chinese} {old}。",
                    self.drawn(halves, cut, delta, [tuple(sorted([p, q]))]),
                    self.count,
                )
                best = min(best, square(p, q))
        assert best == least(points)
        english = f"Of these {n} points, the closest are {answer} apart."
        drawn = self.drawn(halves, cut, key=closest(points))
        yield Told(english, f"这 {n} 个点的最小距离为 {answer}。", drawn, self.count)


def divided(points):
    halves = points[: (len(points) + 1) // 2], points[(len(points) + 1) // 2 :]
    cut, delta = (halves[0][-1][0] + halves[1][0][0]) / 2, min(map(least, halves))
    return halves, cut, delta, [p for p in points if (p[0] - cut) ** 2 < delta]


def delta_text(halves):
    left, right = map(least, halves)
    return f"δ = min({length(left)}, {length(right)}) = {length(min(left, right))}"


def reader(points):
    """The dots, the cut, the strip's reach and the pairs, in the points' own coordinates."""
    xs, ys = zip(*points, strict=True)

    def read(marks):
        dots = [s for s in shapes(marks, 32) if s.mark.fill in TONES]
        left, bottom = min(dot.x for dot in dots), max(dot.y for dot in dots)
        scale = (max(dot.x for dot in dots) - left) / (max(xs) - min(xs))

        def point(x, y):
            return round(min(xs) + (x - left) / scale, 3), round(min(ys) + (bottom - y) / scale, 3)

        lines, pairs = shapes(marks, 2, closed=False), dict.fromkeys("LRK")
        (frame,) = (
            s for s in shapes(marks, 4) if s.mark.stroke == "outline" and s.holds(left, bottom)
        )
        labels = {
            TONES.get(m.colour): m.text
            for m in marks
            if isinstance(m, Text) and frame.holds(m.x, m.y)
        }
        for line in (
            s for s in lines if s.mark.stroke in TONES and frame.top < s.top < frame.bottom
        ):
            tone = TONES[line.mark.stroke]
            pairs[tone] = tuple(sorted(point(*end) for end in line.mark.points))
            assert labels[tone] == length(square(*pairs[tone]))
        cut = next((point(s.x, 0)[0] for s in lines if s.mark.stroke == "ink"), None)
        reach = None
        for band in (s for s in shapes(marks, 4) if isinstance(s.mark.fill, tuple)):
            if frame.holds(band.x, band.y):
                x = left + (cut - min(xs)) * scale
                far = max(x - band.left, band.right - x)
                assert band.left == pytest.approx(max(frame.left, x - far))
                assert band.right == pytest.approx(min(frame.right, x + far))
                reach = round(far / scale, 3)
        return sorted((point(s.x, s.y), TONES[s.mark.fill]) for s in dots), cut, reach, pairs

    return read


@pytest.mark.parametrize("seed", SEEDS)
def test_steps(seed):
    points = problem(seed)
    check_steps("closestpair", {"points": points}, Replay(points).steps, reader(points))


def test_steps_in_which_a_pair_beats_the_best_and_another_only_equals_it():
    points = [(-9, 0), (-1, 0), (1, 1), (-1, 6), (1, 7), (9, 3)]
    steps = Replay(points).steps
    assert "which beats" in steps[-3].english and "2.24 apart, which does not" in steps[-2].english
    check_steps("closestpair", {"points": points}, steps, reader(points))


@pytest.mark.parametrize("points", [[(-1, 2), (2, -2)], [(0, 0), (1, 1), (2, 0)]])
def test_too_few_points_to_cut(points):
    check_steps("closestpair", {"points": points}, Replay(points).steps, reader(points))


@pytest.mark.slow
@pytest.mark.parametrize("seed", LESSON_SEEDS)
def test_the_worked_example(seed):
    points = problem(seed)
    check_lesson("closestpair", {"points": points}, Replay(points).steps, reader(points))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rule_and_the_result(seed):
    points = sorted(problem(seed))
    replay, (halves, cut, delta, strip) = Replay(points), divided(points)
    drawn, answer = replay.drawn(halves, cut, delta, closest(points)), length(least(points))
    scene, chinese = figure("closestpair", {"points": points}, "result")
    found = reader(points)(scene.marks)
    assert found == drawn
    one, other = (written(tuple(map(int, point))) for point in found[-1]["K"])
    assert f"{one} and {other} are closest, {answer} apart; {replay.count} dist" in scene.caption
    assert f"{one} 和 {other}，距离 {answer}" in chinese

    scene, chinese = figure("closestpair", {"points": points}, "rule")
    left, right, inside = *map(len, halves), len(strip)
    assert reader(points)(scene.marks) == drawn
    for words in (f"x: {left} and {right} points", f"strip: {inside} point", f"is {answer} apart"):
        assert words in scene.caption
    for words in (
        f"左侧 {left} 个点，右侧 {right} 个点",
        f"（{inside} 个点）",
        f"距离为 {answer}。",
    ):
        assert words in chinese
    assert delta_text(halves) in scene.caption and delta_text(halves) in chinese


@pytest.mark.parametrize(
    ("points", "told"),
    [
        ("0,0 100.4,0 200.6,0 400,0", ("100.2", "beats", "100.4")),
        ("0,0 5001,0 10001.6,0 19000,0", ("5,000.6", "beats", "5,001.0")),
        ("0,0 999.7,0 1500,0 9000,0", ("500", "beats", "1,000")),
        ("0.1,0 0.2,0 0.3,0 0.9,0", ("0.1", "does not beat", "0.1")),
    ],
)
def test_a_distance_that_beats_another_is_written_as_less(points, told):
    steps = run("closestpair", points=points).render("text", view="steps").decode()
    assert re.findall(r"is (\S+) apart, which ([a-z ]+) (\S+)\.", steps) == [told]
