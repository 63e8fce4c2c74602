import itertools
import json
import random

import numpy as np
import pytest

from checkers import inside, is_covering, is_l, textbook_board
from dnc_chessboard.problem import solve
from dnc_chessboard.rule import cover
from dnc_gallery import BadInput, Cell, Notice, Polygon, run
from support import reference, thorough


def board(**options):
    return np.asarray(run("chessboard", **options)).tolist()


@pytest.mark.parametrize("known", reference("chessboard"))
def test_equals_the_course_programs(known):
    assert board(size=known["size"], hole=known["hole"], order=known["order"]) == known["board"]


@pytest.mark.sweep
@pytest.mark.parametrize("order", ["reading", "hole-first"])
@pytest.mark.parametrize("size", [1, 2, 4, 8, 16, *thorough(32)])
def test_every_hole_is_covered(size, order):
    for hole in itertools.product(range(size), repeat=2):
        table = np.asarray(cover(size, Cell(*hole), order=order))
        assert is_covering(table.tolist(), hole)
        assert table.max() == size * size // 3


@pytest.mark.sweep
@pytest.mark.parametrize("order", list(itertools.permutations(range(4))))
def test_any_order_of_quadrants(order):
    names = ",".join(["tl", "tr", "bl", "br"][quadrant] for quadrant in order)
    assert board(size=8, hole=(5, 2), order=names) == textbook_board(8, (5, 2), order)[0]


SMALL = [known for known in reference("tileable") if known["rows"] * known["cols"] <= 80]
LARGE = [known for known in reference("tileable") if known not in SMALL]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "known", [*SMALL, *thorough(*LARGE)], ids=lambda k: f"{k['rows']}x{k['cols']}"
)
def test_covers_exactly_the_boards_that_exhaustive_search_can(known):
    size = known["rows"], known["cols"]
    every = list(itertools.product(*map(range, size)))
    good = {"all": every, "none": []}.get(str(known["good_holes"]), known["good_holes"])
    expected = {hole: hole in map(tuple, good) for hole in every} | {None: known["full_tileable"]}
    for (hole, possible), way in itertools.product(expected.items(), (1, -1)):
        turned = hole and Cell(*hole[::way])
        if possible:
            assert is_covering(
                np.asarray(solve(size[::way], turned or "none").answer).tolist(), turned
            )
        else:
            with pytest.raises(BadInput, match="try --"):
                solve(size[::way], turned or "none")


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(40))
def test_larger_rectangles_are_covered(seed):
    chance = random.Random(seed)
    rows, cols = chance.choice([2, 5, chance.randint(6, 90)]), chance.randint(12, 90)
    while rows * cols % 3 == 2:
        cols += 1
    result = run("chessboard", size=(rows, cols), hole=(0, cols - 1) if rows * cols % 3 else "none")
    assert is_covering(np.asarray(result).tolist(), rows * cols % 3 and (0, cols - 1))


@pytest.mark.sweep
@pytest.mark.parametrize("size", [2**60, 10**18, 2**128, 2**128 - 2])
def test_a_window_of_a_huge_board_has_whole_tiles(size):
    result = run("chessboard", size=size, hole=(12345, 678))
    for top, left in ((12340, 670), (size // 2 - 8, size // 2 - 8), (size - 16, size - 16)):
        window = result.window(top, left, 16, 16)
        for number in set(window[1:-1, 1:-1].flat) - {0}:
            assert is_l([tuple(at) for at in np.argwhere(window == number).tolist()])
    assert np.argwhere(result.window(12340, 670, 16, 16) == 0).tolist() == [[5, 8]]


def test_the_last_tile_of_a_huge_board_has_its_exact_number():
    assert (
        run("chessboard", size="2^60").window(2**60 - 1, 2**60 - 1, 1, 1).item() == (4**60 - 1) // 3
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            "--size 6",
            "6 × 6 with a hole leaves 35 cells, which 3 does not divide; "
            "try --hole none or --size 7",
        ),
        (
            "--size 8 --hole none",
            "has 64 cells, which 3 does not divide; try --hole 0,0 or --size 9",
        ),
        ("--size 3x5 --hole none", "needs an even length; try --size 3x6"),
        ("--size 1x4", "no L fits; try --size"),
        (
            "--size 5 --hole 1,2 --one-based",
            "with the hole at 1,2: the cells around it cannot all be "
            "reached by tiles; try --hole 1,3",
        ),
        ("--size 7 --order hole-first", "--order has no meaning on 7 × 7"),
        ("--size 7 --color-by three", "--color-by three has no meaning"),
        ("--hole 0,0 --one-based", "the hole 0,0 is off the 8 × 8 board; give one from 1,1 to 8,8"),
    ],
)
def test_says_why_and_what_works(refused, options, message):
    assert message in refused(f"run chessboard {options}")


