import json
import re

import numpy as np
import pytest

from checkers import contrast, inside, textbook_board
from dnc_gallery import (
    Algorithm,
    Box,
    Frame,
    Picture,
    Polygon,
    Scene,
    Text,
    View,
    cells,
    quad,
    recurrence,
    run,
)
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.testing import check_plugin, layout_faults
from support import BUNDLED, bundled
from toys import TOYS, plugin, run_toy

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
LONG_NAMES = ["Borussia Mönchengladbach", "北京理工大学足球俱乐部", "W" * 100, "Łukasz", "i"]


def texts(scene):
    return [mark.text for mark in scene.marks if isinstance(mark, Text)]


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_every_view_fits_in_both_languages(name):
    check_plugin(bundled(name))


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "options"),
    [
        *(("chessboard", {"size": size}) for size in (1, 2, 16, 64, 7, (2, 41), (40, 4))),
        ("chessboard", {"size": 6, "hole": "none", "color_by": "depth", "legend": True}),
        (
            "chessboard",
            {"hole": (8, 8), "one_based": True, "legend": True, "title": "长标题 " * 50},
        ),
        *(("roundrobin", {"players": players}) for players in (1, 2, 3, 6, 13)),
        ("roundrobin", {"players": 16, "method": "doubling", "legend": True}),
        ("roundrobin", {"players": 7, "method": "berger", "legs": 2, "swap_last": True}),
        ("roundrobin", {"names": LONG_NAMES, "legs": 2, "shuffle": True, "seed": 1}),
        *((name, {"size": 1}) for name in ("hilbert", "bayer", "strassen")),
        ("zorder", {"size": 4, "labels": True, "legend": True}),
        ("strassen", {"size": 9}),
        ("quadtree", {"sample": 5, "labels": True}),
    ],
    ids=lambda value: str(value)[:40],
)
def test_every_view_of_an_odd_table_fits(name, options):
    check_plugin(bundled(name), **options)


@pytest.mark.slow
@pytest.mark.parametrize("toy", TOYS)
def test_a_rule_alone_gets_every_general_view(toy):
    check_plugin(plugin(Algorithm("toy", TOYS[toy])))
    lesson = run_toy(TOYS[toy]).scenes(view="lesson")
    assert lesson[-1].marks[1:] != lesson[0].marks[1:]


@pytest.mark.thorough
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chessboard", {"size": 1024}),
        ("chessboard", {"size": "2^60", "hole": (12345, 678)}),
        ("chessboard", {"size": "10^18"}),
        ("roundrobin", {"players": 300}),
        ("roundrobin", {"players": "10^9", "method": "doubling"}),
        ("hilbert", {"size": "2^40"}),
    ],
    ids=str,
)
def test_large_problems_fit(name, options, lang):
    result = run(name, lang=lang, **options)
    views = [{"view": "rule"}, {"view": "tree"}, {"view": "blank"}, {"view": "lesson"}]
    views += [{"view": "steps", "depth": 1}, {"window": (200, 200, 16, 16), "legend": True}]
    for view in views:
        scenes = result.scenes(**view)
        assert [fault for scene in scenes for fault in layout_faults(scene)] == [], view
        assert len({scene[:2] for scene in scenes}) == 1


def test_the_layout_check_can_fail():
    marks = [Text("one", 50, 50, 20), Text("two", 60, 55, 20), Text("out", 99, 90, 20)]
    faults = list(layout_faults(Scene(100, 100, marks, "", "", Box(0, 0, 100, 100))))
    assert faults == ["'one' overlaps 'two'", "'out' leaves the canvas"]


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_every_theme_keeps_text_readable(name):
    extra = {"chessboard": [{"color_by": way, "size": 16} for way in ("shape", "order", "three")]}
    extra["chessboard"] += [
        {"view": "pieces"},
        {"size": 128, "window": (56, 56, 16, 16), "labels": True},
    ]
    extra["roundrobin"] = [{"view": "matches", "players": 5}, {"players": 5}]
    pairs = set()
    for options in [{"view": "lesson"}, {"view": "steps", "depth": 1}, *extra.get(name, [])]:
        for scene in run(name, **options).scenes():
            under = []
            for mark in scene.marks:
                if isinstance(mark, Polygon) and mark.fill:
                    under.append(mark)
                elif isinstance(mark, Text):
                    point = mark.x + {"start": 2, "middle": 0, "end": -2}[mark.anchor], mark.y
                    fills = (p.fill for p in reversed(under) if inside(point, p.points))
                    pairs.add((mark.colour, next(fills, "background")))
    for theme in map(load_theme, ("light", "dark", "print")):
        assert min(contrast(theme[text], theme[fill]) for text, fill in pairs) >= 4.5


@pytest.mark.sweep
@pytest.mark.parametrize("view", ["levels", "steps"])
@pytest.mark.parametrize("name", ["chessboard", "roundrobin", "hadamard", "bayer"])
def test_the_last_frame_shows_the_answer(name, view):
    def numbers(scene):
        cells = [m for m in scene.marks if isinstance(m, Text) and not isinstance(m.colour, str)]
        return [m.text for m in sorted(cells, key=lambda m: (round(m.y), m.x))]

    result = run(name)
    first, *_, last = result.scenes(view=view)
    assert numbers(last) == numbers(result.scenes()[0]) != numbers(first)


