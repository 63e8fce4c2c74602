"""Permutations, against the swapping rule on a plain list."""

import math
import re
from functools import partial

import pytest

from replay_slides import (
    WHOLE,
    Event,
    boxes,
    chance_of,
    check_lesson,
    check_steps,
    check_tree,
    lined_up,
    seeds,
    state_of,
    text_marks,
)


def spaced(items):
    return " ".join(map(str, items))


def replay(items, base):
    a, events, calls, rows = list(items), [], {}, []

    def permute(path):
        k = len(path)
        call = f"permute([{spaced(a)}], {k})"
        calls[path] = call, f"{spaced(a[:k])}|{spaced(a[k:])}"

        def note(kind, en, zh, i=None):
            figure = list(a), k, i, dict(calls), path
            events.append(Event(kind, k, en, zh, figure, call, len(rows)))

        if k == len(a) - 1:
            rows.append(list(a))
            note(
                "leaf",
                f"Nothing is left to choose. Output {spaced(a)}.",
                f"已无可选，输出 {spaced(a)}。",
            )
            return
        fixed, free = spaced(a[:k]), spaced(a[k:])
        said = f"Keep {fixed} fixed, and permute {free}.", f"固定 {fixed}，排列 {free}。"
        note("leaf", *(said if k else ("Nothing is fixed yet.", "开始时没有固定的元素。")))
        for i in range(k, len(a)):
            en, zh = (f"a[{k + base}] {word} a[{i + base}]" for word in ("and", "和"))
            a[k], a[i] = a[i], a[k]
            if a[k] != a[i]:
                note(
                    "own",
                    f"Swap {en}, so that {a[k]} has its turn.",
                    f"交换 {zh}，轮到 {a[k]}。",
                    i,
                )
            permute((*path, i - k))
            a[k], a[i] = a[i], a[k]
            if a[k] != a[i]:
                note("own", f"Swap {en} back.", f"把 {zh} 换回。", i)
        said = (
            "By recursion, every order of the free items is output.",
            "递归输出未固定元素的全排列。",
        )
        note("whole", *said)

    permute(())
    return events, rows


def strips(scene):
    return lined_up([one for one in boxes(scene) if one.stroke == "ink"], 1)


def check(base, depth, scene, figure, is_last):
    items, k, i, calls, running = figure
    (cells,) = strips(scene)
    assert [cell.text for cell in cells] == list(map(str, items))
    fills = ["block-a"] * k + ["background"] * (len(items) - k)
    if i is not None:
        fills[k] = fills[i] = "block-b"
    assert [cell.fill for cell in cells] == fills
    for place, cell in enumerate(cells):
        x, y = cell.box.centre
        under = [t.text for t in text_marks(scene) if abs(t.x - x) < 1 and t.y > y + 1]
        pointers = [name for name, at in (("k", k), ("i", i)) if at == place]
        assert under == [str(place + base), *pointers]
    if depth is not None:
        shown = (path for path in calls if len(path) <= depth)
        check_tree(scene, [(path, state_of(path, running), calls[path]) for path in shown])


def drawn(chance, size):
    items = chance.choice([chance.sample(range(10, 99), size), chance.sample("pqrstu", size)])
    base = chance.randrange(2)
    return {"items": items, "one_based": bool(base)}, *replay(items, base), base


@pytest.mark.sweep
@seeds(1)
@pytest.mark.parametrize(("size", "depth"), [(1, 0), (3, WHOLE), (4, 2), (5, 1)])
def test_steps(size, depth, seed):
    options, events, _, base = drawn(chance_of(size, seed), size)
    check_steps("permutations", options, events, partial(check, base, depth), depth)


def test_equal_items_are_told_apart():
    events, _ = replay(["7₁", "2", "7₂"], 0)
    check_steps("permutations", {"items": [7, 2, 7]}, events, partial(check, 0, WHOLE))


@pytest.mark.sweep
@seeds(1)
@pytest.mark.parametrize(("size", "lang"), [(3, "zh"), (4, "en")])
def test_lesson(size, lang, seed):
    options, events, rows, base = drawn(chance_of(lang, seed), size)
    slides = check_lesson("permutations", options, events, partial(check, base, None), lang)
    each, rows = math.factorial(size - 1), [list(map(str, row)) for row in rows]
    assert [[cell.text for cell in row] for row in strips(slides[2])] == [rows[0], *rows[::each]]
    told = list(map(int, re.findall(r"\d+", slides[2].caption)))
    assert told == [size - 1, size, each, len(rows)]
    (result,) = (slide for slide in slides if slide.parts.topic == "result")
    drawn_rows = [[cell.text for cell in line] for line in strips(result)]
    assert drawn_rows == [[n for row in rows[at::each] for n in row] for at in range(each)]
