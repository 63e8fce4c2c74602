"""A call that a cache answers is shown and marked, and the program cannot tell."""

import functools
import json
import subprocess
import sys
from pathlib import Path

import pytest

from dnc_gallery import Text, trace
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import trace_file
from support import ROOT


def hits(result):
    table = json.loads(result.render("json"))["table"]
    return [(row["arguments"], row["result"]) for row in table if row["cached"]]


def test_hits_are_marked_in_every_form():
    result = trace_file(Host(), ROOT / "tests/cases/python/cache_hits.py", None, (), {})
    assert [result.summary[key] for key in ("calls", "cached", "repeated")] == [7, 2, 0]
    assert hits(result) == [("n=1", "1"), ("n=2", "2")]
    words = [mark.text for mark in result.scenes()[0].marks if isinstance(mark, Text)]
    assert words.count("cached") == 2 and "2 of them answered from the cache" in words[-1]
    assert result.render("text").decode().endswith("  ways(n=2) → 2, cached\n")
    assert b"The cache answers ways(2) with 2." in result.render("text", view="steps")


STEP = "return n if n < 2 else f(n - 1) + f(n - 2)"
PROGRAMS = {
    "small": f"@lru_cache(maxsize=2)\ndef f(n):\n    {STEP}\nprint(f(7), f.cache_parameters())",
    "off": f"@lru_cache(0)\ndef f(n):\n    {STEP}\nprint(f(5), f.__name__, f.__wrapped__(1))",
    "assigned": f"def f(n):\n    {STEP}\nf = cache(f)\nprint(f(6))",
    "nested": f"def g():\n    @cache\n    def f(n):\n        {STEP}\n"
    "    f(6)\n    return f\nf = g()",
    "keywords": "@cache\ndef f(n, by=1):\n    return n < 1 or f(n=n - by) + f(n=n - by)\nf(3)",
    "method": "class S:\n    @cache\n    def f(self, n):\n"
    "        return n < 2 or self.f(n - 1) + self.f(n - 2)\nS().f(6)\nf = S.f",
    "stacked": "def loud(g):\n    def said(n):\n        print(n)\n        return g(n)\n"
    "    said.cache_info = g.cache_info\n    return said\n"
    f"@loud\n@cache\ndef f(n):\n    {STEP}\nf(5)",
    "raising": "@cache\ndef f(n):\n    if not n:\n        raise KeyError\n    for _ in 'ab':\n"
    "        try:\n            f(n - 1)\n        except KeyError:\n            pass\nf(3)",
    "deep": f"import sys\nsys.setrecursionlimit(700)\n@cache\ndef f(n):\n    {STEP}\nf(300)\n"
    "print(sys.getrecursionlimit())",
    "unlimited": "import sys\nsys.setrecursionlimit(2**31 - 1)\n"
    f"@cache\ndef f(n):\n    {STEP}\nf(5)",
}


@pytest.mark.sweep
@pytest.mark.parametrize("name", PROGRAMS)
def test_the_calls_are_those_that_the_cache_counts_when_the_program_runs_alone(name):
    ending = "\nprint(*f.cache_info()[:2])"
    Path("p.py").write_text(f"from functools import *\n{PROGRAMS[name]}{ending}")
    alone = subprocess.check_output([sys.executable, "p.py"], text=True)
    summary = trace_file(Host(), Path("p.py"), None, (), {"time_limit": 60}).summary
    found, missed = map(int, alone.split()[-2:])
    assert (summary["cached"], summary["calls"]) == (found, found + missed)
    assert summary["printed_after"] and alone.endswith(summary["printed_after"])


@functools.cache
def stairs(n):
    return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)


def test_a_cache_that_was_made_earlier_is_watched_and_put_back():
    @functools.cache
    def nested(n):
        return 1 if n < 2 else nested(n - 1) + nested(n - 2)

    class Climber:
        @functools.cache  # noqa: B019
        def ways(self, n):
            return 1 if n < 2 else self.ways(n - 1) + self.ways(n - 2)

    stairs.cache_clear()
    before = stairs, nested, Climber.ways, functools._lru_cache_wrapper
    for function in (stairs, nested, Climber().ways):
        assert [result for _, result in hits(trace(function, 4))] == ["1", "2"]
    assert before == (stairs, nested, Climber.ways, functools._lru_cache_wrapper)
    assert hits(trace(stairs, 5)) == [("n=4", "5"), ("n=3", "3")]
