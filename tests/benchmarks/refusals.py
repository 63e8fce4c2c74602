"""How soon input past a limit is refused, under a 1 GB cap on memory."""

import struct
import zlib

from measure import DNC, as_typed, process

PLUGIN = """
from dnc_gallery import *

@recurrence
def rule(n):
    {body}

@hookimpl
def dnc_algorithms():
    return [Algorithm("endless", lambda: rule(1))]
"""
ENDLESS = {
    "deep": "return rule(n + 1)",
    "wide": "return quad(**{q: rule(4 * n + i) for i, q in enumerate(QUADRANTS)}) "
    "if n < 4**40 else cell(1)",
    "loop": "while True: pass",
}
HOSTILE = """
def deep(n):
    return deep(n + 1)

def greedy(n):
    return [bytearray(10**7) for _ in range(10**6)] and greedy(n)

def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
"""
COMMANDS = [
    "run chessboard --size 2^999999999",
    "run chessboard --size 2^40 --format tsv",
    "run chessboard --size 4096 --view steps",
    "run roundrobin --players 10^9",
    "run roundrobin --legs 1000000000",
    "run chessboard --width 1000000 -o a.png",
    "judge chessboard-cases cases.txt",
    "run roundrobin --names-file huge.txt",
    "verify chessboard huge.txt",
    "run quadtree --image huge.png",
    "run mergesort --size 10^7",
    "run mergesort --size 10^6 --view tree",
    "run permutations --size 10",
    "run hanoi --disks 40 --format csv",
    "run partitions --number 10^6",
    "run karatsuba --size 10^7",
    "run fft --size 10^7",
    "run closestpair --size 10^7",
    "run quicksort --size 10^5 --view passes",
    "trace hostile.py deep(0)",
    "trace hostile.py greedy(0)",
    "trace hostile.py fib(90)",
    "solve T(n)=T(n-1)+9^9^9^9",
    "solve T(n)=2T(n/2)+n --base T(1)=0 --at 10^19",
    "exam chessboard --variants 1000 -o a.pdf",
    "exam mergesort:size=100000 -o a.pdf",
    "test chessboard-reading --largest 2^20 -- true",
    "test chessboard-reading -- yes",
    *(f"--plugin {name}.py run endless" for name in ENDLESS),
]


def write_inputs(folder):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    (folder / "hostile.py").write_text(HOSTILE)
    (folder / "cases.txt").write_text("1000000000\n2 0 0\n")
    with (folder / "huge.txt").open("wb") as file:
        file.truncate(200 * 2**20)
    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 60_000, 60_000, 8, 0, 0, 0, 0))
    (folder / "huge.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT"))
    for name, body in ENDLESS.items():
        (folder / f"{name}.py").write_text(PLUGIN.format(body=body))


def rows(folder):
    write_inputs(folder)
    yield "Command", "Exit", "Seconds"
    for command in COMMANDS:
        seconds, _, status = process([DNC, *command.split()], folder, cap=2**30)
        yield as_typed(command), str(status), f"{seconds:.2f}"
