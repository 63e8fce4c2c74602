"""dnc trace, on programs in the styles that students write."""

import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from dnc_gallery import BadInput, Polygon, Text, limits, trace
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import trace_file
from dnc_gallery.testing import layout_faults
from support import ROOT, spawn

PROGRAMS = ROOT / "tests" / "programs"
# How many calls each makes, worked out from its code.
CALLS = {
    "binary_tree": 6, "board": 21, "cached": 13, "closest_pair": 7, "decorated": 8,
    "determinant": 10, "factorial": 31, "fft": 7, "fib": 15, "fib_memo": 11, "generator": 5,
    "global_array": 11, "hanoi": 7, "inversions": 9, "karatsuba": 16, "merge_sort": 11,
    "mutual": 6, "palindrome": 5, "permutations": 16, "queens": 9, "quicksort": 9, "search": 3,
    "subsets": 15,
}  # fmt: skip


def traced(name, call=None, **options):
    return trace_file(Host(), PROGRAMS / f"{name}.py", call, (), options)


def texts(scene):
    return [mark for mark in scene.marks if isinstance(mark, Text)]


@pytest.fixture
def traces(dnc):
    def run(source, *words, **streams):
        Path("p.py").write_text(source, "utf-8")
        return dnc("trace p.py", *words, **streams)

    return run


@pytest.fixture
def table(traces):
    def run(source, *words, **streams):
        saved = json.loads(traces(source, *words, "-f", "json", **streams).out)
        return [(r["depth"], r["rule"], r["arguments"], r["result"]) for r in saved["table"]]

    return run


@pytest.mark.sweep
@pytest.mark.parametrize("name", CALLS)
def test_a_program_runs_as_it_would_alone(name):
    saved = json.loads(traced(name).render("json"))
    assert len(saved["table"]) == saved["summary"]["calls"] == CALLS[name]
    alone = subprocess.check_output([sys.executable, "-X", "utf8", PROGRAMS / f"{name}.py"])
    printed = [saved["summary"]["printed_before"], saved["summary"]["printed_after"]]
    printed += [row["printed"] for row in saved["table"]]
    assert sorted("".join(printed).splitlines()) == sorted(alone.decode().splitlines())


@pytest.mark.slow
@pytest.mark.parametrize("name", [*CALLS, "broken"])
def test_every_view_of_it_can_be_read(name):
    result = traced(name, lang="zh" if len(name) % 2 else "en")
    for view in ("tree", "steps", "levels", "rule", "lesson", "result", "blank"):
        scenes = result.scenes(view=view)
        assert [fault for scene in scenes for fault in layout_faults(scene)] == [], view
        assert len({scene[:2] for scene in scenes}) == 1 and result.render("text", view=view)
    assert (
        min(text.size for scene in result.scenes(view="steps")[1:] for text in texts(scene)) >= 24
    )


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:this goes")
@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("fib", "fib(16)"),
        ("factorial", "factorial(3000)"),
        ("merge_sort", "merge_sort(list(range(500)))"),
        ("quicksort", "quicksort(list(range(200)), 0, 199)"),
        ("generator", "flatten([[n] for n in range(90)])"),
        ("broken", "mean([1] * 900)"),
    ],
)
def test_a_large_tree_folds_counts_every_call_and_stays_readable(name, call):
    result = traced(name, call)
    (scene,) = result.scenes()
    assert not list(layout_faults(scene))
    on_a_slide = min(1760 / scene.body.width, 860 / scene.body.height, 1)
    assert min(text.size for text in texts(scene)) * on_a_slide > 23.5
    words = [text.text for text in texts(scene)]
    notes = [found[1] for word in words if (found := re.match(r"[+…] ?([\d,]+) call", word))]
    shown = re.search(r"(\d+) shown", words[-1])[1]
    assert sum(int(n.replace(",", "")) for n in [*notes, shown]) == result.summary["calls"]
    assert ("ZeroDivisionError" in words) == (name == "broken")


def test_unfold_draws_every_call():
    words = [text.text for text in texts(traced("fib", "fib(10)").scenes(unfold=True)[0])]
    assert sum(word.startswith("fib(") for word in words) == 177


def test_repeated_calls_share_a_colour_and_are_counted():
    result, fills, fill = traced("fib", "fib(5)"), {}, None
    for mark in result.scenes()[0].marks:
        if isinstance(mark, Polygon) and mark.fill and len(mark.points) == 4:
            fill = mark.fill
        elif isinstance(mark, Text) and mark.text.startswith("fib("):
            fills.setdefault(mark.text, set()).add(fill)
    assert all(len(found) == 1 for found in fills.values()) and fills["fib(5)"] == fills["fib(4)"]
    assert len({fill for found in fills.values() for fill in found}) == 5
    assert result.summary["repeated"] == 9


