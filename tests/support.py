"""Known answers, real programs and real processes, for any test."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
DNC = [sys.executable, "-m", "dnc_gallery"]
PACKAGES = {path.name.rpartition("_")[2]: path.name for path in (ROOT / "plugins").glob("dnc_*")}
BUNDLED = sorted(PACKAGES)


def bundled(name):
    return import_module(PACKAGES[name])


def reference(name):
    return json.loads((ROOT / "tests" / "reference" / f"{name}.json").read_text("utf-8"))


def outside(name):
    """Samples that others published. They are kept beside the project, if at all."""
    path = ROOT.parent / "shared" / "outside" / f"{name}.json"
    if not path.exists():
        pytest.skip(f"{name}.json is not beside the project")
    return json.loads(path.read_text("utf-8"))


def program(name):
    """With DNC_TEST_PROGRAMS set, as in CI, a missing program is a failure."""
    if found := shutil.which(name):
        return found
    if os.environ.get("DNC_TEST_PROGRAMS"):
        pytest.fail(f"{name} is not installed")
    pytest.skip(f"{name} is not installed")


def output_of(name, *arguments):
    done = subprocess.run([program(name), *map(str, arguments)], capture_output=True, timeout=300)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")[-2000:]
    return done.stdout.decode(errors="replace")


def spawn(words, env=None, **options):
    """`dnc` in a process of its own."""
    options.setdefault("capture_output", "stdout" not in options)
    environment = {**os.environ, **(env or {})}
    return subprocess.run([*DNC, *words.split()], env=environment, timeout=120, **options)


@contextlib.contextmanager
def browser():
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking "
    flags += "disable-component-update disable-sync disable-dev-shm-usage"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " no-sandbox"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        for flag in [*flags.split(), f"user-data-dir={profile}"]:
            options.add_argument(f"--{flag}")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
            yield driver
