"""The Tower of Hanoi, against three stacks of disks."""

import re

import pytest

from dnc_gallery import run
from replay_slides import (
    Event,
    bounds,
    boxes,
    chance_of,
    check_lesson,
    check_steps,
    polygons,
    seeds,
    texts,
)


def replay(disks):
    pegs, events, made = {1: list(range(disks, 0, -1)), 2: [], 3: []}, [], []

    def hanoi(n, source, target, depth):
        spare = 6 - source - target

        def note(kind, en, zh, moved):
            figure = [list(stack) for stack in pegs.values()], moved, (source, target)
            call = f"hanoi({n}, {source}, {target}, {spare})"
            events.append(Event(kind, depth, en, zh, figure, call, len(made)))

        if n > 1:
            hanoi(n - 1, source, spare, depth + 1)
        assert pegs[source][-1] == n < min(pegs[target], default=99)
        pegs[target].append(pegs[source].pop())
        made.append(n)
        en, zh = f"from peg {source} to peg {target}.", f"从 {source} 号塔座移到 {target} 号塔座。"
        note("own" if n > 1 else "leaf", f"Move disk {n} {en}", f"把 {n} 号圆盘{zh}", {n})
        if n > 1:
            hanoi(n - 1, spare, target, depth + 1)
            en, zh = f"By recursion, move {n} disks {en}", f"递归地把 {n} 个圆盘{zh}"
            note("whole", en, zh, set(range(1, n + 1)))

    hanoi(disks, 1, 3, 0)
    return events


def towers(scene):
    """For each floor: its three stacks from the bottom, and the disks that stand out."""
    floors = [bounds(m) for m in polygons(scene) if m.stroke == "ink" and not m.closed]
    poles = [bounds(m) for m in polygons(scene) if m.stroke == "outline" and not m.closed]
    for floor in floors:
        own = [p for p in poles if abs(p.bottom - floor.y) < 1 and floor.x < p.x < floor.right]
        stacks = [
            [
                disk
                for disk in sorted(boxes(scene), key=lambda disk: -disk.box.y)
                if abs(disk.box.centre[0] - pole.x) < 1 and pole.y < disk.box.y < pole.bottom
            ]
            for pole in own
        ]
        disks = sorted((disk for stack in stacks for disk in stack), key=lambda d: d.box.width)
        size = {disk: n for n, disk in enumerate(disks, 1)}
        assert all(disk.text in ("", str(size[disk])) for disk in disks)
        moved = {size[disk] for disk in disks if disk.fill == "block-b"}
        yield [[size[disk] for disk in stack] for stack in stacks], moved


def check(scene, figure, is_last):
    stacks, moved, move = figure
    assert list(towers(scene)) == [(stacks, moved)]
    poles = [round(m.points[0][0]) for m in polygons(scene) if m.stroke == "outline"]
    start = next(m for m in polygons(scene) if m.stroke == "depth1").points[0]
    tip = next(m for m in polygons(scene) if m.fill == "depth1").points[0]
    assert tuple(poles.index(round(x)) + 1 for x, _ in (start, tip)) == move


@pytest.mark.parametrize(("disks", "depth"), [(1, 9), (2, 0), (4, 9), (5, 2), (7, 1)])
def test_steps(disks, depth):
    check_steps("hanoi", {"disks": disks}, replay(disks), check, depth)


@pytest.mark.parametrize(("disks", "lang"), [(3, "zh"), (5, "en")])
def test_lesson(disks, lang):
    events, half = replay(disks), 2 ** (disks - 1) - 1
    problem, _, idea, *_ = check_lesson("hanoi", {"disks": disks}, events, check, lang)
    start = [list(range(disks, 0, -1)), [], []]
    assert [stacks for stacks, _ in towers(problem)] == [start, start[::-1]]
    phases = [event.figure[:2] for event in events if event.is_shown(1)]
    assert list(towers(idea)) == [(start, set()), *phases]
    named = [text for text in texts(idea) if "→" in text]
    assert [list(map(int, re.findall(r"\d+", text))) for text in named] == [
        [max(event.figure[1]), *event.figure[2]] for event in events if event.is_shown(1)
    ]
    last = [2, disks - 1] if lang == "zh" else [disks - 1, 2]
    told = [disks - 1, 2, disks, 3, *last, half, 1, half, 2 * half + 1]
    assert list(map(int, re.findall(r"\d+", idea.caption))) == told


@seeds(3)
def test_a_film_of_any_moves(seed):
    chance = chance_of("hanoi", seed)
    disks = chance.randint(4, 7)
    first, moves = chance.randrange(2**disks - 6), [e for e in replay(disks) if e.kind != "whole"]
    (scene,) = run("hanoi", disks=disks, window=(first, 0, 6, 3)).scenes()
    due = [event.figure for event in moves[first : first + 6]]
    assert list(towers(scene)) == [figure[:2] for figure in due]
    assert [text for text in texts(scene) if not text.isdigit()] == [
        f"From move {first + 1} on",
        *(f"disk {min(disk)}: {source} → {target}" for _, disk, (source, target) in due),
    ]
