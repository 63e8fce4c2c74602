"""Limits count CPU time. A process that is paused stands for one on a busy machine."""

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from dnc_gallery import RunawayRule, limits, trace
from dnc_gallery.processes import run_program
from dnc_gallery.web.workers import Lane, Pool, Stopped
from support import DNC
from toys import run_toy

can_pause = pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGSTOP")
PYTHON = [sys.executable, "-S", "-c"]
LIMIT, PAUSE = 1, 1.5
PLUGIN = """
import os, pathlib, time
from dnc_gallery import Algorithm, hookimpl

def rule(n, way):
    if n:
        return rule(n - 1, way)
    if way == "paused":
        pathlib.Path("pid.tmp").write_text(str(os.getpid()))
        pathlib.Path("pid.tmp").rename("pid")
        while not os.path.exists("resumed"):
            time.sleep(0.02)
        time.sleep(0.3)  # so that the watcher has a look
    while way == "asleep":
        time.sleep(0.02)
    while way == "endless":
        pass
    return 7

def solve(way: str = "quick"):
    return rule(2, way)

@hookimpl
def dnc_algorithms():
    return [Algorithm("mine", solve)]
"""


@pytest.fixture
def plugin():
    Path("mine.py").write_text(PLUGIN)
    return Path("mine.py").resolve()


@pytest.fixture
def pausing(tmp_path):
    """Pauses the process that writes its number into `pid`, for longer than the limit."""

    def pause():
        for _ in range(3000):
            if (tmp_path / "pid").exists():
                pid = int((tmp_path / "pid").read_text())
                os.kill(pid, signal.SIGSTOP)
                time.sleep(PAUSE)
                os.kill(pid, signal.SIGCONT)
                (tmp_path / "resumed").touch()
                return
            time.sleep(0.02)

    threading.Thread(target=pause, daemon=True).start()
    yield
    assert (tmp_path / "resumed").exists()


@pytest.fixture
def little_patience(monkeypatch):
    monkeypatch.setattr(limits, "WAITING_SECONDS", 1)
    monkeypatch.setattr(limits, "WAITING_FACTOR", 0)


@pytest.mark.slow
@can_pause
@pytest.mark.parametrize(
    "words",
    [
        ["--plugin", "mine.py", "run", "mine", "--way", "paused"],
        ["trace", "mine.py", "solve('paused')"],
    ],
)
def test_a_paused_rule_or_trace_is_not_stopped(words, plugin, pausing):
    command = [*DNC, *words, "--time-limit", str(LIMIT), "-f", "text"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and "7" in done.stdout, done.stderr


@can_pause
def test_a_paused_program_is_not_stopped(pausing):
    code = PLUGIN[: PLUGIN.index("def solve")].replace("from dnc", "# ")
    ran = run_program([*PYTHON, code + "print(rule(2, 'paused'))"], b"", LIMIT)
    assert (ran.stopped, ran.output.strip()) == (None, b"7")


@pytest.fixture
def ask(plugin):
    pool = Pool(Path.cwd(), [plugin])
    lane = Lane(pool, 60)

    def asked(way, seconds):
        lane.seconds = seconds
        request = {"task": "figure", "lang": "en", "algorithm": "mine", "options": {"way": way}}
        return lane.ask(request).fields

    asked("quick", 60)  # so that the worker has started
    yield asked
    pool.close()


@pytest.mark.slow
@can_pause
def test_the_live_pages_paused_worker_is_not_stopped(ask, pausing):
    assert "markup" in ask("paused", LIMIT)


@pytest.mark.slow
def test_the_live_page_stops_endless_work(ask):
    with pytest.raises(Stopped, match="slow"):
        ask("endless", 0.2)


@pytest.mark.slow
def test_the_live_page_stops_work_that_sleeps(ask, little_patience):
    with pytest.raises(Stopped, match="waiting"):
        ask("asleep", 0.5)


def dozing(n):
    while n == 0:
        time.sleep(0.05)
    return dozing(n - 1)


def test_a_rule_or_a_trace_that_sleeps_is_stopped_by_the_clock(little_patience):
    with pytest.raises(RunawayRule, match="one call of the rule slept or waited for 1 seconds"):
        run_toy(lambda: dozing(2), time_limit=0.5)
    with pytest.raises(RunawayRule, match=r"in dozing\(0\), since it slept or waited"):
        trace(dozing, 2, time_limit=0.5)


def spinning(n):
    while n == 0:
        pass
    return spinning(n - 1)


def test_a_trace_round_a_rule_stops_it_at_its_own_limit():
    def program():
        return run_toy(lambda: spinning(2), time_limit=60)

    with pytest.raises(RunawayRule, match="--time-limit") as stopped:
        trace(program, time_limit=0.3)
    assert "one call of the rule" not in str(stopped.value)


@pytest.mark.slow
def test_a_rule_round_a_trace_stops_it_at_its_own_limit():
    def rule(n):
        return rule(n - 1) if n else trace(spinning, 2, time_limit=60)

    with pytest.raises(RunawayRule, match="one call of the rule"):
        run_toy(lambda: rule(2), time_limit=0.3)


@pytest.mark.slow
def test_a_program_that_sleeps_is_stopped_by_the_clock(little_patience):
    assert run_program([*PYTHON, "import time; time.sleep(60)"], b"", 0.9).stopped == "waiting"


@pytest.mark.slow
def test_the_work_of_a_programs_child_counts():
    launcher = f"import subprocess; subprocess.run({[*PYTHON, 'while True: pass']!r})"
    assert run_program([*PYTHON, launcher], b"", 0.3).stopped == "time"


# Only the recorder asks for the text of its argument, which takes a hundredth of a second.
SLOW_TO_RECORD = """
import time

def spin(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass

class Costly:
    def __repr__(self):
        spin(0.01)
        return "costly"

def count(n, thing):
    return n and count(n - 1, thing) + 1

def tally(n):
    spin(0.01)
    return n and tally(n - 1) + 1
"""


@pytest.mark.slow
@pytest.mark.parametrize("imports", ["", "import dnc_gallery"], ids=["apart", "within dnc"])
def test_recording_is_not_charged_to_the_program_but_has_a_limit(dnc, monkeypatch, imports):
    Path("p.py").write_text(imports + SLOW_TO_RECORD)
    words = "trace p.py -f text --time-limit 0.5"
    assert dnc(words, "tally(400)").status == 2
    monkeypatch.setattr(limits, "RECORDING_FACTOR", 100)
    assert "The answer is 40" in dnc(words, "count(40, Costly())").err
    monkeypatch.setattr(limits, "RECORDING_FACTOR", 1)
    assert "--time-limit" in dnc(words, "count(400, Costly())").err
