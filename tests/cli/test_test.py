"""dnc test, on real processes."""

import os
import sys
from pathlib import Path

import pytest

from dnc_gallery import Host, Tokens, Words, limits
from dnc_gallery.judging.verifying import marking_of
from dnc_gallery.marking.verdicts import VALID
from dnc_gallery.options import parameters_of, read_options
from support import CASES, DNC, ROOT

STUDENT = [sys.executable, "-S", ROOT / "tests" / "programs" / "student.py"]
DIALECTS = {d.name: (a, d) for a in Host().algorithms() for d in a.dialects}


@pytest.fixture
def tested(dnc):
    return lambda slip, *options: dnc(
        "test chessboard-reading --time-limit 60", *options, "--", *STUDENT, slip
    )


@pytest.mark.slow
def test_a_right_program_passes_with_every_hole_of_the_small_boards(tested):
    outcome = tested("none", "--largest", 4)
    assert (outcome.status, outcome.out.strip()) == (0, "valid: all 20 inputs passed")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("slip", "verdict", "input", "message"),
    [
        ("swap", "wrong", "2 0 1", "rows and columns are swapped"),
        ("counter", "wrong", "4 0 0", "counter is read after the recursion"),
        ("fixed", "ignores its input", "2 0 1", "fixed in its code"),
        ("crash", "crash", "4 0 0", "IndexError: list index out of range"),
        ("flood", "flood of output", "2 0 0", "over 8 MB"),
    ],
)
def test_each_failure_has_its_verdict_and_its_input(tested, slip, verdict, input, message):
    outcome = tested(slip, "-o", "marked.svg")
    lines = outcome.out.splitlines()
    assert outcome.status == 1 and lines[0].startswith(f"{verdict}: ") and message in outcome.out
    assert lines[lines.index("Input:") + 1].strip() == input and len(outcome.out) < 5000
    assert Path("marked.svg").exists() == (slip not in ("crash", "flood"))


def is_running(pid):
    if os.name == "nt":
        import ctypes

        kernel = ctypes.windll.kernel32
        handle = kernel.OpenProcess(0x100000, False, pid)
        return bool(handle) and kernel.WaitForSingleObject(handle, 5000) != 0
    import psutil

    return psutil.pid_exists(pid)


@pytest.mark.sweep
@pytest.mark.parametrize(("slip", "verdict"), [("hang", "time-out: "), ("leave", "valid: ")])
def test_no_process_is_left_behind(tested, slip, verdict):
    seconds = (2 if os.name != "nt" else 8) if slip == "hang" else 50
    assert tested(slip, "--largest", 2, "--time-limit", seconds).out.startswith(verdict)
    pids = list(map(int, Path("children.txt").read_text().split()))
    assert pids and not any(map(is_running, pids))


@pytest.mark.slow
def test_a_courses_own_input_and_arguments(tested, dnc):
    assert tested("from 1", "--largest", 2, "--input", "{k} {row1} {col1}").status == 0
    words = "test luogu-p1911 --largest 2 --time-limit 60 --lang zh --", *STUDENT
    assert dnc(*words, "none", "{side}", "{row}", "{col}").out.startswith("正确：4 组")
    outcome = dnc(*words, "none", "{side}", "{col}", "{row}")
    assert "行和列弄反了" in outcome.out and "none 2 1 0" in outcome.out


@pytest.mark.slow
def test_exact_asks_for_the_judges_own_output(dnc):
    options = "--largest", 2, "--time-limit", 120, "--exact", "--"
    assert dnc("test ybt-1325", *options, *DNC, "judge", "ybt-1325").status == 0
    outcome = dnc("test ybt-1325", *options, sys.executable, "-c", "print('0 1\\n1 0')")
    assert outcome.status == 1 and "word 1 of the output is '0', and should be '1'" in outcome.out


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("printed", "message"),
    [
        (b"1 2\n2 1", "valid: "),
        (b"1 2 \t\r\n2 1 \r\n\r\n \n", "valid: "),
        (b"  1  2\n  2  1\n", "valid: "),
        (b"1 2 2 1\n", "wrong: line 1 of the output has 4 words, and should have 2"),
        (b"1 2\n\n2 1\n", "wrong: line 2 of the output has 0 words"),
        (b"\n1 2\n2 1\n", "wrong: line 1 of the output has 0 words"),
    ],
)
def test_exact_keeps_the_line_breaks(dnc, printed, message):
    program = sys.executable, "-S", "-c", f"import sys; sys.stdout.buffer.write({printed!r})"
    outcome = dnc("test ybt-1325 --largest 2 --time-limit 60 --exact --", *program)
    assert outcome.out.startswith(message), outcome.out


