"""What was released keeps working. The reference files were written by that release."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import dnc_gallery
from dnc_gallery import run
from interface import flags_of, python_names
from manual import follow
from outputs import step_text
from support import BUNDLED, FIRST_LESSONS, ROOT, reference, thorough

RELEASED = reference("released-interface")


def accepts_the_same_calls(old, new):
    """Each old parameter keeps its name and place, and each new one may be left out."""
    by_name = {entry.split()[0]: entry for entry in new}
    for place, entry in enumerate(old):
        name, kind, *optional = entry.split()
        now = by_name.pop(name, "")
        if not now.startswith(f"{name} {kind}") or (optional and not now.endswith("optional")):
            return False
        if kind.startswith("POSITIONAL") and new.index(now) != place:
            return False
    return all(entry.endswith("optional") or "VAR_" in entry for entry in by_name.values())


def test_every_released_name_takes_its_released_arguments():
    now = python_names()
    released = {name: old for name, old in RELEASED.items() if not name.startswith("dnc ")}
    assert len(released) > 1000 and released.keys() - now.keys() == set()
    assert [
        name for name, old in released.items() if not accepts_the_same_calls(old, now[name])
    ] == []


def test_the_comparison_can_fail():
    old = ["a POSITIONAL_OR_KEYWORD", "b POSITIONAL_OR_KEYWORD optional"]
    assert accepts_the_same_calls(old, [*old, "c KEYWORD_ONLY optional"])
    for new in (old[:1], old[::-1], [*old, "c KEYWORD_ONLY"], [old[0], "b POSITIONAL_OR_KEYWORD"]):
        assert not accepts_the_same_calls(old, new)


@pytest.mark.sweep
@pytest.mark.parametrize("command", [name for name in RELEASED if name.startswith("dnc ")])
def test_every_released_command_takes_its_released_flags(command):
    assert set(RELEASED[command]) <= set(flags_of(command.removeprefix("dnc ")))


def test_the_released_attributes_of_what_a_plugin_is_given():
    with run("chessboard", size=2).showing({}) as showing:
        stage = showing.text_stage
    patch = stage.board().patch
    for holder, names in [
        (
            stage,
            "drawing solved say name description exercise window windowed labels smallest_shape",
        ),
        (stage.solved, "solution details options evaluator grid"),
        (stage.solved.root, "call depth block site children arguments"),
        (stage.solved.root.call, "args keywords arguments children height result rule sites"),
        (stage.solved.levels[0], "depth times calls sizes work"),
        (patch, "solved grid window box cell_side detailed vast text_size brief rows cols span"),
    ]:
        assert [name for name in names.split() if not hasattr(holder, name)] == []


def test_a_stored_result_is_solved_again():
    saved = reference("released-result")
    again = json.loads(dnc_gallery.run(saved["algorithm"], **saved["options"]).render("json"))
    assert all(again[key] == saved[key] for key in ("version", "summary", "table"))


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """A folder with the bundled plugins and the tutorial, as they were released."""
    folder = tmp_path_factory.mktemp("released")
    shutil.unpack_archive(ROOT / "tests" / "reference" / "released-plugins.zip", folder)
    return folder


# Their steps had a fault. As released, they get only the part of its correction that is the host's.
# Selection now works in place, so its later calls have other groups.
CORRECTED = ["roundrobin", "select"]
RELEASED_PLUGINS = sorted({*BUNDLED} - {*FIRST_LESSONS})


def pinned_steps(name, variant=""):
    return (ROOT / "tests" / "reference" / "steps" / f"{name}{variant}.txt").read_text("utf-8")


def with_released_plugins(released, script, *arguments):
    """In a process of its own, where they take the place of today's packages of the same names."""
    path = os.pathsep.join([str(released / "plugins"), str(ROOT / "tests")])
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script, *arguments],
        env={**os.environ, "PYTHONPATH": path},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.sweep
@pytest.mark.parametrize("name", BUNDLED)
def test_the_steps_read_as_they_were_pinned(name):
    assert step_text(name) == pinned_steps(name)


TELL_STEPS = """
import json, sys
from outputs import step_text
from support import bundled
print(json.dumps({name: [bundled(name).__file__, step_text(name)] for name in sys.argv[1:]}))
"""


def test_the_released_plugins_tell_their_steps_on_this_host(released):
    told = with_released_plugins(released, TELL_STEPS, *RELEASED_PLUGINS)
    for name, (file, text) in told.items():
        assert Path(file).is_relative_to(released)
        assert text == pinned_steps(name, "-released" if name in CORRECTED else ""), name


CHECK_PLUGIN = """
import json, sys
from dnc_gallery import run
from dnc_gallery.testing import check_plugin
from support import bundled
plugin = bundled(sys.argv[1])
check_plugin(plugin)
if plugin.dnc_algorithms()[0].cpp:
    run(sys.argv[1]).render("pptx", view="lesson", code="cpp")
print(json.dumps(plugin.__file__))
"""


@pytest.mark.slow
@pytest.mark.parametrize("name", ["select", *thorough(*sorted({*RELEASED_PLUGINS} - {"select"}))])
def test_a_released_plugin_draws_every_view_on_this_host(released, name):
    assert Path(with_released_plugins(released, CHECK_PLUGIN, name)).is_relative_to(released)


@pytest.mark.thorough
def test_the_released_tutorial_can_still_be_followed(released, dnc, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    follow((released / "docs" / "plugins.md").read_text("utf-8"), dnc)
    assert Path("pascal-exam.pdf").exists() and Path("bars.svg").exists()


def test_selections_rule_still_takes_a_list_and_a_rank():
    from dnc_gallery_select.rule import select

    items = [7 * at % 23 for at in range(23)]
    assert [select(items, rank) for rank in range(1, 24)] == sorted(items) != items
