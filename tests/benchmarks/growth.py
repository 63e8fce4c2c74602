"""Each command at a usual size and at ten times it or more: growth in output, time and memory."""

import os
import shutil

from measure import DNC, as_typed, succeeded

HALVING = "def count(n):\n    return n if n < 2 else count(n // 2) + count(n - n // 2)\n"
COMMANDS = [
    ("run chessboard --size {} --format tsv", 128, 2048),
    ("run chessboard --size {} --format tsv", 100, 1000),
    ("run chessboard --size {} -o out/a.svg", 8, 128),
    ("run chessboard --size {} -o out/a.pptx", 2, 32),
    ("run chessboard --size {} --view steps -o out/a.svg", 2, 32),
    ("run chessboard --size {} --view tree --format text", 16, 256),
    ("run chessboard --size 16 --width {} -o out/a.png", 500, 5000),
    ("run roundrobin --players {} --format csv", 200, 2000),
    ("run roundrobin --players {} --view matches --format csv", 101, 1011),
    ("run roundrobin --players {} --view rounds -o out/a.pdf", 10, 100),
    ("run quadtree --sample {} --format tsv", 100, 1000),
    ("run strassen --size {} --format tsv", 16, 160),
    *(
        (f"run {name} --size {{}} --format csv", 10_000, 100_000)
        for name in (
            "mergesort",
            "quicksort",
            "inversions",
            "select",
            "maxsubarray",
            "binarysearch",
        )
    ),
    ("run closestpair --size {} --format csv", 10_000, 100_000),
    ("run karatsuba --size {} --format csv", 500, 5000),
    ("run fft --size {} --format csv", 1000, 10_000),
    ("run hanoi --disks {} --format csv", 16, 20),
    ("run permutations --size {} --format csv", 7, 9),
    ("run partitions --number {} --format csv", 40, 400),
    ("trace in/count.py count({}) --format text", 1000, 10_000),
    ("solve T(n)=2T(n/2)+n --base T(1)=0 --at 2^{}", 5, 50),
    ("exam chessboard quicksort --seed 1 --variants {} -o out/a.pdf", 2, 20),
    ("test chessboard-reading --largest {} -- in/student", 16, 256),
    ("explain chessboard --size 2^{}", 12, 120),
    ("judge luogu-p1228 in/k{}.txt", 7, 11),
    ("verify chessboard in/board{}.txt", 100, 1000),
]


def write_inputs(folder):
    (folder / "in").mkdir(exist_ok=True)
    (folder / "in/count.py").write_text(HALVING)
    listing = [DNC, "run", "chessboard", "--view", "code", "--code", "cpp", "-f", "text"]
    succeeded([*listing, "-o", "in/student.cpp"], folder)
    succeeded([os.environ.get("CXX", "c++"), "-O2", "-o", "in/student", "in/student.cpp"], folder)
    for k in (7, 11):
        (folder / f"in/k{k}.txt").write_text(f"{k} 1 1")
    for side in (100, 1000):
        succeeded(
            [DNC, "run", "chessboard", f"--size={side}", "-f", "tsv", "-o", f"in/board{side}.txt"],
            folder,
        )


def measured(command, folder):
    shutil.rmtree(folder / "out", ignore_errors=True)
    (folder / "out").mkdir()
    with (folder / "out/stdout").open("wb") as stdout:
        seconds, peak, _ = succeeded([DNC, *command.split()], folder, stdout=stdout)
    files = [folder / command.split()[-1]] if "verify" in command else (folder / "out").iterdir()
    return sum(file.stat().st_size for file in files), seconds, peak


def rows(folder):
    write_inputs(folder)
    yield "Command", "Sizes", "Output", "Time", "Memory"
    for command, usual, large in COMMANDS:
        before, after = (measured(command.format(size), folder) for size in (usual, large))
        ratios = (f"{new / old:.1f}×" for old, new in zip(before, after, strict=True))
        yield as_typed(command.format("N")), f"{usual}, {large}", *ratios
