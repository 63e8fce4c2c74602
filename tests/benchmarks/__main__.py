"""python tests/benchmarks [PART…]: print the tables in docs/performance.md."""

import os
import platform
import sys
import tempfile
from pathlib import Path

import chapter
import growth
import live
import refusals
import speed

PARTS = {"speed": speed, "chapter": chapter, "live": live, "refusals": refusals, "growth": growth}

print(
    platform.system(), platform.machine(), os.cpu_count(), "cores, Python", sys.version.split()[0]
)
for name in sys.argv[1:] or PARTS:
    print(f"\n{PARTS[name].__doc__}\n")
    with tempfile.TemporaryDirectory() as folder:
        for index, cells in enumerate(PARTS[name].rows(Path(folder))):
            print("|", " | ".join(cells), "|", flush=True)
            if not index:
                print("|---" * len(cells) + "|")
