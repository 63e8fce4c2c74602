"""A traced Python file has a process of its own, under any Python, and may end in any way."""

import json
import os
import signal
import subprocess
import sys
import time
import venv
from pathlib import Path

import psutil
import pytest

from dnc_gallery import limits
from dnc_gallery.recorders.python.parent import observe_file
from support import DNC, ROOT, spawn

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals, fork or a terminal")
# Its third call does {}, on line 5.
ENDING = """import ctypes, os, subprocess, sys, threading, time
def f(n):
    print("in", n)
    if n == 0:
        {}
    return n if n < 2 else f(1) + f(0)
f(2)
"""


@pytest.fixture
def traces(dnc):
    def run(source, *words):
        Path("程序 p.py").write_text(source, "utf-8")
        return dnc("trace", "程序 p.py", "-f", "json", *words)

    return run


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """An environment with no library, not even numpy."""
    folder = tmp_path_factory.mktemp("我的 venv")
    venv.create(folder, symlinks=sys.platform != "win32")
    return folder


def results(outcome):
    return [row["result"] for row in json.loads(outcome.out)["table"]]


def answer(outcome):
    assert outcome.status == 0, outcome.err
    return json.loads(outcome.out)["answer"]


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.slow
@pytest.mark.parametrize("operation", ["9**9**9", "sum(range(10**13))"])
def test_one_endless_operation_is_stopped_with_its_line_and_the_calls_so_far(traces, operation):
    outcome = traces(ENDING.format(operation), "--time-limit", "0.5")
    assert outcome.status == 2 and "程序 p.py, line 5, in f(0), within one long" in outcome.err
    assert results(outcome) == ["unfinished", "1", "unfinished"]
    assert [row["printed"] for row in json.loads(outcome.out)["table"]] == [
        f"in {n}\n" for n in (2, 1, 0)
    ]


@pytest.mark.slow
def test_after_a_long_run_only_the_line_of_such_an_operation_is_told(traces):
    source = "def f(n):\n    return n and f(n - 1) + f(n - 1)\nf(10)\n9**9**9"
    outcome = traces(source, "--time-limit", "2")
    assert (outcome.status, outcome.out) == (2, "") and "p.py, line 4, within" in outcome.err


@pytest.mark.slow
def test_the_calls_so_far_outlast_the_huge_numbers_that_lead_to_such_an_operation(traces):
    source = "def f(n):\n    return f(n - 1) << 2**22 if n else 1\nf(3)\n9**9**9"
    outcome = traces(source, "--time-limit", "1")
    assert outcome.status == 2 and results(outcome)[-2:] == ["(4,194,305 bits)", "1"]


def test_one_operation_that_eats_memory_is_stopped(traces, monkeypatch):
    monkeypatch.setattr(limits, "TRACE_BYTES", 60 * 2**20)
    outcome = traces(ENDING.format("[*map(sum, [range(300)] * 10**7)]"), "--time-limit", "60")
    assert outcome.status == 2 and "over 60 MB" in outcome.err and "line 5" in outcome.err


@posix
def test_a_crash_gives_the_calls_so_far_and_the_line(traces):
    outcome = traces(ENDING.format("ctypes.string_at(0)"))
    assert outcome.status == 1 and "SIGSEGV at 程序 p.py, line 5, in f(0)" in outcome.err
    assert results(outcome) == ["unfinished", "1", "unfinished"]
    assert json.loads(outcome.out)["summary"]["error"] == "SIGSEGV"


@pytest.mark.sweep
@pytest.mark.parametrize("status", [0, 7])
def test_an_immediate_exit_keeps_the_record_and_runs_nothing_more(traces, status):
    outcome = traces(ENDING.format(f"try: os._exit({status})\n        finally: open('ran', 'w')"))
    assert results(outcome) == ["unfinished", "1", "unfinished"] and not Path("ran").exists()
    assert outcome.status == bool(status) == ("exited with 7 in 程序 p.py, line 5" in outcome.err)


def test_threads_and_children_do_not_outlive_the_program(traces):
    source = ENDING.format("threading.Thread(target=time.sleep, args=[999], daemon=False).start()")
    source += "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(999)'])\n"
    source += "open('pid', 'w').write(str(child.pid))"
    assert answer(traces(source)) == 1
    wait_until(lambda: not is_running(int(Path("pid").read_text())))


def test_a_pool_of_processes_works(traces):
    source = "from multiprocessing import Pool\ndef f(n):\n    return n and n + f(n - 1)\n"
    source += "if __name__ == '__main__':\n    with Pool(1) as pool:\n"
    source += "        f(pool.map(f, [2])[0])"
    assert results(traces(source, "--time-limit", "60")) == ["6", "3", "1", "0"]


def test_it_runs_once_and_its_files_are_written_as_it_ends(traces):
    source = ENDING.format("pass") + "log = open('log', 'a')\nlog.write('once')\n"
    source += "import atexit\natexit.register(os.mkdir, 'at-exit')\nos.chdir('.')"
    assert answer(traces(source)) == 1
    assert Path("log").read_text() == "once" and Path("at-exit").is_dir()


@posix
def test_a_file_that_it_read_is_protected_even_if_it_crashes(traces):
    Path("data.json").write_text("mine")
    outcome = traces(ENDING.format("open('data.json'), os.abort()"), "-o", "data.json")
    assert outcome.status == 2 and Path("data.json").read_text() == "mine"


