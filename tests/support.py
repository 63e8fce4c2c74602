"""Known answers, real programs and real processes, for any test."""

import ast
import contextlib
import functools
import gc
import json
import os
import shutil
import signal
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
FIRST_LESSONS = ["recursion", "method", "master"]  # which teach an idea, and not an algorithm
# Each bundled listing in C++, with every option that changes it, as `dnc exam` would name it.
CPP_LISTINGS = [
    *(f"chessboard:order={order}" for order in ("reading", "hole-first", "bl,tr,br,tl")),
    *(f"roundrobin:method={way}:players={n}" for way in ("quadrants", "doubling") for n in (8, 6)),
    *("strassen:products=wikipedia", "strassen:products=textbook"),
    *(f"quicksort:partition={way}" for way in ("lomuto", "scans", "gap")),
    "quicksort:partition=scans:random_pivot:seed=1",
    *("binarysearch", "closestpair", "fft", "hanoi", "inversions", "karatsuba", "maxsubarray"),
    *("mergesort", "partitions", "permutations", "select"),
    *("recursion", "master", *(f"method:split={way}" for way in ("half", "quarter", "one"))),
]


@functools.cache
def nodes_of(path):
    """Every node of a source file. Many tests read them all, so each file is parsed once."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    gc.freeze()  # or each full collection would go over them, and use up a later test's time limit
    return nodes


def bundled(name):
    return import_module(PACKAGES[name])


def thorough(*values):
    """These values of a parameter are tried only with `-m thorough`."""
    return [pytest.param(value, marks=pytest.mark.thorough) for value in values]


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
def browser(name="chromium", scripts=True, downloads="."):
    from selenium import webdriver

    if name == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location, options.enable_bidi = program("firefox-esr"), True
        options.add_argument("-headless")
        options.set_preference("javascript.enabled", scripts)
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(Path(downloads).resolve()))
        options.set_preference("browser.download.alwaysOpenPanel", False)
        with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
            yield driver
        return
    options = webdriver.ChromeOptions()
    options.binary_location, options.enable_bidi = program("chromium"), True
    scripting = {"profile.managed_default_content_settings.javascript": 1 if scripts else 2}
    saving = {"download.default_directory": str(Path(downloads).resolve())}
    saving["profile.default_content_setting_values.automatic_downloads"] = 1
    options.add_experimental_option("prefs", scripting | saving)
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


def resize(page, width, height):
    """A window cannot be made as narrow as a phone, but its viewport can."""
    viewport = {"width": width, "height": height}
    page.browsing_context.set_viewport(context=page.current_window_handle, viewport=viewport)


@contextlib.contextmanager
def served(*before, after=()):
    """`dnc serve` in a process of its own, and its address."""
    command = [*DNC, *before, "serve", "--no-browser", "--port", "0", *after]
    # Tests that run as a background job would hand on a deafness to Ctrl-C.
    listen = None if os.name == "nt" else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=listen
    ) as server:
        try:
            yield server, server.stdout.readline().strip()
        finally:
            server.terminate()
