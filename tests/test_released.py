"""What was released keeps working. The reference files were written by that release."""

import json

import pytest

import dnc_gallery
from dnc_gallery import run
from interface import flags_of, python_names
from support import reference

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
    assert len(released) > 250 and released.keys() - now.keys() == set()
    assert [
        name for name, old in released.items() if not accepts_the_same_calls(old, now[name])
    ] == []


def test_the_comparison_can_fail():
    old = ["a POSITIONAL_OR_KEYWORD", "b POSITIONAL_OR_KEYWORD optional"]
    assert accepts_the_same_calls(old, [*old, "c KEYWORD_ONLY optional"])
    for new in (old[:1], old[::-1], [*old, "c KEYWORD_ONLY"], [old[0], "b POSITIONAL_OR_KEYWORD"]):
        assert not accepts_the_same_calls(old, new)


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