@pytest.mark.sweep
@posix
@pytest.mark.parametrize("number", ["SIGINT", *(["SIGKILL"] if sys.platform == "linux" else [])])
def test_the_program_ends_when_dnc_is_interrupted(number, tmp_path):
    Path("p.py").write_text(ENDING.format("os.symlink(str(os.getpid()), 'pid'); 9**9**9"))
    process = subprocess.Popen(
        [*DNC, "trace", "p.py", "--time-limit", "0"],
        stderr=subprocess.PIPE,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_until(Path("pid").is_symlink)
    process.send_signal(getattr(signal, number))
    assert process.communicate(timeout=60)[1] == b""
    wait_until(lambda: not is_running(int(Path("pid").readlink().name)))
    if number == "SIGINT":
        assert process.returncode == 130 and not list(tmp_path.glob("dnc-*"))


@posix
def test_a_prompt_is_seen_at_a_terminal_before_the_answer_is_typed():
    Path("p.py").write_text("def f(n):\n    return n and n + f(n - 1)\nf(int(input('n? ')))")
    keyboard, terminal = os.openpty()
    command = [*DNC, "trace", "p.py", "-f", "json"]
    with subprocess.Popen(command, stdin=terminal, stderr=terminal, stdout=subprocess.PIPE) as run:
        os.close(terminal)
        assert os.read(keyboard, 3) == b"n? "
        os.write(keyboard, b"3\n")
        assert json.loads(run.communicate(timeout=60)[0])["answer"] == 6
    os.close(keyboard)


def test_the_users_python_has_its_own_libraries_and_none_of_dncs(traces, bare):
    (site,) = bare.rglob("site-packages")
    (site / "dnc_gallery.py").write_text("WHOSE = 'mine'")
    source = "import sys, dnc_gallery, importlib.util as u\ndef f(n):\n    return f(0) if n else "
    source += "[dnc_gallery.WHOSE, *map(u.find_spec, ['numpy', 'tomli', 'observer']), sys.prefix]"
    found = answer(traces(source + "\nf(1)", "--python", bare))
    assert found == ["mine", None, None, None, str(bare)]


def test_the_recorder_loads_no_library(traces):
    source = "import sys\ndef f(n):\n    return f(0) if n else sorted(sys.modules)\nf(1)"
    assert not {"numpy", "psutil", "pluggy", "chardet"} & {*answer(traces(source))}


def test_python_may_be_named_by_a_bare_command(traces, bare, monkeypatch):
    monkeypatch.setenv("PATH", str(bare / ("Scripts" if sys.platform == "win32" else "bin")))
    source = "import sys\ndef f(n):\n    return f(0) if n else sys.prefix\nf(1)"
    assert answer(traces(source, "--python", "python")) == str(bare)


def test_a_missing_module_suggests_another_python(traces, bare):
    own = traces("import no_such_library", "--lang", "zh")
    assert own.status == 1 and "请用 --python PATH" in own.err.splitlines()[-1]
    named = traces("import numpy", "--python", bare)
    assert named.status == 1 and "has no numpy. Install it there" in named.err


def test_what_is_no_python_is_refused(refused, tmp_path):
    Path("p.py").write_text("")
    assert "no Python at 'nowhere'" in refused("trace p.py --python nowhere")
    assert "use --compiler" in refused("trace p.cpp --python python")
    assert "no Python at '.'" in refused("trace p.py --python .")
    assert "p.py did not start as a Python" in refused("trace p.py --python p.py")


@posix
def test_an_old_python_and_another_program_are_refused(refused, monkeypatch):
    Path("p.py").write_text("")
    assert "did not start as a Python" in refused("trace p.py --python true")
    Path("sitecustomize.py").write_text("import sys\nsys.version_info = 3, 8, 10")
    monkeypatch.setenv("PYTHONPATH", ".")
    assert "is Python 3.8, and dnc can trace only" in refused("trace p.py --python", sys.executable)


def test_the_programs_objects_come_back_as_plain_values(traces):
    source = """
import collections, enum, fractions, numpy
Pair = collections.namedtuple("Pair", "a b")
class Level(enum.IntEnum): HIGH = 3
class Word(str): pass
class Thing:
    def __init__(self): self.size = 5
    def __reduce__(self): raise OSError
def f(n, held):
    return f(0, held) if n else held
held = [Pair(1, 2), Level.HIGH, Word("w"), Thing(), Thing, collections.deque([1]), len]
held += [collections.defaultdict(lambda: 0, a=1), numpy.eye(2, dtype=int), numpy.float32(0.5)]
held += [fractions.Fraction(1, 3), numpy.array([Thing()]), {(Thing(), 1)}, ValueError("v")]
"""
    outcome = traces(source, "f(1, held)")
    thing = "Thing(size=5)"
    assert answer(outcome) == [
        *([1, 2], 3, "w", thing, "Thing", [1], "len", {"a": 1}, [[1, 0], [0, 1]], 0.5, "1/3"),
        *([thing], [[thing, 1]], "ValueError('v')"),
    ]


def test_points_that_are_objects_keep_their_places():
    source = "class P:\n    def __init__(s): s.x, s.y, s.name = 1, 2, 'a'\ndef f(p): pass\n"
    Path("p.py").write_text(source)
    call = observe_file(Path("p.py"), "f(P())", "", 60, None).top.children[-1]
    assert call.arguments["p"].point == (1, 2)


def test_a_file_that_returns_one_of_dncs_grids_is_drawn_as_a_grid():
    Path("p.py").write_bytes((ROOT / "plugins" / "dnc_roundrobin" / "rule.py").read_bytes())
    summary = json.loads(spawn("trace p.py doubling(6) -f json").stdout)["summary"]
    assert (summary["rows"], summary["columns"]) == (6, 6)
