from pathlib import Path

import pytest

from support import spawn


def files():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("words", "lines", "summary", "path"),
    [
        ("chessboard --size 16", 16, "85 tiles", "output/chessboard-size16.svg"),
        ("roundrobin --players 8", 9, "7 days, 28 matches", "output/roundrobin-players8.svg"),
    ],
)
def test_the_main_job(words, lines, summary, path):
    done = spawn(f"run {words}", encoding="utf-8")
    assert (done.returncode, len(done.stdout.splitlines()), files()) == (0, lines, [path])
    assert summary in done.stderr and str(Path(path)) in done.stderr and "\x1b" not in done.stdout


def test_format_or_output_writes_only_that(dnc):
    assert dnc("run chessboard --size 2 --format tsv").out == "0\t1\n1\t1\n"
    assert dnc("run chessboard --size 2 -o -").out == " 0  1\n 1  1\n"
    assert dnc("run chessboard --format png").data.startswith(b"\x89PNG") and not files()
    assert dnc("run chessboard --size 2 -o new/folder/a.CSV").out == ""
    assert files() == ["new/folder/a.CSV"] and Path(files()[0]).read_text() == "0,1\n1,1\n"


@pytest.mark.slow
def test_default_names_differ_when_the_options_do(dnc):
    variants = [
        "",
        "--size 4",
        "--hole 1,11 --size 16",
        "--hole 11,1 --size 16",
        "--lang zh",
        "--legend",
        "--no-labels",
        "--title a",
        "--title A",
        "--title ../x",
        "--theme dark",
        "--view tree",
        "--view tree --depth 1",
        "--window 0,0,2,2",
        "--color-by shape",
        "--one-based",
        "--outline-text",
    ]
    for options in variants * 2:
        assert dnc(f"run chessboard {options}").status == 0
    assert len({name.lower() for name in files()}) == len(files()) == len(variants)
    assert all(name.startswith("output/chessboard") for name in files())


@pytest.mark.sweep
@pytest.mark.parametrize("hole", ["3,5", "3 5", "(3, 5)", "３，５", "（３，５）", "[3;5]"])
def test_ways_to_write_a_hole(dnc, hole):
    assert "hole at (3, 5)" in dnc("run chessboard -f csv --hole", hole).err


@pytest.mark.parametrize("size", ["10x13", "10X13", "10×13", "10*13", "10 x 13", "１０ｘ１３"])
def test_ways_to_write_a_size(dnc, size):
    assert dnc("run chessboard -f csv --size", size).err.startswith("10 × 13")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("run chessboard --size 0", "--size: 0 is too small; give 1 or more"),
        ("run chessboard --size -4", "-4 is too small"),
        ("run chessboard --size abc", "'abc' is not a whole number"),
        ("run chessboard --hole 8,0", "off the 8 × 8 board; give one from 0,0 to 7,7"),
        ("run chessboard --window 4,4,8,8", "not within the 8 × 8 table; try --window 0,0,8,8"),
        ("run chessboard --format svgg", "Did you mean 'svg'?"),
        ("run chessboard -o a.doc", "add --format"),
        ("run chessboard -o folder/ -f svg", "not a file's name"),
        ("run chessboard --view step", "Did you mean 'steps'?"),
        ("run chessboard --view steps --format svg", "--frame N or --panels"),
        ("run chessboard --sise 8", "--size"),
        ("run chessboard --hole 3 5", "write it as 3,5"),
        ("run roundrobin --size 8", "takes --players"),
        ("run mine --plugin mine.py", "--plugin goes first"),
        ("run chesboard", "Did you mean 'chessboard'?"),
        ("rnu", "Did you mean 'run'?"),
        ("chessboard", "dnc run chessboard"),
        ("run chessboard --size 2^40", "--window 0,0,16,16"),
        ("run chessboard --size 2^40 --format tsv", "--window"),
        ("run chessboard --size 2^40 --format json", "--window"),
        ("run chessboard --size 2^999999999", "over the limit of 2^128"),
        ("run chessboard --width 1000000 -o a.png", "try --width"),
        ("run roundrobin --players 10^9", "--window"),
        ("run roundrobin --players 10^9 --view matches -f csv", "too many to list"),
        ("run roundrobin --legs 1000000000", "give 100 or fewer"),
        ("run roundrobin --swap-last", "add --method berger"),
        ("run strassen --size 10^6", "give 512 or less"),
        ("run quadtree --sample 10^6", "scale it down"),
        ("verify hilbert a.txt", "add --exact to compare"),
    ],
)
def test_bad_input_gets_a_cause_and_a_remedy_and_leaves_no_file(refused, words, message):
    assert message in refused(words)
    assert not files()


def test_a_path_that_cannot_be_written(refused):
    Path("file").write_text("mine")
    for path in ("file/a.svg", "file/deeper/a.svg", "x" * 300 + ".svg"):
        assert "Choose another path" in refused("run chessboard -o", path)
    assert files() == ["file"]


def test_a_view_of_a_huge_problem_saves_its_figure_without_its_trace(dnc):
    assert dnc("run chessboard --size 2^60 --view tree")[:2] == (0, b"") and len(files()) == 1


def test_help_lists_the_algorithms_own_views(dnc):
    board, table = dnc("run chessboard --help").out, dnc("run roundrobin -h").out
    assert "pieces" in board and "pieces" not in table and "rounds" in table and "Examples" in board
    assert dnc("--version").out.startswith("dnc 0.")
    assert "roundrobin" in dnc("run").out


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("exp", "explain"),
        ("run che", "chessboard"),
        ("run chessboard --col", "--color-by"),
        ("run chessboard --view pi", "pieces"),
        ("judge yb", "ybt-1325"),
    ],
)
def test_shell_completion(typed, offered):
    env = {
        "_DNC_COMPLETE": "complete_bash",
        "COMP_WORDS": f"dnc {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert spawn("", env, text=True).stdout.split() == [offered]
