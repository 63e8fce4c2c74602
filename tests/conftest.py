import gc
import io
import os
import sys
import zlib
from collections import defaultdict
from typing import NamedTuple

import pytest

from dnc_gallery.cli.app import run_command

# The tests start hundreds of processes, and each would otherwise compile dnc afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would take the other core


SAMPLE = 10


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Make slow tests thorough, and most cases of each sweep. Its name picks the other cases."""
    if os.environ.get("DNC_TEST_SLOW"):
        return
    sweeps = defaultdict(list)
    for item in items:
        if item.get_closest_marker("slow"):
            item.add_marker(pytest.mark.thorough)
        elif item.get_closest_marker("sweep") and not item.get_closest_marker("thorough"):
            sweeps[item.nodeid.partition("[")[0]].append(item)
    for name, cases in sweeps.items():
        first = zlib.crc32(name.encode()) % min(SAMPLE, len(cases))
        for at, item in enumerate(cases):
            if at % SAMPLE != first:
                item.add_marker(pytest.mark.thorough)


def pytest_collection_finish():
    """As the command line does, so that the collector does not keep going over every module."""
    gc.freeze()
    gc.set_threshold(50_000)


class Outcome(NamedTuple):
    status: int
    data: bytes
    err: str

    @property
    def out(self):
        return self.data.decode()


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DNC_LANG", "NO_COLOR", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """The tests share their builds, and keep clear of the user's."""
    os.environ["DNC_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def usual_collector():
    """For a test of memory, in which garbage that awaits collection must not count."""
    before = gc.get_threshold()
    gc.set_threshold(700)
    yield
    gc.set_threshold(*before)


@pytest.fixture
def dnc(capsysbinary, monkeypatch):
    """Run the command in this process: `dnc("run chessboard", "--title", "a b")`."""

    def run(words, *more, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = run_command([*words.split(), *map(str, more)])
        out, err = capsysbinary.readouterr()
        return Outcome(status, out, err.decode())

    return run


@pytest.fixture
def refused(dnc):
    """The one-line message of a command that must exit 2 and write nothing."""

    def run(*arguments, **streams):
        outcome = dnc(*arguments, **streams)
        assert (outcome.status, outcome.out) == (2, ""), outcome
        assert outcome.err.startswith("Error: ") and outcome.err.count("\n") == 1, outcome.err
        return outcome.err

    return run
