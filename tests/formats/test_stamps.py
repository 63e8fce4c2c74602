"""Frames made of stamps, against the same frames painted afresh."""

import io
import random
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from dnc_gallery import run
from dnc_gallery.formats import repainting, stamps


@pytest.mark.parametrize("seed", range(20))
def test_every_stamp_has_room_of_its_own(seed):
    chance = random.Random(seed)
    sizes = [(chance.randint(1, most), chance.randint(1, most)) for most in [40, 400, 1500] * 15]
    sheets = list(stamps._sheets([(-3, 5, width - 3, height + 5) for width, height in sizes]))
    rooms = sorted(room for sheet in sheets for room in sheet.items())
    assert [(right - left, low - top) for _, (left, top, right, low) in rooms] == sizes
    for sheet in sheets:
        for a, b in combinations(sheet.values(), 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def frames(result, monkeypatch, gain):
    """The frames before they are matched to a palette, and whether stamps made them."""
    found, makers, real = [], set(), repainting.repaints

    def watched(*arguments):
        for frame in real(*arguments):
            canvas = found[-1].copy() if found else Image.new("RGB", frame[0].area[2:])
            for area, picture in frame:
                canvas.paste(picture(), area)
                makers.add(picture.__wrapped__.func.__qualname__ == "Stamps.picture")
            found.append(canvas)
            yield frame

    with monkeypatch.context() as patch:
        patch.setattr(repainting, "STAMPS_GAIN", gain)
        patch.setattr(repainting, "repaints", watched)
        assert Image.open(io.BytesIO(result.render("gif"))).n_frames == len(found)
    return np.array(found, int), makers


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chessboard", {"size": 4, "view": "steps", "lang": "zh", "theme": "dark"}),
        ("chessboard", {"size": 256, "view": "levels", "frames": "2-3"}),
        ("roundrobin", {"names": "Çağla,Ångström,jgpy,Ệ", "view": "rounds"}),
        ("closestpair", {"view": "steps", "frames": "3-5"}),
    ],
)
def test_stamps_look_as_if_painted_in_place(name, options, monkeypatch):
    result = run(name, **options, width=480)
    stamped, by_stamps = frames(result, monkeypatch, 0)
    afresh, by_others = frames(result, monkeypatch, 10**9)
    assert (by_stamps, by_others) == ({True}, {False})
    # resvg samples four places down a pixel, and rounding may move an edge past one of them.
    difference = np.abs(stamped - afresh).max(axis=3)
    assert difference.max() < 70
    assert (difference > 3).mean() < 0.002
