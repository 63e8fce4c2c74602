"""Integer partitions, against counts of the partitions themselves."""

import re
from functools import partial
from itertools import combinations_with_replacement

import pytest

from replay_slides import (
    WHOLE,
    Event,
    chance_of,
    check_lesson,
    check_steps,
    check_tree,
    seeds,
    state_of,
    texts,
)


def partitions(n, m):
    parts = range(min(n, m), 0, -1)
    tried = (one for size in range(n + 1) for one in combinations_with_replacement(parts, size))
    return [one for one in tried if sum(one) == n]


def replay(number, largest):
    events, calls = [], {}

    def q(n, m, path):
        name, value = f"q({n}, {m})", len(partitions(n, m))
        calls[path] = name, value

        def note(kind, en, zh, has_ended):
            events.append(Event(kind, len(path), en, zh, (dict(calls), path, has_ended), name))

        if n <= 1 or m == 1:
            note(
                "leaf",
                f"{name} = 1, since there is only one way.",
                f"{name} = 1，只有一种划分。",
                True,
            )
            assert value == 1
            return
        if n < m:
            parts, en, zh = [(n, n)], f"no part can be larger than {n}", f"加数不会大于 {n}"
        elif n == m:
            parts = [(n, n - 1)]
            en = f"one way is {n} itself, and the others have smaller parts"
            zh = f"{n} 本身是一种，其余划分的加数都更小"
        else:
            parts = [(n, m - 1), (n - m, m)]
            en, zh = f"either no part is {m}, or one is", f"或者不含加数 {m}，或者含有"
        note("leaf", f"{name}: {en}.", f"{name}：{zh}。", False)
        for turn, part in enumerate(parts):
            q(*part, (*path, turn))
        terms = " + ".join(f"q{part}" for part in parts)
        equation = f"{name} = {'1 + ' if n == m else ''}{terms} = {value}"
        for kind in ("own", "whole"):
            note(kind, equation, equation, True)

    q(number, largest, ())
    return events


def check(depth, scene, figure, is_last):
    calls, running, has_ended = figure

    def node(path):
        (name, value), state = calls[path], state_of(path, running)
        is_known = state == "ended" or (state == "running" and has_ended)
        return path, state, [name, f"{name} → {value}"] if is_known else [name]

    if depth is None:  # a lesson opens some calls and not others
        labels = {label for path in calls for label in node(path)[2]}
        assert {text for text in texts(scene) if " → " in text} <= labels
    else:
        check_tree(scene, [node(path) for path in calls if len(path) <= depth])


@seeds(4)
def test_steps(seed):
    chance = chance_of("partitions", seed)
    n = chance.randint(4, 7)
    m, depth = [(n, WHOLE), (n + 2, 3), (chance.randint(2, n - 1), WHOLE), (3, 1)][seed % 4]
    options = {"number": n, "largest": m}
    check_steps("partitions", options, replay(n, m), partial(check, depth), depth)


@pytest.mark.sweep
@pytest.mark.parametrize(("n", "m", "lang"), [(6, 6, "zh"), (7, 3, "en")])
def test_lesson(n, m, lang):
    options = {"number": n, "largest": m}
    slides = check_lesson("partitions", options, replay(n, m), partial(check, None), lang)

    def sums(slide):
        found = (text for text in texts(slide) if re.fullmatch(r"\d( ?\+ ?\d)*", text))
        return [tuple(map(int, text.split("+"))) for text in found if text != slide.number.text]

    (result,) = (slide for slide in slides if slide.parts.topic == "result")
    assert sorted(sums(result)) == sorted(partitions(n, m))
    n, m, *told = map(int, re.findall(r"\d+", slides[2].caption))
    assert told == [m, m - 1, n - m, n, m, n, m - 1, n - m, m, len(partitions(n, m))]
    (*shown,) = sums(slides[2])
    without = len(partitions(n, m - 1))
    assert sorted(shown[:without]) == sorted(partitions(n, m - 1))
    assert sorted(shown) == sorted(partitions(n, m))
