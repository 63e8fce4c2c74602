"""Mark students on every core, each in a process that has a lab of its own."""

import multiprocessing
import os
import pickle
import signal
import tempfile
import threading
import warnings
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from operator import methodcaller
from pathlib import Path
from typing import NamedTuple

from dnc_gallery.cores import cores
from dnc_gallery.errors import Notice, RunFailed
from dnc_gallery.host.catalogue import Catalogue
from dnc_gallery.labs.grading.confinement import Confinement
from dnc_gallery.labs.grading.feedback import feedback_page
from dnc_gallery.labs.grading.grader import Grader, Mark
from dnc_gallery.labs.grading.roster import Student
from dnc_gallery.labs.lab import Course, Lab, Pair
from dnc_gallery.words.phrases import phrase

MOST_WORKERS = 60  # Windows can wait for no more
_grader: Grader  # a worker's own


class Setting(NamedTuple):
    """All that a worker needs to know."""

    plugins: Sequence[Path]
    course: Course
    pairs: dict[str, list[Pair]]
    confinement: Confinement | None
    seconds: float


class Marked(NamedTuple):
    at: int  # the student's place in the list
    mark: Mark
    page: bytes


def marked(
    setting: Setting, students: dict[int, Student], has_pages: bool
) -> Generator[Marked, None, None]:
    """The students' marks, in the order in which they are ready."""
    spawning = multiprocessing.get_context("spawn")
    count = min(cores(), len(students) or 1, MOST_WORKERS)
    with ExitStack() as stack:
        # By a file, since a large message to a worker that has failed to start would never end.
        path = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="dnc-")), "setting")
        path.write_bytes(pickle.dumps(setting))
        pool = stack.enter_context(ProcessPoolExecutor(count, spawning, _begin, (path,)))
        try:
            futures = [pool.submit(_mark, at, one, has_pages) for at, one in students.items()]
            yield from map(methodcaller("result"), as_completed(futures))
        except BrokenProcessPool:
            raise RunFailed(phrase("labs.errors.worker-ended")) from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            pool.shutdown(cancel_futures=True)
            raise


def _begin(path: Path) -> None:
    global _grader
    setting: Setting = pickle.loads(path.read_bytes())
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent gets Ctrl-C too, and ends this one
    threading.Thread(target=_end_with_parent, daemon=True).start()
    warnings.simplefilter("ignore", Notice)
    lab = Lab(Catalogue(files=setting.plugins), setting.course)
    lab.adopt(setting.pairs)
    _grader = Grader(lab, setting.confinement, setting.seconds)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _interrupt_once(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # the pool sends another
    raise KeyboardInterrupt


def _mark(at: int, student: Student, has_page: bool) -> Marked:
    # If this process is ended now, it must first end the program and remove its folder.
    signal.signal(signal.SIGTERM, _interrupt_once)
    try:
        outcome = _grader.outcome(student)
        page = feedback_page(_grader, student, outcome) if has_page else b""
        return Marked(at, outcome.mark, page)
    except KeyboardInterrupt:
        os._exit(1)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