def test_an_argument_that_never_changes_stands_once():
    words = [text.text for text in texts(traced("search").scenes()[0])]
    assert sum("target =" in word or "target=" in word for word in words) == 1
    assert {"items[0..9]", "items[5..9]", "items[5..6]"} < set(words)


def test_numbers_that_only_look_like_a_span_are_left_as_numbers():
    def common(a, b, i, j):
        if i == len(a) or j < 0:
            return 0
        return (a[i] == b[j]) + common(a, b, i + 1, j - 1)

    assert b"[0.." not in trace(common, "abc", "cba", 0, 2).render("svg")


def test_ends_that_count_from_one_are_not_taken_for_a_slice():
    def total(a, lo, hi):
        mid = (lo + hi) // 2
        return a[lo - 1] if lo == hi else total(a, lo, mid) + total(a, mid + 1, hi)

    assert b"[1:4]" not in trace(total, [10, 20, 30, 40], 1, 4).render("svg")


def test_an_end_that_is_one_too_large_is_not_taken_for_a_slice(dnc):
    Path("slip.py").write_text(
        "def find(a, x, lo, hi):\n"
        "    mid = (lo + hi) // 2\n"
        "    if lo > hi or a[mid] == x:\n"
        "        return mid\n"
        "    return find(a, x, mid + 1, hi) if a[mid] < x else find(a, x, lo, mid - 1)\n"
    )
    outcome = dnc("trace slip.py", "find([1, 3, 5], 9, 0, 3)", "--format", "svg")
    assert "IndexError" in outcome.out and "[0:3]" not in outcome.out


def test_work_between_two_calls_is_shown_and_so_is_an_answer_that_is_printed():
    (rule,) = traced("hanoi").scenes(view="rule")
    assert "move(n, source, target)" in [text.text for text in texts(rule)]
    slides = [s for s in traced("hanoi").scenes(view="lesson") if s.parts.is_answer]
    assert sum(text.text.startswith("»") for text in texts(slides[0])) == 3
    assert "hanoi(2, 'A', 'C', 'B')" in slides[-1].caption


def test_a_depth_that_python_alone_would_refuse_is_noted(dnc):
    assert "Python alone stops" in dnc("trace", PROGRAMS / "mutual.py", "is_even(1500)").err


def test_the_steps_follow_the_lines_and_the_list():
    result = traced("quicksort", "quicksort([3, 1, 2], 0, 2)", view="steps")
    assert [scene.caption for scene in result.scenes()[1:6]] == [
        "Call quicksort(a, 0, 2).",
        "Test a[j] < pivot: 3 < 2 is false.",
        "Test a[j] < pivot: 1 < 2 is true.",
        "Swap a[0] and a[1].",
        "Swap a[1] and a[2].",
    ]
    scene = result.scenes()[4]
    (bar,) = [
        m
        for m in scene.marks
        if isinstance(m, Polygon) and m.fill and not m.stroke and m.fill == "block-b"
    ]
    lit = [t.text for t in texts(scene) if t.mono and bar.points[0][1] < t.y < bar.points[2][1]]
    assert lit == ["a[i], a[j] = a[j], a[i]"]
    assert "partition(a, 0, 2)" in [text.text for text in texts(scene)]


def test_what_is_printed_stays_with_its_call(dnc):
    outcome = dnc("trace", PROGRAMS / "hanoi.py", "hanoi(2, 1, 2, 3)", "-f", "text")
    assert outcome.out.splitlines()[-6:] == [
        "hanoi(n=2, source=1, spare=2, target=3)",
        "  hanoi(n=1, source=1, spare=3, target=2)",
        "    » 盘 1: 1 -> 2",
        "  » 盘 2: 1 -> 3",
        "  hanoi(n=1, source=2, spare=1, target=3)",
        "    » 盘 1: 2 -> 3",
    ]
    assert dnc("trace", PROGRAMS / "hanoi.py", "-f", "svg").out.startswith("<?xml")


