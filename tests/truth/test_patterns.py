"""Bayer, Hadamard, Hilbert and Z-order: each sentence is carried out on a table of the test's own.

The table must then be the one that is drawn, and in the end the one that a closed formula gives.
"""

import re
from itertools import pairwise

import numpy as np
import pytest

from dnc_gallery import run
from replay_slides import LANGUAGES, Board, cells_of, polygons
from support import thorough

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")


def bayer(row, col, side):
    bits = range(side.bit_length() - 1)
    digits = (2 * ((row ^ col) >> bit & 1) + (row >> bit & 1) for bit in bits)
    return sum(digit * 4**place for digit, place in zip(digits, reversed(bits), strict=True))


def hadamard(row, col, side):
    return (-1) ** (row & col).bit_count()


def hilbert(row, col, side):
    place, half = 0, side // 2
    while half:
        right, down = bool(col & half), bool(row & half)
        place += half * half * ((3 * right) ^ down)
        if not down:
            row, col = (side - 1 - col, side - 1 - row) if right else (col, row)
        half //= 2
    return place


def zorder(row, col, side):
    return sum((2 * (row >> bit & 1) + (col >> bit & 1)) * 4**bit for bit in range(side))


FORMULAS = {formula.__name__: formula for formula in (bayer, hadamard, hilbert, zorder)}
AT, SIZE, FROM = r"\((?P<at>\d+, \d+)\)", r"(?P<side>\d+) × (?P=side)", r"\((?P<source>\d+, \d+)\)"
SENTENCES = {
    "write": (
        rf"Base case: write (?P<n>-?\d+) at {AT}\.",
        rf"递归出口：在 {AT} 处写入 (?P<n>-?\d+)。",
    ),
    "solve": (
        rf"Solve the {SIZE} block at {AT} by recursion\.",
        rf"递归求解 {AT} 处的 {SIZE} 子块。",
    ),
    "change": (
        rf"In the {SIZE} block at {AT}, (?P<how>.*)\.",
        rf"{AT} 处的 {SIZE} 子块：(?P<how>.*)。",
    ),
    "copy": (
        rf"Copy the {SIZE} block at {FROM} to {AT}(: (?P<how>.*))?\.",
        rf"把 {FROM} 处的 {SIZE} 子块复制到 {AT}(：(?P<how>.*))?。",
    ),
}
CHANGES = {
    ("transpose", "转置"): lambda block: block.T,
    ("turn 180°", "旋转 180°"): lambda block: block[::-1, ::-1],
    ("flip on the other diagonal", "沿副对角线翻转"): lambda block: block[::-1, ::-1].T,
    ("multiply by (.+)", "每个数乘以 (.+)"): lambda block, n: block * n,
    ("add (.+)", "每个数加 (.+)"): lambda block, n: block + n,
    ("subtract (.+)", "每个数减 (.+)"): lambda block, n: block - n,
}


def table_of(name, side):
    return np.array([[FORMULAS[name](r, c, side) for c in range(side)] for r in range(side)])


def matching(choices, text):
    for meaning, patterns in choices:
        if match := next(filter(None, (re.fullmatch(one, text) for one in patterns)), None):
            return meaning, match
    raise AssertionError(f"this is no sentence that the test can carry out: {text}")


def changed(block, how):
    for text in re.split(" and |, |，再|，", how) if how else ():
        change, match = matching(((do, words) for words, do in CHANGES.items()), text)
        block = change(block, *(int(n.replace("−", "-")) for n in match.groups()))
    return block


def solved(name, whole, top, left, side):
    """What a call leaves in its block. Only Bayer's and Hadamard's change it afterwards."""
    if name in ("bayer", "hadamard"):
        return table_of(name, side)
    return table_of(name, whole)[top : top + side, left : left + side]


def carry_out(sentence, table, name, base):
    """Gives the block that it writes, and the block that it copies."""
    action, match = matching(SENTENCES.items(), sentence)
    said = match.groupdict()
    side = int(said.get("side", 1))
    block, source = (
        said.get(key) and (*(int(n) - base for n in said[key].split(",")), side, side)
        for key in ("at", "source")
    )

    def part(top, left, *_):
        return table[top : top + side, left : left + side]

    assert np.isnan(part(*block)).all() != (action == "change")
    if action == "write":
        values = int(said["n"])
    elif action == "solve":
        values = solved(name, len(table), *block[:3])
    else:
        values = changed(part(*source or block).copy(), said["how"])
    part(*block)[:] = values
    return block, source


