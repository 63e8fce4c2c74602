"""Whole commands, each over the time of the small run."""

import os
import shlex
import sys
from functools import partial
from pathlib import Path

from measure import DNC, MB, best_of, process, row, succeeded

from dnc_gallery import Host, run

HERE = Path(__file__).parent
FIB = shlex.quote(str(HERE.parent / "programs" / "fib.py"))
SMALL = "run chessboard --size 16"
FIXTURES = "run roundrobin --players 1024 --view matches --format"
MARKING = "verify chessboard class --size 8 --hole 2,2 --report marks.xlsx"
LECTURE = "recursion method master binarysearch karatsuba chessboard"
COMMANDS = {
    "`dnc list`": "list",
    "A 32 × 32 window of 2^60": "run chessboard --size 2^60 --window 0,0,32,32",
    "A board of 256 as svg": "run chessboard --size 256 -o 256.svg",
    "A board of 4096 as svg": "run chessboard --size 4096 -o 4096.svg",
    "The steps of a 16 × 16 board as gif": f"{SMALL} --view steps -o steps.gif",
    "The steps of a 32 × 32 board as html": "run chessboard --size 32 --view steps -o steps.html",
    "Fixtures for 1,024 as csv": f"{FIXTURES} csv",
    "Fixtures for 1,024 as text": f"{FIXTURES} text",
    "Fixtures for 1,024 as json": f"{FIXTURES} json",
    "128 players on 8 courts": "run roundrobin --players 128 --courts 8 --view matches -f csv",
    "Tracing fib(20) to text": f"trace {FIB} fib(20) --format text",
    "Solving a recurrence as text": "solve T(n)=T(n/3)+T(2n/3)+n",
    "A 90-minute deck as pptx": f"deck {LECTURE} --minutes 90 --code cpp --lang zh -o deck.pptx",
    "Marking 500 files": MARKING,
}
RIVAL = """
from visualiser.visualiser import Visualiser

@Visualiser()
def fib(n):
    return n if n < 2 else fib(n=n - 1) + fib(n=n - 2)

fib(n=10)
"""
RIVAL_WAYS = {
    "its own png": 'Visualiser.write_image("rival.png")',
    "an svg of its graph": 'Visualiser.graph.write_svg("rival.svg")',
}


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


def timer(folder, command):
    words = [DNC, *shlex.split(command)] if isinstance(command, str) else command
    once = process if command == MARKING else succeeded  # wrong answers give exit 2
    return lambda: once(words, folder).seconds


def ratio(folder, rounds, command, other=SMALL):
    best = best_of(rounds, own=timer(folder, command), other=timer(folder, other))
    return best["own"] / best["other"]


def rows(folder):
    write_class(folder / "class")
    over = partial(ratio, folder)
    yield "Work", "Measured"
    imports = [sys.executable, "-c", "import numpy, typer, pluggy, svgwrite"]
    yield row("The small run itself, over the four imports", over(25, SMALL, imports))
    for work, command in COMMANDS.items():
        yield row(work, over(7, command))
    assert (folder / "marks.xlsx").exists(), "the class was not marked"
    lessons = {
        name: over(5, f"run {name} --view lesson -o lesson.pptx")
        for name in Host().algorithm_names()
    }
    for word, pick in (("quickest", min), ("slowest", max)):
        name = pick(lessons, key=lessons.get)
        yield row(f"The {word} default lesson as pptx ({name})", lessons[name])
    for name, work in {"4096.svg": "svg of 4096", "steps.html": "html of 32 × 32"}.items():
        yield row(f"The size of that {work}", (folder / name).stat().st_size / MB, " MB")
    if python := os.environ.get("DNC_RIVAL_PYTHON"):
        for way, line in RIVAL_WAYS.items():
            measured = over(11, f"trace {FIB} fib(10) -o fib.svg", [python, "-c", RIVAL + line])
            yield row(f"The tree of fib(10) as svg, over recursion-visualiser with {way}", measured)