def test_a_random_hole_is_told_and_repeats(dnc):
    first = dnc("run chessboard --size 5 --hole random --format json")
    options = json.loads(first.out)["options"]
    assert f"--seed {options['seed']} --hole {options['hole'][0]},{options['hole'][1]}" in first.err
    assert (
        dnc("run chessboard --size 5 --hole random --format json --seed", options["seed"]).out
        == first.out
    )
    with pytest.warns(Notice):
        holes = {
            run("chessboard", size=5, hole="random", seed=n).options["hole"] for n in range(60)
        }
    assert holes == set(itertools.product((0, 2, 4), repeat=2))


def drawn_tiles(result, **options):
    """Each drawn L's fill, and the cells whose centres it holds."""
    marks = result.scenes(**options)[0].marks
    frame = next(m for m in reversed(marks) if isinstance(m, Polygon) and m.stroke == "ink")
    (left, top), _, (right, bottom), _ = frame.points
    rows, cols = result.shape
    centres = {
        (row, col): (
            left + (col + 0.5) * (right - left) / cols,
            top + (row + 0.5) * (bottom - top) / rows,
        )
        for row in range(rows)
        for col in range(cols)
    }
    tiles = [mark for mark in marks if isinstance(mark, Polygon) and len(mark.points) == 6]
    return [
        (t.fill, frozenset(at for at, p in centres.items() if inside(p, t.points))) for t in tiles
    ]


@pytest.mark.parametrize(
    "options",
    [{"size": 16, "hole": (5, 10)}, {"size": (7, 10)}, {"size": 64, "window": (3, 5, 9, 12)}],
)
def test_the_figure_draws_the_tables_own_tiles(options):
    result = run("chessboard", **options)
    table = np.asarray(result)
    expected = [
        frozenset(map(tuple, np.argwhere(table == n).tolist())) for n in set(table.flat) - {0}
    ]
    assert sorted(map(sorted, expected)) == sorted(
        sorted(cells) for _, cells in drawn_tiles(result)
    )


@pytest.mark.parametrize("hole", [(0, 0), (5, 10), (7, 8)])
def test_three_colours_keep_neighbours_apart(hole):
    tiles = drawn_tiles(run("chessboard", size=16, hole=hole), color_by="three")
    assert len({fill for fill, _ in tiles}) == 3
    for (fill, one), (other_fill, other) in itertools.combinations(tiles, 2):
        touch = any(abs(a - c) + abs(b - d) == 1 for a, b in one for c, d in other)
        assert not (touch and fill == other_fill)


@pytest.mark.parametrize("size", [16, (10, 13)])
def test_pieces_and_the_shape_colours_count_the_tiles_on_the_board(size):
    result = run("chessboard", size=size, hole=(3, 4))
    counts, fills = dict.fromkeys(["tl", "tr", "bl", "br"], 0), set()
    for fill, cells in drawn_tiles(result, color_by="shape"):
        top, left = map(min, zip(*cells, strict=True))
        name = next(n for at, n in enumerate(counts) if (top + at // 2, left + at % 2) not in cells)
        counts[name] += 1
        fills.add((name, fill))
    rows = json.loads(result.render("json", view="pieces"))["table"]
    assert {row["open_corner"]: row["tiles"] for row in rows} == counts
    assert len(fills) == len({fill for _, fill in fills}) == sum(map(bool, counts.values()))
