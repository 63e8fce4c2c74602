"""dnc replaces the file that the user named and the files that it wrote, and nothing else."""

import io
import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pptx import Presentation
from python_calamine import load_workbook

from dnc_gallery import BadInput, Notice, run
from dnc_gallery.host import discovery
from support import spawn
from toys import run_toy, steps_up

posix = pytest.mark.skipif(os.name != "posix", reason="needs links or /dev")
windows = pytest.mark.skipif(os.name != "nt", reason="needs Windows")


def contents():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def picture(name):
    Image.linear_gradient("L").resize((4, 4)).save(name)


@pytest.mark.sweep
@pytest.mark.parametrize("suffix", ["svg", "png", "tex"])
def test_someone_elses_numbered_files_all_survive(dnc, suffix):
    for number in range(1, 13):
        Path(f"scan-{number:02}.{suffix}").write_text(f"scan {number}")
    Path(f"scan-01.kept.{suffix}").write_text("kept long ago")
    before = contents()
    outcome = dnc(f"run chessboard --size 4 --view levels -o scan.{suffix}")
    after = contents()
    assert outcome.status == 0 and set(before.values()) < set(after.values())
    assert f"scan-01.{suffix} is kept as scan-01.kept-2.{suffix}" in outcome.err
    assert after[f"scan-02.kept.{suffix}"] == b"scan 2" and after[f"scan-03.{suffix}"] == b"scan 3"
    again = dnc(f"run chessboard --size 4 --hole 1,1 --view levels -o scan.{suffix}")
    assert contents().keys() == after.keys() and "kept" not in again.err


@pytest.mark.sweep
@pytest.mark.parametrize("suffix", ["svg", "png", "tex"])
def test_only_marked_and_unedited_frames_go_stale(dnc, suffix):
    dnc(f"run chessboard --size 4 --view steps -o s.{suffix}")
    dnc(f"run chessboard --size 2 -o s-07.{suffix}")
    shutil.copy(f"s-01.{suffix}", f"s-120.{suffix}")
    Path(f"s-03.{suffix}").unlink()
    with Path(f"s-05.{suffix}").open("ab") as file:
        file.write(b"\n")
    assert "removed 3 frames" in dnc(f"run chessboard --size 2 --view steps -o s.{suffix}").err
    assert sorted(contents()) == [f"s-0{number}.{suffix}" for number in (1, 2, 5, 7)]


@pytest.mark.slow
def test_the_mark_is_metadata_and_changes_no_picture(dnc):
    for suffix in ("svg", "png"):
        dnc(f"run chessboard --size 2 --view steps -o s.{suffix}")
        dnc(f"run chessboard --size 2 --view steps --frame 2 -o alone.{suffix}")
    assert ElementTree.canonicalize(from_file="s-02.svg") == ElementTree.canonicalize(
        from_file="alone.svg"
    )
    with Image.open("s-02.png") as frame, Image.open("alone.png") as alone:
        assert "dnc-gallery" in frame.info["Software"] and frame.tobytes() == alone.tobytes()


def test_an_unmarked_copy_of_the_same_frame_needs_no_keeping(dnc):
    dnc("run chessboard --size 2 --view steps --frame 1 -o s-01.svg")
    dnc("run chessboard --size 2 --view steps -o s.svg")
    assert sorted(contents()) == ["s-01.svg", "s-02.svg"]


