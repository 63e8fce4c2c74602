"""The live page: its answer over the time of the small run, its growth, a refusal, and Next."""

import json
import math
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from measure import DNC, best_of, row, succeeded

REFRESH = 1000 / 60  # milliseconds
# The milliseconds from a click on Next until the new frame is laid out, or null if it had to wait.
NEXT = """const count = document.getElementById("count"), before = count.value;
    const start = performance.now();
    document.getElementById("next").click();
    document.querySelector(".frame").getBoundingClientRect();
    return count.value === before ? null : performance.now() - start"""


@contextmanager
def server():
    """A function that asks it for a figure, and gives the seconds and the answer."""
    opener = build_opener(ProxyHandler({}))
    command = [DNC, "serve", "--no-browser", "--port", "0"]

    def ask(algorithm, **options):
        body = json.dumps({"algorithm": algorithm, "options": options}).encode()
        asked = Request(f"{address}figure", body, {"Content-Type": "application/json"})
        start = time.perf_counter()
        try:
            with opener.open(asked) as response:
                answer = response.read().decode()
        except HTTPError as error:
            answer = error.read().decode()
        return time.perf_counter() - start, answer

    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        address = process.stdout.readline().decode().strip()
        try:
            yield ask
        finally:
            process.terminate()


def next_over_a_refresh():
    """The median time that Next takes at five steps a second, on the slower of two pages."""
    sys.path.append(str(Path(__file__).parent.parent))
    from browsing import shows
    from support import browser, served

    medians = []
    with served() as (_, address), browser() as page:
        for name in ("chessboard", "quicksort"):
            page.get("about:blank")
            page.get(f"{address}#{name}?view=steps")
            shows(page)
            time.sleep(2)  # to read the first frame
            times = []
            for _ in range(20):
                time.sleep(0.2)
                times.append(page.execute_script(NEXT))
            medians.append(statistics.median(math.inf if one is None else one for one in times))
    return max(medians) / REFRESH


def rows(folder):
    turns, small = count(), [DNC, "run", "chessboard", "--size", "16"]
    with server() as ask:

        def change(side):
            """A hole that has not been asked for before."""
            hole = "{},{}".format(*divmod(next(turns), 16))
            seconds, answer = ask("chessboard", size=str(side), hole=hole)
            assert f"{side * side // 3:,} tiles" in answer, answer[:200]
            return seconds

        best = best_of(
            15,
            usual=lambda: change(16),
            large=lambda: change(256),
            small=lambda: succeeded(small, folder).seconds,
        )
        seconds, answer = ask("mergesort", size="10^7")
        assert "error" in json.loads(answer), answer[:200]
    yield "Work", "Measured"
    yield row("Moving the hole of a 16 × 16 board", best["usual"] / best["small"])
    yield row("Moving the hole of a 256 × 256 board", best["large"] / best["small"])
    yield row("Refusing to sort 10^7 items", seconds / best["small"])
    yield row("Next is drawn within one refresh: its time over 1/60 s", next_over_a_refresh())
