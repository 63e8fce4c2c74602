"""Other people's plugins, installed or as files, working or broken."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from dnc_gallery import limits, run

GOOD = """
from dnc_gallery import *

@recurrence
def rule(n):
    {body}

@hookimpl
def dnc_algorithms():
    return [Algorithm("{name}", lambda n=2: rule(n))]
"""
BROKEN = {
    "raises": ("raise RuntimeError('boom')", "RuntimeError: boom (raises_plugin.py, line 1)"),
    "exits": ("import sys; sys.exit(3)", "it exited (3)"),
    "syntax": ("def (", "SyntaxError"),
    "misspelt": (
        GOOD.format(name="misspelt", body="pass").replace("dnc_algorithms", "dnc_algorithm"),
        "unknown hook 'dnc_algorithm'",
    ),
    "unmarked": (GOOD.format(name="unmarked", body="pass").replace("@hookimpl", ""), "@hookimpl"),
    "renamed": (GOOD.format(name="other", body="pass"), "but it offers other"),
}


@pytest.fixture
def install(tmp_path, monkeypatch):
    """What pip leaves behind: a module, and its entry point."""
    site, before = tmp_path / "site", set(sys.modules)
    site.mkdir()
    monkeypatch.syspath_prepend(site)

    def add(name, source, group="algorithms", module=None):
        module = module or f"{name}_plugin"
        info = site / f"aaa_{module}-1.2.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: aaa-{name}\nVersion: 1.2\n")
        (info / "entry_points.txt").write_text(f"[dnc_gallery.{group}]\n{name} = {module}\n")
        (site / f"{module}.py").write_text(source, "utf-8")

    yield add
    for name in set(sys.modules) - before:
        if str(site) in str(getattr(sys.modules[name], "__file__", "")):
            del sys.modules[name]


def test_other_plugins_are_not_even_imported(dnc, install):
    for name in ("slow", "chessboard"):
        install(name, "open('imported', 'w')")
    install("slowformat", "open('imported', 'w')", "formats")
    for command in (
        "run chessboard",
        "run chessboard -o a.tex",
        "explain chessboard",
        "judge ybt-1325",
    ):
        assert dnc(command, stdin="1").status == 0
    assert not Path("imported").exists()
    assert "FAULT: dnc-gallery has this name" in dnc("list").out


@pytest.mark.sweep
@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_plugin_is_listed_with_its_cause(dnc, install, name):
    source, cause = BROKEN[name]
    install(name, source)
    listed = dnc("list")
    (line,) = [line for line in listed.out.splitlines() if line.startswith(name)]
    assert (
        listed.status == 0
        and line.split()[1:4] == [f"aaa-{name}", "1.2", "FAULT:"]
        and cause in line
    )
    failed = dnc(f"run {name}")
    assert failed.status == 1 and f"aaa-{name}" in failed.err and cause in failed.err
    assert dnc("run --help").status == dnc("judge").status == dnc("run hadamard").status == 0


def test_what_a_plugin_prints_on_import_stays_out_of_the_table(dnc, install):
    install("noisy", "print('hello')" + GOOD.format(name="noisy", body="return cell(n)"))
    assert dnc("run noisy --format csv --n 5").out == "5\n"


def test_an_installed_format_brings_its_options(dnc, install):
    source = """
from dnc_gallery import *
def write(document, stream, *, shout: bool = False):
    stream.write(b"HI" if shout else b"hi")
@hookimpl
def dnc_formats():
    return [Format("greeting", "Greets", write)]
