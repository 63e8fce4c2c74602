"""How soon the live page has its answer, over the time of the small run."""

import json
import subprocess
import time
from itertools import count
from urllib.request import ProxyHandler, Request, build_opener

from measure import DNC, best_of, succeeded
from speed import row


def rows(folder):
    opener, turns = build_opener(ProxyHandler({})), count()
    command = [DNC, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        address = server.stdout.readline().decode().strip()

        def change():
            """A hole that has not been asked for before."""
            options = {"size": "16", "hole": "{},{}".format(*divmod(next(turns), 16))}
            body = json.dumps({"algorithm": "chessboard", "options": options}).encode()
            asked = Request(f"{address}figure", body, {"Content-Type": "application/json"})
            start = time.perf_counter()
            with opener.open(asked) as response:
                assert "85 tiles" in json.load(response)["summary"]
            return time.perf_counter() - start

        small = [DNC, "run", "chessboard", "--size", "16"]
        try:
            best = best_of(15, change=change, small=lambda: succeeded(small, folder).seconds)
        finally:
            server.terminate()
    yield "Work", "Measured", "Target", "Verdict"
    yield row("Moving the hole of a 16 × 16 board", best["change"] / best["small"], 0.25)
