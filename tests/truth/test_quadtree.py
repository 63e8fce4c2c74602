"""The quadtree, against plain loops over the pixels of random pictures."""

import numpy as np
import pytest
from PIL import Image

from dnc_gallery import Bitmap
from replay_slides import WHOLE, Board, Event, cells_of, chance_of, check_lesson, check_steps, seeds


def replay(pixels, tolerance, smallest):
    shown, regions, events = pixels.copy(), [], []

    def split(top, left, height, width, depth):
        block = top, left, height, width
        en, zh = (
            f"{height} × {width} {{}} at ({top}, {left})",
            f"({top}, {left}) 处的 {height} × {width}",
        )

        def note(kind, en, zh):
            call = f"split({top=}, {left=}, {height=}, {width=}) at ({top}, {left})"
            events.append(Event(kind, depth, en, zh, (shown.copy(), block, list(regions)), call))

        channels = list(zip(*(pixels[cell].tolist() for cell in cells_of(*block)), strict=True))
        is_even = all(max(levels) - min(levels) <= tolerance for levels in channels)
        if is_even or max(height, width) <= smallest:
            means = [int(sum(levels) / len(levels) + 0.5) for levels in channels]
            shown[top : top + height, left : left + width] = means
            regions.append(block)
            why = ("even", "是均匀的") if is_even else ("too small to split", "已小到不再划分")
            en = f"The {en.format('region')} is {why[0]}: keep its mean."
            note("leaf", en, f"{zh} 区域{why[1]}，取其平均值。")
            return
        upper, first = height - height // 2, width - width // 2
        for down, rows in ((0, upper), (upper, height - upper)):
            for right, cols in ((0, first), (first, width - first)):
                if rows and cols:
                    split(top + down, left + right, rows, cols, depth + 1)
        note("whole", f"Solve the {en.format('block')} by recursion.", f"递归求解 {zh} 子块。")

    split(0, 0, *pixels.shape[:2], 0)
    return events


def check(scene, figure, is_last):
    pixels, block, regions = figure
    (bitmap,) = (mark for mark in scene.marks if isinstance(mark, Bitmap))
    colours = [
        [int(bitmap.palette[n][1:], 16) if bitmap.palette else n for n in row]
        for row in bitmap.pixels.tolist()
    ]
    assert colours == [[int.from_bytes(pixel) for pixel in row] for row in pixels.tolist()]
    board = Board(scene, pixels.shape[:2])
    board.check_marked(block, None, is_last)
    cuts = {(0, 0, *board.shape), *board.outlined("depth2")}
    assert cuts >= set(regions)
    for region in regions:
        assert not any(set(cells_of(*cut)) < set(cells_of(*region)) for cut in cuts)


def drawn(chance, smallest, is_colour):
    """A few patches, whose levels lie on both sides of the tolerance."""
    shape, tolerance = (chance.randint(5, 9), chance.randint(5, 9)), chance.randint(1, 40)
    pixels = np.full((*shape, 3), 100, np.uint8)
    for step in (tolerance, tolerance + 1, 120):
        top, left = map(chance.randrange, shape)
        channels = chance.randrange(3) if is_colour else slice(None)
        pixels[top : top + 3, left : left + 2, channels] = 100 + step
    Image.fromarray(pixels if is_colour else pixels[..., 0]).save("a.png")
    options = {"image": "a.png", "tolerance": tolerance, "smallest": smallest}
    return options, replay(pixels, tolerance, smallest)


@pytest.mark.sweep
@seeds(2)
@pytest.mark.parametrize(("smallest", "is_colour"), [(1, False), (2, True), (3, False)])
def test_steps(smallest, is_colour, seed):
    problem = drawn(chance_of(smallest, seed), smallest, is_colour)
    check_steps("quadtree", *problem, check, 1 if seed % 2 else WHOLE)


@pytest.mark.sweep
@seeds(1)
@pytest.mark.parametrize(("smallest", "lang"), [(1, "zh"), (2, "en")])
def test_lesson(smallest, lang, seed):
    check_lesson("quadtree", *drawn(chance_of(lang, seed), smallest, False), check, lang)