def test_a_table_in_one_column_is_valid_but_not_exact(dnc):
    program = "--", sys.executable, "-S", CASES / "answers" / "one_column.py"
    assert dnc("test ybt-1325 --largest 8 --time-limit 60", *program).status == 0
    outcome = dnc("test ybt-1325 --largest 8 --time-limit 60 --exact", *program)
    assert outcome.status == 1 and outcome.out.startswith("wrong: line 1 ")


def test_a_count_that_overflows(dnc):
    code = "k = int(open(0).read().split()[1]); print((4**k - 1) // 3 % 2**32)"
    outcome = dnc("test nyoj-45 --time-limit 60 --", sys.executable, "-S", "-c", code)
    assert outcome.status == 1 and "should be '5726623061'" in outcome.out


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in DIALECTS if name != "nyoj-45"])
def test_each_dialects_own_answers_pass_its_trials(name):
    algorithm, dialect = DIALECTS[name]
    task, options = (
        marking_of(Host(), algorithm, {}, Words()),
        parameters_of(algorithm.checker.check),
    )
    trials = list(dialect.trials(64))
    for trial in trials:
        pieces = dialect.answer(Tokens(trial.input))
        text = "".join(p if isinstance(p, str) else bytes(p).decode() for p in pieces)
        verdict = task.verdict_on(text, *(read_options(options, p) for p in trial.problems))
        assert (verdict.status, len(verdict.tables)) == (VALID, len(trial.problems)), (
            trial,
            verdict,
        )
    assert len(trials) > 5


def test_mistakes_on_the_command_line(refused, dnc):
    assert "cannot start 'no-such-program'" in refused("test ybt-1325 -- no-such-program")
    assert "fields are: k, players, side" in refused("test ybt-1325 --input {row} -- x")
    assert "name a dialect" in refused("test ybt-1325")
    assert "not a sandbox" in dnc("test --help").out


def test_a_largest_size_over_the_limit_is_refused(refused):
    assert "512 or less" in refused("test chessboard-reading --largest 1024 -- a.out")


def test_a_newcomer_is_told_the_dialects_and_how_to_change_the_input(refused, dnc):
    assert "ybt-1325" in refused("test chessboard")
    reads_one_number = sys.executable, "-S", "-c", "int(input())"
    assert "--input" in dnc("test chessboard-reading --time-limit 60 --", *reads_one_number).out


@pytest.mark.sweep
@pytest.mark.skipif(
    os.name == "nt" and "WINEPREFIX" in os.environ,
    reason="asked for another process's CPU time, Wine 8 gives the caller's",
)
@pytest.mark.parametrize(
    ("lang", "busy", "asleep"),
    [
        ("en", "used up its 0.2 s of CPU time", "still waiting after 0.5 s"),
        ("zh", "用完了 0.2 秒的 CPU 时间", "0.5 秒后仍在等待"),
    ],
)
def test_a_program_that_sleeps_is_told_from_one_that_works(dnc, monkeypatch, lang, busy, asleep):
    def stopped(seconds, code):
        words = f"test ybt-1325 --lang {lang} --time-limit {seconds} --"
        outcome = dnc(words, sys.executable, "-S", "-c", code)
        assert outcome.status == 1
        return outcome.out

    assert busy in stopped(0.2, "while True: pass")
    monkeypatch.setattr(limits, "WAITING_SECONDS", 0.5)
    monkeypatch.setattr(limits, "WAITING_FACTOR", 0)
    assert asleep in stopped(1, "import time; time.sleep(60)")


def test_a_number_with_a_raised_digit_is_not_taken_for_its_base(dnc):
    program = sys.executable, "-X", "utf8", "-c", "print('1\\u00b2')"
    outcome = dnc("test nyoj-45 --largest 2 --time-limit 60 --", *program)
    assert outcome.status and "line 1 has a raised or lowered digit" in outcome.out