def test_no_way_of_printing_reaches_the_result():
    Path("p.py").write_text(
        "import os, sys\nsys.stdout.reconfigure(encoding='utf-8')\n"
        "def f(n):\n    os.write(1, b'low')\n    sys.stdout.buffer.write(b'raw')\n"
        "    print('e', file=sys.stderr)\n    return n and f(n - 1)\nf(int(input('n? ')))\n"
    )
    saved = json.loads(spawn("trace p.py -f json", input=b"1\n").stdout)
    assert [row["printed"] for row in saved["table"]] == ["rawe\n"] * 2
    assert saved["summary"]["printed_before"] == "n? "


@pytest.mark.slow
def test_helpers_fold_unless_they_are_chosen(dnc, refused):
    def rules(*words):
        out = dnc(
            "trace", PROGRAMS / "merge_sort.py", "merge_sort([2, 1])", "-f", "json", *words
        ).out
        return [row["rule"] for row in json.loads(out)["table"]]

    assert rules() == ["merge_sort"] * 3
    assert rules("--function", "merge", "--function", "merge_sort") == [*rules(), "merge"]
    assert "Did you mean 'merge'" in refused(
        "trace", PROGRAMS / "merge_sort.py", "--function", "mrege"
    )


@pytest.mark.slow
def test_the_root_is_the_recursion_or_whoever_starts_it_several_times(table):
    source = "def f(n):\n    return n and f(n - 1)\ndef once():\n    return f(1)\n"
    source += "def twice():\n    return f(0) + f(1)\n"
    assert [row[:2] for row in table(source, "once()")] == [(0, "f"), (1, "f")]
    assert [row[:2] for row in table(source, "twice()")] == [
        (0, "twice"),
        (1, "f"),
        (1, "f"),
        (2, "f"),
    ]
    assert table(source, "f(0) + f(0) + 5")[0] == (0, "program", "", "5")
    assert table("f = lambda n: n and f(n - 1)\nf(1)")[1] == (1, "f", "n=0", "0")


def test_a_cache_that_was_filled_while_loading_hides_nothing(dnc):
    assert "13 calls" in dnc("trace", PROGRAMS / "cached.py", "paths(3, 4)", "-f", "csv").err


def test_an_exception_that_is_caught_is_no_failure(table):
    source = (
        "def f(n):\n    if n == 0:\n        raise KeyError\n    try:\n        return f(n - 1)\n"
    )
    source += "    except KeyError:\n        return None\n"
    assert [row[3] for row in table(source, "f(2)")] == ["None", "None", "raised KeyError"]


def test_a_generator_that_is_left_half_way(table):
    source = (
        "def g(n):\n    yield n\n    yield from g(n + 1)\nit = g(0)\nnext(it), next(it)\nit.close()"
    )
    assert table(source) == [(0, "g", "n=0", "[0, 1]"), (1, "g", "n=1", "[1]")]


def test_a_failure_gives_the_tree_so_far_and_the_users_own_traceback(dnc):
    outcome = dnc("trace", PROGRAMS / "broken.py", "-o", "a.svg")
    assert outcome.status == 1 and ">ZeroDivisionError<" in Path("a.svg").read_text("utf-8")
    alone = subprocess.run([sys.executable, PROGRAMS / "broken.py"], capture_output=True, text=True)
    assert outcome.err.endswith(alone.stderr)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "call", "message"),
    [
        ("def f(n):\n    return f(n)", "f(3)", "f(3) calls itself again with the same arguments"),
        ("def f(n):\n    return g(n)\ndef g(n):\n    return f(n)", "f(3)", "through"),
        ("def f(a):\n    return f(a[:])", "f([1] * 500)", "with the same arguments"),
        (
            "def f(n):\n    return n == 0 or f(n - 2)",
            "f(5)",
            "n has passed its base case, n == 0: it goes 3, 1, -1, -3",
        ),
        ("def f(n):\n    return n < 1 or f(n + 1)", "f(5)", "n moves away from its base case"),
        ("def f(n):\n    return n == 0 or f(n - 1)", "f(10**6)", "Either the problem is too large"),
        (
            "import sys\nsys.setrecursionlimit(900)\ndef f(n):\n    return f(n)",
            "f(1)",
            "f(1) calls itself",
        ),
        ("def f(n):\n    while True:\n        pass", "f(1)", "in f(1)"),
        ("while True:\n    pass", "f(1)", "stopped at p.py, line"),
        ("def f(n):\n    return n < 2 or f(n - 1) + f(n - 2)", "f(60)", "--time-limit"),
        ("def f(:\n    pass", "f(1)", "p.py, line 1"),
        ("def f(n):\n    return n", "f(1", "the call 'f(1'"),
        ("def f(n):\n    return n", "g(1)", "NameError: name 'g' is not defined"),
        ("def f(n):\n    return n", "f(1, 2)", "takes 1 positional argument"),
        ("def f(n):\n    return n", "", "no function in the file called itself"),
    ],
)
def test_what_cannot_be_traced_is_refused_with_its_cause(dnc, source, call, message):
    Path("p.py").write_text(source)
    limit, streams = sys.getrecursionlimit(), sys.stdout
    seconds = 0.3 if re.search("while|60", source + call) else 60
    outcome = dnc(f"trace p.py --time-limit {seconds}", *filter(None, [call]))
    last = outcome.err.splitlines()[-1]
    assert outcome.status == 2 and last.startswith("Error: ") and message in last
    assert sys.getrecursionlimit() == limit and sys.stdout is streams
    assert Path("output").exists() == bool(outcome.out) == ("so far" in outcome.err)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("a = [0]\nwhile True:\n    a += a", f"over {limits.TRACE_BYTES >> 20} MB"),
        ("while True:\n    try:\n        while True: print(1)\n    except: pass", "was stopped"),
    ],
)
def test_a_loop_that_eats_memory_or_will_not_be_stopped(source, message):
    Path("p.py").write_text(source)
    done = spawn(f"trace p.py --time-limit {30 if 'MB' in message else 0.3}")
    assert done.returncode == 2 and message.encode() in done.stderr and not done.stdout


