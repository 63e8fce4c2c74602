"""python tests/benchmarks [PART…]: print the tables in docs/performance.md."""

import os
import platform
import sys
import tempfile
from pathlib import Path

import chapter
import commands
import growth
import install
import live
import refusals
import tables
import tracing

import marking

# The chapter goes last: it makes this process large, and a child's peak memory starts from that.
PARTS = {
    "install": install,
    "tables": tables,
    "commands": commands,
    "tracing": tracing,
    "marking": marking,
    "live": live,
    "refusals": refusals,
    "growth": growth,
    "chapter": chapter,
}

print(
    platform.system(), platform.machine(), os.cpu_count(), "cores, Python", sys.version.split()[0]
)
for name in sorted(sys.argv[1:] or PARTS, key=list(PARTS).index):
    print(f"\n{PARTS[name].__doc__}\n")
    with tempfile.TemporaryDirectory() as folder:
        for index, cells in enumerate(PARTS[name].rows(Path(folder))):
            print("|", " | ".join(cells), "|", flush=True)
            if not index:
                print("|---" * len(cells) + "|")