def check_frames(scenes, name, side, base):
    table = np.full((side, side), np.nan)
    for scene in scenes:
        block, source = carry_out(scene.caption, table, name, base)
        board, filled = Board(scene, table.shape), np.argwhere(~np.isnan(table)).tolist()
        assert board.labels == {(r, c): str(int(table[r, c])) for r, c in filled}, scene.caption
        board.check_marked(block, source, scene is scenes[-1])
        board.check_numbered(base)
        if name in ("hilbert", "zorder"):
            check_path(board, table)
    assert table.tolist() == table_of(name, side).tolist()


def check_path(board, table):
    lines = [m.points for m in polygons(board.scene) if not m.closed and m.stroke != "grid"]
    drawn = {
        (board.cell_at(*start), board.cell_at(*end))
        for points in lines
        for start, end in pairwise(points)
        if board.holds(*start)
    }
    place = {table[cell]: cell for cell in cells_of(0, 0, *table.shape)}
    assert drawn == {(place[n], place[n + 1]) for n in place if n + 1 in place}


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("side", "depth", "base"),
    [(1, 9, 0), (4, 9, 1), (8, 2, 0), pytest.param(16, 3, 1, marks=pytest.mark.thorough)],
)
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", FORMULAS)
def test_steps(name, lang, side, depth, base):
    result = run(name, size=side, lang=lang, one_based=bool(base), labels=True)
    check_frames(result.scenes(view="steps", depth=depth)[1:], name, side, base)


WORKING = r"the (\d+) × \d+ block at \((\d+), (\d+)\)\. Take the answer for that size, and (.*?)\."
PLACES = {"top left": "左上", "top right": "右上", "bottom left": "左下", "bottom right": "右下"}


def check_idea(caption, name, side):
    """Its four sentences, carried out on the table of half the side."""
    for english, chinese in PLACES.items():
        caption = caption.lower().replace(chinese, english)
    quadrants = {}
    for sentence in re.findall(r"[^ .。][^.。]*", caption):
        place, source, how = re.fullmatch(
            r"(\w+ \w+)(?:: |：)(?:(?:copy the |复制)(\w+ \w+)"
            rf"|(?:solve |递归求解 ){side // 2} × {side // 2}(?: by recursion)?)"
            r"(?:(?:, then |，)(.*))?",
            sentence,
        ).groups()
        quadrants[place] = changed(quadrants[source] if source else table_of(name, side // 2), how)
    tl, tr, bl, br = map(quadrants.get, PLACES)
    assert np.block([[tl, tr], [bl, br]]).tolist() == table_of(name, side).tolist()


def check_task(caption, name):
    """The places that the exercise names are those of the rule that was taught."""
    for english, chinese in PLACES.items():
        caption = caption.replace(chinese, english)
    named = re.findall("|".join(PLACES), caption)
    corners = dict(zip(PLACES, table_of(name, 2).flat, strict=True))
    if name == "hadamard":
        assert named == [place for place in PLACES if corners[place] < 0]
    else:
        assert named[:4] == sorted(PLACES, key=corners.get)
    if name == "bayer":
        assert re.findall(r"4M(?: \+ (\d))?", caption) == ["", "1", "2", "3"]


def check_key(slide, name):
    """The part that is asked for, and the working that leads to it."""
    rows, block = slide.caption.rpartition(" the rows ")[2], re.findall(WORKING, slide.caption)
    side, top, left = map(int, block[-1][:3])
    part = table_of(name, 16)[top : top + side, left : left + side]
    labels = Board(slide, part.shape).labels
    assert labels == {cell: str(part[cell]) for cell in cells_of(0, 0, side, side)}
    small = np.array([row.split() for row in rows.rstrip(".").split("; ")], int)
    assert small.tolist() == table_of(name, side).tolist()
    for size, top, left, how in block:
        size, top, left = int(size), int(top), int(left)
        made = changed(table_of(name, size), how.removeprefix("use it as it is"))
        assert made.tolist() == table_of(name, 16)[top : top + size, left : left + size].tolist()


@pytest.mark.sweep
@pytest.mark.parametrize("side", [8, *thorough(2, 4)])
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", FORMULAS)
def test_lesson(name, lang, side):
    slides = run(name, size=side, lang=lang, labels=True).scenes(view="lesson")
    check_idea(slides[2].caption, name, side)
    check_task(
        next(s for s in slides if s.parts.topic == "question").caption,
        name,
    )
    if (lang, side) == ("en", 8):
        check_key(slides[-1], name)
    check_frames([s for s in slides if s.parts.is_step], name, side, 0)