"""
    install("greeting", source, "formats")
    assert dnc("run hadamard --format greeting --shout").out == "HI"
    assert dnc("run hadamard -o a.greeting").status == 0 and Path("a.greeting").read_text() == "hi"


def test_a_one_file_plugin(dnc):
    Path("my file.py").write_text(GOOD.format(name="mine", body="return cell(n)"))
    assert dnc("--plugin", "my file.py", "run", "mine", "-f", "csv").out == "2\n"
    assert run("mine", plugin="my file.py", n=4).render("csv") == b"4\n"
    assert "was not needed" in dnc("--plugin", "my file.py", "run", "hadamard").err
    assert dnc("--plugin missing.py run mine").status == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("return 1 / 0", 1, "ZeroDivisionError: division by zero (mine.py, line 6)"),
        ("raise SystemExit", 1, "it exited"),
        ("return rule(n + 1)", 2, "needs a base case"),
        (
            "return sum(rule(n + (i,)) for i in range(9)) if len(n := (n,) "
            "if n == 2 else n) < 9 else 1",
            2,
            "distinct sub-problems",
        ),
        ("while True: pass", 2, "--time-limit"),
    ],
)
def test_a_fault_in_a_rule_names_the_plugin(dnc, monkeypatch, body, status, cause):
    monkeypatch.setattr(limits, "RULE_CALLS", 8000)
    Path("mine.py").write_text(GOOD.format(name="mine", body=body))
    seconds = 0.3 if cause == "--time-limit" else 5
    outcome = dnc("--plugin mine.py run mine --time-limit", seconds)
    assert outcome.status == status and "plugin mine" in outcome.err and cause in outcome.err
    assert "Traceback" not in outcome.err
    assert "Traceback" in dnc("--debug --plugin mine.py run mine --time-limit 0.3").err


@pytest.mark.slow
def test_new_writes_a_working_package_and_never_overwrites(dnc, refused, install):
    assert dnc("new my-rule").status == 0
    folder = Path("dnc-my-rule")
    subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=folder, check=True, capture_output=True
    )
    project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
    assert project["entry-points"] == {"dnc_gallery.algorithms": {"my-rule": "dnc_my_rule"}}
    install("my-rule", (folder / "dnc_my_rule/__init__.py").read_text(), module="dnc_my_rule")
    assert dnc("run my-rule --size 2 --format csv").out == "1,0\n1,1\n"
    assert "already there" in refused("new my-rule")
    assert "taken" in refused("new chessboard")
    assert "cannot name a package" in refused("new ../up")


def test_a_users_plugin_keeps_a_name_that_was_bundled_later(dnc, install):
    Path("mine.py").write_text(GOOD.format(name="mergesort", body="return cell(7)"))
    assert dnc("--plugin mine.py run mergesort -f csv").out == "7\n"
    assert dnc("new mergesort").status == 0
    source = Path("dnc-mergesort/dnc_mergesort/__init__.py").read_text()
    install("mergesort", source, module="dnc_mergesort")
    assert dnc("run mergesort --size 2 -f csv").out == "1,0\n1,1\n"
    (line,) = [line for line in dnc("list").out.splitlines() if line.startswith("mergesort")]
    assert "aaa-mergesort" in line and "FAULT" not in line


def test_a_bundled_plugin_does_not_stand_in_for_a_users_broken_one(dnc, install):
    install("quicksort", "raise RuntimeError('boom')")
    assert "boom" in dnc("run quicksort").err


def test_the_list_in_chinese(dnc, monkeypatch):
    listed = dnc("list --lang zh").out
    assert re.search("chessboard +dnc-gallery +[0-9.]+ +棋盘覆盖", listed)
    assert listed.split()[:2] == ["名称", "软件包"] and not re.search("[A-Z][a-z]+ [a-z]+", listed)
    monkeypatch.setenv("DNC_LANG", "zh_CN")
    assert dnc("list").out == listed


def test_the_list_is_in_teaching_order(dnc, install):
    install("mine", GOOD.format(name="mine", body="return cell(n)"))
    words = [line.split("  ")[0] for line in dnc("list").out.splitlines()[1:-1] if line]
    assert words[:9] == [
        "Recursion:",
        "recursion",
        "method",
        "master",
        "permutations",
        "partitions",
        "hanoi",
        "Searching and sorting:",
        "binarysearch",
    ]
    assert words[-2:] == ["Others:", "mine"] and len(words) == 24 + 7
