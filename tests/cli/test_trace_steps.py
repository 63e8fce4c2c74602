"""A traced line is told as what it did, beside the variables that it uses."""

import re
from pathlib import Path

import pytest

from dnc_gallery import Text, trace
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import trace_file


def test_variables_that_are_left_out_are_counted_and_the_lit_lines_are_kept():
    def crowded(cells, n):
        alpha = bravo = charlie = delta = echo = foxtrot = golf = hotel = india = 10**9  # noqa: F841
        yankee, zulu = 5, 6
        cells[n] = yankee + zulu
        return n and crowded(cells, n - 1)

    scenes = trace(crowded, [0, 0], 1).scenes(view="steps")
    scene = next(scene for scene in scenes if scene.caption == "cells[1] becomes 11.")
    text = " ".join(m.text for m in scene.marks if isinstance(m, Text) and not m.mono)
    shown = re.findall(r"(\w+) = \d", text)
    assert {"n", "yankee", "zulu"} < set(shown)
    assert len(shown) + int(re.search(r"… (\d+) more", text)[1]) == 12


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("items", "line", "sentence"),
    [
        ("[5, 2]", "a[0], a[1] = a[1], a[0]", "Swap a[0] and a[1]."),
        ("[[5, 2]]", "a[0][0], a[0][1] = a[0][1], a[0][0]", "Swap a[0][0] and a[0][1]."),
        ("[5, 2]", "a[:] = [2, 5]", "a becomes [2, 5]."),
        ("[5, 2]", "a[0], a[1] = 2, 5", "a becomes [2, 5]."),
        ("[5, 2]", "a.sort()", "a becomes [2, 5]."),
        ("[2, 2]", "a.pop(0)", "Take 2 off the front of a."),
        ("[2]", "del a[0]", "Take 2 off the front of a."),
        ("deque([1, 2])", "a.popleft()", "Take 1 off the front of a."),
        ("[2, 2]", "a.pop()", "Take 2 off the end of a."),
        ("[1, 7, 3]", "a.pop(1)", "Remove 7 from a."),
        ("[1, 3, 3]", "a.remove(3)", "Remove 3 from a."),
        ("[2]", "a.append(2)", "Append 2 to a."),
        ("[2]", "a.insert(0, 2)", "Insert 2 into a."),
        ("[1, 3]", "a.insert(1, 2)", "Insert 2 into a."),
        ("[1, 2, 3]", "a[:] = [3, 1]", "a becomes [3, 1]."),
    ],
)
def test_a_line_is_told_as_what_it_did(items, line, sentence):
    source = (
        f"from collections import deque\ndef f(a, n):\n    if n:\n        {line}\n        f(a, 0)\n"
    )
    Path("p.py").write_text(source)
    steps = trace_file(Host(), Path("p.py"), f"f({items}, 1)", (), {}).render("text", view="steps")
    assert steps.decode().splitlines()[1].strip() == f"2. {sentence}"
