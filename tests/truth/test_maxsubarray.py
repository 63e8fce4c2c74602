"""The maximum subarray's sentences and figures, against a look at every run."""

from decimal import Decimal
from itertools import product

import pytest

from dnc_gallery import Text, run
from replay_lists import (
    LESSON_SEEDS,
    SEEDS,
    OneOf,
    Sheet,
    Told,
    check_lesson,
    check_steps,
    figure,
    painted,
    places,
    random_list,
    row,
    written,
)


def problem(seed):
    return {"items": random_list(seed, 2, 8), "one_based": bool(seed % 2)}


class Replay:
    def __init__(self, items, one_based):
        self.a = [Decimal(str(item)) for item in items]
        self.texts, self.base, self.count = list(map(written, items)), int(one_based), 0
        self.steps = list(self.solve(0, len(items) - 1))

    def total(self, first, last):
        return sum(self.a[first : last + 1])

    def best(self, firsts, lasts):
        """The largest sum of a run with such ends, and every run that has it."""
        runs = [(first, last) for first, last in product(firsts, lasts) if first <= last]
        most = max(self.total(*ends) for ends in runs)
        return written(most), [ends for ends in runs if self.total(*ends) == most]

    def inside(self, lo, hi):
        return self.best(range(lo, hi + 1), range(lo, hi + 1))

    def crossing(self, lo, hi):
        mid = (lo + hi) // 2
        return self.best(range(lo, mid + 1), range(mid + 1, hi + 1))

    def whole_row(self, *spans):
        return row(self.texts, painted(len(self.a), "-", *spans))

    def run_row(self, lo, hi, found, tone, name):
        most, runs = found
        tones = (painted(hi + 1, "-", (*ends, tone))[lo:] for ends in runs)
        cells = self.texts[lo : hi + 1]
        return OneOf(row(cells, own, lo, name=name, note=f"sum {most}") for own in tones)

    def candidates(self, lo, hi):
        mid = (lo + hi) // 2
        return [
            self.whole_row((lo, mid, "L"), (mid + 1, hi, "R")),
            self.run_row(lo, mid, self.inside(lo, mid), "L", "left"),
            self.run_row(mid + 1, hi, self.inside(mid + 1, hi), "R", "right"),
            self.run_row(lo, hi, self.crossing(lo, hi), "D", "crossing"),
            self.run_row(lo, hi, self.inside(lo, hi), "K", "the best"),
        ]

    def running_sums(self, lo, hi):
        mid = (lo + hi) // 2
        sums = [
            self.total(p, mid) if p <= mid else self.total(mid + 1, p) for p in range(lo, hi + 1)
        ]
        marked = (
            painted(hi + 1, ".", (first, first, "D"), (last, last, "D"))[lo:]
            for first, last in self.crossing(lo, hi)[1]
        )
        return OneOf(row(map(written, sums), tones, lo, name="running sums") for tones in marked)

    def solve(self, lo, hi):
        span, (most, runs) = places(lo, hi, self.base), self.inside(lo, hi)
        answered = [OneOf(self.whole_row((lo, hi, "."), (*ends, "K")) for ends in runs)]
        if lo == hi:
            english = f"{span} is one number, so its best sum is {most}."
            yield Told(english, f"{span} 只有一个元素，最大子段和为 {most}。", answered, self.count)
            return
        words = f"Find the best run in {span}.", f"求 {span} 的最大子段。"
        yield Told(*words, [self.whole_row((lo, hi, "."))], self.count)
        yield from self.solve(lo, (lo + hi) // 2)
        yield from self.solve((lo + hi) // 2 + 1, hi)
        self.count += hi - lo + 1
        cross, rows = self.crossing(lo, hi)[0], self.candidates(lo, hi)
        yield Told(
            f"Add outwards from the middle. The best of each side makes {cross}.",
            f"从中点向两侧累加，两侧的最大值相加得 {cross}。",
            [*rows[:4], self.running_sums(lo, hi)],
            self.count,
        )
        words = f"The best sum in {span} is {most}.", f"{span} 的最大子段和为 {most}。"
        yield Told(*words, answered, self.count, whole=True)
        yield Told(*words, rows, self.count)


def read(marks):
    return Sheet(marks).rows


@pytest.mark.sweep
@pytest.mark.parametrize("seed", SEEDS)
def test_steps(seed):
    check_steps("maxsubarray", problem(seed), Replay(**problem(seed)).steps, read)


def test_decimals_are_added_as_they_are_written():
    options = {"items": [0.1, 0.2, -0.3, -0.1, -0.2, 0.3], "one_based": False}
    check_steps("maxsubarray", options, Replay(**options).steps, read)


def test_one_item():
    check_steps("maxsubarray", {"items": [-3]}, Replay([-3], False).steps, read)


@pytest.mark.slow
@pytest.mark.parametrize("seed", LESSON_SEEDS)
def test_the_worked_example(seed):
    check_lesson("maxsubarray", problem(seed), Replay(**problem(seed)).steps, read)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rule_and_the_result(seed):
    options = problem(seed)
    replay, hi = Replay(**options), len(options["items"]) - 1
    scene, chinese = figure("maxsubarray", options, "result")
    rows, (most, _) = read(scene.marks), replay.inside(0, hi)
    assert rows == replay.candidates(0, hi)
    first, last = rows[-1].tones.index("K") + replay.base, rows[-1].tones.rindex("K") + replay.base
    assert f"is {most}, in a[{first}..{last}]; {replay.count} additions" in scene.caption
    assert f"和为 {most}，位于 a[{first}..{last}]" in chinese

    scene, chinese = figure("maxsubarray", options, "rule")
    assert read(scene.marks) == rows
    left, right = replay.inside(0, hi // 2)[0], replay.inside(hi // 2 + 1, hi)[0]
    cross = replay.crossing(0, hi)[0]
    for words in (f"give {left} and {right}.", f"ways: {cross}.", f"three is {most}."):
        assert words in scene.caption
    for words in (f"得到 {left} 和 {right}。", f"子段和 {cross}。", f"最大的是 {most}。"):
        assert words in chinese


def test_the_tree_counts_its_runs_as_it_counts_its_spans():
    (scene,) = run("maxsubarray", items=[-4, 7], one_based=True).scenes(view="tree")
    texts = [mark.text for mark in scene.marks if isinstance(mark, Text)]
    assert sorted(t for t in texts if " [" in t) == ["7 [2..2]", "7 [2..2]", "−4 [1..1]"]
