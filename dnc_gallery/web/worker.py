"""A worker's process: it answers requests until its server is gone."""

import json
import os
import queue
import signal
import sys
import threading
from contextlib import suppress
from typing import IO, Any

from dnc_gallery.web.channel import receive, send


def end_children(pid: int) -> None:
    """End all that a worker has started, such as a program that it is tracing."""
    import psutil

    with suppress(psutil.Error):
        for child in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                child.kill()


def _listen(pipe: IO[bytes], requests: "queue.Queue[dict[str, Any]]") -> None:
    """Queue requests, and end the process, even in mid-work, when the server's pipe closes."""
    with suppress(EOFError, OSError):
        while True:
            requests.put(receive(pipe).fields)
    end_children(os.getpid())
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    # A plugin may print or read, and must not do so on the pipes.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    requests: queue.Queue[dict[str, Any]] = queue.Queue()
    threading.Thread(target=_listen, args=(incoming, requests), daemon=True).start()

    from dnc_gallery.web.answers import Answers

    answers = Answers(json.loads(sys.argv[1]))
    with suppress(OSError):
        while True:
            send(outgoing, answers.to(requests.get()))


if __name__ == "__main__":
    main()
