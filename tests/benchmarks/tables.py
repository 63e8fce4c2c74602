"""The speed and memory targets, each as a ratio within this run."""

import filecmp
import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from measure import DNC, MB, best_of, process, succeeded

from dnc_gallery import run

HERE = Path(__file__).parent
SIDE = 8192
MARKING = "--size 8 --hole 2,2 --report marks.xlsx"


def row(work, measured, target, unit="×", least=False):
    met = measured >= target if least else measured <= target
    bound = "at least" if least else "at most"
    return work, f"{measured:.2f}{unit}", f"{bound} {target}{unit}", "met" if met else "SHORT"


def arrays(textbook):
    for name in ("chessboard", "roundrobin", "hilbert", "zorder", "hadamard", "bayer"):
        option = "players" if name == "roundrobin" else "size"
        script = [sys.executable, HERE / "arrays.py", name, option, str(SIDE)]
        found = json.loads(subprocess.check_output(script))
        over_full = found["dnc"] / found["full"]
        if name != "chessboard":
            yield row(f"{name} {SIDE}² over np.full", over_full, 3)
            continue
        runs = [subprocess.check_output([textbook, str(SIDE)]).split() for _ in range(7)]
        assert int(runs[0][1]) == found["last"], "the C covers another board"
        in_c = min(float(seconds) for seconds, _ in runs)
        yield row(f"{name} {SIDE}², speed-up on the C", in_c / found["dnc"], 6, least=True)
        yield row(f"{name} {SIDE}² over np.full", over_full, 2)
        yield row(f"{name} {SIDE}², peak memory over the result", found["memory"], 1.1)


def tables(textbook, folder):
    def to_file(name, *command):
        with (folder / name).open("wb") as file:
            return succeeded(command, folder, stdout=file).seconds

    tsv = [DNC, "run", "chessboard", "--format", "tsv", "--size"]
    best = best_of(
        7,
        dnc=partial(to_file, "dnc.tsv", *tsv, "4096"),
        c=partial(to_file, "c.tsv", textbook, "4096", "print"),
    )
    assert filecmp.cmp(folder / "dnc.tsv", folder / "c.tsv", shallow=False), "the outputs differ"
    yield row("4096² as tsv, speed-up on the C with printf", best["c"] / best["dnc"], 2, least=True)
    yield row(
        "16384² as tsv, peak memory", succeeded([*tsv, "16384"], folder).peak / MB, 200, " MB"
    )


def write_class(folder):
    """500 answers, in several layouts. A fifth are wrong, and a tenth are no answer."""
    right, wrong = (run("chessboard", size=8, hole=hole).value for hole in ((2, 2), (2, 3)))
    layouts = ["{}\n".format, lambda row: "\t".join(map(str, row)) + "\n"]
    layouts.append(lambda row: "".join(f"{cell}\n" for cell in row))
    folder.mkdir()
    for number in range(500):
        rows = map(layouts[number % 3], wrong if number % 5 == 0 else right)
        answer = "Segmentation fault\n" if number % 10 == 1 else "".join(rows)
        (folder / f"{number}.txt").write_text(f"请输入棋盘的边长：8\n{answer}", "utf-8")


def small_runs(folder):
    write_class(folder / "class")
    commands = {
        "imports": [sys.executable, "-c", "import numpy, typer, pluggy, svgwrite"],
        "small": "chessboard --size 16",
        "window": "chessboard --size 2^60 --window 0,0,32,32",
        "256": "chessboard --size 256 -o 256.svg",
        "4096": "chessboard --size 4096 -o 4096.svg",
        "trace": [DNC, "trace", HERE.parent / "programs" / "fib.py", "fib(20)", "--format", "text"],
        "solve": [DNC, "solve", "T(n) = T(n/3) + T(2n/3) + n"],
        "marks": [DNC, "verify", "chessboard", "class", *MARKING.split()],
        "courts": "roundrobin --players 128 --courts 8 --view matches --format csv",
        "fixtures": "roundrobin --players 1024 --view matches --format csv",
    }

    def seconds(command):
        words = [DNC, "run", *command.split()] if isinstance(command, str) else command
        return (process if "verify" in words else succeeded)(words, folder).seconds

    best = best_of(15, **{name: partial(seconds, command) for name, command in commands.items()})
    over_small = {name: best[name] / best["small"] for name in best}
    yield row("The small run over the four imports", best["small"] / best["imports"], 1.25)
    yield row("A 32 × 32 window of 2^60 over the small run", over_small["window"], 1.25)
    for size in ("256", "4096"):
        yield row(f"An SVG of size {size} over the small run", over_small[size], 4)
        yield row(f"An SVG of size {size}", (folder / f"{size}.svg").stat().st_size / MB, 2, " MB")
    yield row("Tracing fib(20) to text over the small run", over_small["trace"], 3)
    yield row("Solving a recurrence as text over the small run", over_small["solve"], 2)
    assert (folder / "marks.xlsx").exists(), "the class was not marked"
    yield row("Marking 500 files over the small run", over_small["marks"], 10)
    yield row("128 players on 8 courts, as CSV, over the small run", over_small["courts"], 3)
    yield row("Fixtures for 1,024 as CSV over the small run", over_small["fixtures"], 3)


def rows(folder):
    textbook = folder / "textbook"
    compiler = os.environ.get("CC", "cc")
    subprocess.run([compiler, "-O2", "-o", textbook, HERE / "textbook.c"], check=True)
    yield "Work", "Measured", "Target", "Verdict"
    yield from arrays(textbook)
    yield from tables(textbook, folder)
    yield from small_runs(folder)
