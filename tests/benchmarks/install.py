"""The README's first command in a fresh clone, with nothing cached, beside other installs."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from measure import MB, best_of, row, succeeded

ROOT = Path(__file__).parent.parent.parent
README = re.search(r"(?m)^    (python3 .*dnc run.*)", (ROOT / "README.md").read_text("utf-8"))[1]
RUNS = README[README.index(".venv/bin/dnc") :]
PLAIN = f"python3 -m venv .venv && .venv/bin/pip install -q . && {RUNS}"
UNCOMPILED = PLAIN.replace("install -q", "install -q --no-compile")


def rows(folder):
    os.environ.update(PIP_NO_CACHE_DIR="1", UV_NO_CACHE="1")
    sizes = {}

    def timer(command):
        def timed():
            shutil.rmtree(clone := folder / "clone", ignore_errors=True)
            subprocess.run(["git", "clone", "-q", ROOT, clone], check=True)
            seconds = succeeded(["bash", "-c", command], clone).seconds
            files = (path for path in (clone / ".venv").rglob("*") if not path.is_symlink())
            sizes[command] = sum(path.stat().st_size for path in files) / MB
            return seconds

        return timed

    best = best_of(2, readme=timer(README), plain=timer(PLAIN), uncompiled=timer(UNCOMPILED))
    yield "Work", "Measured"
    yield row(
        "The README's command, over the same with `pip install .`", best["readme"] / best["plain"]
    )
    yield row("With `pip install --no-compile .`, over that", best["uncompiled"] / best["plain"])
    yield row("The time of the README's command", best["readme"], " s")
    yield row("The size of its environment", sizes[README], " MB")
