"""The chessboard, against the textbook's program with its global tile counter."""

import re
from functools import partial

import pytest

from dnc_gallery import run
from replay_slides import (
    LANGUAGES,
    WHOLE,
    Board,
    Event,
    bounds,
    boxes,
    cells_of,
    chance_of,
    check_lesson,
    check_steps,
    polygons,
    seeds,
)

CORNERS = {"tl": (0, 0), "tr": (0, 1), "bl": (1, 0), "br": (1, 1)}
ORDERS = pytest.mark.parametrize("order", ["reading", "hole-first", "any"])


def replay(side, hole, order, base=0):
    tiles, events = {}, []

    def named(row, col):
        return f"({row + base}, {col + base})"

    def cover(top, left, n, gap, depth):
        half, first = n // 2, len(tiles) + 1
        en, zh = (
            f"{n} × {n} board at {named(top, left)}",
            f"左上角为 {named(top, left)} 的 {n} × {n} 棋盘",
        )

        def note(kind, en, zh):
            call = f"cover(size={n}, hole={named(*gap)}) at {named(top, left)}"
            figure = dict(tiles), (top, left, n, n), {hole, gap}
            events.append(Event(kind, depth, en, zh, figure, call))

        holed = (gap[0] - top) // half, (gap[1] - left) // half
        turns = [CORNERS[name] for name in (order.split(",") if "," in order else CORNERS)]
        if order == "hole-first":
            turns.sort(key=lambda turn: turn != holed)
        gaps = {(d, r): (top + half - 1 + d, left + half - 1 + r) for d, r in turns}
        tiles[first] = {cell for turn, cell in gaps.items() if turn != holed}
        if n == 2:
            en = f"Tile {first} covers the three free cells of the {en}."
            for kind in ("own", "whole"):
                note(kind, en, f"{first} 号骨牌盖住{zh}中剩下的三个方格。")
            return
        note(
            "own",
            f"Tile {first} goes in the centre of the {en}, so each quadrant has a hole.",
            f"在{zh}中心放 {first} 号骨牌，四个子棋盘各得一个特殊方格。",
        )
        for (down, right), cell in (gaps | {holed: gap}).items():
            cover(top + down * half, left + right * half, half, cell, depth + 1)
        note(
            "whole",
            f"Recursion covers the {en} with tiles {first} to {len(tiles)}.",
            f"递归覆盖{zh}，用 {first} 至 {len(tiles)} 号骨牌。",
        )

    cover(0, 0, side, hole, 0)
    return events


def encloses(points, x, y):
    edges = zip(points, [*points[1:], points[0]], strict=True)
    return sum(x1 > x and min(y1, y2) < y < max(y1, y2) for (x1, y1), (_, y2) in edges) % 2


def tiles_on(board):
    """The cells under each L, by the number that is written on it."""
    labels, found = board.labels, {}
    for shape in (mark for mark in polygons(board.scene) if len(mark.points) == 6):
        box = bounds(shape)
        square = cells_of(*board.cell_at(box.x, box.y), 2, 2)
        cells = {cell for cell in square if encloses(shape.points, *board.centre_of(*cell))}
        (number,) = (int(labels[cell]) for cell in cells if cell in labels)
        assert number not in found
        found[number] = cells
    return found


def holes_on(board):
    crossed = (one.box.centre for one in boxes(board.scene))
    return {board.cell_at(*centre) for centre in crossed if board.holds(*centre)}


def check(side, hole, base, scene, figure, is_last):
    tiles, block, holes = figure
    board = Board(scene, (side, side))
    assert tiles_on(board) == tiles
    assert holes_on(board) == ({hole} if is_last else holes)
    board.check_marked(block, None, is_last)
    board.check_numbered(base)


