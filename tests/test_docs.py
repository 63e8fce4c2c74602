"""The manual is run, not only read. DNC_REDRAW=1 rewrites its figures."""

import base64
import io
import os
import re
import shutil
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image
from pptx import Presentation

import dnc_gallery
from dnc_gallery import limits, toolkit
from dnc_gallery.scene.themes import ROLES
from manual import follow, piped
from support import BUNDLED, ROOT, bundled, program

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
QUICK = "organisers.md", "students.md"
FIGURES = ROOT / "docs" / "figures"


def comparable(path):
    """With each bitmap as its pixels, since zlib's versions differ."""
    parts = re.split(r'data:image/png;base64,([^"]*)', path.read_text("utf-8"))
    parts[1::2] = (
        Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB").tobytes()
        for png in parts[1::2]
    )
    return parts


@pytest.mark.parametrize(
    "page",
    [pytest.param(p, id=p.name, marks=[] if p.name in QUICK else pytest.mark.slow) for p in PAGES],
)
def test_the_commands_run_and_the_figures_are_fresh(page, dnc, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    Presentation().save("course.pptx")  # the reader's own deck, and their class's answers
    dnc("run chessboard --size 8 --hole 2,2 -o submissions/a.tsv")
    text = page.read_text("utf-8")
    follow(text, dnc)
    for name in re.findall(r'src="figures/(.*?)"', text):
        if os.environ.get("DNC_REDRAW"):
            shutil.copyfile(name, FIGURES / name)
        is_fresh = comparable(Path(name)) == comparable(FIGURES / name)
        assert is_fresh, f"{name} is stale; run this test with DNC_REDRAW=1"


def test_only_the_server_stands_outside_the_blocks_that_are_run():
    assert set(re.findall(r"(?m)^    (dnc .*)", MANUAL)) == {"dnc serve"}


def test_links_lead_somewhere_and_every_figure_is_shown():
    for page in PAGES:
        for link in re.findall(r'(?:\]\(|src=")([\w./-]+)', page.read_text("utf-8")):
            assert (page.parent / link).exists(), (page, link)
        for file, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)", page.read_text("utf-8")):
            headings = re.findall(
                r"(?m)^#+ (.*)", (page.parent / (file or page)).read_text("utf-8")
            )
            slugs = {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}
            assert anchor in slugs, (page, anchor)
    assert {path.name for path in FIGURES.iterdir()} == set(
        re.findall(r'src="figures/(.*?)"', MANUAL)
    )


@pytest.mark.slow
def test_every_option_is_documented(dnc):
    commands = [
        "",
        "deck",
        "exam",
        "gallery",
        "judge",
        "lab",
        "mark",
        "new",
        "serve",
        "solve",
        "test",
        "trace",
    ]
    commands += [f"{verb} {name}" for verb in ("run", "explain", "verify") for name in BUNDLED]
    flags = {
        flag for words in commands for flag in re.findall(r"--[\w-]+", dnc(words, "--help").out)
    }
    assert len(flags) > 40 and flags - set(re.findall(r"--[\w-]+", MANUAL)) == set()


def test_every_public_name_role_view_and_dialect_is_documented():
    api = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/api*.md"))
    assert [
        name
        for name in [*dnc_gallery.__all__, *toolkit.__all__]
        if not re.search(rf"`[^`\n]*\b{name}\b", api)
    ] == []
    assert [role for role in ROLES if f"`{role}`" not in MANUAL] == []
    for name in BUNDLED:
        (algorithm,) = bundled(name).dnc_algorithms()
        assert all(f"--view {view.name}" in MANUAL for view in algorithm.views)
        assert all(f"`{dialect.name}`" in MANUAL for dialect in algorithm.dialects)


def test_the_limits_in_the_docs_are_those_in_the_code():
    def value(text):
        number, _, unit = text.replace(",", "").partition(" ")
        base, _, power = number.partition("^")
        return float(base) ** int(power or 1) * {"": 1, "kB": 2**10, "MB": 2**20}[unit]

    own = ROOT.glob("plugins/*/bounds.py")
    homes = [limits, *(import_module(f"{path.parent.name}.bounds") for path in own)]
    rows = re.findall(r"\| `([A-Z_]+)` \| (.*?) \|", (ROOT / "docs/limits.md").read_text("utf-8"))
    assert {name: value(text) for name, text in rows} == {
        n: v for module in homes for n, v in vars(module).items() if n.isupper()
    }


@pytest.mark.sweep
@pytest.mark.parametrize("name", BUNDLED)
def test_a_plugins_own_examples_run(name, dnc):
    module = bundled(name)
    for line, expected in re.findall(r"\$ (dnc .*?)\n(.*)", module.__doc__, re.S):
        assert piped(dnc, line).split() == expected.split()
    for example in module.dnc_algorithms()[0].examples:
        if not re.search(r"--image|\.csv", example):  # these name the user's files
            piped(dnc, f"dnc run {name} {example}")


@pytest.mark.slow
def test_the_readmes_show_a_class_as_it_is_marked(dnc):
    program("g++")
    dnc("lab inversions -o lab")
    right = Path("lab/solution.cpp").read_text("utf-8")
    programs = (
        right,
        right.replace("a[i] <= a[j]", "a[i] < a[j]"),
        right.replace("long long", "int"),
    )
    with ZipFile("class.zip", "w") as archive:
        for number, source in enumerate(programs, 2026001):
            archive.writestr(f"{number}.cpp", source)
    for page in PAGES[:2]:
        shown = re.search(r"`dnc (mark .*?)`.*?```text\n(.*?)```", page.read_text("utf-8"), re.S)
        assert dnc(shown[1]).out.splitlines() == shown[2].splitlines()


def test_both_readmes_give_the_same_set_up():
    english, chinese = (re.findall(r"(?m)^    python3 .*", p.read_text("utf-8")) for p in PAGES[:2])
    assert len(english) == 2 and english == chinese
