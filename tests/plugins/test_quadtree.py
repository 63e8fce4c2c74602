from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from dnc_gallery import Notice, limits, run
from support import CASES


def split(pixels, **options):
    Image.fromarray(pixels).save("in.png")
    return run("quadtree", image="in.png", **options)


def by_definition(pixels, tolerance):
    """The mean of each region, and how many there are, with a queue in place of recursion."""
    out, count = np.zeros(pixels.shape, int), 0
    pending = [(np.arange(pixels.shape[0]), np.arange(pixels.shape[1]))]
    for rows, cols in pending:
        region = pixels[np.ix_(rows, cols)]
        if region.size and np.ptp(region) > tolerance:
            pending += [(r, c) for r in np.array_split(rows, 2) for c in np.array_split(cols, 2)]
        elif region.size:
            out[np.ix_(rows, cols)], count = np.floor(region.mean() + 0.5), count + 1
    return out, count


@pytest.mark.sweep
@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (7, 1), (13, 29), (32, 32)])
@pytest.mark.parametrize("tolerance", [0, 30, 255])
def test_regions_of_any_picture(shape, tolerance):
    noise = np.random.default_rng(0).integers(0, 8, shape)
    pixels = (noise + 5 * np.indices(shape).sum(axis=0) // 2).astype(np.uint8)
    result = split(pixels, tolerance=tolerance)
    expected, count = by_definition(pixels, tolerance)
    assert np.array_equal(result, expected)
    assert result.summary["regions"] == count


def test_colour_transparency_and_sixteen_bits():
    assert np.asarray(split(np.array([[[255, 0, 1, 255], [9, 9, 9, 0]]], np.uint8))).tolist() == [
        [0xFF0001, 0xFFFFFF]
    ]
    assert np.asarray(split(np.array([[0x8000, 0xFFFF]], np.uint16))).tolist() == [[128, 255]]


def test_a_photo_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("L", (4, 2)).save("in.jpg", exif=exif)
    assert run("quadtree", image="in.jpg").shape == (4, 2)


def test_a_busy_picture_gets_larger_regions_and_a_notice(monkeypatch):
    monkeypatch.setattr(limits, "RULE_CALLS", 400)
    with pytest.warns(Notice, match="none is split below 4 pixels"):
        result = split(np.random.default_rng(0).integers(0, 256, (64, 64), np.uint8))
    assert result.summary["regions"] == 256


def test_a_damaged_picture_is_refused(refused):
    Image.effect_noise((64, 64), 50).save("in.png")
    Path("in.png").write_bytes(Path("in.png").read_bytes()[:500])
    assert "in.png is not a picture" in refused("run quadtree --image in.png")


@pytest.mark.parametrize("file", sorted((CASES / "images").iterdir()), ids=lambda file: file.name)
def test_pictures_as_people_bring_them(file):
    assert run("quadtree", image=file).summary["regions"] == 4


@pytest.mark.parametrize(
    ("values", "kind", "levels", "said"),
    [
        ([0, 1023], np.uint16, [0, 255], "10-bit"),
        ([0, 1], np.uint16, [0, 255], "from 0 to 1"),
        ([-1000, 3000], np.int32, [0, 255], "from -1000 to 3000"),
        ([10**6, 10**9], np.int32, [0, 255], "black to white"),
        ([0.2, 0.6], np.float32, [51, 153], "from 0 to 1"),
        ([30, 200], np.float32, [30, 200], "from 0 to 255"),
        ([np.nan, 1], np.float32, [0, 255], "missing ones as black"),
    ],
)
def test_deep_pictures_keep_their_contrast(values, kind, levels, said, capsys):
    Image.fromarray(np.array([values], kind)).save("in.tif")
    assert np.asarray(run("quadtree", image="in.tif")).tolist() == [levels]
    assert said in capsys.readouterr().err
