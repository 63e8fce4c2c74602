"""Disks, kills, pipes and consoles."""

import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from dnc_gallery import run
from support import DNC, spawn

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, limits or a terminal")


def writing_big_table(on_signals, size=16384):
    """A run that is in the middle of replacing a.tsv."""
    Path("a.tsv").write_text("earlier")

    def prepare():  # a background job inherits these as ignored
        for number in (signal.SIGINT, signal.SIGHUP, signal.SIGQUIT):
            signal.signal(number, on_signals)

    words = f"run chessboard --size {size} -o a.tsv"
    child = subprocess.Popen([*DNC, *words.split()], stderr=subprocess.PIPE, preexec_fn=prepare)
    while not any(path.stat().st_size for path in Path().glob(".*.tmp")):
        assert child.poll() is None
        time.sleep(0.005)
    return child


@pytest.mark.sweep
@posix
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT"])
def test_a_kill_leaves_the_earlier_file(name):
    child = writing_big_table(signal.SIG_DFL)
    child.send_signal(getattr(signal, name))
    assert child.communicate()[1] == b"" and child.returncode != 0
    assert Path("a.tsv").read_text() == "earlier"
    assert name == "SIGKILL" or not list(Path().glob(".*.tmp"))


@pytest.mark.slow
@posix
def test_a_hangup_is_ignored_under_nohup():
    child = writing_big_table(signal.SIG_IGN, size=4096)
    child.send_signal(signal.SIGHUP)
    child.communicate()
    assert child.returncode == 0 and Path("a.tsv").stat().st_size > 4096**2


@posix
def test_a_full_disk_leaves_the_earlier_file():
    import resource

    Path("a.tsv").write_text("earlier")
    done = spawn(
        "run chessboard --size 1024 -o a.tsv",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20)),
    )
    assert done.returncode == 1 and done.stderr.startswith(b"Error: cannot write a.tsv")
    assert [path.read_text() for path in Path().iterdir()] == ["earlier"]


def in_shell(words, redirection, **env):
    line = f"{shlex.join([*DNC, *words.split()])} {redirection}"
    return subprocess.run(line, shell=True, capture_output=True, env={**os.environ, **env})


PRINTING = [
    "",
    "--help",
    "--version",
    "list",
    "judge",
    "run chessboard",
    "run chessboard -f tsv",
    "explain chessboard",
    "verify chessboard answer.txt",
]


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix" or not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("words", PRINTING)
@pytest.mark.parametrize(
    ("redirection", "unbuffered", "cause"),
    [(">/dev/full", "", b"No space"), (">/dev/full", "1", b"No space"), (">&-", "", b"closed")],
)
def test_a_standard_output_that_fails_is_named(words, redirection, unbuffered, cause):
    Path("answer.txt").write_text("0 1\n1 1\n")
    done = in_shell(words, redirection, PYTHONUNBUFFERED=unbuffered)
    (message,) = [line for line in done.stderr.splitlines() if not line.startswith(b"Read ")]
    assert done.returncode == 1 and cause in message
    assert message.startswith(b"Error: cannot write standard output")


@pytest.mark.sweep
@posix
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full", "<&-"])
def test_a_good_run_needs_no_other_stream(redirection):
    done = in_shell("run chessboard --size 2 -f csv", redirection)
    assert (done.returncode, done.stdout) == (0, b"0,1\n1,1\n")
    assert in_shell("run chessboard --size 0", redirection).returncode == 2


@posix
def test_a_file_is_saved_with_every_stream_closed():
    assert in_shell("run chessboard --size 2 -o a.csv", "<&- >&- 2>&-").returncode == 0
    assert Path("a.csv").read_text() == "0,1\n1,1\n"