@posix
def test_a_link_with_a_frames_name_is_not_written_through(dnc):
    Path("thesis").write_text("mine")
    Path("s-01.svg").symlink_to("thesis")
    dnc("run chessboard --size 2 --view steps -o s.svg")
    assert Path("thesis").read_text() == Path("s-01.kept.svg").read_text() == "mine"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "name"),
    [("", "chessboard-size2.svg"), ("--view lesson", "chessboard-size2-lesson.pptx")],
)
def test_an_edited_file_under_its_default_name_is_kept(dnc, words, name):
    for _ in range(2):
        dnc(f"run chessboard --size 2 {words}")
    assert list(contents()) == [f"output/{name}"]
    Path("output", name).write_text("an evening's work")
    assert "is kept as" in dnc(f"run chessboard --size 2 {words}").err
    assert b"an evening's work" in contents().values()


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("format", "opened"), [("pptx", Presentation), ("xlsx", load_workbook), ("gif", Image.open)]
)
def test_its_own_binary_file_is_replaced_until_someone_edits_it(format, opened):
    for side in (2, 4, 8):
        (path,) = run_toy(lambda: steps_up(side)).save(format=format)  # noqa: B023
        assert opened(io.BytesIO(path.read_bytes()))
    assert list(Path("output").iterdir()) == [path]
    edited = bytearray(path.read_bytes())
    edited[len(edited) // 2] ^= 1
    path.write_bytes(edited)
    with pytest.warns(Notice, match="is kept as"):
        run_toy(lambda: steps_up(8)).save(format=format)
    assert edited in contents().values()


@pytest.mark.slow
def test_the_gallery_keeps_a_page_that_it_did_not_write(dnc, monkeypatch):
    only = [found for found in discovery.installed() if found[1].name == "hilbert"]
    monkeypatch.setattr(discovery, "installed", lambda: only)
    Path("site/hilbert").mkdir(parents=True)
    Path("site/index.html").write_text("my page")
    Path("site/hilbert/result.svg").write_text("my figure")
    assert "index.html is kept as index.kept.html" in dnc("gallery site").err
    first = contents()
    assert first["site/index.kept.html"] == b"my page"
    assert first["site/hilbert/result.kept.svg"] == b"my figure"
    assert "kept" not in dnc("gallery site --lang zh").err and contents().keys() == first.keys()


@pytest.mark.parametrize(
    "words",
    [
        "run quadtree --image photo-01.png --view levels -o photo.png",
        "run quadtree --image photo-01.png -o sub/../photo-01.png",
        "run roundrobin --names-file n.csv -o not-there/../n.csv",
        "run chessboard --theme t.toml -f svg -o t.toml",
        "run chessboard --font n.csv -f csv -o n.csv",
        "run roundrobin --names-file n.csv -o linked.csv",
        "run strassen --left m.csv --right m.csv -o m.csv",
        "verify chessboard ans.svg -o ans.svg",
        "verify chessboard sub -o sub/a.svg",
        "--plugin mine.py run chessboard -f csv -o mine.py",
    ],
)
def test_no_output_replaces_an_input(dnc, words):
    picture("photo-01.png")
    Path("sub").mkdir()
    Path("t.toml").write_text('ink = "red"')
    Path("n.csv").write_text("Ash\nBirch\n")
    os.link("n.csv", "linked.csv")
    for name in ("m.csv", "ans.svg", "sub/a-01.svg", "sub/a-02.svg"):
        Path(name).write_text("0 1\n1 1\n")
    Path("mine.py").touch()
    before, outcome = contents(), dnc(words)
    assert outcome.status == 2 and "is this run's input" in outcome.err and contents() == before


USES = {
    "helper.py": "import helper",
    "parts/deep.py": "import parts.deep",
    "data.txt": "open('data.txt').read()",
    "log.txt": "open('log.txt', 'a').close()",
    "marks.db": "import sqlite3; sqlite3.connect('marks.db').close()",
    "parts/n.txt": "import os, pathlib; os.chdir('parts'); pathlib.Path('n.txt').read_bytes()",
    "late.txt": "from threading import Thread; (t := Thread(None, open, '', ['late.txt'])).start()"
    "; t.join()",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", USES)
def test_what_a_traced_program_uses_is_an_input(name):
    Path("parts").mkdir()
    Path(name).write_text("ONE = 1\n")
    Path("down.py").write_text(f"{USES[name]}\ndef down(n):\n    return n and down(n - 1)\n")
    assert spawn("trace down.py down(3) -f text -o other.txt").returncode == 0  # compiles them
    assert spawn(f"trace down.py down(3) -f text -o {name}").returncode == 2
    assert Path(name).read_text() == "ONE = 1\n"


def test_what_a_traced_program_only_writes_may_be_replaced(dnc):
    Path("w.py").write_text("open('a.txt', 'w').close()\ndef f(n):\n    return n and f(n - 1)\n")
    assert dnc("trace w.py f(1) -o a.txt").status == 0 and "n=0" in Path("a.txt").read_text("utf-8")


def test_what_a_plugin_imports_is_an_input():
    Path("helper.py").write_text("ONE = 1\n")
    Path("mine.py").write_text("import sys; sys.path.append('.')\nimport helper\n")
    assert spawn("--plugin mine.py run chessboard -f csv -o helper.py").returncode == 2
    assert Path("helper.py").read_text() == "ONE = 1\n"


def test_standard_input_is_an_input_too():
    Path("n.csv").write_text("Ash\nBirch\n")
    with Path("n.csv").open() as names:
        done = spawn("run roundrobin --names-file - -o n.csv", stdin=names)
    assert done.returncode == 2 and Path("n.csv").read_text() == "Ash\nBirch\n"


@pytest.mark.slow
def test_a_result_remembers_its_inputs_in_another_folder(monkeypatch):
    picture("in.png")
    Path("sub").mkdir()
    result = run("quadtree", image="in.png")
    monkeypatch.chdir("sub")
    with pytest.raises(BadInput, match="this run's input"):
        result.save("../in.png")
    assert result.save("in.png") == [Path("in.png")]


@pytest.mark.slow
def test_a_stale_frame_that_is_the_input_stays(dnc):
    dnc("run chessboard --size 4 --view steps --width 16 -o s.png")
    assert dnc("run quadtree --image s-06.png --view levels --depth 1 -o s.png").status == 0
    assert sorted(contents()) == ["s-01.png", "s-02.png", "s-06.png"]


@pytest.mark.sweep
@posix
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "link"])
def test_standard_output_by_name_is_appended_to(name):
    Path("link").symlink_to("/dev/stdout")
    Path("log").write_text("earlier\n")
    with Path("log").open("a") as log:
        spawn(f"run chessboard --size 2 -f tsv -o {name}", stdout=log, stderr=subprocess.DEVNULL)
    assert Path("log").read_text() == "earlier\n0\t1\n1\t1\n"


def test_a_device_gets_one_figure_and_no_numbered_files(dnc, refused):
    assert dnc("run chessboard -f svg -o", os.devnull).status == 0
    assert "takes one svg figure" in refused("run chessboard --view levels -f svg -o", os.devnull)
    assert not contents()


@windows
@pytest.mark.parametrize("name", ["con.svg", "AUX.png", "sub/nul.svg", "com1/a.svg", "ab:c.svg"])
def test_a_name_that_windows_does_not_allow(refused, name):
    message = refused("run chessboard -o", name)
    assert "Windows" in message and "plugin" not in message and not contents()


@windows
def test_a_file_that_another_program_has_open(refused):
    Path("a.csv").write_text("earlier")
    with Path("a.csv").open():
        assert "close it and try again" in refused("run chessboard -o a.csv")
    assert contents() == {"a.csv": b"earlier"}