@pytest.mark.parametrize(
    ("options", "frames"),
    [
        ({"view": "steps"}, 22),
        ({"view": "steps", "depth": 1}, 6),
        ({"view": "levels"}, 3),
        ({"view": "steps", "panels": True}, 1),
    ],
)
def test_frame_counts(options, frames):
    assert len(run("chessboard", size=8, hole=(2, 2)).scenes(**options)) == frames


@pytest.mark.parametrize("view", ["tree", "steps", "levels"])
def test_a_trace_gives_the_calls_of_the_course_program(view):
    calls = textbook_board(8, (2, 5))[1]
    text = run("chessboard", size=8, hole=(2, 5)).render("text", view=view).decode()
    found = re.findall(r"size=(\d+), hole=\((\d+), (\d+)\)\) at \((\d+), (\d+)\)", text)
    traced = [(int(top), int(left), int(size), (int(r), int(c))) for size, r, c, top, left in found]
    assert traced == (sorted(calls, key=lambda call: -call[2]) if view == "levels" else calls)


def test_one_based_shifts_what_is_read_and_shown():
    result = run("chessboard", size=2, hole=(1, 2), one_based=True)
    assert result.window(0, 0, 2, 2).tolist() == [[1, 0], [1, 1]]
    assert result.render("text", view="tree").startswith(b"cover(size=2, hole=(1, 2)) at (1, 1)")
    assert sorted(texts(result.scenes(labels=False)[0])) == ["1", "1", "2", "2"]
    assert json.loads(result.render("json", view="tree"))["table"][0]["row"] == 1


def test_the_tree_counts_and_elides():
    shown = texts(run("chessboard", size=8).scenes(view="tree")[0])
    assert {"depth 3: 64 calls", "… and 60 more", "85 calls in all"} <= set(shown)
    assert "5 calls in all" in texts(run("chessboard", size=8).scenes(view="tree", depth=1)[0])


def test_blank_gives_nothing_away():
    assert not {"9", "21"} & set(texts(run("chessboard").scenes(view="blank")[0]))


def test_too_many_frames_are_refused_with_what_works(dnc, refused):
    message = refused("run chessboard --size 4096 --view steps")
    assert "5,592,406 frames" in message and "--depth 4" in message
    assert dnc("run chessboard --size 4096 --view steps --frame 30 -o a.svg").status == 0
    assert "no frame 23" in refused("run chessboard --view steps --frame 23")
    assert "--depth 9" in refused("run chessboard --size 4096 --view tree --format text")


def test_a_level_shows_the_tiles_that_its_depth_places():
    scenes = run("chessboard", size=8).scenes(view="levels")
    tiles = [sum(isinstance(m, Polygon) and len(m.points) == 6 for m in s.marks) for s in scenes]
    assert tiles == [1, 5, 21] and scenes[0].caption.startswith("Depth 0")


def test_each_of_nine_parts_has_a_name_of_its_own():
    caption = run_toy(TOYS["nine copies"]).scenes(view="rule")[0].caption
    assert len(set(re.findall(r"Block at \(.*?\)", caption))) == 9


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bayer", "hilbert", "chessboard", "roundrobin"])
@pytest.mark.parametrize("side", [2**32, 2**128])
def test_any_window_of_a_huge_table_is_drawn(name, side):
    for window in [
        (1, 1, 1, 1),
        (0, 0, 300, 300),
        (side - 2, side - 2, 2, 2),
        (0, 0, side, 2),
        (0, 0, side, side // 2),
    ]:
        result = run(name, window=window, **{"players" if name == "roundrobin" else "size": side})
        assert result.render("text", view="blank").strip()
        for view in ({"view": "blank"}, {"view": "steps", "depth": 1, "frame": 3}):
            assert 0 < len(result.scenes(**view)[0].marks) < 5000


@pytest.mark.parametrize(
    ("turned", "by_numpy", "words"),
    [
        (lambda g: g.T, np.transpose, "transpose"),
        (lambda g: g.flipud, np.flipud, "flip top to bottom"),
        (lambda g: g.fliplr, np.fliplr, "flip left to right"),
        (lambda g: g.flipud.fliplr, lambda a: np.rot90(a, 2), "turn 180°"),
        (lambda g: g.T.flipud, np.rot90, "turn left"),
        (lambda g: g.T.fliplr, lambda a: np.rot90(a, -1), "turn right"),
        (lambda g: g.T.flipud.fliplr, lambda a: np.rot90(a, 2).T, "flip on the other diagonal"),
    ],
)
def test_the_caption_names_the_turn_that_was_made(turned, by_numpy, words):
    @recurrence
    def rule(size):
        if size == 2:
            return cells([[1, 2], [3, 4]])
        small = rule(2)
        return quad(tl=small, tr=turned(small), bl=small, br=small)

    result = run_toy(lambda: rule(4))
    assert np.array_equal(result.window(0, 2, 2, 2), by_numpy(result.window(0, 0, 2, 2)))
    assert f"Top right: copy the top left, then {words}." in result.scenes(view="rule")[0].caption


@pytest.mark.slow
@pytest.mark.parametrize(
    ("marks", "fault"),
    [
        ([Text("speck", 50, 50, 6)], "'speck' is too small to read"),
        ([Text("one", 50, 50, 20), Text("two", 55, 55, 20)], "'one' overlaps 'two'"),
    ],
)
def test_a_plugin_whose_text_cannot_be_read_fails_its_check(marks, fault):
    view = View("own", "", lambda stage: Frame(Picture(100, 100, marks), "A caption"))
    with pytest.raises(AssertionError, match=fault):
        check_plugin(plugin(Algorithm("toy", TOYS["grid"], views=[view])))
