"""Trace a Python file in a process of its own, which can always be ended."""

from __future__ import annotations

import io
import os
import pickle
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.processes import contained
from dnc_gallery.reading.inputs import note_input
from dnc_gallery.record.observed import Observed
from dnc_gallery.recorders.diagnosis import Reason
from dnc_gallery.recorders.python.exchange import Files, Request
from dnc_gallery.recorders.python.packing import PROTOCOL, read_reply
from dnc_gallery.recorders.python.remains import remains_of
from dnc_gallery.recorders.python.source import source_of
from dnc_gallery.stopwatch import Stopwatch, cpu_time_of, memory_of
from dnc_gallery.words.phrases import phrase

LAUNCH = Path(__file__).with_name("launch.py")
TICK = 0.02  # looking for files is costly on Windows
LEAVING_SECONDS = 2  # for what a program does at its exit, once its record has come
_IN_A_FOLDER = "bin/python", "bin/python3", "Scripts/python.exe", "python.exe", "python3", "python"
_MISSING = re.compile(r"^ModuleNotFoundError: No module named '(\w+)'\Z", re.M)
_NO_MORE_INPUT = "\nEOFError: EOF when reading a line"
_USES_DNC = re.compile(r"^\s*(from|import)\s+dnc_", re.M)


def observe_file(
    path: Path, call: str | None, stdin: str | None, seconds: float, python: str | None
) -> Observed:
    """Run a file once, under the Python that the user named or else under dnc's own."""
    source = source_of(path)
    if python is None and _USES_DNC.search(source):
        return _observe_here(str(path), source, call, stdin, seconds)
    bounds = {name: value for name, value in vars(limits).items() if type(value) is int}
    request = Request(str(path), source, call, _input(stdin), seconds, bounds)
    command = sys.executable if python is None else _python_at(python)
    with tempfile.TemporaryDirectory(prefix="dnc-", ignore_cleanup_errors=True) as folder:
        observed = _run(command, request, Path(folder))
    return _with_advice(observed, python)


def _observe_here(
    path: str, source: str, call: str | None, stdin: str | None, seconds: float
) -> Observed:
    """Run a file that uses dnc itself, since the formulas of a Grid cannot leave their process."""
    from dnc_gallery.recorders.python.program import Program
    from dnc_gallery.recorders.python.tracer import Tracer

    program = Program(path, source, call)
    search_path, folder = sys.path[:], Path.cwd()
    try:
        return Tracer(program.module.__name__, seconds, stdin).observe_file(program)
    finally:
        sys.path[:] = search_path
        os.chdir(folder)


def _python_at(named: str) -> str:
    """The program that a path, an environment's folder or a bare command stands for."""
    path = Path(named).expanduser()
    # A link is not followed, since an environment is known by where its link stands.
    for candidate in (*(path / inner for inner in _IN_A_FOLDER), shutil.which(str(path)), path):
        if candidate and Path(candidate).is_file():
            return str(Path(candidate).absolute())
    raise BadInput(phrase("process.no-python", python=quoted(named)))


def _input(given: str | None) -> str | None:
    """The text for the program to read, unless it can share dnc's own standard input."""
    if given is None:
        try:
            sys.stdin.fileno()
        except io.UnsupportedOperation:  # it has been replaced within this process
            return sys.stdin.read() if sys.stdin.readable() else ""
    return given


def _run(python: str, request: Request, folder: Path) -> Observed:
    files = Files(folder)
    files.request.write_bytes(pickle.dumps(request, PROTOCOL))
    stdin = None if request.stdin is None else subprocess.DEVNULL
    try:
        # Whatever gets past the recorder goes to standard error, and never into a result.
        with contained([python, str(LAUNCH), str(folder)], stdin=stdin, stdout=2) as process:
            stopped = _watch(process, files, request.seconds)
            if files.reply.exists():
                with suppress(subprocess.TimeoutExpired):
                    process.wait(LEAVING_SECONDS)
    except BadInput:  # it could not be started
        raise BadInput(phrase("process.not-python", python=python)) from None
    if files.too_old.exists():
        version = files.too_old.read_text("ascii")
        raise BadInput(phrase("process.too-old", python=python, version=version))
    if not files.journal.exists():
        raise BadInput(phrase("process.not-python", python=python))
    for used in files.inputs.read_bytes().split(b"\0")[:-1]:
        note_input(Path(os.fsdecode(used)))
    if not files.reply.exists():
        return remains_of(request, files, stopped, process.returncode)
    with files.reply.open("rb") as file:
        reply = read_reply(file)
    if isinstance(reply, BadInput):
        raise reply
    return reply


def _watch(process: subprocess.Popen[bytes], files: Files, seconds: float) -> Reason | None:
    """Wait for the reply or the process's end, or else say why the process must be ended.

    It holds itself to the limits, except before it has begun and while it is held up. Only it knows
    how much of its time was the program's, so each hold-up is timed afresh.
    """
    cpu = partial(cpu_time_of, process.pid)
    starting = Stopwatch(seconds, cpu, is_new=True)
    held_up: Stopwatch | None = None
    replying: Stopwatch | None = None
    while process.poll() is None and not files.reply.exists():
        time.sleep(TICK)
        if replying:
            if overrun := replying.overrun():
                return overrun
        elif files.draft.exists():
            replying = Stopwatch(seconds and seconds + limits.WAITING_SECONDS, cpu)
        elif not files.journal.exists():
            if starting.overrun() == "waiting":
                return "waiting"
        elif files.held_up.stat().st_size:
            if memory_of(process.pid) > limits.TRACE_BYTES:
                return "memory"
            held_up = held_up or Stopwatch(seconds, cpu)
            if overrun := held_up.overrun():
                return overrun
        else:
            held_up = None
    return None


def _with_advice(observed: Observed, python: str | None) -> Observed:
    """Say if the input ran out, or which Python lacks a module."""
    if observed.traceback.endswith(_NO_MORE_INPUT):
        return replace(observed, traceback=phrase("process.no-input", traceback=observed.traceback))
    missing = _MISSING.search(observed.traceback)
    if not missing:
        return observed
    key = "process.missing-in-own" if python is None else "process.missing-in-named"
    advice = phrase(key, traceback=observed.traceback, module=missing[1], python=python)
    return replace(observed, traceback=advice)
