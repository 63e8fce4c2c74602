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

REFRESH = 1 / 60  # seconds
WORK = "ScriptDuration", "RecalcStyleDuration", "LayoutDuration"
# Presses Next, and gives the milliseconds until its frame is laid out, unless it had to be fetched.
NEXT = """{ const count = document.getElementById("count"), before = count.value;
    const start = performance.now();
    document.getElementById("next").click();
    document.body.getBoundingClientRect();
    count.value !== before && performance.now() - start }"""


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


def work_so_far(page):
    """The processor's seconds that the page has spent on its scripts, styles and layout."""
    metrics = page.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
    return sum(one["value"] for one in metrics if one["name"] in WORK)


def work_of_next(page):
    """The seconds until the frame is laid out, and all the work, with its motion and a fetch."""
    before = work_so_far(page)
    taken = page.execute_cdp_cmd("Runtime.evaluate", {"expression": NEXT})["result"]["value"]
    time.sleep(0.2)
    return (taken / 1000, work_so_far(page) - before) if taken else (math.inf, math.inf)


def next_over_a_refresh():
    """The medians for Next at five steps a second, on the slower of two pages."""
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
            page.execute_cdp_cmd("Performance.enable", {"timeDomain": "threadTicks"})
            presses = [work_of_next(page) for _ in range(20)]
            medians.append([statistics.median(own) for own in zip(*presses, strict=True)])
            page.execute_cdp_cmd("Performance.disable", {})
    return [max(own) / REFRESH for own in zip(*medians, strict=True)]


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
    laid_out, in_all = next_over_a_refresh()
    yield row("From Next until its frame is laid out, over 1/60 s", laid_out)
    yield row("The page's work for Next in all, over 1/60 s", in_all)
