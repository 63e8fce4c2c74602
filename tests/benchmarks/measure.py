"""Time and memory of whole processes. Needs a Unix, for `wait4`."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

DNC = str(Path(sys.executable).with_name("dnc"))
MB = 2**20


class Usage(NamedTuple):
    seconds: float
    peak: int
    status: int


def process(command, folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cap=None):
    def limit_memory():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))

    # An installed package has its bytecode, so a run must be allowed to keep it.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    child = subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=stderr,
        preexec_fn=limit_memory if cap else None,
    )
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Usage(time.perf_counter() - start, peak, child.returncode)


def succeeded(command, folder, **streams):
    usage = process(command, folder, **streams)
    if usage.status:
        raise SystemExit(f"exit {usage.status}: {' '.join(map(str, command))}")
    return usage


def best_of(rounds, **timers):
    """Each timer's least time. They take turns, so that a busy moment slows all alike."""
    times = [{name: timer() for name, timer in timers.items()} for _ in range(rounds)]
    return {name: min(one[name] for one in times) for name in timers}


def as_typed(command):
    """For the manual, where powers and brackets need quotation marks."""
    return " ".join(
        f'"{word}"' if {*word} & {*"^():"} else word for word in f"dnc {command}".split()
    )


def row(work, measured, unit="×"):
    return work, f"{measured:.2f}{unit}"
