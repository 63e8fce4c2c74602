"""However large its boxes are, a folded tree shows the recursion."""

import re

import pytest

from dnc_gallery import Polygon, Text, trace
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import trace_file
from dnc_gallery.parts.squares import SHADES
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.testing import layout_faults
from support import ROOT


def case(name):
    path = ROOT / "tests" / "cases" / "python" / f"{name}.py"
    return trace_file(Host(), path, None, (), {"time_limit": 60})


def drawn(result):
    """The box of each call that is drawn, by its path. Every other call must be counted."""
    (scene,) = result.scenes()
    assert not list(layout_faults(scene))
    boxes = {tuple(e.meaning.value): e.box for e in scene.elements if isinstance(e.meaning, Handle)}
    words = [mark.text for mark in scene.marks if isinstance(mark, Text)]
    notes = [found[1] for word in words if (found := re.match(r"[+…] ?([\d,]+) call", word))]
    assert len(boxes) + sum(int(n.replace(",", "")) for n in notes) == result.summary["calls"]
    return scene, boxes


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "first", "depth"), [("board_argument", 4, 3), ("eight_queens", 8, 8)]
)
def test_the_roots_calls_and_a_whole_path_fit_a_slide(name, first, depth):
    scene, boxes = drawn(case(name))
    assert {(place,) for place in range(first)} < set(boxes)
    leaf = max(boxes, key=len)
    assert len(leaf) == depth and all(leaf[:length] in boxes for length in range(depth))
    assert scene.body.width < 2210 and scene.body.height < 1085


def test_boxes_shrink_before_any_call_is_folded():
    scene, boxes = drawn(case("flags"))
    dark = [m.points[0] for m in scene.marks if isinstance(m, Polygon) and m.fill == SHADES[-1]]
    solutions = []
    for box in (box for path, box in boxes.items() if len(path) == 4):
        queens = [(y, x) for x, y in dark if box.x < x < box.right and box.y < y < box.bottom]
        columns = [x for _, x in sorted(queens)]
        solutions.append([sorted(columns).index(x) for x in columns])
    assert len(boxes) == 17 and solutions == [[1, 3, 0, 2], [2, 0, 3, 1]]


@pytest.mark.sweep
@pytest.mark.parametrize("ways", [2, 7, 20])
def test_wide_boxes_never_hide_the_roots_calls(ways):
    def spread(words, marks, depth):
        for turn in range(ways if depth < 2 else 0):
            spread([f"{word}{turn}" for word in words], [turn] * 19, depth + 1)

    _, boxes = drawn(trace(spread, ["pomegranate"] * 6, [0] * 19, 0))
    assert {(place,) for place in range(ways)} < set(boxes) and max(map(len, boxes)) == 2


def test_a_path_that_is_too_long_keeps_both_its_ends():
    def descend(n):
        return n and descend(0) + descend(n - 1) + descend(0)

    _, boxes = drawn(trace(descend, 60))
    assert {(0,), (1,), (2,)} < set(boxes) and max(map(len, boxes)) == 60


@pytest.mark.slow
def test_long_lists_are_cut_short_to_make_room_for_a_path():
    def halve(items):
        half = len(items) // 2
        return halve(items[half:]) + halve(items[:half]) if half else items

    scene, boxes = drawn(trace(halve, list(range(64))))
    words = [mark.text for mark in scene.marks if isinstance(mark, Text)]
    assert max(map(len, boxes)) == 6 and {"(64)", "(16)", "(8)"} < set(words)
