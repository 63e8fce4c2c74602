"""The count of inversions in each sentence and figure, against a look at every pair."""

import re
from itertools import combinations, product

import pytest

from replay_lists import (
    LESSON_SEEDS,
    SEEDS,
    MergeReplay,
    check_lesson,
    check_steps,
    figure,
    listed,
    notes_of,
    numbered,
    plural,
    random_list,
    read_merges,
    shapes,
)


def within(items):
    return [(a.text, b.text) for a, b in combinations(items, 2) if a.value > b.value]


def across(left, right):
    return [(a.text, b.text) for a, b in product(left, right) if a.value > b.value]


def at_depth(items, depth):
    half = (len(items) + 1) // 2
    if depth == 0:
        return across(items[:half], items[half:])
    return at_depth(items[:half], depth - 1) + at_depth(items[half:], depth - 1)


class Replay(MergeReplay):
    def took(self, left, right, is_left):
        if is_left:
            return super().took(left, right, is_left)
        item, passed, n = right[0].text, listed(left, ", "), len(across(left, right[:1]))
        english = f"{item} overtakes {passed}: {plural(n, 'inversion')}."
        return (english, f"{item} 越过左半的 {passed}：计 {n} 个逆序对。"), [*left, right[0]]

    def ended(self, left, right, rest, merged):
        parts = within(left), within(right), across(left, right)
        total = " + ".join(str(len(part)) for part in parts) + f" = {len(within(left + right))}"
        return (
            f"The rest follows. Left, right and across: {total}.",
            f"接上剩余元素。左半、右半与跨越两半的逆序对：{total}。",
        )

    def solved(self, given, merged):
        n = len(within(given))
        return f"By recursion, it is sorted, and its count is {n}.", f"递归排序并计数，得 {n} 对。"


@pytest.mark.sweep
@pytest.mark.parametrize("seed", SEEDS)
def test_steps(seed):
    items = random_list(seed + 100, 2, 9)
    check_steps("inversions", {"items": items}, Replay(items).steps, read_merges)


def test_one_item():
    check_steps("inversions", {"items": [-3]}, Replay([-3]).steps, read_merges)


@pytest.mark.slow
@pytest.mark.parametrize("seed", LESSON_SEEDS)
def test_the_worked_example(seed):
    items = random_list(seed + 100, 5, 8)
    check_lesson("inversions", {"items": items}, Replay(items).steps, read_merges)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rule_and_the_result(seed):
    values = random_list(seed + 100, 2, 10)
    items, half = numbered(values), (len(values) + 1) // 2
    total = len(within(items))
    scene, chinese = figure("inversions", {"items": values}, "result")
    assert read_merges(scene.marks) == Replay(values).diagram(())
    assert notes_of(scene).endswith(plural(total, "inversion")) and f"共 {total} 个" in chinese
    notes = re.findall(r"(no|\d+) pairs?([^a-z]*\))?", notes_of(scene))
    assert len(notes) == (len(items) - 1).bit_length()
    for depth, (count, shown) in enumerate(reversed(notes)):
        pairs, due = re.findall(r"\((\S+),(\S+)\)", shown), at_depth(items, depth)
        assert (
            count == str(len(due) or "no") and set(pairs) <= set(due) and bool(pairs) == bool(due)
        )

    scene, chinese = figure("inversions", {"items": values}, "rule")
    left, right, both = map(len, (within(items[:half]), within(items[half:]), at_depth(items, 0)))
    assert (
        f"within it: {left} and {right}." in scene.caption and f"{left} 对和 {right} 对" in chinese
    )
    assert f"across: {both}." in scene.caption and f"共 {both} 对" in chinese
    assert all(f"{left} + {right} + {both} = {total}" in text for text in (scene.caption, chinese))
    lines = [shape.mark.points for shape in shapes(scene.marks, 2, closed=False)]
    assert sum((a < c) != (b < d) for (a, b), (c, d) in combinations(lines, 2)) == both
