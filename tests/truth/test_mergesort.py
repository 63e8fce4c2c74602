"""Merge sort's sentences and figures, against a sort that is replayed in the tests."""

import pytest

from dnc_gallery import run
from replay_lists import (
    LESSON_SEEDS,
    SEEDS,
    MergeReplay,
    Sheet,
    check_lesson,
    check_steps,
    figure,
    listed,
    notes_of,
    plural,
    random_list,
    read_merges,
    row,
    texts_of,
)


class Replay(MergeReplay):
    def ended(self, left, right, rest, merged):
        rest, merged = listed(rest), listed(merged)
        return (
            f"One half is used up, so {rest} follows. That gives {merged}.",
            f"一半已取完，接上剩余的 {rest}，得到 {merged}。",
        )

    def solved(self, given, merged):
        return (
            f"By recursion, it is sorted: {listed(merged)}.",
            f"递归排序，得到 {listed(merged)}。",
        )


@pytest.mark.sweep
@pytest.mark.parametrize("seed", SEEDS)
def test_steps(seed):
    items = random_list(seed, 2, 9)
    check_steps("mergesort", {"items": items}, Replay(items).steps, read_merges)


def test_one_item():
    check_steps("mergesort", {"items": [-3]}, Replay([-3]).steps, read_merges)


@pytest.mark.slow
@pytest.mark.parametrize("seed", LESSON_SEEDS)
def test_the_worked_example(seed):
    items = random_list(seed, 5, 8)
    check_lesson("mergesort", {"items": items}, Replay(items).steps, read_merges)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rule_and_the_result(seed):
    items = random_list(seed, 2, 12)
    replay = Replay(items)
    scene, chinese = figure("mergesort", {"items": items}, "result")
    assert read_merges(scene.marks) == replay.diagram(())
    counts = [plural(n, "comparison") for _, n in sorted(replay.counts.items(), reverse=True)]
    assert notes_of(scene).endswith(" ".join([*counts, f"{replay.count} in all"]))
    assert f"比较 {replay.count} 次" in chinese
    levels = run("mergesort", items=items).scenes(view="levels")[1:]
    assert [level.caption.split(", ")[1] for level in levels] == counts

    scene, chinese = figure("mergesort", {"items": items}, "rule")
    given, left, right = replay.items, (len(items) + 1) // 2, len(items) // 2
    halves = [sorted(half, key=lambda item: item.value) for half in (given[:left], given[left:])]
    merged, tones = replay.drawn[replay.last_row, 0]
    assert Sheet(scene.marks).rows == [
        row(texts_of(given), "L" * left + "R" * right, name="1. split"),
        row(texts_of(halves[0] + halves[1]), "L" * left + "R" * right, name="2. sort"),
        row(texts_of(merged), tones, name="3. merge"),
    ]
    read_merges(scene.marks)
    assert f"middle: {left} and {right}." in scene.caption
    assert f"The merge takes {counts[-1]}." in scene.caption
    assert f"左半 {left} 个元素，右半 {right} 个" in chinese
    assert f"共比较 {replay.counts[0]} 次" in chinese
