"""What dnc trace does alike for C, C++ and Java. Most programs are in C, which builds quickest."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from dnc_gallery import limits
from dnc_gallery.recorders.compiled import built
from support import DNC, program, thorough

SUM = """#include <stdio.h>
int a[100];
int sum(int lo, int hi) {
    if (lo == hi) return a[lo];
    int mid = (lo + hi) / 2;
    return sum(lo, mid) + sum(mid + 1, hi);
}
int main(void) {
    int n, i;
    printf("n? ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) scanf("%d", &a[i]);
    printf("%d\\n", sum(0, n - 1));
    return 0;
}
"""
# What it does depends on its input, so that one build serves many tests.
FAULTS = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int a[4], way;
int f(int n, int *p) {
    if (n > 0) return f(n - 1, p) + 1;
    if (way == 1) return *p;
    if (way == 2) a[n + 4] = 1;
    if (way == 3) return f(n, p);
    if (way == 4) while (n < 1) a[0] = a[1];
    if (way == 5) return way / n;
    if (way == 6) { fprintf(stderr, "no room\\n"); exit(3); }
    if (way == 7) exit(0);
    while (way == 8 && (p = (int *)malloc(1 << 24))) memset(p, 1, 1 << 24);
    if (way == 9) printf("%d\\n", getenv("DNC_EVENTS") != NULL);
    if (way == 10) printf("Time: %d ms\\n", (int)clock() + 999 * !getenv("DNC_EVENTS"));
    return 0;
}
int main(void) { scanf("%d", &way); f(2, NULL); return 1; }
"""


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    program("gcc")
    folder = tmp_path_factory.mktemp("programs") / "实验 1"
    folder.mkdir()
    (folder / "sum.c").write_text(SUM)
    (folder / "faults.c").write_text(FAULTS)
    return folder


@pytest.fixture
def compilations(monkeypatch):
    """The commands that compilers are given."""
    commands, run = [], subprocess.run
    monkeypatch.setattr(
        built.subprocess, "run", lambda words, **more: commands.append(words) or run(words, **more)
    )
    return commands


def written(name, text, encoding="utf-8"):
    program("javac" if name.endswith(".java") else "gcc")
    Path(name).write_text(text, encoding)
    return name


@pytest.mark.slow
def test_an_array_is_shown_as_far_as_it_is_used(dnc, shared):
    outcome = dnc("trace", shared / "sum.c", "--stdin", "3\\n5 0 0", "-f", "json")
    data = json.loads(outcome.out)
    assert (outcome.status, data["answer"]) == (0, 5) and "Note" not in outcome.err
    assert [row["arguments"] for row in data["table"]][:2] == ["lo=0, hi=2", "lo=0, hi=1"]
    ends_in_zeros = dnc("trace", shared / "sum.c", "-f", "svg", stdin="3 5 0 0")
    assert "a[0..2] 5 0 0" in " ".join(re.findall(">([^<]*)</text", ends_in_zeros.out))
    assert sorted(path.name for path in shared.iterdir()) == ["faults.c", "sum.c"]


@pytest.mark.slow
def test_both_runs_get_piped_input_and_an_open_pipe_keeps_neither_waiting(shared):
    command = [*DNC, "trace", str(shared / "sum.c"), "-f", "json"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdin.write(b"2 40 2\n")
        process.stdin.flush()
        assert json.loads(process.stdout.read())["answer"] == 42
        assert process.stderr.read().startswith(b"The answer is")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_person_sees_the_prompt_before_typing(shared):
    keyboard, terminal = os.openpty()
    command = [*DNC, "trace", str(shared / "sum.c"), "-f", "json"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=terminal, stdout=pipe, stderr=pipe) as process:
        assert process.stderr.read(3) == b"n? "
        os.write(keyboard, b"2\n40 2\n")
        assert json.loads(process.stdout.read())["answer"] == 42
        assert process.stderr.read().startswith(b"The answer is")
    os.close(keyboard)
    os.close(terminal)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("way", "status", "told", "last"),
    [
        (1, 1, r"faults.c, line 8, in f\(0, NULL\): it used memory .*\n +if \(way == 1", "SIGSEGV"),
        (2, 1, "line 9, .*: the index 4 is outside a, which has 4 items", "raised OutOfBounds"),
        (3, 2, r"does not end: f\(0, NULL\) calls itself again", "unfinished"),
        (4, 2, r"stopped at faults.c, line 11, in f\(0, NULL\), .* 1 seconds", "unfinished"),
        (5, 1, "line 12, .*: it divided an integer by zero", "raised SIGFPE"),
        (6, 1, r"exited with 3 in faults.c, line 13.*\n.*\n +no room", "raised exit"),
        (7, 0, r"\A.*3 calls, down to depth 2\n\Z", "unfinished"),
        (8, 2, "took over 60 MB, .* line 15", "unfinished"),
        (9, 0, "At line 1 .* has '1', but built plainly it has '0'", "0"),
        (10, 0, r"\A.*3 calls, down to depth 2\n\Z", "0"),
    ],
)
def test_a_failure_gives_the_calls_so_far_its_line_and_its_cause(
    dnc, shared, monkeypatch, way, status, told, last
):
    monkeypatch.setattr(limits, "TRACE_BYTES", 60 * 2**20)
    seconds = 1 if way == 4 else 20
    outcome = dnc(
        "trace", shared / "faults.c", "--stdin", way, "--time-limit", seconds, "-f", "json"
    )
    assert outcome.status == status and re.search(told, outcome.err), outcome.err
    assert last in json.loads(outcome.out)["table"][2]["result"]


def test_a_crash_is_told_in_chinese(dnc, shared):
    outcome = dnc("trace", shared / "faults.c", "--stdin", 2, "--lang", "zh", "-o", "a.svg")
    assert "faults.c 第 9 行" in outcome.err and "下标 4 超出了 a 的范围" in outcome.err


@pytest.mark.sweep
@pytest.mark.parametrize("view", ["tree", "steps", "code", "result", "levels", "rule", "lesson"])
@pytest.mark.parametrize(
    "format", ["html", *thorough("svg", "png", "pdf", "pptx", "tikz", "gif", "text", "json")]
)
def test_every_view_and_format_works_as_for_python(dnc, shared, view, format):
    Path("sum.py").write_text(
        "a = [3, 1]\ndef total(lo, hi):\n    if lo == hi:\n        return a[lo]\n"
        "    return total(lo, lo) + total(hi, hi)\ntotal(0, 1)"
    )
    options = "--view", view, "--lang", "zh", "-f", format, "--stdin", "2 3 1"
    own = dnc("trace", shared / "sum.c", *options, "-o", f"c.{format}")
    assert own.status == dnc("trace sum.py", *options, "-o", f"python.{format}").status, own.err
    assert own.status == 0 or format != "html"


def test_the_code_is_the_users_own(dnc, shared):
    listing = dnc("trace", shared / "sum.c", "--view", "code", "-f", "text", stdin="2 3 1").out
    assert listing.splitlines() == SUM.splitlines()[2:7]


@pytest.mark.slow
def test_a_second_view_compiles_nothing_until_a_header_changes(dnc, compilations):
    Path("base.h").write_text("#define BASE 5\n")
    text = '#include "base.h"\nint f(int n) { return n ? f(n - 1) : BASE; }\nint main() { f(1); }'
    name = written("a.c", text)
    assert json.loads(dnc("trace -f json", name).out)["answer"] == 5 and compilations
    compilations.clear()
    assert dnc("trace --view steps -o a.html", name).status == 0 and not compilations
    Path("base.h").write_text("#define BASE 6\n")
    assert json.loads(dnc("trace -f json", name).out)["answer"] == 6


def test_it_reads_the_files_beside_it_and_changes_none(dnc):
    Path("lab/data").mkdir(parents=True)
    Path("lab/data/in.txt").write_text("3")
    Path("lab/log.txt").write_text("old\n")
    text = """#include <stdio.h>
int f(int n) { printf("第%d层\\n", n); return n ? n + f(n - 1) : 0; }
int main(void) {
    int n;
    fscanf(fopen("data/in.txt", "r"), "%d", &n);
    fprintf(fopen("log.txt", "a"), "%d\\n", f(n));
    return 0;
}"""
    outcome = dnc("trace -f json", written("lab/a.c", text, "gbk"))
    data = json.loads(outcome.out)
    assert (data["answer"], data["table"][0]["printed"].strip()) == (6, "第3层")
    assert outcome.err.count("Note") == 1 and "wrote log.txt" in outcome.err
    assert Path("lab/log.txt").read_text() == "old\n"
    assert "is this run's input" in dnc("trace lab/a.c -f text -o lab/data/in.txt").err


def test_a_program_with_no_recursion_shows_its_steps_and_its_array(dnc):
    text = """void fill(int t[9][9], int n) {
    int i, j;
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++) t[i][j] = (i ^ j) + 1;
}
int main(void) { int t[9][9]; fill(t, 2); return 0; }"""
    outcome = dnc("trace --view steps -f text", written("a.c", text))
    assert outcome.status == 0 and "no function called itself" in outcome.err
    assert "t[1][0] becomes 2" in outcome.out
    assert "[[1, 2], [2, 1]]" in dnc("trace a.c -f text").out
    assert dnc("trace a.c -f text --function fill").out.startswith("fill(")


def test_a_compiler_is_refused_for_python(refused):
    Path("a.py").write_text("print(1)")
    assert "--compiler is for a file in C" in refused("trace a.py --compiler g++")


@pytest.mark.thorough
def test_two_runs_at_once_share_an_empty_cache(shared, monkeypatch, tmp_path):
    monkeypatch.setenv("DNC_CACHE", str(tmp_path / "cache"))
    command = [*DNC, "trace", str(shared / "sum.c"), "--stdin", "2 40 2", "-f", "json"]
    runs = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(3)]
    assert [json.loads(run.communicate()[0])["answer"] for run in runs] == [42] * 3
