"""--highlight rings the call that it names, and no other."""

from pathlib import Path

import pytest

from dnc_gallery import Host, Notice, Polygon, Text, run
from dnc_gallery.host.traces import trace_file

PROGRAMS = Path(__file__).parents[1] / "programs"


def ringed(scene):
    """The texts inside each ring."""
    found = []
    for mark in scene.marks:
        if isinstance(mark, Polygon) and mark.stroke == "highlight":
            xs, ys = zip(*mark.points, strict=True)
            texts = (one for one in scene.marks if isinstance(one, Text))
            found.append(
                [t.text for t in texts if min(xs) < t.x < max(xs) and min(ys) < t.y < max(ys)]
            )
    return found


def halves(items):
    """The list of each call of a merge sort, in the order of execution."""
    middle = (len(items) + 1) // 2
    return [items, *halves(items[:middle]), *halves(items[middle:])] if items[1:] else [items]


@pytest.mark.parametrize("number", [1, 3, 6, 7, 9])
def test_the_ring_is_round_the_nth_list(number):
    items = [50, 20, 70, 40, 10]
    result, wanted = run("mergesort", items=items), list(map(str, halves(items)[number - 1]))
    ((in_tree,),) = map(ringed, result.scenes(view="tree", highlight=number))
    assert in_tree[: len(wanted)] == wanted and set(in_tree) == set(wanted)
    frames = map(ringed, result.scenes(view="levels", highlight=number))
    assert [rings for rings in frames if rings] == [[wanted]]
    lines = result.render("text", view="tree", highlight=number).decode().splitlines()
    assert [at for at, line in enumerate(lines, 1) if "←" in line] == [number]


def test_a_block_of_a_grid_and_a_span_of_a_list_are_ringed():
    scenes = run("roundrobin", players=4).scenes(view="levels", highlight=7)
    assert sorted(*ringed(scenes[1])) == ["3", "3", "4", "4"] and "call 7" in scenes[1].caption
    scenes = run("binarysearch", items="1,3,5,7,9", target=9).scenes(view="levels", highlight=2)
    assert ringed(scenes[1]) == [["7", "9"]]


@pytest.mark.parametrize("view", ["tree", "levels"])
def test_a_traced_call_is_ringed(view):
    scenes = trace_file(Host(), PROGRAMS / "fib.py", None, (), {}).scenes(view=view, highlight=8)
    assert [texts[0] for scene in scenes for texts in ringed(scene)] == ["fib(2)"]


@pytest.mark.slow
def test_a_folded_tree_opens_towards_the_call():
    items = list(range(100, 160))
    (scene,) = run("mergesort", items=items).scenes(view="tree", highlight=len(halves(items)))
    assert "159" in ringed(scene)[0][0]
    (scene,) = run("chessboard", size=256).scenes(view="tree", highlight=5000)
    assert len(ringed(scene)) == 1


def test_a_call_that_cannot_be_marked_is_reported(refused):
    assert "from 1 to 15" in refused("run mergesort --view tree --highlight 16")
    assert "from 1 to 15" in refused("run mergesort --view levels --highlight 0")
    assert "--depth 2" in refused("run mergesort --view tree --highlight 3 --depth 1")
    with pytest.warns(Notice) as notices:
        run("hanoi", disks=8).scenes(view="levels", highlight=255, frame=8)
    told = " ".join(str(notice.message) for notice in notices)
    assert "as boxes" in told and "nothing is marked" in told
