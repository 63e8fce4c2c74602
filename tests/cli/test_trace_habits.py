"""Students' habits: an end that defaults to None, numpy's numbers, many points, many globals."""

import json
import re
from pathlib import Path

import pytest

from dnc_gallery import Text
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import trace_file
from dnc_gallery.testing import layout_faults


def traced(source, call=None):
    Path("p.py").write_text(source, "utf-8")
    return trace_file(Host(), Path("p.py"), call, (), {"time_limit": 60})


def words(result):
    (scene,) = result.scenes()
    assert not list(layout_faults(scene))
    return [mark.text for mark in scene.marks if isinstance(mark, Text)]


SEARCH = """
def find(xs, key, lo=0, hi=None):
    if hi is None:
        hi = len(xs) - {0}
    m = (lo + hi) // 2
    if xs[m] == key:
        return m
    return find(xs, key, m + 1, hi) if xs[m] < key else find(xs, key, lo, m - {0})
"""


@pytest.mark.sweep
@pytest.mark.parametrize(("short", "wanted"), [(1, ["0..6", "4..6"]), (0, ["0:7", "4:7"])])
def test_an_end_that_defaults_to_none_is_what_the_call_sets_it_to(short, wanted):
    shown = words(traced(SEARCH.format(short), "find([1, 2, 3, 4, 5, 6, 7], 6)"))
    assert re.findall(r"xs\[(.*?)\]", " ".join(shown)) == wanted


def test_a_list_of_numpys_numbers_is_followed_as_any_other():
    source = """
import numpy as np
def turn(xs, lo, hi):
    if lo < hi:
        xs[lo], xs[hi] = xs[hi], xs[lo]
        turn(xs, lo + 1, hi - 1)
turn(list(np.arange(4)), 0, 3)
"""
    arrays = json.loads(traced(source).render("json"))["arrays"]
    assert arrays == {"xs": {"origin": [0], "values": [3, 2, 1, 0]}}


@pytest.mark.sweep
@pytest.mark.parametrize("count", [120, 200])
def test_points_that_are_too_many_to_keep_are_counted(count):
    source = """
def lowest(points):
    half = len(points) // 2
    return min(lowest(points[:half]), lowest(points[half:])) if half > 20 else points[0][1]
"""
    shown = words(traced(source, f"lowest([(x, x % 7) for x in range({count})])"))
    assert shown.count(f"{count} points") == 1 and shown.count(f"{count // 2} points") == 2


def test_many_globals_leave_room_for_a_path_and_the_argument_keeps_its_name():
    source = """
sizes, taken = [2, 3, 4, 5], [0] * 4
load = worth = record = 0
kept = None
def pack(i):
    global load, worth, record, kept
    if i == 4:
        if worth > record:
            record, kept = worth, taken[:]
        return
    for taken[i] in (1, 0):
        size = taken[i] * sizes[i]
        if load + size <= 8:
            load, worth = load + size, worth + size + taken[i]
            pack(i + 1)
            load, worth = load - size, worth - size - taken[i]
"""
    shown = words(traced(source, "pack(0)"))
    depths = [word for word in shown if word.startswith("i=")]
    assert set(depths) == {f"i={i}" for i in range(5)} and len(depths) >= 10
