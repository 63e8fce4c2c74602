"""The processes that do the work, so that any of it can be stopped."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from dnc_gallery.stopwatch import Overrun, cpu_time_of, watched
from dnc_gallery.web.channel import Message, receive, send
from dnc_gallery.web.worker import end_children

GRACE = 0.5  # seconds that a newer request waits, since most work ends sooner than a restart


class Stopped(Exception):
    """A request got no answer. `why` is "overtaken", "slow", "waiting" or "crashed"."""

    def __init__(self, why: str) -> None:
        self.why = why


class Worker:
    def __init__(self, folder: Path, plugins: Sequence[Path]) -> None:
        self._why = "crashed"
        files = json.dumps([*map(str, plugins)])
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "dnc_gallery.web.worker", files],
            cwd=folder,
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def ask(self, request: dict[str, Any], seconds: float) -> Message:
        assert self.process.stdin and self.process.stdout
        try:
            with watched(seconds, self._on_overrun, partial(cpu_time_of, self.process.pid)):
                send(self.process.stdin, Message(request))
                return receive(self.process.stdout)
        except (EOFError, OSError, ValueError):
            raise Stopped(self._why) from None

    def _on_overrun(self, overrun: Overrun) -> None:
        self.stop("slow" if overrun == "time" else "waiting")

    def stop(self, why: str = "overtaken") -> None:
        self._why = why
        if self.process.poll() is None:
            end_children(self.process.pid)
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        self.stop()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()


class Lane:
    """One worker's requests. The newest overtakes the others, unless it waits for its turn."""

    def __init__(self, pool: "Pool", seconds: float) -> None:
        self._pool, self.seconds = pool, seconds
        self._worker: Worker | None = None
        self._changed = threading.Condition()
        self._newest, self._is_busy = 0, False

    def _overtake(self) -> None:
        self._newest = own = self._newest + 1
        self._changed.notify_all()
        while not self._changed.wait_for(lambda: not self._is_busy or self._newest != own, GRACE):
            if self._worker:
                self._worker.stop()
        if self._newest != own:
            raise Stopped("overtaken")

    def ask(self, request: dict[str, Any], waits: bool = False) -> Message:
        with self._changed:
            if waits:
                self._changed.wait_for(lambda: not self._is_busy)
            else:
                self._overtake()
            if self._worker and self._worker.process.poll() is not None:
                self._pool.discard(self._worker)
                self._worker = None
            worker = self._worker = self._worker or self._pool.take()
            self._is_busy = True
        try:
            return worker.ask(request, self.seconds)
        except Stopped:
            worker.stop()
            raise
        finally:
            with self._changed:
                self._is_busy = False
                self._changed.notify_all()


class Pool:
    """The workers. One is always started ahead, so that stopping another costs no wait."""

    def __init__(self, folder: Path, plugins: Sequence[Path]) -> None:
        self._folder, self._plugins = folder, plugins
        self._lock = threading.Lock()
        self._workers = [Worker(folder, plugins)]  # the last is the spare

    def take(self) -> Worker:
        with self._lock:
            if not self._workers:
                raise Stopped("overtaken")  # by the end of the server
            self._workers.append(Worker(self._folder, self._plugins))
            return self._workers[-2]

    def discard(self, worker: Worker) -> None:
        worker.close()
        with self._lock, suppress(ValueError):
            self._workers.remove(worker)

    def close(self) -> None:
        with self._lock:
            workers, self._workers = self._workers, []
        for worker in workers:
            worker.stop()
        for worker in workers:
            worker.close()
