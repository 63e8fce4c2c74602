"""Large tables, beside numpy and the textbook's C."""

import filecmp
import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from measure import DNC, MB, best_of, row, succeeded

HERE = Path(__file__).parent
SIDE = 8192
ON_ONE_CORE = ["taskset", "-c", "0"] if shutil.which("taskset") else []


def arrays(textbook):
    for name in ("chessboard", "roundrobin", "hilbert", "zorder", "hadamard", "bayer"):
        option = "players" if name == "roundrobin" else "size"
        script = [sys.executable, HERE / "arrays.py", name, option, str(SIDE)]
        found = json.loads(subprocess.check_output(script))
        yield row(f"{name} {SIDE}² over np.full", found["dnc"] / found["full"])
        if name != "chessboard":
            continue
        runs = [subprocess.check_output([textbook, str(SIDE)]).split() for _ in range(7)]
        assert int(runs[0][1]) == found["last"], "the C covers another board"
        in_c = min(float(seconds) for seconds, _ in runs)
        if ON_ONE_CORE:
            alone = json.loads(subprocess.check_output([*ON_ONE_CORE, *script]))
            yield row("The same on one core", alone["dnc"] / alone["full"])
            yield row("The same without running the rule", alone["painting"] / alone["full"])
        yield row(f"{name} {SIDE}², speed-up on the C", in_c / found["dnc"])
        yield row(f"{name} {SIDE}², peak memory over the result", found["memory"])


def text(textbook, folder):
    def to_file(name, *command):
        # A file that is overwritten goes to the disk at once, which would slow the next job.
        (folder / name).unlink(missing_ok=True)
        with (folder / name).open("wb") as file:
            return succeeded(command, folder, stdout=file).seconds

    tsv = [DNC, "run", "chessboard", "--format", "tsv", "--size"]
    for side in (4096, SIDE):
        timers = {
            "dnc": partial(to_file, "dnc.tsv", *tsv, str(side)),
            "start": partial(to_file, "small.tsv", *tsv, "2"),
            "c": partial(to_file, "c.tsv", textbook, str(side), "print"),
        }
        if ON_ONE_CORE:
            timers["alone"] = partial(to_file, "dnc.tsv", *ON_ONE_CORE, *tsv, str(side))
        best = best_of(5, **timers)
        assert filecmp.cmp(folder / "dnc.tsv", folder / "c.tsv", shallow=False), (
            "the outputs differ"
        )
        yield row(f"{side}² as tsv, speed-up on the C with printf", best["c"] / best["dnc"])
        if ON_ONE_CORE:
            yield row("The same on one core", best["c"] / best["alone"])
        yield row("The same if dnc only had to start", best["c"] / best["start"])
    yield row("16384² as tsv, peak memory", succeeded([*tsv, "16384"], folder).peak / MB, " MB")


def rows(folder):
    textbook = folder / "textbook"
    compiler = os.environ.get("CC", "cc")
    subprocess.run([compiler, "-O2", "-o", textbook, HERE / "textbook.c"], check=True)
    yield "Work", "Measured"
    yield from arrays(textbook)
    yield from text(textbook, folder)
