from pathlib import Path
from typing import Annotated, Literal

import numpy as np
import pytest

import dnc_gallery
from dnc_gallery import Algorithm, Cell, Format, Host, Notice, RunFailed, Size, cell, cells, run
from dnc_gallery.testing import check_plugin
from toys import TOYS, plugin, run_toy


def test_a_result_is_an_array_a_figure_and_a_file():
    result = run("chessboard", size=16, hole=(5, 10))
    table = np.asarray(result)
    assert table.shape == (16, 16) and table[5, 10] == 0
    assert np.array_equal(result.window(4, 8, 3, 5), table[4:7, 8:13])
    assert "<svg" in result._repr_svg_()
    assert result.save(Path("a/b.svg"), title="Mine") == [Path("a/b.svg")]
    assert ">Mine<" in Path("a/b.svg").read_text("utf-8")
    assert len(result.save("s.svg", view="levels")) == 4
    assert run("chessboard", size="2^40")._repr_svg_() is None
    assert "<svg" in run("chessboard", view="levels")._repr_svg_()


def test_command_line_options_are_keywords():
    result = run(
        "chessboard", size="2^3", window="0,0,2,2", format="csv", output="t.txt", debug=True
    )
    assert Path("t.txt").read_text() == "0,3\n3,3\n" and result.shape == (2, 2)


@pytest.mark.parametrize(
    "options",
    [
        {"size": 0},
        {"size": 2.5},
        {"size": True},
        {"size": [1, 2, 3]},
        {"hole": (8, 0)},
        {"hole": 3},
        {"sise": 8},
        {"view": "nope"},
        {"format": "doc"},
        {"window": (0, 0, 9, 9)},
        {"legend": "yes"},
        {"theme": "nope"},
        {"color_by": "age"},
        {"fps": 0},
        {"lang": "fr"},
        {"title": "x" * 201},
    ],
    ids=lambda options: str(options)[:30],
)
def test_bad_options_raise_value_error(options):
    with pytest.raises(ValueError, match=r"\w+ .*\."):
        run("chessboard", **options)


def test_an_option_with_no_effect_is_reported():
    with pytest.warns(Notice, match="--fps has no effect on the result view as svg"):
        run("chessboard").save("a.svg", fps=2)


def test_a_signature_declares_the_options():
    def solve(
        side: Annotated[Size, "The side."],
        at: Cell | Literal["none"] = "none",
        flip: bool = True,
        scale=1.5,
    ):
        return cells([[side, *at, flip, int(scale * 2)]])

    result = run_toy(solve, side="2^3", at="(2, 3)", one_based=True, flip=False, scale="2.5")
    assert np.asarray(result).tolist() == [[8, 1, 2, 0, 5]]
    with pytest.raises(ValueError, match="--side is needed"):
        run_toy(solve)


def test_an_algorithms_own_option_wins():
    result = run_toy(
        lambda width=1, title=1, depth=1: cell(depth, (title, width)), width=3, title=2, depth=7
    )
    assert np.asarray(result).tolist() == [[7] * 3] * 2
    assert result.render("png").startswith(b"\x89PNG")
    with pytest.raises(RunFailed, match="'view' has a name that the host reserves"):
        run_toy(lambda view=1: cell(view))


def test_a_format_is_a_plugin():
    def write(document, stream, *, times: int = 1):
        stream.write(f"{len(document.scenes)} ".encode() * times)

    host = Host(
        plugins=[
            plugin(
                Algorithm("toy", TOYS["grid"]), formats=[Format("count", "", write, figure=True)]
            )
        ]
    )
    host.run("toy", view="levels").save("a.count", times=2)
    assert Path("a.count").read_text() == "4 4 "
    assert host.algorithm_names() == ["toy"]


def test_the_general_checks_can_fail():
    counter = iter(range(99))
    with pytest.raises(AssertionError, match="two runs differ"):
        check_plugin(plugin(Algorithm("toy", lambda: cell(next(counter)))))
    by_window = dnc_gallery.formula(lambda row, col: row - row.min(), (9, 9), largest=9)
    with pytest.raises(AssertionError, match="differs from that part"):
        check_plugin(plugin(Algorithm("toy", lambda: by_window)))
    with pytest.raises(AssertionError, match="cannot be loaded"):
        check_plugin(object())
