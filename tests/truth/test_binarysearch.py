"""Binary search's sentences and figures, against a search that is replayed here."""

from random import Random

import pytest

from replay_lists import (
    LESSON_SEEDS,
    SEEDS,
    Sheet,
    Told,
    check_lesson,
    check_steps,
    figure,
    numbered,
    painted,
    places,
    plural,
    random_list,
    row,
    signs,
    texts_of,
    written,
)


def problem(seed):
    """The target may be among equal items, between two, or beyond either end."""
    items = sorted(random_list(seed, 1, 12))
    target = Random(seed).randint(items[0] - 2, items[-1] + 2)
    return {"items": items, "target": target, "one_based": bool(seed % 2)}


PROBLEMS = [
    {"items": [-3], "target": -3, "one_based": False},
    {"items": [-4, -1, 2, 2, 2, 7, 9], "target": 2, "one_based": True},
    {"items": [-4, -1, 2, 5, 6, 7, 9], "target": 6, "one_based": False},
    {"items": [51, 53, 56, 60], "target": 61, "one_based": False},
    {"items": [1, 2, 3], "target": 30, "one_based": False},
    {"items": ["ant", "cat", "eel"], "target": "bee", "one_based": False},
    {"items": [1700000000.25, 1700000000.27], "target": 1700000000.26, "one_based": False},
]


def probes(items, target):
    """Each span that is searched, its middle, and the sign of the target to the item there."""
    lo, hi = 0, len(items) - 1
    while lo <= hi:
        mid = lo + (hi - lo) // 2
        sign = signs([target], items[mid])
        yield lo, hi, mid, sign
        if sign == "=":
            return
        lo, hi = (lo, mid - 1) if sign == "<" else (mid + 1, hi)
    yield lo, hi, None, ""


def span_row(items, lo, hi, mid=None, **more):
    spans = [(lo, hi, "L")] if mid is None else [(lo, hi, "L"), (mid, mid, "K")]
    return row(texts_of(numbered(items)), painted(len(items), "-", *spans), **more)


def pointed(items, lo, hi, mid=None):
    ends = ("hi", hi), ("lo", lo), ("mid", mid)
    pointers = tuple((name, place) for name, place in ends if place in range(len(items)))
    return span_row(items, lo, hi, mid, pointers=pointers)


def replay(items, target, one_based):
    x, base, path = written(target), int(one_based), list(probes(items, target))

    def drawn(*span):
        numbers = {place: place + base for place in range(len(items))}
        return [pointed(items, *span)], numbers, signs(items, target)

    for count, (lo, hi, mid, sign) in enumerate(path):
        if mid is None:
            assert target not in items
            english = f"Nothing is left, so {x} is not in the list."
            yield Told(english, f"区间为空，所以 {x} 不在序列中。", drawn(lo, hi), count)
            return
        span, test = places(lo, hi, base), f"{x} {sign} {numbered(items)[mid].text}"
        yield Told(f"Look for {x} in {span}.", f"在 {span} 中查找 {x}。", drawn(lo, hi), count)
        at = places(mid, mid, base)
        english, chinese = {
            "=": (f"{test}: it is found at {at}.", f"{test}，在 {at} 处找到。"),
            "<": (f"{test}, so only the left half can hold it.", f"{test}，只可能在左半。"),
            ">": (f"{test}, so only the right half can hold it.", f"{test}，只可能在右半。"),
        }[sign]
        yield Told(english, chinese, drawn(lo, hi, mid), count + 1)


def read(marks):
    sheet = Sheet(marks)
    return sheet.rows, sheet.numbers, sheet.sides


@pytest.mark.parametrize("seed", SEEDS)
def test_steps(seed):
    check_steps("binarysearch", problem(seed), replay(**problem(seed)), read)


@pytest.mark.parametrize("options", PROBLEMS, ids=str)
def test_steps_at_the_edges(options):
    check_steps("binarysearch", options, replay(**options), read)


def test_a_lesson_names_three_pointers_to_a_single_item():
    check_lesson("binarysearch", {"items": [-1], "target": -3}, replay([-1], -3, False), read)


@pytest.mark.parametrize("seed", LESSON_SEEDS)
def test_the_worked_example(seed):
    check_lesson("binarysearch", problem(seed), replay(**problem(seed)), read)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rule_and_the_result(seed):
    options = problem(seed)
    items, target, base = options.values()
    path, x, texts = list(probes(items, target)), written(target), texts_of(numbered(items))
    made = [(lo, hi, mid, f"{x} {sign} {texts[mid]}") for lo, hi, mid, sign in path if sign]
    scene, chinese = figure("binarysearch", options, "result")
    rows = Sheet(scene.marks).rows
    assert rows[: len(made)] == [span_row(items, *span, note=test) for *span, test in made]
    tree = [(r.tones.find("K"), r.tones.count("K")) for r in rows[len(path) :] if "K" in r.tones]
    assert tree == [(mid, 1) for _, _, mid, _ in made if len(items) > 1]
    if target in items:
        index = made[-1][2] + base
        outcomes = f"{x} is at index {index}", f"{x} 的下标为 {index}"
    else:
        outcomes = f"{x} is not in the list", f"{x} 不在序列中"
    assert f"{outcomes[0]}; {plural(len(made), 'comparison')}" in scene.caption
    assert f"{outcomes[1]}；比较 {len(made)} 次" in chinese
    if len(path) > 1:
        scene, chinese = figure("binarysearch", options, "rule")
        (*first, test), (lo, hi, *_) = made[0], path[1]
        assert Sheet(scene.marks).rows == [pointed(items, *first), pointed(items, lo, hi)]
        middle = places(first[2], first[2], base)
        assert f"{middle}: {test}." in scene.caption and f"{middle} 比较：{test}。" in chinese
        assert f"leaves {hi - lo + 1} of {len(items)} items" in scene.caption
        assert f"{len(items)} 个元素只剩 {hi - lo + 1} 个" in chinese
