"""The time to an answer, over that of a plain Python function."""

import sys
import time

import plain
from measure import best_of, row

import dnc_gallery


def rows(folder):
    sys.setrecursionlimit(20_000)
    sys.set_int_max_str_digits(0)
    yield "Work", "Measured"
    for what, name, options, function in plain.cases():
        best = compared(function, name, options)
        yield row(f"{name}, {what}", best["dnc"] / best["plain"])


def compared(function, name, options):
    answers = {}

    def timed(who, work):
        start = time.perf_counter()
        answers[who] = work()
        return time.perf_counter() - start

    best = best_of(
        2,
        dnc=lambda: timed("dnc", lambda: dnc_gallery.run(name, **options).value),
        plain=lambda: timed("plain", function),
    )
    found = answers["dnc"]
    assert answers["plain"] == (next(iter(found.values())) if isinstance(found, dict) else found), (
        name
    )
    return best
