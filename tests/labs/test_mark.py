"""dnc mark: its verdicts, its report and pages, its limits, and its confinement."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from html import unescape
from pathlib import Path

import pytest

from dnc_gallery import read_table
from dnc_gallery.labs.habits import Habits
from manual import follow
from support import DNC, ROOT, browser, program

QUICK = "--groups sample,small --time-limit 1"
RIGHT = """def q(n, m):
    return 1 if n == 0 else sum(q(n - part, part) for part in range(1, min(n, m) + 1))
n, m = map(int, input().split())
print(q(n, m))
"""
RIGHT_IN_C = """#include <stdio.h>
#include <stdlib.h>
int q(int n, int m) { return n == 0 ? 1 : n < 0 || m == 0 ? 0 : q(n, m - 1) + q(n - m, m); }
int main() { int n, m; scanf("%d %d", &n, &m); /* here */ printf("%d", q(n, m)); }
"""
DROPS_TAIL = """def sort(a):
    if len(a) < 2:
        return a
    left, right, out = sort(a[:len(a) // 2]), sort(a[len(a) // 2:]), []
    while left and right:
        out.append((left if left[0] <= right[0] else right).pop(0))
    return out + left
input("<script>document.title = 'taken'</script>\\n")
print(*sort([int(word) for word in input().split()]))
"""
posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX")


def hand_in(files):
    for name, text in files.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_bytes(text if isinstance(text, bytes) else text.encode())


def marks(dnc, files, words=f"partitions {QUICK}"):
    hand_in(files)
    outcome = dnc(f"mark {words} class --report marks.json")
    assert outcome.status == 0, outcome.err
    return {row["student"]: row for row in json.loads(Path("marks.json").read_text("utf-8"))}


def in_c(statements, *headers):
    includes = "".join(f"#include <{header}>\n" for header in headers)
    return includes + RIGHT_IN_C.replace("/* here */", statements)


def test_each_verdict_with_the_unreadable_first(dnc):
    rows = marks(
        dnc,
        {
            "a-right.py": RIGHT,
            "gbk.py": f"# 整数划分，递归求解\n{RIGHT}input('按任意键退出')".encode("gbk"),
            "wrong.py": RIGHT.replace("print(q(n, m))", "print(q(n, m) + (n == 5))"),
            "crash.py": RIGHT + "assert m > 1",
            "syntax.py": "print 1",
            "flood.py": "while True: print('x' * 9999)",
            "fixed.py": "print(7)",
            "returns.py": RIGHT + "exit(1)",
            "w-menu.py": RIGHT + "while True: print('Again?' * 999)",
            "two/old.py": "print(input())",
            "two/new.py": RIGHT,
            "x-module.py": "import no_such_module",
            "y-silent.py": "input()",
            "z-report.docx": "",
        },
    )
    assert {name: (row["score"], row["verdict"]) for name, row in rows.items()} == {
        **dict.fromkeys(["w-menu", "x-module", "y-silent", "z-report"], (None, "unreadable")),
        **dict.fromkeys(["a-right", "gbk", "returns", "two"], (100, "valid")),
        "wrong": (30, "wrong"),
        "crash": (30, "crash"),
        "syntax": (0, "compile error"),
        "flood": (0, "flood of output"),
        "fixed": (30, "ignores its input"),
    }
    assert {*list(rows)[:4]} == {"w-menu", "x-module", "y-silent", "z-report"}
    assert rows["wrong"] == {
        **{"student": "wrong", "file": "wrong.py", "language": "Python", "score": 30},
        **{"verdict": "wrong", "sample": 30, "small": 0},
        "reason": "on the input 5 1, it says 2, and the answer is 1",
    }
    assert rows["two"]["file"] == "two/new.py" and "syntax.py:1: Syntax" in rows["syntax"]["reason"]


@pytest.mark.slow
def test_c_is_built_as_students_write_it_and_held_to_its_limits(dnc):
    program("gcc")
    guarded = '\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "w", stdout);\n#endif\nsystem("pause");'
    rows = marks(
        dnc,
        {
            "old/a.C": in_c(guarded, "conio.h").replace("int main", '#include "Own.h"\nvoid main'),
            "old/own.h": "",
            "bad.c": in_c("oops"),
            "null.c": in_c("if (n > 3) *(int *) 0 = 1;"),
            "loop.c": in_c("while (n == 3);"),
        },
        "partitions --groups sample,small --time-limit 0.3",
    )
    verdicts = {name: row["verdict"] for name, row in rows.items()}
    assert verdicts == {"old": "valid", "bad": "compile error", "null": "crash", "loop": "time-out"}
    assert rows["bad"]["reason"].startswith("bad.c:4:") and "input 4 1," in rows["null"]["reason"]


@posix
@pytest.mark.thorough
def test_memory_and_processes_are_limited(dnc):
    program("gcc")
    files = {
        "memory.c": in_c("memset(malloc(1200 << 20), 1, 1200 << 20); sleep(9);", "string.h"),
        "forks.c": in_c("for (int i = 0; i < 50 && fork(); i++); sleep(9);", "unistd.h"),
    }
    # A virtual machine can take seconds of CPU time to hand out so much fresh memory.
    rows = marks(dnc, files, "partitions --groups sample --time-limit 60")
    assert "1024 MB" in rows["memory"]["reason"] and "32 processes" in rows["forks"]["reason"]


@posix
@pytest.mark.thorough
def test_sleep_is_not_work(dnc):
    program("gcc")
    files = {"sleeps.c": in_c("sleep(4);", "unistd.h")}
    assert marks(dnc, files, "partitions --groups sample --time-limit 3")["sleeps"]["score"] == 100


@pytest.mark.slow
def test_a_doubtful_printout_is_read_as_the_programs_others_were(dnc):
    short = "input(); items = sorted(map(int, input().split())); print(*items[:2])"
    both = short.replace("print(*items[:2])", "print(*items); print(*items[::-1])")
    rows = marks(dnc, {"short.py": short, "both.py": both}, f"mergesort {QUICK}")
    assert (rows["short"]["sample"], rows["short"]["verdict"]) == (0, "wrong")
    assert (
        rows["both"]["score"] is None and "one of its lines is the right" in rows["both"]["reason"]
    )


@pytest.mark.slow
def test_answers_are_found_among_prompts_timings_and_other_numbers(dnc):
    start = (
        "import sys, time\nn, a = int(input()), [*map(int, input().split())]\n"
        "best = max(sum(a[i:j + 1]) for j in range(n) for i in range(j + 1))\n"
    )
    endings = {
        "prompt": "print(f'请输入数组长度:最大子段和为{best}\\n用时{time.time()}秒')",
        "count": "print(f'{n}个数的最大子段和是{best}')",
        "thrice": "for way in 'abc': print(way, best, 'time', time.time())",
        "unreadable": "for x in best, max(a), best: print('The sum is', x, 'time', time.time())",
        "gbk": "sys.stdout.buffer.write(f'第1种方法：最大子段和为{best}'.encode('gbk'))",
        "wrong": "print(f'{n}个数的最大子段和是{best + (best == 46)}')",
    }
    files = {f"{name}.py": start + ending for name, ending in endings.items()}
    rows = marks(dnc, files, f"maxsubarray {QUICK}")
    assert {name: row["verdict"] for name, row in rows.items()} == {
        name: name if name in ("wrong", "unreadable") else "valid" for name in endings
    }


def test_a_programs_habits_tell_which_number_is_its_answer():
    habits = Habits()
    habits.learn("a", "of 2 items: 2 pairs in 5 ms", "2", True)
    assert habits.bare("of 9 items: 4 pairs in 7 ms", "30") is None
    habits.learn("b", "of 3 items: 1 pairs in 5 ms", "1", True)
    assert habits.bare("of 9 items: 4 pairs in 7 ms", "30") == ("4", False)
    assert habits.bare("no pairs in 7 ms", "30") is None


@pytest.mark.slow
def test_a_program_that_ignores_its_input_is_told_of_its_one_answer(dnc):
    boards = {"good.py": "print('0 1\\n1 1')", "bad.py": "print('1 1 2 2\\n' * 3 + '1 0 2 2')"}
    rows = marks(dnc, boards, f"chessboard {QUICK}")
    assert rows["good"]["reason"].endswith("its one answer is valid")
    assert "its one answer is wrong: " in rows["bad"]["reason"]
    shutil.rmtree("class")
    fixed = DROPS_TAIL[: DROPS_TAIL.index("input(")] + "print(*sort([5, 9, 2, 7]))"
    sorts = {"good.py": fixed.replace("out + left", "out + left + right"), "bad.py": fixed}
    rows = marks(dnc, sorts, f"mergesort {QUICK}")
    assert "its one answer is valid" in rows["good"]["reason"]
    assert "its one answer is wrong: " in rows["bad"]["reason"]


@pytest.mark.slow
def test_the_page_has_the_smallest_input_and_text_stays_text(dnc):
    hand_in(
        {
            "=1+1 &amp;.py": DROPS_TAIL,
            "张三.py": "input(); print(*sorted(map(int, input().split())))",
        }
    )
    outcome = dnc(f"mark mergesort class {QUICK} --report class/marks.xlsx --feedback class/pages")
    assert outcome.out.endswith("Total: 2 students, 1 wrong, 1 valid\n")
    sheet = read_table(Path("class/marks.xlsx"), 2**20, "sheet")
    header, wrong, right = (row.cells for row in sheet.rows("\t"))
    assert " ".join(header) == "student file language score verdict reason sample small"
    assert (wrong[0], wrong[3], right[0], right[3]) == ("=1+1 &amp;", "0", "张三", "100")
    page = Path("class/pages/=1+1 &amp;.html").read_text("utf-8")
    assert "<script" not in page and "=1+1 &amp;amp;" in page and "<pre>2\n0 0</pre>" in page
    assert "sort([0, 0])" in unescape(re.search('srcdoc="(.*?)"', page, re.S)[1])
    assert dnc(f"mark mergesort class {QUICK}").out == outcome.out  # its own files are no students


@pytest.mark.thorough
def test_the_player_opens_at_the_wrong_call_within_the_page(dnc):
    marks(dnc, {"a.py": DROPS_TAIL}, f"mergesort {QUICK} --feedback pages")
    with browser() as page:
        page.get(Path("pages/a.html").absolute().as_uri())
        assert page.title == "Merge sort: a"
        page.switch_to.frame(0)
        assert "first call that goes wrong" in page.find_element("tag name", "body").text
        assert page.get_log("browser") == []


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("mark hanoi", "name the students' files"),
        ("mark hanoi nowhere.zip", "there is no file or folder nowhere.zip"),
        ("mark hanoi class/cut.zip", "damaged zip"),
        ("mark hanoi class/out.txt", "use dnc verify"),
        ("mark hanoi class --report a.pdf", "a.pdf"),
    ],
)
def test_mistakes_are_named(refused, words, told):
    hand_in({"cut.zip": b"PK\3\4", "out.txt": "1 2", "a.py": RIGHT})
    assert told in refused(words)


@pytest.mark.slow
def test_a_language_with_no_compiler_is_left_for_a_person(dnc, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    hand_in({"a.py": RIGHT, "B.java": "class B { void main() {} }"})
    outcome = dnc(f"mark partitions class {QUICK}")
    assert "with your own rights" in outcome.err and "in Java cannot be marked" in outcome.err
    assert outcome.status == 0 and re.match("B: no score.*JDK.*\na: 100", outcome.out)


@pytest.mark.slow
def test_a_program_cannot_reach_the_network_or_the_lecturers_files(dnc, tmp_path):
    program("bwrap"), program("gcc")
    (secret := tmp_path / "secret.h").write_text("#error the answers\n")
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = {
            "reads": f"open({str(secret)!r})",
            "writes": f"open({str(tmp_path / 'left')!r}, 'w')",
            "calls": f"import socket; socket.create_connection({server.getsockname()})",
        }
        files = {f"{name}.py": f"{RIGHT}{attempt}" for name, attempt in attempts.items()}
        files["empty.py"] = f"import os; assert not os.listdir()\n{RIGHT}"
        files["includes.c"] = f'#include "{secret}"\n{RIGHT_IN_C}'
        words = "partitions --groups sample --time-limit 1"
        confined = marks(dnc, files, words)
        assert not Path("left").exists() and "the answers" not in confined["includes"]["reason"]
        free = marks(dnc, files, f"{words} --unconfined")
    assert [name for name, row in confined.items() if row["score"]] == ["empty"]
    assert [name for name, row in free.items() if not row["score"]] == ["includes"]


@pytest.mark.slow
@posix
def test_an_interrupted_run_goes_on_and_leaves_nothing_running(tmp_path):
    log, gate = tmp_path / "log", tmp_path / "gate"
    noted = (
        f"{RIGHT}import os, time\nprint(__file__[-4], os.getpid(), file=open({str(log)!r}, 'a'))\n"
    )
    hand_in(
        {"a.py": noted, "b.py": f"{noted}while not os.path.exists({str(gate)!r}): time.sleep(0.02)"}
    )
    command = [
        *DNC,
        "mark",
        "partitions",
        "class",
        "--groups=sample",
        "--time-limit=9",
        "--unconfined",
    ]
    journals = Path(os.environ["DNC_CACHE"], "marking")
    with subprocess.Popen(command, stderr=subprocess.PIPE) as first:
        while not (
            any(b"a.py" in p.read_bytes() for p in journals.glob("*")) and "b" in log.read_text()
        ):
            assert first.poll() is None
            time.sleep(0.05)
        first.send_signal(signal.SIGTERM)
        assert b"Traceback" not in first.communicate()[1] and first.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.kill(int(re.search(r"b (\d+)", log.read_text())[1]), 0)
    gate.touch()
    second = subprocess.run(command, capture_output=True, text=True)
    assert "marked 1 of these 2" in second.stderr and "2 valid" in second.stdout
    assert sorted(log.read_text().split()[::2]) == ["a", "b", "b"]
    assert not any(b"a.py" in path.read_bytes() for path in journals.glob("*"))


@pytest.mark.slow
def test_a_plugins_own_task_is_marked(dnc):
    follow((ROOT / "docs" / "api-marking.md").read_text("utf-8"), dnc)
    hand_in({"a.py": "input(); print(sum(map(int, input().split())) % 2**31)"})
    outcome = dnc("--plugin total.py mark total class --groups sample,overflow --feedback pages")
    assert outcome.out.startswith("a: 40, wrong: on the input 2 / 2147483647 1, it says 0")
    assert "no reference solution" in outcome.err
