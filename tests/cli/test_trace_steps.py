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
