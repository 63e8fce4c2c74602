"""Renaming a variable of a rule leaves its steps as they were, or fails loudly."""

import ast
import csv
import io
import shutil
import sys
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import pytest

from dnc_gallery import Host
from outputs import MORE_PROBLEMS
from support import BUNDLED, PACKAGES, ROOT, bundled, thorough

SUFFIX = "_renamed"
DEFAULT = "mergesort"
WITH_WORDS = [
    name
    for name in BUNDLED
    if bundled(name).dnc_algorithms()[0].words
    and (ROOT / "plugins" / PACKAGES[name] / "rule.py").exists()
]


def renamings(source):
    """Each parameter and local of each function, with the source in which only it is renamed."""
    for function in ast.parse(source).body:
        if not isinstance(function, ast.FunctionDef):
            continue
        places, own = {}, set()
        for node in ast.walk(function):
            if isinstance(node, ast.Name | ast.arg):
                name = node.id if isinstance(node, ast.Name) else node.arg
                places.setdefault(name, []).append((node.lineno - 1, node.col_offset + len(name)))
                if isinstance(node, ast.arg) or isinstance(node.ctx, ast.Store):
                    own.add(name)
        for name in sorted(own):
            lines = source.splitlines(keepends=True)
            for line, end in sorted(places[name], reverse=True):
                lines[line] = lines[line][:end] + SUFFIX.encode() + lines[line][end:]
            yield f"{function.name}.{name}", b"".join(lines)


@contextmanager
def imported(package):
    """The plugin in this folder, in place of the installed one of the same name."""

    def own_modules():
        return [name for name in sys.modules if name.partition(".")[0] == package.name]

    with pytest.MonkeyPatch.context() as patch:
        for name in own_modules():
            patch.delitem(sys.modules, name)
        patch.syspath_prepend(package.parent)
        try:
            plugin = import_module(package.name)
            assert Path(plugin.__file__).parent == package
            yield plugin
        finally:
            for name in own_modules():
                del sys.modules[name]


def steps_of(plugin, name):
    """A sentence may quote a variable, so its new name counts as the old one."""
    runs = (Host(plugins=[plugin]).run(name, **more) for more in [{}, *MORE_PROBLEMS.get(name, ())])
    return [run.render("text", view="steps").decode().replace(SUFFIX, "") for run in runs]


def outcomes(package, name, folder, only=None):
    """What comes of each renaming: "same", "loud" or "silent"."""
    with imported(package) as plugin:
        before = steps_of(plugin, name)
    found = {}
    for variable, source in renamings((package / "rule.py").read_bytes()):
        if only and variable != only:
            continue
        copy = shutil.copytree(package, folder / variable / package.name)
        (copy / "rule.py").write_bytes(source)
        with imported(copy) as plugin:
            try:
                found[variable] = "same" if steps_of(plugin, name) == before else "silent"
            except Exception:
                found[variable] = "loud"
    return found


def shows_lines(name):
    table = Host().run(name).render("csv", view="steps").decode("utf-8-sig")
    return any(row["kind"] == "line" for row in csv.DictReader(io.StringIO(table)))


@pytest.mark.slow
@pytest.mark.parametrize("name", [DEFAULT, *thorough(*sorted({*WITH_WORDS} - {DEFAULT}))])
def test_no_renaming_changes_the_steps_in_silence(name, tmp_path):
    if not shows_lines(name):
        pytest.skip("its steps show no lines")
    found = outcomes(ROOT / "plugins" / PACKAGES[name], name, tmp_path)
    assert [variable for variable, outcome in found.items() if outcome == "silent"] == []
    assert "same" in found.values()  # or the copies might be failing for another reason


def test_a_rule_without_tags_does_lose_steps_in_silence(tmp_path):
    shutil.unpack_archive(ROOT / "tests" / "reference" / "released-plugins.zip", tmp_path)
    package = tmp_path / "plugins" / PACKAGES["mergesort"]
    assert outcomes(package, "mergesort", tmp_path, "merge.merged") == {"merge.merged": "silent"}