def test_exit_is_a_failure_only_if_it_says_so(traces):
    source = "import sys\ndef f(n):\n    return f(n - 1) if n else sys.exit({})\nf(2)"
    good, bad = (traces(source.format(code), "-f", "text") for code in ("", "3"))
    assert (good.status, bad.status) == (0, 1) and "exited with 3 in p.py, line 3" in bad.err
    assert good.out.splitlines()[-1] == "    f(n=0) → raised SystemExit"


@pytest.mark.slow
@pytest.mark.parametrize(
    "value",
    [
        "ring",
        "Rude()",
        "10**50000",
        "'x' * 10**7",
        "[[0] * 999] * 999",
        "dict.fromkeys(range(10**5))",
        "'\\ud800\\0'",
    ],
)
def test_awkward_values(traces, value):
    source = "ring = [1]\nring.append(ring)\n"
    source += "class Rude:\n    def __repr__(self):\n        raise OSError\n"
    source += "def f(x, n):\n    return f(x, n - 1) if n else x\n"
    for words in (
        "-f json",
        "-f text",
        "-o a.svg",
        "--view steps -o a.html",
        "--view lesson -o a.html",
    ):
        outcome = traces(source, f"f({value}, 2)", *words.split())
        assert outcome.status == 0, (words, outcome.err)
    assert (
        len(json.loads(traces(source, f"f({value}, 2)", "-f", "json").out, parse_int=str)["table"])
        == 3
    )
    assert Path("a.svg").stat().st_size < 50_000


def test_a_file_as_notepad_saves_it_with_a_neighbour(dnc):
    Path("helper.py").write_text("def f(n):\n    return n and f(n - 1)\n")
    Path("p.py").write_bytes("# 递归示例\r\nfrom helper import f\r\nf(2)\r\n".encode("gbk"))
    assert "3 calls" in dnc("trace p.py").err
    assert dnc("trace p.py -f text -o p.py").status == 2 and "own rights" in dnc("trace --help").out


def test_from_python(capsys):
    def power(base, n, *, width=1):
        return width if n == 0 else base * power(base, n - 1, width=width)

    result = trace(power, 2, 3, width=5, lang="zh")
    assert result.value == 40 and "4 次调用" in result._repr_svg_()
    assert "<iframe" in trace(power, 2, 3, view="steps")._repr_html_()
    failed = trace(power, None, 1)
    assert "TypeError" in capsys.readouterr().err and "TypeError" in failed._repr_svg_()
    with pytest.raises(TypeError):
        _ = failed.value
    cached = cache(power)
    cached(2, 2)
    with pytest.raises(BadInput, match="cached"):
        trace(cached, 2, 2)


def test_an_interrupt_that_lands_in_a_finaliser_is_not_printed(dnc):
    lines = [
        "class Slow:",
        "    def __del__(self):",
        "        while True: pass",
        "def f(n):",
        "    Slow()",
        "    while True: pass",
    ]
    Path("p.py").write_text("\n".join(lines))
    outcome = dnc("trace p.py f(1) --time-limit 0.2")
    assert outcome.status == 2 and "supervisor.Stopped" not in outcome.err
    assert "Exception ignored" not in outcome.err
