"""The contract: every kind goes through every view and every format."""

from math import dist

import pytest

from dnc_gallery import Algorithm, BadInput, Host, Kind, picture
from dnc_gallery.testing import check_plugin
from toys import TOYS, plugin


def swap_ends(items, lo, hi):
    if lo < hi:
        items[lo], items[hi] = items[hi], items[lo]
        swap_ends(items, lo + 1, hi - 1)
    return items


def widest(points):
    if len(points) <= 2:
        return dist(points[0], points[-1])
    return max(widest(points[:2]), widest(points[2:]))


def stairs(n):
    return "|" if n == 0 else stairs(n - 1) + "_"


class Stairs(Kind):
    def size(self, call):
        return (call.arguments["n"],)

    def given_picture(self, call, look):
        return picture.row([picture.swatch("depth2")] * (call.arguments["n"] + 1), 4)


ALGORITHMS = {
    "GridKind": Algorithm("toy", lambda: TOYS["grid"](2)),
    "SequenceKind": Algorithm("toy", lambda: swap_ends([3, 1, 2], 0, 2)),
    "PointsKind": Algorithm("toy", lambda: widest([(0, 0), (1, 3), (4, 1), (5, 5)])),
    "Kind": Algorithm("toy", lambda: stairs(1)),
    "Stairs": Algorithm("toy", lambda: stairs(1), kind=Stairs),
}
VIEWS = ["result", "rule", "levels", "steps", "tree", "blank", "lesson"]
FORMATS = list(Host(plugins=[]).formats())
# Only these views are tables, and npy holds nothing but numbers.
TABLES = {"result", "levels", "steps", "tree"}


def result_of(kind):
    return Host(plugins=[plugin(ALGORITHMS[kind])]).run("toy")


@pytest.mark.sweep
@pytest.mark.parametrize("kind", ALGORITHMS)
def test_the_calls_tell_the_kind_and_its_figures_are_sound(kind):
    with result_of(kind).showing({}) as showing:
        assert type(showing.text_stage.kind).__name__ == kind
    check_plugin(plugin(ALGORITHMS[kind]))


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("kind", ALGORITHMS)
def test_every_view_in_every_format(kind, view):
    result = result_of(kind)
    for format in FORMATS:
        is_numbers = view == "result" and kind not in ("Kind", "Stairs")
        if (format == "npy" and not is_numbers) or (
            format in ("csv", "tsv", "json", "xlsx") and view not in TABLES
        ):
            with pytest.raises(BadInput, match=r"has no table|only a table of numbers"):
                result.render(format, view=view)
        else:
            paths = result.save(f"a.{format}", format=format, view=view, width=120)
            assert paths and all(path.stat().st_size for path in paths), format


def test_a_plugins_own_kind_draws_and_measures_its_calls():
    result = result_of("Stairs")
    assert result.render("svg", view="tree").count(b"#2474B5") == 3
    assert b"Depth 0: 1 call of size 1" in result.render("text", view="levels")