def drawn(chance, side, order):
    hole, base = (chance.randrange(side), chance.randrange(side)), chance.randrange(2)
    order = ",".join(chance.sample(list(CORNERS), 4)) if order == "any" else order
    options = {"size": side, "hole": [n + base for n in hole], "order": order}
    options["one_based"] = bool(base)
    return options, replay(side, hole, order, base), partial(check, side, hole, base)


@pytest.mark.sweep
@seeds(2)
@ORDERS
def test_steps(order, seed):
    side, depth = [(8, WHOLE), (16, 1), (4, WHOLE), (8, 2), (2, 0)][seed % 5]
    check_steps("chessboard", *drawn(chance_of(order, seed), side, order), depth)


@pytest.mark.sweep
@seeds(1)
@pytest.mark.parametrize(
    ("order", "lang"), [("reading", "en"), ("hole-first", "zh"), ("any", "en")]
)
def test_lesson(order, lang, seed):
    options, events, check = drawn(chance_of(order, lang, seed), 8, order)
    *_, exercise, answer = check_lesson("chessboard", options, events, check, lang)
    base = options["one_based"]
    hole = tuple(int(n) - base for n in re.search(r"\((\d+), (\d+)\)", exercise.caption).groups())
    assert "16 × 16" in exercise.caption
    key, board = replay(16, hole, options["order"])[-1].figure[0], Board(answer, (8, 8))
    left = int(board.headings[0]) - base
    within = {n: {(row, col - left) for row, col in cells} for n, cells in key.items()}
    square = set(cells_of(0, 0, 8, 8))
    assert tiles_on(board) == {n: cells for n, cells in within.items() if cells <= square}


RECTANGLE = {
    "en": r"(?P<how>A search|Recursion) covers the {size} board at {at} with tiles {first} to "
    r"(?P<last>\d+)\.|Tile (?P<only>\d+) covers the three free cells of the 2 × 2 board at (.*)\.",
    "zh": r"(?P<how>搜索|递归)覆盖左上角为 {at} 的 {size} 棋盘，"
    r"用 {first} 至 (?P<last>\d+) 号骨牌。"
    r"|(?P<only>\d+) 号骨牌盖住左上角为 (.*) 的 2 × 2 棋盘中剩下的三个方格。",
}


@seeds(2)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_step_on_a_rectangle_covers_just_the_board_that_it_names(lang, seed):
    """Any covering is right, so there is no one run to replay."""
    chance = chance_of("rectangle", lang, seed)
    shape = chance.choice([(4, 10), (7, 10), (8, 11), (10, 4), (10, 13), (14, 5)])
    hole = chance.choice([0, shape[0] - 1]), chance.choice([0, shape[1] - 1])
    result, before = run("chessboard", size=shape, hole=hole, lang=lang), {}
    smallest = [scene.caption for scene in result.scenes(view="steps", depth=WHOLE)]
    for scene in result.scenes(view="steps", depth=chance.choice([1, 2, WHOLE]))[1:]:
        board = Board(scene, shape)
        tiles = tiles_on(board)
        new = {n: cells for n, cells in tiles.items() if before.get(n) != cells}
        assert sorted(new) == list(range(len(before) + 1, len(tiles) + 1))
        covered = set().union(*new.values())
        rows, cols = (range(min(line), max(line) + 1) for line in zip(*covered, strict=True))
        block, at = (rows[0], cols[0], len(rows), len(cols)), f"({rows[0]}, {cols[0]})"
        assert covered == set(cells_of(*block)) - {hole} and len(covered) == 3 * len(new)
        said = {"size": f"{len(rows)} × {len(cols)}", "at": re.escape(at), "first": min(new)}
        match = re.fullmatch(RECTANGLE[lang].format(**said), scene.caption)
        assert int(match["last"] or match["only"]) == max(new) and at in scene.caption
        assert (match["how"] in ("Recursion", "递归")) != (scene.caption in smallest)
        board.check_marked(block, None, 3 * len(tiles) + 1 == shape[0] * shape[1])
        before = tiles
    assert 3 * len(before) + 1 == shape[0] * shape[1]