@pytest.mark.slow
def test_the_null_device_is_not_a_terminal():
    done = spawn("run chessboard -f svg", stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert done.returncode == 0 and not list(Path().iterdir())
    done = spawn("judge ybt-1325", stdin=subprocess.DEVNULL)
    assert done.stderr.startswith(b"Error: the input ends")


@pytest.mark.slow
def test_two_runs_on_one_path_leave_one_whole_file():
    names = ("chessboard", "hilbert")
    children = [
        subprocess.Popen(
            [*DNC, "run", name, "--size", "1024", "-o", "a.tsv"], stderr=subprocess.DEVNULL
        )
        for name in names
    ]
    assert [child.wait() for child in children] == [0, 0]
    assert [path.name for path in Path().iterdir()] == ["a.tsv"]
    assert Path("a.tsv").read_bytes() in [run(name, size=1024).render("tsv") for name in names]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "words", ["chessboard --size 4096 -f tsv", "chessboard --size 256 --view tree -f text"]
)
def test_a_closed_pipe_ends_quietly(words):
    with subprocess.Popen(
        [*DNC, "run", *words.split()], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.read(10)
        child.stdout.close()
        assert child.stderr.read() == b""


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "gbk"])
def test_a_narrow_console(encoding):
    env = {"PYTHONIOENCODING": encoding}
    for words in (
        "run roundrobin --names Łukasz,张三 --lang zh",
        "explain chessboard",
        "run chessboard -h",
    ):
        done = spawn(words, env)
        assert done.returncode == 0 and done.stdout.decode(encoding)
    assert "张三" in spawn("run roundrobin --names Łukasz,张三 -f json", env).stdout.decode("utf-8")


def on_terminal(words, typed=b"", setup="", **env):
    import pty

    ours, theirs = pty.openpty()
    script = f"import sys, dnc_gallery.cli.console as console; {setup}\n"
    script += "from dnc_gallery.cli import main; sys.exit(main())"
    environment = {**os.environ, "TERM": "xterm-256color", **env}
    child = subprocess.Popen(
        [sys.executable, "-c", script, *words.split()],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=environment,
    )
    os.close(theirs)
    os.write(ours, typed)
    shown = b""
    try:
        while chunk := os.read(ours, 65536):
            shown += chunk
    except OSError:  # how Linux says that the terminal has closed
        pass
    os.close(ours)
    assert child.wait() == 0, shown
    return shown.decode(errors="replace")


@pytest.mark.slow
@posix
def test_a_terminal_gets_colour_unless_it_says_no():
    assert "\x1b[" in on_terminal("run roundrobin -f text")
    assert "\x1b[" not in on_terminal("run roundrobin -f text", NO_COLOR="1")


@pytest.mark.sweep
@posix
@pytest.mark.parametrize("format", ["svg", "npy"])
def test_a_figure_or_a_binary_is_not_dumped_on_a_terminal(format):
    shown = on_terminal(f"run chessboard --format {format}")
    assert len(shown) < 100 and Path(f"output/chessboard.{format}").exists()


@posix
def test_the_judge_prompts_on_a_terminal():
    shown = on_terminal("judge chessboard-reading", b"2\n0\n1\n")
    assert "The side (1 to 8192): " in shown and "The hole's column (0 to 1): " in shown
    assert "1\t0\t" in shown


SLOW_PLUGIN = """
import sys, time
from dnc_gallery import Algorithm, hookimpl

def solve():
    deadline = time.monotonic() + 60
    while sys.stderr is sys.__stderr__ and time.monotonic() < deadline:  # until the bar is up
        time.sleep(0.01)
    time.sleep(0.3)
    return 1

@hookimpl
def dnc_algorithms():
    return [Algorithm("slow", solve)]
"""


@pytest.mark.slow
@posix
def test_work_with_no_loop_to_count_shows_that_it_goes_on():
    Path("slow.py").write_text(SLOW_PLUGIN)
    assert "Working" in on_terminal("--plugin slow.py run slow", setup="console.PATIENCE = 0")


@posix
def test_the_progress_bar_is_in_the_language_asked_for():
    Path("slow.py").write_text(SLOW_PLUGIN)
    shown = on_terminal("--plugin slow.py run slow --lang zh", setup="console.PATIENCE = 0")
    assert "正在处理" in shown and "Working" not in shown


@pytest.mark.slow
@posix
def test_slow_work_shows_a_progress_bar():
    words = "run chessboard --size 4 --view steps -o a.gif --width 200"
    assert "Working" in on_terminal(words, setup="console.PATIENCE = 0")
    assert "Working" not in on_terminal(words, setup="console.PATIENCE = 999")
