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
        if shutil.which("taskset"):
            alone = json.loads(subprocess.check_output(["taskset", "-c", "0", *script]))
            yield row("The same on one core", alone["dnc"] / alone["full"])
            yield row("Its additions alone, on one core", alone["adding"] / alone["full"])
        yield row(f"{name} {SIDE}², speed-up on the C", in_c / found["dnc"])
        yield row(f"{name} {SIDE}², peak memory over the result", found["memory"])


def text(textbook, folder):
    def to_file(name, *command):
        with (folder / name).open("wb") as file:
            return succeeded(command, folder, stdout=file).seconds

    tsv = [DNC, "run", "chessboard", "--format", "tsv", "--size"]
    best = best_of(
        7,
        dnc=partial(to_file, "dnc.tsv", *tsv, "4096"),
        start=partial(to_file, "small.tsv", *tsv, "2"),
        c=partial(to_file, "c.tsv", textbook, "4096", "print"),
    )
    assert filecmp.cmp(folder / "dnc.tsv", folder / "c.tsv", shallow=False), "the outputs differ"
    yield row("4096² as tsv, speed-up on the C with printf", best["c"] / best["dnc"])
    yield row("The same if dnc only had to start", best["c"] / best["start"])
    yield row("16384² as tsv, peak memory", succeeded([*tsv, "16384"], folder).peak / MB, " MB")


def rows(folder):
    textbook = folder / "textbook"
    compiler = os.environ.get("CC", "cc")
    subprocess.run([compiler, "-O2", "-o", textbook, HERE / "textbook.c"], check=True)
    yield "Work", "Measured"
    yield from arrays(textbook)
    yield from text(textbook, folder)
